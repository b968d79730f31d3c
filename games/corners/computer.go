package corners

import (
	"math/rand/v2"

	"facedown/games"
)

func (v *view) Choose(level games.Level, rng *rand.Rand) games.Move {
	m := normal(v.now, v.seat)
	wanted := values[pick(m[:], rng)]
	for _, c := range v.hands[v.seat] {
		if c.value() == wanted {
			return games.Move{int(c)}
		}
	}
	return nil
}

func (v *view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	return v.Choose(games.Hard, rng), "It has the best odds of growing your groups."
}

// normal weighs what each corner may win or lose this round, as if the others
// laid theirs at random. It watches only its own groups and ignores marks.
func normal(p position, seat games.Seat) mix {
	var others mixes
	for other, held := range p.held {
		others[other] = evenly(held)
	}
	rivals := p.in() &^ only(seat) &^ only(p.bidder)
	held := p.held[seat]
	change := func(i int, by float64) float64 {
		n := float64(held[i])
		return (n+by)*(n+by) - n*n
	}
	var worth [len(values)]float64
	for i := range values {
		none, one := others.exactly(rivals, i)
		if seat == p.bidder {
			lost := one
			for _, rival := range rivals.list() {
				for below := range i {
					lost += others[rival][below] * others.clear(rivals&^only(rival), below, i)
				}
			}
			worth[i] = (1-none-one)*change(i, 2) + lost*change(i, -1)
			continue
		}
		bids := others[p.bidder]
		worth[i] = bids[i] * (1 - none) * change(i, -1)
		for bid := i; bid < len(values); bid++ {
			worth[i] += bids[bid] * others.clear(rivals, i, bid) * change(bid, 1)
		}
	}
	return favour(held, worth, 0.15)
}
