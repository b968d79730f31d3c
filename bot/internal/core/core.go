// Package core is what every command and button is written with: the running
// bot's parts, a click, and the checks that several commands share. It names no
// feature. Each of those fills in a Feature, and package bot lists them.
package core

import (
	"context"
	"log/slog"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/config"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/schedule"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// Core is the running bot's parts. Features are made before all but Games are
// set, so they keep the pointer, and look at the rest only when they are called.
type Core struct {
	Games    games.Shelf
	Settings config.Settings
	Log      *slog.Logger
	Clock    clockwork.Clock // the machine's
	Time     *clock.Clock    // the bot's
	Store    *store.Store
	Hall     *hall.Hall
	Gateway  *discord.Gateway
	Courier  *courier.Courier
	// Reader reads English, with pictures if the operator allows them. Its For and In give all other readers.
	Reader  screen.Reader
	Variant Variant // nil if no feature has one
}

// Feature is a part of the bot that could be deleted whole. Any field may be left out.
type Feature struct {
	// Commands describes its slash commands in a reader's language. Several
	// features may give subcommands of one command, such as "admin".
	Commands func(screen.Reader) []discord.Command
	Handlers []Handler
	Screens  screen.Hooks
	// Messages words the public message that it keeps in a channel, if it has one.
	Messages courier.Author
	Variant  Variant
	OnEnding hall.Listener
	Jobs     []*schedule.Job
	// Exports has each kind of row that it keeps about a person.
	Exports []store.Export
	// OnChannelDeleted hears that a channel or a thread is gone.
	OnChannelDeleted func(context.Context, model.ChannelID) error
	// OnGuildRemoved hears that a server has removed the bot.
	OnGuildRemoved func(context.Context, model.GuildID) error
	// OnForget hears that a person is about to be forgotten. Their rows then go by themselves.
	OnForget func(context.Context, model.UserID) error
}

// Game finds a game on the shelf.
func (b *Core) Game(id string) (games.Game, error) {
	game, known := b.Games.Find(id)
	if !known {
		return game, screen.ErrUnknown
	}
	return game, nil
}

// GameOption is a command's option that names a game.
func (b *Core) GameOption(r screen.Reader, required bool) discord.Option {
	option := discord.Option{Name: "game", Description: r.Label("command.game"), Required: required}
	for _, game := range b.Games {
		option.Choices = append(option.Choices, discord.Choice{Name: game.In(r.Language).Name, Value: game.ID})
	}
	return option
}

// Boards copies out the public side of some tables.
func (b *Core) Boards(ctx context.Context, ids []model.TableID) ([]screen.Listed, error) {
	snapshots, err := b.Hall.Snapshots(ctx, ids)
	boards := make([]screen.Listed, len(snapshots))
	for i, snapshot := range snapshots {
		boards[i] = screen.Listed{Board: snapshot.Board, At: courier.Setting(snapshot.Situation)}
	}
	return boards, err
}
