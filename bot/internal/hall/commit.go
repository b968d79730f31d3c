package hall

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// Ending is a table that has just been played to its end, or closed.
type Ending struct {
	*table.Ending
	Guild model.GuildID // the server that it counts in, if any
}

// Listener hears of endings, one at a time. What it answers is committed with
// the table's last change, or not at all, so it takes effect exactly once, across
// a crash too. It runs under the table's lock: it may read the store, and visit no table.
type Listener func(context.Context, Ending) (Heard, error)

// Heard is what a listener makes of an ending.
type Heard struct {
	Writes []store.Write
	Rated  map[games.Seat]table.Rated // is shown on the result
	Then   func()                     // if set, is called once all is committed; it must not block
}

// change runs act, and commits the table if it is then any different. Nothing
// has to ask for that. If act breaks or the commit fails, all is undone.
func (h *Hall) change(ctx context.Context, o *holder, act func() error) error {
	o.draft()
	refusal := act()
	if refusal != nil && !refused(refusal) {
		return faultError{refusal}
	}
	if err := h.commit(ctx, o, false); err != nil {
		h.undo(o)
		return fmt.Errorf("saving table %d: %w", o.good.ID, err)
	}
	return refusal
}

// commit tells the listeners and the outbox what has happened to a table, and
// writes it if it has changed, or if that is forced.
func (h *Hall) commit(ctx context.Context, o *holder, force bool) (err error) {
	var heard []Heard
	if ending := o.table.Ending(); ending != nil {
		h.ending.Lock()
		defer h.ending.Unlock()
		if heard, err = h.announce(ctx, o, ending); err != nil {
			return err
		}
	}
	report := o.table.Report()
	o.outbox.Note(report)
	var change store.Change
	row := o.good
	if row.Sitting, err = o.table.Sitting(); err != nil {
		return err
	}
	if !force && !report.Announce && bytes.Equal(row.Sitting, o.good.Sitting) {
		return nil
	}
	if change.Table.State, change.Steps, err = o.table.Progress(); err != nil {
		return err
	}
	for _, answer := range heard {
		change.Also = append(change.Also, answer.Writes...)
	}
	if err := h.write(ctx, o, row, change); err != nil {
		return err
	}
	for _, answer := range heard {
		if answer.Then != nil {
			answer.Then()
		}
	}
	return nil
}

func (h *Hall) announce(ctx context.Context, o *holder, ending *table.Ending) (all []Heard, err error) {
	for _, hear := range h.cfg.Listeners {
		heard, err := hear(ctx, Ending{Ending: ending, Guild: o.good.Guild})
		if err != nil {
			return nil, err
		}
		for seat, rated := range heard.Rated {
			o.table.Rate(seat, rated)
		}
		all = append(all, heard)
	}
	return all, nil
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
	return h.write(ctx, o, o.good, store.Change{})
}

// write completes a row from its table and outbox, and commits it with the rest of a change.
func (h *Hall) write(ctx context.Context, o *holder, row store.Table, change store.Change) (err error) {
	outline := o.table.Outline()
	row.Thread, row.Open, row.Live, row.Returned = o.outbox.Venue().Thread, outline.Status.Open(), !outline.Slow, false
	row.Due, row.Parked = o.due(), o.outbox.Parked()
	if !o.outbox.Unsent() {
		row.BusySince = time.Time{}
	} else if row.BusySince.IsZero() {
		row.BusySince = h.Now()
	}
	if row.Outbox, err = o.outbox.Encode(); err != nil {
		return err
	}
	state := change.Table.State
	if state == nil && alike(row, o.stored) {
		o.good, o.dirty = row, false
		return nil
	}
	change.Table = row
	change.Table.State = state
	people := o.table.People()
	if !slices.Equal(people, o.people) {
		change.People = people
	}
	row.ID, err = h.store.Save(ctx, change)
	h.failing.Store(err != nil && ctx.Err() == nil)
	if err != nil {
		return err
	}
	if state != nil {
		row.State, o.faults = state, 0
	}
	o.good, o.stored, o.people, o.dirty = row, row, people, false
	o.keep()
	return nil
}

func alike(a, b store.Table) bool {
	return bytes.Equal(a.Sitting, b.Sitting) && bytes.Equal(a.Outbox, b.Outbox) && a.Due.UnixMilli() == b.Due.UnixMilli() &&
		a.BusySince.Equal(b.BusySince) && a.Parked == b.Parked && a.Returned == b.Returned
}

// BetweenEndings runs do while no listener is at work, for a change to what listeners read.
func (h *Hall) BetweenEndings(do func() error) error {
	h.ending.Lock()
	defer h.ending.Unlock()
	return do()
}
