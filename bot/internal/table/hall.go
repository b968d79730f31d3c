package table

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/games"
	"facedown/store"
)

// maxFaults is how many times in a row a table may break before it is set aside.
const maxFaults = 3

// Mailer sends a table's letters. Its methods must not block.
type Mailer interface {
	// Wake says that Table.Next has a letter for a lane.
	Wake(Lane)
	// Drop says that a table has gone quiet, so that what is kept for it can go.
	Drop(store.TableID)
}

// Config is what a Hall works with.
type Config struct {
	Games         games.Shelf
	Store         *store.Store
	Clock         clockwork.Clock
	Entropy       io.Reader // for seeds
	Log           *slog.Logger
	ComputerDelay time.Duration
	// LongestRound is the gap between rounds beyond which the machine must have slept.
	// Zero suits a clock that jumps on purpose.
	LongestRound time.Duration
}

// Hall holds all the tables. The database is the truth; the hall keeps in
// memory only those in use, so starting up is the same as carrying on.
type Hall struct {
	cfg    Config
	store  *store.Store
	mailer Mailer

	mu      sync.Mutex
	inUse   map[store.TableID]*holder
	pending map[store.TableID]struct{} // changed, and to be saved soon

	opening  sync.Mutex // keeps a channel and a server within their limits, and a rematch single
	rating   sync.Mutex // from reading ratings to committing their successors
	downtime atomic.Int64
	alarm    alarm
	thinkers thinkers
}

// holder is a table in memory.
type holder struct {
	visitors int // guarded by Hall.mu, as are the next two
	lastUsed time.Time
	settled  bool // over, with nothing left to save or send

	sync.Mutex
	table    *Table
	good     store.Table // what a failed change falls back to
	behind   bool        // good is newer than the database
	people   []store.Person
	faults   int
	thinking bool
}

// NewHall opens the hall. Call SetMailer before anything else.
func NewHall(ctx context.Context, cfg Config) (*Hall, error) {
	h := &Hall{
		cfg: cfg, store: cfg.Store,
		inUse: map[store.TableID]*holder{}, pending: map[store.TableID]struct{}{},
	}
	h.alarm.ring = make(chan struct{}, 1)
	// One core is left for clicks, however many computers are thinking.
	h.thinkers.turns = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))
	uptime, err := h.store.Uptime(ctx)
	if err != nil {
		return nil, err
	}
	h.downtime.Store(int64(uptime.Downtime))
	h.alarm.looked = uptime.Alive
	return h, nil
}

// SetMailer names who sends the letters, which in turn needs the hall.
func (h *Hall) SetMailer(m Mailer) { h.mailer = m }

func (h *Hall) moment() moment {
	return moment{
		now:           h.cfg.Clock.Now().UTC().Truncate(time.Millisecond),
		downtime:      time.Duration(h.downtime.Load()),
		computerDelay: h.cfg.ComputerDelay,
	}
}

// Visit lends a table to act, under its lock, so act must neither wait nor
// search. When Visit returns nil or a Refusal, whatever a player did is on the
// disk, together with the messages that tell of it. Otherwise it is undone.
func (h *Hall) Visit(ctx context.Context, id store.TableID, act func(*Table) error) error {
	o := h.enter(id)
	settled := true
	defer func() { h.exit(id, o, settled) }()
	if o.table == nil {
		if err := h.load(ctx, id, o); err != nil {
			return err
		}
	}
	o.table.moment = h.moment()
	err := attempt(o.table, act)
	if _, refused := errors.AsType[Refusal](err); err != nil && !refused {
		h.fault(ctx, o, err)
	} else if failed := h.commit(ctx, o); failed != nil {
		err = failed
	}
	if o.table != nil {
		settled = h.followUp(o)
	}
	return err
}

// attempt runs act, and turns a panic into an error.
func attempt(t *Table, act func(*Table) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return act(t)
}

func (h *Hall) enter(id store.TableID) *holder {
	h.mu.Lock()
	o := h.inUse[id]
	if o == nil {
		o = new(holder)
		h.inUse[id] = o
	}
	o.visitors++
	h.mu.Unlock()
	o.Lock()
	return o
}

