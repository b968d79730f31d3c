package table

import (
	"slices"
	"time"

	"facedown/games"
	"facedown/store"
)

// Heading says whose table a message belongs to, and where its board is.
type Heading struct {
	ID      store.TableID
	Game    games.Game
	Status  Status
	Reason  Reason
	Terms   Terms
	Players []Player
	Host    games.Seat // whom the table is named after; Everyone if no one is left

	Guild   store.GuildID
	Channel store.ChannelID
	Message MessageID // empty while a new board is on its way

	Step     int
	Deadline time.Time
	Hurried  bool // missing the deadline costs a turn; otherwise the table closes then
	Coached  bool // hints are on offer
	Rematch  bool

	Lacks    []string // the bot's missing permissions
	Parked   bool     // the channel's messages are waiting for them
	NoFiles  bool
	Nameless bool
}

// Board is all that the channel may know. It is made from Everyone's view alone.
type Board struct {
	Heading
	Scene     games.Scene
	Notes     []Note
	Past      bool // play has moved on, and only the story is left
	Secret    bool
	Thinking  []games.Seat
	Automatic bool        // those thinking are all computers
	Ask       *games.Step // an open move, when it is a person's
	Overdue   bool        // the others may vote not to wait
	Polls     []Poll
	Ranks     []int
	SeedHash  string // before the first move, and at the end
	Ping      []games.Seat
}

func (t *Table) heading() Heading {
	players := make([]Player, len(t.Seats))
	for i := range t.Seats {
		players[i] = t.Seats[i].Player
	}
	host := t.host()
	if t.match != nil {
		host = games.Seat(slices.IndexFunc(players, func(p Player) bool { return p.User != "" }))
	}
	return Heading{
		ID: t.row.ID, Game: t.game, Status: t.Status, Reason: t.Reason, Terms: t.Terms, Players: players, Host: host,
		Guild: t.row.Guild, Channel: t.Channel(), Message: t.Outbox.Board.Message,
		Step: t.Step, Deadline: t.deadline(), Hurried: t.hurried(), Coached: t.coached(), Rematch: t.row.RematchOf != 0,
		Lacks: t.Outbox.Lacks, Parked: t.Outbox.Retry.Parked, NoFiles: t.Outbox.NoFiles, Nameless: t.Outbox.Nameless,
	}
}

// Board copies out the table as everyone sees it.
func (t *Table) Board() *Board {
	b := &Board{Heading: t.heading(), Scene: t.scene(), Notes: slices.Clone(t.Notes), Polls: t.polls()}
	if t.Status == Finished {
		b.Ranks = t.match.State.Ranks()
	}
	if t.Status == Finished || t.playing() && t.Step == 0 {
		b.SeedHash = t.Seed.Hash()
	}
	if t.Status != Running {
		return b
	}
	b.Secret, b.Thinking = t.match.State.Secret(), t.owing(byPeople)
	switch {
	case len(b.Thinking) == 0:
		b.Thinking, b.Automatic = t.owing(byComputers), true
		return b
	case !b.Secret:
		b.Ask = t.match.State.View(games.Everyone).Ask(nil)
	}
	b.Overdue = t.overdue()
	return b
}
