// Package schedule runs all of the bot's timed work. What is due is kept in the
// database, so a job looks there, does what has come, and says when to look again.
package schedule

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/clock"
)

const (
	longestWait = time.Minute      // every job runs at least this often
	retryTime   = 10 * time.Second // after a failure
	recheckTime = time.Second      // while a job may not run
)

// Job is one kind of timed work. It never overlaps itself.
type Job struct {
	Name string // says what it does, for the log: "closing daily tries"
	// Run does what is due, and returns when it is next needed, or zero if it does not know.
	Run func(context.Context) (next time.Time, err error)

	Live    bool // players are waiting on it, so it waits for no other job. The rest take turns
	Offline bool // it also runs while people cannot play
	Erases  bool // so it does not run while the clock is doubted

	mu     sync.Mutex
	next   time.Time // when it wakes; zero while no timer is set for that
	wanted time.Time // the earliest time asked for since it last began
	ring   chan struct{}
}

// Wake makes sure that the job runs no later than a time. The zero time asks for nothing. It does not block.
func (j *Job) Wake(at time.Time) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.wanted = clock.Earliest(j.wanted, at)
	if !at.IsZero() && at.Before(j.next) {
		j.next = time.Time{}
		select {
		case j.ring <- struct{}{}:
		default:
		}
	}
}

// WakeNow makes it run at once or, if it is running, once more.
func (j *Job) WakeNow() { j.Wake(time.Unix(0, 0)) }

// Scheduler runs some jobs.
type Scheduler struct {
	machine clockwork.Clock
	time    *clock.Clock
	log     *slog.Logger
	jobs    []*Job
	turn    chan struct{} // holds a value while a job that is not Live runs
}

// New returns a Scheduler whose timers are the machine's, and whose times are the bot's.
func New(machine clockwork.Clock, time *clock.Clock, log *slog.Logger, jobs ...*Job) *Scheduler {
	for _, j := range jobs {
		j.ring = make(chan struct{}, 1)
	}
	return &Scheduler{machine: machine, time: time, log: log, jobs: jobs, turn: make(chan struct{}, 1)}
}

// Run runs each job at once, and then whenever it is due, until ctx ends.
func (s *Scheduler) Run(ctx context.Context) {
	var all sync.WaitGroup
	for _, j := range s.jobs {
		all.Go(func() {
			for ctx.Err() == nil {
				s.sleep(ctx, j, s.attempt(ctx, j))
			}
		})
	}
	all.Wait()
}

// WakeAll has every job look at what is due.
func (s *Scheduler) WakeAll() {
	for _, j := range s.jobs {
		j.WakeNow()
	}
}

// Idle reports whether nothing will happen until time passes or a job is woken.
func (s *Scheduler) Idle() bool {
	now := s.time.Now()
	return !slices.ContainsFunc(s.jobs, func(j *Job) bool {
		j.mu.Lock()
		defer j.mu.Unlock()
		return !j.next.After(now)
	})
}

// attempt runs a job if it may run, and returns when to try next.
func (s *Scheduler) attempt(ctx context.Context, j *Job) time.Time {
	if !j.Live {
		s.turn <- struct{}{}
		defer func() { <-s.turn }()
	}
	j.mu.Lock()
	j.next, j.wanted = time.Time{}, time.Time{}
	j.mu.Unlock()

	began := s.time.Now()
	if ctx.Err() != nil || !j.Offline && !s.time.Online() || j.Erases && s.time.Doubted() {
		return began.Add(recheckTime)
	}
	next, err := safely(ctx, j)
	if err != nil && ctx.Err() == nil {
		s.log.Error(j.Name+" failed, and will be tried again", "error", err)
		next = cmp.Or(next, began.Add(retryTime))
	}
	return clock.Earliest(next, began.Add(longestWait))
}

func safely(ctx context.Context, j *Job) (next time.Time, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.Run(ctx)
}

// sleep returns at a time, or at an earlier one that Wake asks for.
func (s *Scheduler) sleep(ctx context.Context, j *Job, until time.Time) {
	for {
		j.mu.Lock()
		j.next = clock.Earliest(until, j.wanted)
		timer := s.machine.NewTimer(j.next.Sub(s.time.Now()))
		j.mu.Unlock()
		select {
		case <-j.ring:
			timer.Stop()
		case <-timer.Chan():
			return
		case <-ctx.Done():
			timer.Stop()
			return
		}
	}
}
