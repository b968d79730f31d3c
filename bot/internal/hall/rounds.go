package hall

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"facedown/bot/internal/clock"
	"facedown/store"
	"facedown/store/model"
)

const (
	roundTime = time.Second      // the longest between two rounds
	pulseTime = 15 * time.Second // how often the bot notes that it is alive
	batch     = 256              // tables of one pace in one round
)

// alarm is the hall's one timer: no table has a timer or a goroutine of its own.
type alarm struct {
	ring chan struct{}

	mu     sync.Mutex
	at     time.Time // when it goes off; zero during a round
	wanted time.Time // the earliest time asked for since the round began

	// The rest belongs to Run.
	rounds         int
	uptime, pulsed store.Uptime
	paces          [2]pace
}

// pace is how far the rounds have got with the live tables, or with the slow ones.
type pace struct {
	live     bool
	carried  store.Waiting // the last whose unsent messages have been set off since the start
	caughtUp bool
	due      []model.TableID // in the last round
}

// setBy makes sure that a round starts no later than at.
func (a *alarm) setBy(at time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.wanted = clock.Earliest(a.wanted, at)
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
	a.rounds++
}

// Run makes the rounds until ctx ends: it saves what is pending and visits the
// tables that are due. While online says that clicks cannot arrive, or while they
// cannot be saved, messages still leave, and the time is made up to every clock.
//
// What stands above the tables shares their timer: its chores are done in every round while
// the bot is online, which is at least once a second and after Rouse. They must not wait for Discord.
func (h *Hall) Run(ctx context.Context, online func() bool, chores ...func(context.Context)) {
	a := &h.alarm
	a.paces[0].live = true
	for begun := false; ctx.Err() == nil; {
		a.begin()
		up := online()
		a.uptime = h.time.count(up && !h.failing.Load(), h.cfg.LongestRound)
		now := a.uptime.Alive
		if now.Sub(a.pulsed.Alive) >= pulseTime || a.uptime.Skew != a.pulsed.Skew {
			h.pulse(ctx)
			h.releaseUnused(now)
		}
		h.flush(ctx)
		next := now.Add(roundTime)
		// Waiting for the first session lets a clock be put right once, for the whole downtime.
		begun = begun || up
		for i := range a.paces {
			if h.attend(ctx, &a.paces[i], begun, now) {
				next = now
			}
		}
		if up {
			for _, chore := range chores {
				chore(ctx)
			}
		}
		due, err := h.store.NextDue(ctx, now)
		h.complain(ctx, "could not find the next table that is due", err)
		h.sleep(ctx, clock.Earliest(next, due))
	}
}

// attend sees to a batch of the tables of one pace, and reports whether there are more to see to at once.
// Slow tables are taken up only as fast as their messages leave, so that thousands of them cost live play nothing.
func (h *Hall) attend(ctx context.Context, p *pace, begun bool, now time.Time) (more bool) {
	if !p.live && h.mailer.Backlog() >= batch {
		return false
	}
	if !p.caughtUp {
		more = h.carryOn(ctx, p)
	}
	if !begun {
		return more
	}
	ids, err := h.store.DueAtPace(ctx, p.live, now, batch)
	h.complain(ctx, "could not list the tables that are due", err)
	// A full batch that is the same as the last has not got on, and can wait for the next round.
	more = more || len(ids) == batch && !slices.Equal(ids, p.due)
	p.due = ids
	if h.failing.Load() && len(ids) > 0 { // one table is enough to learn when the database is back
		ids, more = ids[h.alarm.rounds%len(ids):][:1], false
	}
	h.complain(ctx, "could not visit a table", h.visitAll(ctx, ids, func(o *holder) error { return h.tick(ctx, o) }))
	return more
}

// carryOn sets off a batch of what was unsent when the bot last stopped.
func (h *Hall) carryOn(ctx context.Context, p *pace) (more bool) {
	waiting, err := h.store.Backlog(ctx, p.live, p.carried, batch)
	ids := make([]model.TableID, len(waiting))
	for i, w := range waiting {
		ids[i] = w.ID
	}
	if err == nil {
		err = h.visitAll(ctx, ids, func(o *holder) error {
			o.dirty = true // it may have nothing left to send
			return nil
		})
	}
	if err != nil {
		h.complain(ctx, "could not take up the unsent messages", err)
		return false
	}
	p.caughtUp = len(ids) < batch
	if !p.caughtUp {
		p.carried = waiting[batch-1]
	}
	return !p.caughtUp
}

func (h *Hall) tick(ctx context.Context, o *holder) error {
	o.benched = false
	if o.table.Spent() {
		o.outbox = nil
		return h.store.Erase(ctx, o.good.ID)
	}
	err := h.change(ctx, o, o.table.Tick)
	if err == nil && o.table.Fresh() {
		o.shaken = 0 // a fresh clock has made up for it
	}
	return err
}

// Rouse starts a round at once.
func (h *Hall) Rouse() { h.alarm.setBy(time.Unix(0, 0)) }

func (h *Hall) sleep(ctx context.Context, until time.Time) {
	a := &h.alarm
	a.mu.Lock()
	until = clock.Earliest(until, a.wanted)
	timer := h.cfg.Clock.NewTimer(until.Sub(h.Now()))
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
	return h.alarm.at.After(h.Now()) && len(h.alarm.ring) == 0 && h.thinkers.busy.Load() == 0
}

// Close stops the computers and saves what is pending. Run has returned by then.
func (h *Hall) Close(ctx context.Context) {
	h.thinkers.stop()
	h.flush(ctx)
	if h.alarm.rounds > 0 {
		h.pulse(ctx)
	}
}

func (h *Hall) pulse(ctx context.Context) {
	h.alarm.pulsed = h.alarm.uptime
	h.complain(ctx, "could not note the bot's uptime", h.store.NoteUptime(ctx, h.alarm.uptime))
}

func (h *Hall) flush(ctx context.Context) {
	h.mu.Lock()
	ids := slices.Collect(maps.Keys(h.pending))
	h.mu.Unlock()
	h.complain(ctx, "could not save the tables; trying again", h.visitAll(ctx, ids, func(o *holder) error { return h.save(ctx, o) }))
}
