package outbox

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"facedown/bot/internal/backoff"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
)

// remedy is what is done about a failure.
type remedy int

const (
	waitOut       remedy = iota + 1 // wait for as long as the rate limit says
	retrySoon                       // try again, at most 30 seconds apart
	park                            // stop the clock, and try again ever more rarely, since refusals count towards a ban
	useTokens                       // play on by interaction tokens, and try the channel's routes ever more rarely
	dropToken                       // stop using this interaction token, and find another way
	numberPlayers                   // send it again with "Player 1" in place of names
	postAgain                       // the message is gone, so post it anew
	replace                         // the message cannot be edited, so post a new one and delete the old
	skipThread                      // play in the channel
	skipDM                          // send this player no DMs at this table; they use the Play button
	usePlay                         // do as skipDM does, and say so on the board
	stopDMs                         // turn the player's DMs off, and tell them that theirs are closed
	closeTable                      // its channel is gone
	giveUp                          // send nothing more for this message
)

// handling is what is done about one of Discord's codes. Any field may be left out:
// the bot then finds a way round, blames nobody, and logs a warning.
type handling struct {
	inChannel  remedy         // for a message in a channel; zero means useTokens
	inDM       remedy         // for a DM; zero means usePlay
	byTokenToo bool           // those remedies also serve a request by an interaction token, which otherwise gets dropToken
	noThread   table.NoteKind // what the board says if the code kept a thread from being started
	obstacle   Obstacle       // what the board says if the code keeps posts out
	picture    bool           // the picture may be the cause, so the courier first tries without it
	routine    bool           // ordinary play causes it and no operator can help it, so there is no warning
}

// refusals has a row for each code that needs handling of its own. The codes are in discord/error.go.
// A code with no row is tried without its picture (see courier/pictures.go), and then gets the zero handling.
var refusals = map[discord.Code]handling{
	discord.UnknownChannel:     {inChannel: closeTable, inDM: postAgain, routine: true},
	discord.UnknownGuild:       {inChannel: closeTable, routine: true},
	discord.UnknownMessage:     {inChannel: postAgain, inDM: postAgain, byTokenToo: true, routine: true},
	discord.AnothersMessage:    {inChannel: postAgain, inDM: postAgain},
	discord.TooManyOldEdits:    {inChannel: replace, inDM: replace, routine: true},
	discord.ThreadArchived:     {inChannel: replace, inDM: replace}, // the courier has tried to reopen it
	discord.ThreadLocked:       {obstacle: LockedThread},
	discord.MissingPermissions: {inChannel: park, noThread: noThread, picture: true},
	discord.MissingAccess:      {inDM: postAgain},
	discord.CannotDM:           {inDM: stopDMs, routine: true},
	discord.NoSharedGuild:      {inDM: stopDMs, routine: true},
	discord.BlockedByAutoMod:   {inChannel: numberPlayers, byTokenToo: true},

	discord.TooManyThreads:             {noThread: threadsFull},
	discord.TooManyAnnouncementThreads: {noThread: threadsFull},
	discord.TitleBlockedByAutoMod:      {noThread: threadNameRefused},

	discord.UnknownInteraction:  {routine: true},
	discord.AlreadyAcknowledged: {routine: true},
	discord.UnknownWebhook:      {routine: true},
	discord.InvalidWebhookToken: {routine: true},
	discord.TooManyFollowUps:    {routine: true},
}

// Listed gives the codes that have a handling of their own.
func Listed() []discord.Code { return slices.Sorted(maps.Keys(refusals)) }

// MayBeThePicture reports whether a message that was refused with a code is worth trying without its picture.
func MayBeThePicture(code discord.Code) bool {
	row, listed := refusals[code]
	return !listed || row.picture
}

// Routine reports whether a code is of no interest to the operator.
func Routine(code discord.Code) bool { return refusals[code].routine }

