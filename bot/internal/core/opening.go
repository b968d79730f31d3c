package core

import (
	"cmp"
	"context"
	"slices"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

// guestTime is how long a game is kept that belongs to no server of the bot's.
const guestTime = 30 * 24 * time.Hour

// AdmitHost checks that the caller may open a table here.
func (b *Core) AdmitHost(ctx context.Context, c *Click) (table.Person, error) {
	if err := b.MayPost(ctx, c); err != nil {
		return table.Person{}, err
	}
	return b.Hall.Admit(ctx, c.UserID(), c.User.Name)
}

// MayPost checks that games are allowed in the caller's channel, and that the bot could post there.
func (b *Core) MayPost(ctx context.Context, c *Click) error {
	allowed, err := b.Store.AllowedChannels(ctx, c.Venue().Home())
	if err != nil {
		return err
	}
	if len(allowed) > 0 && !slices.Contains(allowed, c.ChannelID()) && !slices.Contains(allowed, model.ChannelID(c.Parent)) {
		return screen.NotHere(allowed)
	}
	if len(c.From.Lacks) > 0 {
		return screen.Lacking(c.From.Lacks)
	}
	if c.From.Muted {
		return screen.ErrMuted
	}
	return nil
}

// Terms lays the command's options over the server's defaults. The game's own options are the caller's to add.
func (b *Core) Terms(ctx context.Context, c *Click) (table.Terms, error) {
	defaults, err := b.Store.Defaults(ctx, c.Venue().Home())
	if err != nil {
		return table.Terms{}, err
	}
	terms := table.Terms{
		Slow:     c.Options["pace"] == "slow",
		Practice: c.Options["practice"] == "true",
		TurnTime: cmp.Or(defaults.TurnTime, b.Settings.Play.TurnTime),
		NoDMs:    c.Is("secrets", "channel", defaults.NoDMs),
		// A thread or a forum's post holds no thread, so there the table stays where it is.
		Thread: c.Is("thread", "true", defaults.Threads) && c.ChannelKind.HoldsThreads() && c.From.Kind == outbox.Server,
	}
	if c.From.Kind != outbox.Server {
		terms.Keep = guestTime
	}
	terms.Language = screen.SharedLanguage(cmp.Or(c.Options["language"], defaults.Language), string(c.GuildLocale), c.Reader().Language)
	if terms.Slow {
		terms.TurnTime = table.SlowTurnTime
	}
	if first, given := c.Person("first"); given {
		if first.Bot {
			return terms, screen.ErrBotFirst
		}
		terms.First, terms.Unrated = table.Person{User: model.UserID(first.ID), Name: first.Name}, true
	}
	return terms, nil
}

// RoleToCall is the server's role, if a ping from here would reach it. Whether it is resting is settled when the message is sent.
func (b *Core) RoleToCall(ctx context.Context, c *Click) (model.RoleID, error) {
	defaults, err := b.Store.Defaults(ctx, c.Venue().Home())
	role := discord.ID(defaults.Role)
	if err != nil || !b.Gateway.MayPing(c.Interaction, role) || !b.Gateway.RoleSees(c.Interaction, role) {
		return "", err
	}
	return defaults.Role, nil
}
