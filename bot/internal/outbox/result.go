package outbox

import (
	"errors"
	"slices"
	"time"

	"facedown/bot/internal/discord"
	"facedown/games"
	"facedown/store/model"
)

// The failures that are not Discord's refusals.
var (
	ErrNotSent     = errors.New("the click's answer could not carry it")
	ErrMuted       = errors.New("a message for all was shown to one person")
	ErrNoDMChannel = errors.New("no DM channel is open, and none may be opened now")
	ErrUnworded    = errors.New("it could not be worded")
)

// Result is how a request went.
type Result struct {
	Err        error           // nil if it arrived
	Channel    model.ChannelID // where; for StartThread, the thread
	Message    MessageID
	FollowUp   bool // it is not its token's original
	LacksFiles bool // it went in words, since a permission is missing for its picture
}

// Effect is all that a table learns from how a request went.
type Effect int

// The effects.
const (
	NoEffect     Effect = iota
	BoardSeen           // the players have the board that the request showed
	BoardDeleted        // someone has taken the board away from them
	DMsRefused          // the request's person has closed their DMs
	GivenUp             // a background message will not be shown
	NoChannel           // there is nowhere left to show the table
)

// Record takes in how a request went, and settles what is sent next.
func (o *Outbox) Record(r *Request, result Result) Effect {
	m := o.release(r, result)
	defer o.reconcile()
	switch {
	case m == nil:
		return NoEffect
	case result.Err != nil:
		return o.applyRemedy(m, r, result.Err)
	}
	return o.arrived(m, r, result)
}

// release lets a request's message take its next one, and returns it. It is nil if it has been forgotten meanwhile.
func (o *Outbox) release(r *Request, result Result) *message {
	m := o.bySerial(r.serial)
	if m == nil {
		return nil
	}
	m.sending = false
	if result.Err == nil {
		return m
	}
	if m.focus.Notice == "" && m.focus.Step == r.Focus.Step {
		m.focus.Notice = r.Focus.Notice
	}
	if r.Action == Post && !mayHaveArrived(result.Err) {
		m.Untried = r.untried
	}
	return m
}

func mayHaveArrived(err error) bool { return discord.Temporary(err) && discord.RetryAfter(err) == 0 }

func (o *Outbox) arrived(m *message, r *Request, result Result) Effect {
	o.endFailures(m, r, result)
	o.noteWhere(m, r, result)
	if r.certain || m.Shows == Call {
		m.Shown = r.version // otherwise it may be an earlier attempt, with older words
	}
	m.shownAt, m.stepsTold = o.now, r.step+1
	if !m.stale() {
		m.Hold, m.Minor = time.Time{}, false
	}
	if r.certain && r.Shows == m.Shows && m.Shows.final() {
		o.forgetOne(m)
	}

	switch {
	case r.Shows == Board && m.Shows == Board:
		o.s.Summon, o.s.Role = false, ""
	case r.Shows != Panel || !o.s.Venue.Solo():
		return NoEffect
	}
	if o.Parked() {
		return NoEffect
	}
	return BoardSeen
}

// endFailures ends what a request's arrival shows to be over. After being parked, the board is shown afresh, which starts its clock.
func (o *Outbox) endFailures(m *message, r *Request, result Result) {
	if m.Retry.Parked {
		o.s.Lacks = nil
		o.Refresh()
	}
	m.Retry, m.RouteBusy = retry{}, time.Time{}
	if m.Place != InChannel {
		return
	}
	postWaits := o.has(func(m *message) bool { return m.Place == InChannel && !m.posted() })
	if !r.ByToken() && r.Channel == o.s.Venue.Here() && (r.Action == Post || !postWaits) {
		o.reopenRoutes() // an edit that arrives says nothing of posts
	}
	if result.LacksFiles && o.s.Venue.Kind == Server {
		o.setNoFiles(true)
	}
}

// noteWhere keeps a message's id and token, and who has been notified by it.
func (o *Outbox) noteWhere(m *message, r *Request, result Result) {
	if r.ByToken() && !r.token.at.Before(m.token.at) {
		m.token = r.token
	}
	if result.FollowUp {
		m.token.followUp, m.ID = result.Message, result.Message
	}
	if m.Place == InDM {
		m.dmChannel = result.Channel
	}
	if r.Action == StartThread {
		// In a thread, a mention is what adds its players.
		o.s.Venue.Thread, o.s.Last, o.s.Summon = result.Channel, "", true
	}
	if r.Action != Post {
		return
	}
	m.ID, m.Created = result.Message, time.Time{}
	switch m.Place {
	case InChannel:
		m.Channel, o.s.Last = r.Channel, m.ID
		o.dropCalls(func(seat games.Seat) bool { return slices.Contains(r.Ping, seat) })
		if r.Shows != Call {
			o.s.LastBoard = m.ID
		}
	case InDM:
		o.dropCalls(func(seat games.Seat) bool { return seat == m.Seat })
		if o.s.Venue.Solo() {
			o.s.Last = m.ID
		}
	case InEphemeral:
	}
}
