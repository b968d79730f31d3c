package table

import (
	"slices"
	"time"

	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// drift is how far a deadline may be from the one that was shown before that is worth saying.
const drift = 5 * time.Second

// Outline is the little of a table that decides which messages it needs.
type Outline struct {
	Status Status
	Step   int
	Dealt  bool // it is past its lobby
	Secret bool // the moves awaited are sealed ones
	Slow   bool
	Thread bool // it wants one of its own
	Seats  []Attendance
}

// Attendance is how a seat's person stands to the table.
type Attendance struct {
	User     model.UserID
	Awaited  bool // they owe a move now, or an answer to a vote
	DMs      bool // they are playing, and want their panel by DM
	Expected bool // they are to be fetched if the table appears somewhere new
}

// Report is what has changed at a table since the last report.
type Report struct {
	Outline               // as it is now
	Board    BoardChange  // how the public side has changed
	Imminent bool         // computers are about to change it again
	Panels   []games.Seat // whose private side has
	Ended    []Chapter
	Called   []games.Seat
	Announce bool // the players want the board where they cannot miss it
}

// BoardChange is how much a board has changed.
type BoardChange int

// The degrees of change.
const (
	Unchanged BoardChange = iota
	Progress              // only in who is still thinking
	LastOne               // and that is one person
	Changed
)

// events are the happenings that cannot be told by comparing a table with its earlier self.
type events struct {
	reported snapshot
	chapters []Chapter
	called   []games.Seat
	announce bool
	news     int // counts the calls of Reword

	steps []store.Step
	moved bool // the game's state has changed
	ended bool
}

// snapshot is what a table's messages depend on. Reports come from comparing two, so no rule has to say what it changed.
type snapshot struct {
	stage    stage
	wait     int
	halfway  bool
	overdue  bool
	news     int
	level    games.Level
	first    Person
	seats    []seat
	notes    []Note
	polls    []Poll
	thinking []games.Seat
	deadline time.Time
}

// stage is where a table has got to. Each one gets a fresh clock, and concerns every message.
type stage struct {
	game      string
	status    Status
	reason    Reason
	step      int
	joined    int
	inCompany bool
	resuming  bool
}

func (t *Table) stage() stage {
	return stage{t.game.ID, t.status, t.reason, t.step, len(t.seats) - len(t.invited()), t.inCompany(), t.resuming()}
}

func (t *Table) snapshot() snapshot {
	return snapshot{
		stage: t.stage(), wait: t.clock.Wait, halfway: t.clock.Halfway, overdue: t.overdue(),
		news: t.news, level: t.terms.Level, first: t.terms.First,
		seats: slices.Clone(t.seats), notes: slices.Clone(t.notes), polls: t.polls(), thinking: t.owing(byPeople), deadline: t.clock.At,
	}
}

// Outline copies it out.
func (k Keeper) Outline() Outline {
	o := Outline{
		Status: k.status, Step: k.step, Dealt: k.match != nil, Secret: k.playing() && k.match.State.Secret(),
		Slow: k.terms.Slow, Thread: k.terms.Thread, Seats: make([]Attendance, len(k.seats)),
	}
	for i := range k.seats {
		s := &k.seats[i]
		o.Seats[i] = Attendance{
			User:     s.User,
			DMs:      k.playing() && !k.terms.NoDMs && !s.Computer && !s.NoDMs && s.Presence != Left,
			Expected: !s.NoReminders && (s.Presence == Invited && !s.Called || k.playing() && s.present()),
		}
	}
	for _, i := range k.awaited() {
		o.Seats[i].Awaited = true
	}
	return o
}

// Report tells what has changed, once.
func (k Keeper) Report() Report {
	k.settle()
	was, is := k.reported, k.snapshot()
	r := Report{Outline: k.Outline(), Ended: k.chapters, Called: k.called, Announce: k.announce}
	k.reported, k.chapters, k.called, k.announce = is, nil, nil, false

	retimed := is.wait != was.wait || !is.deadline.IsZero() && is.deadline.Sub(was.deadline).Abs() > drift
	switch {
	case retimed || is.changesBoard(&was):
		r.Board = Changed
		r.Imminent = len(is.thinking) == 0 && k.at.Reached(k.thinkTime())
	case slices.Equal(is.thinking, was.thinking):
	case len(is.thinking) == 1:
		r.Board = LastOne
	default:
		r.Board = Progress
	}
	if !r.Dealt {
		return r
	}
	all := is.changesAll(&was) || k.status == Paused && is.halfway != was.halfway
	for i := range games.Seat(len(k.seats)) {
		s, thinks := &k.seats[i], slices.Contains(is.thinking, i)
		concerned := thinks && retimed || !thinks && is.overdue != was.overdue
		if !s.Computer && (all || concerned || s.differs(&was.seats[i])) {
			r.Panels = append(r.Panels, i)
		}
	}
	return r
}

// changesAll reports whether something has changed that every message of the table shows.
func (s *snapshot) changesAll(was *snapshot) bool {
	sameNames := slices.EqualFunc(s.seats, was.seats, func(a, b seat) bool { return a.Name == b.Name })
	return s.stage != was.stage || s.news != was.news || !sameNames || !slices.EqualFunc(s.polls, was.polls, Poll.equal)
}

// changesBoard reports whether the board has more to say than who is thinking, and until when.
func (s *snapshot) changesBoard(was *snapshot) bool {
	samePlayers := slices.EqualFunc(s.seats, was.seats, func(a, b seat) bool { return a.public() == b.public() })
	sameClock := s.halfway == was.halfway && s.overdue == was.overdue
	return s.changesAll(was) || !samePlayers || !sameClock || s.level != was.level || s.first != was.first || !slices.Equal(s.notes, was.notes)
}

// public is what the board shows of a seat.
func (s *seat) public() Player {
	p := s.Player
	p.Preferences = model.Preferences{}
	return p
}

// differs reports whether a seat's own panel has changed.
func (s *seat) differs(was *seat) bool {
	return s.Player != was.Player || s.present() && !s.Covered && (was.Covered || !slices.Equal(s.Sealed, was.Sealed))
}
