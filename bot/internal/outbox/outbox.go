// Package outbox knows what each of a table's destinations should show, and
// what it has been shown. It is a state machine with no I/O: a table's reports,
// clicks and the fate of letters go in, and letters come out. It is stored
// with its table, but for interaction tokens, which never leave memory.
package outbox

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

const (
	// An edit that only says who is still thinking is held back, since in brisk
	// play the reveal comes first. Such edits would otherwise be most of what
	// counts against Discord's global limit.
	progressDelay = 20 * time.Second
	lastOneDelay  = 6 * time.Second // when everyone is waiting for one person
	// replyTime is how long a new table is left for the answer to its command to show.
	replyTime = 5 * time.Second
	// nonceLife is how long Discord is trusted to know a post by its nonce.
	nonceLife = 2 * time.Minute
	// recheckTime is when a parked table is looked at again if the bot stops during a try.
	recheckTime = time.Minute
)

// MessageID names a message in a channel or a DM.
type MessageID string

// Run tells one run of the bot from the others. It is never zero.
type Run uint32

// spot is a message that is kept up to date. Changes only count up Want, and
// the message is rendered when it is sent, so a newer edit replaces an unsent older one.
type spot struct {
	Serial  int             `json:"serial,omitzero"` // makes its nonce
	Channel model.ChannelID `json:"channel,omitzero"`
	Message MessageID       `json:"message,omitzero"` // empty until it is posted
	Want    int             `json:"want,omitzero"`
	Shown   int             `json:"shown,omitzero"`
	// Untried is the run that knows that no post has been made. To any other, the
	// nonce may bring back an earlier attempt with older words.
	Untried Run `json:"untried,omitzero"`
	// Doubt is when the nonce stops standing between a second attempt and a second message.
	Doubt time.Time `json:"doubt,omitzero"`

	grant grant
}

func (s *spot) stale() bool { return s.Shown != s.Want }

// page is one of the table's messages in its channel.
type page struct {
	spot
	table.Chapter                 // once play has moved on: what it is cut down to
	Earlier       []table.Chapter `json:"earlier,omitzero"` // chapters that had no message of their own
	Moved         bool            `json:"moved,omitzero"`   // its story went with the board, so it is to be deleted
	// CalledAt, if set, makes it no board but a call, which is deleted once that step is over.
	CalledAt *int `json:"called_at,omitzero"`
	told     int  // how many of the game's steps it has shown
	buried   bool // a later chapter has been posted below it
}

// state is what an outbox stores. Its JSON is a lasting format: add to it, and change nothing.
type state struct {
	Venue  Venue  `json:"venue"`
	Salt   string `json:"salt"` // keeps its nonces apart from every other table's
	Serial int    `json:"serial"`

	Board  page      `json:"board"`
	Past   []page    `json:"past,omitzero"`   // still to be posted or tidied away
	Hold   time.Time `json:"hold,omitzero"`   // the board waits until then
	Urgent bool      `json:"urgent,omitzero"` // its edit is more than cosmetic
	Last   MessageID `json:"last,omitzero"`   // the newest of the table's messages in the channel

	Calling []games.Seat `json:"calling,omitzero"` // whose call is unsent
	Call    int          `json:"call,omitzero"`    // its serial
	Summon  bool         `json:"summon,omitzero"`  // the next board pings all its players
	Role    model.RoleID `json:"role,omitzero"`    // and this role, if it is the lobby

	Panels  []panel           `json:"panels,omitzero"` // by seat
	Retries map[Purpose]retry `json:"retries,omitzero"`
	Barred  retry             `json:"barred,omitzero"` // posts are refused though no permission is missing

	Mishaps  []table.Note `json:"mishaps,omitzero"` // told beside the chapter's own notes
	Obstacle Obstacle     `json:"obstacle,omitzero"`
	Lacks    []string     `json:"lacks,omitzero"`     // the permissions for posting that a click last showed to be missing
	NoFiles  bool         `json:"no_files,omitzero"`  // pictures are refused here
	NoThread bool         `json:"no_thread,omitzero"` // none could be started
	Nameless bool         `json:"nameless,omitzero"`  // a message was refused, perhaps for someone's name
	Lost     bool         `json:"lost,omitzero"`      // the channel is gone
}

