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
	Guild model.GuildID // the server that it counts in, if any
	// Seen says that its board has been shown in its channel, or else in its Thread.
	Seen   bool
	Thread model.ChannelID
}

// Listener hears of an ending inside the transaction that saves it. So what it writes takes
// effect exactly once, across a crash too, and if it fails, the table's last change is refused.
type Listener func(context.Context, *store.Tx, Ending) error

// change runs act, and commits the table if it is then any different. Nothing
// has to ask for that. If act breaks or the commit fails, all is undone.
func (h *Hall) change(ctx context.Context, o *holder, act func() error) error {
	o.draft()
	refusal := act()
	if refusal != nil && !refused(refusal) {
		return faultError{refusal}
	}
	if err := h.commit(ctx, o, nil); err != nil {
		h.undo(o)
		return fmt.Errorf("saving table %d: %w", o.good.ID, err)
	}
	return refusal
}

// commit tells the outbox what has happened to a table, and writes it if it has
// changed. check, if set, runs first in the same transaction, and may refuse.
func (h *Hall) commit(ctx context.Context, o *holder, check func(*store.Tx) error) (err error) {
	c := change{row: o.good, check: check, ending: o.table.Ending()}
	report := o.table.Report()
	o.outbox.Note(report)
	if c.row.Sitting, err = o.table.Sitting(); err != nil {
		return err
	}
	c.row.People = o.table.People()
	if !report.Announce && bytes.Equal(c.row.Sitting, o.good.Sitting) && slices.Equal(c.row.People, o.good.People) {
		return nil
	}
	if c.state, c.steps, err = o.table.Progress(); err != nil {
		return err
	}
	return h.write(ctx, o, c)
}

// change is all that one transaction does for a table.
type change struct {
	check  func(*store.Tx) error
	row    store.Table
	state  []byte // of its game, if that has changed
	steps  []store.Step
	ending *table.Ending
}

// absorb takes in a change that is not worth waiting for the disk: losing it costs only a fresh clock.
func (o *holder) absorb() (err error) {
	o.outbox.Note(o.table.Report())
	o.good.Sitting, err = o.table.Sitting()
	o.dirty = true
	return err
}

// save writes what the database lacks of a table, if anything. If that fails, it is tried again in the next round.
func (h *Hall) save(ctx context.Context, o *holder) error {
	if !o.dirty {
		return nil
	}
	return h.write(ctx, o, change{row: o.good})
}

// write completes a change's row from its table and outbox, and commits it.
func (h *Hall) write(ctx context.Context, o *holder, c change) (err error) {
	row := &c.row
	o.table.Describe(row)
	row.Thread, row.Due, row.Parked, row.Returned = o.outbox.Venue().Thread, o.due(), o.outbox.Parked(), false
	if !o.outbox.Unsent() {
		row.BusySince = time.Time{}
	} else if row.BusySince.IsZero() {
		row.BusySince = h.Now()
	}
	if row.Outbox, err = o.outbox.Encode(); err != nil {
		return err
	}
	if c.state == nil && alike(*row, o.stored) {
		o.good, o.dirty = *row, false
		return nil
	}
	err = h.store.Update(ctx, func(tx *store.Tx) error { return h.apply(ctx, tx, &c, o) })
	if err != nil {
		return err
	}
	if c.state != nil {
		row.State, o.faults, o.benched = c.state, 0, false
	}
	if slices.ContainsFunc(row.People, func(p store.Person) bool { return !names(o.stored.People, p.User) }) {
		o.peopleChanges = -1 // a newcomer's preferences, and the name of one who came without, are still to be read
	}
	o.good, o.stored, o.dirty = *row, *row, false
	o.keep()
	return nil
}

// apply is a change's transaction.
func (h *Hall) apply(ctx context.Context, tx *store.Tx, c *change, o *holder) error {
	if c.check != nil {
		if err := c.check(tx); err != nil {
			return err
		}
	}
	saved, stored := c.row, o.stored.People
	saved.State = c.state
	if slices.Equal(saved.People, stored) {
		saved.People = nil
	}
	for _, p := range saved.People {
		if p.Name != "" && !names(stored, p.User) {
			tx.Introduce(p.User, store.PlaceOf(saved.Guild, saved.Channel), p.Name)
		}
	}
	c.row.ID = tx.SaveTable(saved, c.steps...)
	if saved.Thread == "" && o.stored.Thread != "" {
		tx.DropThread(saved.ID)
	}
	if c.ending == nil {
		return nil
	}
	c.ending.ID = c.row.ID
	for _, hear := range h.cfg.Listeners {
		if err := hear(ctx, tx, Ending{Ending: c.ending, Guild: saved.Guild, Seen: o.outbox.EverSeen(), Thread: saved.Thread}); err != nil {
			return err
		}
	}
	return nil
}

func names(people []store.Person, user model.UserID) bool {
	return slices.ContainsFunc(people, func(p store.Person) bool { return p.User == user })
}

func alike(a, b store.Table) bool {
	return bytes.Equal(a.Sitting, b.Sitting) && bytes.Equal(a.Outbox, b.Outbox) && a.Due.UnixMilli() == b.Due.UnixMilli() &&
		a.BusySince.Equal(b.BusySince) && a.Parked == b.Parked && a.Returned == b.Returned && slices.Equal(a.People, b.People)
}
