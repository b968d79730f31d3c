package hall

import (
	"context"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Snapshot is a table as one person may see it.
type Snapshot struct {
	Board     *table.Board
	Panel     *table.Panel // nil if they have no seat in a game
	Situation outbox.Situation
}

// Look copies out a table for a click that changes nothing. It returns table.ErrGone if the click came from
// somewhere that may not see the table.
func (h *Hall) Look(ctx context.Context, id model.TableID, from outbox.Origin) (snapshot Snapshot, err error) {
	err = h.visit(ctx, id, func(e *entry) error {
		if !e.visibleTo(from) {
			return table.ErrGone
		}
		snapshot = e.snapshot(from.User)
		return nil
	})
	return snapshot, err
}

// LookAs is Look without the check of where the person asks from.
func (h *Hall) LookAs(ctx context.Context, id model.TableID, user model.UserID) (snapshot Snapshot, err error) {
	err = h.visit(ctx, id, func(e *entry) error {
		snapshot = e.snapshot(user)
		return nil
	})
	return snapshot, err
}

// Stake is Look, and also says what leaving the table would cost the caller.
func (h *Hall) Stake(ctx context.Context, id model.TableID, from outbox.Origin) (snapshot Snapshot, stake table.Stake, err error) {
	err = h.visit(ctx, id, func(e *entry) (err error) {
		if !e.visibleTo(from) {
			return table.ErrGone
		}
		snapshot = e.snapshot(from.User)
		stake, err = e.table.Stake(from.User)
		return err
	})
	return snapshot, stake, err
}

// Snapshots copies out what everyone may see of some tables, in order. It skips those that are gone.
func (h *Hall) Snapshots(ctx context.Context, ids []model.TableID) (snapshots []Snapshot, err error) {
	for _, id := range ids {
		err := h.visit(ctx, id, func(e *entry) error {
			snapshots = append(snapshots, e.snapshot(""))
			return nil
		})
		if err != nil && !isRefusal(err) {
			return nil, err
		}
	}
	return snapshots, nil
}

func (e *entry) snapshot(user model.UserID) Snapshot {
	snapshot := Snapshot{Board: e.board(), Situation: e.outbox.Situation()}
	if seat := e.table.PanelSeat(user); seat != games.Everyone {
		snapshot.Panel = e.table.Panel(seat, nil)
	}
	return snapshot
}

// visibleTo reports whether a table is the caller's to look at: it is in their
// server or channel or, from their own DMs, they have sat at it.
func (e *entry) visibleTo(from outbox.Origin) bool {
	switch venue := e.outbox.Venue(); {
	case venue.Kind == outbox.Ephemeral || from.Kind == outbox.BotDM:
		return e.table.Knows(from.User)
	case venue.Kind == outbox.Server:
		return from.Guild == venue.Guild
	default:
		return from.Channel == venue.Channel
	}
}
