// Package table is the rules of a sitting: the lobby, sealed moves, clocks and
// votes. It does no I/O, and knows nothing of messages: it reports what has
// changed, and learns only whether its players can see it.
//
// A Table is what players act on. Only its Keeper, which the hall holds, can
// get at the sealed moves and the seed.
package table

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"facedown/bot/internal/clock"
	"facedown/games"
	"facedown/store/model"
)

// How often a board can be brought to the bottom, so that nobody can keep it from under the players' thumbs.
const (
	showEvery = 15 * time.Second
	showBurst = 4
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
	Asked     Reason = "asked"    // its players wanted it
	Break     Reason = "break"    // one player wanted it, so it ends by itself
	Deserted  Reason = "deserted" // nobody is there to play
	Expired   Reason = "expired"
	ByAdmin   Reason = "admin"
	NoChannel Reason = "homeless" // its channel is gone, or cannot be posted in
)

// Presence says whether a person is playing their seat.
type Presence string

// The presences. A computer plays for anyone who is not Here.
const (
	Here    Presence = ""
	Invited Presence = "invited" // has a seat kept in a lobby
	Away    Presence = "away"    // missed two turns in a row, or the end of a pause, and may come back
	Left    Presence = "left"
)

// Person is someone who sits down. A sitting stores only a computer's Name: see Keeper.People.
type Person struct {
	User              model.UserID `json:"-"`
	Name              string       `json:"name,omitzero"` // as they wrote it; empty once forgotten
	model.Preferences `json:"-"`
}

// Terms are what a table was opened with.
type Terms struct {
	Options  games.Options `json:"options,omitzero"` // only those that were given
	First    Person        `json:"-"`
	Unrated  bool          `json:"unrated,omitzero"`  // as when First was chosen
	Practice bool          `json:"practice,omitzero"` // is unrated and has no clock, and everyone may ask for hints
	Slow     bool          `json:"slow,omitzero"`
	TurnTime time.Duration `json:"turn_time"`
	NoDMs    bool          `json:"no_dms,omitzero"`
	Thread   bool          `json:"thread,omitzero"`
	Level    games.Level   `json:"level"` // of its computers
	// Language is that of its shared messages. Empty is English.
	Language games.Language `json:"language,omitzero"`
	// Keep, if set, is how long after its last move a finished game is erased.
	Keep time.Duration `json:"keep,omitzero"`
	// Dealt says that something above the table seated its players, so it has no rematch.
	Dealt bool `json:"dealt,omitzero"`
	// Until, if set, makes it one person's try at a deal that others are given too. It can be played until then
	// by the calendar, and only from then on has it a record. It is in no list, and counts against no limit.
	Until time.Time `json:"until,omitzero"`
	// Welcoming says that someone who plays alone has let latecomers take the computers' seats.
	Welcoming bool `json:"welcoming,omitzero"`
}

// Player is what everyone may know of a seat.
type Player struct {
	Person
	Computer bool     `json:"computer,omitzero"`
	Presence Presence `json:"presence,omitzero"`
	Opens    bool     `json:"opens,omitzero"`   // is a rematch's first seat
	Wins     int      `json:"wins,omitzero"`    // the evening's score
	Hosts    bool     `json:"hosts,omitzero"`   // is the host, though not in the first seat
	Unrated  bool     `json:"unrated,omitzero"` // the seat counts in nobody's rating
	Retired  bool     `json:"retired,omitzero"` // its person left it with nothing more to lose, and keeps its place
	// Latecomer says that a computer had played the seat before its person sat down, so a win is not theirs.
	Latecomer bool `json:"latecomer,omitzero"`
	// Place is the result, wherever it is told: one more than there are seats for a person who did not play to the end.
	Place int `json:"place,omitzero"`
}

type seat struct {
	Player
	turn
	Misses    int  `json:"misses,omitzero"` // turns missed in a row
	MovesToGo int  `json:"trial,omitzero"`  // the moves that its person has yet to make before it counts
	HadBreak  bool `json:"paused,omitzero"` // has used their one break

	// These are worth keeping for minutes only, so they are not stored.
	active  time.Time // of the person's last tap
	details bool      // that tap asked for their panel in words
}

