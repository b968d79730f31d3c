package bot

import (
	"context"

	"facedown/bot/internal/screen"
	"facedown/store"
)

func (b *bot) settings(ctx context.Context, c *click) error {
	preferences, err := b.store.Preferences(ctx, c.user())
	if err == nil {
		c.Tell(ctx, screen.Settings(preferences))
	}
	return err
}

func (b *bot) changeSetting(ctx context.Context, c *click) error {
	setting, off := c.path.Word, c.path.Numbers[0] == 0
	if setting != screen.DMs && setting != screen.Reminders {
		return screen.ErrMangled
	}
	preferences, err := b.hall.Prefer(ctx, c.user(), func(p *store.Preferences) {
		if setting == screen.DMs {
			p.NoDMs = off
		} else {
			p.NoReminders = off
		}
	})
	if err == nil {
		c.Page(ctx, screen.Settings(preferences))
	}
	return err
}

func (b *bot) export(ctx context.Context, c *click) error {
	dossier, err := b.hall.Dossier(ctx, c.user())
	if err != nil {
		return err
	}
	export, err := screen.Export(dossier)
	if err == nil {
		c.Tell(ctx, export)
	}
	return err
}

func (b *bot) askForget(ctx context.Context, c *click) error {
	c.Tell(ctx, screen.AskForget())
	return nil
}

func (b *bot) forget(ctx context.Context, c *click) error {
	err := b.hall.Forget(ctx, c.user())
	if err == nil {
		c.Page(ctx, screen.Say(screen.Forgotten))
	}
	return err
}
