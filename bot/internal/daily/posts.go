package daily

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// clockSlip is how far Discord's clock may be behind the machine's.
const clockSlip = 10 * time.Second

// postIn has a server's daily post made in a place, or nowhere. It gives the day of the next one.
func (b *feature) postIn(ctx context.Context, guild model.GuildID, place postPlace) (Day, error) {
	var g group
	err := b.Store.Update(ctx, func(tx *store.Tx) (err error) {
		setPostPlace(tx, guild, place, b.today())
		tx.AfterCommit(b.days.WakeNow)
		g, err = readGroup(ctx, tx.Queries, guild, b.today())
		return err
	})
	return g.Due, err
}

func (b *feature) sendPosts(ctx context.Context, today Day) error {
	due, err := postsDue(ctx, b.Store.Queries, today)
	for _, guild := range due {
		b.mu.Lock()
		queued := b.posting[guild]
		b.posting[guild] = true
		b.mu.Unlock()
		if !queued {
			p := &post{feature: b, guild: guild}
			b.Courier.Send(&courier.Bulletin{Guild: guild, Priority: outbox.Cosmetic, Write: p.write, Done: p.done})
		}
	}
	return err
}

// post is one attempt at a server's post. Days that were missed get none.
type post struct {
	*feature
	guild model.GuildID
	day   Day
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
	db := p.Store
	p.day = p.today()
	group, err := readGroup(ctx, db.Queries, p.guild, p.day)
	if err != nil || group.Due == 0 || group.Due > p.day {
		return nil, err
	}
	allowed, err := db.AllowedChannels(ctx, p.guild)
	if err != nil {
		return nil, err
	}
	if len(allowed) > 0 && !slices.Contains(allowed, group.Channel) && !slices.Contains(allowed, group.Parent) {
		return nil, p.settle(ctx, false)
	}
	defaults, err := db.Defaults(ctx, p.guild)
	if err != nil {
		return nil, err
	}
	scores, err := readScores(ctx, db.Queries, p.guild, p.day-1, DailyRows)
	if err != nil {
		return nil, err
	}
	p.quiet = len(scores) == 0
	reader := p.Reader.In(games.Language(cmp.Or(defaults.Language, group.Language)))
	sheet := &courier.Sheet{
		Errand: outbox.Post, Channel: group.Channel, Nonce: nonce(group.Channel, p.day),
		Screen: postScreen(reader, Morning{
			Game: p.game, Day: p.day, Scores: scores, Streak: streakBefore(group, p.day),
			Last: p.quiet && group.Played < p.day && group.Quiet+1 >= QuietPosts,
		}),
	}
	if dayOf(group.Tried) == p.day { // it may be there already, and its nonce forgotten
		sheet.Button, sheet.After = route.ID(PostButton(p.day)), outbox.MessageID(discord.IDAt(group.Tried.Add(-clockSlip)))
	} else if err := db.Exec(ctx, `UPDATE daily_groups SET tried = ? WHERE guild = ?`, store.Stamp(p.Time.Calendar()), p.guild); err != nil {
		return nil, err
	}
	return sheet, nil
}

// nonce is at most 25 characters: an id has up to 20 digits.
func nonce(channel model.ChannelID, day Day) string {
	return string(channel) + "d" + strconv.FormatInt(int64(day), 36)
}

// streakBefore is a server's streak as a day began. Someone may have played since.
func streakBefore(group group, day Day) int {
	switch group.Played {
	case day:
		return group.Streak - 1
	case group.Before:
		return group.Streak
	}
	return 0
}

func (p *post) done(ctx context.Context, _ outbox.MessageID, failure *outbox.Failure) {
	defer p.release()
	var err error
	switch {
	case failure == nil:
		err = p.settle(ctx, true)
	case failure.Cause == outbox.Passing || failure.Cause == outbox.Limited:
	case failure.Cause == outbox.ChannelGone:
		_, err = p.postIn(ctx, p.guild, postPlace{})
	default:
		err = p.settle(ctx, false)
	}
	p.complain(ctx, "could not note a daily post", err)
}

func (p *post) settle(ctx context.Context, made bool) error {
	return p.Store.Update(ctx, func(tx *store.Tx) error {
		settlePost(tx, p.guild, p.day, made, p.quiet || !made)
		return nil
	})
}

func (p *post) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.posting, p.guild)
}

// complain logs an error that nobody is waiting for, unless the bot is stopping.
func (b *feature) complain(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil {
		b.Log.Error(what, "error", err)
	}
}
