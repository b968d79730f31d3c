package hall

import (
	"cmp"
	"context"
	"slices"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

// Tapped is what Tap gives for answering a click. The caller must report back with Answered.
type Tapped struct {
	Response outbox.Response
	Claim    *outbox.Claim
	// Board and Panel are the claim's requests. Either may be nil.
	Board, Panel *Outgoing
	// Onlooker is for someone who asked for a panel, and has none.
	Onlooker *Snapshot
	// AwaitsDMs says that the caller is in a lobby whose game will send them DMs.
	AwaitsDMs bool

	table model.TableID
}

// Tap carries out a click in one visit: it checks that the table is the caller's to act on, applies
// act, commits, and claims the requests that the click's answer can carry. See Act for what act may do.
func (h *Hall) Tap(ctx context.Context, id model.TableID, from outbox.Origin, act func(*table.Table) (outbox.Response, error)) (*Tapped, error) {
	t := &Tapped{table: id}
	err := h.visit(ctx, id, func(e *entry) error {
		if !e.visibleTo(from) {
			return table.ErrGone
		}
		err := h.change(ctx, e, func() (err error) {
			e.outbox.NotePermissions(from)
			t.Response, err = act(e.table.Lend())
			return err
		})
		if err != nil {
			return err
		}
		e.checkpointOutbox()
		t.Claim = e.outbox.Claim(from, e.table.PanelSeat(from.User), t.Response, h.sender.Limits())
		t.Board, t.Panel = e.outgoing(t.Claim.Board), e.outgoing(t.Claim.Panel)
		if t.Claim.NoPanel {
			t.Onlooker = &Snapshot{Board: e.board(), Situation: e.outbox.Situation()}
		}
		t.AwaitsDMs = e.awaitsDMs(from.User)
		return nil
	})
	return t, err
}

func (e *entry) awaitsDMs(user model.UserID) bool {
	if e.outbox.Venue().Kind != outbox.Server || e.table.Outline().Status != table.Lobby {
		return false
	}
	lobby := e.table.Board()
	return !lobby.Terms.NoDMs && slices.ContainsFunc(lobby.Players, func(p table.Player) bool {
		return p.User == user && p.Presence != table.Invited && !p.NoDMs
	})
}

// Answered records how a click was answered. If it could not be, the turn will not run out, since the player may
// have been trying to move.
func (h *Hall) Answered(ctx context.Context, t *Tapped, outcome outbox.Outcome) {
	h.record(ctx, t.table, cmp.Or(t.Board, t.Panel), func(e *entry) outbox.Effect {
		if outcome.Lost && t.Onlooker == nil {
			e.noteLostTap()
		}
		return e.outbox.Answered(t.Claim, outcome)
	})
}
