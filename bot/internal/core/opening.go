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

// keepOutsideServers is how long a game is kept that belongs to no server of the bot's.
const keepOutsideServers = 30 * 24 * time.Hour

// AdmitHost checks that the caller may open a table here, and returns them as its host.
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

// Terms gives a new table's pace, language and other settings: the command's options or, where those are left out,
// the server's defaults. For the game's own options, see Options.
func (b *Core) Terms(ctx context.Context, c *Click) (table.Terms, error) {
	defaults, err := b.Store.Defaults(ctx, c.Venue().Home())
	if err != nil {
		return table.Terms{}, err
	}
	terms := table.Terms{
		Slow:     c.Options["pace"] == "slow",
		Practice: c.Options["practice"] == "true",
		TurnTime: cmp.Or(defaults.TurnTime, b.Settings.Play.TurnTime),
		NoDMs:    c.OptionIs("secrets", "channel", defaults.NoDMs),
		// A thread or a forum's post holds no thread, so there the table stays where it is.
		Thread: c.OptionIs("thread", "true", defaults.Threads) && c.ChannelKind.HoldsThreads() && c.From.Kind == outbox.Server,
	}
	if c.From.Kind != outbox.Server {
		terms.Keep = keepOutsideServers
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

// RoleToCall is the role that the server wants pinged for new games, if a ping from here would reach it. The
// courier leaves the ping out if the role has had one lately.
func (b *Core) RoleToCall(ctx context.Context, c *Click) (model.RoleID, error) {
	defaults, err := b.Store.Defaults(ctx, c.Venue().Home())
	role := discord.ID(defaults.Role)
	if err != nil || !b.Gateway.MayPing(c.Interaction, role) || !b.Gateway.RoleSees(c.Interaction, role) {
		return "", err
	}
	return defaults.Role, nil
}
