package table

import (
	"maps"
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/games"
	"facedown/store/model"
)

// Motion is something that one player may not do to the others alone.
type Motion string

// The motions. Skip takes half of those who are playing, and the rest take them all.
const (
	End    Motion = "end"
	Pause  Motion = "pause" // for up to a week
	Resume Motion = "resume"
	Skip   Motion = "skip" // stop waiting for those who are late
)

// Refusable reports whether one player's No is the end of a motion. Only one such is open at a time.
func (m Motion) Refusable() bool { return m == End || m == Pause }

// voteTime is the least that a vote stands for.
const voteTime = 10 * time.Minute

// vote is a motion that has been put. One that has failed stays, with nobody
// for it, until its deadline: putting it again before then pings nobody.
type vote struct {
	For []games.Seat `json:"for,omitzero"`
	clock.Deadline
}

// Poll is an open vote, as everyone may see it.
type Poll struct {
	Motion       Motion
	For, Missing []games.Seat
	Needed       int // how many of those missing it takes to pass
}

func (p Poll) equal(other Poll) bool {
	return p.Motion == other.Motion && slices.Equal(p.For, other.For) && slices.Equal(p.Missing, other.Missing)
}

// Vote adds a person's voice to a motion, and reports whether it has now passed.
func (t *Table) Vote(user model.UserID, motion Motion) (passed bool, err error) {
	if t.status == Lobby && motion == End {
		if t.find(user) != t.host() {
			return false, errNotHost
		}
		return true, t.Close(Asked)
	}
	i, err := t.seatOf(user)
	if err != nil {
		return false, err
	}
	if err := t.mayVote(i, motion); err != nil {
		return false, err
	}
	t.markPresent(i)
	v, recent := t.votes[motion]
	if len(v.For) == 0 {
		v.Deadline = t.at.After(max(voteTime, t.terms.TurnTime))
		t.notes = slices.DeleteFunc(t.notes, func(n Note) bool { return n.Kind.EndsVote() })
	}
	if !slices.Contains(v.For, i) {
		v.For = append(v.For, i)
	}
	t.votes[motion] = v
	poll := t.poll(motion)
	if poll.Needed == 0 {
		return true, t.carry(motion)
	}
	if !recent && motion != Skip {
		for _, voter := range poll.Missing {
			t.call(voter)
		}
	}
	return false, nil
}

// Agree is Vote for a button that was shown at a step. It counts only towards what the
// button offered: a wait that is still on, a vote that is still open, or a game that is theirs alone to end.
func (t *Table) Agree(user model.UserID, motion Motion, step int) error {
	if _, err := t.seatOf(user); err != nil {
		return err
	}
	if motion == Skip && step != t.step || motion == End && !t.isOpen(End) && len(t.remaining()) > 1 {
		return errVoteOver
	}
	_, err := t.Vote(user, motion)
	return err
}

// Object turns down the motion to end the game, or to pause it.
func (t *Table) Object(user model.UserID) error {
	i, err := t.seatOf(user)
	if err != nil {
		return err
	}
	switch {
	case !t.hasSay(i, End):
		return errOut
	case !t.isOpen(End) && !t.isOpen(Pause):
		return errVoteOver
	}
	t.markPresent(i)
	if slices.Contains(t.votes[End].For, i) || slices.Contains(t.votes[Pause].For, i) {
		t.note(Withdrew, i)
	} else {
		t.note(Refused, i)
	}
	t.fail(End)
	t.fail(Pause)
	return nil
}

func (t *Table) mayVote(i games.Seat, motion Motion) error {
	switch {
	case t.rushed:
		return errOver
	case !t.hasSay(i, motion):
		return errOut
	case motion == End && t.isOpen(Pause) || motion == Pause && t.isOpen(End):
		return errOtherVote
	case motion == Pause && t.longPause():
		return errPaused
	case motion == Resume && t.status != Paused:
		return errNotPaused
	case motion == Skip:
		return t.maySkip(i)
	case motion != End && motion != Pause && motion != Resume:
		return ErrIllegal
	}
	return nil
}

