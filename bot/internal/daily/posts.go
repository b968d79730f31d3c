package daily

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"time"

	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

const (
	retryTime = time.Minute      // between two attempts at a post
	clockSlip = 10 * time.Second // how far Discord's clock may be behind the machine's
)

// PostIn has a server's daily post made in a place, or nowhere. It gives the day of the next one.
func (c *Challenge) PostIn(ctx context.Context, guild model.GuildID, place store.PostPlace) (store.Day, error) {
	if !c.offered {
		return 0, screen.ErrUnknown
	}
	if err := c.cfg.Store.Commit(ctx, store.SetPostPlace(guild, place, c.today())); err != nil {
		return 0, err
	}
	group, err := c.cfg.Store.DailyGroup(ctx, guild)
	c.mu.Lock()
	c.looked = time.Time{}
	c.mu.Unlock()
	c.cfg.Hall.Rouse()
	return group.Due, err
}

// Round is a chore for the hall's rounds. It sends the posts that are due, and erases what is old.
func (c *Challenge) Round(ctx context.Context) {
	now := c.cfg.Clock.Now()
	today := store.DayOf(now)
	if c.timeToLook(now) {
		c.erasing = true
		c.sendPosts(ctx, today)
	}
	if c.erasing {
		more, err := c.cfg.Store.EraseDailies(ctx, today, today-keptDays)
		c.complain(ctx, "could not erase old daily challenges", err)
		c.erasing = more && err == nil
	}
}

// timeToLook keeps the rounds from asking the database more than once a minute, but for a new day.
func (c *Challenge) timeToLook(now time.Time) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now.Sub(c.looked).Abs() < retryTime && store.DayOf(now) == store.DayOf(c.looked) {
		return false
	}
	c.looked = now
	maps.DeleteFunc(c.shared, func(_ sharing, at time.Time) bool { return now.Sub(at).Abs() >= shareGap })
	return true
}

func (c *Challenge) sendPosts(ctx context.Context, today store.Day) {
	if !c.offered {
		return
	}
	due, err := c.cfg.Store.PostsDue(ctx, today)
	c.complain(ctx, "could not list the daily posts that are due", err)
	for _, guild := range due {
		c.mu.Lock()
		queued := c.posting[guild]
		c.posting[guild] = true
		c.mu.Unlock()
		if !queued {
			p := &post{Challenge: c, guild: guild}
			c.cfg.Courier.Send(&courier.Bulletin{Guild: guild, Priority: outbox.Cosmetic, Write: p.write, Done: p.done})
		}
	}
}

// post is one attempt at a server's post. Days that were missed get none.
type post struct {
	*Challenge
	guild model.GuildID
	day   store.Day
	quiet bool // nobody played there the day before
}

func (p *post) write(ctx context.Context) *courier.Sheet {
	sheet, err := p.sheet(ctx)
	if p.complain(ctx, "could not write a daily post; trying again", err); sheet == nil {
		p.release()
	}
	return sheet
}

// sheet is nil if there is nothing to send after all.
func (p *post) sheet(ctx context.Context) (*courier.Sheet, error) {
	db := p.cfg.Store
	p.day = p.today()
	group, err := db.DailyGroup(ctx, p.guild)
	if err != nil || group.Due == 0 || group.Due > p.day {
		return nil, err
	}
	allowed, err := db.AllowedChannels(ctx, p.guild)
	if err != nil {
		return nil, err
	}
	if len(allowed) > 0 && !slices.Contains(allowed, group.Channel) && !slices.Contains(allowed, group.Parent) {
		return nil, db.Commit(ctx, p.settled(false))
	}
	defaults, err := db.Defaults(ctx, p.guild)
	if err != nil {
		return nil, err
	}
	scores, err := db.DailyScores(ctx, p.guild, p.day-1, DailyRows)
	if err != nil {
		return nil, err
	}
	p.quiet = len(scores) == 0
	reader := p.cfg.Reader.In(games.Language(cmp.Or(defaults.Language, group.Language)))
	sheet := &courier.Sheet{
		Errand: outbox.Post, Channel: group.Channel, Nonce: nonce(group.Channel, p.day),
		Screen: postScreen(reader, Morning{
			Game: p.game, Day: p.day, Scores: scores, Streak: streakBefore(group, p.day),
			Last: p.quiet && group.Played < p.day && group.Quiet+1 >= QuietPosts,
		}),
	}
	if store.DayOf(group.Tried) == p.day { // it may be there already, and its nonce forgotten
		sheet.Button, sheet.After = route.ID(PostButton(p.day)), outbox.MessageID(discord.IDAt(group.Tried.Add(-clockSlip)))
	} else if err := db.Commit(ctx, store.TryPost(p.guild, p.cfg.Clock.Now())); err != nil {
		return nil, err
	}
	return sheet, nil
}

// nonce is at most 25 characters: an id has up to 20 digits.
func nonce(channel model.ChannelID, day store.Day) string {
	return string(channel) + "d" + strconv.FormatInt(int64(day), 36)
}

// streakBefore is a server's streak as a day began. Someone may have played since.
func streakBefore(group store.DailyGroup, day store.Day) int {
	switch group.Played {
	case day:
		return group.Streak - 1
	case day - 1:
		return group.Streak
	}
	return 0
}

func (p *post) done(ctx context.Context, _ outbox.MessageID, failure *outbox.Failure) {
	defer p.release()
	var outcome store.Write
	switch {
	case failure == nil:
		outcome = p.settled(true)
	case failure.Cause == outbox.Passing || failure.Cause == outbox.Limited:
		return
	case failure.Cause == outbox.ChannelGone:
		outcome = store.SetPostPlace(p.guild, store.PostPlace{}, p.day)
	default:
		outcome = p.settled(false)
	}
	p.complain(ctx, "could not note a daily post", p.cfg.Store.Commit(ctx, outcome))
}

func (p *post) settled(made bool) store.Write {
	return store.SettlePost(p.guild, p.day, made, p.quiet || !made, QuietPosts)
}

func (p *post) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.posting, p.guild)
}

// complain logs an error that nobody is waiting for, unless the bot is stopping.
func (c *Challenge) complain(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil {
		c.cfg.Log.Error(what, "error", err)
	}
}