// turn is what a seat has done about the move in hand.
type turn struct {
	Sealed     games.Move `json:"sealed,omitzero"`
	ByComputer bool       `json:"proxy,omitzero"`   // a computer chose it
	Covered    bool       `json:"covered,omitzero"` // a computer plays the rest of this turn
	Called     bool       `json:"called,omitzero"`  // its person has had their one call
}

// present reports whether a person is at the seat.
func (s *seat) present() bool { return !s.Computer && s.Presence == Here }

// automatic reports whether a computer makes a seat's next move.
func (t *Table) automatic(i games.Seat) bool {
	return t.rushed || !t.seats[i].present() || t.seats[i].Covered
}

// Table is one lobby or game. It may be used only while the hall lends it.
type Table struct {
	id      model.TableID
	dealer  string
	game    games.Game
	status  Status
	reason  Reason
	terms   Terms
	seats   []seat
	seed    games.Seed
	first   games.Seat
	options games.Options // as dealt, with the defaults
	rules   int           // the revision that it was dealt under
	step    int
	notes   []Note
	votes   map[Motion]vote
	clock   timer
	watch   stopwatch
	rushed  bool // computers play the rest of the game for everyone
	rematch bool
	match   *games.Match // nil in a lobby

	bystanders map[model.UserID]bystander

	at     Moment
	tapper model.UserID // who tapped last
	shows  *rate.Limiter
	events // since the last report
}

// Moment is what a table knows of the world outside it.
type Moment struct {
	clock.Moment
	Visibility Visibility

	ComputerDelay time.Duration
}

// Visibility is how well the players can see their table.
type Visibility int

// The degrees of visibility.
const (
	Visible     Visibility = iota
	Doubtful               // a message or a tap has failed, so a move may have been kept from being made
	Unreachable            // they cannot be shown the board, or cannot be called
)

// Knows reports whether a person has or had a seat.
func (t *Table) Knows(user model.UserID) bool { return t.find(user) != games.Everyone }

// playing reports whether a game has been dealt and has not ended.
func (t *Table) playing() bool { return t.status == Running || t.status == Paused }

// find gives the seat that is or was a person's, or Everyone.
func (t *Table) find(user model.UserID) games.Seat {
	return games.Seat(slices.IndexFunc(t.seats, func(s seat) bool { return s.User == user && user != "" }))
}

// seatOf gives the seat of a person who may act at a game in progress.
func (t *Table) seatOf(user model.UserID) (games.Seat, error) {
	i := t.find(user)
	switch {
	case !t.status.Open():
		return i, errOver
	case t.status == Lobby:
		return i, errNotStarted
	case i == games.Everyone || t.seats[i].Presence == Left:
		return i, errNotSeated
	}
	return i, nil
}

// where lists the seats that fit.
func (t *Table) where(fits func(*seat) bool) []games.Seat {
	var seats []games.Seat
	for i := range t.seats {
		if fits(&t.seats[i]) {
			seats = append(seats, games.Seat(i))
		}
	}
	return seats
}

// Close ends an open table without a result.
func (t *Table) Close(why Reason) error {
	if !t.status.Open() {
		return errOver
	}
	t.end(Closed, why, keepTime)
	return nil
}

// end closes or finishes the table, and has it erased after a while unless that is zero.
func (t *Table) end(status Status, why Reason, keep time.Duration) {
	t.status, t.reason, t.ended = status, why, true
	clear(t.votes)
	t.restartClock()
	if keep > 0 {
		t.clock.Deadline = t.at.After(keep)
	}
}

// Show asks for the board to be brought to the bottom of its channel.
func (t *Table) Show() error {
	if !t.status.Open() {
		return errOver
	}
	if t.shows == nil {
		t.shows = NewShowLimit()
	}
	if !t.shows.AllowN(t.at.Now, 1) {
		return ErrJustShown
	}
	t.announce = true
	return nil
}

// Reword has the board and the panels of a game worded anew, since whoever dealt it has news for them.
func (t *Table) Reword() error {
	t.news++
	return nil
}

// NewShowLimit returns the limit on how often one message is brought to the bottom of its channel.
func NewShowLimit() *rate.Limiter { return rate.NewLimiter(rate.Every(showEvery), showBurst) }
