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

// shareGap is the least between two of a person's shares in one channel, so that a double tap shares once.
const shareGap = time.Minute

type sharing struct {
	user    model.UserID
	channel model.ChannelID
}

// playDaily answers with the caller's try of today, however far they have got with it.
func (b *feature) playDaily(ctx context.Context, c *core.Click) error {
	t, id, err := b.tryToday(ctx, c)
	if err != nil {
		return err
	}
	// Only looking a result up does not show it to a server. Tapping that server's own button does.
	if !t.finished || c.Command == "" {
		if err := b.countDailyHere(ctx, c, t.day); err != nil {
			return err
		}
	}
	return b.AtTable(ctx, c, id, func(*table.Table) (outbox.Response, error) { return core.InPanel(outbox.Focus{}), nil })
}

// countDailyHere has the caller's try count in the server that they are in, if it has the bot.
func (b *feature) countDailyHere(ctx context.Context, c *core.Click, day Day) error {
	if c.From.Kind != outbox.Server {
		return nil
	}
	return b.Store.Update(ctx, func(tx *store.Tx) error {
		tx.Introduce(c.UserID(), c.Place(), c.User.Name)
		playTryIn(tx, c.GuildID(), c.UserID(), day)
		return nil
	})
}

func (b *feature) shareDaily(ctx context.Context, c *core.Click, tap shareButton) error {
	snapshot, err := b.Hall.Look(ctx, tap.Table, c.From)
	if err != nil {
		return err
	}
	if snapshot.Board.Final == nil {
		return screen.ErrMangled
	}
	if err := b.MayPost(ctx, c); err != nil {
		return err
	}
	if snapshot.Board.Embargoed {
		if err := b.countDailyHere(ctx, c, dayAt(&snapshot.Board.Heading)); err != nil {
			return err
		}
	}
	if !b.shared.Add(sharing{c.UserID(), c.ChannelID()}, b.Time.Now(), shareGap) {
		return ErrJustShared
	}
	c.Publish(ctx, b.sharedResult(b.ChannelReader(ctx, c), snapshot.Board, c.User.Name))
	return nil
}

// adminDaily has the server's daily post made in the caller's channel, or turns it off.
func (b *feature) adminDaily(ctx context.Context, c *core.Click) error {
	if c.Options["post"] == "false" {
		_, err := b.postIn(ctx, c.GuildID(), postPlace{})
		if err == nil {
			c.Tell(ctx, c.Reader().Message(PostsOff))
		}
		return err
	}
	if err := b.MayPost(ctx, c); err != nil {
		return err
	}
	place := postPlace{Channel: c.ChannelID(), Parent: model.ChannelID(c.Parent), Language: string(b.ChannelReader(ctx, c).Language)}
	due, err := b.postIn(ctx, c.GuildID(), place)
	if err != nil {
		return err
	}
	var next time.Time
	if due.Start().After(b.Time.Calendar()) {
		next = due.Start()
	}
	c.Tell(ctx, postsAreOn(c.Reader(), c.ChannelID(), next))
	return nil
}