// Outbox is one table's. Its caller holds the table's lock, and calls At before the rest.
type Outbox struct {
	s       state
	run     Run
	now     time.Time
	outline table.Outline

	writing   bool      // a letter to the channel is on its way, and no other may race it
	answering int       // clicks in the channel whose tokens are about to be of use
	spares    []spare   // oldest first
	pressed   time.Time // until then the channel takes no post
}

// Opening says how a new table is to appear.
type Opening struct {
	Venue  Venue
	Salt   string       // at most 16 characters that no other table has
	Answer bool         // the first message is left a few seconds for a click's answer
	Summon bool         // it pings those at the table
	Role   model.RoleID // and this role
}

// New returns the outbox of a new table.
func New(run Run, now time.Time, opening Opening, outline table.Outline) *Outbox {
	o := &Outbox{run: run, now: now, s: state{Venue: opening.Venue, Salt: opening.Salt, Summon: opening.Summon, Role: opening.Role}}
	o.s.Board.spot = o.newSpot()
	o.follow(outline)
	if opening.Answer {
		o.s.Hold = now.Add(replyTime)
	}
	return o
}

// At tells the time.
func (o *Outbox) At(now time.Time) { o.now = now }

// CopyTo makes another outbox the same as this one, in the memory that it has.
func (o *Outbox) CopyTo(c *Outbox) {
	old := *c
	*c = *o
	c.s.Past, c.s.Panels, c.s.Calling = refill(old.s.Past, o.s.Past), refill(old.s.Panels, o.s.Panels), refill(old.s.Calling, o.s.Calling)
	c.s.Retries, c.spares = maps.Clone(o.s.Retries), refill(old.spares, o.spares)
}

func refill[T any](room, items []T) []T { return append(room[:0], items...) }

// Venue is where the table is played.
func (o *Outbox) Venue() Venue { return o.s.Venue }

func (o *Outbox) waits(until time.Time) bool { return o.now.Before(until) }

func (o *Outbox) nextSerial() int {
	o.s.Serial++
	return o.s.Serial
}

func (o *Outbox) newSpot() spot {
	return spot{Serial: o.nextSerial(), Want: 1, Untried: o.run, Doubt: o.now.Add(nonceLife)}
}

func (o *Outbox) nonce(serial int) string { return o.s.Salt + "-" + strconv.Itoa(serial) }

// Note takes in what has changed at the table.
func (o *Outbox) Note(r table.Report) {
	before := o.outline
	o.follow(r.Outline)
	if !before.Status.Open() {
		return // what has been said of a table that is over stays as it is
	}
	o.notePanels(r, before)
	if o.s.Venue.Solo() || o.s.Lost {
		return
	}
	for _, chapter := range r.Ended {
		o.turnPage(chapter)
		o.s.Summon = o.s.Summon || chapter.Lobby && o.wantsThread() // in a thread, a mention is what adds its players
	}
	if r.Announce {
		o.moveBoard()
	}
	switch r.Board {
	case table.Changed:
		o.showBoard()
		if r.Imminent {
			o.s.Hold = o.now.Add(time.Second) // the reveal will say all this
		}
	case table.Progress, table.LastOne:
		o.showProgress(r.Board == table.LastOne)
	case table.Unchanged:
	}
	o.noteCalls(r.Called)
}

// follow takes the table's outline, and gives each seat of a dealt game its panel.
func (o *Outbox) follow(outline table.Outline) {
	o.outline = outline
	seats := len(outline.Seats)
	if o.s.Venue.Solo() {
		seats = 1
	} else if !outline.Dealt {
		return
	}
	for len(o.s.Panels) < seats {
		o.s.Panels = append(o.s.Panels, panel{spot: o.newSpot()})
	}
}

