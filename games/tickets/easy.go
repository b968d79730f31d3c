package tickets

import (
	"math/rand/v2"

	"facedown/games"
)

// easy plays like a beginner. It forgets what it put where, bids all it has,
// leaves the order to chance, and is shy of paying 2 for a check. It never
// lets a free check or a leftover go.
func (v *view) easy(rng *rand.Rand) games.Move {
	switch v.Phase {
	case building, lining:
		return games.Random.Choose(v, rng)
	case bidding:
		o := oneOf(pairs(), rng)
		o[0].Coins = coins(1 + rng.IntN(int(purse)-1))
		o[1].Coins = purse - o[0].Coins
		return o.move()
	case splitting:
		return games.Move{evenSplit}
	case taking:
		return games.Move{plainOutlook(forgotten, v.load()).bestGroup(&v.table)}
	default:
		c := plainOutlook(forgotten, v.load()).bestCheck(&v.table)
		if c.From == own && !v.Free && rng.IntN(2) == 0 {
			c = check{}
		}
		return games.Move{c.pick()}
	}
}

func forgotten(stop) card { return 0 }
