package hall

import (
	"context"
	"errors"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// Rematch opens a lobby for the next game of a finished table's evening, with a seat kept for each who
// played its latest game out. If the evening has a table open, it returns that, with opened false.
func (h *Hall) Rematch(ctx context.Context, of model.TableID, by table.Person) (id model.TableID, opened bool, err error) {
	latest, next, err := h.followEvening(ctx, of)
	if err != nil || next.Open {
		return next.ID, false, err
	}
	if err := h.visit(ctx, of, func(o *holder) error { return o.table.MayRematch(by.User) }); err != nil {
		return 0, false, err
	}
	var plan table.Plan
	opening := outbox.Opening{ForAnswer: true, Summon: true}
	err = h.visit(ctx, latest, func(o *holder) (err error) {
		plan, err = o.table.Rematch(by)
		opening.Venue = o.outbox.Venue()
		return err
	})
	if err != nil {
		return 0, false, err
	}
	plan.Quiet = next.ID != 0 // asking again pings nobody
	for i := range plan.Players {
		if p := &plan.Players[i]; p.Presence == table.Invited {
			p.Name = "" // this click is not theirs, so it must not make them known again
		}
	}
	id, err = h.openLobby(ctx, plan, opening, store.Table{RematchOf: latest})
	if errors.Is(err, errExists) {
		return h.Rematch(ctx, of, by)
	}
	return id, err == nil, err
}

// followEvening goes from a table to the last of its rematches that was played out. next is the rematch of that, if it has had one.
func (h *Hall) followEvening(ctx context.Context, from model.TableID) (latest model.TableID, next store.Table, err error) {
	for latest = from; ; latest = next.ID {
		next, err = h.store.Rematch(ctx, latest)
		if err != nil || table.Status(next.Status) != table.Finished {
			return latest, next, err
		}
	}
}
