package search

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"facedown/games"
)

// A standing gives a number that changes when a round ends, and each seat's points.
type standing func(games.State) (round int, points []int)

// standingOf gives a game's own Standing. For a game without one it looks among
// the state's fields for the score, and gives nil if it finds none.
func standingOf(view View, state games.State, rng *rand.Rand) standing {
	if _, ok := state.(games.InRounds); ok {
		return func(state games.State) (int, []int) {
			rounds, _ := state.(games.InRounds)
			return rounds.Standing()
		}
	}
	layout := reflect.Indirect(reflect.ValueOf(state)).Type()
	if layout.Kind() != reflect.Struct {
		return nil
	}
	for _, field := range reflect.VisibleFields(layout) {
		kind := field.Type.Kind()
		if (kind == reflect.Slice || kind == reflect.Array) && reflect.Zero(field.Type.Elem()).CanInt() {
			if guess := standingIn(field); guess.holds(view, rng) {
				return guess
			}
		}
	}
	return nil
}

// standingIn takes a list of numbers for the points, and any change in it for a round's end.
func standingIn(field reflect.StructField) standing {
	return func(state games.State) (int, []int) {
		list, err := reflect.Indirect(reflect.ValueOf(state)).FieldByIndexErr(field.Index)
		if err != nil {
			return 0, nil
		}
		points := make([]int, list.Len())
		for seat := range points {
			points[seat] = int(list.Index(seat).Int())
		}
		return int(mixAll(0, points)), points //nolint:gosec // only compared
	}
}

// holds plays a few games out at random. It reports whether several rounds are
// left, each takes several steps and ends in a new deal, and the points give the ranks.
func (guess standing) holds(view View, rng *rand.Rand) bool {
	const trials, fewRounds, fewSteps = 8, 2, 2
	source := rand.NewPCG(rng.Uint64(), 0)
	chance, rounds, steps := rand.New(source), 0, 0
	for range trials {
		state := view.Imagine(rng)
		round, points := guess(state)
		for ; len(state.Waiting()) > 0 && steps < trials*longest; steps++ {
			moves := games.Moves{}
			for _, seat := range state.Waiting() {
				moves[seat] = games.Random.Choose(state.View(seat), rng)
			}
			unused, before := *source, round
			state.Apply(moves, chance)
			if round, points = guess(state); round != before && len(state.Waiting()) > 0 {
				if *source == unused {
					return false
				}
				rounds++
			}
		}
		if rounds == 0 || len(state.Waiting()) > 0 || !slices.Equal(games.RankBy(points), state.Ranks()) {
			return false
		}
	}
	return rounds > fewRounds*trials && steps > fewSteps*rounds
}