const (
	// ThreadTime is the longest that a game waits for its thread.
	ThreadTime = 5 * time.Second

	oldEditTime = time.Minute // the longest that an edit waits for the limit on old messages
	dmTime      = time.Hour   // how long a DM is tried for
	// A channel is given up when it has failed for this long, and this often. Without the count, a week of downtime
	// would pass for a week of failures.
	giveUpTime  = 7 * 24 * time.Hour
	giveUpTries = 100
)

// remedyFor picks the remedy for any failure. The code's row of refusals decides only if the earlier cases do not.
func (o *Outbox) remedyFor(m *message, r *Request, err error) remedy {
	code, wait := discord.CodeOf(err), discord.RetryAfter(err)
	row := refusals[code]
	switch {
	case m.Shows == Thread && (wait > ThreadTime || wait == 0 && !o.waits(m.Created.Add(ThreadTime))):
		return skipThread
	case m.Place == InDM && m.Retry.lasts(dmTime, o.now):
		return o.adapt(usePlay, m, r)
	case errors.Is(err, ErrNoDMChannel):
		return o.adapt(skipDM, m, r)
	case wait > 0 && (code != discord.TooManyOldEdits || wait <= oldEditTime):
		return waitOut
	case wait == 0 && isTemporary(err):
		return retrySoon
	case r.ByToken() && !row.byTokenToo:
		return dropToken // whatever else is wrong, the routes will say
	case m.Place == InDM:
		return o.adapt(cmp.Or(row.inDM, usePlay), m, r)
	}
	return o.adapt(cmp.Or(row.inChannel, useTokens), m, r)
}

// isTemporary reports whether a failure says nothing against the request, as when Discord or the database is down.
func isTemporary(err error) bool {
	if e, fromDiscord := errors.AsType[*discord.Error](err); fromDiscord {
		return e.Temporary() || errors.Is(err, discord.ErrTokenRefused)
	}
	return !errors.Is(err, ErrMuted) && !errors.Is(err, ErrUnworded)
}

// adapt fits a refusal's remedy to the message that was refused.
func (o *Outbox) adapt(usual remedy, m *message, r *Request) remedy {
	switch {
	case m.ephemeral():
		return giveUp // Play brings a new one
	case usual == numberPlayers && !m.Nameless && m.isBoard():
		return numberPlayers
	case m.Place == InChannel && o.isUnusedThread(r.Channel) && usual != postAgain:
		return skipThread // the new thread refuses its first board, but the channel may take it
	case usual == closeTable && r.Channel == o.s.Venue.Here():
		return closeTable
	case m.Shows == Thread:
		return skipThread
	case m.tidying() || o.s.Background:
		return giveUp // an old message's buttons do no harm
	case usual == numberPlayers, usual == replace && r.Action == Post:
		return park // the remedy has been tried
	case usual == postAgain && r.Action == Post && m.Place == InDM && m.Retry.Tries > 0:
		return usePlay // posting again has been tried
	}
	return usual
}

// applyRemedy carries out the remedy for a failure.
func (o *Outbox) applyRemedy(m *message, r *Request, err error) Effect {
	remedy := o.remedyFor(m, r, err)
	switch remedy {
	case waitOut:
		o.waitOut(m, r, discord.RetryAfter(err))
	case retrySoon, park:
		m.Retry.fail(remedy == park, o.now)
		return m.Retry.effect(o.now)
	case useTokens:
		return o.barRoutes(discord.CodeOf(err))
	case dropToken:
		o.dropToken(m, r.token)
	case numberPlayers:
		m.Nameless = true
	case postAgain:
		return o.postAgain(m, r)
	case replace:
		o.moveDown(m)
	case skipThread:
		o.skipThread(m, discord.CodeOf(err))
	case skipDM, usePlay, stopDMs:
		return o.stopDMs(m, remedy)
	case closeTable:
		return NoChannel
	case giveUp:
		if m.Moved && discord.CodeOf(err) == discord.UnknownMessage {
			o.forgetOne(m)
			return BoardDeleted // someone had deleted the old board before it was moved
		}
		return o.giveUp(m)
	}
	return NoEffect
}

