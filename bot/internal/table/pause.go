package table

import (
	"slices"
	"time"

	"facedown/games"
	"facedown/store/model"
)

// rest is what is left of a pause that one player has ended. The others went
// away on the strength of it, so each is Resting, and off the clock, until they tap.
type rest struct {
	Until time.Time `json:"until"`          // when the table is back on its clock, as far as its players are there
	Break bool      `json:"break,omitzero"` // they have been told to be there by then
}

// Resume lets any player end a pause. If everyone had walked away, everyone
// gets their seat back: the first to return must not have the table to themselves.
func (t *Table) Resume(user model.UserID) error {
	by, err := t.seatOf(user)
	if err != nil {
		return err
	}
	switch {
	case t.status == Running && t.seats[by].Resting: // for them it had not ended
		t.welcome(by)
		return nil
	case t.status == Running:
		return errNotPaused
	case t.reason != Break:
		t.rest = rest{Until: t.at.Now.Add(keepTime)}
	case t.rest.Break || len(t.resting()) == 0: // a break does not cut a longer rest short
		t.rest = rest{Until: t.deadline(), Break: true}
	}
	t.welcome(by)
	t.restAllBut(by)
	for i := range t.seats {
		if s := &t.seats[i]; t.reason == Deserted && s.Presence == Away {
			s.Resting = !s.Passed // whoever walked out on a game that was going on is not waited for
			s.takeBack()
		}
	}
	t.resume()
	return nil
}

// resume gives the move in hand a fresh clock, and calls those who owe it.
func (t *Table) resume() {
	t.setStatus(Running, "")
	t.callAgain()
}

func (t *Table) callAgain() {
	for i := range t.seats {
		t.seats[i].Called = false
	}
	t.call()
}

func (t *Table) restAllBut(back games.Seat) {
	for _, i := range t.contenders() {
		t.seats[i].Resting = i != back
	}
}

func (t *Table) resting() []games.Seat { return t.where(func(s *seat) bool { return s.Resting }) }

// late lists the people who owe a move, and are on the clock.
func (t *Table) late() []games.Seat {
	return slices.DeleteFunc(t.owing(byPeople), func(i games.Seat) bool { return t.seats[i].Resting })
}

// held reports whether the game waits only for people who are resting.
func (t *Table) held() bool {
	return t.status == Running && len(t.resting()) > 0 && len(t.late()) == 0 && len(t.owing(byPeople)) > 0
}

// retime starts a new wait if the one in hand has become held, or has ceased to be.
func (t *Table) retime() {
	if t.clock.Held != t.held() {
		t.restartClock()
	}
}

// wake puts a seat back on the clock. Those whom it has kept waiting for longer
// than a move takes rest in their turn: nobody gains by choosing the hour of their return.
func (t *Table) wake(i games.Seat) {
	if t.seats[i].Resting = false; !slices.Contains(t.owing(byPeople), i) {
		return
	}
	if t.clock.Held && t.at.Now.Sub(t.clock.Set) > t.terms.TurnTime && !t.at.Reached(t.rest.Until) {
		t.restAllBut(i)
	}
	t.restartClock()
}

// breakEnd is when those who are resting on a break are due back; zero if nobody is.
func (t *Table) breakEnd() time.Time {
	if t.status != Running || !t.rest.Break || len(t.resting()) == 0 {
		return time.Time{}
	}
	return t.rest.Until
}

// endBreak puts everyone back on the clock.
func (t *Table) endBreak() {
	awaited := len(t.late()) < len(t.owing(byPeople))
	for i := range t.seats {
		t.seats[i].Resting = false
	}
	if awaited {
		t.restartClock()
		t.callAgain()
	}
}

// excuse hands computers the seats of those who have not come back in all the time
// that a table is kept. So they cannot freeze the game, and nobody can gain a rating from them.
func (t *Table) excuse() {
	for _, i := range t.resting() {
		s := &t.seats[i]
		s.Presence, s.Resting, s.Unrated, s.Passed = Away, false, true, true
		t.note(Excused, i)
	}
	if len(t.contenders()) == 0 {
		t.setStatus(Paused, Deserted)
		return
	}
	t.restAllBut(games.Everyone) // they cannot be expected to be watching
	t.dropUnopposed()
	t.restartClock()
	t.callAgain()
}
