package gametest

import (
	"slices"
	"testing"
	"time"

	"facedown/games"
)

// TimeHard benchmarks Hard's choice from each of some waiting seats' views in
// turn, and also reports the time that 99 moves in 100 stay under.
func TimeHard[V games.View](b *testing.B, views []V) {
	b.Helper()
	rng := seedOf(0).Stream("benchmark", 0)
	var took []time.Duration
	for b.Loop() {
		start := time.Now()
		views[len(took)%len(views)].Choose(games.Hard, rng)
		took = append(took, time.Since(start))
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
}
