package corners

import (
	"slices"
	"strconv"
	"testing"

	"facedown/games"
)

func TestTheUsualRoundsAreThoseOfGamesBetweenNormalComputers(t *testing.T) {
	if testing.Short() {
		t.Skip("a statistical run")
	}
	const tolerance = 2
	for players := 3; players <= games.MaxSeats; players++ {
		for set := 3; set <= players; set++ {
			median, usual := medianRounds(t, players, set), usualRounds[players][set]
			if max(median-usual, usual-median) > tolerance {
				t.Errorf("%d players take %d rounds for a set of %d, not %d", players, median, set, usual)
			}
		}
	}
}

func medianRounds(t *testing.T, players, set int) int {
	t.Helper()
	lengths := make([]int, 151)
	for n := range lengths {
		game := sit(t, players, games.Options{"rounds": "200", "set": strconv.Itoa(set)})
		rng := seedOf(n).Stream("test", players)
		for game.waiting() != 0 {
			moves := games.Moves{}
			for _, seat := range game.Waiting() {
				moves[seat] = games.Normal.Choose(game.View(seat), rng)
			}
			game.Apply(moves, rng)
		}
		lengths[n] = len(game.Past)
	}
	slices.Sort(lengths)
	return lengths[len(lengths)/2]
}

func TestMinutesFollowTheTableTheStyleAndTheLimit(t *testing.T) {
	tests := []struct {
		players int
		options games.Options
		minutes int
	}{{4, nil, 5}, {4, paper, 7}, {6, nil, 10}, {6, games.Options{"rounds": "3"}, 2}, {4, games.Options{"rounds": "200"}, 5}}
	for _, test := range tests {
		setup, err := Game().Setup(test.players, 0, test.options)
		if got := minutes(setup); err != nil || got != test.minutes {
			t.Errorf("%d players with %v take %d minutes, want %d (%v)", test.players, test.options, got, test.minutes, err)
		}
	}
}

func TestTheFiguresOfAKnownGame(t *testing.T) {
	game := holdingTokens(t, hand{25, 25, 50, 75, 100}, hand{75}, hand{25, 50, 50, 75, 100}, hand{25, 50, 75, 100, 100})
	game.round(75, 75, 75, 25)  // Ben is out
	game.round(100, 0, 25, 100) // all over
	game.round(75, 0, 25, 75)   // Ada takes the last 75
	want := [][2]float64{{3, 1}, {1, 1}, {1, 3}, {1, 3}, {1, 1}, {2, 1}}
	for i, figure := range Game().Figures {
		if total, count := figure.Of(game.state); [2]float64{total, count} != want[i] {
			t.Errorf("%s: %v of %v, want %v", figure.Name, total, count, want[i])
		}
	}
}

func TestPhasesHaveLastingCodes(t *testing.T) {
	game := sit(t, 3, paper)
	got := []string{sit(t, 3, nil).Phase(), game.Phase()}
	game.step(25)
	if got = append(got, game.Phase()); !slices.Equal(got, []string{"round", "bid", "answer"}) {
		t.Errorf("the phases are %q", got)
	}
}
