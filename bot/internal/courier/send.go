package courier

import (
	"context"
	"errors"
	"slices"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/store/model"
)

// clockSlack is how far the machine's clock may be ahead of Discord's.
const clockSlack = time.Minute

// Worded is a message as its owner words it.
type Worded struct {
	screen.Screen
	// Owns reports whether a button's id is one that only this message, or an earlier wording of it, can have.
	// That is how a post is found whose reply was lost.
	Owns func(buttonID string) bool

	threadName string
}

// delivery is a request, and who words it.
type delivery struct {
	*outbox.Request
	guild model.GuildID
	// word builds a request's message. It survives a panic, since a bug in a game must not take the process down.
	word func(context.Context) (Worded, error)
}

// deliver words a request and has it carried, by send or by a click's answer.
func (c *Courier) deliver(ctx context.Context, d delivery, carry func(context.Context, *outbox.Request, Worded) outbox.Result) outbox.Result {
	if d.Role != "" {
		mayPing := c.startRoleRest(ctx, d.guild)
		if !mayPing {
			d.Role = ""
		}
	}
	if d.NewBoard {
		c.limits.noteNewBoard(d.Channel)
	}
	var result outbox.Result
	worded, err := c.word(ctx, d)
	if err != nil {
		result.Err = err
	} else {
		result = carry(ctx, d.Request, worded)
	}
	if d.Role != "" && result.Err != nil {
		c.cancelRoleRest(ctx, d.guild) // only a ping that was sent starts one
	}
	return result
}

// word survives a panic, since a game's words must not take the process down.
func (c *Courier) word(ctx context.Context, d delivery) (worded Worded, err error) {
	if d.Action == outbox.Delete {
		return worded, nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			c.cfg.Log.Error("wording a message panicked", "channel", d.Channel, "cause", cause)
			err = outbox.ErrUnworded
		}
	}()
	worded, err = d.word(ctx)
	if d.NoPicture {
		worded.Screen = screen.Screen{Message: c.pictures.wordsOf(worded.Screen)}
	}
	return worded, err
}

// send carries a request by the way that its outbox has chosen.
func (c *Courier) send(ctx context.Context, r *outbox.Request, w Worded) outbox.Result {
	var result outbox.Result
	switch {
	case r.ByToken():
		result = c.sendByToken(ctx, r, w)
	case r.Channel == "":
		result = c.sendToPerson(ctx, r, w)
	default:
		result = c.sendByRoute(ctx, r, w, r.Channel)
	}
	if result.Err != nil && ctx.Err() == nil {
		c.logFailure(r, result.Err)
	}
	return result
}

// sendWords sends a request's words, with their picture if that goes through.
func (c *Courier) sendWords(ctx context.Context, r *outbox.Request, w Worded, channel model.ChannelID, send sendFunc) outbox.Result {
	// A player's clock may be running while their panel is held up.
	lastChance := r.Failures >= failedUploads-1 || r.Failures > 0 && r.Place != outbox.InChannel
	return c.pictures.send(ctx, w.Screen, channel, lastChance, send)
}

func (c *Courier) sendByToken(ctx context.Context, r *outbox.Request, w Worded) outbox.Result {
	client, id := c.cfg.Client, discord.ID(r.Message)
	switch {
	case r.Action == outbox.Delete && id == "":
		return outbox.Result{Err: client.DeleteOriginal(ctx, r.Token)}
	case r.Action == outbox.Delete:
		return outbox.Result{Err: client.DeleteFollowUp(ctx, r.Token, id)}
	}
	return c.sendWords(ctx, r, w, r.Channel, func(m discord.Message) outbox.Result {
		switch {
		case r.Action == outbox.Post:
			return c.followUp(ctx, r, m)
		case id == "":
			return resultOf(client.EditOriginal(ctx, r.Token, m))
		}
		return resultOf(client.EditFollowUp(ctx, r.Token, id, m))
	})
}

func (c *Courier) followUp(ctx context.Context, r *outbox.Request, m discord.Message) outbox.Result {
	m.Ephemeral = r.Place == outbox.InEphemeral
	sent, err := c.cfg.Client.FollowUp(ctx, r.Token, m)
	c.limits.noteFollowUp(r.Channel, err)
	if err == nil && sent.Ephemeral && !m.Ephemeral {
		err = outbox.ErrMuted
	}
	return outbox.Result{Err: err, Message: outbox.MessageID(sent.ID), FollowUp: true}
}

