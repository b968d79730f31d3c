package core

import (
	"context"

	"facedown/bot/internal/screen"
	"facedown/store/model"
)

// readerOf is the caller as a reader. If their choices cannot be read, their Discord's language serves.
func (b *Core) readerOf(ctx context.Context, c *Click) screen.Reader {
	p, _ := b.Store.Preferences(ctx, c.UserID())
	p.Locale = string(c.Locale)
	return b.Reader.For(p)
}

// rememberLocale keeps the language of the caller's Discord, for the messages
// that answer no click. Nothing is stored until that makes a difference.
func (b *Core) rememberLocale(ctx context.Context, c *Click) {
	locale := string(c.Locale)
	p, err := b.Store.Preferences(ctx, c.UserID())
	if err == nil && screen.Catalogue.Match(p.Locale) != screen.Catalogue.Match(locale) {
		_, err = b.Hall.Prefer(ctx, c.UserID(), func(p *model.Preferences) { p.Locale = locale })
	}
	if err != nil {
		b.Log.Warn("could not keep a player's language", "error", err)
	}
}

// Audience is the caller's channel, for an answer that everyone there sees. If
// the server's defaults cannot be read, its Discord language serves.
func (b *Core) Audience(ctx context.Context, c *Click) screen.Reader {
	defaults, _ := b.Store.Defaults(ctx, c.GuildID())
	return b.Reader.In(screen.SharedLanguage(defaults.Language, string(c.GuildLocale), c.Reader().Language))
}
