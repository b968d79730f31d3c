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
	b.wiping.WakeNow()
	c.Page(ctx, c.Reader().Message(screen.Forgotten))
	return nil
}
