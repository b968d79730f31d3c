package bot

import (
	"context"

	"facedown/bot/internal/core"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/store/model"
)

func (b *bot) settings(ctx context.Context, c *core.Click) error {
	preferences, err := b.Store.Preferences(ctx, c.UserID())
	if err == nil {
		c.Tell(ctx, b.settingsPage(c, preferences))
	}
	return err
}

func (b *bot) changeSetting(ctx context.Context, c *core.Click, tap route.Settings) error {
	toggle, known := screen.FindToggle(tap.Name)
	if !known {
		return screen.ErrMangled
	}
	return b.prefer(ctx, c, func(p *model.Preferences) { *toggle.Off(p) = tap.On == 0 })
}

func (b *bot) changeLanguage(ctx context.Context, c *core.Click, tap route.Language) error {
	language, known := screen.Chosen(tap.Language)
	if !known {
		return screen.ErrMangled
	}
	return b.prefer(ctx, c, func(p *model.Preferences) { p.Language, p.Locale = language, string(c.Locale) })
}

func (b *bot) prefer(ctx context.Context, c *core.Click, change func(*model.Preferences)) error {
	preferences, err := b.Hall.ChangePreferences(ctx, c.UserID(), change)
	if err == nil {
		c.Page(ctx, b.settingsPage(c, preferences))
	}
	return err
}

// settingsPage is worded for the preferences that it shows, which may be newer than the click's reader.
func (b *bot) settingsPage(c *core.Click, p model.Preferences) screen.Screen {
	p.Locale = string(c.Locale)
	return b.Reader.For(p).Settings(p)
}
