package htu

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

const maxRounds = pileSize / 2

// future is one way that the rest of a game may go.
type future struct {
	rules     rules
	plan      *plan
	mover     games.Seat
	seats     []prospect
	standings []standing // before the round in play
	rounds    int        // still to be scored
	numbers   [maxRounds][games.MaxSeats]int
}

// prospect is one seat's position, with a guess at the order of its pile.
type prospect struct {
	hand   hand
	number int // so far this round
	spaces int // still empty this round
	pile   []digit
}

func (v *view) future(mover games.Seat) *future {
	f := &future{
		rules: v.Rules, plan: planFor(v.Rules), mover: mover,
		standings: v.standings(), rounds: v.Rules.rounds() - v.round(),
	}
	for seat := range games.Seat(v.players()) {
		g, pile := v.grid(seat), slices.Collect(v.left(seat).each)
		if seat == mover {
			pile = slices.Insert(pile, 0, v.drawn[seat])
		}
		f.seats = append(f.seats, prospect{
			hand: v.hand(seat), number: g.number(), spaces: v.Rules.width() - g.placed(), pile: pile,
		})
	}
	return f
}

// shuffle guesses the unseen cards anew and plays out the rivals. Normal pays
// no heed to others, so their numbers hold whatever the mover chooses.
func (f *future) shuffle(rng *rand.Rand) {
	for i := range f.seats {
		seat, p := games.Seat(i), &f.seats[i]
		if seat == f.mover {
			shuffle(p.pile[1:], rng)
			continue
		}
		shuffle(p.pile, rng)
		f.playOut(seat, *p, false)
	}
}

// playOut fills in a seat's numbers. A thrifty seat does not discard in the round in play.
func (f *future) playOut(seat games.Seat, p prospect, thrifty bool) {
	for round := range f.rounds {
		for p.spaces > 0 {
			if thrifty && round == 0 {
				p.play(f.rules, f.plan.placing(p.hand, p.pile[0]))
			} else {
				p.play(f.rules, f.plan.choice(p.hand, p.pile[0]))
			}
		}
		f.numbers[round][seat] = p.number
		p.number, p.spaces = 0, f.rules.width()
	}
}

func (p *prospect) play(r rules, c column) {
	top := play{p.pile[0], c}
	p.hand, p.number, p.pile = r.after(p.hand, top), p.number+top.worth(), p.pile[1:]
	if c != discard {
		p.spaces--
	}
}

// winShare is the mover's part of the win if it follows a tactic.
func (f *future) winShare(t tactic) float64 {
	p := f.seats[f.mover]
	p.play(f.rules, t.column)
	f.playOut(f.mover, p, t.thrifty)
	var room [games.MaxSeats]standing
	standings := append(room[:0], f.standings...)
	for round := range f.rounds {
		award(standings, f.numbers[round][:len(standings)])
	}
	winners := 0
	for _, rival := range standings {
		switch lead := f.rules.compare(standings[f.mover], rival); {
		case lead < 0:
			return 0
		case lead == 0:
			winners++
		}
	}
	return 1 / float64(winners)
}

// shuffle spends one random number on a whole pile: its 64 bits are ample for
// the orders of ten cards, and this is the inner loop.
func shuffle(pile []digit, rng *rand.Rand) {
	fraction := rng.Uint64()
	for n := len(pile); n > 1; n-- {
		var i uint64
		i, fraction = bits.Mul64(fraction, uint64(n))
		pile[i], pile[n-1] = pile[n-1], pile[i]
	}
}
