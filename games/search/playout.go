package search

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// longest is how many steps a playout may take. One that is cut off counts as a tie of all.
const longest = 2000

// search is one seat's thinking about one position.
type search struct {
	skill
	view View
	seat games.Seat
	rng  *rand.Rand

	// dice draws from source, which is seeded anew for each use in a world. So a
	// pick that uses up more chance than another does not shift all that follows.
	source *rand.PCG
	dice   *rand.Rand

	habits   *habits
	judge    judge
	readable bool    // the game is a games.Undoer, whose habits are learnt before any pick is tried
	belief   *belief // the secrets that fit the others' moves, if it is readable
	hiding   bool    // it is not, and the searcher moves alone from a hidden hand
	cardPlay bool    // it is hiding in a game of rounds, whose short playouts leave time to prepare and count cards

	moves games.Moves
	room  [games.MaxSeats]games.Move // for those moves, so that a step allocates nothing
}

func newSearch(view View, seat games.Seat, level skill, rng *rand.Rand) *search {
	source, state := new(rand.PCG), view.Imagine(rng)
	s := &search{
		skill: level, view: view, seat: seat, rng: rng, source: source, dice: rand.New(source), moves: games.Moves{},
		habits: newHabits(newFingerprints(state.View(seat), state.View(games.Everyone))),
		judge:  judge{standing: standingOf(view, state, rng)},
	}
	_, s.readable = state.(games.Undoer)
	s.hiding = !s.readable && len(state.Waiting()) == 1 && slices.Contains(s.habits.prints.secret, true)
	s.cardPlay = s.hiding && s.judge.standing != nil
	s.habits.counting = s.cardPlay
	switch {
	case state.Forced(seat):
	case s.readable:
		s.read(state)
	case s.cardPlay && s.prepares:
		s.prepare()
	}
	return s
}

// A world is the seeds of one playout's secrets, and of all its luck from there on.
type world struct{ secrets, luck uint64 }

func (s *search) drawWorld() world {
	if s.belief != nil {
		return s.belief.draw(s.rng)
	}
	return world{secrets: s.rng.Uint64(), luck: s.rng.Uint64()}
}

func (s *search) imagine(view games.Imaginer, w world) games.State {
	s.source.Seed(w.secrets, 0)
	return view.Imagine(s.dice)
}

// moment places a step in a playout. A deal is a step that used chance. Counting
// from the last one gives every candidate the same later rounds, however many
// steps the round in hand took.
type moment struct{ deals, stepsSince int }

func (s *search) roll(w world, at moment, use int) *rand.Rand {
	s.source.Seed(w.luck, mix(uint64(at.deals)<<32|uint64(at.stepsSince), uint64(use)))
	return s.dice
}

// tryOut plays a world out, with the searcher's move starting as draft. Every
// such world has the searcher's true secrets, so the others learn elsewhere if they can.
func (s *search) tryOut(w world, draft games.Move, e *effort) outcome {
	paid := s.playOut(s.imagine(s.view, w), w, games.Moves{s.seat: draft}, e)
	switch {
	case s.hiding:
		s.habits.learn(&paid, func(seat games.Seat) bool { return seat == s.seat })
		if !s.cardPlay {
			paid := s.rehearse(s.view.Imagine(s.rng), draft, e)
			s.habits.learn(&paid, func(seat games.Seat) bool { return seat != s.seat })
		}
	case s.belief == nil:
		s.habits.learn(&paid, everySeat)
	}
	return paid[s.seat]
}

func everySeat(games.Seat) bool { return true }

// prepare forms every seat's habits before any pick is judged by them.
func (s *search) prepare() {
	picks := games.Picks(s.view, nil)
	for e := s.practice(); !e.spent(); {
		paid := s.rehearse(s.view.Imagine(s.rng), games.Move{picks[s.rng.IntN(len(picks))]}, &e)
		s.habits.learn(&paid, everySeat)
	}
}

// rehearse makes the searcher's move in a state, and plays on from what the next
// seat can imagine. So the others know of the searcher's hand only what the move showed.
func (s *search) rehearse(state games.State, draft games.Move, e *effort) outcomes {
	s.habits.turnTo(s.seat, s.view, false)
	state.Apply(games.Moves{s.seat: s.complete(s.view, s.seat, draft, s.rng)}, s.rng)
	if waiting := state.Waiting(); len(waiting) > 0 {
		if next, ok := state.View(waiting[0]).(games.Imaginer); ok {
			state = next.Imagine(s.rng)
		}
	}
	return s.playOut(state, s.drawWorld(), nil, e)
}

// playOut plays a state to the end of the game or of its round, with the first
// step's moves starting as drafts. It takes what that cost from e.
func (s *search) playOut(state games.State, w world, drafts games.Moves, e *effort) outcomes {
	s.judge.begin(state)
	s.habits.begin()
	var at moment
	steps := 0
	for waiting := state.Waiting(); len(waiting) > 0 && steps < longest; waiting = state.Waiting() {
		clear(s.moves)
		familiar := s.habits.familiar // for all who move at once, whatever the first of them finds
		for _, seat := range waiting {
			view := state.View(seat)
			s.habits.turnTo(seat, view, familiar)
			move := s.complete(view, seat, drafts[seat], s.roll(w, at, int(seat)))
			s.moves[seat] = move
			e.picks -= len(move)
		}
		at, drafts = s.apply(state, w, at), nil
		steps++
		if s.judge.roundOver(state) {
			if s.readable {
				s.habits.ended(s.moves)
			}
			break
		}
	}
	e.playouts--
	e.picks -= s.habits.cost()
	return s.judge.end(state)
}

// apply plays the chosen moves, and gives the next moment.
func (s *search) apply(state games.State, w world, at moment) moment {
	chance := s.roll(w, at, games.MaxSeats)
	unused := *s.source
	state.Apply(s.moves, chance)
	if *s.source == unused {
		return moment{deals: at.deals, stepsSince: at.stepsSince + 1}
	}
	s.habits.dealt()
	return moment{deals: at.deals + 1}
}

// complete finishes a seat's draft by its habits. The move lasts until that seat's next.
func (s *search) complete(view games.View, seat games.Seat, draft games.Move, dice *rand.Rand) games.Move {
	move := s.room[seat][:0]
	for picks := games.Picks(view, move); len(picks) > 0; picks = games.Picks(view, move) {
		if len(move) < len(draft) {
			move = append(move, s.habits.follow(move, picks, draft[len(move)]))
		} else {
			move = append(move, s.habits.choose(move, picks, dice))
		}
	}
	s.room[seat] = move
	return move
}
