package tickets

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// normal plants cheaters at two stops, bids on those what setting the order
// is worth, splits evenly, and checks while that gains on average.
func (v *view) normal(rng *rand.Rand) games.Move {
	switch v.Phase {
	case building:
		// This makes each pair of stops as likely as any other.
		if rng.IntN(stops-len(v.mine)) < v.unplanted() {
			return v.playLike(play{Ride: cheater, Throw: passenger})
		}
		return v.playLike(play{Ride: passenger, Throw: cheater})
	case bidding:
		return v.offerMove(v.modestBids(v.plantedPair(rng), rng))
	case lining:
		var move games.Move
		for _, at := range v.toLine(v.me) {
			move = append(move, linePick(v.usualLine(v.Lines[at], rng)))
		}
		return move
	case splitting:
		return games.Move{evenSplit}
	case taking:
		return games.Move{v.plainOutlook(v.rode).bestGroup(&v.table)}
	default:
		return games.Move{v.plainOutlook(v.rode).bestCheck(&v.table).pick()}
	}
}

// unplanted is how many more cheaters must ride for there to be one for each
// bid, as far as the hand has them.
func (v *view) unplanted() int {
	wanted := len(offer{})
	for _, p := range v.mine {
		if p.Ride == cheater {
			wanted--
		}
	}
	return min(wanted, v.hand().Cheaters)
}

// playLike is the legal play nearest to a wish. It throws away no cheater that
// is still to be planted, if it can help it. A computer may inherit any hand.
func (v *view) playLike(wish play) games.Move {
	if v.hand().Cheaters <= v.unplanted() {
		wish.Throw = passenger
	}
	plays := v.hand().plays()
	if slices.Contains(plays, wish) {
		return games.Move{wish.pick()}
	}
	i := slices.IndexFunc(plays, func(p play) bool { return p.Ride == wish.Ride })
	return games.Move{plays[max(i, 0)].pick()}
}

// plantedPair is a pair of stops with as many of the seat's own cheaters as any.
func (v *view) plantedPair(rng *rand.Rand) offer {
	planted := func(o offer) int { return tallyOf([]card{v.rode(o[0].Stop), v.rode(o[1].Stop)}).Cheaters }
	return slices.MaxFunc(shuffled(pairs(), rng), func(a, b offer) int { return cmp.Compare(planted(a), planted(b)) })
}

// gainAt is what a check at some price gains on average where one's own cheater rides.
func (t *table) gainAt(price coins) float64 {
	share := t.Numbers.share()
	return t.Numbers.worth(share+(1-share)/float64(t.load())) - float64(price)
}

// stake is how many coins it is worth to set a stop's order. The best place
// brings about one more card to check, which with the standard numbers is worth one.
func (t *table) stake() float64 {
	gain := t.gainAt(t.Numbers.Check)
	if t.lastIsBest() && !t.ByBid {
		gain = t.gainAt(t.Numbers.Leftover)
	}
	usual := table{Players: t.Players, Numbers: standard}
	return max(gain, 0) / usual.gainAt(standard.Check)
}

// modestBids bids 1 on each stop, which costs nothing, and up to the stake more,
// as far as the coins reach. A part of a coin is staked that part of the time.
func (t *table) modestBids(o offer, rng *rand.Rand) offer {
	whole, part := math.Modf(t.stake())
	top := 1 + int(whole)
	if part > 0 && rng.Float64() < part {
		top++
	}
	o[0].Coins, o[1].Coins = coins(1+rng.IntN(top)), coins(1+rng.IntN(top))
	for o[0].Coins+o[1].Coins > t.Numbers.Purse {
		if o[0].Coins >= o[1].Coins {
			o[0].Coins--
		} else {
			o[1].Coins--
		}
	}
	return o
}

// lastIsBest reports whether players will leave cards that are worth buying as leftovers.
func (t *table) lastIsBest() bool {
	const slight = 0.5 // coins: so small a gain is gone once a cheater has shown
	own, left := t.gainAt(t.Numbers.Check), t.gainAt(t.Numbers.Leftover)
	return own < slight && left > max(own, 0)
}

// usualLine lines up a stop's bidders so that the winner has the pick of the
// groups or, if that is better, the leftovers.
func (t *table) usualLine(bidders []games.Seat, rng *rand.Rand) []games.Seat {
	line := slices.Clone(bidders)
	shuffled(line[1:], rng)
	if !t.lastIsBest() {
		line[0], line[1] = line[1], line[0]
	}
	return line
}

// shuffled shuffles items in place and returns them.
func shuffled[T any](items []T, rng *rand.Rand) []T {
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

func oneOf[T any](items []T, rng *rand.Rand) T { return items[rng.IntN(len(items))] }
