package core

import (
	"context"
	"errors"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// AtTable commits what a click does to a table, and then answers as act wishes.
// A refusal is said in the panel if that was the wish, and otherwise in private.
func (b *Core) AtTable(ctx context.Context, c *Click, id model.TableID, act func(*table.Table) (outbox.Wish, error)) error {
	reply, err := b.Hall.Tap(ctx, id, c.From, func(t *table.Table) (outbox.Wish, error) {
		wish, err := act(t)
		refusal, refused := errors.AsType[table.Refusal](err)
		switch {
		case refused && wish.For == outbox.OwnPanel:
			return InPanel(outbox.Focus{Notice: c.Reader().Refused(refusal)}), nil
		case refused:
			return Saying(outbox.Words, c.Reader().Refusal(refusal)), nil
		case wish.For == outbox.SameBoard && len(c.From.Lacks) > 0:
			return Saying(outbox.SameBoard, c.Reader().Refusal(screen.Lacking(c.From.Lacks))), err
		}
		return wish, err
	})
	if err == nil {
		c.Deliver(ctx, reply)
	}
	return err
}

func InPanel(focus outbox.Focus) outbox.Wish { return outbox.Wish{For: outbox.OwnPanel, Focus: focus} }

// Saying is a wish with the words of a plain screen.
func Saying(answer outbox.Answer, s screen.Screen) outbox.Wish {
	return outbox.Wish{For: answer, Focus: outbox.Focus{Notice: games.Text(s.Content)}}
}
