package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/term"

	"facedown/bot/internal/config"
	"facedown/bot/internal/discord"
)

const (
	welcome = `Facedown needs a bot token to connect to Discord.

  1. Open ` + portal + ` and choose New Application.
  2. Under Bot, choose Reset Token, and copy the token.
  3. Paste it here and press Enter. It will not be shown.

To try the games in your browser first, with no token, just press Enter.

`
	tokenPrompt = "Token: "
	wrongToken  = "Discord refused that token. It is the one under Bot, about 70 characters with two dots:\n" +
		"not the Application ID, the Public Key or the Client Secret. Only the newest one works."
)

// firstStart asks at the terminal for a token until Discord accepts one, saves it and serves.
func (a *app) firstStart(settings config.Settings, sources config.Sources) error {
	for _, miss := range sources.NearMisses {
		fmt.Fprintf(a.stderr, "%s, and start again. Or go on without it:\n\n", miss)
	}
	fmt.Fprint(a.stderr, welcome)
	for settings.Discord.Token == "" {
		typed, err := a.askSecret(tokenPrompt)
		if err != nil {
			return err
		}
		if typed == "" || strings.EqualFold(typed, "demo") {
			demo := demoCmd{Listen: "127.0.0.1:0"}
			return demo.Run(a)
		}
		token, complaint := a.checkToken(settings.Discord.APIURL, typed)
		if a.ctx.Err() != nil {
			return a.ctx.Err()
		}
		if complaint != "" {
			fmt.Fprintf(a.stderr, "%s\nNothing was saved. Try again, or press Ctrl+C to stop.\n\n", complaint)
		}
		settings.Discord.Token = token
	}

	file, err := config.SaveToken(sources, settings.Discord.Token)
	if err != nil {
		return fmt.Errorf("the token is good, but could not be saved (%w): start in a folder that you may write to, or set DISCORD_TOKEN", err)
	}
	fmt.Fprintf(a.stderr, "Discord accepts the token. It is saved in %s, which only you can read.\n"+
		"Open the invite link below to add the bot to your server, and type /play there. Ctrl+C stops the bot.\n\n", config.Absolute(file))
	return runCmd{}.Run(a)
}

// checkToken returns the token in what was typed if Discord accepts it, and otherwise what to tell the operator.
func (a *app) checkToken(apiURL, typed string) (token, complaint string) {
	token, err := config.ParseToken(typed)
	if err != nil {
		return "", fmt.Sprintf("That token %v.", err)
	}
	client := discord.NewClient(discord.Config{Token: token, APIURL: apiURL})
	defer client.Close()
	_, err = client.Application(a.ctx)
	switch {
	case errors.Is(err, discord.ErrTokenRefused):
		return "", wrongToken
	case err != nil:
		return "", fmt.Sprintf("Facedown %v.", explain(err))
	default:
		return token, ""
	}
}

// askSecret reads a line without showing it. Whatever ends the wait, the terminal is left as it was.
func (a *app) askSecret(prompt string) (string, error) {
	terminal := int(a.terminal.Fd())
	before, err := term.GetState(terminal)
	if err != nil {
		return "", err
	}
	defer term.Restore(terminal, before) //nolint:errcheck // only a terminal that has gone refuses

	type answer struct {
		line string
		err  error
	}
	answered := make(chan answer, 1)
	go func() {
		line, err := readHidden(a.terminal, a.stderr, prompt)
		answered <- answer{line, err}
	}()
	select {
	case got := <-answered:
		if errors.Is(got.err, io.EOF) { // Ctrl+C or Ctrl+D
			return "", context.Canceled
		}
		return strings.TrimSpace(got.line), got.err
	case <-a.ctx.Done():
		return "", a.ctx.Err()
	}
}
