package outbox

import (
	"slices"
	"time"

	"facedown/bot/internal/discord"
	"facedown/games"
	"facedown/store/model"
)

// Origin is where a click came from, and what it shows of that place.
type Origin struct {
	Token   discord.Token
	User    model.UserID
	Kind    Kind // of its channel, by the interaction's context: Server, Guest or BotDM
	Guild   model.GuildID
	Channel model.ChannelID
	Message MessageID // the one that was tapped; empty for a command
	// Ephemeral says that the tapped message is.
	Ephemeral bool
	// Muted says that Discord shows every answer to this person in private.
	Muted bool

	Lacks     []string // the bot's missing permissions for posting there
	CanAttach bool
	Obstacle  Obstacle // what would explain a refusal there
}

// Private reports whether the tapped message is seen by its player alone.
func (from Origin) Private() bool {
	return from.Message != "" && (from.Ephemeral || from.Kind == BotDM)
}

// Wish is what a click is to be answered with.
type Wish struct {
	For Answer
	Focus
}

// Answer is a kind of answer.
type Answer int

// The answers. The notice is shown in private wherever nothing else can be.
const (
	Words     Answer = iota // the notice alone
	SameBoard               // the public message that was tapped, brought up to date
	NewBoard                // the board as a new message, if it is on its way to this channel
	OwnPanel                // the caller's panel: in place of a private message, or as a new one
)

// Claim is what a click's answer is to carry, at no cost in counted requests. Whoever takes one reports back with Answered.
type Claim struct {
	// Hold asks that the tapped message be the first answer's, so that the token reaches it.
	Hold bool
	// Board and Panel, in this order, are the letters to show. Either may be nil.
	Board, Panel *Letter
	// Covered says that the wish is met, by these letters or by a lane that is about to write.
	Covered bool

	from Origin
	at   time.Time
	lane *Lane // the panel that the token is to reach
	here bool  // the click came from the board's channel
}

// Permit notes what a click says of the bot's permissions. Once it lacks none for posting, parked messages go.
func (o *Outbox) Permit(from Origin) {
	if from.Channel != o.s.Venue.Here() || o.s.Venue.Solo() {
		return
	}
	if len(from.Lacks) == 0 && len(o.s.Lacks) > 0 {
		o.unbar()
	}
	o.s.Lacks = from.Lacks
	if o.s.Obstacle != LockedThread || o.s.Barred.Tries == 0 {
		o.s.Obstacle = from.Obstacle
	}
	if o.s.NoFiles == from.CanAttach && o.outline.Status.Open() {
		o.s.NoFiles = !from.CanAttach
		o.showBoard()
	}
	for purpose, r := range o.s.Retries {
		if r.Parked && len(from.Lacks) == 0 {
			r.At = time.Time{}
			o.s.Retries[purpose] = r
		}
	}
}

// Claim takes what a click's answer can carry. seat is the caller's, or Everyone if they have no panel.
func (o *Outbox) Claim(from Origin, seat games.Seat, wish Wish, traffic Traffic) *Claim {
	c := &Claim{from: from, at: o.now, here: from.Channel == o.s.Venue.Here() && !o.s.Venue.Solo()}
	if c.here {
		o.answering++
	}
	if o.s.Venue.Solo() {
		if wish.For != Words && (o.s.Venue.Kind == Ephemeral || from.Channel == o.s.Venue.Channel) {
			o.claimPanel(c, 0, wish)
		}
		return c
	}
	// A board that lives on taps takes the token of any tap on it, when its own is getting old.
	onBoard := c.here && from.Message != "" && !from.Private()
	renew := onBoard && from.Message == o.s.Board.Message && !o.young(o.s.Board.grant) && (o.onTokens() || traffic.Scarce)
	if renew || wish.For == SameBoard && from.Message != "" && !from.Private() {
		c.Hold, c.Covered = true, wish.For == SameBoard
		o.claimTapped(c, traffic)
	}
	switch {
	case wish.For == NewBoard && !c.Hold:
		o.claimNew(c)
	case wish.For == OwnPanel && seat != games.Everyone:
		o.claimPanel(c, seat, wish)
	}
	return c
}

// claimTapped takes the board's edit if the tapped message is the board, or can become it.
func (o *Outbox) claimTapped(c *Claim, traffic Traffic) {
	if o.writing || !c.here {
		return
	}
	p := o.previous()
	if o.s.Board.Message == "" && p != nil && p.Message == c.from.Message && !o.wantsThread() && o.mayDivert() && o.pressing(traffic) {
		o.gather(p)
	}
	if board := &o.s.Board; board.Message == c.from.Message && board.stale() {
		c.Board = o.take(job{Board, Edit, board})
		c.Board.use(grant{token: c.from.Token, at: c.at})
	}
}

// claimNew takes the post of a new board. An answer has no nonce, and must not overtake a reveal.
func (o *Outbox) claimNew(c *Claim) {
	board := &o.s.Board
	if board.Message != "" {
		return
	}
	o.s.Hold = time.Time{}
	if o.onTokens() && o.mayDivert() && !o.writing {
		o.gather(nil)
		board.Untried = o.run
	}
	behind := slices.ContainsFunc(o.s.Past, func(p page) bool { return p.Message == "" })
	if c.here && !c.from.Private() && !c.from.Muted && !o.writing && !behind && board.Untried == o.run && !o.wantsThread() {
		c.Board, c.Covered = o.take(job{Reveal, Post, board}), true
		c.Board.use(grant{token: c.from.Token, at: c.at})
	}
}

