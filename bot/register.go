package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"facedown/bot/internal/discord"
)

// register sets the commands once there is a session, and keeps trying while Discord fails in passing.
func (b *bot) register(ctx context.Context) error {
	var app discord.ID
	select {
	case app = <-b.app:
	case <-ctx.Done():
		return nil
	}
	for wait := time.Second; ; wait = min(2*wait, time.Minute) {
		anywhere, err := b.setCommands(ctx, app)
		if err == nil {
			b.announce(app, anywhere)
			return nil
		}
		if ctx.Err() != nil {
			return nil //nolint:nilerr // stopping is no failure
		}
		e, _ := errors.AsType[*discord.Error](err)
		if e == nil || !e.Temporary() {
			return fmt.Errorf("registering the slash commands: %w", err)
		}
		b.Log.Warn("could not register the slash commands; trying again", "error", err)
		select {
		case <-b.Clock.After(cmp.Or(e.RetryAfter, wait)):
		case <-ctx.Done():
		}
	}
}

// setCommands reports whether the commands also go with people who add the
// application to their accounts. That is asked for only if it supports it.
func (b *bot) setCommands(ctx context.Context, app discord.ID) (anywhere bool, err error) {
	application, err := b.client.Application(ctx)
	if err != nil {
		return false, err
	}
	commands := Commands(b.Games)
	if application.UserInstall() {
		err := b.client.SetCommands(ctx, app, commands)
		if e, _ := errors.AsType[*discord.Error](err); e == nil || e.Status != http.StatusBadRequest {
			return true, err
		}
		b.Log.Warn("Discord refused the commands for user installs; registering them for servers alone", "error", err)
	}
	return false, b.client.SetCommands(ctx, app, discord.WithoutUserInstall(commands))
}

func (b *bot) announce(app discord.ID, anywhere bool) {
	if anywhere {
		b.Log.Info("to play in DMs and in servers without the bot, add it to an account with this link", "install", discord.UserInstallLink(app))
	}
	b.Log.Info("ready: add the bot to a server with this link", "invite", discord.InviteLink(app))
	if b.ready != nil {
		b.ready()
	}
}
