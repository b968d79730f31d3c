package outbox

import (
	"errors"
	"time"

	"facedown/games"
)

// Response is what a click is to be answered with.
type Response struct {
	With ResponseKind
	// Focus is for a panel. Its Notice is said in private wherever no panel shows it.
	Focus
}

// ResponseKind is the message that a click is answered with.
type ResponseKind int

// The kinds of response.
const (
	Words     ResponseKind = iota // the notice alone
	SameBoard                     // the public message that was tapped, brought up to date
	NewBoard                      // the board as a new message, if it is on its way to this channel
	OwnPanel                      // the caller's panel: in place of a private message, or as a new one
)

// Claim holds the requests that a click's answer is to carry, at no cost in
// counted requests. Whoever takes one reports back with Answered.
type Claim struct {
	// Board and Panel are shown in this order. Either may be nil.
	Board, Panel *Request
	// Acknowledge asks that the tapped message become the token's original, so that the token can edit it.
	Acknowledge bool
	// NoPanel says that the caller asked for a panel, and has none here.
	NoPanel bool

	from  Origin
	token token
	here  bool // the click came from the board's channel
}

// Claim takes what a click's answer can carry. seat is the caller's, or Everyone if they have no panel.
func (o *Outbox) Claim(from Origin, seat games.Seat, response Response, limits Limits) *Claim {
	c := &Claim{from: from, here: from.Channel == o.s.Venue.Here()}
	c.token = token{Token: from.Token, at: o.now, noFiles: from.NoFiles()}
	if c.here {
		o.answering++
	}
	if o.s.Venue.Solo() {
		seat = 0
	}
	onPublic := from.Message != "" && !from.Private()
	if onPublic && !o.s.Venue.Solo() && (response.With == SameBoard || o.wantsNewerToken(c, limits)) {
		c.Acknowledge = true
		o.claimTappedBoard(c, limits)
	}
	switch {
	case response.With == NewBoard && o.s.Venue.Kind == Ephemeral:
		o.claimPanel(c, seat, Focus{})
	case response.With == NewBoard && !c.Acknowledge:
		o.claimNewBoard(c)
	case response.With == OwnPanel:
		o.claimPanel(c, seat, response.Focus)
	}
	o.reconcile()
	return c
}

// wantsNewerToken reports whether the board that was tapped lives on tokens, and its own is getting old.
func (o *Outbox) wantsNewerToken(c *Claim, limits Limits) bool {
	board := o.main()
	if board == nil || board.ID != c.from.Message || o.young(board.token) {
		return false
	}
	// The tap's own answer then has to be a follow-up.
	here := o.s.Venue.Here()
	return limits.FollowUpWait(here) == 0 && (o.onTokens() || limits.Scarce(here))
}

// claimTappedBoard takes the board's edit if the tapped message is the board, or can become it.
func (o *Outbox) claimTappedBoard(c *Claim, limits Limits) {
	board, tapped := o.main(), o.byID(c.from.Message)
	if board == nil || tapped == nil || o.boardUnderWay() || o.aboutToChange(board) || o.wouldLosePicture(tapped, c.token) {
		return
	}
	revealGoesByToken := !board.posted() && !o.threadPending() && o.mayPostByToken() && !o.prefersRoute(board, Post, limits)
	if revealGoesByToken && tapped == o.lastBoard() {
		tapped = o.writeOver(tapped)
	}
	if tapped == board && board.stale() {
		c.Board = o.request(board, Edit, c.token)
	}
}

func (o *Outbox) threadPending() bool {
	return o.has(func(m *message) bool { return m.Shows == Thread })
}

// claimNewBoard takes the post of a new board. An answer has no nonce, and must not overtake a reveal.
func (o *Outbox) claimNewBoard(c *Claim) {
	board := o.main()
	if o.s.Venue.Kind == BotDM && c.here {
		board = o.moveDown(o.playByDM(0))
	}
	if board == nil || board.posted() {
		return
	}
	board.Hold = time.Time{}
	// Others would see the answer to a tap on an ephemeral message as a reply to a deleted one.
	if !c.here || c.from.Ephemeral || c.from.Muted || board.sending || o.postUnderWay() || o.threadPending() {
		return
	}
	if o.onTokens() && o.mayPostByToken() && !o.boardUnderWay() {
		o.mergeBoards(nil)
	} else if o.inDoubt(board) || board.Place == InChannel && !o.nextToPost(board) {
		return
	}
	c.Board = o.request(board, Post, c.token)
}

