// Package gametest holds every game to the contract of package games, and
// keeps a readable playthrough of it as a golden file. It is for tests only,
// and writes no file but that one.
package gametest

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"facedown/games"
	"facedown/games/words"
)

const usualGames = 40

// Subject is a game, with the things that only its author can tell about it.
type Subject struct {
	Game games.Game
	// Conserved reports cards or coins that have appeared or gone missing.
	Conserved func(games.State) error
	// Redraw changes, in place, as much as it can of what a seat or Everyone may
	// not know, leaving a state that the same public history could have led to.
	// A game whose state has no secrets leaves it out.
	Redraw func(state games.State, viewer games.Seat, rng *rand.Rand)
	// Fixed lists the English phrases whose number is the same as a number
	// option's default, but means something else: "stop 4".
	Fixed []string
	// Games replaces the usual 40 for a game that is slow to check. The flag -games still wins.
	Games int
}

// Check plays seeded games at every player count, at every value or end of each
// option and at random mixes, and fails the test at the first breach of the
// contract. The costly checks are made at a sample of the steps; the flag -games
// widens it, and -short leaves out the mixes.
func Check(t *testing.T, subject Subject) {
	t.Helper()
	fewest := *gamesFlag
	if fewest == 0 && !testing.Short() {
		fewest = cmp.Or(subject.Games, usualGames)
	}
	if err := subject.check(fewest); err != nil {
		t.Fatal(err)
	}
}

func (s Subject) check(fewest int) error {
	if s.Conserved == nil {
		return errors.New("set Subject.Conserved to a function that counts a state's cards and coins; with nothing to count, it returns nil")
	}
	if s.Redraw == nil {
		s.Redraw = func(games.State, games.Seat, *rand.Rand) {}
	}
	if err := checkBox(s.Game); err != nil {
		return err
	}
	if s.Game.Words != nil {
		if err := checkCatalogue(words.Load(s.Game.Words), ownFolder()); err != nil {
			return err
		}
	}
	languages := languagesOf(s.Game)
	for _, language := range languages {
		if err := checkBoxIn(s.Game, language); err != nil {
			return err
		}
	}
	all, err := setups(s.Game, fewest)
	if err != nil {
		return err
	}
	var redrawn tally
	drawn := features{}
	for n, setup := range all {
		seed := seedOf(n)
		setup.First = seed.First(setup.Players)
		trial := trial{Subject: s, setup: setup, rng: seed.Stream("checker", 0), redrawn: &redrawn, languages: languages}
		trial.drawing = drawn.add(s.Game, setup)
		trial.sensible = trial.rng.IntN(4) == 0
		if err := trial.play(seed); err != nil {
			return fmt.Errorf("game %d (%d players, first seat %d, %v), step %d: %w",
				n, setup.Players, int(setup.First), setup.Options, trial.live.Step, err)
		}
	}
	return errors.Join(redrawn.enough(s.Game, all), s.checkNumbers())
}

// features is a set of player counts, and of options at a named value or at an end.
type features map[string]bool

// add reports whether a setup brought a new feature to the set.
func (f features) add(game games.Game, setup games.Setup) bool {
	before := len(f)
	f[strconv.Itoa(setup.Players)] = true
	for _, option := range game.Options {
		if value := setup.Options[option.Name]; slices.Contains(otherValues(option), value) {
			f[option.Name+"="+value] = true
		}
	}
	return len(f) > before
}

func seedOf(n int) games.Seed {
	var seed games.Seed
	copy(seed[:], strconv.Itoa(n))
	return seed
}

// checkBox checks what a game says about itself before it is dealt.
func checkBox(game games.Game) error {
	if err := (games.Shelf{game}).Validate(); err != nil {
		return err
	}
	if game.Credit == "" {
		return errors.New("set the game's Credit to its designers")
	}
	return checkPages("rules", game.Rules, games.MaxSeats, true)
}
