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
	// slotTime is how long a search may keep its slot. After that it runs on, and the next one starts beside it. It is
	// measured in real time, even in tests.
	slotTime = 250 * time.Millisecond
	// maxOverdue is how many of one game's searches may be running past thinkingTime. Go cannot stop them, so no more
	// are started.
	maxOverdue = 2
)

var errOverdue = errors.New("it is taking too long")

// searches runs the computers' searches for moves, outside every lock and a few at a time.
type searches struct {
	clock   clockwork.Clock
	slots   chan struct{} // holds one value for each search that has a core
	busy    atomic.Int64
	stopped chan struct{}

	mu      sync.Mutex
	overdue map[string]int // counts the searches that are past thinkingTime, by game
	all     sync.WaitGroup
}

func (s *searches) open(clock clockwork.Clock) {
	// One core is left for clicks, however many computers are thinking.
	s.clock, s.slots = clock, make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))
	s.stopped, s.overdue = make(chan struct{}), map[string]int{}
}

func (s *searches) start(work func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case <-s.stopped: // the move is due in the database, and is made after the next start
	default:
		s.busy.Add(1)
		s.all.Go(func() {
			defer s.busy.Add(-1)
			work()
		})
	}
}

// stop waits for the moves that are being saved, and abandons the searches that are under way.
func (s *searches) stop() {
	s.mu.Lock()
	close(s.stopped)
	s.mu.Unlock()
	s.all.Wait()
}

// countOverdue adds to a game's count, and returns it.
func (s *searches) countOverdue(game string, more int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.overdue[game] += more
	return s.overdue[game]
}

// search waits for a slot, and then runs a game's code, which may panic or never return.
func search[T any](ctx context.Context, s *searches, game string, run func() T) (result T, err error) {
	if s.countOverdue(game, 0) >= maxOverdue {
		return result, errOverdue
	}
	select {
	case s.slots <- struct{}{}:
	case <-s.stopped:
		return result, context.Canceled
	case <-ctx.Done():
		return result, ctx.Err()
	}
	freeSlot := sync.OnceFunc(func() { <-s.slots })
	defer freeSlot()
	defer time.AfterFunc(slotTime, freeSlot).Stop()
	limit := s.clock.NewTimer(thinkingTime)
	defer limit.Stop()

	var found T
	var oneHasEnded atomic.Bool // the search, or the wait for it
	done := make(chan error, 1)
	go func() {
		defer func() {
			wasAbandoned := oneHasEnded.Swap(true)
			if wasAbandoned {
				s.countOverdue(game, -1)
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
	case <-s.stopped:
		err = context.Canceled
	case <-ctx.Done():
		err = ctx.Err()
	case <-limit.Chan():
		err = errOverdue
	}
	hasFinished := oneHasEnded.Swap(true)
	if !hasFinished {
		s.countOverdue(game, 1)
	}
	return result, err
}

// startComputers starts the computers that owe a move. The caller holds the table's lock.
func (h *Hall) startComputers(e *entry, turns []table.ComputerTurn) {
	if len(turns) == 0 {
		return
	}
	id := e.lastGood.ID
	e.thinking = true
	h.searches.start(func() {
		ctx := context.Background()
		moves := make([]games.Move, len(turns))
		for i, turn := range turns {
			var err error
			moves[i], err = search(ctx, &h.searches, turn.Game, func() games.Move { return turn.Level.Choose(turn.View, turn.Rand) })
			if errors.Is(err, context.Canceled) {
				return
			}
			if err != nil {
				h.cfg.Log.Error("a computer failed, so its move is drawn by lot", "table", id, "game", turn.Game, "error", err)
			}
		}
		err := h.visit(ctx, id, func(e *entry) error {
			e.thinking = false
			return h.change(ctx, e, func() error { return playComputers(e.table, turns, moves) })
		})
		h.complain(ctx, "a computer could not move", err)
	})
}

// playComputers makes the computers' moves, and a legal one for any that found none.
func playComputers(t table.Keeper, turns []table.ComputerTurn, moves []games.Move) error {
	for i, turn := range turns {
		if !games.Legal(turn.View, moves[i]) {
			moves[i] = games.Random.Choose(turn.View, rand.New(rand.NewPCG(rand.Uint64(), 0)))
		}
		if err := t.PlayComputer(turn, moves[i]); err != nil {
			return err
		}
	}
	return nil
}

// Hint suggests the move that a person owes at a step, and says why. It searches outside the table's lock.
type Hint struct{ Move, Why games.Text }

// Hint thinks about the move that a person owes at a step.
func (h *Hall) Hint(ctx context.Context, id model.TableID, user model.UserID, step int, language games.Language) (Hint, error) {
	var turn table.ComputerTurn
	err := h.visit(ctx, id, func(e *entry) error {
		return h.change(ctx, e, func() (err error) {
			turn, err = e.table.Coach(user, step)
			return err
		})
	})
	if err != nil {
		return Hint{}, err
	}
	return search(ctx, &h.searches, turn.Game, func() Hint {
		view := games.In(turn.View, language)
		move, why := view.Hint(turn.Rand)
		return Hint{Move: view.Describe(move), Why: why}
	})
}
