package table

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"facedown/games"
)

// thinkers are the computers at work. They search outside every lock, a few at a time.
type thinkers struct {
	turns chan struct{}
	busy  atomic.Int64

	mu      sync.Mutex
	stopped bool
	all     sync.WaitGroup
}

func (ts *thinkers) start(work func()) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if ts.stopped {
		return // the move is due in the database, and is made after the next start
	}
	ts.busy.Add(1)
	ts.all.Go(func() {
		defer ts.busy.Add(-1)
		work()
	})
}

func (ts *thinkers) stop() {
	ts.mu.Lock()
	ts.stopped = true
	ts.mu.Unlock()
	ts.all.Wait()
}

func (ts *thinkers) stopping() bool {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return ts.stopped
}

// search waits for its turn, then runs a search and turns a panic into an error.
func (ts *thinkers) search(run func()) (err error) {
	ts.turns <- struct{}{}
	defer func() {
		<-ts.turns
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a computer player panicked: %v", cause)
		}
	}()
	run()
	return nil
}

// puzzle is all that a computer is given: its seat's view, and a stream of its own.
type puzzle struct {
	seat  games.Seat
	level games.Level
	view  games.View
	whim  *rand.Rand
}

func (t *Table) puzzle(i games.Seat) puzzle {
	level := games.Normal
	if t.Seats[i].Computer {
		level = t.Terms.Level
	}
	return puzzle{seat: i, level: level, view: t.match.State.View(i), whim: t.match.Whim(i)}
}

// think starts the computers that owe a move. The caller holds the table's lock.
func (h *Hall) think(o *holder) {
	t := o.table
	id, step := t.row.ID, t.Step
	var puzzles []puzzle
	for _, i := range t.owing(byComputers) {
		puzzles = append(puzzles, t.puzzle(i))
	}
	o.thinking = true
	h.thinkers.start(func() {
		moves := games.Moves{}
		failure := h.thinkers.search(func() {
			for _, p := range puzzles {
				if h.thinkers.stopping() {
					return
				}
				moves[p.seat] = p.level.Choose(p.view, p.whim)
			}
		})
		ctx := context.Background()
		err := h.Visit(ctx, id, func(t *Table) error {
			o.thinking = false
			return errors.Join(failure, t.sealComputed(step, moves))
		})
		if !errors.Is(err, ErrGone) {
			h.complain(ctx, "a computer could not move", err)
		}
	})
}

// sealComputed makes the moves that are still computers' to make: a person may have come back meanwhile.
func (t *Table) sealComputed(step int, moves games.Moves) error {
	for i := range games.Seat(len(t.Seats)) {
		if t.Step != step || t.Status != Running || moves[i] == nil || !slices.Contains(t.owing(byComputers), i) {
			continue
		}
		if err := t.seal(i, moves[i]); err != nil {
			return err
		}
	}
	return nil
}
