// Package table runs game sessions: the lobby, sealed moves, clocks, computers
// and the outbox. It touches games and the store, and never Discord: what is
// to be shown leaves it as a Letter.
//
// A Table is plain state and rules, with no I/O. The Hall lends one out under
// its lock and commits whatever was changed.
package table

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"facedown/games"
	"facedown/store"
)

// Status is where a table is in its life.
type Status string

// The statuses. Only a Finished table has a record.
const (
	Lobby    Status = "lobby"
	Running  Status = "running"
	Paused   Status = "paused"
	Finished Status = "finished"
	Closed   Status = "closed"
)

// Open reports whether there is still something to play.
func (s Status) Open() bool { return s != Finished && s != Closed }

// Reason says why a table was paused or closed.
type Reason string

// The reasons.
const (
	Asked    Reason = "asked"    // its players wanted it
	Break    Reason = "break"    // one player wanted it, so it ends by itself
	Deserted Reason = "deserted" // nobody is there to play
	Expired  Reason = "expired"
	ByAdmin  Reason = "admin"
	Homeless Reason = "homeless" // its channel is gone, or cannot be posted in
)

// Presence says whether a person is playing their seat.
type Presence string

// The presences. A computer plays for anyone who is not Here.
const (
	Here    Presence = ""
	Invited Presence = "invited" // has a seat kept in a rematch's lobby
	Away    Presence = "away"    // missed two moves in a row, and may come back
	Left    Presence = "left"
)

// Person is someone who sits down.
type Person struct {
	User store.UserID `json:"user,omitzero"`
	Name string       `json:"name,omitzero"` // as they wrote it; empty once forgotten
	store.Preferences
}

// Terms are what a table was opened with.
type Terms struct {
	Options  games.Options `json:"options,omitzero"` // only those that were given
	First    Person        `json:"first,omitzero"`
	Unrated  bool          `json:"unrated,omitzero"` // because First was chosen
	Slow     bool          `json:"slow,omitzero"`
	TurnTime time.Duration `json:"turn_time"`
	NoDMs    bool          `json:"no_dms,omitzero"`
	Thread   bool          `json:"thread,omitzero"`
	Level    games.Level   `json:"level"` // of its computers
}

// Player is what everyone may know of a seat.
type Player struct {
	Person
	Computer bool     `json:"computer,omitzero"`
	Presence Presence `json:"presence,omitzero"`
	Opens    bool     `json:"opens,omitzero"` // is a rematch's first seat
	Wins     int      `json:"wins,omitzero"`  // the evening's score
	Rated    *Rated   `json:"rated,omitzero"`
}

type seat struct {
	Player
	Sealed  games.Move `json:"sealed,omitzero"`
	Misses  int        `json:"misses,omitzero"`  // deadlines missed in a row
	Covered bool       `json:"covered,omitzero"` // a computer plays the rest of this turn
	Called  bool       `json:"called,omitzero"`  // has had this turn's one call
	Calling bool       `json:"calling,omitzero"` // that call is still to be sent
	Paused  bool       `json:"paused,omitzero"`  // has used their one pause
	Panel   panelState `json:"panel,omitzero"`
}

// present reports whether a person is at the seat.
func (s *seat) present() bool { return !s.Computer && s.Presence == Here }

// automatic reports whether a computer makes the seat's next move.
func (s *seat) automatic() bool { return !s.present() || s.Covered }

// sitting is all that a table stores beside its game's state and its row's
// columns. Its JSON is a lasting format: add to it, and change nothing.
type sitting struct {
	Game    string        `json:"game"`
	Status  Status        `json:"status"`
	Reason  Reason        `json:"reason,omitzero"`
	Terms   Terms         `json:"terms"`
	Seats   []seat        `json:"seats"`
	Seed    games.Seed    `json:"seed"`
	First   games.Seat    `json:"first,omitzero"`
	Options games.Options `json:"options,omitzero"` // as dealt, with the defaults
	Step    int           `json:"step,omitzero"`
	Notes   []Note        `json:"notes,omitzero"`
	Votes   []vote        `json:"votes,omitzero"`
	Clock   clock         `json:"clock"`
	Outbox  outbox        `json:"outbox"`
}

// Table is one lobby or game. It may be used only inside Hall.Visit.
type Table struct {
	sitting
	row    store.Table // as last encoded
	game   games.Game
	match  *games.Match // nil in a lobby
	public *games.Scene // Everyone's scene at this step, once it has been asked for
	mover  store.UserID // who moved last, and so needs no call to see what follows
	shows  *rate.Limiter

	moment  // set by the hall for each visit
	unsaved // what the hall has yet to commit
}

// moment is what a table knows of the world outside it.
type moment struct {
	now           time.Time
	downtime      time.Duration // see store.Uptime
	computerDelay time.Duration
}

// reached reports whether a time is set and has come, to the store's precision.
func (m moment) reached(at time.Time) bool {
	return !at.IsZero() && at.UnixMilli() <= m.now.UnixMilli()
}

// Guild is the server that the table belongs to.
func (t *Table) Guild() store.GuildID { return t.row.Guild }

// Channel is where the table's board goes.
func (t *Table) Channel() store.ChannelID {
	if t.row.Thread != "" {
		return t.row.Thread
	}
	return t.row.Channel
}

// Knows reports whether a person has or had a seat.
func (t *Table) Knows(user store.UserID) bool { return t.find(user) != games.Everyone }

// playing reports whether a game has been dealt and has not ended.
func (t *Table) playing() bool { return t.Status == Running || t.Status == Paused }

// find gives the seat that is or was a person's, or Everyone.
func (t *Table) find(user store.UserID) games.Seat {
	return games.Seat(slices.IndexFunc(t.Seats, func(s seat) bool { return s.User == user && user != "" }))
}

// seatOf gives the seat of a person who may act at a game in progress.
func (t *Table) seatOf(user store.UserID) (games.Seat, error) {
	i := t.find(user)
	switch {
	case !t.Status.Open():
		return i, errOver
	case t.Status == Lobby:
		return i, errNotStarted
	case i == games.Everyone || t.Seats[i].Presence == Left:
		return i, errNotSeated
	}
	return i, nil
}

// where lists the seats that fit.
func (t *Table) where(fits func(*seat) bool) []games.Seat {
	var seats []games.Seat
	for i := range t.Seats {
		if fits(&t.Seats[i]) {
			seats = append(seats, games.Seat(i))
		}
	}
	return seats
}

// scene is the position from the channel's point of view.
func (t *Table) scene() games.Scene {
	if t.match == nil {
		return games.Scene{}
	}
	if t.public == nil {
		t.public = new(t.match.State.View(games.Everyone).Scene())
	}
	return *t.public
}

// Close ends an open table without a result.
func (t *Table) Close(why Reason) error {
	if !t.Status.Open() {
		return errOver
	}
	t.setStatus(Closed, why)
	t.Clock.Deadline = t.now.Add(keepTime)
	return nil
}

// Uproot closes a table whose channel is gone, and drops what was to be posted there.
func (t *Table) Uproot() {
	_ = t.Close(Homeless) // a finished game stays finished
	t.Outbox = outbox{Serial: t.Outbox.Serial, Lost: true}
	t.save(vital)
}

func (t *Table) setStatus(status Status, why Reason) {
	t.Status, t.Reason, t.Votes = status, why, nil
	t.restartClock()
	for i := range t.Seats {
		t.Seats[i].Panel.Want++
	}
	t.save(vital)
}
