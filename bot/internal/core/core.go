// Package core is what every command and button is written with: the running bot's parts (Core), one click and
// its answer (Click), and the checks that several commands share. Router hands each click to its Handler.
// The package names no feature. Each of those fills in a Feature, and bot/features.go lists them.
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

// Core is the running bot's parts. Only Games is set when the features are made, so a feature keeps the pointer
// and reads the other fields later.
type Core struct {
	Games    games.Shelf
	Settings config.Settings
	Log      *slog.Logger
	Clock    clockwork.Clock // the machine's, for timers
	Time     *clock.Clock    // the bot's, which never goes back and knows of outages
	Store    *store.Store
	Hall     *hall.Hall
	Gateway  *discord.Gateway
	Courier  *courier.Courier
	// Reader words messages in English, with pictures if the operator allows them.
	// Its For gives the reader for a person, and its In the one for a language.
	Reader  screen.Reader
	Variant Variant // nil if no feature has one
}

// Feature is a part of the bot that could be deleted whole. Any field may be left out.
type Feature struct {
	// Commands describes its slash commands in a reader's language. Several
	// features may give subcommands of one command, such as "admin".
	Commands func(screen.Reader) []discord.Command
	Handlers []Handler
	// Screens has its sentences, and what it adds to the tables' messages and to /help.
	Screens screen.Hooks
	// Messages words the public message that it keeps in a channel, if it has one.
	Messages courier.Author
	// Variant gives the options that new tables start from. Only one feature may set it.
	Variant Variant
	// OnEnding hears of every table that is finished or closed.
	OnEnding hall.Listener
	// Jobs are its timed work.
	Jobs []*schedule.Job
	// Exports has each kind of row that it keeps about a person.
	Exports []store.Export
	// OnChannelDeleted hears that a channel or a thread is gone.
	OnChannelDeleted func(context.Context, model.ChannelID) error
	// OnGuildRemoved hears that a server has removed the bot.
	OnGuildRemoved func(context.Context, model.GuildID) error
	// OnForget hears that a person is about to be forgotten. It need not delete their rows: those that refer to users go with them.
	OnForget func(context.Context, model.UserID) error
}

// Game finds one of the bot's games by its id. Its error is a refusal.
func (b *Core) Game(id string) (games.Game, error) {
	game, known := b.Games.Find(id)
	if !known {
		return game, screen.ErrUnknown
	}
	return game, nil
}

// Boards copies out the boards of some tables, for a list of them. It skips those that are gone.
func (b *Core) Boards(ctx context.Context, ids []model.TableID) ([]screen.Listed, error) {
	snapshots, err := b.Hall.Snapshots(ctx, ids)
	boards := make([]screen.Listed, len(snapshots))
	for i, snapshot := range snapshots {
		boards[i] = screen.Listed{Board: snapshot.Board, At: courier.Setting(snapshot.Situation)}
	}
	return boards, err
}
