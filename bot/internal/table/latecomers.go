package table

import (
	"slices"

	"facedown/store/model"
)

// Vacancies counts the seats that a person who has none here could still take: a
// lobby's empty ones, or in a game those that have been a computer's from the start.
// Someone who plays alone has to have made them welcome.
func (h *Heading) Vacancies() (n int) {
	if h.Status == Lobby {
		return h.Game.Max - len(h.Players)
	}
	if !h.Status.Open() || h.Terms.Dealt || h.Private() {
		return 0
	}
	for _, p := range h.Players {
		switch {
		case p.Computer:
			n++
		case p.User == "":
			return 0 // someone who was forgotten could come back, knowing two seats' secrets
		}
	}
	return n
}

// Private reports whether one person is playing alone, and has not let others in.
func (h *Heading) Private() bool { return h.Alone && !h.Terms.Welcoming && !h.Terms.Dealt }

// HasSpareSeat reports whether there would be a vacancy if latecomers were welcome.
func (h *Heading) HasSpareSeat() bool {
	opened := *h
	opened.Terms.Welcoming = true
	return opened.Vacancies() > 0
}

// Welcome lets latecomers take the computers' seats in a game that a person plays alone.
func (t *Table) Welcome(user model.UserID) error {
	i, err := t.seatOf(user)
	if err != nil {
		return err
	}
	if h := t.heading(); !h.HasSpareSeat() {
		return ErrNoSpareSeat
	}
	t.markPresent(i)
	t.terms.Welcoming = true
	return nil
}

// Sit gives a latecomer the first vacant seat that is still in the game. Nobody
// gets a second seat, even after leaving: they have seen the first one's secrets.
func (t *Table) Sit(p Person) error {
	if _, err := t.seatOf(p.User); err != errNotSeated { //nolint:errorlint // it is not wrapped
		return err // a second tap changes nothing
	}
	switch {
	case t.Knows(p.User):
		return errHadSeat
	case t.bystanders[p.User].freed:
		return errFreed
	}
	vacant := slices.DeleteFunc(t.where(func(s *seat) bool { return s.Computer }), t.out)
	if h := t.heading(); h.Vacancies() == 0 || len(vacant) == 0 {
		return ErrNoVacancy
	}
	i := vacant[0]
	player := Player{Person: p, Wins: t.bystanders[p.User].wins, Unrated: true, Latecomer: t.step > 0}
	t.seats[i] = seat{Player: player, MovesToGo: movesToBeRated}
	delete(t.bystanders, p.User)
	t.noteTap(&t.seats[i])
	t.sealForced()
	t.note(Sat, i)
	return nil
}