// claimPanel makes the place of a click the seat's one place to play.
func (o *Outbox) claimPanel(c *Claim, seat games.Seat, wish Wish) {
	p, from := &o.s.Panels[seat], c.from
	lane := Lane{ToAside, seat}
	if o.s.Venue.Kind == BotDM || o.s.Venue.Kind != Ephemeral && from.Kind == BotDM && from.Private() && !from.Ephemeral {
		lane.Via = ToDM
	}
	if lane.Via == ToDM && from.Ephemeral {
		return // its one message is elsewhere in the same DM
	}
	p.focus, p.Hold, c.Covered, c.lane = wish.Focus, time.Time{}, true, &lane
	if wish.For == NewBoard {
		p.focus.Notice = "" // it is for when the table cannot be shown
	}
	p.Want++
	if lane.Via == ToDM {
		o.claimDM(c, lane, wish.For == NewBoard)
		return
	}
	if !from.Ephemeral || from.Message != p.aside.message {
		if from.Ephemeral && p.aside.message == "" {
			p.aside = aside{} // it may be the same message
		}
		o.dropAside(p)
		p.aside.serial = o.nextSerial()
		if from.Ephemeral {
			p.aside.message = from.Message // a second tap on it may come before this one is answered
		}
	}
	if p.aside.writing {
		c.Hold = true
	} else {
		c.Panel = o.asideLetter(lane)
	}
}

func (o *Outbox) claimDM(c *Claim, lane Lane, anew bool) {
	p := &o.s.Panels[lane.Seat]
	o.dropAside(p)
	p.Off = false
	switch {
	case p.writing:
		c.Hold, c.Covered = !anew, !anew
	case anew:
		if p.Message != "" {
			p.litter, p.spot = append(slices.Clip(p.litter), p.spot), o.newDM(p)
		}
		o.s.Hold = time.Time{}
		c.Panel = o.dmLetter(lane, Post)
	default:
		if p.Message != c.from.Message {
			p.Channel, p.Message, p.grant = c.from.Channel, c.from.Message, grant{}
		}
		c.Panel = o.dmLetter(lane, Edit)
	}
}

// Landing is where a part of an answer ended up. The zero value is nowhere.
type Landing struct {
	Arrived  bool
	Message  MessageID // if it is known
	FollowUp bool      // it is not the token's original
	Muted    bool      // it was meant for all, and Discord showed it to the caller alone
}

// Outcome is how an answer went.
type Outcome struct {
	Held         bool // the tapped message is the token's original
	Spent        bool // the token can add no message
	Board, Panel Landing
}

// Answered records it, and keeps the click's token for whatever it now reaches.
func (o *Outbox) Answered(c *Claim, out Outcome) (effect Effect) {
	token := grant{token: c.from.Token, at: c.at}
	if c.here {
		o.answering--
	}
	if !out.Spent && c.from.Kind != BotDM {
		o.keepSpare(spare{grant: token, user: c.from.User, channel: c.from.Channel, left: followUps, muted: c.from.Muted || out.Board.Muted})
	}
	if c.Board != nil {
		effect = o.landed(c.Board, out.Board, c.from.Channel)
		if out.Board.Muted && o.s.Venue.Kind == Guest && o.s.Last == "" && !o.outline.Dealt {
			return Homeless // nobody else has seen the lobby, or ever could
		}
	}
	if c.Panel != nil {
		effect = max(effect, o.landed(c.Panel, out.Panel, c.from.Channel))
	}
	var original MessageID // of the token
	switch {
	case out.Held:
		original = c.from.Message
	case out.Board.Arrived && !out.Board.FollowUp:
		original = out.Board.Message
	}
	if p := o.pageOf(original); p != nil {
		p.grant = token
	}
	if c.lane != nil {
		o.grantPanel(c, out, token)
	}
	return effect
}

// landed is Sent for a letter that an answer carried. One that it did not is left to its lane.
func (o *Outbox) landed(l *Letter, landing Landing, channel model.ChannelID) Effect {
	if landing.Arrived {
		return o.Sent(l, Receipt{Channel: channel, Message: landing.Message})
	}
	o.putDown(l)
	if l.Lane.Via == ToChannel && l.Errand == Post {
		o.doubt(l)
	}
	return None
}

func (o *Outbox) pageOf(message MessageID) *page {
	if message == "" {
		return nil
	}
	if o.s.Board.Message == message {
		return &o.s.Board
	}
	if i := slices.IndexFunc(o.s.Past, func(p page) bool { return p.Message == message }); i >= 0 {
		return &o.s.Past[i]
	}
	return nil
}

// grantPanel gives a token to the panel that it reaches.
func (o *Outbox) grantPanel(c *Claim, out Outcome, token grant) {
	p, message := &o.s.Panels[c.lane.Seat], out.Panel.Message
	switch {
	case out.Held && c.from.Private() && !out.Panel.FollowUp:
		message = c.from.Message
	case !out.Panel.Arrived:
		return
	case out.Panel.FollowUp:
		token.followUp = message
	}
	switch {
	case c.lane.Via == ToDM:
		if p.Message == message {
			p.grant = token
		}
	case c.Panel != nil && c.Panel.serial == p.aside.serial || c.Panel == nil && p.aside.message == message:
		p.aside.grant, p.aside.message = token, message
	case message == "" || message != p.aside.message: // a later click has replaced it meanwhile
		p.litter = append(slices.Clip(p.litter), spot{grant: token})
	}
}
