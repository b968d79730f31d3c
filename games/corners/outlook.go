package corners

import (
	"math"

	"facedown/games"
)

// byGroups is Normal's rule of thumb: a seat's chance is its share of the
// table's groups, each counted by the cube of its size.
func byGroups(p *position) chances {
	var c chances
	for seat, held := range p.held[:p.players] {
		for _, n := range held {
			c[seat] += float64(int(n) * int(n) * int(n))
		}
	}
	return c.shares()
}

func (c chances) shares() chances {
	var total float64
	for _, part := range c {
		total += part
	}
	for seat := range c {
		c[seat] /= total
	}
	return c
}

// bySize is a weight for each size that a group short of a full set can have.
type bySize [games.MaxSeats]float64

// weights say how much each trait of a hand adds to the logarithm of its chance.
type weights struct {
	group   [len(values)]bySize      // for each group, by its value
	largest bySize                   // for the largest group
	loose   bySize                   // for each group, as far as its missing corners lie in narrow hands
	offered bySize                   // for each group, as far as the bidder must bid its value
	kinds   [len(values) + 1]float64 // for the number of different values held
	bidding [len(values) + 1]float64 // the same, if the bid is the seat's own
	late    [len(values)]float64     // for each corner of each group from the largest down, as the end nears
	leading float64                  // for ranking first, as the end nears
}

// byExperience is Hard's judgement of a position. What a group is worth depends on how far
// it is from a set, so a smaller set takes the weights of the table that has it by default.
func byExperience(p *position) chances {
	var c chances
	for seat, strength := range fitted[p.set].strengths(p) {
		if !p.out(games.Seat(seat)) {
			c[seat] = math.Exp(strength)
		}
	}
	return c.shares()
}

// strengths is linear in the weights, which is what lets them be fitted.
func (w *weights) strengths(p *position) [games.MaxSeats]float64 {
	var blind mixes // what each seat would lay without looking
	var loose mix
	for seat, held := range p.held[:p.players] {
		blind[seat] = evenly(held)
		for i, chance := range blind[seat] {
			loose[i] += chance
		}
	}
	nearEnd, leaders := 1/float64(p.left+1), p.leaders()
	var strengths [games.MaxSeats]float64
	for seat := range games.Seat(p.players) {
		held := p.held[seat]
		strength := w.largest[held.most()] + w.kinds[held.kinds()]
		if seat == p.bidder {
			strength += w.bidding[held.kinds()]
		}
		groups := held.groups()
		for i, n := range held {
			strength += w.group[i][n] + w.loose[n]*(loose[i]-blind[seat][i]) + w.late[i]*float64(groups[i])*nearEnd
			if seat != p.bidder {
				strength += w.offered[n] * blind[p.bidder][i]
			}
		}
		if leaders.has(seat) {
			strength += w.leading * nearEnd
		}
		strengths[seat] = strength
	}
	return strengths
}
