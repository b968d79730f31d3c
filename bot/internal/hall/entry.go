package hall

import (
	"sync"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// entry is a table in memory.
type entry struct {
	// Hall.mu guards these two.
	visitors int // hold the lock, or wait for it
	lastUsed time.Time

	// The table's own lock guards the rest.
	sync.Mutex
	table  table.Keeper
	outbox *outbox.Outbox // nil if the table has to be loaded

	lastGood   store.Table    // the row after the last change that succeeded, which undo goes back to
	checkpoint *outbox.Outbox // the outbox before the change that is under way; nil if there is none
	stored     store.Table    // the row that the database has
	dirty      bool           // the database may be behind

	peopleChanges int64 // Hall.peopleChanges, when the table last read its people

	faults        int  // failed changes since the game last moved on
	thinking      bool // its computers are searching for their moves
	computersWait bool // a change was undone, so they do not try again before the next tick

	// A tap may have been lost at lostTapStep, through no fault of its player's. The turn must then not run out.
	lostTap     bool
	lostTapStep int
}

func (e *entry) noteLostTap() { e.lostTap, e.lostTapStep = true, e.table.Outline().Step }

func (e *entry) mayHaveLostTap() bool {
	return e.lostTap && e.lostTapStep == e.table.Outline().Step
}

// due is when the table's clock or its outbox next needs a tick; zero for never.
func (e *entry) due() time.Time { return clock.Earliest(e.table.Due(), e.outbox.Due()) }

// enter takes a table's lock, and returns its entry. The caller must call exit.
func (h *Hall) enter(id model.TableID) *entry {
	h.mu.Lock()
	e := h.inUse[id]
	if e == nil {
		e = new(entry)
		h.inUse[id] = e
	}
	e.visitors++
	h.visits++
	h.mu.Unlock()
	e.Lock()
	return e
}

// Visits counts the times that any table's lock has been taken.
func (h *Hall) Visits() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.visits
}

// keepInMemory keeps a table's entry, without holding its lock, until release is called.
func (h *Hall) keepInMemory(id model.TableID) (release func()) {
	e := h.enter(id)
	e.Unlock()
	return func() {
		e.Lock()
		h.exit(id, e)
	}
}

// exit releases a table's lock. The table leaves memory if the database has all that is worth keeping of it.
func (h *Hall) exit(id model.TableID, e *entry) {
	defer e.Unlock()
	dirty := e.outbox != nil && e.dirty
	allStored := e.outbox == nil || !dirty && !e.lostTap && e.faults == 0 && e.outbox.Resting()
	unneeded := allStored && !e.thinking
	now := h.Now()
	h.mu.Lock()
	defer h.mu.Unlock()
	e.visitors--
	e.lastUsed = now
	if dirty {
		h.pending[id] = struct{}{}
	} else {
		delete(h.pending, id)
	}
	if unneeded && e.visitors == 0 {
		delete(h.inUse, id)
	}
}

// releaseUnused drops the entries that have been unused for so long that their interaction tokens have expired.
func (h *Hall) releaseUnused(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, e := range h.inUse {
		if _, pending := h.pending[id]; !pending && e.visitors == 0 && now.Sub(e.lastUsed) > outbox.TokenLife {
			delete(h.inUse, id)
		}
	}
}
