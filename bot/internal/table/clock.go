package table

import (
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/games"
)

const (
	// SlowTurnTime is the time for a move at a slow table.
	SlowTurnTime = 24 * time.Hour

	breakTime     = 15 * time.Minute   // the least that one player can pause a table for
	lobbyTime     = 30 * time.Minute   // an idle live lobby's life
	slowLobbyTime = 3 * 24 * time.Hour // and a slow one's
	keepTime      = 7 * 24 * time.Hour // how long a table that nobody plays, or can see, is kept
	returnTime    = 2 * time.Minute    // the most that is granted to notice that the bot is back
	attentionSpan = 20 * time.Second   // how long after a tap its player is taken to be looking
	missesToAway  = 2
)

// timer times one wait. It runs only from the moment that its players can see it.
type timer struct {
	Wait     int           `json:"wait,omitzero"` // counts the table's waits
	Set      time.Time     `json:"set"`
	Began    time.Time     `json:"began,omitzero"`    // when it was seen
	Deadline time.Time     `json:"deadline,omitzero"` // zero until then
	Downtime time.Duration `json:"downtime,omitzero"` // the bot's, when the clock was last put right
	Halfway  bool          `json:"halfway,omitzero"`  // half the time is gone
	Hurry    bool          `json:"hurry,omitzero"`    // computers move without their pause
	Held     bool          `json:"held,omitzero"`     // the wait is for people who are resting
	Renewed  int           `json:"renewed,omitzero"`  // before this step, a deleted board gets no fresh clock
}

// inCompany reports whether a game is running in which one person can keep another waiting.
func (t *Table) inCompany() bool { return t.status == Running && len(t.stayers()) > 1 }

// hurried reports whether a missed deadline costs a turn.
func (t *Table) hurried() bool { return t.inCompany() && !t.held() && !t.terms.Practice }

// allowance is how long the current wait may last.
func (t *Table) allowance() time.Duration {
	switch {
	case t.hurried():
		return t.terms.TurnTime
	case t.held() && t.rest.Break:
		return t.rest.Until.Sub(t.at.Now)
	case t.reason == Break:
		return max(breakTime, t.terms.TurnTime)
	case t.status != Lobby:
		return keepTime
	case t.terms.Slow:
		return slowLobbyTime
	}
	return lobbyTime
}

// deadline is the one to show: if the clock has not begun, it is about to.
func (t *Table) deadline() time.Time {
	if t.clock.Deadline.IsZero() {
		return t.at.Now.Add(t.allowance())
	}
	return t.clock.Deadline
}

func (t *Table) restartClock() {
	t.stopWatch()
	t.clock = timer{Wait: t.clock.Wait + 1, Set: t.at.Now, Downtime: t.at.Downtime, Held: t.held(), Renewed: t.clock.Renewed}
}

// Seen tells the table that its players have a message with a heading. If that showed the wait in hand, its clock begins.
func (k Keeper) Seen(h *Heading) {
	if c := &k.clock; k.status.Open() && c.Began.IsZero() && h.Wait == c.Wait {
		c.Began, c.Deadline, c.Downtime = k.at.Now, k.at.Now.Add(k.allowance()), k.at.Downtime
		k.reported.deadline = h.Deadline.Add(k.at.Skew)
		k.startWatch()
	}
}

// Unseen tells the table that its players have been without it, and gives them a fresh clock.
func (k Keeper) Unseen() {
	if k.status.Open() {
		k.dropWatch()
		k.restartClock()
	}
}

// Hidden is Unseen for a board that someone has deleted. It counts once a
// step, or a channel that deletes every message would keep a table for ever.
func (k Keeper) Hidden() {
	if k.clock.Renewed <= k.step {
		k.clock.Renewed = k.step + 1
		k.Unseen()
	}
}

// halftime is when those who owe a move are called at the latest; zero if that is not to come.
func (t *Table) halftime() time.Time {
	if t.clock.Halfway || t.clock.Deadline.IsZero() || !t.inCompany() || t.held() {
		return time.Time{}
	}
	return t.clock.Deadline.Add(t.terms.TurnTime/2 - t.allowance())
}

// lapse is when a table that nobody has been able to see is given up; zero if it has been seen.
func (t *Table) lapse() time.Time {
	if !t.status.Open() || !t.clock.Began.IsZero() {
		return time.Time{}
	}
	return t.clock.Set.Add(keepTime + t.at.Downtime - t.clock.Downtime)
}

