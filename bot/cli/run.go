package cli

import (
	"errors"

	"facedown/bot"
	"facedown/bot/internal/config"
	"facedown/bot/internal/discord"
)

type runCmd struct{}

func (runCmd) Run(app *app) error {
	settings, sources, err := config.Load(app.configFile, app.environ)
	if err != nil {
		return err
	}
	if settings.Discord.Token == "" && app.terminal != nil {
		return app.firstStart(settings, sources)
	}
	if settings.Discord.Token == "" {
		return noToken(sources)
	}
	return app.serve(settings, sources)
}

func (a *app) serve(settings config.Settings, sources config.Sources) error {
	log := a.logger(settings.Log)
	database := config.Absolute(settings.Store.Path)
	log.Info("starting", "version", version(), "settings", filesRead(sources), "database", database)
	if !exists(database) {
		log.Info("the database is new", "database", database)
	}
	for _, miss := range sources.NearMisses {
		log.Warn(miss)
	}
	err := bot.Run(a.ctx, bot.Config{Games: a.games, Settings: settings, Log: log})
	if errors.Is(err, discord.ErrTokenRefused) {
		return refusedToken(sources)
	}
	// A signal that cuts start-up short is still a clean stop.
	if err != nil && !errors.Is(err, a.ctx.Err()) {
		return err
	}
	log.Info("stopped")
	return nil
}
