package outbox

import (
	"cmp"
	"slices"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

// Every click brings a token that can edit one message, and add a few, for 15
// minutes. It works wherever the click did, outside the global limit. But it is
// lost in a restart, and what it adds has no nonce.

const (
	// TokenLife is how long a token is trusted: a minute less than Discord allows.
	TokenLife = 14 * time.Minute
	// youngTime is how long a board that lives on tokens is content with the one that it has.
	youngTime = 10 * time.Minute
	// freshTime is how long a click vouches for the bot's right to post in its channel.
	freshTime = 10 * time.Second
	// followUpsEach is how many of a token's five are left to the outbox. The click's own answer may take two.
	followUpsEach = 3
	// maxFollowUpTokens is how many are kept. Onlookers tap too.
	maxFollowUpTokens = 16
	// maxEarlier is how many passed chapters one board tells.
	maxEarlier = 4
)

// token is an interaction's token. The zero value is none.
type token struct {
	discord.Token
	at       time.Time // of its click
	noFiles  bool      // its person may not attach files, and where the bot is absent their rights are the token's
	followUp MessageID // the message that it edits, if that is not its original
}

func (t token) given() bool { return !t.at.IsZero() }

func (o *Outbox) newerThan(t token, age time.Duration) bool {
	return t.given() && o.waits(t.at.Add(age))
}

func (o *Outbox) live(t token) bool { return o.newerThan(t, TokenLife) }

func (o *Outbox) young(t token) bool { return o.newerThan(t, youngTime) }

// wouldLosePicture reports whether a message is better off with the token that it has than with a newer one.
func (o *Outbox) wouldLosePicture(m *message, newer token) bool {
	return m.Place == InChannel && newer.noFiles && !m.token.noFiles && o.young(m.token)
}

// followUpToken can add messages to the channel of its click.
type followUpToken struct {
	token
	user        model.UserID
	channel     model.ChannelID
	left        int
	muted       bool // what it adds is seen by its person alone
	onEphemeral bool // others see what it adds as a reply to a deleted message
}

func (o *Outbox) keepFollowUpToken(t followUpToken) {
	o.followUps = slices.DeleteFunc(o.followUps, func(old followUpToken) bool {
		return old.user == t.user && old.onEphemeral == t.onEphemeral
	})
	o.followUps = append(o.followUps[max(0, len(o.followUps)+1-maxFollowUpTokens):], t)
}

// bestFollowUp finds the best token that fits and, among equals, the newest. It may be nil.
func (o *Outbox) bestFollowUp(fits func(*followUpToken) bool) (best *followUpToken) {
	for i := range o.followUps {
		t := &o.followUps[i]
		if t.left > 0 && o.live(t.token) && fits(t) && (best == nil || o.drawback(t) <= o.drawback(best)) {
			best = t
		}
	}
	return best
}

// drawback ranks a token by the worst that is wrong with it.
func (o *Outbox) drawback(t *followUpToken) int {
	switch {
	case !o.young(t.token):
		return 3
	case t.onEphemeral:
		return 2
	case t.noFiles:
		return 1
	}
	return 0
}

// public reports whether a token may add a message for all to see. Where an admin has taken a permission away, none is used so.
func (o *Outbox) public(t *followUpToken) bool {
	return !t.muted && t.channel == o.s.Venue.Here() && len(o.s.Lacks) == 0
}

func (o *Outbox) publicFollowUp() *followUpToken { return o.bestFollowUp(o.public) }

// followUpFor finds the token that would post a message, or nil.
func (o *Outbox) followUpFor(m *message) *followUpToken {
	switch {
	case m.Shows == DMsClosed:
		return o.bestFollowUp(func(t *followUpToken) bool { return t.user == o.outline.Seats[m.Seat].User })
	case m.Shows == Call && !o.onTokens():
		return o.bestFollowUp(func(t *followUpToken) bool { return o.public(t) && o.newerThan(t.token, freshTime) })
	case m.isBoard(): // the token will have to edit it for a good while
		lasting := o.bestFollowUp(func(t *followUpToken) bool { return o.public(t) && o.newerThan(t.token, youngTime/2) })
		return cmp.Or(lasting, o.publicFollowUp())
	}
	return o.publicFollowUp()
}

// onTokens reports whether the board depends on its players' taps.
func (o *Outbox) onTokens() bool { return o.s.Venue.Kind == Guest || o.s.Barred.Tries > 0 }

func (o *Outbox) hasTokenForBoard() bool {
	board := o.main()
	return board != nil && o.live(board.token) || o.publicFollowUp() != nil
}

// tokenWay is how a token would carry a message's request, if one can. followUps says whether the channel takes any now.
func (o *Outbox) tokenWay(m *message, action Action, followUps bool) way {
	if action != Post && o.live(m.token) {
		return byOwnToken
	}
	followUp := o.followUpFor(m)
	if !followUps && m.Place == InChannel {
		followUp = nil
	}
	switch {
	case action == Post && m.Place == InChannel && !o.mayPostByToken():
		return noWay
	case action == Post && m.isBoard() && o.worthWritingOver(followUp):
		return overLastBoard
	case action == Post && m.Place != InDM && followUp != nil:
		return byFollowUp
	case action == Edit && m.Shows == Board && followUp != nil && !o.routesOpen() && (!m.Minor || m.Retry.Tries > 0):
		return byFollowUp // nothing can edit it, so a new one takes its place
	}
	return noWay
}

// mayPostByToken reports whether the channel's unposted messages may leave its routes. While those are open,
// one that may have arrived already has to be looked for. One that is parked waits for its permission.
func (o *Outbox) mayPostByToken() bool {
	needsRoute := func(m *message) bool {
		if m.Place != InChannel || m.posted() || !m.isBoard() && !o.nextToPost(m) {
			return false
		}
		return o.inDoubt(m) && o.routesOpen() || m.Retry.Parked && !o.onTokens()
	}
	return len(o.s.Lacks) == 0 && !o.has(needsRoute)
}

// lastBoard is the past board that a new one may be written over, or nil. An edit pings nobody, and must not be above a later chapter.
func (o *Outbox) lastBoard() *message {
	m := o.byID(o.s.LastBoard)
	if m == nil || m.Shows != PastBoard || m.Channel != o.s.Venue.Here() || o.s.Summon {
		return nil
	}
	return m
}

// worthWritingOver reports whether a token reaches the last board, and a follow-up would not stay in reach for much longer.
func (o *Outbox) worthWritingOver(followUp *followUpToken) bool {
	last := o.lastBoard()
	if last == nil || !o.live(last.token) {
		return false
	}
	return o.young(last.token) || followUp == nil || !o.young(followUp.token)
}

// writeOver gives the live board a past board's message, and returns it.
func (o *Outbox) writeOver(last *message) *message {
	o.forgetOne(last)
	board := o.mergeBoards(last.untold())
	board.Channel, board.ID, board.token, board.Created, board.Untried = last.Channel, last.ID, last.token, time.Time{}, 0
	return board
}

func (o *Outbox) takeAsFollowUp(m *message) *Request {
	followUp := o.followUpFor(m)
	followUp.left--
	if m.isBoard() {
		o.MoveDown()
		m = o.mergeBoards(nil)
	}
	return o.request(m, Post, followUp.token)
}

// mergeBoards has the live board tell the chapters that have no message, so that one request is enough. It returns that board.
func (o *Outbox) mergeBoards(earlier []table.Chapter) *message {
	for _, m := range o.s.Messages {
		untold := m.untold()
		switch {
		case m.Shows != PastBoard:
		case !m.posted() && !m.Chapter.Lobby:
			earlier = append(append(earlier, m.Earlier...), m.Chapter)
		case m.posted() && o.s.Venue.Kind == Guest && len(untold) > 0: // its token may lapse before it has told them
			earlier, m.Shows = append(earlier, untold...), Nothing
		}
	}
	o.forget(func(m *message) bool { return m.Shows == PastBoard && !m.posted() })
	board := o.main()
	earlier = append(earlier, board.Earlier...)
	board.Earlier, board.stepsTold = earlier[max(0, len(earlier)-maxEarlier):], 0
	board.refresh()
	return board
}

// untold lists the chapters of a past board that it has not shown to their ends.
func (m *message) untold() (chapters []table.Chapter) {
	if !m.stale() {
		return nil
	}
	if m.stepsTold == 0 { // it has shown nothing since it was given them
		chapters = append(chapters, m.Earlier...)
	}
	if m.Chapter.Step != nil && m.stepsTold <= *m.Chapter.Step {
		chapters = append(chapters, m.Chapter)
	}
	return chapters
}

// forgetUnreachable gives up on the messages that only a token could have reached.
func (o *Outbox) forgetUnreachable() {
	// A tap on a past board can still make it the live one.
	board := o.main()
	mayBeTapped := o.answering > 0 || board != nil && !board.posted()
	for _, m := range slices.Clone(o.s.Messages) {
		switch {
		case m.sending:
		case m.Shows == DMsClosed && o.followUpFor(m) == nil:
			o.giveUp(m)
		case m.Shows == Nothing && !m.posted():
			o.forgetOne(m)
		case m.tidying() && !o.hasRoute(m) && !o.live(m.token) && (m.Shows != PastBoard || !mayBeTapped):
			o.forgetOne(m)
		}
	}
}

// dropToken stops using a token that Discord has refused.
func (o *Outbox) dropToken(m *message, dead token) {
	o.followUps = slices.DeleteFunc(o.followUps, func(t followUpToken) bool { return t.Token == dead.Token && t.at.Equal(dead.at) })
	if m.token == dead {
		m.token = token{}
	}
}
