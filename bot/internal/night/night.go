package night

import (
	"slices"
	"time"

	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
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
	ByHost   Reason = "host"
	ByAdmin  Reason = "admin"
	TooFew   Reason = "too_few"
	Expired  Reason = "expired"  // nobody began it
	Crowded  Reason = "crowded"  // its tables would be over the channel's or the server's limit
	Homeless Reason = "homeless" // its channel is gone
)

// The refusals.
const (
	ErrGone      table.Refusal = "refusal.night_gone"
	ErrNone      table.Refusal = "refusal.night_none"
	ErrNoBot     table.Refusal = "refusal.night_no_bot"
	ErrOnHere    table.Refusal = "refusal.night_on_here"
	ErrOver      table.Refusal = "refusal.night_over"
	errLastRound table.Refusal = "refusal.night_last_round"
	errNotIn     table.Refusal = "refusal.night_not_in"
	errNotHost   table.Refusal = "refusal.night_not_host"
	errNotYours  table.Refusal = "refusal.night_not_yours"
	errNoRoom    table.Refusal = "refusal.night_no_room"
	errTooFew    table.Refusal = "refusal.night_too_few"
	errBegun     table.Refusal = "refusal.night_begun"
)

// The refusals that state a limit.
var (
	ErrBadTerms  = screen.Limit{Refusal: "refusal.night_terms", Most: MaxRounds}
	ErrGuildFull = screen.Limit{Refusal: "refusal.night_guild_full", Most: MaxPerGuild}
	ErrFull      = screen.Limit{Refusal: "refusal.night_full", Most: MaxPeople}
)

// Computer stands for one in a list of entrants' numbers.
const Computer = -1

// Entrant is someone who has signed up. Their number is their index.
type Entrant struct {
	// User and Name are stored apart, and are empty once they have been forgotten.
	User model.UserID `json:"-"`
	Name string       `json:"-"`
	In   bool         `json:"in,omitzero"`   // is to be seated in the next round
	Keen int          `json:"keen,omitzero"` // the round during which they last tapped to enter
}

// Table is one of a round's.
type Table struct {
	ID     model.TableID `json:"id,omitzero"` // zero until it has been dealt
	Seats  []int         `json:"seats"`       // entrants' numbers
	Ended  bool          `json:"ended,omitzero"`
	Places []int         `json:"places,omitzero"` // by seat, as in a table.Ending; none if it was closed
	Gone   []int         `json:"gone,omitzero"`   // the entrants who were not there at its end
}

// Night is one evening. Its JSON is a lasting format: add to it, and change nothing.
type Night struct {
	ID      store.NightID   `json:"-"`
	Guild   model.GuildID   `json:"-"`
	Channel model.ChannelID `json:"-"`
	Game    games.Game      `json:"-"`

	Terms  table.Terms `json:"terms"` // of its tables
	Rounds int         `json:"rounds"`
	Lots   games.Seed  `json:"lots"` // for seating only

	Stage    Stage     `json:"stage"`
	Reason   Reason    `json:"reason,omitzero"`
	Host     int       `json:"host"`
	Entrants []Entrant `json:"entrants"`
	Tables   [][]Table `json:"tables,omitzero"`  // by round
	Counted  int       `json:"counted,omitzero"` // the rounds that have ended
	Clock    Clock     `json:"clock"`
}

// Open starts a sign-up with its host on it. If wait is not zero, the night begins by itself after so long.
func (n *Night) Open(host table.Person, wait time.Duration, at table.Moment) error {
	if n.Rounds < 1 || n.Rounds > MaxRounds || wait < 0 || wait > MaxMinutes*time.Minute {
		return ErrBadTerms
	}
	n.Terms.TurnTime = min(n.Terms.TurnTime, MaxTurnTime)
	n.Stage, n.Entrants = SignUp, []Entrant{{User: host.User, Name: host.Name, In: true}}
	if n.startClock(wait, at); wait == 0 {
		n.startClock(signUpTime, at)
		n.Clock.ByTap = true
	}
	return nil
}

// Round is the one being played or, between two, the last. It is 0 during the sign-up.
func (n *Night) Round() int { return len(n.Tables) }

// Current lists that round's tables.
func (n *Night) Current() []Table {
	if n.Round() == 0 {
		return nil
	}
	return n.Tables[n.Round()-1]
}

// Unfinished lists those of them that have not ended.
func (n *Night) Unfinished() []Table {
	return slices.DeleteFunc(slices.Clone(n.Current()), func(t Table) bool { return t.Ended })
}

