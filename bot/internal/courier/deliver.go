package courier

import (
	"context"
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/store/model"
)

// carry sends a lane's next letter, and reports how that went. If there is another, the hall says so.
func (c *Courier) carry(e errand, as class) {
	if e.bulletin != nil {
		c.carryBulletin(e.bulletin)
		return
	}
	ctx, tables := c.ctx, c.cfg.Hall
	p := tables.Take(ctx, e.table, outbox.Waiting{Lane: e.lane, Priority: as.priority, Counted: as.counted})
	if p == nil {
		return
	}
	if wait := c.spent.left(p.Channel, tables.Now()); wait > 0 && followsUp(p) {
		tables.Failed(ctx, p, outbox.Failure{Cause: outbox.Limited, Wait: wait})
		return
	}
	s, err := c.render(p)
	if err != nil {
		tables.Failed(ctx, p, outbox.Failure{Cause: outbox.Rejected})
		return
	}
	receipt, err := c.findEarlier(ctx, p)
	pictured := false
	if err == nil && receipt.Message == "" {
		// A player's clock may be running while their panel is held up.
		lastChance := p.Tries >= failedUploads-1 || p.Tries > 0 && p.Panel != nil
		err = c.studio.send(ctx, s, lastChance, func(m discord.Message) (err error) {
			pictured = m.File != nil
			receipt, err = c.send(ctx, p, m)
			return err
		})
	}
	switch {
	case err == nil:
		tables.Sent(ctx, p, receipt)
	case ctx.Err() == nil:
		c.fail(ctx, p, err, pictured)
	}
}

func followsUp(p *hall.Parcel) bool {
	return p.ByToken() && p.Errand == outbox.Post && p.Lane.Via == outbox.ToChannel
}

// findEarlier looks for a board whose post may have been made though no reply
// said so, when a nonce can no longer tell. Without Read Message History it finds none.
func (c *Courier) findEarlier(ctx context.Context, p *hall.Parcel) (outbox.Receipt, error) {
	if !p.Doubted || p.After == "" {
		return outbox.Receipt{}, nil
	}
	messages, err := c.cfg.Client.After(ctx, discord.ID(p.Channel), discord.ID(p.After))
	if temporary(err) {
		return outbox.Receipt{}, err
	}
	for _, m := range messages {
		if m.Own && slices.ContainsFunc(m.CustomIDs, func(id string) bool {
			return id == route.ID(route.Start{Table: p.Table}) || id == route.ID(route.Details{Table: p.Table}) || id == route.ID(route.Recap{Table: p.Table})
		}) {
			return outbox.Receipt{Channel: p.Channel, Message: outbox.MessageID(m.ID)}, nil
		}
	}
	return outbox.Receipt{}, nil
}

func (c *Courier) send(ctx context.Context, p *hall.Parcel, m discord.Message) (outbox.Receipt, error) {
	client, channel, message := c.cfg.Client, discord.ID(p.Channel), discord.ID(p.Message)
	var sent discord.Sent
	var err error
	switch {
	case p.ByToken():
		sent, err = c.sendByToken(ctx, p, m)
	case p.Errand == outbox.StartThread:
		channel, err = client.StartThread(ctx, channel, message, c.reader(p).ThreadName(p.Heading(), Setting(p.Situation)))
	case p.Errand == outbox.Delete:
		err = client.Delete(ctx, channel, message)
	case p.Errand == outbox.Edit:
		_, err = client.Edit(ctx, channel, message, m)
		if discord.CodeOf(err) == discord.ThreadArchived && client.Unarchive(ctx, channel) == nil {
			_, err = client.Edit(ctx, channel, message, m)
		}
	case p.Purpose == outbox.FirstDM && p.Panel != nil && !p.Situation.Venue.Solo():
		return c.sendDM(ctx, p, m)
	default:
		sent, err = client.Post(ctx, channel, m, p.Nonce)
	}
	return outbox.Receipt{Channel: model.ChannelID(channel), Message: outbox.MessageID(sent.ID)}, err
}

func (c *Courier) sendByToken(ctx context.Context, p *hall.Parcel, m discord.Message) (sent discord.Sent, err error) {
	client, message := c.cfg.Client, discord.ID(p.Message)
	switch {
	case p.Errand == outbox.Post:
		m.Ephemeral = p.Lane.Via == outbox.ToAside
		if sent, err = client.FollowUp(ctx, p.Token, m); err == nil && sent.Ephemeral && !m.Ephemeral {
			err = errMuted
		}
		return sent, err
	case p.Errand == outbox.Delete && message == "":
		return sent, client.DeleteOriginal(ctx, p.Token)
	case p.Errand == outbox.Delete:
		return sent, client.DeleteFollowUp(ctx, p.Token, message)
	case message == "":
		return client.EditOriginal(ctx, p.Token, m)
	}
	return client.EditFollowUp(ctx, p.Token, message, m)
}

// sendDM opens a person's DMs only once, since Discord frowns on doing so often, unless the stored channel has gone bad.
func (c *Courier) sendDM(ctx context.Context, p *hall.Parcel, m discord.Message) (outbox.Receipt, error) {
	user := p.Panel.Players[p.Lane.Seat].User
	post := func(channel model.ChannelID) (outbox.Receipt, error) {
		sent, err := c.cfg.Client.Post(ctx, discord.ID(channel), m, p.Nonce)
		return outbox.Receipt{Channel: channel, Message: outbox.MessageID(sent.ID)}, err
	}
	stored, err := c.cfg.Store.DMChannel(ctx, user)
	if err != nil {
		return outbox.Receipt{}, err
	}
	if stored != "" {
		receipt, err := post(stored)
		if code := discord.CodeOf(err); code != discord.MissingAccess && code != discord.UnknownChannel {
			return receipt, err
		}
	}
	opened, err := c.cfg.Client.OpenDM(ctx, discord.ID(user))
	if err != nil {
		return outbox.Receipt{}, err
	}
	if err := c.cfg.Store.SetDMChannel(ctx, user, model.ChannelID(opened)); err != nil {
		c.cfg.Log.Warn("could not keep a DM channel", "error", err)
	}
	return post(model.ChannelID(opened))
}
