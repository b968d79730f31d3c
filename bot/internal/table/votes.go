package table

import (
	"slices"
	"time"

	"facedown/games"
	"facedown/store/model"
)

// Motion is something that one player may not do to the others alone.
type Motion string

// The motions.
const (
	End   Motion = "end"
	Pause Motion = "pause"
	Skip  Motion = "skip" // stop waiting for those who owe a move
)

// voteTime is the least that a vote stands for.
const voteTime = 10 * time.Minute

type vote struct {
	Motion Motion     `json:"motion"`
	Seat   games.Seat `json:"seat"`
	Until  time.Time  `json:"until"`
}

// Poll is a motion that some have voted for and others not yet.
type Poll struct {
	Motion       Motion
	For, Missing []games.Seat
}

// Vote adds a person's voice to a motion, and reports whether it has now passed.
// A player's first vote to pause also starts a short break, whatever the others say.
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
	if passed, err = t.vote(i, motion); err != nil || passed {
		return passed, err
	}
	if s := &t.seats[i]; motion == Pause && t.status == Running && !s.Paused && !t.out(i) {
		votes := t.votes
		t.setStatus(Paused, Break)
		s.Paused, t.votes = true, votes
		t.dropVotes(Skip)
		if !t.announce {
			_ = t.Show() // if it was shown a moment ago, an edit will do
		}
	}
	return false, nil
}

func (t *Table) vote(i games.Seat, motion Motion) (passed bool, err error) {
	if err := t.mayVote(i, motion); err != nil {
		return false, err
	}
	t.welcome(i)
	// An edit would go unnoticed, and the others have to answer.
	announce := motion != Skip && len(t.poll(motion).For) == 0
	t.votes = slices.DeleteFunc(t.votes, func(v vote) bool { return v.Motion == motion && v.Seat == i })
	t.votes = append(t.votes, vote{Motion: motion, Seat: i, Until: t.at.Now.Add(max(voteTime, t.terms.TurnTime))})
	if passed = len(t.poll(motion).Missing) == 0; !passed && announce {
		_ = t.Show() // if it was shown a moment ago, an edit will do
	}
	return passed, t.countVotes()
}

// Agree is Vote for a button that was shown at a step. It counts only towards
// what the button offered: a wait that is still on, or a poll that is still open.
func (t *Table) Agree(user model.UserID, motion Motion, step int) error {
	i, err := t.seatOf(user)
	if err != nil {
		return err
	}
	if motion == Skip && step != t.step || motion != Skip && len(t.poll(motion).For) == 0 {
		return errVoteOver
	}
	_, err = t.vote(i, motion)
	return err
}

// Object turns down a motion to end the game, or to pause it.
func (t *Table) Object(user model.UserID) error {
	i, err := t.seatOf(user)
	if err != nil {
		return err
	}
	if !t.hasSay(i) {
		return errOut
	}
	t.welcome(i)
	if t.dropVotes(End); t.status == Running {
		t.dropVotes(Pause)
	}
	return nil
}

func (t *Table) mayVote(i games.Seat, motion Motion) error {
	late := t.late()
	switch {
	case !t.hasSay(i):
		return errOut
	case motion == End:
		return nil
	case motion != Pause && motion != Skip:
		return ErrIllegal
	case t.status == Paused && (motion == Skip || t.reason != Break):
		return errPaused
	case motion == Skip && (len(late) == 0 || slices.Contains(t.owing(byPeople), i)):
		return errNobodyLate
	case motion == Skip && !t.clock.Halfway:
		return errTooSoon
	case motion == Skip && !t.overdue():
		return errOutnumbered
	}
	return nil
}

// overdue reports whether a wait may be cut short: half of it is gone, and those kept waiting are not the fewer.
func (t *Table) overdue() bool {
	late := len(t.late())
	return t.clock.Halfway && late > 0 && 2*late <= len(t.contenders())
}

// voters lists those with a say on a motion: whoever is still playing. So
// that nobody decides for others alone, the last of those has to ask all who have not left.
func (t *Table) voters(motion Motion) []games.Seat {
	if contenders := t.contenders(); len(contenders) > 1 || motion == Skip {
		return contenders
	}
	return t.stayers()
}

// hasSay reports whether a person may vote. One who is away comes back by doing so.
func (t *Table) hasSay(i games.Seat) bool { return !t.out(i) || slices.Contains(t.voters(End), i) }

// poll sorts those with a say by whether they have voted for a motion.
func (t *Table) poll(motion Motion) Poll {
	poll := Poll{Motion: motion}
	for _, i := range t.voters(motion) {
		voted := slices.ContainsFunc(t.votes, func(v vote) bool {
			return v.Motion == motion && v.Seat == i && !t.at.Reached(v.Until)
		})
		switch {
		case motion == Skip && slices.Contains(t.owing(byPeople), i):
		case voted:
			poll.For = append(poll.For, i)
		default:
			poll.Missing = append(poll.Missing, i)
		}
	}
	return poll
}

// polls lists the motions that someone is for.
func (t *Table) polls() []Poll {
	if len(t.votes) == 0 {
		return nil
	}
	var polls []Poll
	for _, motion := range []Motion{End, Pause, Skip} {
		if poll := t.poll(motion); len(poll.For) > 0 {
			polls = append(polls, poll)
		}
	}
	return polls
}

// countVotes carries the weightiest motion that nobody's voice is missing from.
func (t *Table) countVotes() error {
	for _, poll := range t.polls() {
		if len(poll.Missing) == 0 {
			return t.carry(poll.Motion)
		}
	}
	return nil
}

func (t *Table) carry(motion Motion) error {
	switch motion {
	case End:
		return t.Close(Asked)
	case Pause:
		t.setStatus(Paused, Asked)
	case Skip:
		t.cover(t.late(), Skipped) // it is no miss: only the clock can take a seat away
	}
	return nil
}

// dropUnopposed drops the motions that lack nobody's voice only because the clock
// or the game has taken someone's say away. A motion passes by a tap, or not at all.
func (t *Table) dropUnopposed() {
	for _, poll := range t.polls() {
		if len(poll.Missing) == 0 {
			t.dropVotes(poll.Motion)
		}
	}
}

func (t *Table) dropVotes(motion Motion) {
	t.votes = slices.DeleteFunc(t.votes, func(v vote) bool { return v.Motion == motion })
}
