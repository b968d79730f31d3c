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
	Awaited  bool // they owe a move now
	DMs      bool // they are playing, and want their panel by DM
	Expected bool // they are to be fetched if the table appears somewhere new
}

// Report is what has changed at a table since the last report.
type Report struct {
	Outline               // as it is now
	Board    Stir         // how the public side has changed
	Imminent bool         // computers are about to change it again
	Panels   []games.Seat // whose private side has
	Ended    []Chapter
	Called   []games.Seat
	Announce bool // the players want the board where they cannot miss it
}

// Stir is how much a board has changed.
type Stir int

// The stirs.
const (
	Still    Stir = iota
	Progress      // only in who is still thinking
	LastOne       // and that is one person
	Changed
)

// events are the happenings that cannot be told by comparing a table with its earlier self.
type events struct {
	reported glance
	chapters []Chapter
	called   []games.Seat
	announce bool

	steps []store.Step
	moved bool // the game's state has changed
	ended bool
}

// glance is what a table's messages depend on. Reports come from comparing two, so no rule has to say what it changed.
type glance struct {
	phase    phase
	wait     wait
	terms    Terms
	seats    []seat
	notes    []Note
	votes    []vote
	deadline time.Time
}

// phase is what concerns every message.
type phase struct {
	game   string
	status Status
	reason Reason
	step   int
}

// wait is what concerns the board, and those who are waited for.
type wait struct {
	number  int
	halfway bool
}

func (t *Table) glance() glance {
	return glance{
		phase: phase{t.game.ID, t.status, t.reason, t.step}, wait: wait{t.clock.Wait, t.clock.Halfway}, terms: t.terms,
		seats: slices.Clone(t.seats), notes: slices.Clone(t.notes), votes: slices.Clone(t.votes), deadline: t.clock.Deadline,
	}
}

// Outline copies it out.
func (k Keeper) Outline() Outline {
	t := k.lent
	o := Outline{
		Status: t.status, Step: t.step, Dealt: t.match != nil, Secret: t.playing() && t.match.State.Secret(),
		Slow: t.terms.Slow, Thread: t.terms.Thread, Seats: make([]Attendance, len(t.seats)),
	}
	for i := range t.seats {
		s := &t.seats[i]
		o.Seats[i] = Attendance{
			User:     s.User,
			DMs:      t.playing() && !t.terms.NoDMs && !s.Computer && !s.NoDMs && s.Presence != Left,
			Expected: !s.NoReminders && (s.Presence == Invited || t.playing() && s.present()),
		}
	}
	if t.status == Running {
		for _, i := range t.owing(byPeople) {
			o.Seats[i].Awaited = true
		}
	}
	return o
}

// Report tells what has changed, once.
func (k Keeper) Report() Report {
	t := k.lent
	was, is := t.reported, t.glance()
	r := Report{Outline: k.Outline(), Ended: t.chapters, Called: t.called, Announce: t.announce}
	t.reported, t.chapters, t.called, t.announce = is, nil, nil, false

	moved := is.wait.number != was.wait.number || !is.deadline.IsZero() && is.deadline.Sub(was.deadline).Abs() > drift
	renamed := !slices.EqualFunc(was.seats, is.seats, func(a, b seat) bool { return a.Name == b.Name })
	thinking := t.owing(byPeople)
	switch {
	case is.phase != was.phase || moved || is.wait != was.wait || !is.terms.like(was.terms) || !slices.Equal(is.notes, was.notes) ||
		!slices.Equal(is.votes, was.votes) || !slices.EqualFunc(was.seats, is.seats, func(a, b seat) bool { return a.public() == b.public() }):
		r.Board = Changed
		r.Imminent = t.clock.Hurry && len(thinking) == 0 && t.at.Reached(t.thinkTime())
	case !slices.EqualFunc(was.seats, is.seats, func(a, b seat) bool { return (a.Sealed == nil) == (b.Sealed == nil) || b.automatic() }):
		if r.Board = Progress; len(thinking) == 1 {
			r.Board = LastOne
		}
	}
	for i := range games.Seat(len(t.seats)) {
		if s := &t.seats[i]; r.Dealt && !s.Computer && (is.phase != was.phase || renamed || moved && r.Seats[i].Awaited || s.differs(&was.seats[i])) {
			r.Panels = append(r.Panels, i)
		}
	}
	return r
}

// like reports whether terms read the same. Options are settled when a table is opened.
func (t Terms) like(other Terms) bool {
	return t.Level == other.Level && t.First == other.First && t.Unrated == other.Unrated && t.Language == other.Language
}

// public is what the board shows of a seat.
func (s *seat) public() Player {
	p := s.Player
	p.Preferences = model.Preferences{}
	return p
}

// differs reports whether a seat's own panel has changed.
func (s *seat) differs(was *seat) bool {
	return s.Player != was.Player || !s.automatic() && (was.automatic() || !slices.Equal(s.Sealed, was.Sealed))
}
