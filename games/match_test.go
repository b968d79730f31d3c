package games_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/example"
)

func deal() *games.Match { return example.Game().Deal(games.Setup{Players: 2}, countingSeed()) }

func TestPlayWritesEventsWithTheirKindFirst(t *testing.T) {
	match := deal()
	events, err := match.Play(games.Moves{0: {2}, 1: {5}})
	want := `[{"kind":"round","prize":5,"bids":[2,5],"winner":1}]`
	if got := fmt.Sprintf("%s", events); err != nil || got != want || match.Step != 1 {
		t.Errorf("got %s, %v and step %d; want %s and step 1", got, err, match.Step, want)
	}
}

func TestPlayTakesOneLegalMoveFromEachWaitingSeatOrNothing(t *testing.T) {
	for name, moves := range map[string]games.Moves{
		"no moves":           nil,
		"a seat missing":     {0: {1}},
		"a seat too many":    {0: {1}, 1: {1}, 2: {1}},
		"the wrong seat":     {0: {1}, games.Everyone: {1}},
		"an empty move":      {0: {1}, 1: {}},
		"a pick not offered": {0: {1}, 1: {6}},
		"a pick too many":    {0: {1}, 1: {1, 1}},
	} {
		match := deal()
		if _, err := match.Play(moves); err == nil || !reflect.DeepEqual(match, deal()) {
			t.Errorf("%s: got the error %v, and the match %+v", name, err, match)
		}
	}
}

func TestAFinishedGameTakesNoMove(t *testing.T) {
	match := deal()
	for !match.Over() {
		moves := games.Moves{}
		for _, seat := range match.State.Waiting() {
			moves[seat] = games.OnlyMove(match.State.View(seat))
		}
		if _, err := match.Play(moves); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := match.Play(games.Moves{}); err == nil {
		t.Error("a step was played after the end")
	}
}

func TestEachComputerHasAStreamOfItsOwnAtEachStep(t *testing.T) {
	match, seen := deal(), map[uint64]bool{}
	for match.Step = range 3 {
		seen[match.Seed.Stream("step", match.Step).Uint64()] = true
		for seat := range games.Seat(games.MaxSeats) {
			seen[match.Whim(seat).Uint64()] = true
		}
	}
	if want := 3 * (1 + games.MaxSeats); len(seen) != want {
		t.Errorf("got %d different streams, want %d", len(seen), want)
	}
}

func TestRandomPicksEveryChoiceAboutAsOften(t *testing.T) {
	view, rng := deal().State.View(0), countingSeed().Stream("test", 0)
	picked := map[int]int{}
	for range 5000 {
		picked[games.Random.Choose(view, rng)[0]]++
	}
	for card := 1; card <= 5; card++ {
		if picked[card] < 900 || picked[card] > 1100 {
			t.Errorf("the %d was picked %d times in 5000", card, picked[card])
		}
	}
}

func TestFollowTellsADraftFromAWholeMoveAndFromNonsense(t *testing.T) {
	view := deal().State.View(0)
	if next, ok := games.Follow(view, nil); !ok || !next.Offers(3) {
		t.Errorf("an empty draft leads to %v, %t", next, ok)
	}
	if next, ok := games.Follow(view, games.Move{3}); !ok || next != nil {
		t.Errorf("a whole move leads to %v, %t", next, ok)
	}
	if _, ok := games.Follow(view, games.Move{3, 3}); ok {
		t.Error("a pick after a whole move was followed")
	}
	if games.Legal(deal().State.View(games.Everyone), nil) {
		t.Error("an empty move is legal for a viewer who owes none")
	}
}

func TestAPlaceIsOnePlusTheSeatsStrictlyAhead(t *testing.T) {
	scores := []int{3, 7, 3, 7, 1}
	got := games.Rank(len(scores), func(a, b games.Seat) int { return scores[a] - scores[b] })
	if want := []int{3, 1, 3, 1, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABrokenSaveIsAnError(t *testing.T) {
	if _, err := example.Game().Load([]byte(`{"prizes": 3`)); err == nil {
		t.Error("half a saved game was loaded")
	}
}

func TestANewRecordHasEmptyListsAndTheSeedsHash(t *testing.T) {
	game := example.Game()
	setup, err := game.Setup(2, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	written, err := json.Marshal(game.Record(setup, countingSeed()))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`{"format":1,"game":"prizes","players":2,"first":1,"options":{},`,
		`"seed_sha256":"` + countingSeed().Hash(), `"steps":[]`, `"events":[]`,
	} {
		if !strings.Contains(string(written), want) {
			t.Errorf("%s lacks %s", written, want)
		}
	}
}
