package search

import (
	"math"
	"math/rand/v2"

	"facedown/games"
	"facedown/games/words"
)

// Hint gives Hard's move for a waiting seat. If that is clearly better than the
// runner-up, it gives the chances of both. It serves as View.Hint.
func Hint(view View, seat games.Seat, language games.Language, rng *rand.Rand) (games.Move, games.Text) {
	w, s := words.Shared.In(language), newSearch(view, seat, skillOf(games.Hard), rng)
	best, rival := s.decide(nil, s.effort)
	if rival == nil {
		return best, w.Say("search.only")
	}
	rival, _ = s.decide(rival, s.part(4))
	c, other := s.compare(best, rival, s.part(2)), words.Arg("rival", view.Describe(rival))
	if !c.clear() {
		return best, w.Say("search.close", other)
	}
	key := "search.ahead"
	if c.ofRound {
		key = "search.ahead_in_round"
	}
	return best, w.Say(key, other, words.Arg("chance", w.Percent(c.chance)), words.Arg("rival_chance", w.Percent(c.rivalChance)))
}

// comparison is two moves' chances to win.
type comparison struct {
	chance, rivalChance float64
	doubt               float64 // the standard error of their difference
	ofRound             bool    // they are chances for the round, and not for the game
}

func (c comparison) lead() float64 { return c.chance - c.rivalChance }

// clear reports whether the first move is better by more than luck would
// explain, and than the playouts' way of playing can vouch for.
func (c comparison) clear() bool {
	const slight, errors = 0.04, 2.5
	return c.lead() >= max(slight, errors*c.doubt)
}

// compare plays two moves out afresh, since the playouts that made a move the best also flatter it.
func (s *search) compare(move, rival games.Move, e effort) (c comparison) {
	c.ofRound = s.judge.standing != nil
	var worlds, squares float64
	for worlds == 0 || !e.spent() {
		w := s.drawWorld()
		win := s.tryOut(w, move, &e).win
		rivalWin := s.tryOut(w, rival, &e).win
		c.chance, c.rivalChance = c.chance+win, c.rivalChance+rivalWin
		squares += (win - rivalWin) * (win - rivalWin)
		worlds++
	}
	c.chance, c.rivalChance = c.chance/worlds, c.rivalChance/worlds
	// One more world with the greatest difference keeps a few that agree from counting as certainty.
	c.doubt = math.Sqrt(squares+1-worlds*c.lead()*c.lead()) / worlds
	return c
}
