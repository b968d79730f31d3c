package gametest

import (
	"errors"
	"fmt"

	"facedown/games"
)

// checkImagined checks that a state drawn from a waiting seat's view is one that
// the seat could be in, and that it can be played without touching the view.
func (t *trial) checkImagined(seat games.Seat) error {
	view := t.live.State.View(seat)
	imaginer, ok := view.(games.Imaginer)
	if !ok {
		return nil
	}
	seed := seedOf(t.rng.Int())
	match := games.Match{State: imaginer.Imagine(seed.Stream("imagine", 0)), Seed: seed}
	err := errors.Join(
		same("Imagine drew a state that gives another view", view, match.State.View(seat)),
		same("Imagine drew a state that waits for other seats", t.live.State.Waiting(), match.State.Waiting()),
		same("Imagine drew two states from one seed", string(save(match.State)), string(save(imaginer.Imagine(seed.Stream("imagine", 0))))),
		t.checkUndo(seed),
	)
	if err != nil {
		return err
	}
	for {
		if err := t.Conserved(match.State); err != nil {
			return fmt.Errorf("not conserved %s after Imagine: %w", games.Count(match.Step, "step"), err)
		}
		if match.Over() || match.Step == maxSteps {
			return same("playing an imagined state changed the view", t.load().View(seat), view)
		}
		moves := games.Moves{}
		for _, mover := range match.State.Waiting() {
			moves[mover] = games.Random.Choose(match.State.View(mover), t.rng)
		}
		if _, err := match.Play(moves); err != nil {
			return fmt.Errorf("playing an imagined state: %w", err)
		}
	}
}

// checkUndo checks that the moves which an Undoer takes back lead to the same position again.
func (t *trial) checkUndo(seed games.Seed) error {
	board := t.live.State.View(games.Everyone)
	imaginer, ok := board.(games.Imaginer)
	if _, undoes := t.live.State.(games.Undoer); !ok || !undoes {
		return nil
	}
	match := games.Match{State: imaginer.Imagine(seed.Stream("undo", 0)), Seed: seed}
	undoer, ok := match.State.(games.Undoer)
	if !ok {
		return errors.New("an imagined state has no Undo")
	}
	if moves := undoer.Undo(); moves != nil {
		if _, err := match.Play(moves); err != nil {
			return fmt.Errorf("playing the moves that Undo gave: %w", err)
		}
	}
	return same("undoing a step and playing it again changed the position", board, match.State.View(games.Everyone))
}
