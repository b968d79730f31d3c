package bot

import (
	"context"

	"facedown/bot/internal/core"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/rating"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

// askLeave says what leaving a table would cost the caller, and asks.
func (b *bot) askLeave(ctx context.Context, c *core.Click, id model.TableID) error {
	snapshot, stake, err := b.Hall.Stake(ctx, id, c.From)
	if err != nil {
		return err
	}
	var points int
	if stake == table.Rating {
		if points, err = rating.Forfeit(ctx, b.Store, &snapshot.Board.Heading, snapshot.Situation.Venue.Home(), snapshot.Panel.Seat); err != nil {
			return err
		}
	}
	c.Page(ctx, c.Reader().AskLeave(listed(snapshot), stake, points))
	return nil
}

// quit leaves a table at the cost that was named. If that has changed since, it asks again.
func (b *bot) quit(ctx context.Context, c *core.Click, tap route.Quit) error {
	named, changed := table.Stake(tap.Stake), false
	response := core.InPanel(outbox.Focus{})
	if named == table.LobbySeat {
		response = core.WithNotice(outbox.OwnPanel, c.Reader().Message(screen.SeatLeft))
	}
	err := b.AtTable(ctx, c, tap.Table, func(t *table.Table) (outbox.Response, error) {
		stake, err := t.Stake(c.UserID())
		if changed = err == nil && stake != named; changed || err != nil {
			return outbox.Response{}, err
		}
		return response, t.Leave(c.UserID())
	})
	if err == nil && changed {
		return b.askLeave(ctx, c, tap.Table)
	}
	return err
}
