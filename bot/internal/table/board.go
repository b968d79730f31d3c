package table

import (
	"slices"
	"time"

	"facedown/games"
	"facedown/store/model"
)

// Heading says whose table a message belongs to.
type Heading struct {
	ID      model.TableID
	Dealer  string // what dealt it, if no lobby did
	Game    games.Game
	Status  Status
	Reason  Reason
	Terms   Terms
	Players []Player
	Host    games.Seat // whom the table is named after; Everyone if no one is left

	Step      int
	Wait      int // tells this wait from the others; see Keeper.Seen
	Deadline  time.Time
	Timed     bool // missing the deadline costs a turn; otherwise the table closes then
	Alone     bool // one person is left in its game
	Polls     []Poll
	Late      []games.Seat // whom the game is waiting for: to move, or to come back from a pause
	Halftime  time.Time    // when the others may vote not to wait for them; zero once that has come
	Overdue   bool         // it has, and the others are not the fewer
	Idle      bool         // nobody is playing: it is paused with no end in sight, or all have missed their first turn
	Coached   bool         // hints are on offer
	Rematch   bool
	SeedHash  string // once the game has been dealt
	Embargoed bool   // others may still play its deal
}

// Board is all that the channel may know. It is made from Everyone's view alone.
type Board struct {
	Heading
	View      games.View // nil in a lobby; for a Past board, as its chapter ended
	Story     games.Text // a Past board's stored words, if it has no View
	Notes     []Note
	Past      bool // play has moved on, and only the story is left
	Secret    bool
	Thinking  []games.Seat
	Automatic bool         // those thinking are all computers
	Unpinged  []games.Seat // who have a seat kept in a lobby, and were not told by a ping
	// Final is the last state of a finished game with an Until, which nobody but its player can look at.
	Final games.State
}

// Asking reports whether a person is to make an open move on the board.
func (b *Board) Asking() bool { return b.Status == Running && !b.Past && !b.Secret && !b.Automatic }

func (t *Table) heading() Heading {
	players := make([]Player, len(t.seats))
	for i := range t.seats {
		players[i] = t.seats[i].Player
	}
	h := Heading{
		ID: t.id, Dealer: t.dealer, Game: t.game, Status: t.status, Reason: t.reason, Terms: t.terms, Players: players, Host: t.host(),
		Step: t.step, Wait: t.clock.Wait, Deadline: t.at.Shown(t.deadline()), Timed: t.timed(), Alone: t.playing() && len(t.remaining()) == 1,
		Polls: t.polls(), Late: t.late(), Overdue: t.overdue(), Idle: t.idle(),
		Coached: t.coached(), Rematch: t.rematch, Embargoed: t.embargoed(),
	}
	if !t.clock.Halfway {
		h.Halftime = t.at.Shown(t.halftime())
	}
	if t.match != nil {
		h.Host = t.hostAmong(func(s *seat) bool { return s.User != "" })
		h.SeedHash = t.seed.Hash()
	}
	return h
}

// Board copies out the table as everyone sees it.
func (t *Table) Board() *Board {
	b := &Board{Heading: t.heading(), Notes: slices.Clone(t.notes), Final: t.final()}
	if t.match != nil {
		b.View = t.match.State.View(games.Everyone)
	}
	b.Unpinged = t.where(func(s *seat) bool { return s.Presence == Invited && (s.Called || s.NoReminders) })
	if t.status != Running {
		return b
	}
	b.Secret, b.Thinking = t.match.State.Secret(), t.owing(byPeople)
	if len(b.Thinking) == 0 {
		b.Thinking, b.Automatic = t.owing(byComputers), true
	}
	return b
}

// Chapter is a run of play that shared one board, and has ended.
type Chapter struct {
	Step  *int       `json:"step,omitzero"`  // its last; nil for a lobby, and for one that has a Story
	Story games.Text `json:"story,omitzero"` // only the first release stored one
	Notes []Note     `json:"notes,omitzero"`
	Lobby bool       `json:"lobby,omitzero"`
	// View is Everyone's at that step. It is not stored, as the log can give it back.
	View games.View `json:"-"`
}

// Retired is what stays of the board of a chapter of the table.
func (h Heading) Retired(c Chapter) *Board {
	if c.Lobby {
		h.Status = Lobby
	}
	return &Board{Heading: h, Past: true, View: c.View, Story: c.Story, Notes: c.Notes}
}

// coached reports whether hints are on offer: in practice, and to one person among computers.
func (t *Table) coached() bool {
	return t.match != nil && !t.terms.Dealt && (t.terms.Practice || len(t.where(func(s *seat) bool { return !s.Computer })) == 1)
}
