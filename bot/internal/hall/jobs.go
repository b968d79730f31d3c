package hall

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/schedule"
	"facedown/store"
	"facedown/store/model"
)

const (
	roundTime = time.Second // the longest between two looks at what is due
	batch     = 256         // tables of one pace at a time
)

// pace is the live tables, or the others. Each has a job, so that live play waits for nothing else.
type pace struct {
	job  *schedule.Job
	live bool

	// The rest belongs to the job.
	begun    bool          // the bot has been online
	carried  store.Waiting // the last whose unsent messages have been set off since the start
	caughtUp bool
	due      []model.TableID // at the last look
	failed   bool            // one of those could not be saved
}

func (h *Hall) makeJobs() {
	h.live.live = true
	h.live.job = &schedule.Job{Name: "seeing to live tables", Live: true, Offline: true, Run: func(ctx context.Context) (time.Time, error) {
		h.flush(ctx)
		return h.attend(ctx, &h.live)
	}}
	// Slow tables are taken up only as fast as their messages leave, so that thousands of them cost live play nothing.
	h.slow.job = &schedule.Job{Name: "seeing to slow tables", Offline: true, Run: func(ctx context.Context) (time.Time, error) {
		h.releaseUnused(h.Now())
		if h.sender.Backlog() >= batch {
			return h.Now().Add(roundTime), nil
		}
		return h.attend(ctx, &h.slow)
	}}
}

// Jobs are the tables' timed work. No table has a timer or a goroutine of its own.
func (h *Hall) Jobs() []*schedule.Job { return []*schedule.Job{h.live.job, h.slow.job} }

// wake has a table seen to when it is next due.
func (h *Hall) wake(o *holder) {
	p := &h.slow
	if o.good.Live {
		p = &h.live
	}
	if due := o.due(); due.After(h.Now()) {
		o.dirty = o.dirty || due.UnixMilli() != o.stored.Due.UnixMilli()
		p.job.Wake(due)
	}
}

// attend sees to a batch of the tables of one pace, and returns when to see to more.
func (h *Hall) attend(ctx context.Context, p *pace) (next time.Time, err error) {
	now := h.Now()
	next = now.Add(roundTime)
	if !p.caughtUp {
		if err := h.carryOn(ctx, p); err != nil {
			return next, err
		}
	}
	if !p.caughtUp {
		next = now
	}
	// Waiting for the first session lets a clock be put right once, for the whole downtime.
	p.begun = p.begun || h.cfg.Time.Online()
	if !p.begun {
		return next, nil
	}
	ids, err := h.store.Due(ctx, p.live, now, batch)
	if err != nil {
		return next, err
	}
	// A full batch that is the same as the last has not got on, and can wait.
	more := len(ids) == batch && !slices.Equal(ids, p.due)
	p.due = ids
	if p.failed && !h.store.Writable() && len(ids) > 0 { // one table is enough to learn when the database is back
		ids = []model.TableID{ids[rand.IntN(len(ids))]}
	}
	err = h.visitAll(ctx, ids, func(o *holder) error { return h.tick(ctx, o) })
	p.failed = err != nil
	if err == nil && (more || len(ids) < len(p.due)) {
		return now, nil
	}
	due, errDue := h.store.NextDue(ctx, p.live, now)
	return clock.Earliest(next, due), cmp.Or(err, errDue)
}

// carryOn sets off a batch of what was unsent when the bot last stopped.
func (h *Hall) carryOn(ctx context.Context, p *pace) error {
	waiting, err := h.store.Backlog(ctx, p.live, p.carried, batch)
	if err != nil {
		return err
	}
	ids := make([]model.TableID, len(waiting))
	for i, w := range waiting {
		ids[i] = w.ID
	}
	err = h.visitAll(ctx, ids, func(o *holder) error {
		o.dirty = true // it may have nothing left to send
		return nil
	})
	if err != nil {
		return err
	}
	p.caughtUp = len(ids) < batch
	if !p.caughtUp {
		p.carried = waiting[batch-1]
	}
	return nil
}

func (h *Hall) tick(ctx context.Context, o *holder) error {
	o.benched = false
	if o.table.Spent() {
		o.outbox = nil
		return h.store.Erase(ctx, o.good.ID)
	}
	err := h.change(ctx, o, o.table.Tick)
	if err == nil && o.table.Fresh() {
		o.lostTapAtStep = 0 // a fresh clock has made up for it
	}
	return err
}

// Idle reports whether no computer is thinking.
func (h *Hall) Idle() bool { return h.thinkers.busy.Load() == 0 }

// Close stops the computers and saves what is pending. The jobs have stopped by then.
func (h *Hall) Close(ctx context.Context) {
	h.thinkers.stop()
	h.flush(ctx)
}

func (h *Hall) flush(ctx context.Context) {
	h.mu.Lock()
	ids := slices.Collect(maps.Keys(h.pending))
	h.mu.Unlock()
	h.complain(ctx, "could not save the tables; trying again", h.visitAll(ctx, ids, func(o *holder) error { return h.save(ctx, o) }))
}
