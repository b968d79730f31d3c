package verdict

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"facedown/games"
	"facedown/games/arena"
)

// These counts keep a verdict to a few seconds of one core.
const (
	// mostGames is how many are played of each setup if the game is games.Quick.
	mostGames = 2000
	// searchedMoves is about how many moves are made in both setups together if it is not.
	searchedMoves = 3000
	// trialGames of each setup then tell how many moves a game takes.
	trialGames = 2
)

// Judge has Normal computers play a variant beside the standard game, at the
// game's best table size. It gives the same answer every time, takes some
// seconds, and leaves one core to the rest of the program.
func Judge(ctx context.Context, game games.Game, variant games.Options) (*Comparison, error) {
	study := Study{
		Simulation: arena.Simulation{
			Game:  game,
			Seats: slices.Repeat([]games.Level{games.Normal}, cmp.Or(game.Best, game.Min)),
			Games: trialGames,
			Seed:  1,
			Cores: max(1, runtime.GOMAXPROCS(0)-1),
		},
		Setups: []games.Options{nil, variant},
	}
	count, err := affordableGames(ctx, study)
	if err != nil {
		return nil, err
	}
	study.Simulation.Games = count
	_, comparison, err := study.Run(ctx)
	return comparison, err
}

func affordableGames(ctx context.Context, trial Study) (int, error) {
	setup, err := trial.Simulation.Setup()
	if err != nil {
		return 0, err
	}
	if _, quick := trial.Simulation.Game.Deal(setup, games.Seed{}).State.(games.Quick); quick {
		return mostGames, nil
	}
	reports, _, err := trial.Run(ctx)
	if err != nil {
		return 0, err
	}
	moves := reports[0].Moves + reports[1].Moves
	return min(max(arena.Fewest, searchedMoves*trialGames/moves), mostGames), nil
}
