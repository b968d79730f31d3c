package search_test

import (
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/example"
	"facedown/games/search"
)

// winsDuel plays the nth duel, and reports whether the first level won it.
func winsDuel(n int, withStanding bool, levels [2]games.Level) bool {
	rng := games.Seed{}.Stream("measure", n)
	state := newDuel(withStanding, games.Seat(n%2), rng)
	for len(state.Waiting()) > 0 {
		seat := state.Waiting()[0]
		state.Apply(games.Moves{seat: levels[seat].Choose(state.View(seat), rng)}, rng)
	}
	return state.Ranks()[0] == 1
}

// BenchmarkDuel measures win shares: -benchtime 1000x plays 1,000 games for each.
func BenchmarkDuel(b *testing.B) {
	for _, duel := range []struct {
		name         string
		withStanding bool
		levels       [2]games.Level
	}{
		{"thumb-random", false, [2]games.Level{ruleOfThumb, games.Random}},
		{"hard-thumb", false, [2]games.Level{games.Hard, ruleOfThumb}},
		{"hard-thumb-standing", true, [2]games.Level{games.Hard, ruleOfThumb}},
		{"normal-thumb-standing", true, [2]games.Level{games.Normal, ruleOfThumb}},
		{"easy-thumb-standing", true, [2]games.Level{games.Easy, ruleOfThumb}},
		{"hard-normal-standing", true, [2]games.Level{games.Hard, games.Normal}},
		{"normal-easy-standing", true, [2]games.Level{games.Normal, games.Easy}},
		{"easy-random-standing", true, [2]games.Level{games.Easy, games.Random}},
	} {
		b.Run(duel.name, func(b *testing.B) {
			var played, wins int
			for ; b.Loop(); played++ {
				if winsDuel(played, duel.withStanding, duel.levels) {
					wins++
				}
			}
			b.ReportMetric(100*float64(wins)/float64(played), "%won")
		})
	}
}

func TestNoLevelKnocksItselfOutOfALongGame(t *testing.T) {
	for _, withStanding := range []bool{true, false} {
		for _, level := range []games.Level{games.Easy, games.Normal, games.Hard} {
			for _, other := range []int{guess, peek, fight, shield, redraw, noble} {
				view := duelView{duelTable: duelTable{WithStanding: withStanding}, hand: []int{other, crown}}
				move := view.Choose(level, stream(other))
				if move[0] == crown || move[0] == redraw && move[1] == int(view.seat) {
					t.Errorf("%s plays %v from %v (with Standing: %t)", level, move, view.hand, withStanding)
				}
			}
		}
	}
}

func TestEachQuickLevelBeatsTheOneBelowAtSealedBids(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 600 games")
	}
	for _, seats := range [][]games.Level{{games.Easy, games.Random}, {games.Normal, games.Easy}} {
		report, err := arena.Simulation{Game: example.Game(), Seats: seats, Games: 300, Seed: 1}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if report.WinInterval[0][0] <= 0.5 {
			t.Errorf("%v: the first wins only %.0f%%", seats, 100*report.WinShare[0])
		}
	}
}
func TestTheSearchFindsTheRoundsOfAGameWithoutStanding(t *testing.T) {
	view := duelView{hand: []int{shield, crown}}
	if _, why := search.Hint(view, 0, games.English, stream(0)); !strings.HasPrefix(string(why), "Chance that this round goes well") {
		t.Errorf("the hint says %q", why)
	}
}
