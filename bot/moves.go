package bot

import (
	"context"
	"errors"

	"facedown/bot/internal/core"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// inPlace serves a tap whose answer is the next version of the message that was tapped.
func (b *bot) inPlace(ctx context.Context, c *core.Click, id model.TableID, act func(*table.Table) error) error {
	response := outbox.Response{With: outbox.SameBoard}
	if c.From.Private() {
		response.With = outbox.OwnPanel
	}
	return b.AtTable(ctx, c, id, func(t *table.Table) (outbox.Response, error) { return response, act(t) })
}

// showPanel serves Play. On a panel in the channel that is Hide details, which leaves play where it is.
func (b *bot) showPanel(ctx context.Context, c *core.Click, tap route.Play) error {
	return b.AtTable(ctx, c, tap.Table, func(t *table.Table) (outbox.Response, error) {
		return core.InPanel(outbox.Focus{Glance: c.From.Ephemeral}), t.Return(c.UserID())
	})
}

// move makes a move, or one step of it. The seat is the caller's, whatever message they tapped.
// Only a whole open move is answered on the board.
func (b *bot) move(ctx context.Context, c *core.Click, tap route.Move) error {
	step, picks := tap.Step, tap.Picks
	if len(picks) == 0 {
		return screen.ErrMangled
	}
	return b.AtTable(ctx, c, tap.Table, func(t *table.Table) (outbox.Response, error) {
		openly := !c.From.Private() && t.Open()
		switch whole, err := t.Move(c.UserID(), step, picks); {
		case whole && openly:
			return outbox.Response{With: outbox.SameBoard}, err
		case whole || err != nil:
			return core.InPanel(outbox.Focus{}), err
		}
		return core.InPanel(outbox.Focus{Step: step, Draft: picks}), nil
	})
}

// back shows the choices after the picks that its button keeps.
func (b *bot) back(ctx context.Context, c *core.Click, tap route.Back) error {
	return b.redraft(ctx, c, tap, "")
}

func (b *bot) hint(ctx context.Context, c *core.Click, tap route.Hint) error {
	if _, err := b.Hall.Look(ctx, tap.Table, c.From); err != nil {
		return err
	}
	hint, err := b.Hall.Hint(ctx, tap.Table, c.UserID(), tap.Step, c.Reader().Language)
	if refusal, refused := errors.AsType[table.Refusal](err); refused {
		return b.AtTable(ctx, c, tap.Table, func(*table.Table) (outbox.Response, error) { return core.InPanel(outbox.Focus{}), refusal })
	}
	if err != nil {
		return err
	}
	return b.redraft(ctx, c, route.Back(tap), c.Reader().Hint(hint.Move, hint.Why))
}

// redraft shows the panel at the step and picks that a button carries.
func (b *bot) redraft(ctx context.Context, c *core.Click, tap route.Back, notice games.Text) error {
	step, picks := tap.Step, tap.Picks
	return b.AtTable(ctx, c, tap.Table, func(t *table.Table) (outbox.Response, error) {
		whole, err := t.Draft(c.UserID(), step, picks)
		if whole {
			err = table.ErrIllegal
		}
		return core.InPanel(outbox.Focus{Notice: notice, Step: step, Draft: picks}), err
	})
}

func (b *bot) stopDMs(ctx context.Context, c *core.Click, tap route.NoDMs) error {
	if _, err := b.Hall.ChangePreferences(ctx, c.UserID(), func(p *model.Preferences) { p.NoDMs = true }); err != nil {
		return err
	}
	return b.AtTable(ctx, c, tap.Table, func(*table.Table) (outbox.Response, error) { return core.InPanel(outbox.Focus{}), nil })
}
