package hall

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"facedown/bot/internal/table"
	"facedown/store/model"
)

// maxFaults is how many times in a row a table may break before it is set aside.
const maxFaults = 3

// faultError is a bug in a table's rules or in its game, as opposed to a refusal or a failure of the database.
type faultError struct{ error }

// guard runs do. After a panic or a faultError it undoes the change or, if that keeps happening, sets the table
// aside.
func (h *Hall) guard(ctx context.Context, e *entry, do func() error) (err error) {
	defer e.dropCheckpoint()
	defer func() {
		if cause := recover(); cause != nil {
			err = faultError{fmt.Errorf("panic: %v\n%s", cause, debug.Stack())}
		}
		if _, broke := errors.AsType[faultError](err); !broke {
			return
		}
		h.cfg.Log.Error("a table's change failed and was undone", "table", e.lastGood.ID, "error", err)
		e.faults++
		if e.faults < maxFaults {
			h.undo(e)
			return
		}
		e.outbox = nil
		h.setAside(ctx, e.lastGood.ID, "its game keeps failing")
	}()
	return do()
}

// undo takes a table back to its last change that succeeded.
func (h *Hall) undo(e *entry) {
	var err error
	e.table, err = table.Decode(h.cfg.Games, e.lastGood)
	if err != nil {
		e.outbox = nil // the next visit reads the database, and sets it aside
		return
	}
	e.computersWait = true
	if e.checkpoint != nil {
		e.outbox, e.checkpoint = e.checkpoint, nil
	}
	e.noteLostTap()
	h.tellTime(e)
}

// checkpointOutbox copies the outbox before a change, so that undo can put it back.
func (e *entry) checkpointOutbox() { e.checkpoint, e.dirty = e.outbox.Clone(), true }

// dropCheckpoint makes the outbox's changes final.
func (e *entry) dropCheckpoint() { e.checkpoint = nil }

// setAside takes a table out of play until the operator puts it back.
func (h *Hall) setAside(ctx context.Context, id model.TableID, why string) {
	h.cfg.Log.Error("setting a table aside; the others play on", "table", id, "why", why)
	h.complain(ctx, "could not set a table aside", h.store.SetAside(ctx, id, why, h.cfg.Time.Calendar()))
}

// putBackTablesOfKnownGames returns to play the tables that were set aside because the program lacked their game,
// if it now has that game.
func (h *Hall) putBackTablesOfKnownGames(ctx context.Context) error {
	asides, err := h.store.Asides(ctx)
	for _, aside := range asides {
		_, known := h.cfg.Games.Find(aside.Game)
		if known && aside.Fault == table.NotShelved(aside.Game).Error() {
			err = errors.Join(err, h.store.PutBack(ctx, aside.ID))
		}
	}
	return err
}