// retry is a run of failures.
type retry struct {
	Tries  int       `json:"tries,omitzero"`
	Since  time.Time `json:"since,omitzero"`
	At     time.Time `json:"at,omitzero"` // the next try waits until then
	Parked bool      `json:"parked,omitzero"`
}

func (r *retry) fail(parked bool, now time.Time) {
	if r.Tries == 0 {
		r.Since = now
	}
	r.Tries++
	wait := backoff.Wait(r.Tries, time.Second/2, 30*time.Second)
	if parked {
		wait = backoff.Wait(r.Tries, 10*time.Second, time.Hour)
	}
	r.At, r.Parked = now.Add(wait), parked
}

func (r *retry) lasts(d time.Duration, now time.Time) bool {
	return r.Tries > 0 && now.Sub(r.Since) >= d
}

// effect gives a channel up once it has failed for too long.
func (r *retry) effect(now time.Time) Effect {
	if r.Tries > giveUpTries && r.lasts(giveUpTime, now) {
		return NoChannel
	}
	return NoEffect
}

// waitOut holds a message back only from the way that was rate limited. The wait
// for a channel's follow-ups is not kept here: it comes from Limits.FollowUpWait.
func (o *Outbox) waitOut(m *message, r *Request, wait time.Duration) {
	until := o.now.Add(wait + time.Millisecond)
	switch {
	case !r.ByToken():
		m.RouteBusy = until
	case r.Action != Post || m.Place != InChannel:
		m.Retry.At = until
	}
}

// barRoutes stops using the channel's routes for a while, so that play goes on by interaction tokens.
func (o *Outbox) barRoutes(code discord.Code) Effect {
	o.s.Obstacle = cmp.Or(refusals[code].obstacle, o.s.Obstacle)
	if o.s.Barred.Tries == 0 {
		o.Refresh()
	}
	if o.routesOpen() { // of several requests that fail together, one counts
		o.s.Barred.fail(true, o.now)
	}
	return o.s.Barred.effect(o.now)
}

// postAgain is for a message that someone has deleted. The bot learns of that only when a request for it fails.
func (o *Outbox) postAgain(m *message, r *Request) Effect {
	switch {
	case r.Action == Post: // its nonce belongs to a message that has been deleted
		o.unpost(m)
		m.Retry.fail(false, o.now)
	case o.outline.Status == table.Closed:
		m.Shown = m.Version
	default:
		o.unpost(m)
		m.refresh()
		if m.Shows == Board {
			return BoardDeleted
		}
	}
	return NoEffect
}

// skipThread plays in the channel, when no thread can be started or the first board cannot be posted in it.
func (o *Outbox) skipThread(m *message, code discord.Code) {
	why := threadFailed
	o.s.Venue.Thread, o.s.Last = "", o.s.LastBoard
	if m.Shows == Thread {
		why = cmp.Or(refusals[code].noThread, why)
		o.forgetOne(m)
	} else {
		o.unpost(m)
	}
	o.addNote(table.Note{Kind: why})
}

// stopDMs sends a player no more DMs at this table. One that can still be edited is wiped.
func (o *Outbox) stopDMs(m *message, remedy remedy) Effect {
	o.s.NoDMs, m.Retry = append(slices.Clip(o.s.NoDMs), m.Seat), retry{}
	switch {
	case o.s.Venue.Solo():
		o.unpost(m) // their next tap brings it back
	case remedy == skipDM:
		o.forgetOne(m)
	case remedy == usePlay:
		o.addNote(table.Note{Kind: unreached, Seat: m.Seat})
	default:
		o.forgetOne(m)
		o.add(InEphemeral, DMsClosed, m.Seat)
		return DMsRefused
	}
	return NoEffect
}

func (o *Outbox) giveUp(m *message) Effect {
	o.forgetOne(m)
	switch m.Shows {
	case DMsClosed:
		o.addNote(table.Note{Kind: unreached, Seat: m.Seat})
	case Board:
		return GivenUp
	default:
	}
	return NoEffect
}
