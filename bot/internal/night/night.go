package night

import (
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// The limits.
const (
	MaxPeople     = 60
	DefaultRounds = 3
	MaxRounds     = 8
	MaxMinutes    = 24 * 60 // ahead, for a set time
	MaxPerGuild   = 5       // at once, and one a channel
	// MaxTurnTime caps a server's time a move, since at a night other tables are waiting too.
	MaxTurnTime = 2 * time.Minute
)

// ID names a night. It is never used twice.
type ID int64

// Stage is where a night is in its life.
type Stage string

// The stages.
const (
	SignUp  Stage = "sign_up"
	Playing Stage = "playing"
	Break   Stage = "break"
	Over    Stage = "over"
)

// Reason says why a night ended before its last round did.
type Reason string

// The reasons.
const (
	ByHost    Reason = "host"
	ByAdmin   Reason = "admin"
	TooFew    Reason = "too_few"
	Expired   Reason = "expired"  // nobody began it
	Crowded   Reason = "crowded"  // its tables would be over the channel's or the server's limit
	Unseen    Reason = "unseen"   // no board of a round could be shown
	NoChannel Reason = "homeless" // its channel is gone
)

const (
	errGone      table.Refusal = "refusal.night_gone"
	errNone      table.Refusal = "refusal.night_none"
	errNoPosts   table.Refusal = "refusal.night_no_posts"
	errOnHere    table.Refusal = "refusal.night_on_here"
	errOver      table.Refusal = "refusal.night_over"
	errLastRound table.Refusal = "refusal.night_last_round"
	errNotIn     table.Refusal = "refusal.night_not_in"
	errNotHost   table.Refusal = "refusal.night_not_host"
	errNotYours  table.Refusal = "refusal.night_not_yours"
	errNoRoom    table.Refusal = "refusal.night_no_room"
	errTooFew    table.Refusal = "refusal.night_too_few"
	errBegun     table.Refusal = "refusal.night_begun"
	errMovedOn   table.Refusal = "refusal.night_moved_on"
)

var (
	errBadTerms  = screen.Limit{Refusal: "refusal.night_terms", Most: MaxRounds}
	errGuildFull = screen.Limit{Refusal: "refusal.night_guild_full", Most: MaxPerGuild}
	errFull      = screen.Limit{Refusal: "refusal.night_full", Most: MaxPeople}
)

// Night is one evening. It knows people by number, and its JSON names nobody.
// That is a lasting format: add to it, and change nothing.
type Night struct {
	ID      ID              `json:"-"`
	Guild   model.GuildID   `json:"-"`
	Channel model.ChannelID `json:"-"`
	Game    games.Game      `json:"-"`

	GameID string      `json:"game"`
	Terms  table.Terms `json:"terms"` // of its tables, with the game's options
	Rounds int         `json:"rounds"`
	Lots   games.Seed  `json:"lots"` // for seating only

	Stage    Stage     `json:"stage"`
	Reason   Reason    `json:"reason,omitzero"`
	Host     int       `json:"host"` // whether or not they play
	Entrants []Entrant `json:"entrants"`
	Tables   [][]Table `json:"tables,omitzero"`  // by round
	Counted  int       `json:"counted,omitzero"` // the rounds that are in the standings
	Clock    Clock     `json:"clock"`
	// Threads has the thread that the first table of each round plays in, the second's, and so on.
	Threads map[int]model.ChannelID `json:"threads,omitzero"`
}

// Entrant is someone who has signed up. Their number is their index.
type Entrant struct {
	// User and Name are stored apart, and are empty once they have been forgotten.
	User model.UserID `json:"-"`
	Name string       `json:"-"`

	In        bool `json:"in,omitzero"`   // is to be seated in the next round
	EnteredIn int  `json:"keen,omitzero"` // the round during which they last tapped Enter
}

// Computer stands for one in a list of entrants' numbers.
const Computer = -1

// Table is one of a round's.
type Table struct {
	ID     model.TableID `json:"id,omitzero"` // zero until it has been dealt
	Seats  []int         `json:"seats"`       // entrants' numbers
	Ended  bool          `json:"ended,omitzero"`
	Seen   bool          `json:"seen,omitzero"`   // it has ended, and its board had been shown
	Places []int         `json:"places,omitzero"` // by seat, as in a table.Ending; none without a result
	Gone   []int         `json:"gone,omitzero"`   // the entrants who were not there at its end or, until then, were taken out
}

// caller is someone who asks for what only the host may do. An admin may do all of it too.
type caller struct {
	user  model.UserID
	admin bool
}

// open starts a sign-up with its host on it. If wait is not zero, the night begins by itself after so long.
func (n *Night) open(host model.UserID, wait time.Duration, at clock.Moment) error {
	if n.Rounds < 1 || n.Rounds > MaxRounds || wait < 0 || wait > MaxMinutes*time.Minute {
		return errBadTerms
	}
	byTap := wait == 0
	if byTap {
		wait = signUpTime
	}
	n.GameID, n.Terms.TurnTime = n.Game.ID, min(n.Terms.TurnTime, MaxTurnTime)
	n.Stage, n.Entrants = SignUp, []Entrant{{User: host, In: true}}
	n.Clock = Clock{Deadline: at.After(wait), Opened: at.Now, Date: at.Calendar().Add(wait), ByTap: byTap}
	return nil
}

// Round is the one being played or, between two, the last. It is 0 during the sign-up.
func (n *Night) Round() int { return len(n.Tables) }

// current lists that round's tables.
func (n *Night) current() []Table {
	if n.Round() == 0 {
		return nil
	}
	return n.Tables[n.Round()-1]
}

// unfinished lists the tables that the round is waiting for.
func (n *Night) unfinished() []Table {
	if n.Stage != Playing {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.current()), func(t Table) bool { return t.Ended })
}

