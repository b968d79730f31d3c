package hall

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// Ending is a table that has just been played to its end, or closed.
type Ending struct {
	*table.Ending
	Guild  model.GuildID   // the server that it counts in, if any
	Seen   bool            // a board of the table's has been shown, in its channel or its thread
	Thread model.ChannelID // the table's own, if it has one
}

// Listener hears of an ending inside the transaction that saves it. So what it writes takes
// effect exactly once, across a crash too, and if it fails, the table's last change is refused.
type Listener func(context.Context, *store.Tx, Ending) error

// change runs act, and commits the table if it is then any different. It returns act's refusal, if there was one.
// A failed commit is undone here, and any other error of act's by guard.
func (h *Hall) change(ctx context.Context, e *entry, act func() error) error {
	e.checkpointOutbox()
	refusal := act()
	if refusal != nil && !isRefusal(refusal) {
		return faultError{refusal}
	}
	if err := h.commit(ctx, e, nil); err != nil {
		h.undo(e)
		return fmt.Errorf("saving table %d: %w", e.lastGood.ID, err)
	}
	return refusal
}

// commit tells the outbox what has happened to a table, and writes it if it has
// changed. check, if set, runs first in the same transaction, and may refuse.
func (h *Hall) commit(ctx context.Context, e *entry, check func(*store.Tx) error) (err error) {
	u := update{row: e.lastGood, check: check, ending: e.table.Ending()}
	report := e.table.Report()
	e.outbox.Note(report)
	u.row.Sitting, err = e.table.Sitting()
	if err != nil {
		return err
	}
	u.row.People = e.table.People()
	unchanged := bytes.Equal(u.row.Sitting, e.lastGood.Sitting) && slices.Equal(u.row.People, e.lastGood.People)
	if unchanged && !report.Announce {
		return nil
	}
	u.state, u.steps, err = e.table.Progress()
	if err != nil {
		return err
	}
	return h.write(ctx, e, u)
}

// update is all that one transaction writes for a table.
type update struct {
	check  func(*store.Tx) error
	row    store.Table
	state  []byte // of its game, if that has changed
	steps  []store.Step
	ending *table.Ending
}

// saveLater accepts a change to the table's clock without waiting for the disk. If a crash loses it, the players
// only get more time.
func (e *entry) saveLater() (err error) {
	e.outbox.Note(e.table.Report())
	e.lastGood.Sitting, err = e.table.Sitting()
	e.dirty = true
	return err
}

// save writes what the database lacks of a table, if anything. If that fails, the next flush tries again.
func (h *Hall) save(ctx context.Context, e *entry) error {
	if !e.dirty {
		return nil
	}
	return h.write(ctx, e, update{row: e.lastGood})
}

// write completes an update's row from the table and its outbox, and commits it unless the database has it
// already.
func (h *Hall) write(ctx context.Context, e *entry, u update) (err error) {
	row := &u.row
	e.table.Describe(row)
	row.Thread, row.Due, row.Parked, row.Returned = e.outbox.Venue().Thread, e.due(), e.outbox.Parked(), false
	if !e.outbox.Unsent() {
		row.BusySince = time.Time{}
	} else if row.BusySince.IsZero() {
		row.BusySince = h.Now()
	}
	row.Outbox, err = e.outbox.Encode()
	if err != nil {
		return err
	}
	if u.state == nil && sameRow(*row, e.stored) {
		e.lastGood, e.dirty = *row, false
		return nil
	}
	err = h.store.Update(ctx, func(tx *store.Tx) error { return h.writeInTx(ctx, tx, &u, e) })
	if err != nil {
		return err
	}
	if u.state != nil {
		row.State, e.faults, e.computersWait = u.state, 0, false
	}
	isNew := func(p store.Person) bool { return !includes(e.stored.People, p.User) }
	if slices.ContainsFunc(row.People, isNew) {
		e.peopleChanges = -1 // so that the next visit reads their stored name and preferences
	}
	e.lastGood, e.stored, e.dirty = *row, *row, false
	e.dropCheckpoint()
	return nil
}

// writeInTx writes an update, and tells the listeners if the table has ended.
func (h *Hall) writeInTx(ctx context.Context, tx *store.Tx, u *update, e *entry) error {
	if u.check != nil {
		if err := u.check(tx); err != nil {
			return err
		}
	}
	saved, stored := u.row, e.stored.People
	saved.State = u.state
	if slices.Equal(saved.People, stored) {
		saved.People = nil
	}
	for _, p := range saved.People {
		if p.Name != "" && !includes(stored, p.User) {
			tx.Introduce(p.User, store.PlaceOf(saved.Guild, saved.Channel), p.Name)
		}
	}
	u.row.ID = tx.SaveTable(saved, u.steps...)
	if saved.Thread == "" && e.stored.Thread != "" {
		tx.DropThread(saved.ID)
	}
	if u.ending == nil {
		return nil
	}
	u.ending.ID = u.row.ID
	ending := Ending{Ending: u.ending, Guild: saved.Guild, Seen: e.outbox.EverSeen(), Thread: saved.Thread}
	for _, listener := range h.cfg.Listeners {
		if err := listener(ctx, tx, ending); err != nil {
			return err
		}
	}
	return nil
}

func includes(people []store.Person, user model.UserID) bool {
	return slices.ContainsFunc(people, func(p store.Person) bool { return p.User == user })
}

// sameRow compares the columns that can change while the game's state does not.
func sameRow(a, b store.Table) bool {
	return bytes.Equal(a.Sitting, b.Sitting) && bytes.Equal(a.Outbox, b.Outbox) && a.Due.UnixMilli() == b.Due.UnixMilli() &&
		a.BusySince.Equal(b.BusySince) && a.Parked == b.Parked && a.Returned == b.Returned && slices.Equal(a.People, b.People)
}
