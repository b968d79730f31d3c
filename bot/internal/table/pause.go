package table

import (
	"time"

	"facedown/store/model"
)

const (
	// breakTime is the usual Terms.BreakTime.
	breakTime = 5 * time.Minute
	// resumeTime is the least that people get to come back from a pause.
	resumeTime = 3 * time.Minute
)

// BreakTime is how long one player can stop a game for, once. At a slow table it is a turn, but not outside
// servers: there the bot can write only just after a tap, so it could not say that so long a break was over.
func (terms Terms) BreakTime() time.Duration {
	if terms.Slow && terms.Keep == 0 {
		return SlowTurnTime
	}
	return breakTime
}

// TakeBreak stops the game for its BreakTime, whatever the others say.
func (t *Table) TakeBreak(user model.UserID) error {
	i, err := t.seatOf(user)
	switch {
	case err != nil:
		return err
	case t.rushed:
		return errOver
	case t.out(i):
		return errOut
	case t.status == Paused:
		return errPaused
	case !t.inCompany():
		return errNoClock
	case t.seats[i].HadBreak:
		return ErrHadBreak
	}
	t.markPresent(i)
	t.seats[i].HadBreak = true
	t.pause(Break)
	_ = t.Show() // if it was shown a moment ago, an edit will do
	return nil
}

func (t *Table) pause(why Reason) {
	t.status, t.reason = Paused, why
	delete(t.votes, Resume)
}

// resume lets play go on. Those who owe a move may be called again.
func (t *Table) resume() {
	t.status, t.reason = Running, ""
	for i := range t.seats {
		t.seats[i].Called = false
	}
}

// longPause reports whether the game is paused until its players come back, which a break is not.
func (t *Table) longPause() bool { return t.status == Paused && t.reason != Break }

// resuming reports whether some have come back from a long pause, and are waiting for the rest.
func (t *Table) resuming() bool { return t.longPause() && t.isOpen(Resume) }

// resumeWithout hands computers the seats of those who have not come back. So
// they cannot freeze the game, and nobody gains or loses a rating by them.
func (t *Table) resumeWithout() {
	for _, i := range t.late() {
		t.seats[i].Presence, t.seats[i].Unrated = Away, true
		t.note(Excused, i)
	}
	t.resume()
}
