package table

import (
	"maps"
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/games"
)

const (
	// SlowTurnTime is the time for a move at a slow table.
	SlowTurnTime = 24 * time.Hour

	lobbyTime     = 30 * time.Minute   // an idle live lobby's life
	slowLobbyTime = 3 * 24 * time.Hour // and a slow one's
	keepTime      = 7 * 24 * time.Hour // how long a table that nobody plays, or can see, is kept
	returnTime    = 2 * time.Minute    // the most that is granted to notice that the bot is back
	missesToAway  = 2
)

// timer times one wait. It runs only from the moment that its players can see it.
// Once the table is over, its deadline is when that is erased.
type timer struct {
	clock.Deadline           // its time is zero until the wait is seen
	Wait           int       `json:"wait,omitzero"` // counts the table's waits
	Set            time.Time `json:"set"`
	Began          time.Time `json:"began,omitzero"`   // when it was seen
	Halfway        bool      `json:"halfway,omitzero"` // the wait may be cut short
	NoDelay        bool      `json:"hurry,omitzero"`   // people have had time at this step, so computers move without their pause
	Renewed        int       `json:"renewed,omitzero"` // before this step, a deleted board gets no fresh clock
}

func (t *Table) restartClock() {
	t.stopWatch()
	delete(t.votes, Skip)
	t.clock = timer{Deadline: clock.Deadline{Downtime: t.at.Downtime}, Wait: t.clock.Wait + 1, Set: t.at.Now, Renewed: t.clock.Renewed}
}

// timeAllowed is how long the wait in hand may last.
func (t *Table) timeAllowed() time.Duration {
	switch {
	case t.timed():
		return t.terms.TurnTime
	case t.reason == Break:
		return t.terms.BreakTime()
	case t.status != Lobby:
		return keepTime
	case t.terms.Slow:
		return slowLobbyTime
	}
	return lobbyTime
}

// deadline is the one to show: if the clock has not begun, it is about to.
func (t *Table) deadline() time.Time {
	if t.clock.At.IsZero() {
		return t.at.Now.Add(t.timeAllowed())
	}
	return t.clock.At
}

// timeBeforeSkip is how long the wait in hand lasts before it may be cut short; zero if it never may.
func (t *Table) timeBeforeSkip() time.Duration {
	switch {
	case t.resuming():
		return max(resumeTime, t.terms.TurnTime/2)
	case t.inCompany():
		return t.terms.TurnTime / 2
	}
	return 0
}

// halftime is when the wait may be cut short, as it is shown.
func (t *Table) halftime() time.Time { return t.deadline().Add(t.timeBeforeSkip() - t.timeAllowed()) }

// alarm is when the clock next has something to do; zero for never. A table that nobody can see is given up in the end.
func (t *Table) alarm() time.Time {
	switch {
	case t.Fresh():
		return t.at.Due(clock.Deadline{At: t.clock.Set.Add(keepTime), Downtime: t.clock.Downtime})
	case t.status == Running && len(t.late()) == 0:
		return time.Time{}
	case t.timeBeforeSkip() > 0 && !t.clock.Halfway:
		return t.halftime()
	}
	return t.clock.At
}

// Fresh reports whether the wait in hand is yet to begin.
func (t *Table) Fresh() bool { return t.clock.Began.IsZero() }

// Seen tells the table that its players have a message with a heading. If that is the first to show the wait in hand,
// its clock begins.
func (k Keeper) Seen(h *Heading) (began bool) {
	if !k.status.Open() || !k.Fresh() || h.Wait != k.clock.Wait {
		return false
	}
	k.clock.Began, k.clock.Deadline = k.at.Now, k.at.After(k.timeAllowed())
	k.reported.deadline = h.Deadline.Add(k.at.Skew)
	k.startWatch()
	return true
}

// Unseen tells the table that its players have been without it, and gives them a fresh clock.
func (k Keeper) Unseen() {
	if k.status.Open() {
		k.watch.Since = time.Time{} // the wait does not count as played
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

// Due is when the table next needs a Tick, or its computers a thought; zero for never.
func (k Keeper) Due() time.Time {
	if !k.status.Open() {
		return k.at.Due(k.clock.Deadline)
	}
	due := clock.Earliest(k.alarm(), k.closingTime(), k.thinkTime())
	for _, v := range k.votes {
		due = clock.Earliest(due, k.at.Due(v.Deadline))
	}
	return due
}

// Spent reports whether the table has been over for so long that it is to be erased.
func (k Keeper) Spent() bool { return !k.status.Open() && k.at.Passed(k.clock.Deadline) }

// Tick does what has come due.
func (k Keeper) Tick() error {
	if !k.status.Open() {
		return nil
	}
	maps.DeleteFunc(k.votes, func(_ Motion, v vote) bool { return k.at.Passed(v.Deadline) })
	switch {
	case k.Fresh() && k.at.Reached(k.alarm()) || k.at.Reached(k.closingTime()):
		return k.Close(Expired)
	case !k.at.Reached(k.alarm()):
	case k.at.Interrupted(k.clock.Deadline):
		k.clock.Deadline = k.at.Excuse(k.clock.Deadline, min(k.timeAllowed(), returnTime))
		k.clock.Halfway = false
	case k.timed() && k.at.Visibility == Unreachable:
		// The wait goes on off the clock, and the others may cut it short.
		k.restartClock()
		k.reachHalftime()
	case !k.at.Passed(k.clock.Deadline):
		k.reachHalftime()
	case k.at.Visibility == Doubtful:
		k.restartClock()
	case k.timed():
		k.timeUp()
	case k.reason == Break:
		k.resume()
	default:
		return k.Close(Expired)
	}
	return nil
}

// reachHalftime marks half time.
func (t *Table) reachHalftime() {
	t.clock.Halfway = true
	t.callMovers()
}

// timeUp has computers move for those who are late. If everyone missed their
// last turn too, nobody is there to play for, and the game pauses instead.
func (t *Table) timeUp() {
	t.phaseTiming().Timeouts += len(t.late())
	if slices.ContainsFunc(t.stillPlaying(), func(i games.Seat) bool { return t.seats[i].Misses == 0 }) {
		t.moveForLate(Late)
		return
	}
	for i := range t.seats {
		t.seats[i].Misses = 0
	}
	t.pause(Deserted)
}

// moveForLate counts a miss for those who are late, and hands computers the rest of their turn, or their seats.
func (t *Table) moveForLate(why NoteKind) {
	for _, i := range t.late() {
		s := &t.seats[i]
		s.Covered = true
		s.Misses++
		if s.Misses < missesToAway {
			t.note(why, i)
			continue
		}
		s.Presence = Away
		t.unrateIfEarly(i)
		t.note(Replaced, i)
	}
}

// thinkTime is when computers make the moves that they owe; zero if not yet known, or never.
func (t *Table) thinkTime() time.Time {
	switch {
	case len(t.owing(byComputers)) == 0:
		return time.Time{}
	case t.clock.NoDelay || t.at.ComputerDelay == 0:
		return t.clock.Set
	case t.Fresh():
		return time.Time{} // people could not follow
	}
	return t.clock.Began.Add(t.at.ComputerDelay)
}
