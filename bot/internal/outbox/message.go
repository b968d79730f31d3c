package outbox

import (
	"slices"
	"time"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// MessageID names a message in a channel or a DM.
type MessageID string

// Place is where a message is.
type Place string

// The places.
const (
	InChannel   Place = ""
	InDM        Place = "dm"
	InEphemeral Place = "ephemeral" // only a token reaches it
)

// Content is what a message should show.
type Content string

// The contents.
const (
	Board      Content = "board"
	PastBoard  Content = "past_board" // cut down to its chapter's story
	Call       Content = "call"
	Thread     Content = "thread" // no message, but the table's own thread: the boards wait for it as for an earlier post
	Panel      Content = "panel"
	MovedPanel Content = "moved_panel" // a DM that says that play has gone to the channel
	WipedPanel Content = "wiped_panel" // a DM with no secret and no move left in it
	DMsClosed  Content = "dms_closed"  // tells a player to use Play
	Nothing    Content = "nothing"     // it is to be deleted
)

// final reports whether the outbox is done with a message once it shows this.
func (c Content) final() bool {
	return c == PastBoard || c == Thread || c == WipedPanel || c == DMsClosed || c == Nothing
}

// message is one message that is kept up to date. A change only counts up its
// Version. It is worded when it is sent, so a newer edit replaces an unsent older one.
// Its slices are replaced and never changed, since clones share them.
type message struct {
	Serial int        `json:"serial"` // tells it from the others, and makes its nonce
	Place  Place      `json:"place,omitzero"`
	Seat   games.Seat `json:"seat,omitzero"` // whose it is, unless it is in the channel

	// What it should show.
	Shows    Content         `json:"shows"`
	Version  int             `json:"version,omitzero"`
	Minor    bool            `json:"minor,omitzero"`    // all that is new is who is still thinking
	Chapter  table.Chapter   `json:"chapter,omitzero"`  // a PastBoard's
	Earlier  []table.Chapter `json:"earlier,omitzero"`  // chapters that had no board of their own, for this one to tell
	Called   []games.Seat    `json:"called,omitzero"`   // whom a Call pings
	Step     int             `json:"step,omitzero"`     // at which a Call was sent
	Asked    bool            `json:"asked,omitzero"`    // its player has turned DMs on, so it waits for no move
	Moved    bool            `json:"moved,omitzero"`    // it was the board, which has gone to the bottom
	Nameless bool            `json:"nameless,omitzero"` // AutoMod refused it, perhaps for someone's name
	Hold     time.Time       `json:"hold,omitzero"`     // it is not worth sending until then
	focus    Focus

	// What it has shown.
	Channel   model.ChannelID `json:"channel,omitzero"` // only if it is InChannel
	ID        MessageID       `json:"id,omitzero"`
	Shown     int             `json:"shown,omitzero"` // a Version
	shownAt   time.Time
	stepsTold int

	// How sending it is going.
	Created   time.Time `json:"created,omitzero"` // until it is posted
	Untried   Run       `json:"untried,omitzero"` // see inDoubt
	Retry     retry     `json:"retry,omitzero"`
	RouteBusy time.Time `json:"route_busy,omitzero"` // a rate limit holds its route until then
	sending   bool      // one request at a time, or a late edit would bring dead buttons back
	token     token     // edits it outside the global limit
	dmChannel model.ChannelID
}

func (m *message) ephemeral() bool { return m.Place == InEphemeral }

// posted allows for an ephemeral answer whose id Discord never told.
func (m *message) posted() bool { return m.ID != "" || m.token.given() }

func (m *message) stale() bool { return m.Shown != m.Version }

func (m *message) isBoard() bool { return m.Shows == Board || m.Shows == PastBoard }

// tidying reports whether a message needs only its last edit, or deleting.
func (m *message) tidying() bool { return m.posted() && m.Shows.final() }

// refresh has it brought up to date at once, unless its post is being left for a click's answer.
func (m *message) refresh() {
	m.Version++
	if m.posted() {
		m.Hold, m.Minor = time.Time{}, false
	}
}

// show has it show something else.
func (m *message) show(content Content) {
	if m.Shows != content {
		m.Shows = content
		m.refresh()
	}
}

// inDoubt reports whether an unposted message may be on Discord after all: its post got no reply, or it was made
// before the bot last started. Untried is the run that made it until its post is sent, and zero from then on.
// Since a restart changes the run, nothing has to be saved before each post.
func (o *Outbox) inDoubt(m *message) bool { return m.Untried != o.run }

// Action is what a request does.
type Action int

// The actions.
const (
	noAction Action = iota
	Post
	Edit
	Delete
	StartThread
)

// need is the request that would bring a message up to date, unless another has to go first.
func (o *Outbox) need(m *message) Action {
	main := o.main()
	switch {
	case !m.posted() && !o.nextToPost(m):
		return noAction
	case m.Shows == Thread:
		return StartThread
	case !m.posted():
		return Post
	case m.tidying() && main != nil && main.Place == m.Place && !main.posted():
		return noAction // its buttons serve until the new ones are there
	case m.Shows == Nothing:
		return Delete
	case m.stale() || m.Shows.final():
		return Edit
	}
	return noAction
}

// nextToPost reports whether an unposted message's turn has come.
func (o *Outbox) nextToPost(m *message) bool {
	switch m.Place {
	case InChannel:
		// Boards go in the order in which things happened, and a call below them all.
		first := o.find(func(m *message) bool { return !m.posted() && (m.isBoard() || m.Shows == Thread) })
		return m == first || first == nil && m.Shows == Call
	case InDM:
		return m.Shows == Panel && o.dmIsDue(m)
	default:
		return m.Shows == DMsClosed // only a click's answer posts an ephemeral panel
	}
}

// main is the message that stands for the table: its board or, alone in a DM, its panel. It may be nil.
func (o *Outbox) main() *message {
	if o.s.Venue.Kind == BotDM {
		return o.panel(InDM, 0)
	}
	return o.find(func(m *message) bool { return m.Shows == Board })
}

func (o *Outbox) add(place Place, shows Content, seat games.Seat) *message {
	m := &message{Place: place, Seat: seat, Shows: shows, Version: 1}
	o.unpost(m)
	o.s.Messages = append(o.s.Messages, m)
	return m
}

// unpost makes a message one that has never been tried, with a new nonce.
func (o *Outbox) unpost(m *message) {
	o.s.Serial++
	m.Serial, m.Created, m.Untried = o.s.Serial, o.now, o.run
	m.Channel, m.dmChannel, m.ID, m.token = "", "", "", token{}
	m.Shown, m.stepsTold, m.Hold, m.Minor = 0, 0, time.Time{}, false
}

// moveDown has a posted message replaced by a new one at the bottom, and returns the one that stays.
func (o *Outbox) moveDown(old *message) *message {
	if !old.posted() {
		return old
	}
	m := o.add(old.Place, old.Shows, old.Seat)
	m.Earlier, m.Nameless, m.focus = old.Earlier, old.Nameless, old.focus
	old.Moved, old.Shows = old.Shows == Board, Nothing
	old.Hold, old.Retry, old.RouteBusy = time.Time{}, retry{}, time.Time{}
	return m
}

func (o *Outbox) find(fits func(*message) bool) *message {
	if i := slices.IndexFunc(o.s.Messages, fits); i >= 0 {
		return o.s.Messages[i]
	}
	return nil
}

func (o *Outbox) has(fits func(*message) bool) bool { return o.find(fits) != nil }

func (o *Outbox) bySerial(serial int) *message {
	return o.find(func(m *message) bool { return m.Serial == serial })
}

func (o *Outbox) byID(id MessageID) *message {
	return o.find(func(m *message) bool { return id != "" && m.ID == id })
}

// forget leaves messages as they are on Discord, and sends nothing more for them.
func (o *Outbox) forget(fits func(*message) bool) {
	o.s.Messages = slices.DeleteFunc(o.s.Messages, fits)
}

func (o *Outbox) forgetOne(m *message) {
	o.forget(func(other *message) bool { return other == m })
}