// finished counts the other tables of a round that is being played.
func (n *Night) finished() int {
	if n.Stage != Playing {
		return 0
	}
	return len(n.current()) - len(n.unfinished())
}

// in lists the numbers of those who are in for the next round.
func (n *Night) in() (numbers []int) {
	for i, e := range n.Entrants {
		if e.In {
			numbers = append(numbers, i)
		}
	}
	return numbers
}

// promised lists those who have tapped Enter since the latest round was seated, and so were promised the next.
func (n *Night) promised() (users []model.UserID) {
	for _, e := range n.Entrants {
		if e.In && e.EnteredIn > 0 && e.EnteredIn == n.Round() && n.hasMore() {
			users = append(users, e.User)
		}
	}
	return users
}

// find gives a person's number, or a negative one.
func (n *Night) find(user model.UserID) int {
	return slices.IndexFunc(n.Entrants, func(e Entrant) bool { return e.User == user && user != "" })
}

// tableOf gives the table where an entrant has a game on just now, or zero.
func (n *Night) tableOf(i int) model.TableID {
	for _, t := range n.unfinished() {
		if i >= 0 && slices.Contains(t.Seats, i) && !slices.Contains(t.Gone, i) {
			return t.ID
		}
	}
	return 0
}

// hasMore reports whether a round is still to be dealt.
func (n *Night) hasMore() bool { return n.Stage != Over && n.Round() < n.Rounds }

func (n *Night) needMore() error {
	switch {
	case n.Stage == Over:
		return errOver
	case !n.hasMore():
		return errLastRound
	}
	return nil
}

// enter puts a person in for the next round. Someone who comes back keeps their points.
func (n *Night) enter(user model.UserID) error {
	if err := n.needMore(); err != nil {
		return err
	}
	i := n.find(user)
	if (i < 0 || !n.Entrants[i].In) && len(n.in()) >= MaxPeople {
		return errFull
	}
	if i < 0 {
		i, n.Entrants = len(n.Entrants), append(n.Entrants, Entrant{User: user})
	}
	n.Entrants[i].In, n.Entrants[i].EnteredIn = true, n.Round()
	return nil
}

// withdraw takes a person out of the rounds to come. Their points stand, and so does a game that they are in.
func (n *Night) withdraw(user model.UserID) error {
	if err := n.needMore(); err != nil {
		return err
	}
	i := n.find(user)
	if i < 0 || !n.Entrants[i].In {
		return errNotIn
	}
	n.Entrants[i].In = false
	return nil
}

// needHost checks that the night is on, and is the caller's to run.
func (n *Night) needHost(c caller) error {
	switch {
	case n.Stage == Over:
		return errOver
	case !c.admin && n.find(c.user) != n.Host:
		return errNotYours
	}
	return nil
}

// takesPart reports whether an entrant has a game on, or one to come.
func (n *Night) takesPart(i int) bool {
	return n.Entrants[i].User != "" && (n.Entrants[i].In && n.hasMore() || n.tableOf(i) != 0)
}

// takeOut drops an entrant, and returns the table that they have to leave, or zero.
func (n *Night) takeOut(i int) model.TableID {
	id := n.tableOf(i)
	for index := range n.current() {
		t := &n.current()[index]
		if id != 0 && t.ID == id {
			t.Gone = append(t.Gone, i)
		}
	}
	n.Entrants[i].In = false
	return id
}

// end ends the night at its host's wish. A round in which a game has finished counts, with the rest as ties.
func (n *Night) end(c caller) {
	if n.finished() > 0 {
		n.Counted = n.Round()
	}
	if n.find(c.user) == n.Host {
		n.close(ByHost)
	} else {
		n.close(ByAdmin)
	}
}

// close ends the night with the rounds that have been counted. Games in progress go on as ordinary ones.
func (n *Night) close(why Reason) {
	if n.Stage != Over {
		n.Stage, n.Reason, n.Clock = Over, why, Clock{}
	}
}
