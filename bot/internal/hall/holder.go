package hall

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// maxFaults is how many times in a row a table may break before it is set aside.
const maxFaults = 3

// holder is a table in memory.
type holder struct {
	visitors int // guarded by Hall.mu, as is the next
	lastUsed time.Time

	sync.Mutex
	table  table.Keeper
	outbox *outbox.Outbox // nil until the table is loaded
	good   store.Table    // the table as it was last whole, which a failed change falls back to
	whole  *outbox.Outbox // and its outbox then, if that has been changed since
	stored store.Table    // what the database has
	dirty  bool           // the database may be behind

	peopleChanges int64 // the hall's, when the table last read its people

	faults        int
	thinking      bool
	benched       bool // its computers wait for the next round, since their last move was undone
	lostTapAtStep int  // if it is the step in hand plus one, a tap may have been lost through no fault of its player's
}

// visit runs do on a table under its lock, and then sets off what the table is ready for.
func (h *Hall) visit(ctx context.Context, id model.TableID, do func(*holder) error) (err error) {
	o := h.enter(id)
	defer h.exit(id, o)
	if o.outbox == nil {
		if err := h.load(ctx, id, o); err != nil {
			return err
		}
	}
	h.tellTime(o)
	err = h.guard(ctx, o, func() error {
		if err := h.readPeople(ctx, id, o); err != nil {
			return err
		}
		return do(o)
	})
	if o.outbox != nil {
		_ = h.guard(ctx, o, func() error { // if this fails, what was done stands
			h.setOff(o)
			return nil
		})
	}
	return err
}

func (h *Hall) tellTime(o *holder) {
	at := h.moment(o.good.Guild)
	o.outbox.At(at.Now)
	at.Visibility = o.outbox.Visibility()
	if o.mayHaveLostTap() {
		at.Visibility = max(at.Visibility, table.Doubtful)
	}
	o.table.At(at)
}

// draft lets the outbox be changed in a way that undo takes back.
func (o *holder) draft() { o.whole, o.dirty = o.outbox.Clone(), true }

// keep lets what was drafted stand.
func (o *holder) keep() { o.whole = nil }

func (o *holder) noteLostTap() { o.lostTapAtStep = o.table.Outline().Step + 1 }

func (o *holder) mayHaveLostTap() bool {
	return o.lostTapAtStep > 0 && o.lostTapAtStep == o.table.Outline().Step+1
}

// faultError is a table's own: its rules or its game have broken.
type faultError struct{ error }

// guard runs do. If the table breaks, it is put back as it was, and set aside if that keeps happening.
func (h *Hall) guard(ctx context.Context, o *holder, do func() error) (err error) {
	defer o.keep()
	defer func() {
		if cause := recover(); cause != nil {
			err = faultError{fmt.Errorf("panic: %v\n%s", cause, debug.Stack())}
		}
		if _, broke := errors.AsType[faultError](err); !broke {
			return
		}
		h.cfg.Log.Error("a table's change failed and was undone", "table", o.good.ID, "error", err)
		o.faults++
		if o.faults < maxFaults {
			h.undo(o)
			return
		}
		o.outbox = nil
		h.setAside(ctx, o.good.ID, "its game keeps failing")
	}()
	return do()
}

// undo takes a table back to where it was last whole.
func (h *Hall) undo(o *holder) {
	var err error
	if o.table, err = table.Decode(h.cfg.Games, o.good); err != nil {
		o.outbox = nil // the next visit reads the database, and sets it aside
		return
	}
	o.benched = true
	if o.whole != nil {
		o.outbox, o.whole = o.whole, nil
	}
	o.noteLostTap()
	h.tellTime(o)
}

func (h *Hall) setAside(ctx context.Context, id model.TableID, why string) {
	h.cfg.Log.Error("setting a table aside; the others play on", "table", id, "why", why)
	h.complain(ctx, "could not set a table aside", h.store.SetAside(ctx, id, why, h.cfg.Time.Calendar()))
}

func (h *Hall) load(ctx context.Context, id model.TableID, o *holder) error {
	o.peopleChanges = h.peopleChanges.Load()
	row, err := h.store.Table(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return table.ErrGone
	}
	if err != nil {
		return err
	}
	if o.table, err = table.Decode(h.cfg.Games, row); err == nil {
		o.outbox, err = outbox.Decode(h.run, row.Outbox, o.table.Outline())
	}
	if err != nil {
		h.setAside(ctx, id, err.Error())
		return table.ErrGone
	}
	o.good, o.stored, o.faults, o.thinking = row, row, 0, false
	if row.Returned {
		h.tellTime(o)
		o.table.Unseen()
		return o.absorb()
	}
	return nil
}

// setOff starts the requests that can go, the computers that owe a move, and in time its job.
func (h *Hall) setOff(o *holder) {
	h.offerRequests(o)
	if !o.thinking && !o.benched {
		h.think(o, o.table.ComputerTurns())
	}
	h.wake(o)
}

func (o *holder) due() time.Time { return clock.Earliest(o.table.Due(), o.outbox.Due()) }

func (o *holder) uproot() {
	_ = o.table.Close(table.NoChannel) // a finished game stays finished
	o.outbox.LoseChannel()
}

func (h *Hall) enter(id model.TableID) *holder {
	h.mu.Lock()
	o := h.inUse[id]
	if o == nil {
		o = new(holder)
		h.inUse[id] = o
	}
	o.visitors++
	h.visits++
	h.mu.Unlock()
	o.Lock()
	return o
}

// Visits counts the times that any table's lock has been taken.
func (h *Hall) Visits() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.visits
}

// keepInMemory does so for a table until release is called.
func (h *Hall) keepInMemory(id model.TableID) (release func()) {
	o := h.enter(id)
	o.Unlock()
	return func() {
		o.Lock()
		h.exit(id, o)
	}
}

// exit ends a visit. A table leaves memory as soon as the database has all that is worth keeping of it.
func (h *Hall) exit(id model.TableID, o *holder) {
	defer o.Unlock()
	dirty := o.outbox != nil && o.dirty
	unneeded := !o.thinking && (o.outbox == nil || !dirty && o.lostTapAtStep == 0 && o.faults == 0 && o.outbox.Resting())
	now := h.Now()
	h.mu.Lock()
	defer h.mu.Unlock()
	o.visitors--
	o.lastUsed = now
	if dirty {
		h.pending[id] = struct{}{}
	} else {
		delete(h.pending, id)
	}
	if unneeded && o.visitors == 0 {
		delete(h.inUse, id)
	}
}

// releaseUnused takes out of memory the tables whose tokens have all lapsed.
func (h *Hall) releaseUnused(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, o := range h.inUse {
		if _, pending := h.pending[id]; !pending && o.visitors == 0 && now.Sub(o.lastUsed) > outbox.TokenLife {
			delete(h.inUse, id)
		}
	}
}
