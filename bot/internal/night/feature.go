// Package night is game nights: many tables, several rounds, and a podium.
//
// The rules do no I/O, and are in night.go, rounds.go, seating.go and points.go. A click
// changes a night in one transaction (store.go), and a job then has its tables follow (job.go).
package night

import (
	"embed"

	"facedown/bot/internal/core"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/schedule"
	"facedown/bot/internal/screen"
	"facedown/games/words"
)

//go:embed words
var files embed.FS

// Catalogue holds its sentences.
var Catalogue = words.Load(files)

type feature struct {
	*core.Core
	job *schedule.Job
}

// New returns game nights as a feature of a bot.
func New(c *core.Core) core.Feature {
	b := &feature{Core: c}
	b.job = &schedule.Job{Name: "seeing to game nights", Live: true, Run: b.attend}
	return core.Feature{
		Commands: b.commands,
		Handlers: []core.Handler{
			core.Command("night start", core.InGuild|core.MaySeat, b.start),
			core.Command("night show", core.InGuild, b.show),
			core.Command("night end", core.InGuild, b.askEnd),
			core.Button(core.InGuild|core.MaySeat, b.enter),
			core.Button(core.InGuild, b.withdraw),
			core.Button(core.InGuild|core.InPlace, b.begin),
			core.Button(core.InGuild|core.MaySeat, b.again),
			core.Button(core.InGuild, b.showStandings),
			core.Button(core.InGuild, b.showTables),
			core.Button(core.InGuild, b.showHostPage),
			core.Button(core.InGuild, b.addTime),
			core.Button(core.InGuild, b.makeLast),
			core.Button(core.InGuild, b.end),
			core.Button(core.InGuild, b.takeOut),
		},
		Screens: screen.Hooks{
			Words: Catalogue, Help: "help.night", Dealer: dealerPrefix, Title: tableTitle, Thread: threadName,
			Note: b.stakes, Afterwards: b.afterwards, Cost: b.cost, Onward: toStandings,
		},
		Messages:         courier.Author{Kind: cardKind, Word: b.wordCard, Done: b.cardDone},
		OnEnding:         b.tableEnded,
		Jobs:             []*schedule.Job{b.job},
		Exports:          exports,
		OnChannelDeleted: b.channelDeleted,
		OnGuildRemoved:   b.guildRemoved,
		OnForget:         b.forget,
	}
}

func (b *feature) commands(r screen.Reader) []discord.Command {
	return []discord.Command{{Name: "night", Description: r.Label("command.night"), Subcommands: []discord.Command{
		{Name: "start", Description: r.Label("command.night_start"), Options: []discord.Option{
			b.GameOption(r, true),
			{Name: "rounds", Description: r.Label("command.night_rounds"), Kind: discord.IntegerOption, Min: 1, Max: MaxRounds},
			{Name: "in", Description: r.Label("command.night_in"), Kind: discord.IntegerOption, Min: 1, Max: MaxMinutes},
			core.VariantOption(r),
			{Name: "options", Description: r.Label("command.night_options")},
		}},
		{Name: "show", Description: r.Label("command.night_show")},
		{Name: "end", Description: r.Label("command.night_end")},
	}}}
}
