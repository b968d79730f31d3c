package corners

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
)

func (v *view) Choose(level games.Level, rng *rand.Rand) games.Move {
	if level == games.Hard {
		return games.Move{int(v.think().choose(rng))}
	}
	m := easy(v.now, v.seat)
	if level == games.Normal {
		var f foresight
		f.foresee(v.now, byGroups)
		m = normal(&f, v.seat)
	}
	wanted := m.pick(rng)
	own := slices.DeleteFunc(slices.Clone(v.hands[v.seat]), func(c corner) bool { return c.value() != wanted })
	return games.Move{int(own[rng.IntN(len(own))])}
}

// blindly is every seat laying any of its values with the same chance.
func (p *position) blindly() mixes {
	var m mixes
	for seat, held := range p.held {
		m[seat] = evenly(held)
	}
	return m
}

// easy plays like a beginner, with eyes only for its own groups. It bids what
// it has least of, whoever wants it, and answers to win what it has most of,
// forgetting that others may answer the same.
func easy(p position, seat games.Seat) mix {
	const slack = 0.5
	held := p.held[seat]
	var worth worths
	for i, n := range held {
		if seat == p.bidder {
			worth[i] = -float64(n)
			continue
		}
		hope := 1.0 // of taking a bid, which halves with each step that the answer is below it
		for bid := i; bid < len(values); bid++ {
			if p.held[p.bidder][bid] > 0 {
				worth[i] += hope * float64(held[bid]+1)
			}
			hope /= 2
		}
	}
	return favour(held, worth, slack)
}

// normal weighs every way that the round can end, for itself and its rivals,
// as if the others laid blindly. f must be judged byGroups.
func normal(f *foresight, seat games.Seat) mix {
	const slack = 0.15
	return f.reply(seat, f.held[seat], f.blindly(), slack)
}
