package courier

import (
	"context"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/expiring"
	"facedown/bot/internal/outbox"
	"facedown/store/model"
)

// Discord wants a DM channel opened only when its person has just done something,
// and quarantines a bot that opens many. Whoever gets none plays with the Play button.
const (
	tapTime    = time.Minute      // how long after a person's click theirs may be opened
	openEvery  = 20 * time.Second // for the whole bot
	openBurst  = 15
	openingOff = time.Hour // how long none is opened after a refusal that is about the bot
)

// dmChannels opens each person's DM channel once, and keeps its id on their row.
type dmChannels struct {
	cfg Config
	now func() time.Time

	clicked expiring.Set[model.UserID]
	budget  *rate.Limiter
	stopped expiring.Set[struct{}]
	opening singleflight.Group
}

func newDMChannels(cfg Config, now func() time.Time) *dmChannels {
	every := rate.Every(openEvery)
	if cfg.RequestsPerSecond == 0 { // whatever has no global limit is not Discord
		every = rate.Inf
	}
	return &dmChannels{cfg: cfg, now: now, budget: rate.NewLimiter(every, openBurst)}
}

func (d *dmChannels) noteClick(user model.UserID) { d.clicked.Keep(user, d.now(), tapTime) }

// of returns a person's DM channel. It opens one if none is stored, or only one that is known to be bad.
func (d *dmChannels) of(ctx context.Context, user model.UserID, bad model.ChannelID) (model.ChannelID, error) {
	found, err, _ := d.opening.Do(string(user), func() (any, error) {
		stored, err := d.cfg.Store.DMChannel(ctx, user)
		if err != nil || stored != "" && stored != bad {
			return stored, err
		}
		return d.open(ctx, user)
	})
	channel, _ := found.(model.ChannelID)
	return channel, err
}

// open asks Discord for a person's DM channel. After a temporary error the outbox tries again, and meanwhile pings
// the player in the channel. After ErrNoDMChannel it does without the DM.
func (d *dmChannels) open(ctx context.Context, user model.UserID) (model.ChannelID, error) {
	now := d.now()
	if !d.clicked.Has(user, now) || d.stopped.Has(struct{}{}, now) {
		return "", outbox.ErrNoDMChannel
	}
	withinBudget := d.budget.AllowN(now, 1)
	if !withinBudget {
		return "", outbox.ErrNoDMChannel
	}
	opened, err := d.cfg.Client.OpenDM(ctx, discord.ID(user))
	switch code := discord.CodeOf(err); {
	case err == nil:
		return model.ChannelID(opened), d.cfg.Store.SetDMChannel(ctx, user, model.ChannelID(opened))
	case code == discord.CannotDM || code == discord.NoSharedGuild || code == discord.UnknownUser:
		return "", err
	case discord.Temporary(err) && code != discord.OpeningDMsTooFast:
		return "", err
	}
	isNew := d.stopped.Add(struct{}{}, now, openingOff)
	if isNew {
		d.cfg.Log.Warn("Discord refuses to open DMs, so the bot opens none for a while, and players use Play", "for", openingOff, "error", err)
	}
	return "", outbox.ErrNoDMChannel
}

// sendToPerson sends a request to a DM whose channel its outbox does not know.
func (c *Courier) sendToPerson(ctx context.Context, r *outbox.Request, w Worded) outbox.Result {
	channel, err := c.dms.of(ctx, r.User, "")
	if err != nil {
		return outbox.Result{Err: err}
	}
	result := c.sendByRoute(ctx, r, w, channel)
	code := discord.CodeOf(result.Err)
	if r.Action != outbox.Post || code != discord.MissingAccess && code != discord.UnknownChannel {
		return result
	}
	// The stored channel may be another application's.
	channel, err = c.dms.of(ctx, r.User, channel)
	if err != nil {
		return outbox.Result{Err: err}
	}
	return c.sendByRoute(ctx, r, w, channel)
}

// OpenDM opens the caller's DM channel in the background, if they have none and the budget allows.
// Call it when they have asked to play a game that will send them DMs: by then, it would be too late.
func (a *Answer) OpenDM() {
	c, user := a.c, a.from.User
	open := func() {
		if _, err := c.dms.of(c.ctx, user, ""); err != nil {
			c.cfg.Log.Debug("a DM channel was not opened", "error", err)
		}
	}
	c.queue.add(job{subject: subject{dm: user}, guild: a.from.Guild, class: class{outbox.Live, true}, run: open})
}
