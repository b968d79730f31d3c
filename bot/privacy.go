package bot

import (
	"context"

	"facedown/bot/internal/core"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
)

func (b *bot) askForget(ctx context.Context, c *core.Click) error {
	c.Tell(ctx, c.Reader().AskForget())
	return nil
}

func (b *bot) forget(ctx context.Context, c *core.Click, _ route.Forget) error {
	for _, feature := range b.features {
		if feature.OnForget == nil {
			continue
		}
		if err := feature.OnForget(ctx, c.UserID()); err != nil {
			return err
		}
	}
	if err := b.Hall.Forget(ctx, c.UserID()); err != nil {
		return err
	}
	for _, backup := range b.Store.UpgradeBackups() {
		b.Log.Warn("someone was forgotten whom an upgrade's backup may still hold: delete it once you trust the upgrade", "file", backup)
	}
	c.Page(ctx, c.Reader().Message(screen.Forgotten))
	return nil
}
