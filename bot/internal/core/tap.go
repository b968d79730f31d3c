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

// AtTable runs act on a table, commits the change, and answers the click as act's response says. If act returns a
// table.Refusal, the caller is told: in their panel if that was the response, and otherwise in private.
func (b *Core) AtTable(ctx context.Context, c *Click, id model.TableID, act func(*table.Table) (outbox.Response, error)) error {
	tapped, err := b.Hall.Tap(ctx, id, c.From, func(t *table.Table) (outbox.Response, error) {
		response, err := act(t)
		refusal, refused := errors.AsType[table.Refusal](err)
		switch {
		case refused && response.With == outbox.OwnPanel:
			return InPanel(outbox.Focus{Notice: c.Reader().Refused(refusal), Glance: true}), nil
		case refused:
			return WithNotice(outbox.Words, c.Reader().Refusal(refusal)), nil
		case response.With == outbox.SameBoard && len(c.From.Lacks) > 0:
			return WithNotice(outbox.SameBoard, c.Reader().Refusal(screen.Lacking(c.From.Lacks))), err
		}
		return response, err
	})
	if err == nil {
		c.AtTable(ctx, tapped)
	}
	return err
}

// InPanel is the response that shows the caller their panel.
func InPanel(focus outbox.Focus) outbox.Response {
	return outbox.Response{With: outbox.OwnPanel, Focus: focus}
}

// WithNotice is a response that also tells the caller, in private, the text of a screen.
func WithNotice(with outbox.ResponseKind, s screen.Screen) outbox.Response {
	return outbox.Response{With: with, Focus: outbox.Focus{Notice: games.Text(s.Content)}}
}
