package courier

import (
	"context"
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/store/model"
)

// Bulletin is one request about a message in a server's channel that belongs to no table.
// Its owner stores how that message stands, and decides when to try again.
type Bulletin struct {
	Guild    model.GuildID
	Priority outbox.Priority
	// Write is called when the bulletin's turn has come, so that it says what is true by then.
	// If it returns nil, nothing is sent and Done is not called.
	Write func(context.Context) *Sheet
	// Done hears of the message that was posted or changed, or else of the failure.
	// It is not called for a request that was cut off by the bot's stopping.
	Done func(context.Context, outbox.MessageID, *outbox.Failure)
}

// Sheet is what a Bulletin sends.
type Sheet struct {
	Errand  outbox.Errand // Post, Edit or Delete
	Channel model.ChannelID
	Message outbox.MessageID // what is edited or deleted
	Screen  screen.Screen

	// Nonce, of up to 25 characters, keeps a post that is tried again within minutes from being made twice.
	Nonce string
	// Button does so for longer, where the bot may read the channel's history. If it is set,
	// a message of the bot's that follows After and has a button with this id is taken to be the post.
	Button string
	After  outbox.MessageID
}

// Send puts a bulletin in the queue. It does not block.
func (c *Courier) Send(b *Bulletin) {
	c.queue.add(errand{bulletin: b}, b.Guild, class{b.Priority, true})
}

func (c *Courier) carryBulletin(b *Bulletin) {
	s := b.Write(c.ctx)
	if s == nil {
		return
	}
	if wait := c.routeWait(s.Errand, s.Channel); wait > 0 {
		b.Done(c.ctx, "", &outbox.Failure{Cause: outbox.Limited, Wait: wait})
		return
	}
	message, pictured, err := c.sendSheet(c.ctx, s)
	switch {
	case err == nil:
		b.Done(context.WithoutCancel(c.ctx), message, nil)
	case c.ctx.Err() == nil:
		if !temporary(err) && c.told.first(s.Channel, discord.CodeOf(err)) {
			c.cfg.Log.Warn("Discord refuses a message", "channel", s.Channel, "error", err)
		}
		b.Done(c.ctx, "", new(classify(err, false, pictured)))
	}
}

func (c *Courier) sendSheet(ctx context.Context, s *Sheet) (id outbox.MessageID, pictured bool, err error) {
	client, channel, message := c.cfg.Client, discord.ID(s.Channel), discord.ID(s.Message)
	if s.Errand == outbox.Delete {
		return s.Message, false, client.Delete(ctx, channel, message)
	}
	if s.Errand == outbox.Post && s.Button != "" {
		earlier, err := client.After(ctx, channel, discord.ID(s.After))
		if temporary(err) {
			return "", false, err
		}
		if i := slices.IndexFunc(earlier, func(m discord.Listed) bool { return m.Own && slices.Contains(m.CustomIDs, s.Button) }); i >= 0 {
			return outbox.MessageID(earlier[i].ID), false, nil
		}
	}
	var sent discord.Sent
	err = c.studio.send(ctx, s.Screen, true, func(m discord.Message) (err error) {
		pictured = m.File != nil
		if s.Errand == outbox.Post {
			sent, err = client.Post(ctx, channel, m, s.Nonce)
		} else {
			sent, err = client.Edit(ctx, channel, message, m)
		}
		return err
	})
	return outbox.MessageID(sent.ID), pictured, err
}

// Post answers with a new message for all to see, and returns its id. That is empty if it did not reach the channel.
func (a *Answer) Post(ctx context.Context, s screen.Screen) outbox.MessageID {
	if !a.timer.Stop() { // it has been deferred, and so in private
		return ""
	}
	if landing, _ := a.show(ctx, public, s); landing.Arrived {
		return landing.Message
	}
	return ""
}
