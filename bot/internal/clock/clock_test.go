package clock

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
)

const longestGap = 10 * time.Second

var evening = time.Date(2027, time.January, 8, 20, 0, 0, 0, time.UTC)

// world is a Clock with a machine and a connection that a test controls.
type world struct {
	*Clock
	machine *clockwork.FakeClock
	offline atomic.Bool
}

func start(at time.Time, last Record) *world {
	w := &world{machine: clockwork.NewFakeClockAt(at)}
	w.Clock = New(w.machine, last, func() bool { return !w.offline.Load() }, longestGap)
	w.Now()
	return w
}

// pass lets time go by, and reads the clock as often as the bot does.
func (w *world) pass(d time.Duration) {
	w.Now()
	for range d / time.Second {
		w.machine.Advance(time.Second)
		w.Now()
	}
}

func TestADeadlineExcusesEveryOutageAndNoMore(t *testing.T) {
	for name, outage := range map[string]func(*world) *world{
		"the bot is stopped": func(w *world) *world { return start(w.machine.Now().Add(time.Hour), w.Record()) },
		"Discord is down": func(w *world) *world {
			w.offline.Store(true)
			w.pass(time.Hour)
			w.offline.Store(false)
			return w
		},
		"the server is down": func(w *world) *world {
			w.SetAvailable("1", false)
			w.pass(time.Hour)
			w.SetAvailable("1", true)
			return start(w.machine.Now(), w.Record())
		},
		"the machine sleeps": func(w *world) *world {
			w.machine.Advance(time.Hour)
			return w
		},
		"its clock is set back": func(w *world) *world {
			w.machine.Advance(-time.Hour)
			return w
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(evening, Record{})
			deadline := w.In("1").After(90 * time.Second)
			w.pass(46 * time.Second)
			w = outage(w)
			w.pass(43 * time.Second)
			if w.In("1").Passed(deadline) {
				t.Error("it passed after 89 seconds of play")
			}
			if shown := w.In("1").Shown(w.In("1").Due(deadline)); w.machine.Until(shown) != time.Second {
				t.Errorf("it is shown as %v, at %v", shown, w.machine.Now())
			}
			w.pass(time.Second)
			if !w.In("1").Passed(deadline) {
				t.Error("it has not passed after 90 seconds of play")
			}
		})
	}
}

func TestOneServersOutageIsNobodyElses(t *testing.T) {
	w := start(evening, Record{})
	deadline := w.In("2").After(time.Minute)
	w.SetAvailable("1", false)
	w.pass(time.Minute)
	if !w.In("2").Passed(deadline) || !w.In("").Passed(deadline) {
		t.Error("a deadline elsewhere was excused")
	}
}

func TestALeapIsBelievedOnlyWhenItHasLasted(t *testing.T) {
	const year = 365 * 24 * time.Hour
	w := start(evening, Record{})
	w.machine.Advance(year)
	w.pass(30 * time.Second)
	if want := evening.Add(30 * time.Second); !w.Calendar().Equal(want) || !w.Doubted() {
		t.Errorf("just after a leap it is %v, and doubted is %v", w.Calendar(), w.Doubted())
	}
	before := w.Now()
	w.machine.Advance(-year)
	w.pass(doubtTime)
	if !w.Calendar().Equal(w.machine.Now()) || w.Now().Before(before) {
		t.Errorf("after the way back the calendar has %v, and the bot's time is %v", w.Calendar(), w.Now())
	}

	w.machine.Advance(year)
	w.pass(doubtTime)
	if !w.Calendar().Equal(w.machine.Now()) || w.Doubted() {
		t.Errorf("after a leap that lasted it is %v, and doubted is %v", w.Calendar(), w.Doubted())
	}
}

func TestAStartAfterALongAbsenceIsDoubtedForAWhile(t *testing.T) {
	w := start(evening.AddDate(1, 0, 0), start(evening, Record{}).Record())
	if !w.Doubted() {
		t.Error("it is believed at once")
	}
	w.pass(doubtTime)
	if w.Doubted() {
		t.Error("it is still doubted")
	}
}

func TestTimeNeverGoesBackForAnyReader(t *testing.T) {
	w := start(evening, Record{})
	var readers sync.WaitGroup
	for i := range 4 {
		readers.Go(func() {
			last := w.In("1")
			for step := range 500 {
				w.machine.Advance(time.Duration(step%7-3) * 5 * time.Second)
				w.SetAvailable("1", (step+i)%2 == 0)
				now := w.In("1")
				if now.Now.Before(last.Now) || now.Played().Before(last.Played()) {
					t.Errorf("%+v came after %+v", now, last)
				}
				last = now
			}
		})
	}
	readers.Wait()
}
