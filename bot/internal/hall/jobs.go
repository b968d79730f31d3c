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
	pollInterval = time.Second // the longest between two looks at what is due
	batchSize    = 256         // how many tables a job takes at a time
)

// tableJob ticks the tables that are due. Live tables have one and slow tables another, so that live play waits for nothing else.
type tableJob struct {
	job  *schedule.Job
	live bool

	// Only the job's own runs use the rest.
	begun     bool            // the bot has been online since it started
	resumedTo store.Waiting   // how far resumeSending has got
	caughtUp  bool            // it has reached the end
	due       []model.TableID // those that were due at the last run
	failed    bool            // one of those could not be saved
}

func (h *Hall) makeJobs() {
	h.live.live = true
	h.live.job = &schedule.Job{Name: "seeing to live tables", Live: true, Offline: true, Run: func(ctx context.Context) (time.Time, error) {
		h.flush(ctx)
		return h.tickDue(ctx, &h.live)
	}}
	// Slow tables are taken up only as fast as their messages leave, so that thousands of them cost live play nothing.
	h.slow.job = &schedule.Job{Name: "seeing to slow tables", Offline: true, Run: func(ctx context.Context) (time.Time, error) {
		h.releaseUnused(h.Now())
		if h.sender.Backlog() >= batchSize {
			return h.Now().Add(pollInterval), nil
		}
		return h.tickDue(ctx, &h.slow)
	}}
}

// Jobs are the tables' timed work. No table has a timer or a goroutine of its own.
func (h *Hall) Jobs() []*schedule.Job { return []*schedule.Job{h.live.job, h.slow.job} }

// wakeJob has a table's job run when the table is next due.
func (h *Hall) wakeJob(e *entry) {
	j := &h.slow
	if e.lastGood.Live {
		j = &h.live
	}
	if due := e.due(); due.After(h.Now()) {
		e.dirty = e.dirty || due.UnixMilli() != e.stored.Due.UnixMilli()
		j.job.Wake(due)
	}
}

// tickDue ticks a batch of the tables that are due, and returns when to run again.
func (h *Hall) tickDue(ctx context.Context, j *tableJob) (next time.Time, err error) {
	now := h.Now()
	next = now.Add(pollInterval)
	if !j.caughtUp {
		if err := h.resumeSending(ctx, j); err != nil {
			return next, err
		}
	}
	if !j.caughtUp {
		next = now
	}
	// No table is ticked before the bot is first online, so that its deadline moves once, by the whole downtime.
	j.begun = j.begun || h.cfg.Time.Online()
	if !j.begun {
		return next, nil
	}
	ids, err := h.store.DueTables(ctx, j.live, now, batchSize)
	if err != nil {
		return next, err
	}
	// A full batch means that more are due. If it is the same batch as last time, running again at once would spin.
	more := len(ids) == batchSize && !slices.Equal(ids, j.due)
	j.due = ids
	databaseDown := j.failed && !h.store.Writable()
	if databaseDown && len(ids) > 0 { // one table is enough to learn when the database is back
		ids = []model.TableID{ids[rand.IntN(len(ids))]}
	}
	err = h.visitAll(ctx, ids, func(e *entry) error { return h.tick(ctx, e) })
	j.failed = err != nil
	if err == nil && (more || len(ids) < len(j.due)) {
		return now, nil
	}
	due, errDue := h.store.NextTableDue(ctx, j.live, now)
	return clock.Earliest(next, due), cmp.Or(err, errDue)
}

// resumeSending visits a batch of the tables that had unsent messages when the bot last stopped, which starts
// their requests.
func (h *Hall) resumeSending(ctx context.Context, j *tableJob) error {
	waiting, err := h.store.Backlog(ctx, j.live, j.resumedTo, batchSize)
	if err != nil {
		return err
	}
	ids := make([]model.TableID, len(waiting))
	for i, w := range waiting {
		ids[i] = w.ID
	}
	err = h.visitAll(ctx, ids, func(e *entry) error {
		e.dirty = true // if it has nothing left to send, saving takes it off the backlog
		return nil
	})
	if err != nil {
		return err
	}
	j.caughtUp = len(ids) < batchSize
	if !j.caughtUp {
		j.resumedTo = waiting[batchSize-1]
	}
	return nil
}

// tick does what has fallen due at a table, or erases one that has been kept for long enough.
func (h *Hall) tick(ctx context.Context, e *entry) error {
	e.computersWait = false
	if e.table.Spent() {
		e.outbox = nil
		return h.store.EraseTable(ctx, e.lastGood.ID)
	}
	err := h.change(ctx, e, e.table.Tick)
	if err == nil && e.table.Fresh() {
		e.lostTap = false // the player has been given a whole new turn
	}
	return err
}

// Idle reports whether no computer is thinking.
func (h *Hall) Idle() bool { return h.searches.busy.Load() == 0 }

// Close stops the computers and saves what is pending. Stop the jobs first.
func (h *Hall) Close(ctx context.Context) {
	h.searches.stop()
	h.flush(ctx)
}

// flush saves the tables whose changes did not wait for the disk.
func (h *Hall) flush(ctx context.Context) {
	h.mu.Lock()
	ids := slices.Collect(maps.Keys(h.pending))
	h.mu.Unlock()
	h.complain(ctx, "could not save the tables; trying again", h.visitAll(ctx, ids, func(e *entry) error { return h.save(ctx, e) }))
}