func (c *Courier) sendByRoute(ctx context.Context, r *outbox.Request, w Worded, in model.ChannelID) outbox.Result {
	client, channel, id := c.cfg.Client, discord.ID(in), discord.ID(r.Message)
	switch {
	case r.Action == outbox.StartThread:
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer c.cfg.Clock.AfterFunc(outbox.ThreadTime, cancel).Stop()
		thread, err := client.StartThread(ctx, channel, id, w.threadName)
		return outbox.Result{Err: err, Channel: model.ChannelID(thread)}
	case r.Action == outbox.Delete:
		return outbox.Result{Err: client.Delete(ctx, channel, id)}
	case r.Search != nil:
		found, err := c.findPost(ctx, channel, *r.Search, w)
		if found != "" || err != nil {
			return outbox.Result{Err: err, Channel: in, Message: outbox.MessageID(found)}
		}
	}
	return c.sendWords(ctx, r, w, in, func(m discord.Message) outbox.Result {
		if r.Action == outbox.Post {
			return resultOf(client.Post(ctx, channel, m, r.Nonce))
		}
		sent, err := client.Edit(ctx, channel, id, m)
		if discord.CodeOf(err) != discord.ThreadArchived {
			return resultOf(sent, err)
		}
		stillArchived := client.Unarchive(ctx, channel) != nil
		if stillArchived {
			return resultOf(sent, err)
		}
		return resultOf(client.Edit(ctx, channel, id, m))
	})
}

func resultOf(sent discord.Sent, err error) outbox.Result {
	return outbox.Result{Err: err, Message: outbox.MessageID(sent.ID)}
}

// findPost looks for a post that may have arrived though no reply said so. Without Read
// Message History it finds none, and then only the nonce keeps the post from being doubled.
func (c *Courier) findPost(ctx context.Context, channel discord.ID, search outbox.Search, w Worded) (discord.ID, error) {
	created := discord.IDAt(c.cfg.Clock.Now().Add(-search.Age).Add(-clockSlack))
	after := slices.MaxFunc([]discord.ID{created, discord.ID(search.After)}, discord.ID.Compare)
	messages, err := c.cfg.Client.After(ctx, channel, after)
	if discord.Temporary(err) {
		return "", err
	}
	for _, m := range slices.Backward(messages) { // an earlier one may be a call whose reply was lost too
		sameWords := len(m.CustomIDs) == 0 && m.Content == w.Content // a past board has no buttons to be known by
		if m.Own && (sameWords || slices.ContainsFunc(m.CustomIDs, w.Owns)) {
			return m.ID, nil
		}
	}
	return "", nil
}

func (c *Courier) logFailure(r *outbox.Request, err error) {
	e, fromDiscord := errors.AsType[*discord.Error](err)
	switch {
	case !fromDiscord || e.Temporary() || outbox.Routine(e.Code):
		c.cfg.Log.Debug("a message was not delivered", "error", err)
	case e.Code == discord.AnothersMessage:
		c.warnOnce("the database has messages of another application, so they are posted anew as play goes on", "", err)
	case r.Place == outbox.InChannel:
		c.warnOnce("Discord refuses a message", r.Channel, err)
	default:
		c.warnOnce("Discord refuses a private message", "", err) // a DM's channel would name its person
	}
}

// startRoleRest reports whether a server's role may be pinged now, and if so keeps it from being pinged again for a while.
func (c *Courier) startRoleRest(ctx context.Context, guild model.GuildID) bool {
	taken, err := c.cfg.Store.ReserveRolePing(ctx, guild, c.cfg.Clock.Now(), screen.RoleRest)
	if err != nil {
		c.cfg.Log.Warn("could not note a role's ping, so none is sent", "error", err)
	}
	return taken && err == nil
}

func (c *Courier) cancelRoleRest(ctx context.Context, guild model.GuildID) {
	if err := c.cfg.Store.ReleaseRolePing(context.WithoutCancel(ctx), guild); err != nil {
		c.cfg.Log.Warn("could not note that a role was not pinged", "error", err)
	}
}
