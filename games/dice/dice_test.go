package dice

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"facedown/games"
	"facedown/games/gametest"
)

func TestKeepsTheContract(t *testing.T) {
	t.Parallel()
	game := Game()
	if testing.Short() {
		game.Max, game.Best = 2, 2 // large tables take most of the time
	}
	gametest.Check(t, gametest.Subject{
		Game: game, Conserved: conserved, Redraw: redraw, Games: 8,
		Fixed: []string{"3×5"}, // the bid that the rules take for an example
	})
}

// conserved checks that everyone has rolled the dice that they have left, and that each round has cost one.
func conserved(game games.State) error {
	s, _ := game.(*state)
	for seat, hand := range s.Dice {
		if len(hand) != s.Left[seat] || !slices.IsSorted(hand) {
			return fmt.Errorf("seat %d has %d dice, and rolled %v", seat, s.Left[seat], hand)
		}
	}
	if (s.inPlay()+s.Round)%len(s.Left) != 0 {
		return fmt.Errorf("%v dice are left after %d rounds", s.Left, s.Round)
	}
	return nil
}

func redraw(game games.State, viewer games.Seat, rng *rand.Rand) {
	s, _ := game.(*state)
	before := s.Dice
	s.roll(rng)
	if viewer >= 0 {
		s.Dice[viewer] = before[viewer]
	}
}

func TestPlaythrough(t *testing.T) {
	t.Parallel()
	gametest.Golden(t, "testdata/playthrough.txt", gametest.Playthrough{Game: Game(), Players: 3, Options: games.Options{"dice": "2"}, Seed: 1})
}

// rolled is a round that seat 0 is about to open.
func rolled(wild bool, dice ...[]int) *state {
	s := &state{table: table{Wild: wild}, Dice: dice}
	for _, hand := range dice {
		s.Left = append(s.Left, len(hand))
	}
	return s
}

// play makes some bids, given as picks, or calls. It returns the last event.
func play(t *testing.T, s *state, picks ...int) (event json.RawMessage) {
	t.Helper()
	for _, pick := range picks {
		move := games.Move{callPick}
		if pick != callPick {
			move = s.moveOf(bidOf(pick))
		}
		events, err := (&games.Match{State: s}).Play(games.Moves{s.Turn: move})
		if err != nil {
			t.Fatal(err)
		}
		event = events[0]
	}
	return event
}

func TestWhoeverIsWrongLosesADieAndOpens(t *testing.T) {
	for _, test := range []struct {
		wild  bool
		bid   int
		loser games.Seat
	}{
		{wild: true, bid: 35, loser: 1},
		{wild: true, bid: 45, loser: 0},
		{wild: false, bid: 25, loser: 1},
		{wild: false, bid: 35, loser: 0},
		{wild: false, bid: 11, loser: 1},
	} {
		s := rolled(test.wild, []int{1, 5}, []int{2, 5}, []int{3, 6})
		play(t, s, test.bid, callPick)
		if s.Left[test.loser] != 1 || s.inPlay() != 5 || s.Turn != test.loser {
			t.Errorf("%+v: the dice left are %v, and seat %d opens", test, s.Left, s.Turn)
		}
	}
}

func TestThoseWhoAreOutAreSkippedAndRankByHowLongTheyLasted(t *testing.T) {
	s := rolled(true, []int{2}, []int{2}, []int{3})
	play(t, s, 12, 36, callPick)
	if s.Turn != 2 {
		t.Fatalf("seat %d opens after seat 1 went out", s.Turn)
	}
	s.Dice = [][]int{{4}, {}, {4}}
	got := play(t, s, 24, callPick)
	want := `{"kind":"call","seat":0,"bid":{"seat":2,"count":2,"face":4},"dice":[[4],[],[4]],"found":2,"loser":0}`
	if string(got) != want || len(s.Waiting()) > 0 || !slices.Equal(s.Ranks(), []int{2, 3, 1}) {
		t.Errorf("the game ends with %s and the ranks %v", got, s.Ranks())
	}
}

func TestEveryRaiseTakesAtMostTwoTapsAndNothingElseIsOffered(t *testing.T) {
	for _, wild := range []bool{true, false} {
		for dice := 2; dice <= games.MaxSeats*mostDice; dice++ {
			s := rolled(wild, make([]int, dice-1), make([]int, 1))
			var raises []int
			for count := 1; count <= dice; count++ {
				for face := s.lowestFace(); face <= faces; face++ {
					raises = append(raises, bid{Count: count, Face: face}.pick())
				}
			}
			wantOffered(t, s, raises)
			for i, pick := range raises {
				s.Bids = []bid{bidOf(pick)}
				wantOffered(t, s, append([]int{callPick}, raises[i+1:]...))
			}
		}
	}
}

func wantOffered(t *testing.T, s *state, want []int) {
	t.Helper()
	const mostButtons = 15
	var got []int
	first := s.firstPicks()
	for _, pick := range first {
		if pick < rangePick {
			got = append(got, pick)
			continue
		}
		second := s.bidsFrom(pick - rangePick)
		if len(second) == 0 || len(second) > games.MaxChoices || s.moveOf(bidOf(second[0]))[0] != pick {
			t.Fatalf("%+v: the range %d has %v", s.table, pick, second)
		}
		got = append(got, second...)
	}
	slices.Sort(got)
	if !slices.Equal(got, want) || len(first) > mostButtons {
		t.Fatalf("%+v: the buttons %v lead to %v", s.table, first, got)
	}
}
