package hall

import (
	"cmp"
	"context"
	"slices"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Tapped is what a click's visit to a table brings back for its answer. Whoever gets one reports back with Answered.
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

// Snapshot is a table as one person may see it.
type Snapshot struct {
	Board     *table.Board
	Panel     *table.Panel // nil if they have no seat in a game
	Situation outbox.Situation
}

// Tap carries out a click in one visit: it checks that the table is the caller's to act on, applies
// act, commits, and claims the requests that the click's answer can carry. See Act for what act may do.
func (h *Hall) Tap(ctx context.Context, id model.TableID, from outbox.Origin, act func(*table.Table) (outbox.Response, error)) (*Tapped, error) {
	t := &Tapped{table: id}
	err := h.visit(ctx, id, func(o *holder) error {
		if !o.admits(from) {
			return table.ErrGone
		}
		err := h.change(ctx, o, func() (err error) {
			o.outbox.NotePermissions(from)
			t.Response, err = act(o.table.Lend())
			return err
		})
		if err != nil {
			return err
		}
		o.draft()
		t.Claim = o.outbox.Claim(from, o.table.PanelSeat(from.User), t.Response, h.sender.Limits())
		t.Board, t.Panel = o.outgoing(t.Claim.Board), o.outgoing(t.Claim.Panel)
		if t.Claim.NoPanel {
			t.Onlooker = &Snapshot{Board: o.board(), Situation: o.outbox.Situation()}
		}
		t.AwaitsDMs = o.awaitsDMs(from.User)
		return nil
	})
	return t, err
}

// admits reports whether a table is the caller's to look at: it is in their
// server or channel or, from their own DMs, they have sat at it.
func (o *holder) admits(from outbox.Origin) bool {
	switch venue := o.outbox.Venue(); {
	case venue.Kind == outbox.Ephemeral || from.Kind == outbox.BotDM:
		return o.table.Knows(from.User)
	case venue.Kind == outbox.Server:
		return from.Guild == venue.Guild
	default:
		return from.Channel == venue.Channel
	}
}

func (o *holder) awaitsDMs(user model.UserID) bool {
	if o.outbox.Venue().Kind != outbox.Server || o.table.Outline().Status != table.Lobby {
		return false
	}
	lobby := o.table.Board()
	return !lobby.Terms.NoDMs && slices.ContainsFunc(lobby.Players, func(p table.Player) bool {
		return p.User == user && p.Presence != table.Invited && !p.NoDMs
	})
}

// Answered records how a click was answered. One that could not be counts as an outage: its player may have been trying to move.
func (h *Hall) Answered(ctx context.Context, t *Tapped, outcome outbox.Outcome) {
	h.record(ctx, t.table, cmp.Or(t.Board, t.Panel), func(o *holder) outbox.Effect {
		if outcome.Lost && t.Onlooker == nil {
			o.noteLostTap()
		}
		return o.outbox.Answered(t.Claim, outcome)
	})
}

// Look copies out a table for a click that changes nothing.
func (h *Hall) Look(ctx context.Context, id model.TableID, from outbox.Origin) (snapshot Snapshot, err error) {
	err = h.visit(ctx, id, func(o *holder) error {
		if !o.admits(from) {
			return table.ErrGone
		}
		snapshot = o.snapshot(from.User)
		return nil
	})
	return snapshot, err
}

// Survey copies out the public side of some tables, in order, and passes over those that are gone.
func (h *Hall) Survey(ctx context.Context, ids []model.TableID) (snapshots []Snapshot, err error) {
	for _, id := range ids {
		err := h.visit(ctx, id, func(o *holder) error {
			snapshots = append(snapshots, o.snapshot(""))
			return nil
		})
		if err != nil && !refused(err) {
			return nil, err
		}
	}
	return snapshots, nil
}

func (o *holder) snapshot(user model.UserID) Snapshot {
	snapshot := Snapshot{Board: o.board(), Situation: o.outbox.Situation()}
	if seat := o.table.PanelSeat(user); seat != games.Everyone {
		snapshot.Panel = o.table.Panel(seat, nil)
	}
	return snapshot
}
