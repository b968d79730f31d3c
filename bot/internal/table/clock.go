package table

import (
	"slices"
	"time"

	"facedown/games"
	"facedown/store"
)

const (
	// SlowTurnTime is the time for a move at a slow table.
	SlowTurnTime = 24 * time.Hour

	breakTime     = 15 * time.Minute   // the least that one player can pause a table for
	lobbyTime     = 30 * time.Minute   // an idle live lobby's life
	slowLobbyTime = 3 * 24 * time.Hour // and a slow one's
	keepTime      = 7 * 24 * time.Hour // how long a table that nobody plays is kept
	returnTime    = 2 * time.Minute    // the most that is granted to notice that the bot is back
	missesToAway  = 2
)

// clock times one wait. It runs only from the moment that the board showing it is delivered.
type clock struct {
	Set      time.Time     `json:"set"`
	Board    int           `json:"board"`             // the first version of the board that shows this wait
	Began    time.Time     `json:"began,omitzero"`    // when that was delivered
	Deadline time.Time     `json:"deadline,omitzero"` // zero until then
	Downtime time.Duration `json:"downtime,omitzero"` // the bot's, when the deadline was fixed
	Halfway  bool          `json:"halfway,omitzero"`  // half the time is gone, and the call has been made
	Hurry    bool          `json:"hurry,omitzero"`    // computers move without their pause
	// shaken means that a move may have been refused through no fault of its player's.
	shaken bool
}

// hurried reports whether a missed deadline costs a turn. Someone playing alone has no one to keep waiting.
func (t *Table) hurried() bool { return t.Status == Running && len(t.stayers()) > 1 }

// allowance is how long the current wait may last.
func (t *Table) allowance() time.Duration {
	switch {
	case t.hurried():
		return t.Terms.TurnTime
	case t.Reason == Break:
		return max(breakTime, t.Terms.TurnTime)
	case t.Status != Lobby:
		return keepTime
	case t.Terms.Slow:
		return slowLobbyTime
	}
	return lobbyTime
}

// deadline is the one to show: if the clock has not begun, it is about to.
func (t *Table) deadline() time.Time {
	if t.Clock.Deadline.IsZero() {
		return t.now.Add(t.allowance())
	}
	return t.Clock.Deadline
}

func (t *Table) restartClock() {
	t.showBoard()
	t.Clock = clock{Set: t.now, Board: t.Outbox.Board.Want}
}

// beginClock is called when a version of the board, which showed a deadline, has been delivered.
func (t *Table) beginClock(version int, shown time.Time) {
	if !t.Status.Open() || !t.Clock.Began.IsZero() || version < t.Clock.Board {
		return
	}
	t.Clock.Began, t.Clock.Deadline, t.Clock.Downtime = t.now, t.now.Add(t.allowance()), t.downtime
	if t.Clock.Deadline.Sub(shown) > 5*time.Second {
		t.showBoard()
	}
}

// halftime is when those who owe a move are called; zero if that is not to come.
func (t *Table) halftime() time.Time {
	if t.Clock.Halfway || t.Clock.Deadline.IsZero() || !t.hurried() {
		return time.Time{}
	}
	return t.Clock.Deadline.Add(-t.allowance() / 2)
}

// due is when the table next needs a visit; zero for never.
func (t *Table) due() time.Time {
	first := earliest(t.Clock.Deadline, t.halftime(), t.thinkTime(), t.Outbox.Retry.At, t.Outbox.Hold, t.Outbox.Yield)
	for i := range t.Seats {
		first = earliest(first, t.Seats[i].Panel.Retry.At)
	}
	return first
}

func earliest(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if !at.IsZero() && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}

// tick does what has come due.
func (t *Table) tick() error {
	t.releaseLetters()
	if t.reached(t.thinkTime()) {
		t.Clock.shaken = false // a computer whose move was not saved tries again, once a round
	}
	if !t.reached(t.halftime()) && !t.reached(t.Clock.Deadline) {
		return nil
	}
	t.save(vital)
	switch {
	case t.Status == Closed:
		t.erase = true
	case t.downtime > t.Clock.Downtime || t.Clock.shaken || t.Outbox.Retry.Tries > 0 && t.reached(t.Clock.Deadline):
		t.makeUpForDowntime() // if Discord is failing our messages, it may be failing taps too
	case !t.reached(t.Clock.Deadline):
		t.callTime()
	case t.hurried():
		return t.timeUp()
	case t.Reason == Break:
		t.resume("")
	default:
		return t.Close(Expired)
	}
	return nil
}

// makeUpForDowntime moves the deadline on by the time that the bot was out of reach.
func (t *Table) makeUpForDowntime() {
	c := &t.Clock
	c.Deadline = c.Deadline.Add(t.downtime - c.Downtime)
	if least := t.now.Add(min(t.allowance(), returnTime)); c.Deadline.Before(least) {
		c.Deadline = least
	}
	c.Downtime, c.Halfway, c.shaken = t.downtime, false, false
	t.showBoard()
}

// callTime marks half time. Showing the board again also finds out if it was deleted.
func (t *Table) callTime() {
	t.Clock.Halfway = true
	t.showBoard()
	t.call("")
}

// call pings those who owe a move and have not been called this turn, but for one who is known to be looking.
func (t *Table) call(looking store.UserID) {
	for _, i := range t.owing(byPeople) {
		if s := &t.Seats[i]; !s.Called && !s.NoReminders && s.User != looking {
			s.Called, s.Calling = true, true
			t.Outbox.Call = t.nextSerial()
		}
	}
}

// timeUp counts a miss for those who still owe a move, and has computers make
// it, unless that would leave them playing to an empty room.
func (t *Table) timeUp() error {
	late := t.owing(byPeople)
	for _, i := range late {
		s := &t.Seats[i]
		if s.Misses++; s.Misses >= missesToAway {
			s.Presence = Away
			s.Panel.Want++
		}
	}
	if len(t.where((*seat).present)) == 0 {
		t.setStatus(Paused, Deserted)
		return nil
	}
	t.cover(late, Late)
	return t.countVotes() // one who is away has no vote to wait for
}

// cover hands the rest of some seats' turn to computers.
func (t *Table) cover(late []games.Seat, why NoteKind) {
	for _, i := range late {
		t.Seats[i].Covered = true
		if t.Seats[i].Presence == Away {
			t.note(Replaced, i)
		} else {
			t.note(why, i)
		}
	}
	t.mover = ""
	t.dropVotes(Skip)
	t.restartClock()
	t.Clock.Hurry = true
	// The reveal is a moment away, and will say all this.
	t.Outbox.Hold = t.now.Add(time.Second)
}

// thinkTime is when computers make the moves that they owe; zero if not yet known, or never.
func (t *Table) thinkTime() time.Time {
	if t.Status != Running || len(t.owing(byComputers)) == 0 {
		return time.Time{}
	}
	besidePeople := slices.ContainsFunc(t.waiting(), func(i games.Seat) bool {
		return !t.Seats[i].automatic() && !t.match.State.Forced(i)
	})
	switch {
	case besidePeople || t.Clock.Hurry:
		return t.Clock.Set
	case t.Clock.Began.IsZero():
		return time.Time{} // people could not follow
	}
	return t.Clock.Began.Add(t.computerDelay)
}
