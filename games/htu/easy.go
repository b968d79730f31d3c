package htu

import (
	"math/rand/v2"
	"slices"
)

// easyChoice plays like a beginner: high digits to the left and low ones to the
// right, by feel. It counts no cards, looks at nobody's grid, and may spend its
// discard on a low digit that had a harmless place to go.
func easyChoice(open columns, d digit, rng *rand.Rand) column {
	const low = 2
	if open.canDiscard() && d <= low && open.highest() > units && (open.spaces() == 1 || rng.IntN(3) == 0) {
		return discard
	}
	spaces := slices.Collect(open.without(discard).each)
	felt := min(max(int(d)+rng.IntN(5)-2, 0), pileSize-1)
	return spaces[(pileSize-1-felt)*len(spaces)/pileSize]
}