// claimPanel makes the place of a click the seat's one place to play, unless the click is a Glance.
func (o *Outbox) claimPanel(c *Claim, seat games.Seat, focus Focus) {
	inDM := c.from.Private() && !c.from.Ephemeral
	var m *message
	switch {
	case seat == games.Everyone, o.s.Venue.Kind == BotDM && (!inDM || !c.here):
		c.NoPanel = true
		return
	case inDM && o.s.Venue.Kind != Ephemeral:
		m = o.tappedDM(c.from, seat)
	default:
		focus.Glance = focus.Glance && o.dmShouldShow(seat) == Panel
		m = o.ephemeralPanel(c.from, seat)
	}
	m.focus = focus
	m.refresh()
	switch {
	case !m.posted() && !m.sending:
		c.Panel = o.request(m, Post, c.token)
	case m.sending || o.aboutToChange(m):
		c.Acknowledge = true // the edit follows by this token
	default:
		c.Panel = o.request(m, Edit, c.token)
	}
}

// tappedDM makes the DM that was tapped the seat's panel.
func (o *Outbox) tappedDM(from Origin, seat games.Seat) *message {
	m := o.playByDM(seat)
	if m.ID != from.Message && !m.sending {
		m.ID, m.token, m.Created = from.Message, token{}, time.Time{}
	}
	m.dmChannel = from.Channel
	o.placePanels()
	return m
}

// ephemeralPanel makes the ephemeral message that was tapped the seat's panel, or else starts one.
func (o *Outbox) ephemeralPanel(from Origin, seat games.Seat) *message {
	old := o.panel(InEphemeral, seat)
	switch {
	case old != nil && from.Ephemeral && old.ID == from.Message:
		return old
	case old != nil && from.Ephemeral && old.ID == "":
		o.forgetOne(old) // it may be the same message, which must not be deleted
	default:
		o.deleteEphemeralPanel(seat)
	}
	m := o.add(InEphemeral, Panel, seat)
	if from.Ephemeral {
		m.ID = from.Message
	}
	return m
}

// Outcome is how a click's answer went.
type Outcome struct {
	Board, Panel Result
	Acknowledged bool // the tapped message is the token's original
	Usable       bool // the token can add messages
	Lost         bool // the caller may not have been reached
	Expired      bool // the click was too old to be answered
}

// Muted reports whether Discord showed the board to the caller alone.
func (out Outcome) Muted() bool { return errors.Is(out.Board.Err, ErrMuted) }

// Answered records how a click's answer went, and keeps the click's token for later requests. A request that the
// answer failed to carry goes by another way.
func (o *Outbox) Answered(c *Claim, out Outcome) Effect {
	defer o.reconcile()
	if c.here {
		o.answering--
	}
	if out.Usable && c.from.Kind != BotDM {
		o.keepFollowUpToken(followUpToken{
			token: c.token, user: c.from.User, channel: c.from.Channel, left: followUpsEach,
			muted: c.from.Muted || out.Muted(), onEphemeral: c.from.Ephemeral,
		})
	}
	tapped := o.byID(c.from.Message)
	if tapped != nil && out.Acknowledged && !o.wouldLosePicture(tapped, c.token) {
		tapped.token = c.token
	}
	effect := max(o.answeredWith(c.Board, out.Board), o.answeredWith(c.Panel, out.Panel))

	lobbyUnseen := c.Board != nil && out.Board.Err != nil && o.s.Last == "" && !o.outline.Dealt
	if lobbyUnseen && (out.Expired || o.s.Venue.Kind == Guest && (out.Muted() || !out.Usable)) {
		return NoChannel // a command that could not be answered leaves nothing
	}
	return effect
}

func (o *Outbox) answeredWith(r *Request, result Result) Effect {
	if r == nil {
		return NoEffect
	}
	if result.Err == nil && result.FollowUp && r.Action == Edit && r.Place != InEphemeral {
		result.Err = ErrNotSent // the caller has been shown it, but not in its own message
	}
	m := o.release(r, result)
	if m == nil || result.Err != nil {
		return NoEffect
	}
	return o.arrived(m, r, result)
}
