package table

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
	"facedown/store/model"
)

// Puzzle is all that a computer is given: its seat's view, and a stream of its own.
type Puzzle struct {
	Game  string
	Step  int
	Seat  games.Seat
	Level games.Level
	View  games.View
	Whim  *rand.Rand
}

func (t *Table) puzzle(i games.Seat) Puzzle {
	level := games.Normal
	if t.seats[i].Computer {
		level = t.terms.Level
	}
	return Puzzle{Game: t.game.ID, Step: t.step, Seat: i, Level: level, View: t.match.State.View(i), Whim: t.match.Whim(i)}
}

// Puzzles lists the moves that computers are to make now.
func (k Keeper) Puzzles() (puzzles []Puzzle) {
	if k.at.Reached(k.thinkTime()) {
		for _, i := range k.owing(byComputers) {
			puzzles = append(puzzles, k.puzzle(i))
		}
	}
	return puzzles
}

// Solve makes a computer's move, if it is still a computer's to make: a person may have come back meanwhile.
func (k Keeper) Solve(p Puzzle, move games.Move) error {
	if k.step != p.Step || k.status != Running || !slices.Contains(k.owing(byComputers), p.Seat) {
		return nil
	}
	return k.seal(p.Seat, move)
}

// Hint is what the best computer would do in a player's place.
type Hint struct {
	Move, Why games.Text
}

// Coach gives the puzzle of the move that a person owes at a step, if they may have a hint.
func (k Keeper) Coach(user model.UserID, step int) (Puzzle, error) {
	if _, err := k.Draft(user, step, nil); err != nil {
		return Puzzle{}, err
	}
	if !k.coached() {
		return Puzzle{}, errNoCoach
	}
	return k.puzzle(k.find(user)), nil
}
