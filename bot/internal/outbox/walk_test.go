package outbox

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/games"
)

// walk is a desk at which things happen at random, with requests and answers under way meanwhile.
type walk struct {
	*desk
	whim     *rand.Rand
	requests []*Request
	claims   []*Claim

	lasting bool         // no message is refused or deleted, and no more chapters pass than a board can tell
	told    map[int]bool // the chapters that the channel has shown, by their steps
}

func newWalk(t *testing.T, seed uint64) *walk {
	t.Helper()
	w := &walk{desk: shown(t, []Kind{Server, Guest}[seed%2]), whim: rand.New(rand.NewPCG(seed, 0)), told: map[int]bool{0: true}}
	w.report.Seats = []table.Attendance{{User: "ada", Awaited: true, DMs: true}, {User: "ben", Awaited: true}}
	return w
}

// read notes the chapters in a request that has arrived.
func (w *walk) read(r *Request) {
	if r.Shows != Board && r.Shows != PastBoard {
		return
	}
	for _, chapter := range append(r.Earlier, table.Chapter{Step: cmp.Or(r.Chapter.Step, &r.step)}) {
		w.told[*chapter.Step] = true
	}
}

func (w *walk) answerWith(r *Request) Result {
	if r == nil {
		return Result{}
	}
	w.read(r)
	return Result{Message: w.newID()}
}

func (w *walk) tap() {
	from, response := w.from(w.main().ID), Response{With: ResponseKind(w.whim.IntN(int(OwnPanel) + 1))}
	if w.whim.IntN(3) == 0 {
		from.Message, from.Ephemeral = "panel", true
	}
	w.NotePermissions(from)
	w.claims = append(w.claims, w.Claim(from, 0, response, w))
}

func (w *walk) answer(arrives bool) {
	c, out := w.claims[0], Outcome{Board: Result{Err: errPassing}, Panel: Result{Err: errPassing}}
	if arrives {
		out = Outcome{Acknowledged: c.Acknowledge, Usable: true, Board: w.answerWith(c.Board), Panel: w.answerWith(c.Panel)}
	}
	w.claims = w.claims[1:]
	w.Answered(c, out)
}

func (w *walk) take() {
	for _, ready := range w.Ready(w) {
		if r := w.Take(ready.Serial, w); r != nil {
			w.requests = append(w.requests, r)
		}
	}
}

// mishaps are the failures that leave a table its channel. The first two refuse nothing.
var mishaps = []error{
	errPassing, limited(3 * time.Second), errUnlisted, refusal(discord.BlockedByAutoMod), refusal(discord.UnknownMessage),
	refusal(discord.InvalidWebhookToken), refusal(discord.MissingPermissions), refusal(discord.MissingAccess),
	refusal(discord.TooManyOldEdits), refusal(discord.CannotDM),
}

// deliver ends any one of the requests that are under way.
func (w *walk) deliver(arrives bool) {
	i := w.whim.IntN(len(w.requests))
	r := w.requests[i]
	w.requests = slices.Delete(w.requests, i, i+1)
	switch {
	case arrives:
		w.read(r)
		w.arrive(r)
	case w.lasting:
		w.fail(r, mishaps[w.whim.IntN(2)])
	default:
		w.fail(r, mishaps[w.whim.IntN(len(mishaps))])
	}
}

func (w *walk) stumble() {
	switch arrives := w.whim.IntN(2) == 0; w.whim.IntN(13) {
	case 0:
		if !w.lasting || w.report.Step < maxEarlier {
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
		w.scarce = arrives
	case 5, 6:
		if len(w.claims) > 0 {
			w.answer(arrives)
		}
	case 7, 8:
		w.take()
	case 9:
		if w.whim.IntN(4) == 0 {
			w.requests, w.claims = nil, nil
			w.restart()
		}
	default:
		if len(w.requests) > 0 {
			w.deliver(arrives)
		}
	}
}

// applyRemedy lets everything arrive, and time pass only as the outbox asks.
func (w *walk) applyRemedy() {
	w.scarce = false
	for range 200 {
		switch {
		case len(w.claims) > 0:
			w.answer(true)
		case len(w.requests) > 0:
			w.deliver(true)
		case len(w.Ready(w)) > 0:
			w.take()
		case !w.Due().IsZero():
			w.At(w.Due())
			w.change(table.Unchanged) // as the hall's visit does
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
	w.applyRemedy()
	if w.s.Venue.Kind == Guest { // it needs a token
		w.click(w.from("elsewhere"))
		w.applyRemedy()
	}
}

func TestWhateverHasGoneWrongAnOutboxCatchesUpOnceAllIsWell(t *testing.T) {
	for seed := range uint64(1000) {
		w := newWalk(t, seed)
		w.wander()
		board := w.main()
		behind := w.has(w.sendable) || !board.posted() || board.stale() && !board.Minor
		if behind || w.Parked() || w.Visibility() == table.Doubtful || w.Busy() {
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
