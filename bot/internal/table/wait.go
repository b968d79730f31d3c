package table

import (
	"slices"
	"time"

	"facedown/games"
)

// attentionSpan is how long after a tap its player is taken to be looking.
const attentionSpan = 20 * time.Second

// settle makes the clock, the calls and the votes follow whatever has happened
// since the last report. It runs before each, so no rule has to see to them.
func (t *Table) settle() {
	t.dropMootVotes()
	if !t.status.Open() {
		return
	}
	was, thinking := &t.reported, t.owing(byPeople)
	newlyAwaited := slices.ContainsFunc(thinking, func(i games.Seat) bool { return !slices.Contains(was.thinking, i) })
	if t.stage() != was.stage || newlyAwaited {
		t.restartClock()
		t.callMovers()
	}
	if len(thinking) > 0 || t.step == was.stage.step && len(was.thinking) > 0 {
		t.clock.NoDelay = true
	}
}

// inCompany reports whether a game is running in which one person can keep another waiting.
func (t *Table) inCompany() bool { return t.status == Running && len(t.remaining()) > 1 }

// timed reports whether a missed deadline costs a turn.
func (t *Table) timed() bool { return t.inCompany() && !t.terms.Practice }

// late lists the people whom the game is waiting for: to move, or to come back from a pause.
func (t *Table) late() []games.Seat {
	if t.resuming() {
		return t.poll(Resume).Missing
	}
	return t.owing(byPeople)
}

// awaited lists the people of whom anything is wanted: a move, or an answer to a vote.
func (t *Table) awaited() []games.Seat {
	seats := t.late()
	for _, poll := range t.polls() {
		if poll.Motion != Skip {
			seats = append(seats, poll.Missing...)
		}
	}
	return seats
}

// callMovers calls those who owe a move, once a turn, but for anyone who is plainly looking.
func (t *Table) callMovers() {
	for _, i := range t.owing(byPeople) {
		s := &t.seats[i]
		if t.inCompany() && !s.Called && !t.looking(s) {
			s.Called = t.call(i)
		}
	}
}

// call has a seat's person pinged, and reports whether they allow that.
func (t *Table) call(i games.Seat) bool {
	if t.seats[i].NoReminders {
		return false
	}
	t.called = append(t.called, i)
	return true
}

// noteTap notes that a seat's person has just tapped.
func (t *Table) noteTap(s *seat) { s.active, s.details, t.tapper = t.at.Now, false, s.User }

// looking reports whether a seat's person is plainly there. At a slow table, people leave as soon as they have moved.
func (t *Table) looking(s *seat) bool {
	return t.at.Now.Sub(s.active) <= min(attentionSpan, t.terms.TurnTime/4) && (!t.terms.Slow || s.User == t.tapper)
}
