package tickets

import (
	"math/rand/v2"

	"facedown/games"
)

// easy plays like a beginner. It forgets what it put where, bids all it has,
// leaves the order to chance, and is shy of paying for a check in its own
// group. It never lets a free check go, nor a leftover that gains on average.
func (v *view) easy(rng *rand.Rand) games.Move {
	switch v.Phase {
	case building, lining:
		return games.Random.Choose(v, rng)
	case bidding:
		o := oneOf(pairs(), rng)
		o[0].Coins = coins(1 + rng.IntN(max(int(v.Numbers.Purse)-1, 1)))
		o[1].Coins = v.Numbers.Purse - o[0].Coins
		return v.offerMove(o)
	case splitting:
		return games.Move{evenSplit}
	case taking:
		return games.Move{v.plainOutlook(forgotten).bestGroup(&v.table)}
	default:
		c := v.plainOutlook(forgotten).bestCheck(&v.table)
		if c.From == own && v.price(own) > 0 && rng.IntN(2) == 0 {
			c = check{}
		}
		return games.Move{c.pick()}
	}
}

func forgotten(stop) card { return 0 }
