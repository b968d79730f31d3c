package tickets

import (
	"math/rand/v2"

	"facedown/games"
)

func (v *view) Choose(_ games.Level, rng *rand.Rand) games.Move { return v.normal(rng) }

func (v *view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	return v.normal(rng), "It gains the most coins on average."
}
