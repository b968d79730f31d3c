package games

import (
	"math/rand/v2"
	"slices"
)

// Move is one pick a step. A pick is a lasting code (a digit, a stop, a
// corner), never a position in a menu, and never negative.
type Move []int

// Moves holds one move for each of some seats.
type Moves map[Seat]Move

// MaxChoices is the most that one step may offer.
const MaxChoices = 25

// Step is one choice on the way to a move. It shows nothing that the view did
// not already show, since a player can go back, and it has no dead end.
type Step struct {
	// Prompt says in one line what is being decided and what it costs or wins.
	Prompt  Text
	Choices []Choice
	// Places, if set, labels up to five buttons that keep their places in the
	// first row from move to move. One that is not among the choices is shown disabled.
	Places []Text
	// Menu asks for one drop-down menu in place of buttons.
	Menu bool
}

// Choice is one button, or one entry of a menu. Its words are plain: no bold, no code.
type Choice struct {
	Pick   int
	Label  Text
	Detail Text // a second line, shown in menus only
	// NewRow starts a row of buttons. Rows also wrap after five, and a step
	// that would need more than three is shown as a menu.
	NewRow bool
	// Place is the choice's button among Step.Places, counted from 1. Without
	// it, a choice takes the place that has its label, if any.
	Place int
}

// Offers reports whether pick is among the step's choices. A nil step offers nothing.
func (s *Step) Offers(pick int) bool {
	return s != nil && slices.ContainsFunc(s.Choices, func(c Choice) bool { return c.Pick == pick })
}

// Picks lists the picks on offer after a legal draft; none for a whole move.
func Picks(view View, draft Move) []int {
	if picker, ok := view.(Picker); ok {
		return picker.Picks(draft)
	}
	step := view.Ask(draft)
	if step == nil {
		return nil
	}
	picks := make([]int, len(step.Choices))
	for i, choice := range step.Choices {
		picks[i] = choice.Pick
	}
	return picks
}

// Follow walks a draft through a view's steps. ok is false if a pick was not
// on offer; otherwise next is the step after the draft, nil for a whole move.
func Follow(view View, draft Move) (next *Step, ok bool) {
	if !offered(view, draft) {
		return nil, false
	}
	return view.Ask(draft), true
}

// Legal reports whether move is a whole move that the view offers.
func Legal(view View, move Move) bool {
	return len(move) > 0 && offered(view, move) && len(Picks(view, move)) == 0
}

func offered(view View, draft Move) bool {
	for i, pick := range draft {
		if !slices.Contains(Picks(view, draft[:i]), pick) {
			return false
		}
	}
	return true
}

// Level is how well a computer plays.
type Level string

// The levels. Random is a yardstick for simulations, not an opponent.
const (
	Random Level = "random" // picks uniformly at each step
	Easy   Level = "easy"   // makes a beginner's mistakes, never absurd ones
	Normal Level = "normal" // also stands in for absent players
	Hard   Level = "hard"
)

// Choose gives the move of a computer that has a waiting seat's view. rng must
// be unrelated to the game's chance.
func (l Level) Choose(view View, rng *rand.Rand) Move {
	if l != Random {
		return view.Choose(l, rng)
	}
	return walk(view, rng.IntN)
}

// OnlyMove gives the move of a seat that is Forced.
func OnlyMove(view View) Move { return walk(view, func(int) int { return 0 }) }

// walk builds a move, taking at each step the choice that index picks out of n.
func walk(view View, index func(n int) int) Move {
	var move Move
	for picks := Picks(view, nil); len(picks) > 0; picks = Picks(view, move) {
		move = append(move, picks[index(len(picks))])
	}
	return move
}
