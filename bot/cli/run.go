package cli

import (
	"errors"

	"facedown/bot"
)

var errNoToken = errors.New("there is no bot token: set DISCORD_TOKEN, or discord.token in config.toml. " +
	"Get one at https://discord.com/developers/applications (New Application, Bot, Reset Token), " +
	`or play without one by running "facedown demo"`)

type runCmd struct{}

func (runCmd) Run(app *app) error {
	settings, err := app.settings()
	if err != nil {
		return err
	}
	if settings.Discord.Token == "" {
		return errNoToken
	}
	log := app.logger(settings.Log)
	log.Info("starting", "version", version(), "database", settings.Store.Path)
	err = bot.Run(app.ctx, bot.Config{Games: app.games, Settings: settings, Log: log})
	// A signal that cuts start-up short is still a clean stop.
	if err != nil && !errors.Is(err, app.ctx.Err()) {
		return err
	}
	log.Info("stopped")
	return nil
}
