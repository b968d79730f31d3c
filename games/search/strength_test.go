package search_test

import (
	"flag"
	"math"
	"testing"

	"facedown/games"
)

var (
	duels     = flag.Int("duels", 0, "measure win shares in the duel over this many `games`")
	firstDuel = flag.Int("seed", 0, "the `number` of the first of them")
)

// duelShare plays some duels, and gives the share that the first level won.
func duelShare(t *testing.T, withStanding bool, levels [2]games.Level, count int) float64 {
	t.Helper()
	var wins, thought float64
	for n := range count {
		rng := games.Seed{}.Stream("duel", *firstDuel+n)
		match := games.Match{State: newDuel(withStanding, games.Seat(n%2), rng)}
		for i := range match.Seed {
			match.Seed[i] = byte(rng.Uint32())
		}
		for !match.Over() {
			seat := match.State.Waiting()[0]
			move := levels[seat].Choose(match.State.View(seat), match.Whim(seat))
			if _, err := match.Play(games.Moves{seat: move}); err != nil {
				t.Fatal(err)
			}
			thought += float64(1 - seat)
		}
		wins += float64(2 - match.State.Ranks()[0])
	}
	share := wins / float64(count)
	t.Logf("%s against %s: %.1f%% ± %.1f of %d games, in which it made %.0f moves",
		levels[0], levels[1], 100*share, 196*math.Sqrt(share*(1-share)/float64(count)), count, thought)
	return share
}

func TestWinSharesInTheDuel(t *testing.T) {
	if *duels == 0 {
		t.Skip("needs -duels GAMES")
	}
	for name, test := range map[string]struct {
		withStanding bool
		levels       [2]games.Level
		least        float64
	}{
		"thumb":       {false, [2]games.Level{ruleOfThumb, games.Random}, 0.8},
		"hard-plain":  {false, [2]games.Level{games.Hard, ruleOfThumb}, 0.5},
		"hard-rounds": {true, [2]games.Level{games.Hard, ruleOfThumb}, 0.6},
		"hard-normal": {true, [2]games.Level{games.Hard, games.Normal}, 0.5},
		"normal-easy": {true, [2]games.Level{games.Normal, games.Easy}, 0.5},
		"easy-random": {true, [2]games.Level{games.Easy, games.Random}, 0.5},
	} {
		t.Run(name, func(t *testing.T) {
			if duelShare(t, test.withStanding, test.levels, *duels) < test.least {
				t.Errorf("that is less than %.0f%%", 100*test.least)
			}
		})
	}
}
