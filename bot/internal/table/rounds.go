package table

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"facedown/store"
)

const (
	roundTime = time.Second      // the longest between two rounds
	pulseTime = 15 * time.Second // how often the bot notes that it is alive
	dueBatch  = 256
)

// alarm is the hall's one timer: no table has a timer or a goroutine of its own.
type alarm struct {
	ring chan struct{}

	mu     sync.Mutex
	at     time.Time // when it goes off; zero during a round
	wanted time.Time // the earliest time asked for since the round began

	// The rest belongs to Run.
	looked, pulsed time.Time
	wasOnline      bool
	batch          []store.TableID
}

// setBy makes sure that a round starts no later than at.
func (a *alarm) setBy(at time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.wanted = earliest(a.wanted, at)
	if at.Before(a.at) {
		a.at = time.Time{}
		select {
		case a.ring <- struct{}{}:
		default:
		}
	}
}

func (a *alarm) begin() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.at, a.wanted = time.Time{}, time.Time{}
}

// Run makes the rounds until ctx ends: it saves what is pending and visits the
// tables that are due. While online says that clicks cannot arrive, messages
// still leave, and the time is made up to every clock.
func (h *Hall) Run(ctx context.Context, online func() bool) {
	for carriedOn, begun := false, false; ctx.Err() == nil; {
		h.alarm.begin()
		now, up := h.moment().now, online()
		h.countDowntime(ctx, now, up)
		h.flush(ctx)
		carriedOn = carriedOn || h.carryOn(ctx)
		next := now.Add(roundTime)
		// Waiting for the first session lets a clock be put right once, for the whole downtime.
		if begun = begun || up; begun {
			next = earliest(next, h.visitDue(ctx, now))
		}
		h.sleep(ctx, next)
	}
}

// Rouse starts a round at once.
func (h *Hall) Rouse() { h.alarm.setBy(time.Unix(0, 0)) }

func (h *Hall) sleep(ctx context.Context, until time.Time) {
	a := &h.alarm
	a.mu.Lock()
	until = earliest(until, a.wanted)
	timer := h.cfg.Clock.NewTimer(h.cfg.Clock.Until(until))
	a.at = until
	a.mu.Unlock()
	defer timer.Stop()
	select {
	case <-timer.Chan():
	case <-a.ring:
	case <-ctx.Done():
	}
}

// Idle reports whether nothing is due and no computer is thinking.
func (h *Hall) Idle() bool {
	h.alarm.mu.Lock()
	defer h.alarm.mu.Unlock()
	return h.alarm.at.After(h.cfg.Clock.Now()) && len(h.alarm.ring) == 0 && h.thinkers.busy.Load() == 0
}

// Close waits for the computers and saves what is pending. Run has returned by then.
func (h *Hall) Close(ctx context.Context) {
	h.thinkers.stop()
	h.flush(ctx)
	if !h.alarm.pulsed.IsZero() { // it has run
		h.pulse(ctx)
	}
}

// countDowntime adds the time since the last round, unless the bot was online at both ends of it and awake between.
func (h *Hall) countDowntime(ctx context.Context, now time.Time, online bool) {
	a := &h.alarm
	slept := h.cfg.LongestRound > 0 && now.Sub(a.looked) > h.cfg.LongestRound
	if (!online || !a.wasOnline || slept) && !a.looked.IsZero() && now.After(a.looked) {
		h.downtime.Add(int64(now.Sub(a.looked)))
	}
	a.looked, a.wasOnline = now, online
	if now.Sub(a.pulsed) >= pulseTime {
		h.pulse(ctx)
		h.releaseUnused(now)
	}
}

func (h *Hall) pulse(ctx context.Context) {
	h.alarm.pulsed = h.alarm.looked
	err := h.store.NoteUptime(ctx, store.Uptime{Alive: h.alarm.looked, Downtime: time.Duration(h.downtime.Load())})
	h.complain(ctx, "could not note the bot's uptime", err)
}

// releaseUnused takes out of memory the tables whose tokens have all lapsed.
func (h *Hall) releaseUnused(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, o := range h.inUse {
		if _, pending := h.pending[id]; !pending && o.visitors == 0 && now.Sub(o.lastUsed) > TokenLife {
			h.release(id)
		}
	}
}

func (h *Hall) flush(ctx context.Context) {
	h.mu.Lock()
	ids := slices.Collect(maps.Keys(h.pending))
	h.mu.Unlock()
	h.visitAll(ctx, ids, func(t *Table) error {
		if t.urgency != saved {
			t.save(prompt)
		}
		return nil
	})
}

// carryOn sets off what was unsent when the bot last stopped.
func (h *Hall) carryOn(ctx context.Context) bool {
	ids, err := h.store.Busy(ctx)
	h.complain(ctx, "could not list the unsent messages", err)
	return err == nil && h.visitAll(ctx, ids, func(*Table) error { return nil })
}

// visitDue visits the tables that are due, and returns when the next one is.
func (h *Hall) visitDue(ctx context.Context, at time.Time) time.Time {
	ids, err := h.store.Due(ctx, at, dueBatch)
	h.complain(ctx, "could not list the tables that are due", err)
	h.visitAll(ctx, ids, (*Table).tick)
	// A full batch means more to do at once, unless it is the last one again: then the disk is failing.
	stuck := slices.Equal(ids, h.alarm.batch)
	if h.alarm.batch = ids; len(ids) == dueBatch && !stuck {
		return at
	}
	next, err := h.store.NextDue(ctx, at)
	h.complain(ctx, "could not find the next table that is due", err)
	return next
}

// visitAll visits tables side by side, so that they share commits, and reports whether all went well.
func (h *Hall) visitAll(ctx context.Context, ids []store.TableID, act func(*Table) error) bool {
	var failed atomic.Bool
	for batch := range slices.Chunk(ids, dueBatch) {
		var visits sync.WaitGroup
		for _, id := range batch {
			visits.Go(func() {
				if err := h.Visit(ctx, id, act); err != nil && !errors.Is(err, ErrGone) {
					failed.Store(true)
					h.complain(ctx, "could not visit a table", err)
				}
			})
		}
		visits.Wait()
	}
	return !failed.Load()
}

// complain logs an error that nobody is waiting for, unless the bot is stopping.
func (h *Hall) complain(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil {
		h.cfg.Log.Error(what, "error", err)
	}
}
