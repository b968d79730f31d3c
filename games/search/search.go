// Package search is a computer that knows no game. It plays any game whose
// views are a games.Imaginer, and gives it three levels, a hint and a recap.
//
// It starts from one seat's view, so it cannot cheat. It imagines whole states
// that fit the view, tries each pick in the same ones, plays them out, and drops
// the worse half of the picks until one is left. In those playouts every seat
// learns what pays. A game of rounds is played only to the round's end, and in a
// games.Undoer the search also reads the others' moves. Effort is bounded by
// count, never by time.
package search

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// Level names the search at its strongest in a simulation, whatever computers the game has.
const Level games.Level = "search"

// View is a view that the search can play from. It is several times faster if
// it is also a games.Picker.
type View interface {
	games.View
	games.Imaginer
}

// effort bounds some work: it ends when either count is spent.
type effort struct {
	playouts int
	picks    int // made in those playouts; telling views apart counts as picks too
}

func (e effort) part(of int) effort { return effort{e.playouts / of, e.picks / of} }
func (e effort) spent() bool        { return e.playouts <= 0 || e.picks <= 0 }

// skill is how a level plays.
type skill struct {
	effort
	reads    int  // how many of the round's latest moves it reads
	prepares bool // it forms habits before it plays a card
	// slack, if set, has it take any pick that is near the best: within this share of the way to the worst.
	slack float64
}

// practice is the effort that may go into forming habits, before any pick is tried.
func (s skill) practice() effort { return effort{playouts: 5 * s.playouts / 2, picks: s.picks} }

func skillOf(level games.Level) skill {
	switch level {
	case games.Easy:
		return skill{effort: effort{playouts: 100, picks: 6000}, slack: 0.75}
	case games.Normal:
		return skill{effort: effort{playouts: 60, picks: 4000}, prepares: true}
	default:
		return skill{effort: effort{playouts: 1200, picks: 30000}, reads: 3, prepares: true}
	}
}

// Choose gives the move of a waiting seat at a level. It serves as View.Choose.
func Choose(view View, seat games.Seat, level games.Level, rng *rand.Rand) games.Move {
	s := newSearch(view, seat, skillOf(level), rng)
	best, _ := s.decide(nil, s.effort)
	return best
}

// A candidate is a move, or the start of one, and how its playouts ended.
type candidate struct {
	draft  games.Move
	played int
	paid   float64 // the sum of their rewards
	whim   float64 // is added to its reward, so that the choice among close picks varies
}

func (c *candidate) reward() float64 { return c.paid / float64(c.played) }

// decide completes a draft pick by pick, giving each choice less effort than
// the one before. rival is the draft that came second at the first, if there was one.
func (s *search) decide(draft games.Move, e effort) (best, rival games.Move) {
	for picks := games.Picks(s.view, draft); len(picks) > 0; picks = games.Picks(s.view, draft) {
		field := make([]*candidate, len(picks))
		for i, pick := range picks {
			field[i] = &candidate{draft: slices.Concat(draft, games.Move{pick})}
		}
		if len(field) > 1 {
			s.rng.Shuffle(len(field), func(i, j int) { field[i], field[j] = field[j], field[i] })
			if s.slack > 0 {
				s.makeDo(field, e)
			} else {
				s.halve(field, e)
			}
			e.picks /= 2
			if !s.cardPlay { // what a card names is often a wider choice than the card
				e.playouts /= 2
			}
			if rival == nil {
				rival = field[1].draft
			}
		}
		draft = field[0].draft
	}
	return draft, rival
}

// halve puts the best candidate first and the runner-up second, by sequential halving.
func (s *search) halve(field []*candidate, e effort) {
	// Always making the best pick would tell the others the searcher's secrets.
	const mixing = 0.08
	if s.readable {
		for _, c := range field {
			c.whim = mixing * s.rng.Float64()
		}
	}
	round := e.part(bits.Len(uint(len(field) - 1)))
	for ; len(field) > 1; field = field[:(len(field)+1)/2] {
		s.try(field, round)
		slices.SortStableFunc(field, func(a, b *candidate) int {
			return cmp.Compare(b.reward()+b.whim, a.reward()+a.whim)
		})
	}
}

// makeDo brings the first candidate that is good enough to the front. So a weak
// level makes mistakes, but still sees the picks that are far worse than the rest.
func (s *search) makeDo(field []*candidate, e effort) {
	const mostTries = 5 // while all are level, the hopeless ones have not shown themselves
	var worst, best float64
	for try := 0; try < mostTries && worst == best; try++ {
		s.try(field, e)
		worst, best = math.Inf(1), math.Inf(-1)
		for _, c := range field {
			worst, best = min(worst, c.reward()), max(best, c.reward())
		}
	}
	i := slices.IndexFunc(field, func(c *candidate) bool { return best-c.reward() <= s.slack*(best-worst) })
	field[0], field[i] = field[i], field[0]
}

// try plays every candidate out in the same imagined worlds, at least one, so
// that luck cancels between them.
func (s *search) try(field []*candidate, e effort) {
	for first := true; first || !e.spent(); first = false {
		w := s.drawWorld()
		for _, c := range field {
			c.paid += s.tryOut(w, c.draft, &e).reward
			c.played++
		}
	}
}
