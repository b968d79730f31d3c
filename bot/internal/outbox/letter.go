package outbox

import (
	"slices"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Lane is one destination of a table's messages. They keep their order within
// a lane, and no lane waits for another.
type Lane struct {
	Via  Via
	Seat games.Seat // whose panel
}

// Via is the way that a lane goes.
type Via int

// The ways.
const (
	ToChannel Via = iota
	ToDM
	ToAside // an ephemeral message, which only a token can reach
)

// Errand is what is to be done with a letter.
type Errand int

// The errands.
const (
	nothing Errand = iota
	Post
	Edit
	Delete
	StartThread
)

// Purpose is what a letter is for, which settles what is done if it fails.
type Purpose string

// The purposes. Those in the channel are each tried again on their own schedule.
const (
	Thread  Purpose = "thread"
	Reveal  Purpose = "reveal" // a new board, or one that play has passed before it could be posted
	Board   Purpose = "board"  // an edit of the live one
	Call    Purpose = "call"
	Tidy    Purpose = "tidy"
	FirstDM Purpose = "first_dm"
	DM      Purpose = "dm"
	Aside   Purpose = "aside"
	Whisper Purpose = "whisper" // tells a player in private that their DMs are closed
	Litter  Purpose = "litter"  // deletes a panel that another has replaced
)

// Letter says what to send, and where. Whoever takes one reports back with Sent or Failed.
type Letter struct {
	Lane    Lane
	Purpose Purpose
	Errand  Errand
	Tries   int // that have failed

	// A Token is used in place of the channel's routes. With no Message, it edits or deletes its original.
	Token   discord.Token
	Channel model.ChannelID // empty for a first DM
	Message MessageID
	Nonce   string
	// Doubted asks that an earlier attempt be looked for first, among the messages after After.
	Doubted bool
	After   MessageID

	Retired   *table.Chapter // what a board that play has moved on from is cut down to
	Earlier   []table.Chapter
	Ping      []games.Seat
	Role      model.RoleID
	Focus     Focus
	Wiped     bool // the DM is to keep no secret and no button
	Elsewhere bool // or is to say that play has gone to the channel

	grant   grant
	serial  int
	version int
	step    int
	first   bool // no earlier attempt can have been made
}

// ByToken reports whether the letter is exempt from the global limit.
func (l *Letter) ByToken() bool { return !l.grant.at.IsZero() }

func (l *Letter) pings(i games.Seat) bool { return slices.Contains(l.Ping, i) }

func (l *Letter) use(g grant) {
	l.grant, l.Token = g, g.token
	if l.Errand != Post {
		l.Message = g.followUp
	}
}

func (o *Outbox) letter(lane Lane, purpose Purpose, errand Errand, s *spot) *Letter {
	l := &Letter{
		Lane: lane, Purpose: purpose, Errand: errand, Channel: s.Channel, Message: s.Message,
		serial: s.Serial, version: s.Want, step: o.outline.Step,
	}
	if errand == Post {
		l.Nonce, l.first = o.nonce(s.Serial), s.Untried == o.run
		s.Untried = 0
	} else if o.live(s.grant) {
		l.use(s.grant)
	}
	return l
}

// Priority orders lanes when requests are short.
type Priority int

// The priorities, from first to last.
const (
	Live Priority = iota
	Slow
	Cosmetic // nobody misses anything by waiting for it
)

// Waiting is a lane with a letter that can go now.
type Waiting struct {
	Lane     Lane
	Priority Priority
	Counted  bool // it cannot go without counting against the global limit
}

// Ready lists the lanes for which Next has a letter.
func (o *Outbox) Ready() []Waiting {
	var ready []Waiting
	pace := Live
	if o.outline.Slow {
		pace = Slow
	}
	if j := o.channelJob(o.waits); j.errand != nothing && !o.writing {
		w := Waiting{Priority: pace, Counted: !o.tokenCarries(j)}
		if o.cosmetic(j) {
			w.Priority = Cosmetic
		}
		ready = append(ready, w)
	}
	for i := range games.Seat(len(o.s.Panels)) {
		if errand := o.dmErrand(i); errand != nothing && o.dmMayGo(i) {
			ready = append(ready, Waiting{Lane{ToDM, i}, pace, errand == Post || !o.live(o.s.Panels[i].grant)})
		}
		if o.asidePurpose(i) != "" {
			ready = append(ready, Waiting{Lane{ToAside, i}, pace, false})
		}
	}
	return ready
}

// Unsent reports whether there is a letter to send, now or after a wait.
func (o *Outbox) Unsent() bool {
	for i := range games.Seat(len(o.s.Panels)) {
		if o.dmErrand(i) != nothing || o.asidePurpose(i) != "" {
			return true
		}
	}
	return o.channelJob(func(time.Time) bool { return false }).errand != nothing
}

// Traffic is how Discord's limits stand.
type Traffic struct {
	Scarce bool // the global limit is nearly spent, or the channel's has been
	Wary   bool // so much has been refused that nothing is to be asked for twice
	Ahead  bool // the lane has passed the line in which counted, cosmetic letters wait
	// Wait is how long until a channel's route takes another request.
	Wait func(Errand, model.ChannelID) time.Duration
}

// Next takes a lane's next letter, or nil.
func (o *Outbox) Next(lane Lane, traffic Traffic) *Letter {
	switch {
	case lane.Via == ToChannel:
		return o.nextInChannel(traffic)
	case int(lane.Seat) >= len(o.s.Panels):
		return nil
	case lane.Via == ToDM:
		return o.nextDM(lane, traffic)
	}
	return o.nextAside(lane)
}

// Receipt says where a Post or a StartThread landed.
type Receipt struct {
	Channel model.ChannelID
	Message MessageID
}

// Effect is all that a table learns from the fate of a letter.
type Effect int

// The effects.
const (
	None     Effect = iota
	Seen            // the players have the board that the letter showed
	Deleted         // someone has taken the board away from them
	Homeless        // there is nowhere left to show it
)

// Sent records that a letter was delivered.
func (o *Outbox) Sent(l *Letter, r Receipt) Effect {
	o.putDown(l)
	if l.Lane.Via != ToChannel {
		return o.panelSent(l, r)
	}
	if o.s.Lost {
		return None
	}
	o.succeeded(l.Purpose)
	if !l.ByToken() && l.Channel == o.s.Venue.Here() {
		o.unbar()
	}
	if l.Errand == Post {
		o.posted(l, r)
	}
	switch p := o.page(l.serial); {
	case l.Purpose == Thread:
		o.s.Venue.Thread, o.s.Last = r.Channel, ""
	case l.Purpose == Call:
		call := page{spot: spot{Serial: o.nextSerial()}, CalledAt: &l.step}
		call.delivered(l, r)
		o.s.Past = append(o.s.Past, call)
	case l.Purpose == Tidy:
		o.dropPage(l.serial)
	case p != nil:
		p.delivered(l, r)
		p.told = l.step + 1
		return o.boardSent(l, p)
	}
	return None
}

// posted notes a new message in the channel.
func (o *Outbox) posted(l *Letter, r Receipt) {
	o.s.Last = r.Message
	o.dropCalls(l.pings)
	if l.Purpose != Reveal {
		return
	}
	for i := range o.s.Past {
		if p := &o.s.Past[i]; p.Message != "" {
			p.buried = true
		}
	}
}

func (o *Outbox) boardSent(l *Letter, p *page) Effect {
	if l.Retired != nil && l.first {
		o.dropPage(l.serial) // it went out as it is to stay
	}
	if p != &o.s.Board {
		return None
	}
	o.s.Urgent, o.s.Summon, o.s.Role = o.s.Urgent && p.stale(), false, ""
	if !p.stale() || l.Errand == Post {
		o.s.Hold = time.Time{}
	}
	if o.Parked() {
		return None
	}
	return Seen
}

func (s *spot) delivered(l *Letter, r Receipt) {
	if l.Errand == Post {
		s.Channel, s.Message, s.Doubt, s.grant = r.Channel, r.Message, time.Time{}, l.grant
		s.grant.followUp = r.Message // for a click's own answer, Answered puts this right
	}
	if l.Errand == Edit || l.first {
		s.Shown = l.version
	}
}

// putDown lets the next letter to the same place be taken.
func (o *Outbox) putDown(l *Letter) {
	switch l.Purpose {
	case FirstDM, DM:
		o.s.Panels[l.Lane.Seat].writing = false
	case Aside:
		if a := &o.s.Panels[l.Lane.Seat].aside; a.serial == l.serial {
			a.writing = false
		}
	case Whisper, Litter:
	case Thread, Reveal, Board, Call, Tidy:
		o.writing = false
	}
}

// page finds the message that a letter was about, or nil. It may have been the live board when the letter was taken.
func (o *Outbox) page(serial int) *page {
	if o.s.Board.Serial == serial {
		return &o.s.Board
	}
	if i := slices.IndexFunc(o.s.Past, func(p page) bool { return p.Serial == serial }); i >= 0 {
		return &o.s.Past[i]
	}
	return nil
}

func (o *Outbox) dropPage(serial int) {
	o.s.Past = slices.DeleteFunc(o.s.Past, func(p page) bool { return p.Serial == serial })
}
