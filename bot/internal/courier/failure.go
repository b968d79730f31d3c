package courier

import (
	"context"
	"errors"
	"net/http"
	"sync"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/store"
	"facedown/store/model"
)

// causes sorts Discord's refusals. Any other is Forbidden if its status says so, and else Rejected.
var causes = map[discord.Code]outbox.Cause{
	discord.UnknownChannel:             outbox.ChannelGone,
	discord.UnknownGuild:               outbox.ChannelGone,
	discord.UnknownMessage:             outbox.MessageGone,
	discord.AnothersMessage:            outbox.MessageGone,
	discord.UnknownWebhook:             outbox.TokenDead,
	discord.InvalidWebhookToken:        outbox.TokenDead,
	discord.TooManyFollowUps:           outbox.TokenDead,
	discord.TooManyOldEdits:            outbox.Uneditable,
	discord.ThreadArchived:             outbox.Uneditable,
	discord.MissingAccess:              outbox.NoAccess,
	discord.NotATextChannel:            outbox.NoAccess,
	discord.ThreadLocked:               outbox.Locked,
	discord.CannotDM:                   outbox.DMsClosed,
	discord.NoSharedGuild:              outbox.DMsClosed,
	discord.TooManyThreads:             outbox.ThreadsFull,
	discord.TooManyAnnouncementThreads: outbox.ThreadsFull,
	discord.BlockedByAutoMod:           outbox.Rejected,
	discord.TitleBlockedByAutoMod:      outbox.Rejected,
}

var errMuted = errors.New("a message for all was shown to one person")

// classify sorts an error by what an outbox is to do about it.
func classify(err error, byToken, pictured bool) outbox.Failure {
	e, fromDiscord := errors.AsType[*discord.Error](err)
	if errors.Is(err, errMuted) {
		return outbox.Failure{Cause: outbox.TokenDead}
	}
	if !fromDiscord {
		return outbox.Failure{Cause: outbox.Passing}
	}
	cause, known := causes[e.Code]
	switch {
	case known:
	case e.RetryAfter > 0:
		return outbox.Failure{Cause: outbox.Limited, Wait: e.RetryAfter}
	case e.Temporary() || errors.Is(err, discord.ErrTokenRefused):
		cause = outbox.Passing
	case e.Status == http.StatusBadRequest:
		cause = outbox.Rejected
	case byToken:
		cause = outbox.TokenDead
	case e.Code == discord.MissingPermissions && pictured:
		cause = outbox.FilesBarred
	case e.Status == http.StatusForbidden:
		cause = outbox.Forbidden
	default:
		cause = outbox.Rejected
	}
	if byToken && cause != outbox.Passing && cause != outbox.Rejected && cause != outbox.MessageGone {
		cause = outbox.TokenDead // whatever else is wrong, the channel's routes will say
	}
	return outbox.Failure{Cause: cause}
}

func temporary(err error) bool {
	e, fromDiscord := errors.AsType[*discord.Error](err)
	return fromDiscord && e.Temporary()
}

func blocked(err error) bool { return discord.CodeOf(err) == discord.BlockedByAutoMod }

// fail tells a letter's table that it was not delivered, and the operator if it is theirs to know.
func (c *Courier) fail(ctx context.Context, p *hall.Parcel, err error, pictured bool) {
	failure := classify(err, p.ByToken(), pictured)
	switch failure.Cause {
	case outbox.Forbidden, outbox.FilesBarred, outbox.NoAccess, outbox.Locked, outbox.Rejected, outbox.ThreadsFull:
		if c.told.first(p.Channel, discord.CodeOf(err)) {
			c.cfg.Log.Warn("Discord refuses a table's messages", "table", p.Table, "channel", p.Channel, "error", err)
		}
	default:
		c.cfg.Log.Debug("a message was not delivered", "table", p.Table, "error", err)
	}
	if code := discord.CodeOf(err); code == discord.AnothersMessage && c.told.first("", code) {
		c.cfg.Log.Warn("the database has messages of another application, so they are posted anew as play goes on")
	}
	if failure.Cause == outbox.Limited && followsUp(p) {
		c.spent.begin(p.Channel, c.cfg.Hall.Now(), failure.Wait)
	}
	c.cfg.Hall.Failed(ctx, p, failure)
	if failure.Cause != outbox.DMsClosed || p.Panel == nil || p.Wiped || p.Situation.Venue.Solo() {
		return
	}
	user := p.Panel.Players[p.Lane.Seat].User
	err = c.cfg.Hall.ChangePerson(ctx, user, func(tx *store.Tx) error {
		tx.NoteDMsClosed(user)
		return nil
	})
	if err != nil {
		c.cfg.Log.Warn("could not turn off a player's DMs", "error", err)
	}
}

// told remembers which refusals the log has had, so that it has each once.
type told struct {
	mu   sync.Mutex
	seen map[refusal]bool
}

type refusal struct {
	channel model.ChannelID
	code    discord.Code
}

func (t *told) first(channel model.ChannelID, code discord.Code) bool {
	const most = 10_000
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.seen == nil || len(t.seen) >= most {
		t.seen = map[refusal]bool{}
	}
	seen := t.seen[refusal{channel, code}]
	t.seen[refusal{channel, code}] = true
	return !seen
}
