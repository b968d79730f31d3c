package outbox

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
)

// walk is a desk at which things happen at random, with letters and answers under way meanwhile.
type walk struct {
	*desk
	whim    *rand.Rand
	letters []*Letter
	claims  []*Claim

	lasting bool         // no message is refused or deleted, and no more chapters pass than a board can tell
	told    map[int]bool // the chapters that the channel has shown, by their steps
}

func newWalk(t *testing.T, seed uint64) *walk {
	t.Helper()
	w := &walk{desk: shown(t, []Kind{Server, Guest}[seed%2]), whim: rand.New(rand.NewPCG(seed, 0)), told: map[int]bool{0: true}}
	w.report.Seats = []table.Attendance{{User: "ada", Awaited: true, DMs: true}, {User: "ben", Awaited: true}}
	return w
}

// read notes the chapters in a letter that has arrived.
func (w *walk) read(l *Letter) {
	if l.Lane.Via != ToChannel || l.Errand == Delete || l.Purpose == Call {
		return
	}
	for _, chapter := range append(l.Earlier, *cmp.Or(l.Retired, &table.Chapter{Step: &l.step})) {
		w.told[*chapter.Step] = true
	}
}

func (w *walk) newMessage() MessageID {
	w.made++
	return MessageID(fmt.Sprint(w.made))
}

func (w *walk) land(l *Letter) Landing {
	if l == nil {
		return Landing{}
	}
	w.read(l)
	return Landing{Arrived: true, Message: w.newMessage()}
}

func (w *walk) tap() {
	from, wish := w.from(w.s.Board.Message), Wish{For: Answer(w.whim.IntN(int(OwnPanel) + 1))}
	if w.whim.IntN(3) == 0 {
		from.Message, from.Ephemeral = "panel", true
	}
	w.Permit(from)
	w.claims = append(w.claims, w.Claim(from, 0, wish, w.traffic))
}

func (w *walk) answer(arrives bool) {
	c, out := w.claims[0], Outcome{Spent: true}
	if arrives {
		out = Outcome{Held: c.Hold, Board: w.land(c.Board), Panel: w.land(c.Panel)}
	}
	w.claims = w.claims[1:]
	w.Answered(c, out)
}

func (w *walk) take() {
	for _, ready := range w.Ready() {
		if l := w.Next(ready.Lane, w.traffic); l != nil {
			w.letters = append(w.letters, l)
		}
	}
}

func (w *walk) deliver(arrives bool) {
	l := w.letters[0]
	w.letters = w.letters[1:]
	causes := []Cause{Passing, Limited, Rejected, MessageGone, TokenDead}
	if !l.ByToken() {
		causes = []Cause{Passing, Limited, Rejected, MessageGone, Forbidden, FilesBarred, NoAccess, Uneditable}
	}
	if w.lasting {
		causes = causes[:2]
	}
	if arrives {
		w.read(l)
		w.Sent(l, Receipt{Channel: "games", Message: w.newMessage()})
	} else {
		w.Failed(l, Failure{Cause: causes[w.whim.IntN(len(causes))], Wait: 3 * time.Second})
	}
}

func (w *walk) stumble() {
	switch arrives := w.whim.IntN(2) == 0; w.whim.IntN(13) {
	case 0:
		if !w.lasting || w.report.Step < mostEarlier {
			w.reveal()
		}
	case 1:
		w.change(table.BoardChange(w.whim.IntN(int(table.Changed)+1)), games.Seat(w.whim.IntN(2)))
	case 2:
		w.changePanel()
	case 3:
		w.tap()
	case 4:
		w.pass(time.Second << w.whim.IntN(11))
		w.traffic.Scarce = arrives
	case 5, 6:
		if len(w.claims) > 0 {
			w.answer(arrives)
		}
	case 7, 8:
		w.take()
	case 9:
		if w.whim.IntN(4) == 0 {
			w.letters, w.claims = nil, nil
			w.restart()
		}
	default:
		if len(w.letters) > 0 {
			w.deliver(arrives)
		}
	}
}

// mend lets everything arrive, and time pass only as the outbox asks.
func (w *walk) mend() {
	w.traffic.Scarce = false
	for range 200 {
		switch {
		case len(w.claims) > 0:
			w.answer(true)
		case len(w.letters) > 0:
			w.deliver(true)
		case len(w.Ready()) > 0:
			w.take()
		case !w.Due().IsZero():
			w.At(w.Due())
		default:
			return
		}
	}
	w.Fatal("it never comes to rest")
}

// wander stumbles for a while, and then mends.
func (w *walk) wander() {
	for range 60 {
		w.stumble()
	}
	w.mend()
	if w.s.Venue.Kind == Guest { // it needs a token
		w.Answered(w.Claim(w.from("elsewhere"), 0, Wish{}, w.traffic), Outcome{})
		w.mend()
	}
}

func TestWhateverHasGoneWrongAnOutboxCatchesUpOnceAllIsWell(t *testing.T) {
	for seed := range uint64(1000) {
		w := newWalk(t, seed)
		w.wander()
		board := w.s.Board
		behind := w.Unsent() || board.Message == "" || board.stale() && w.s.Urgent
		if behind || w.Parked() || w.Sight() == table.Doubtful || w.writing || w.answering != 0 || slices.ContainsFunc(w.s.Panels, panel.busy) {
			stored, _ := w.Encode()
			t.Errorf("seed %d leaves it behind: %s", seed, stored)
		}
	}
}

func TestNoOutageLetsAChapterPassUntold(t *testing.T) {
	for seed := range uint64(4000) {
		w := newWalk(t, seed)
		w.lasting = true
		w.wander()
		if len(w.told) != w.report.Step+1 {
			t.Errorf("seed %d: of chapters 0 to %d, only these were shown: %v", seed, w.report.Step, slices.Sorted(maps.Keys(w.told)))
		}
	}
}
