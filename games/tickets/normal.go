package tickets

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// odds is the chance that the next card turned from a stop is a cheater, by
// the cheaters and the passengers turned from it so far.
type odds [maxPlayers + 2][maxPlayers + 2]float64

// outlook is one player's odds for each stop.
type outlook [stops]*odds

// plainOdds is what follows from knowing one of a stop's cards and taking each
// of the others for a coin toss. A card like the known one, once turned, may be
// that very card, which weakens the knowledge. With none known the odds are even.
func plainOdds(known card, load int) *odds {
	var o odds
	for cheaters := range load {
		for passengers := range load - cheaters {
			down := load - cheaters - passengers
			o[cheaters][passengers] = 0.5
			switch known {
			case cheater:
				o[cheaters][passengers] += 0.5 / float64(down+2*cheaters)
			case passenger:
				o[cheaters][passengers] -= 0.5 / float64(down+2*passengers)
			}
		}
	}
	return &o
}

// plainOutlook is the outlook of a player who put on the cards that rode gives.
func plainOutlook(rode func(stop) card, load int) (o outlook) {
	for at := range stop(stops) {
		o[at] = plainOdds(rode(at), load)
	}
	return o
}

// chance is how likely a face-down card from a stop is to be a cheater.
func (o *outlook) chance(t *table, boarded stop) float64 {
	turned := t.Turned[boarded]
	return o[boarded][turned.Cheaters][turned.Passengers]
}

// bestCheck is the check that gains most on average, or the pass if none gains.
func (o *outlook) bestCheck(t *table) (best check) {
	has, most := t.Coins[t.mover()], 1e-9
	for from := own; from <= leftover; from++ {
		price := t.price(from)
		if price > has {
			continue
		}
		for boarded, count := range t.pile(from) {
			if count == 0 {
				continue
			}
			if gain := float64(fine)*o.chance(t, stop(boarded)) - float64(price); gain > most {
				best, most = check{from, stop(boarded)}, gain
			}
		}
	}
	return best
}

// bestGroup is the group that gains most on average, its best card being free.
func (o *outlook) bestGroup(t *table) (best int) {
	most := -1.0
	for group := range t.line() {
		if !t.untaken(group) {
			continue
		}
		var paid, free float64
		for boarded, count := range &t.Groups[group] {
			if count > 0 {
				worth := float64(fine) * o.chance(t, stop(boarded))
				paid += float64(count) * max(worth-float64(ownPrice), 0)
				free = max(free, min(worth, float64(ownPrice)))
			}
		}
		if paid+free > most {
			best, most = group, paid+free
		}
	}
	return best
}

// normal plants cheaters at two stops, bids a little on those, picks first
// where it wins, splits evenly, and checks while that gains on average.
func (v *view) normal(rng *rand.Rand) games.Move {
	switch v.Phase {
	case building:
		if v.plants(rng) {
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
	}
	o := plainOutlook(v.rode, v.load())
	if v.Phase == taking {
		return games.Move{o.bestGroup(&v.table)}
	}
	return games.Move{o.bestCheck(&v.table).pick()}
}

// plants decides whether a cheater rides this round, so that two do in all and
// each pair of stops is as likely as any other.
func (v *view) plants(rng *rand.Rand) bool {
	wanted := len(offer{})
	for _, p := range v.mine {
		if p.Ride == cheater {
			wanted--
		}
	}
	return rng.IntN(stops-len(v.mine)) < wanted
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
