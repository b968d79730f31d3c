package corners

import (
	"math"
	"math/rand/v2"

	"facedown/games"
)

// mix is a chance for each value, in the order of values.
type mix [len(values)]float64

// mixes is how likely each seat is to lay each value.
type mixes [games.MaxSeats]mix

// scaled makes the chances add up to 1. A seat that is out keeps its zeros.
func (m mix) scaled() mix {
	if total := m[0] + m[1] + m[2] + m[3]; total > 0 {
		for i := range m {
			m[i] /= total
		}
	}
	return m
}

// evenly gives each value held the same chance.
func evenly(held holding) mix {
	var m mix
	for i, n := range held {
		m[i] = float64(min(n, 1))
	}
	return m.scaled()
}

// favour turns what each value held is worth into a mix: one that is worth
// slack less than another is laid e times less often.
func favour(held holding, worth [len(values)]float64, slack float64) mix {
	best := math.Inf(-1)
	for i, n := range held {
		if n > 0 {
			best = max(best, worth[i])
		}
	}
	var m mix
	for i, n := range held {
		if n > 0 {
			m[i] = math.Exp((worth[i] - best) / slack)
		}
	}
	return m.scaled()
}

// pick draws an index in proportion to its weight.
func pick(weights []float64, rng *rand.Rand) int {
	var total float64
	for _, w := range weights {
		total += w
	}
	picked, rest := 0, rng.Float64()*total
	for i, w := range weights {
		if w > 0 && rest >= 0 {
			picked, rest = i, rest-w
		}
	}
	return picked
}

// exactly gives the chance that none of some seats, and that exactly one of
// them, lays values[i].
func (m *mixes) exactly(among seats, i int) (none, one float64) {
	none = 1
	for ; among != 0; among &= among - 1 {
		p := m[among.first()][i]
		none, one = none*(1-p), one*(1-p)+none*p
	}
	return none, one
}

// clear gives the chance that none of some seats lays a value from values[low]
// to values[high]: then an answer of the first takes a bid of the second.
func (m *mixes) clear(among seats, low, high int) float64 {
	chance := 1.0
	for ; among != 0; among &= among - 1 {
		var inside float64
		for _, p := range m[among.first()][low : high+1] {
			inside += p
		}
		chance *= 1 - inside
	}
	return chance
}
