package daily

import (
	"context"
	"time"

	"facedown/bot/internal/core"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// playDaily answers with the caller's try of today, however far they have got with it.
func (b *feature) playDaily(ctx context.Context, c *core.Click) error {
	preferences, err := b.Store.Preferences(ctx, c.UserID())
	if err != nil {
		return err
	}
	try, id, err := b.daily.Try(ctx, table.Person{User: c.UserID(), Name: c.User.Name, Preferences: preferences})
	if err != nil {
		return err
	}
	// Only looking a result up does not show it to a server. Tapping that server's own button does.
	if !try.Finished || c.Command == "" {
		if err := b.countDailyHere(ctx, c, try.Day); err != nil {
			return err
		}
	}
	return b.AtTable(ctx, c, id, func(t *table.Table) (outbox.Wish, error) {
		t.Prefer(c.UserID(), preferences)
		return core.InPanel(outbox.Focus{}), nil
	})
}

// countDailyHere has the caller's try count in the server that they are in, if it has the bot.
func (b *feature) countDailyHere(ctx context.Context, c *core.Click, day store.Day) error {
	if c.From.Kind != outbox.Server {
		return nil
	}
	return b.Store.Commit(ctx, store.PlayTryIn(c.GuildID(), c.UserID(), c.User.Name, day))
}

func (b *feature) shareDaily(ctx context.Context, c *core.Click, tap shareButton) error {
	sight, err := b.Hall.Look(ctx, tap.Table, c.From)
	if err != nil {
		return err
	}
	if sight.Board.Verdict == nil {
		return screen.ErrMangled
	}
	if err := b.MayPost(ctx, c); err != nil {
		return err
	}
	if sight.Board.Embargoed {
		if err := b.countDailyHere(ctx, c, sight.Board.Terms.Daily.Day()); err != nil {
			return err
		}
	}
	if !b.daily.MayShare(c.UserID(), c.ChannelID()) {
		return ErrJustShared
	}
	c.Publish(ctx, sharedResult(b.Audience(ctx, c), sight.Board, c.User.Name))
	return nil
}

// adminDaily has the server's daily post made in the caller's channel, or turns it off.
func (b *feature) adminDaily(ctx context.Context, c *core.Click) error {
	if c.Options["post"] == "false" {
		_, err := b.daily.PostIn(ctx, c.GuildID(), store.PostPlace{})
		if err == nil {
			c.Tell(ctx, c.Reader().Message(PostsOff))
		}
		return err
	}
	if err := b.MayPost(ctx, c); err != nil {
		return err
	}
	place := store.PostPlace{Channel: c.ChannelID(), Parent: model.ChannelID(c.Parent), Language: string(b.Audience(ctx, c).Language)}
	due, err := b.daily.PostIn(ctx, c.GuildID(), place)
	if err != nil {
		return err
	}
	var next time.Time
	if due.Start().After(b.Clock.Now()) {
		next = due.Start()
	}
	c.Tell(ctx, postsAreOn(c.Reader(), c.ChannelID(), next))
	return nil
}
