package schedule

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/clock"
)

// These tests run in synctest bubbles, where time.Sleep moves a fake clock and takes no time.

// run has some jobs run until the test ends, by a clock with some record.
func run(t *testing.T, last clock.Record, online *atomic.Bool, jobs ...*Job) {
	machine := clockwork.NewRealClock()
	s := New(machine, clock.New(machine, last, online.Load, 0), slog.New(slog.DiscardHandler), jobs...)
	go s.Run(t.Context())
	synctest.Wait()
}

func connected() *atomic.Bool {
	online := new(atomic.Bool)
	online.Store(true)
	return online
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// counted is a job that counts its runs, and does not know when it is next needed.
type counted struct {
	Job
	runs atomic.Int64
}

func count(do func(context.Context) error) *counted {
	c := new(counted)
	c.Run = func(ctx context.Context) (time.Time, error) {
		c.runs.Add(1)
		return time.Time{}, do(ctx)
	}
	return c
}

func nothing(context.Context) error { return nil }

func (c *counted) hasRun(t *testing.T, when string, want int64) {
	t.Helper()
	if got := c.runs.Load(); got != want {
		t.Fatalf("%s it has run %d times, want %d", when, got, want)
	}
}

func TestAJobRunsAtTheEarliestTimeAskedForAndAtLeastEveryMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		job := count(nothing)
		run(t, clock.Record{}, connected(), &job.Job)
		job.hasRun(t, "at the start", 1)
		job.Wake(time.Now().Add(5 * time.Second))
		job.Wake(time.Now().Add(9 * time.Second))
		job.Wake(time.Time{})
		synctest.Wait()

		pass(5*time.Second - time.Millisecond)
		job.hasRun(t, "just before its time", 1)
		pass(time.Millisecond)
		job.hasRun(t, "at its time", 2)
		pass(longestWait)
		job.hasRun(t, "a minute later", 3)
	})
}

func TestAJobThatFailsOrPanicsIsTriedAgainAndStopsNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		failing := count(func(context.Context) error { return errors.New("the disk is full") })
		panicking, sound := count(func(context.Context) error { panic("a bug") }), count(nothing)
		run(t, clock.Record{}, connected(), &failing.Job, &panicking.Job, &sound.Job)
		pass(longestWait)
		failing.hasRun(t, "after a minute", int64(1+longestWait/retryTime))
		panicking.hasRun(t, "after a minute", int64(1+longestWait/retryTime))
		sound.hasRun(t, "after a minute", 2)
	})
}

func TestLivePlayWaitsForNoOtherJobAndTheRestTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running, most atomic.Int64
		slowly := func(context.Context) error {
			most.Store(max(most.Load(), running.Add(1)))
			defer running.Add(-1)
			time.Sleep(20 * time.Second)
			return nil
		}
		one, other, live := count(slowly), count(slowly), count(nothing)
		live.Live = true
		run(t, clock.Record{}, connected(), &one.Job, &other.Job, &live.Job)
		live.WakeNow()
		synctest.Wait()
		live.hasRun(t, "beside slow work", 2)
		pass(50 * time.Second)
		one.hasRun(t, "in its turn", 1)
		other.hasRun(t, "in its turn", 1)
		if most.Load() != 1 {
			t.Errorf("%d slow jobs ran at once", most.Load())
		}
	})
}

func TestNoWakeIsLostThoughManyComeWhileAJobRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var asked, seen atomic.Int64
		job := count(func(context.Context) error {
			seen.Store(asked.Load())
			return nil
		})
		run(t, clock.Record{}, connected(), &job.Job)
		var wakers sync.WaitGroup
		for range 8 {
			wakers.Go(func() {
				for range 200 {
					asked.Add(1)
					job.WakeNow()
				}
			})
		}
		wakers.Wait()
		synctest.Wait()
		if seen.Load() != asked.Load() {
			t.Errorf("its last run saw %d of %d wakes", seen.Load(), asked.Load())
		}
	})
}

func TestAJobWaitsWhilePeopleCannotPlayAndErasingWhileTheClockIsDoubted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ordinary, offline, erasing := count(nothing), count(nothing), count(nothing)
		offline.Offline, erasing.Erases = true, true
		var online atomic.Bool
		run(t, clock.Record{Alive: time.Now().AddDate(-1, 0, 0)}, &online, &ordinary.Job, &offline.Job, &erasing.Job)
		pass(30 * time.Second)
		offline.hasRun(t, "offline", 1)
		ordinary.hasRun(t, "offline", 0)
		online.Store(true)
		pass(recheckTime)
		ordinary.hasRun(t, "online", 1)
		pass(9 * time.Minute)
		erasing.hasRun(t, "in doubt", 0)
		pass(time.Minute)
		erasing.hasRun(t, "when the date is believed", 1)
	})
}
