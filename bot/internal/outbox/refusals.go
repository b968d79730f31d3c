package outbox

import (
	"errors"
	"slices"
	"time"

	"facedown/bot/internal/backoff"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
)

// remedy is what is done about a failure.
type remedy int

const (
	waitOut       remedy = iota // a rate limit
	retrySoon                   // a failure that will pass
	park                        // try again ever more rarely, since refusals count towards a ban, and stop the clock
	useTokens                   // go on by tokens, and try the routes as if parked
	dropToken                   // find another way
	numberPlayers               // go on with "Player 1"
	postAgain                   // it is gone
	replace                     // it is there, but cannot be edited
	skipThread                  // play in the channel
	skipDM                      // Play serves, and it is nobody's fault
	usePlay                     // and the board says so
	stopDMs                     // and the player is told that their DMs are closed
	closeTable
	giveUp // on this message
)

// remedies says what is done about a refusal, by where its message is.
type remedies struct{ inChannel, inDM remedy }

// refusals is where a code of Discord's gets its remedy. By then the courier has tried a refused picture in words.
var refusals = map[discord.Code]remedies{
	discord.UnknownChannel:     {closeTable, postAgain},
	discord.UnknownGuild:       {closeTable, usePlay},
	discord.UnknownMessage:     {postAgain, postAgain},
	discord.AnothersMessage:    {postAgain, postAgain},
	discord.TooManyOldEdits:    {replace, replace},
	discord.ThreadArchived:     {replace, replace},
	discord.MissingPermissions: {park, usePlay},
	discord.MissingAccess:      {useTokens, postAgain},
	discord.CannotDM:           {useTokens, stopDMs},
	discord.NoSharedGuild:      {useTokens, stopDMs},
	discord.BlockedByAutoMod:   {numberPlayers, usePlay},
}

// anyOtherRefusal tries the plainer thing, and blames nobody.
var anyOtherRefusal = remedies{useTokens, usePlay}

// threadNotes says why no thread was started. For any other code, no reason is known.
var threadNotes = map[discord.Code]table.NoteKind{
	discord.MissingPermissions:         table.NoThread,
	discord.TooManyThreads:             table.ThreadsFull,
	discord.TooManyAnnouncementThreads: table.ThreadsFull,
	discord.TitleBlockedByAutoMod:      table.ThreadNameRefused,
}

const (
	threadTime  = 5 * time.Second // the longest that a game waits for its thread
	oldEditTime = time.Minute     // and an edit for the limit on old messages
	dmTime      = time.Hour       // how long a DM is tried for
	// A channel is given up when it has failed for this long. The tries keep a long downtime from passing for that.
	hopelessTime  = 7 * 24 * time.Hour
	hopelessTries = 100
)

// remedyFor picks the remedy for any failure.
func (o *Outbox) remedyFor(m *message, r *Request, err error) remedy {
	code, wait := discord.CodeOf(err), discord.RetryAfter(err)
	switch {
	case m.Shows == Thread && (wait > threadTime || m.Retry.lasts(threadTime, o.now)):
		return skipThread
	case m.Place == InDM && m.Retry.lasts(dmTime, o.now):
		return o.adapt(usePlay, m, r)
	case errors.Is(err, ErrNoDMChannel):
		return o.adapt(skipDM, m, r)
	case wait > 0 && (code != discord.TooManyOldEdits || wait <= oldEditTime):
		return waitOut
	case wait == 0 && passing(err):
		return retrySoon
	case r.ByToken() && code != discord.UnknownMessage && code != discord.BlockedByAutoMod:
		return dropToken // whatever else is wrong, the routes will say
	}
	listed, known := refusals[code]
	if !known {
		listed = anyOtherRefusal
	}
	if m.Place == InDM {
		return o.adapt(listed.inDM, m, r)
	}
	return o.adapt(listed.inChannel, m, r)
}

// passing reports whether a failure says nothing against the request, as when Discord or the database is down.
func passing(err error) bool {
	if e, fromDiscord := errors.AsType[*discord.Error](err); fromDiscord {
		return e.Temporary() || errors.Is(err, discord.ErrTokenRefused)
	}
	return !errors.Is(err, ErrMuted) && !errors.Is(err, ErrUnworded)
}

// adapt fits a refusal's remedy to the message that was refused.
func (o *Outbox) adapt(usual remedy, m *message, r *Request) remedy {
	threadUnused := o.s.Venue.Thread != "" && o.s.Last == "" && r.Channel == o.s.Venue.Thread
	switch {
	case m.ephemeral():
		return giveUp
	case usual == numberPlayers && !m.Nameless && m.isBoard():
		return numberPlayers
	case m.Place == InChannel && threadUnused && usual != postAgain:
		return skipThread
	case usual == closeTable && r.Channel == o.s.Venue.Here():
		return closeTable
	case m.Shows == Thread:
		return skipThread
	case m.tidying() || o.s.Background:
		return giveUp // an old message's buttons do no harm
	case usual == numberPlayers, usual == replace && r.Action == Post:
		return park
	case usual == postAgain && r.Action == Post && m.Place == InDM && m.Retry.Tries > 0:
		return usePlay
	}
	return usual
}

// mend carries out the remedy for a failure.
func (o *Outbox) mend(m *message, r *Request, err error) Effect {
	switch remedy := o.remedyFor(m, r, err); remedy {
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
		return Homeless
	case giveUp:
		if m.Moved && discord.CodeOf(err) == discord.UnknownMessage {
			o.forgetOne(m)
			return BoardDeleted // which is why it was asked for again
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
	if r.Tries > hopelessTries && r.lasts(hopelessTime, now) {
		return Homeless
	}
	return NoEffect
}

// waitOut holds only the way that was limited. Limits tells of a channel's follow-ups.
func (o *Outbox) waitOut(m *message, r *Request, wait time.Duration) {
	until := o.now.Add(wait + time.Millisecond)
	switch {
	case !r.ByToken():
		m.RouteBusy = until
	case r.Action != Post || m.Place != InChannel:
		m.Retry.At = until
	}
}

func (o *Outbox) barRoutes(code discord.Code) Effect {
	if code == discord.ThreadLocked {
		o.s.Obstacle = LockedThread
	}
	if o.s.Barred.Tries == 0 {
		o.Refresh()
	}
	if o.routesOpen() { // of several requests that fail together, one counts
		o.s.Barred.fail(true, o.now)
	}
	return o.s.Barred.effect(o.now)
}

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
	kind, known := threadNotes[code]
	if !known || m.Shows != Thread {
		kind = table.ThreadFailed
	}
	o.s.Venue.Thread, o.s.Last = "", o.s.LastBoard
	if m.Shows == Thread {
		o.forgetOne(m)
	} else {
		o.unpost(m)
	}
	o.addNote(table.Note{Kind: kind})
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
		o.addNote(table.Note{Kind: table.Unreached, Seat: m.Seat})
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
		o.addNote(table.Note{Kind: table.Unreached, Seat: m.Seat})
	case Board:
		return GivenUp
	default:
	}
	return NoEffect
}
