// Package outbox knows what each of a table's messages should show, what it has
// shown, and which request would close the gap. It does no I/O: the courier sends
// the requests. A feature's message, such as a night's card, is an outbox that
// has only a board.
//
// Each file answers one question:
//
//	board.go, panel.go   What should be shown?
//	message.go           So what does a message need: a post, an edit or deleting?
//	request.go           May that go now, and which way?
//	routes.go            Can a channel's routes carry it?
//	tokens.go            Can an interaction's token?
//	claim.go             Can the answer to the click in hand?
//	result.go            What follows when it has arrived?
//	refusals.go          And when Discord refuses it?
package outbox

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

const (
	// answerTime is how long a first message is left for a click's answer to carry.
	answerTime = 5 * time.Second
	// recheckTime is when a parked outbox is looked at again if the bot stops during a try.
	recheckTime = time.Minute
)

// Run tells one run of the bot from the others. It is never zero.
type Run uint32

// NewRun draws one.
func NewRun() Run { return Run(rand.Uint32() | 1) }

// Outbox holds the messages of one table. Its caller holds the table's lock, and calls At before the rest.
type Outbox struct {
	s       state
	run     Run
	now     time.Time
	outline table.Outline

	computersBy time.Time       // until then, computers are about to change what the messages show
	answering   int             // clicks in the channel whose tokens are about to be of use
	followUps   []followUpToken // oldest first
}

// state is what an outbox stores. It names nobody. Its JSON is a lasting format: add to it, and change nothing.
type state struct {
	Venue      Venue      `json:"venue"`
	Background bool       `json:"background,omitzero"` // see Opening
	Salt       string     `json:"salt"`                // keeps its nonces apart from every other table's
	Serial     int        `json:"serial"`              // the last that a message was given
	Messages   []*message `json:"messages,omitzero"`   // oldest first

	Last      MessageID `json:"last,omitzero"`       // the newest that was posted where the board goes
	LastBoard MessageID `json:"last_board,omitzero"` // and the newest that was a board

	Summon bool         `json:"summon,omitzero"` // the next board pings all its players
	Role   model.RoleID `json:"role,omitzero"`   // and this role
	Notes  []table.Note `json:"notes,omitzero"`  // told on the board, beside the chapter's own

	NoDMs    []games.Seat `json:"no_dms,omitzero"`   // whom DMs do not reach
	NoFiles  bool         `json:"no_files,omitzero"` // the bot lacks Attach Files in the channel
	Lacks    []string     `json:"lacks,omitzero"`    // the permissions for posting that a click last showed to be missing
	Barred   retry        `json:"barred,omitzero"`   // the channel's routes are refused, though no permission is missing
	Obstacle Obstacle     `json:"obstacle,omitzero"` // what would explain that
}

// Opening says how a new table is to appear.
type Opening struct {
	Venue     Venue
	Salt      string       // at most 16 characters that no other table has
	ForAnswer bool         // the first message is left a few seconds for a click's answer
	Summon    bool         // it pings those at the table
	Role      model.RoleID // and this role
	// Background is for a message that nobody is waiting for. It goes last, and is given up if it is refused.
	Background bool
}

// New returns the outbox of a new table.
func New(run Run, now time.Time, opening Opening, outline table.Outline) *Outbox {
	o := &Outbox{run: run, now: now, outline: outline}
	o.s = state{Venue: opening.Venue, Background: opening.Background, Salt: opening.Salt, Summon: opening.Summon, Role: opening.Role}
	switch opening.Venue.Kind {
	case Server, Guest:
		o.askForThread()
		o.add(InChannel, Board, 0)
	case BotDM:
		o.add(InDM, Panel, 0)
	case Ephemeral:
		return o // only a click's answer can show it
	}
	if opening.ForAnswer {
		o.main().Hold = now.Add(answerTime)
	}
	o.reconcile()
	return o
}

// At tells the outbox the time.
func (o *Outbox) At(now time.Time) { o.now = now }

// Clone returns a copy that later changes leave alone.
func (o *Outbox) Clone() *Outbox {
	clone := *o
	clone.followUps = slices.Clone(o.followUps)
	clone.s.Messages = make([]*message, len(o.s.Messages))
	for i, m := range o.s.Messages {
		clone.s.Messages[i] = new(*m)
	}
	return &clone
}

// Encode returns what is stored. Tokens never leave memory, and so nor do ephemeral messages.
func (o *Outbox) Encode() ([]byte, error) {
	stored := o.s
	stored.Messages = slices.DeleteFunc(slices.Clone(o.s.Messages), (*message).ephemeral)
	return json.Marshal(&stored)
}

// Decode reads an outbox, given its table's outline.
func Decode(run Run, stored []byte, outline table.Outline) (*Outbox, error) {
	o := &Outbox{run: run, outline: outline}
	damaged := func(m *message) bool {
		absent := func(seat games.Seat) bool { return seat < 0 || int(seat) >= max(1, len(outline.Seats)) }
		return m == nil || absent(m.Seat) || slices.ContainsFunc(m.Called, absent)
	}
	err := json.Unmarshal(stored, &o.s)
	if err != nil || slices.ContainsFunc(o.s.Messages, damaged) {
		return nil, errors.New("its outbox cannot be read")
	}
	return o, nil
}

// reconcile brings what should be shown into line with the table and with what has just been learned. Every change ends with it.
func (o *Outbox) reconcile() {
	o.placePanels()
	o.pruneCalls()
	o.forgetUnreachable()
	o.probeRoutes()
}

// Unsent reports whether a stored message has a request to send, now or after a wait.
func (o *Outbox) Unsent() bool {
	return o.has(func(m *message) bool { return !m.ephemeral() && o.sendable(m) })
}

// Due is when a request that is waiting may go; zero if there is none.
func (o *Outbox) Due() time.Time {
	var due time.Time
	consider := func(times ...time.Time) {
		for _, at := range times {
			if o.waits(at) && (due.IsZero() || at.Before(due)) {
				due = at
			}
		}
	}
	consider(o.s.Barred.At)
	for _, m := range o.s.Messages {
		if o.sendable(m) {
			consider(m.Hold, m.Retry.At, m.RouteBusy, o.computersBy)
		}
	}
	if due.IsZero() && o.Parked() && o.Unsent() {
		return o.now.Add(recheckTime) // a restart resumes sending only for tables that are not parked
	}
	return due
}

// Busy reports whether a request or a click's answer is under way.
func (o *Outbox) Busy() bool {
	return o.answering > 0 || o.has(func(m *message) bool { return m.sending })
}

// Resting reports whether nothing would be lost by keeping only what is stored.
func (o *Outbox) Resting() bool {
	switch {
	case o.Busy():
		return false
	case !o.outline.Status.Open() && !o.has(o.sendable):
		return true
	}
	return o.publicFollowUp() == nil && !o.has(func(m *message) bool { return o.live(m.token) || m.Shows == DMsClosed })
}

func (o *Outbox) waits(until time.Time) bool { return o.now.Before(until) }
