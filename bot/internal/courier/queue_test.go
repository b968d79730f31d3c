package courier

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/outbox"
	"facedown/store/model"
)

// counter is a queue whose requests each take until they are let go.
type counter struct {
	*queue
	started chan model.TableID
	finish  chan struct{}
	next    model.TableID
}

func newCounter(t *testing.T, perSecond int) *counter {
	t.Helper()
	c := &counter{started: make(chan model.TableID, 2*workers), finish: make(chan struct{}), next: 1000}
	c.queue = newQueue(clockwork.NewRealClock(), perSecond, func() bool { return false })
	t.Cleanup(func() {
		ended, end := context.WithCancel(context.Background())
		end()
		c.drain(ended)
		close(c.finish)
		c.wait()
	})
	return c
}

func (c *counter) add(table model.TableID, guild model.GuildID, as class) {
	run := func() {
		c.started <- table
		<-c.finish
	}
	c.queue.add(job{subject: subject{table: table}, guild: guild, class: as, run: run})
}

// occupy takes up workers.
func (c *counter) occupy(count int, as class) {
	for range count {
		c.next++
		c.add(c.next, "busy", as)
		<-c.started
	}
}

// order lets requests end one at a time, and lists the tables that start in their places.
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
		c.occupy(workers, live)
		c.add(1, "a", class{outbox.Background, true})
		c.add(2, "a", class{outbox.Slow, true})
		c.add(3, "a", live)
		c.add(3, "a", live)
		c.add(4, "a", live)
		c.add(5, "b", class{outbox.Background, true})
		c.add(5, "b", live) // its tidying has become a reveal
		if got, want := c.order(5), []model.TableID{3, 5, 4, 2, 1}; !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestCountedRequestsThatHangHoldUpNoToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounter(t, 30)
		c.occupy(c.countedWorkers(), live)
		c.add(1, "a", live)
		c.occupy(workers-c.countedWorkers(), class{outbox.Live, false})
		c.add(2, "a", class{outbox.Live, false})
		if synctest.Wait(); len(c.started) > 0 {
			t.Fatalf("%d requests beyond the bound", len(c.started))
		}
	})
}

func TestWhatCanWaitGetsHalfTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounter(t, 20)
		for table := range model.TableID(30) {
			c.add(table, "a", class{outbox.Slow, true})
		}
		time.Sleep(time.Second - time.Millisecond) // of the bubble's clock
		if synctest.Wait(); len(c.started) != 10 {
			t.Fatalf("%d requests in a second, want 10", len(c.started))
		}
	})
}

func TestAMessageStandsInEachLineOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCounter(t, 0)
		c.occupy(workers, live)
		for range 100 {
			c.add(1, "a", live)
			c.add(1, "a", class{outbox.Slow, true})
		}
		if got := c.length(outbox.Slow); got != 1 {
			t.Fatalf("it stands in one line %d times", got)
		}
	})
}
