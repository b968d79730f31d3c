package core

import (
	"context"

	"facedown/bot/internal/screen"
)

// Audience is the caller's channel, for an answer that everyone there sees. If
// the server's defaults cannot be read, its Discord language serves.
func (b *Core) Audience(ctx context.Context, c *Click) screen.Reader {
	defaults, _ := b.Store.Defaults(ctx, c.GuildID())
	return b.Reader.In(screen.SharedLanguage(defaults.Language, string(c.GuildLocale), c.Reader().Language))
}
