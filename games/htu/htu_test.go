package htu

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"facedown/games"
	"facedown/games/gametest"
)

func TestContract(t *testing.T) {
	gametest.Check(t, gametest.Subject{Game: Game(), Conserved: conserved, Redraw: redraw})
}

func conserved(game games.State) error {
	s, _ := game.(*state)
	for seat := range games.Seat(s.players()) {
		if cards := slices.Sorted(slices.Values(s.dealt(seat))); !slices.Equal(cards, slices.Collect(allDigits.each)) {
			return fmt.Errorf("seat %d has the cards %v", int(seat), cards)
		}
	}
	return nil
}

// redraw shuffles every pile, under a top card that the viewer has seen.
func redraw(game games.State, viewer games.Seat, rng *rand.Rand) {
	s, _ := game.(*state)
	for i, pile := range s.Piles {
		if seat := games.Seat(i); slices.Contains(s.Waiting(), seat) && (!s.Rules.Together || seat == viewer) {
			pile = pile[1:]
		}
		shuffle(pile, rng)
	}
}

func TestPlaythrough(t *testing.T) {
	gametest.Golden(t, "testdata/playthrough.txt", gametest.Playthrough{Game: Game(), Players: 3, Seed: 1})
}

func TestPlaythroughTogether(t *testing.T) {
	options := games.Options{"columns": "tu", "memory": "on", "ties": "shared", "turns": "together"}
	gametest.Golden(t, "testdata/together.txt", gametest.Playthrough{Game: Game(), Players: 2, Options: options, Seed: 1})
}
