package table

import (
	"slices"
	"time"

	"facedown/games"
)

// attentionSpan is how long after a tap its player is taken to be looking.
const attentionSpan = 20 * time.Second

// wait is what a table is waiting for. It follows from the table's state, and is not stored.
type wait struct {
	occasion
	people []games.Seat // who owe a move
}

// occasion is the part of a wait that gets a fresh clock whenever it changes.
type occasion struct {
	status   Status
	reason   Reason
	step     int
	seated   int // in a lobby
	company  bool
	rollCall bool
}

func (t *Table) wait() wait {
	w := wait{occasion: occasion{status: t.status, reason: t.reason, step: t.step, company: t.inCompany(), rollCall: t.rollCall()}}
	switch t.status {
	case Lobby:
		w.seated = len(t.seats) - len(t.invited())
	case Running:
		w.people = t.owing(byPeople)
	case Paused, Finished, Closed:
	}
	return w
}

// settle makes the clock, the calls and the votes follow whatever has happened
// since it last ran. It runs before each report, so no rule has to see to them.
func (t *Table) settle() {
	t.dropMootVotes()
	was, is := t.settled, t.wait()
	t.settled = is
	if !t.status.Open() {
		return
	}
	newlyAwaited := slices.ContainsFunc(is.people, func(i games.Seat) bool { return !slices.Contains(was.people, i) })
	if is.occasion != was.occasion || newlyAwaited {
		t.restartClock()
		t.callMovers()
	}
	if len(is.people) > 0 || is.step == was.step && len(was.people) > 0 {
		t.clock.Hurry = true
	}
}

// inCompany reports whether a game is running in which one person can keep another waiting.
func (t *Table) inCompany() bool { return t.status == Running && len(t.stayers()) > 1 }

// hurried reports whether a missed deadline costs a turn.
func (t *Table) hurried() bool { return t.inCompany() && !t.terms.Practice }

// late lists the people whom the game is waiting for: to move, or to come back from a pause.
func (t *Table) late() []games.Seat {
	switch {
	case t.rollCall():
		return t.poll(Resume).Missing
	case t.status == Running:
		return t.owing(byPeople)
	}
	return nil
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
	if !t.inCompany() {
		return
	}
	for _, i := range t.owing(byPeople) {
		s := &t.seats[i]
		if !s.Called && !t.looking(s) {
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

// attend notes that a seat's person has just tapped.
func (t *Table) attend(s *seat) { s.active, s.details, t.tapper = t.at.Now, false, s.User }

// looking reports whether a seat's person is plainly there. At a slow table, people leave as soon as they have moved.
func (t *Table) looking(s *seat) bool {
	return t.at.Now.Sub(s.active) <= min(attentionSpan, t.terms.TurnTime/4) && (!t.terms.Slow || s.User == t.tapper)
}
