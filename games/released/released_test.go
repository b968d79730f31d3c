// Package released holds a program that was written from the last release's
// guide to adding a game: its Prizes, and every other name that the guide shows
// or points to. Such programs must keep working, so when this one breaks, mend
// the change and not the program.
package released

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"facedown/games"
	"facedown/games/gametest"
)

func TestKeepsTheContract(t *testing.T) {
	gametest.Check(t, gametest.Subject{Game: Game(), Conserved: conserved, Redraw: redraw})
}

// conserved checks that each of a seat's cards is either in its hand or was bid.
func conserved(game games.State) error {
	s, _ := game.(*state)
	for seat, hand := range s.Hands {
		cards := slices.Clone(hand)
		for _, r := range s.Rounds {
			cards = append(cards, r.Bids[seat])
		}
		if slices.Sort(cards); !slices.Equal(cards, []int{1, 2, 3, 4, 5}) {
			return fmt.Errorf("seat %d has had the cards %v", seat, cards)
		}
	}
	return nil
}

// redraw shuffles the prizes that are still face down, which no viewer knows.
func redraw(game games.State, _ games.Seat, rng *rand.Rand) {
	s, _ := game.(*state)
	hidden := s.Prizes[min(len(s.Rounds)+1, rounds):]
	rng.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
}
