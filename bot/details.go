package bot

import (
	"context"

	"facedown/bot/internal/core"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
)

// details gives the caller the whole position in words: in their panel if they are playing, and otherwise as a page.
func (b *bot) details(ctx context.Context, c *core.Click, tap route.Details) error {
	snapshot, err := b.Hall.Look(ctx, tap.Table, c.From)
	switch {
	case err != nil:
		return err
	case snapshot.Board.View == nil:
		return screen.ErrMangled
	case snapshot.Panel == nil || snapshot.Panel.View == nil:
		c.Tell(ctx, c.Reader().Details(snapshot.Board, courier.Setting(snapshot.Situation)))
		return nil
	}
	return b.AtTable(ctx, c, tap.Table, func(t *table.Table) (outbox.Response, error) {
		return core.InPanel(outbox.Focus{Glance: true}), t.ShowDetails(c.UserID())
	})
}
