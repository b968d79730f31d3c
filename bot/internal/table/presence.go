package table

import (
	"slices"

	"facedown/games"
	"facedown/store/model"
)

// movesToBeRated is how many moves a person makes before their seat counts for
// ratings. Otherwise a friend could hand out wins by joining and leaving.
const movesToBeRated = 2

// Stake is what leaving would cost a person. Buttons carry it, so the numbers stay.
type Stake int

// The stakes.
const (
	LobbySeat Stake = iota
	Nothing         // they are out, and keep their place
	WholeGame       // they are the last, so the table closes with no result
	LastPlace
	Rating   // last place, in a game that is rated for them if it is in a server
	Walkover // they have won, as all their rivals at a dealt table have left
)

// Stake says what Leave would cost a person now.
func (t *Table) Stake(user model.UserID) (Stake, error) {
	if t.status == Lobby && t.Knows(user) {
		return LobbySeat, nil
	}
	if t.status == Lobby {
		return 0, errNotSeated
	}
	i, err := t.seatOf(user)
	if err != nil {
		return 0, err
	}
	rated := t.where(func(s *seat) bool { return !s.Computer && !s.Unrated })
	switch {
	case t.walkover() == i:
		return Walkover, nil
	case t.out(i):
		return Nothing, nil
	case len(t.remaining()) == 1 && len(t.where(func(s *seat) bool { return s.Retired })) == 0:
		return WholeGame, nil
	case t.terms.Unrated || len(rated) < 2 || !slices.Contains(rated, i) || t.movesToGo(i) > 0:
		return LastPlace, nil
	}
	return Rating, nil
}

// Leave gives a person's seat up for good. In a game, a computer plays it on.
func (t *Table) Leave(user model.UserID) error {
	stake, err := t.Stake(user)
	if err != nil {
		return err
	}
	i := t.find(user)
	if stake == LobbySeat {
		return t.unseat(i)
	}
	s := &t.seats[i]
	s.Presence, s.Retired = Left, stake == Nothing || stake == Walkover
	if !s.Retired {
		t.unrateIfEarly(i)
		t.note(Quit, i)
	}
	inPlay := slices.ContainsFunc(t.remaining(), func(i games.Seat) bool { return !t.out(i) })
	switch {
	case stake == WholeGame:
		return t.Close(Deserted)
	case !inPlay || t.rushed: // those who keep a place are owed a result, and only computers have moves left
		t.resume()
	case len(t.stillPlaying()) == 0:
		t.pause(Deserted)
	}
	return t.recount()
}

// unrateIfEarly notes that a computer is to keep a seat.
func (t *Table) unrateIfEarly(i games.Seat) {
	t.seats[i].Unrated = t.seats[i].Unrated || t.movesToGo(i) > 0
}

// movesToGo is how many moves a seat's person has yet to make before it is rated. A sealed move is made.
func (t *Table) movesToGo(i games.Seat) int {
	if t.chose(i) {
		return t.seats[i].MovesToGo - 1
	}
	return t.seats[i].MovesToGo
}

// hasMoved reports whether a seat's person has made any move of their own.
func (t *Table) hasMoved(i games.Seat) bool {
	return t.match != nil && !t.seats[i].Computer && t.movesToGo(i) < movesToBeRated
}

// chose reports whether a seat's person has chosen its move at this step.
func (t *Table) chose(i games.Seat) bool {
	s := &t.seats[i]
	return !s.Computer && s.Sealed != nil && !s.ByComputer && !t.match.State.Forced(i)
}

// remaining lists the people who have not left, whether or not they are away.
func (t *Table) remaining() []games.Seat {
	return t.where(func(s *seat) bool { return !s.Computer && s.Presence != Left })
}

// stillPlaying lists the people who are at their seats, and not out.
func (t *Table) stillPlaying() []games.Seat {
	return slices.DeleteFunc(t.where((*seat).present), t.out)
}

// out reports whether a seat has no move left in a game that goes on.
func (t *Table) out(i games.Seat) bool {
	return t.playing() && !slices.Contains(t.waiting(), i) && t.match.State.View(i).Scene().Out
}

// Return gives a person their seat back, if a computer has it. If others have come back from a pause, so have they.
func (t *Table) Return(user model.UserID) error {
	i, err := t.seatOf(user)
	if err != nil {
		return err
	}
	t.markPresent(i)
	if t.resuming() && !t.out(i) {
		_, err = t.Vote(user, Resume)
	}
	return err
}

// markPresent notes that a seat's person has tapped, and takes it back from any computer.
func (t *Table) markPresent(i games.Seat) {
	s := &t.seats[i]
	t.noteTap(s)
	if s.Presence == Away {
		t.note(Returned, i)
		s.Presence, s.Misses = Here, 0
	}
	s.Covered = false
}

// Forget takes a person's name off the table. If it is open, they leave it first. A place that they have won stays.
func (t *Table) Forget(user model.UserID) error {
	if _, err := t.Stake(user); err == nil {
		if err := t.Leave(user); err != nil {
			return err
		}
	}
	if i := t.find(user); i != games.Everyone {
		s := &t.seats[i]
		s.Person, s.Presence = Person{}, Left
	}
	if t.terms.First.User == user {
		t.terms.First, t.terms.Unrated = Person{}, t.terms.Unrated && t.status != Lobby
	}
	delete(t.bystanders, user)
	return nil
}
