package htu

import (
	"math/rand/v2"

	"facedown/games"
)

// Hint implements games.View.
func (v *view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	return v.Choose(games.Hard, rng), "On average, that makes the most of your cards."
}