func (h *Hall) exit(id store.TableID, o *holder, settled bool) {
	defer o.Unlock()
	h.mu.Lock()
	defer h.mu.Unlock()
	o.visitors--
	o.lastUsed, o.settled = h.cfg.Clock.Now(), settled
	if o.table != nil && o.table.urgency != saved {
		h.pending[id] = struct{}{}
	} else {
		delete(h.pending, id)
	}
	if o.settled && o.visitors == 0 {
		h.release(id)
	}
}

// release takes a table out of memory. The caller holds h.mu.
func (h *Hall) release(id store.TableID) {
	delete(h.inUse, id)
	h.mailer.Drop(id)
}

func (h *Hall) load(ctx context.Context, id store.TableID, o *holder) error {
	row, err := h.store.Table(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return ErrGone
	}
	if err != nil {
		return err
	}
	t, err := decode(h.cfg.Games, row)
	if err != nil {
		h.setAside(ctx, id, err.Error())
		return ErrGone
	}
	o.table, o.good, o.people = t, row, t.people()
	return nil
}

// fault undoes a visit that broke, and sets the table aside if that keeps happening.
func (h *Hall) fault(ctx context.Context, o *holder, err error) {
	h.cfg.Log.Error("a table's change failed and was undone", "table", o.good.ID, "error", err)
	h.undo(o)
	if o.faults++; o.faults >= maxFaults {
		o.table = nil
		h.setAside(ctx, o.good.ID, "its game keeps failing")
	}
}

func (h *Hall) setAside(ctx context.Context, id store.TableID, why string) {
	h.cfg.Log.Error("setting a table aside; the others play on", "table", id, "why", why)
	if err := h.store.SetAside(ctx, id, why); err != nil {
		h.cfg.Log.Error("could not set a table aside", "table", id, "error", err)
	}
}

func (h *Hall) undo(o *holder) {
	t, err := decode(h.cfg.Games, o.good)
	if o.table = t; err != nil {
		return // the next visit reads the database, and sets it aside
	}
	t.moment, t.Clock.shaken = h.moment(), true
	if o.behind {
		t.save(soon)
	}
}

// commit saves a table if it has a change that cannot wait. It fails only if the change was undone.
func (h *Hall) commit(ctx context.Context, o *holder) error {
	t := o.table
	if t.urgency < prompt {
		return nil
	}
	err := h.write(ctx, o)
	switch {
	case err == nil:
		return nil
	case t.urgency == vital:
		h.undo(o)
		return fmt.Errorf("saving table %d: %w", t.row.ID, err)
	}
	h.cfg.Log.Warn("could not save what a table has sent; trying again", "table", t.row.ID, "error", err)
	o.good, o.behind, t.urgency = t.row, true, soon
	return nil
}

func (h *Hall) write(ctx context.Context, o *holder) (err error) {
	t := o.table
	if t.erase {
		if err = h.store.Erase(ctx, t.row.ID); err == nil {
			o.table = nil
		}
		return err
	}
	var results []store.Result
	if t.ended {
		h.rating.Lock()
		defer h.rating.Unlock()
		if results, err = h.results(ctx, t); err != nil {
			return err
		}
	}
	change, err := t.encode(o.people)
	if err != nil {
		return err
	}
	change.Results = slices.DeleteFunc(results, func(r store.Result) bool { return r.User == "" })
	if t.row.ID, err = h.store.Save(ctx, change); err != nil {
		t.row.ID = change.Table.ID
		return err
	}
	if change.People != nil {
		o.people = change.People
	}
	if len(change.Steps) > 0 {
		o.faults = 0
	}
	o.good, o.behind, t.unsaved = t.row, false, unsaved{}
	return nil
}

// followUp sets off what a table is now ready for, and reports whether it is settled.
func (h *Hall) followUp(o *holder) (settled bool) {
	t := o.table
	lanes := t.lanes(false)
	for _, lane := range lanes {
		h.mailer.Wake(lane)
	}
	if !o.thinking && !t.Clock.shaken && t.reached(t.thinkTime()) {
		h.think(o)
	}
	if due := t.due(); due.After(t.now) {
		h.alarm.setBy(due)
	}
	return !t.Status.Open() && t.urgency == saved && len(lanes) == 0
}