// In lists the numbers of those who are in for the next round.
func (n *Night) In() (numbers []int) {
	for i, e := range n.Entrants {
		if e.In {
			numbers = append(numbers, i)
		}
	}
	return numbers
}

// Find gives a person's number, or a negative one.
func (n *Night) Find(user model.UserID) int {
	return slices.IndexFunc(n.Entrants, func(e Entrant) bool { return e.User == user && user != "" })
}

// TableOf gives the table where a person has a game on just now, or zero.
func (n *Night) TableOf(user model.UserID) model.TableID {
	for _, t := range n.Unfinished() {
		if i := n.Find(user); i >= 0 && slices.Contains(t.Seats, i) {
			return t.ID
		}
	}
	return 0
}

// HasMore reports whether a round is still to be dealt.
func (n *Night) HasMore() bool { return n.Stage != Over && n.Round() < n.Rounds }

func (n *Night) mayChange() error {
	switch {
	case n.Stage == Over:
		return ErrOver
	case !n.HasMore():
		return errLastRound
	}
	return nil
}

// Enter puts a person in for the next round. Someone who comes back keeps their points.
func (n *Night) Enter(p table.Person) error {
	if err := n.mayChange(); err != nil {
		return err
	}
	i := n.Find(p.User)
	if (i < 0 || !n.Entrants[i].In) && len(n.In()) >= MaxPeople {
		return ErrFull
	}
	if i < 0 {
		i, n.Entrants = len(n.Entrants), append(n.Entrants, Entrant{})
	}
	n.Entrants[i] = Entrant{User: p.User, Name: p.Name, In: true, Keen: n.Round()}
	n.findHost()
	return nil
}

// Withdraw takes a person out of the rounds to come. Their points stand, and so does a game that they are in.
func (n *Night) Withdraw(user model.UserID) error {
	if err := n.mayChange(); err != nil {
		return err
	}
	i := n.Find(user)
	if i < 0 || !n.Entrants[i].In {
		return errNotIn
	}
	n.drop(i)
	return nil
}

// Forget withdraws a person, and takes their name off the night. Nobody moves up for it.
func (n *Night) Forget(user model.UserID) {
	if i := n.Find(user); i >= 0 {
		n.Entrants[i].User, n.Entrants[i].Name = "", ""
		n.drop(i)
	}
}

func (n *Night) drop(i int) {
	n.Entrants[i].In = false
	if n.findHost(); n.Stage == SignUp && len(n.In()) == 0 {
		n.Close(TooFew)
	}
}

// findHost hands the night on from a host who is out to the earliest entrant who is in.
func (n *Night) findHost() {
	if in := n.In(); len(in) > 0 && !n.Entrants[n.Host].In {
		n.Host = in[0]
	}
}

// least is how many people the next round needs. Once the night has begun, computers make up a table.
func (n *Night) least() int {
	if n.Stage == SignUp {
		return n.Game.Min
	}
	return min(2, n.Game.Min)
}

// Begin seats a round now, if it is the next. That is for the host, or for anyone who is in once the host is overdue.
func (n *Night) Begin(user model.UserID, round int, at table.Moment, room func() (Room, error)) error {
	i := n.Find(user)
	switch {
	case n.Stage == Over:
		return ErrOver
	case n.Stage == Playing || round != n.Round()+1:
		return errBegun
	case i != n.Host && (i < 0 || !n.Entrants[i].In || !n.Clock.ByTap || at.Now.Before(n.Clock.HostDue())):
		return errNotHost
	case len(n.In()) < n.least():
		return errTooFew
	}
	left, err := room()
	if err != nil {
		return err
	}
	if len(sizes(n.Game, len(n.In()))) > left.Tables {
		return errNoRoom
	}
	n.seat(left, at)
	return nil
}

// End is Close for its host, or for an admin.
func (n *Night) End(user model.UserID, admin bool) error {
	switch {
	case n.Stage == Over:
		return ErrOver
	case n.Find(user) == n.Host:
		n.Close(ByHost)
	case admin:
		n.Close(ByAdmin)
	default:
		return errNotYours
	}
	return nil
}

// Close ends the night with the rounds that have been counted. Games in progress go on as ordinary ones.
func (n *Night) Close(why Reason) {
	if n.Stage != Over {
		n.Stage, n.Reason, n.Clock = Over, why, Clock{}
	}
}
