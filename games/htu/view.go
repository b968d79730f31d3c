package htu

import (
	"math/rand/v2"

	"facedown/games"
)

// view is the table, and the cards that one point of view has seen turned up.
type view struct {
	table
	viewer games.Seat
	drawn  []digit   // a seat: the card that waits to be played, or noDigit
	piles  [][]digit // Hindsight only
}

// mover is the seat whose move this view is asked for, if any.
func (v *view) mover() (games.Seat, bool) {
	if v.viewer >= 0 {
		return v.viewer, v.drawn[v.viewer] != noDigit
	}
	if v.viewer == games.Hindsight || v.Secret() || v.full() {
		return 0, false
	}
	return v.Waiting()[0], true
}

// left is a seat's digits that this view has not seen turned up.
func (v *view) left(seat games.Seat) digits {
	left := v.hand(seat).left
	if d := v.drawn[seat]; d != noDigit {
		return left.without(d)
	}
	return left
}

// Ask offers the empty columns in their order on the grid. The discard has a
// row to itself, so that it never slides under a thumb that aims for a column.
func (v *view) Ask(draft games.Move) *games.Step {
	seat, ok := v.mover()
	if !ok || len(draft) > 0 {
		return nil
	}
	open := v.hand(seat).open
	step := &games.Step{Prompt: prompt(v.drawn[seat], open)}
	for c := v.Rules.Top; c > discard; c-- {
		step.Places = append(step.Places, games.Text(c.String()))
	}
	for c := range open.each {
		step.Choices = append(step.Choices, games.Choice{Pick: int(c), Label: games.Text(c.String()), NewRow: c == discard})
	}
	return step
}

// Describe implements games.View.
func (v *view) Describe(move games.Move) games.Text {
	seat, _ := v.mover()
	return play{Digit: v.drawn[seat], Column: column(move[0])}.words()
}

// Choose implements games.View.
func (v *view) Choose(level games.Level, rng *rand.Rand) games.Move {
	seat, _ := v.mover()
	h, d := v.hand(seat), v.drawn[seat]
	switch level {
	case games.Easy:
		return easyChoice(h.open, d, rng).move()
	case games.Hard:
		choice, _ := v.hardChoice(seat, hardBatches, rng)
		return choice.move()
	default:
		return planFor(v.Rules).choice(h, d).move()
	}
}

func (c column) move() games.Move { return games.Move{int(c)} }