// showBoard has the board brought up to date at once.
func (o *Outbox) showBoard() {
	o.s.Board.Want++
	o.s.Hold, o.s.Urgent = time.Time{}, true
}

// showProgress has the board say who is still thinking: soon if that is one person, else in a while.
func (o *Outbox) showProgress(lastOne bool) {
	if !o.s.Board.stale() {
		o.s.Hold = o.now.Add(progressDelay)
	}
	if soon := o.now.Add(lastOneDelay); lastOne && o.s.Hold.After(soon) {
		o.s.Hold = soon
	}
	o.s.Board.Want++
}

// turnPage leaves the board's message to a chapter that has ended, and starts a new one.
func (o *Outbox) turnPage(ended table.Chapter) {
	old := o.s.Board
	old.Chapter, old.Notes = ended, append(slices.Clip(ended.Notes), o.s.Mishaps...)
	unseenLobby := ended.Lobby && old.Untried == o.run && old.Message == ""
	if !unseenLobby {
		o.s.Past = append(o.s.Past, old)
	}
	o.s.Board, o.s.Mishaps, o.s.Nameless = page{spot: o.newSpot()}, nil, false
	delete(o.s.Retries, Board)
	o.showBoard()
}

// moveBoard brings the board to the bottom of the channel, if it is not on its way there.
func (o *Outbox) moveBoard() {
	if o.s.Board.Message != "" {
		o.s.Past = append(o.s.Past, page{spot: o.s.Board.spot, Moved: true})
		o.replaceBoard()
	}
}

// replaceBoard has the same board posted anew.
func (o *Outbox) replaceBoard() {
	o.s.Board.spot = o.newSpot()
	delete(o.s.Retries, Board)
	o.showBoard()
}

// noteCalls keeps the calls of those who still owe their move. A first DM is a call already.
func (o *Outbox) noteCalls(called []games.Seat) {
	for _, i := range called {
		if !slices.Contains(o.s.Calling, i) && o.dmErrand(i) != Post {
			o.s.Calling, o.s.Call = append(o.s.Calling, i), o.nextSerial()
		}
	}
	o.dropCalls(func(i games.Seat) bool { return !o.outline.Seats[i].Awaited })
}

// dropCalls forgets some unsent calls. With the last go their failures, which no later try would clear.
func (o *Outbox) dropCalls(done func(games.Seat) bool) {
	o.s.Calling = slices.DeleteFunc(o.s.Calling, done)
	if len(o.s.Calling) == 0 {
		o.succeeded(Call)
	}
}

// Uproot drops all that was to be posted in a channel that is gone.
func (o *Outbox) Uproot() {
	o.s = state{Venue: o.s.Venue, Salt: o.s.Salt, Serial: o.s.Serial, Panels: o.s.Panels, Lost: true}
}

// Due is when a letter that is waiting may go; zero if there is none.
func (o *Outbox) Due() (due time.Time) {
	consider := func(at time.Time) {
		if o.waits(at) && (due.IsZero() || at.Before(due)) {
			due = at
		}
	}
	consider(o.s.Hold)
	consider(o.s.Barred.At)
	for _, r := range o.s.Retries {
		consider(r.At)
	}
	for i := range o.s.Panels {
		p := &o.s.Panels[i]
		consider(p.Retry.At)
		consider(p.aside.retry.At)
		consider(p.Hold)
	}
	if due.IsZero() && o.Parked() && o.Unsent() {
		return o.now.Add(recheckTime) // a start takes up only the tables that are not parked
	}
	return due
}

// Resting reports whether nothing would be lost by keeping only what is stored.
func (o *Outbox) Resting() bool {
	switch {
	case o.writing || o.answering > 0 || slices.ContainsFunc(o.s.Panels, panel.busy):
		return false
	case !o.outline.Status.Open() && !o.Unsent():
		return true
	}
	return !o.live(o.s.Board.grant) && o.spare("") == nil &&
		!slices.ContainsFunc(o.s.Panels, func(p panel) bool { return o.live(p.grant) || o.live(p.aside.grant) })
}
