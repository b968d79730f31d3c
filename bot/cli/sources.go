package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"facedown/bot/internal/config"
)

// This file words where the settings came from, for run and doctor alike.

const portal = "https://discord.com/developers/applications"

// filesRead names the files that gave settings, or says that there were none.
func filesRead(sources config.Sources) string {
	var files []string
	for _, file := range []string{sources.File, sources.EnvFile} {
		if file != "" {
			files = append(files, config.Absolute(file))
		}
	}
	if len(files) == 0 {
		return "no config.toml or .env in " + config.Absolute(".")
	}
	return strings.Join(files, " and ")
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func noToken(sources config.Sources) error {
	cure := "set DISCORD_TOKEN, or discord.token in config.toml, or start facedown at a terminal and it will ask"
	if len(sources.NearMisses) > 0 {
		cure = strings.Join(sources.NearMisses, "; ")
	}
	return fmt.Errorf("there is no bot token (found %s): %s. Get a token at %s (New Application, Bot, Reset Token), "+
		`or play without one by running "facedown demo"`, filesRead(sources), cure, portal)
}

func refusedToken(sources config.Sources) error {
	last := len(sources.Tokens) - 1
	message := "the bot token was refused by Discord. It came from " + sources.Tokens[last]
	if last > 0 {
		return errors.New(message + ", which overrides another token in " + sources.Tokens[last-1] + ": remove it to use that one")
	}
	return errors.New(message + ": replace it there with a new one from " + portal + " (Bot, then Reset Token)")
}
