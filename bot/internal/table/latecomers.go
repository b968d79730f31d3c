package table

import (
	"slices"

	"facedown/games"
	"facedown/store/model"
)

// ErrNoVacancy refuses a latecomer.
const ErrNoVacancy Refusal = "refusal.no_vacancy"

const errHadSeat Refusal = "refusal.had_seat"

// Sat notes that a latecomer has taken a computer's seat.
const Sat NoteKind = "sat"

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

// Welcome lets latecomers take the computers' seats in a game that a person plays alone.
func (t *Table) Welcome(user model.UserID) error {
	i, err := t.seatOf(user)
	if err != nil {
		return err
	}
	opened := t.heading()
	opened.Terms.Welcoming = true
	if opened.Vacancies() == 0 {
		return ErrNoVacancy
	}
	t.welcome(i)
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
	case t.barred(p.User):
		return errFreed
	}
	vacant := slices.DeleteFunc(t.where(func(s *seat) bool { return s.Computer }), func(i games.Seat) bool {
		return t.match.State.View(i).Scene().Out
	})
	if h := t.heading(); h.Vacancies() == 0 || len(vacant) == 0 {
		return ErrNoVacancy
	}
	i := vacant[0]
	player := Player{Person: p, Wins: t.terms.Bystanders.find(p.User).Wins, Unrated: true, Latecomer: t.step > 0}
	t.seats[i] = seat{Player: player, Trial: trialMoves}
	t.terms.Bystanders = t.terms.Bystanders.without(p.User)
	t.attend(&t.seats[i])
	t.sealForced()
	t.note(Sat, i)
	return nil
}