func (t *Table) maySkip(i games.Seat) error {
	late := t.late()
	switch {
	case t.status == Paused && !t.resuming() || t.resuming() && slices.Contains(late, i):
		return errPaused
	case len(late) == 0 || slices.Contains(late, i):
		return errNobodyLate
	case !t.clock.Halfway:
		return errTooSoon
	case !t.overdue():
		return errOutnumbered
	}
	return nil
}

// overdue reports whether a wait may be cut short: half of it is gone, and those kept waiting are not the fewer.
func (t *Table) overdue() bool {
	late := len(t.late())
	return t.clock.Halfway && late > 0 && 2*late <= len(t.stillPlaying())
}

// voters lists those with a say on a motion: whoever is still playing. So that
// nobody stops a game for others alone, the last of those has to ask all who have not left.
func (t *Table) voters(motion Motion) []games.Seat {
	stillPlaying := t.stillPlaying()
	switch {
	case motion == Skip:
		late := t.late()
		return slices.DeleteFunc(stillPlaying, func(i games.Seat) bool { return slices.Contains(late, i) })
	case motion.Refusable() && len(stillPlaying) <= 1:
		return t.remaining()
	}
	return stillPlaying
}

// hasSay reports whether a person may vote. One who is away comes back by doing so.
func (t *Table) hasSay(i games.Seat, motion Motion) bool {
	return !t.out(i) || len(t.stillPlaying()) == 0 || slices.Contains(t.voters(motion), i)
}

func (t *Table) isOpen(motion Motion) bool { return len(t.votes[motion].For) > 0 }

// fail ends the vote on a motion, if there is one, with no effect.
func (t *Table) fail(motion Motion) {
	if t.isOpen(motion) {
		t.votes[motion] = vote{Deadline: t.votes[motion].Deadline}
	}
}

// poll counts a vote that has been put.
func (t *Table) poll(motion Motion) Poll {
	poll := Poll{Motion: motion}
	for _, i := range t.voters(motion) {
		if slices.Contains(t.votes[motion].For, i) {
			poll.For = append(poll.For, i)
		} else {
			poll.Missing = append(poll.Missing, i)
		}
	}
	poll.Needed = len(poll.Missing)
	if motion == Skip {
		poll.Needed = max(0, (len(t.stillPlaying())+1)/2-len(poll.For))
	}
	return poll
}

// polls lists the open votes, the weightiest first.
func (t *Table) polls() []Poll {
	var polls []Poll
	for _, motion := range []Motion{End, Pause, Resume, Skip} {
		if t.isOpen(motion) {
			polls = append(polls, t.poll(motion))
		}
	}
	return polls
}

// recount carries the motion, if any, that someone's leaving has left with all the voices it needs.
func (t *Table) recount() error {
	for _, poll := range t.polls() {
		if poll.Needed == 0 && len(poll.For) > 0 {
			return t.carry(poll.Motion)
		}
	}
	return nil
}

func (t *Table) carry(motion Motion) error {
	switch {
	case motion == End && t.walkover() != games.Everyone:
		t.playOut()
	case motion == End:
		return t.Close(Asked)
	case motion == Pause:
		t.pause(Asked)
	case motion == Resume:
		t.resume()
	case t.resuming():
		t.resumeWithout()
	default:
		t.moveForLate(Skipped)
	}
	delete(t.votes, motion)
	return nil
}

// dropMootVotes drops the votes that events have overtaken, and fails any that lacks nobody
// only because the clock or the game has taken someone's say away: a motion passes by a tap, or not at all.
func (t *Table) dropMootVotes() {
	maps.DeleteFunc(t.votes, func(motion Motion, _ vote) bool {
		return !t.playing() || t.rushed || motion == Resume && t.status != Paused || motion == Pause && t.longPause()
	})
	for _, poll := range t.polls() {
		if poll.Needed == 0 || len(poll.For) == 0 {
			t.fail(poll.Motion)
		}
	}
}
