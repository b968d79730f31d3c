package table

import (
	"slices"

	"facedown/games"
	"facedown/store"
)

// Leave gives a person's seat up for good. In a game, a computer plays it on.
func (t *Table) Leave(user store.UserID) error {
	if t.Status == Lobby {
		return t.LeaveLobby(user)
	}
	i, err := t.seatOf(user)
	if err != nil {
		return err
	}
	wasHurried := t.hurried()
	t.Seats[i].Presence = Left
	t.Seats[i].Panel.Want++
	t.note(Quit, i)
	if len(t.stayers()) == 0 {
		return t.Close(Deserted)
	}
	if t.hurried() != wasHurried {
		t.restartClock()
	}
	t.Clock.Hurry = true
	if t.Status == Running && len(t.where((*seat).present)) == 0 {
		t.setStatus(Paused, Deserted)
	}
	return t.countVotes()
}

// stayers lists the people who have not left, whether or not they are away.
func (t *Table) stayers() []games.Seat {
	return t.where(func(s *seat) bool { return !s.Computer && s.Presence != Left })
}

// Return gives a person their seat back, if a computer has it.
func (t *Table) Return(user store.UserID) error {
	i, err := t.seatOf(user)
	if err == nil {
		t.welcome(i)
	}
	return err
}

func (t *Table) welcome(i games.Seat) {
	s := &t.Seats[i]
	if !s.automatic() {
		return
	}
	if s.Presence == Away {
		t.note(Returned, i)
	}
	s.Presence, s.Covered, s.Misses = Here, false, 0
	s.Panel.Want++
	if slices.Contains(t.owing(byPeople), i) {
		t.restartClock()
	}
	t.save(vital)
}

// Resume lets any player end a pause.
func (t *Table) Resume(user store.UserID) error {
	i, err := t.seatOf(user)
	if err != nil {
		return err
	}
	if t.Status != Paused {
		return errNotPaused
	}
	t.welcome(i)
	t.resume(user)
	return nil
}

// resume gives the move in hand a fresh clock, and calls those who owe it.
// If everyone had walked away, everyone gets their seat back: the first to
// return must not have the table to themselves.
func (t *Table) resume(by store.UserID) {
	for i := range t.Seats {
		s := &t.Seats[i]
		if s.Called = false; t.Reason == Deserted && s.Presence == Away {
			s.Presence, s.Covered, s.Misses = Here, false, 0
		}
	}
	t.setStatus(Running, "")
	if t.mover = by; t.hurried() {
		t.call(by)
	}
}
