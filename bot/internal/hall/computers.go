package hall

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

const (
	// thinkingTime is how long a computer may take before its move is drawn by lot.
	thinkingTime = 4 * time.Second
	// turnTime is how long a search keeps others from its core. It is real time, as the core's is.
	turnTime = 250 * time.Millisecond
	// mostEndless is how many of one game's searches may be running past their time. Nothing can stop them, so no more are started.
	mostEndless = 2
)

var errEndless = errors.New("it is taking too long")

// thinkers are the computers at work. They search outside every lock, a few at a time.
type thinkers struct {
	clock   clockwork.Clock
	turns   chan struct{}
	busy    atomic.Int64
	stopped chan struct{}

	mu      sync.Mutex
	endless map[string]int // by game
	all     sync.WaitGroup
}

func (ts *thinkers) open(clock clockwork.Clock) {
	// One core is left for clicks, however many computers are thinking.
	ts.clock, ts.turns = clock, make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))
	ts.stopped, ts.endless = make(chan struct{}), map[string]int{}
}

func (ts *thinkers) start(work func()) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	select {
	case <-ts.stopped: // the move is due in the database, and is made after the next start
	default:
		ts.busy.Add(1)
		ts.all.Go(func() {
			defer ts.busy.Add(-1)
			work()
		})
	}
}

// stop waits for no search.
func (ts *thinkers) stop() {
	ts.mu.Lock()
	close(ts.stopped)
	ts.mu.Unlock()
	ts.all.Wait()
}

func (ts *thinkers) countEndless(game string, more int) int {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	ts.endless[game] += more
	return ts.endless[game]
}

// search waits for its turn, then runs a game's code, which may panic or never return.
func search[T any](ctx context.Context, ts *thinkers, game string, run func() T) (result T, err error) {
	if ts.countEndless(game, 0) >= mostEndless {
		return result, errEndless
	}
	select {
	case ts.turns <- struct{}{}:
	case <-ts.stopped:
		return result, context.Canceled
	case <-ctx.Done():
		return result, ctx.Err()
	}
	yield := sync.OnceFunc(func() { <-ts.turns })
	defer yield()
	defer time.AfterFunc(turnTime, yield).Stop()
	limit := ts.clock.NewTimer(thinkingTime)
	defer limit.Stop()

	var found T
	var late atomic.Bool // set by whichever comes first, the search's end or its time's
	done := make(chan error, 1)
	go func() {
		defer func() {
			if late.Swap(true) {
				ts.countEndless(game, -1)
			}
			if cause := recover(); cause != nil {
				done <- fmt.Errorf("it panicked: %v", cause)
			}
			close(done)
		}()
		found = run()
	}()
	select {
	case err = <-done:
		return found, err
	case <-ts.stopped:
		err = context.Canceled
	case <-ctx.Done():
		err = ctx.Err()
	case <-limit.Chan():
		err = errEndless
	}
	if !late.Swap(true) {
		ts.countEndless(game, 1)
	}
	return result, err
}

// think starts the computers that owe a move. The caller holds the table's lock.
func (h *Hall) think(o *holder, turns []table.ComputerTurn) {
	if len(turns) == 0 {
		return
	}
	id := o.good.ID
	o.thinking = true
	h.thinkers.start(func() {
		ctx := context.Background()
		moves := make([]games.Move, len(turns))
		for i, p := range turns {
			var err error
			moves[i], err = search(ctx, &h.thinkers, p.Game, func() games.Move { return p.Level.Choose(p.View, p.Rand) })
			if errors.Is(err, context.Canceled) {
				return
			}
			if err != nil {
				h.cfg.Log.Error("a computer failed, so its move is drawn by lot", "table", id, "game", p.Game, "error", err)
			}
		}
		h.complain(ctx, "a computer could not move", h.visit(ctx, id, func(o *holder) error {
			o.thinking = false
			return h.change(ctx, o, func() error { return solve(o.table, turns, moves) })
		}))
	})
}

// solve makes the computers' moves, and a legal one for any that found none.
func solve(t table.Keeper, turns []table.ComputerTurn, moves []games.Move) error {
	for i, p := range turns {
		if !games.Legal(p.View, moves[i]) {
			moves[i] = games.Random.Choose(p.View, rand.New(rand.NewPCG(rand.Uint64(), 0)))
		}
		if err := t.PlayComputer(p, moves[i]); err != nil {
			return err
		}
	}
	return nil
}

// Hint is what the best computer would do in a player's place.
type Hint struct{ Move, Why games.Text }

// Hint thinks about the move that a person owes at a step.
func (h *Hall) Hint(ctx context.Context, id model.TableID, user model.UserID, step int, language games.Language) (Hint, error) {
	var p table.ComputerTurn
	err := h.visit(ctx, id, func(o *holder) error {
		return h.change(ctx, o, func() (err error) {
			p, err = o.table.Coach(user, step)
			return err
		})
	})
	if err != nil {
		return Hint{}, err
	}
	return search(ctx, &h.thinkers, p.Game, func() Hint {
		view := games.In(p.View, language)
		move, why := view.Hint(p.Rand)
		return Hint{Move: view.Describe(move), Why: why}
	})
}
