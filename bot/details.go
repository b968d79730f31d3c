package bot

import (
	"context"

	"facedown/bot/internal/core"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
)

// details tells the caller the whole position in words, in a message of its own: their panel stays as it is.
func (b *bot) details(ctx context.Context, c *core.Click, tap route.Details) error {
	sight, err := b.Hall.Look(ctx, tap.Table, c.From)
	switch {
	case err != nil:
		return err
	case sight.Board.View == nil:
		return screen.ErrMangled
	case sight.Board.Embargoed && !sight.Board.Status.Open(): // until then it says only what the panel shows
		return table.ErrEmbargo
	}
	c.Tell(ctx, c.Reader().Details(sight.Board, sight.Panel, courier.Setting(sight.Situation)))
	return nil
}