// Due is when the table next needs a Tick, or its computers a thought; zero for never.
func (k Keeper) Due() time.Time {
	return clock.Earliest(k.clock.Deadline, k.halftime(), k.lapse(), k.midnight(), k.breakEnd(), k.thinkTime())
}

// Fresh reports whether the wait in hand is yet to begin.
func (k Keeper) Fresh() bool { return k.clock.Began.IsZero() }

// Spent reports whether the table has been over for so long that it is to be erased.
func (k Keeper) Spent() bool { return !k.status.Open() && k.at.Reached(k.clock.Deadline) }

// Tick does what has come due.
func (k Keeper) Tick() error {
	t := k.lent
	over := t.at.Reached(t.clock.Deadline)
	switch {
	case t.at.Reached(t.lapse()) || t.at.Reached(t.midnight()):
		return t.Close(Expired)
	case t.at.Reached(t.breakEnd()):
		t.endBreak()
	case !over && !t.at.Reached(t.halftime()) || !t.status.Open():
	case t.at.Downtime > t.clock.Downtime:
		t.makeUpForDowntime()
	case t.hurried() && t.at.Sight == Dark:
		// The wait goes on off the clock, and the others may cut it short.
		t.restartClock()
		t.callTime()
	case !over:
		t.callTime()
	case t.at.Sight == Troubled:
		t.restartClock()
	case t.hurried():
		t.timeUp()
	case t.held() && t.inCompany():
		t.excuse()
	case t.reason == Break:
		t.resume()
	default:
		return t.Close(Expired)
	}
	return nil
}

// makeUpForDowntime moves the deadline on by the time that the bot was out of reach.
func (t *Table) makeUpForDowntime() {
	c := &t.clock
	c.Deadline = c.Deadline.Add(t.at.Downtime - c.Downtime)
	if least := t.at.Now.Add(min(t.allowance(), returnTime)); c.Deadline.Before(least) {
		c.Deadline = least
	}
	c.Downtime, c.Halfway = t.at.Downtime, false
}

// callTime marks half time.
func (t *Table) callTime() {
	t.clock.Halfway = true
	t.call()
}

// call calls those who owe a move, once a turn, but for anyone who is plainly looking.
func (t *Table) call() {
	if !t.inCompany() {
		return
	}
	for _, i := range t.owing(byPeople) {
		if s := &t.seats[i]; !s.Called && !s.NoReminders && !t.looking(s) {
			s.Called, t.called = true, append(t.called, i)
		}
	}
}

// attend notes that a seat's person has just tapped.
func (t *Table) attend(s *seat) { s.active, t.tapper = t.at.Now, s.User }

// looking reports whether a seat's person is plainly there. At a slow table, people leave as soon as they have moved.
func (t *Table) looking(s *seat) bool {
	return t.at.Now.Sub(s.active) <= min(attentionSpan, t.terms.TurnTime/4) && (!t.terms.Slow || s.User == t.tapper)
}

// timeUp counts a miss for those who still owe a move, and has computers make
// it, unless that would leave them playing to an empty room.
func (t *Table) timeUp() {
	late := t.late()
	t.phaseTiming().Timeouts += len(late)
	for _, i := range late {
		s := &t.seats[i]
		if s.Misses++; s.Misses >= missesToAway {
			s.Presence = Away
		}
	}
	if len(late) > 0 && len(t.contenders()) == 0 {
		t.setStatus(Paused, Deserted)
		return
	}
	t.cover(late, Late)
	t.dropUnopposed()
}

// cover hands the rest of some seats' turn to computers.
func (t *Table) cover(late []games.Seat, why NoteKind) {
	for _, i := range late {
		t.seats[i].Covered = true
		if t.seats[i].Presence == Away {
			t.giveUp(i)
			t.note(Replaced, i)
		} else {
			t.note(why, i)
		}
	}
	t.dropVotes(Skip)
	t.restartClock()
	t.clock.Hurry = true
}

// thinkTime is when computers make the moves that they owe; zero if not yet known, or never.
func (t *Table) thinkTime() time.Time {
	if t.status != Running || len(t.owing(byComputers)) == 0 {
		return time.Time{}
	}
	besidePeople := slices.ContainsFunc(t.waiting(), func(i games.Seat) bool {
		return !t.seats[i].automatic() && !t.match.State.Forced(i)
	})
	switch {
	case besidePeople || t.clock.Hurry:
		return t.clock.Set
	case t.clock.Began.IsZero():
		return time.Time{} // people could not follow
	}
	return t.clock.Began.Add(t.at.ComputerDelay)
}
