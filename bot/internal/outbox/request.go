package outbox

import (
	"slices"
	"strconv"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Request says what to send, and where. Whoever takes one reports back with Record.
type Request struct {
	Action   Action
	Place    Place
	Failures int // in a row, so far

	// A Token is used in place of the channel's routes. With no Message, it edits or deletes its original.
	Token   discord.Token
	Channel model.ChannelID // for a DM it may be empty, and is then User's
	User    model.UserID
	Message MessageID // for StartThread, the one to start it from
	Nonce   string
	Search  *Search // if set, an earlier attempt at the post may have arrived, and is looked for first

	Shows     Content
	NewBoard  bool // it has not been shown before, in this message or another
	Seat      games.Seat
	Focus     Focus
	Chapter   table.Chapter
	Earlier   []table.Chapter
	Ping      []games.Seat
	Role      model.RoleID
	Nameless  bool
	NoPicture bool

	serial, version, step int
	token                 token
	certain               bool // no earlier attempt can come back in its place
	untried               Run  // what the message had before
}

// Search says where a post would be if it had arrived.
type Search struct {
	After MessageID     // may be empty
	Age   time.Duration // it is no older
}

// ByToken reports whether the request is exempt from the global limit.
func (r *Request) ByToken() bool { return r.token.given() }

// Limits says how Discord's limits stand.
type Limits interface {
	// Scarce reports whether the global limit is nearly spent, or the channel has more boards than it takes posts.
	Scarce(model.ChannelID) bool
	// Wary reports whether so much has been refused that the bot is heading for a ban.
	Wary() bool
	// RouteWait is how long it is until a channel's route takes another request.
	RouteWait(Action, model.ChannelID) time.Duration
	// FollowUpWait is the same for follow-ups there.
	FollowUpWait(model.ChannelID) time.Duration
}

// Priority orders requests when they are short.
type Priority int

// The priorities, from first to last.
const (
	Live Priority = iota
	Slow
	Background // nobody misses anything by waiting for it
)

// Ready is a message whose request can go now.
type Ready struct {
	Serial   int
	Priority Priority
	Counted  bool // it counts against Discord's global limit
}

// Ready lists the messages for which Take has a request. For those that a rate limit holds, it moves Due.
func (o *Outbox) Ready(limits Limits) (ready []Ready) {
	// DMs come first, since whether they can go decides whom the channel calls.
	for _, place := range []Place{InDM, InChannel, InEphemeral} {
		for _, m := range o.s.Messages {
			if m.Place != place {
				continue
			}
			if way := o.choose(m, limits); way != noWay {
				ready = append(ready, Ready{m.Serial, o.priority(m), way == byRoute})
			}
		}
	}
	return ready
}

func (o *Outbox) priority(m *message) Priority {
	switch {
	case o.s.Background || m.Place == InChannel && (m.tidying() || m.Minor):
		return Background
	case o.outline.Slow:
		return Slow
	}
	return Live
}

// way is how a request reaches its message.
type way int

const (
	noWay         way = iota
	byRoute           // of its channel or DM
	byOwnToken        // which edits or deletes it
	byFollowUp        // of a token that can add a message
	overLastBoard     // whose token writes the new board in its place
)

// sendable reports whether a message needs a request that some way can carry, now or after a wait.
func (o *Outbox) sendable(m *message) bool {
	action := o.need(m)
	return action != noAction && (o.hasRoute(m) || o.tokenWay(m, action, true) != noWay)
}

// choose picks the way by which a message's request goes now, if there is one: a token
// if one can carry it, since that costs nothing, and otherwise its route. See prefersRoute for the exceptions.
func (o *Outbox) choose(m *message, limits Limits) way {
	action := o.need(m)
	if action == noAction || o.held(m) {
		return noWay
	}
	followUpWait := limits.FollowUpWait(o.s.Venue.Here())
	byToken := o.tokenWay(m, action, followUpWait == 0)
	if byToken != noWay && !o.prefersRoute(m, action, limits) {
		if byToken != byOwnToken && m.isBoard() && o.boardUnderWay() {
			return noWay // what that one has told decides what this one tells
		}
		return byToken
	}
	if o.routeIsFree(m, action, limits) {
		return byRoute
	}
	if followUpWait > 0 && o.tokenWay(m, action, true) == byFollowUp && !o.waits(m.RouteBusy) {
		m.Retry.At = o.now.Add(followUpWait) // it has no route, so it waits for the channel to take follow-ups again
	}
	return noWay
}

// held reports whether a message has to wait, whichever way it would go.
func (o *Outbox) held(m *message) bool {
	switch {
	case m.sending || o.waits(m.Hold) || o.waits(m.Retry.At) || o.aboutToChange(m):
		return true
	case m.Place == InDM && !m.posted():
		return o.has(func(m *message) bool { return m.Shows == Thread }) // its link has to lead there
	case m.Place != InChannel || m.posted():
		return false
	case m.Shows == Call && (o.answering > 0 || slices.ContainsFunc(m.Called, o.firstDMComing)):
		return true // the click's token may carry it, and a DM that arrives makes it needless
	}
	return o.postUnderWay()
}

// aboutToChange reports whether a computer's move would replace what a message shows, as soon as it was drawn.
func (o *Outbox) aboutToChange(m *message) bool {
	return o.waits(o.computersBy) && (m.Shows == Board || m.Shows == Panel)
}

func (o *Outbox) postUnderWay() bool {
	return o.has(func(m *message) bool { return m.Place == InChannel && m.sending && !m.posted() })
}

func (o *Outbox) boardUnderWay() bool {
	return o.has(func(m *message) bool { return m.isBoard() && m.sending })
}

// Take takes the request of a message that Ready has listed. It is nil if that can no longer go.
func (o *Outbox) Take(serial int, limits Limits) *Request {
	m := o.bySerial(serial)
	if m == nil {
		return nil
	}
	switch o.choose(m, limits) {
	case byRoute:
		return o.takeByRoute(m)
	case byOwnToken:
		return o.request(m, o.need(m), m.token)
	case byFollowUp:
		return o.takeAsFollowUp(m)
	case overLastBoard:
		board := o.writeOver(o.lastBoard())
		return o.request(board, Edit, board.token)
	case noWay:
	}
	return nil
}

// request makes a message's request, and keeps any other from racing it. The token is zero for a route.
func (o *Outbox) request(m *message, action Action, by token) *Request {
	r := &Request{
		Action: action, Place: m.Place, Failures: m.Retry.Tries, Token: by.Token,
		Shows: m.Shows, NewBoard: m.isBoard() && m.Shown == 0, Seat: m.Seat, Focus: m.focus,
		Chapter: m.Chapter, Earlier: slices.Clone(m.Earlier), Nameless: m.Nameless,
		serial: m.Serial, version: m.Version, step: o.outline.Step, token: by,
		// A follow-up has no nonce, so what arrives is what was sent.
		certain: action != Post || by.given() || !o.inDoubt(m),
	}
	r.Channel, r.Message = o.channelOf(m), m.ID
	if by.given() {
		r.Message = by.followUp
	}
	// A message that is parked is tried in words, so that a try costs one refusal.
	r.NoPicture = by.noFiles || m.Retry.Parked || o.s.NoFiles && m.Place != InDM
	if r.Focus.Step != o.outline.Step {
		r.Focus.Draft = nil
	}
	if m.Place == InDM && !o.s.Venue.Solo() {
		r.User = o.outline.Seats[m.Seat].User
	}
	if m.Shows == Call {
		r.Ping = m.Called
	}
	if action == Post {
		o.preparePost(m, r)
	}
	m.sending, m.focus.Notice = true, ""
	return r
}

func (o *Outbox) preparePost(m *message, r *Request) {
	r.Nonce, r.untried = o.s.Salt+"-"+strconv.Itoa(m.Serial), m.Untried
	m.Untried = 0
	switch m.Shows {
	case Board:
		r.Ping, r.Role = o.pingedByBoard(), o.s.Role
	case Call:
		m.Step = o.outline.Step
	default:
	}
}

func (o *Outbox) channelOf(m *message) model.ChannelID {
	switch {
	case m.Channel != "":
		return m.Channel
	case m.Place == InDM && !o.s.Venue.Solo():
		return m.dmChannel
	}
	return o.s.Venue.Here()
}
