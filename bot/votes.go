package bot

import (
	"context"
	"errors"

	"facedown/bot/internal/core"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

// takeBreak serves /table pause. Someone who has had their break is offered the pause that all agree to.
func (b *bot) takeBreak(ctx context.Context, c *core.Click, id model.TableID) error {
	var hadBreak *table.Board
	err := b.AtTable(ctx, c, id, func(t *table.Table) (outbox.Response, error) {
		err := t.TakeBreak(c.UserID())
		if errors.Is(err, table.ErrHadBreak) {
			hadBreak = t.Board()
			return outbox.Response{}, nil
		}
		return core.WithNotice(outbox.NewBoard, c.Reader().OnBreak(t.Board().Terms)), err
	})
	if err == nil && hadBreak != nil {
		c.Page(ctx, c.Reader().HadBreak(&hadBreak.Heading))
	}
	return err
}

// endGame serves /table end. With nobody else to ask, it asks the caller.
func (b *bot) endGame(ctx context.Context, c *core.Click, id model.TableID) error {
	snapshot, stake, err := b.Hall.Stake(ctx, id, c.From)
	if err != nil {
		return err
	}
	if !snapshot.Board.Alone {
		return b.voteByCommand(ctx, c, id, table.End)
	}
	c.Page(ctx, c.Reader().AskEnd(listed(snapshot), stake))
	return nil
}

func (b *bot) voteByCommand(ctx context.Context, c *core.Click, id model.TableID, motion table.Motion) error {
	return b.AtTable(ctx, c, id, func(t *table.Table) (outbox.Response, error) {
		passed, err := t.Vote(c.UserID(), motion)
		if err == nil && motion != table.Skip {
			_ = t.Show() // if it was shown a moment ago, an edit will do
		}
		return core.WithNotice(outbox.NewBoard, c.Reader().Voted(motion, passed)), err
	})
}

func (b *bot) resume(ctx context.Context, c *core.Click, tap route.Resume) error {
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error {
		_, err := t.Vote(c.UserID(), table.Resume)
		return err
	})
}

func (b *bot) vote(ctx context.Context, c *core.Click, tap route.Vote) error {
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error { return t.Agree(c.UserID(), table.Motion(tap.Motion), tap.Step) })
}

func (b *bot) playOn(ctx context.Context, c *core.Click, tap route.PlayOn) error {
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error { return t.Object(c.UserID()) })
}
