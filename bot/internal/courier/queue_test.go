package courier

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/outbox"
	"facedown/store/model"
)

// counter is a queue whose letters each take until they are let go.
type counter struct {
	*queue
	started chan model.TableID
	finish  chan struct{}
	next    model.TableID
}

func newCounter(t *testing.T, perSecond int) *counter {
	t.Helper()
	c := &counter{started: make(chan model.TableID, 2*workers), finish: make(chan struct{}), next: 1000}
	c.queue = newQueue(clockwork.NewRealClock(), perSecond, func() bool { return false }, func(e errand, _ class) {
		c.started <- e.table
		<-c.finish
	})
	t.Cleanup(func() {
		ended, end := context.WithCancel(context.Background())
		end()
		c.drain(ended)
		close(c.finish)
		c.wait()
	})
	return c
}

// occupy takes up workers.
func (c *counter) occupy(count int, as class) {
	for range count {
		c.next++
		c.add(errand{table: c.next}, "busy", as)
		<-c.started
	}
}

// order lets letters end one at a time, and lists the tables that start in their places.
func (c *counter) order(count int) (tables []model.TableID) {
	for range count {
		c.finish <- struct{}{}
		tables = append(tables, <-c.started)
	}
	return tables
}

var live = class{outbox.Live, true}

func TestLiveGoesBeforeSlowBeforeTidyingAndServersTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounter(t, 0)
		c.occupy(letterWorkers, live)
		c.add(errand{table: 1}, "a", class{outbox.Cosmetic, true})
		c.add(errand{table: 2}, "a", class{outbox.Slow, true})
		c.add(errand{table: 3}, "a", live)
		c.add(errand{table: 3}, "a", live)
		c.add(errand{table: 4}, "a", live)
		c.add(errand{table: 5}, "b", class{outbox.Cosmetic, true})
		c.add(errand{table: 5}, "b", live) // its tidying has become a reveal
		if got, want := c.order(5), []model.TableID{3, 5, 4, 2, 1}; !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestLettersThatHangHoldUpNoAnswerAndCountedOnesNoToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounter(t, 30)
		c.occupy(c.countedWorkers(), live)
		c.add(errand{table: 1}, "a", live)
		c.occupy(letterWorkers-c.countedWorkers(), class{outbox.Live, false})
		c.add(errand{table: 2}, "a", class{outbox.Live, false})
		answered := false
		err := c.first(t.Context(), func() error {
			answered = true
			return nil
		})
		if synctest.Wait(); err != nil || !answered || len(c.started) > 0 {
			t.Fatalf("error %v, answered %v, and %d letters beyond the bound", err, answered, len(c.started))
		}
	})
}

func TestWhatCanWaitGetsHalfTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounter(t, 20)
		for table := range model.TableID(30) {
			c.add(errand{table: table}, "a", class{outbox.Slow, true})
		}
		time.Sleep(time.Second - time.Millisecond) // of the bubble's clock
		if synctest.Wait(); len(c.started) != 10 {
			t.Fatalf("%d letters in a second, want 10", len(c.started))
		}
	})
}

func TestAnAnswerThatWaitsForAWorkerCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounter(t, 0)
		for range workers {
			go func() {
				_ = c.first(t.Context(), func() error {
					<-t.Context().Done()
					return nil
				})
			}()
		}
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := c.first(ctx, func() error { return nil }); !errors.Is(err, context.DeadlineExceeded) {
			t.Fatalf("got %v", err)
		}
	})
}

func TestALaneStandsInEachLineOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounter(t, 0)
		c.occupy(letterWorkers, live)
		for range 100 {
			c.add(errand{table: 1}, "a", live)
			c.add(errand{table: 1}, "a", class{outbox.Slow, true})
		}
		if got := c.length(outbox.Slow); got != 1 {
			t.Fatalf("it stands in one line %d times", got)
		}
	})
}
