package table

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
	"facedown/store/model"
)

// ComputerTurn is all that a computer is given: its seat's view, and a stream of its own.
type ComputerTurn struct {
	Game  string
	Step  int
	Seat  games.Seat
	Level games.Level
	View  games.View
	Rand  *rand.Rand
}

func (t *Table) computerTurn(i games.Seat) ComputerTurn {
	level := games.Normal
	if t.seats[i].Computer {
		level = t.terms.Level
	}
	return ComputerTurn{Game: t.game.ID, Step: t.step, Seat: i, Level: level, View: t.match.State.View(i), Rand: t.match.Whim(i)}
}

// ComputerTurns lists the moves that computers are to make now.
func (k Keeper) ComputerTurns() (turns []ComputerTurn) {
	if k.at.Reached(k.thinkTime()) {
		for _, i := range k.owing(byComputers) {
			turns = append(turns, k.computerTurn(i))
		}
	}
	return turns
}

// PlayComputer makes a computer's move, if it is still a computer's to make: a person may have come back meanwhile.
func (k Keeper) PlayComputer(p ComputerTurn, move games.Move) error {
	if k.step != p.Step || !slices.Contains(k.owing(byComputers), p.Seat) {
		return nil
	}
	return k.seal(p.Seat, move)
}

// Coach gives, as a computer's turn, the move that a person owes at a step, if they may have a hint.
func (k Keeper) Coach(user model.UserID, step int) (ComputerTurn, error) {
	if _, err := k.Draft(user, step, nil); err != nil {
		return ComputerTurn{}, err
	}
	if !k.coached() {
		return ComputerTurn{}, errNoCoach
	}
	return k.computerTurn(k.find(user)), nil
}
