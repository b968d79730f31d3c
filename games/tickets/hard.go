package tickets

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// How many games Hard imagines for one decision.
const (
	auctionTrials = 1000
	lineTrials    = 1500
	splitTrials   = 1200
	turnTrials    = 400
)

// splitSamples is how many splits Hard draws to set against the even one.
const splitSamples = 24

func (v *view) hard(rng *rand.Rand) games.Move {
	if v.Phase == building {
		return v.plant(rng)
	}
	switch f := v.forecast(rng); v.Phase {
	case bidding:
		return v.offerMove(f.bestOffer())
	case lining:
		return f.bestLines()
	case splitting:
		return v.splitMove(f.bestSplit())
	case taking:
		return games.Move{f.bestTake()}
	default:
		return games.Move{f.bestCheck().pick()}
	}
}

// led puts a rule of thumb's choice at the head of the options.
func led[T comparable](first T, options []T) []T {
	return append([]T{first}, slices.DeleteFunc(options, func(o T) bool { return o == first })...)
}

// plant rides two cheaters: one most often from stop 4, where all that others
// have left ends up, and one from any stop, so that nobody can count on it. It
// throws what it rides, since that card may be drawn.
func (v *view) plant(rng *rand.Rand) games.Move {
	chance := [stops]float64{1, 0.3, 0.3, 0.9}[v.Stop]
	if wanted := v.unplanted(); wanted > int(v.Stop) || wanted > 0 && rng.Float64() < chance {
		return v.playLike(play{Ride: cheater, Throw: cheater})
	}
	return v.playLike(play{Ride: passenger, Throw: passenger})
}

// bestOffer bids where the seat's cheaters are. Its rule of thumb is 1 on each
// stop, which never costs anything and makes those who bid more pay; it weighs
// that against raising either bid.
func (f *forecast) bestOffer() offer {
	least, most := min(1, f.Numbers.Purse/2), 1+coins(max(1, math.Ceil(f.stake())))
	options := slices.DeleteFunc(f.plantedPair(f.rng).amounts(f.Numbers.Purse), func(o offer) bool {
		return min(o[0].Coins, o[1].Coins) < least || max(o[0].Coins, o[1].Coins) > most
	})
	return best(f, options, auctionTrials, func(o offer, t *table, w *world) {
		offers := w.offers
		offers[f.me] = o
		if t.auction(offers); t.Phase == lining {
			w.lineUp(t)
			t.drive(0)
		}
	})
}

// bestLines sets one line at a time.
func (f *forecast) bestLines() (move games.Move) {
	won := f.toLine(f.me)
	var settled [][]games.Seat
	for _, at := range won {
		line := best(f, orders(f.Lines[at]), lineTrials, func(line []games.Seat, t *table, w *world) {
			w.lineUp(t)
			for i, earlier := range settled {
				t.Lines[won[i]] = earlier
			}
			t.Lines[at] = line
			t.drive(0)
		})
		settled, move = append(settled, line), append(move, linePick(line))
	}
	return move
}

func (f *forecast) bestSplit() split {
	n := len(f.line())
	// Splits that differ only in their groups' letters are the same split.
	sorted := func(groups split) split {
		slices.SortFunc(groups[:n], func(a, b pile) int { return slices.Compare(b[:], a[:]) })
		return groups
	}
	even := f.bus().evenly(n)
	options := []split{even}
	for range splitSamples {
		groups := sorted(f.bus().divide(n, func(q count) (int, bool) { return q.least + f.rng.IntN(q.most-q.least+1), true }))
		if groups != sorted(even) && !slices.Contains(options, groups) {
			options = append(options, groups)
		}
	}
	return best(f, options, splitTrials, func(groups split, t *table, _ *world) { t.split(groups) })
}

// bestTake weighs the group that gains most against the one with most cheaters.
// Any other could come out ahead only by the noise of the imagined games.
func (f *forecast) bestTake() int {
	o := &f.outlooks[f.me]
	richest := slices.MaxFunc(led(o.bestGroup(&f.table), f.untakenGroups()), func(a, b int) int {
		return cmp.Compare(o.cheatersIn(&f.table, f.Groups[a]), o.cheatersIn(&f.table, f.Groups[b]))
	})
	options := led(o.bestGroup(&f.table), []int{richest})
	return best(f, options, turnTrials, func(group int, t *table, _ *world) { t.take(group) })
}

// bestCheck does not think of a card while a likelier cheater costs no more,
// nor of passing while a check is free.
func (f *forecast) bestCheck() check {
	o, checks := &f.outlooks[f.me], f.checks()
	options := slices.DeleteFunc(slices.Clone(checks), func(c check) bool {
		return slices.ContainsFunc(checks, func(other check) bool {
			return f.price(other.From) <= f.price(c.From) && o.chance(&f.table, other.Boarded) > o.chance(&f.table, c.Boarded)+1e-9
		})
	})
	if !slices.ContainsFunc(checks, func(c check) bool { return f.price(c.From) == 0 }) {
		options = append(options, check{})
	}
	options = led(o.bestCheck(&f.table), options)
	return best(f, options, turnTrials, func(c check, t *table, w *world) { w.play(t, c) })
}
