package table

import (
	"encoding/json"
	"fmt"
	"slices"

	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// waiting lists the seats that have a move at this step, made or not.
func (t *Table) waiting() []games.Seat {
	if !t.playing() {
		return nil
	}
	return t.match.State.Waiting()
}

// owing lists the seats of a running game whose move is not in yet, for computers or for people to make.
func (t *Table) owing(automatic bool) []games.Seat {
	var seats []games.Seat
	for _, i := range t.waiting() {
		if t.status == Running && t.seats[i].Sealed == nil && t.automatic(i) == automatic {
			seats = append(seats, i)
		}
	}
	return seats
}

// The two kinds of owing.
const (
	byPeople    = false
	byComputers = true
)

// Draft checks that a person may make the picks at a step, and reports whether
// they are a whole move. If so, they have their seat back from any computer.
func (t *Table) Draft(user model.UserID, step int, picks games.Move) (whole bool, err error) {
	i, err := t.seatOf(user)
	switch {
	case t.pastUntil():
		return false, errDayOver
	case err != nil:
		return false, err
	case step != t.step:
		return false, errStale
	case t.status == Paused:
		return false, errPaused
	case !slices.Contains(t.waiting(), i) || t.match.State.Forced(i):
		return false, errNotYours
	}
	next, ok := games.Follow(t.match.State.View(i), picks)
	if !ok {
		return false, ErrIllegal
	}
	t.markPresent(i)
	return next == nil, nil
}

// Move is Draft, and also makes a whole move. A sealed one replaces the
// person's earlier one, until the last player is in.
func (t *Table) Move(user model.UserID, step int, picks games.Move) (whole bool, err error) {
	whole, err = t.Draft(user, step, picks)
	if !whole {
		return false, err
	}
	i := t.find(user)
	s := &t.seats[i]
	s.Misses = 0
	// A move that beats the computer to it is the person's own after all.
	t.notes = slices.DeleteFunc(t.notes, func(n Note) bool { return n.Seat == i && n.Step == t.step && (n.Kind == Late || n.Kind == Skipped) })
	t.timeMove(s)
	return true, t.seal(i, picks)
}

// Open reports whether the move in hand is made for all to see.
func (t *Table) Open() bool { return t.playing() && !t.match.State.Secret() }

func (t *Table) seal(i games.Seat, move games.Move) error {
	s := &t.seats[i]
	s.Sealed, s.ByComputer = move, t.automatic(i) && !s.Computer
	return t.advance()
}

// sealForced makes the moves that everyone can tell are forced.
func (t *Table) sealForced() {
	for _, i := range t.waiting() {
		if t.match.State.Forced(i) {
			t.seats[i].Sealed = games.OnlyMove(t.match.State.View(i))
		}
	}
}

// advance plays every step whose moves are all in.
func (t *Table) advance() error {
	for t.status == Running && !slices.ContainsFunc(t.waiting(), func(i games.Seat) bool { return t.seats[i].Sealed == nil }) {
		if err := t.playStep(); err != nil {
			return err
		}
	}
	return nil
}

// playStep hands the moves to the game, which has not seen them until now.
func (t *Table) playStep() error {
	before, wasSecret := t.match.State.View(games.Everyone), t.match.State.Secret()
	chapter := games.ChapterOf(t.match.State)
	moves := games.Moves{}
	for _, i := range t.waiting() {
		if moves[i] = t.seats[i].Sealed; t.seats[i].MovesToGo > 0 && t.chose(i) {
			t.seats[i].MovesToGo--
		}
	}
	if err := t.play(moves); err != nil {
		return fmt.Errorf("playing step %d: %w", t.step, err)
	}
	if games.ChapterOf(t.match.State) != chapter || t.match.Over() {
		t.chapters = append(t.chapters, Chapter{Step: new(t.step), Notes: t.closeNotes(), View: before})
	}
	t.step = t.match.Step
	t.timeStep()
	t.newTurn(moves, wasSecret)
	if t.match.Over() {
		t.finish()
	}
	t.sealForced()
	return nil
}

func (t *Table) play(moves games.Moves) error {
	events, err := t.match.Play(moves)
	if err != nil {
		return err
	}
	step := store.Step{Number: t.step}
	if step.Moves, err = json.Marshal(moves); err != nil {
		return err
	}
	if step.Events, err = json.Marshal(events); err != nil {
		return err
	}
	t.steps, t.moved = append(t.steps, step), true
	return nil
}

// newTurn clears what belonged to the step just played.
func (t *Table) newTurn(played games.Moves, wasSecret bool) {
	waiting := t.waiting()
	secrets := wasSecret || len(waiting) > 0 && t.match.State.Secret()
	for i := range games.Seat(len(t.seats)) {
		s, next := &t.seats[i], slices.Contains(waiting, i)
		s.Sealed, s.ByComputer = nil, false
		// A run of open moves by one seat is one turn: one call, and one miss.
		if sameTurn := !secrets && next && played[i] != nil; !sameTurn {
			s.Called, s.Covered = false, false
		}
	}
}
