package hall

import (
	"context"
	"errors"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// Rematch opens a lobby for the game after a finished one. If that has had rematches, the lobby follows the last
// that was played to its end, and keeps a seat for everyone who finished it. If a rematch is open already, Rematch
// returns it, with opened false.
func (h *Hall) Rematch(ctx context.Context, of model.TableID, by table.Person) (id model.TableID, opened bool, err error) {
	latest, next, err := h.lastPlayed(ctx, of)
	if err != nil || next.Open {
		return next.ID, false, err
	}
	err = h.visit(ctx, of, func(e *entry) error { return e.table.MayRematch(by.User) })
	if err != nil {
		return 0, false, err
	}
	var plan table.Plan
	opening := outbox.Opening{ForAnswer: true, Summon: true}
	err = h.visit(ctx, latest, func(e *entry) (err error) {
		plan, err = e.table.Rematch(by)
		opening.Venue = e.outbox.Venue()
		return err
	})
	if err != nil {
		return 0, false, err
	}
	plan.Quiet = next.ID != 0 // an earlier rematch was closed unplayed, and a second try pings nobody
	for i := range plan.Players {
		if p := &plan.Players[i]; p.Presence == table.Invited {
			p.Name = "" // storing a name would bring back someone who has been forgotten meanwhile
		}
	}
	id, err = h.openLobby(ctx, plan, opening, store.Table{RematchOf: latest})
	if errors.Is(err, errExists) {
		return h.Rematch(ctx, of, by) // another click has just opened it
	}
	return id, err == nil, err
}

// lastPlayed goes from a table to the last of its rematches that was played out. next is the rematch of that, if it has had one.
func (h *Hall) lastPlayed(ctx context.Context, from model.TableID) (latest model.TableID, next store.Table, err error) {
	for latest = from; ; latest = next.ID {
		next, err = h.store.LatestRematch(ctx, latest)
		if err != nil || table.Status(next.Status) != table.Finished {
			return latest, next, err
		}
	}
}
