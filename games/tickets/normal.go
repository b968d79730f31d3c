package tickets

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// normal plants cheaters at two stops, bids a little on those, picks first
// where it wins, splits evenly, and checks while that gains on average.
func (v *view) normal(rng *rand.Rand) games.Move {
	switch v.Phase {
	case building:
		// This makes each pair of stops as likely as any other.
		if rng.IntN(stops-len(v.mine)) < v.unplanted() {
			return v.playLike(play{Ride: cheater, Throw: passenger})
		}
		return v.playLike(play{Ride: passenger, Throw: cheater})
	case bidding:
		return modestBids(v.plantedPair(rng), rng).move()
	case lining:
		var move games.Move
		for _, at := range v.toLine(v.me) {
			move = append(move, linePick(winnerFirst(v.Lines[at], rng)))
		}
		return move
	case splitting:
		return games.Move{evenSplit}
	case taking:
		return games.Move{plainOutlook(v.rode, v.load()).bestGroup(&v.table)}
	default:
		return games.Move{plainOutlook(v.rode, v.load()).bestCheck(&v.table).pick()}
	}
}

// unplanted is how many more cheaters must ride for there to be one for each bid.
func (v *view) unplanted() int {
	wanted := len(offer{})
	for _, p := range v.mine {
		if p.Ride == cheater {
			wanted--
		}
	}
	return wanted
}

// playLike is the legal play nearest to a wish. A computer may inherit any hand.
func (v *view) playLike(wish play) games.Move {
	plays := hand(v.mine).plays()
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

// modestBids bids 1 or 2 on each stop, which costs at most a coin a stop.
func modestBids(o offer, rng *rand.Rand) offer {
	o[0].Coins, o[1].Coins = coins(1+rng.IntN(2)), coins(1+rng.IntN(2))
	return o
}

// winnerFirst lines up a stop's bidders so that the winner has the pick of the groups.
func winnerFirst(bidders []games.Seat, rng *rand.Rand) []games.Seat {
	line := slices.Clone(bidders)
	if len(line) > 1 {
		shuffled(line[1:], rng)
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
