// Package rating is ratings, leaderboards, seasons and /stats.
package rating

import (
	"embed"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games/words"
)

//go:embed words
var files embed.FS

// Catalogue holds its sentences.
var Catalogue = words.Load(files)

// The refusals.
const (
	ErrNoSeason    table.Refusal = "refusal.no_season"
	ErrEmptySeason table.Refusal = "refusal.empty_season"
	errSeasonOver  table.Refusal = "refusal.season_over"
	errNotListed   table.Refusal = "refusal.not_on_lists"
)

type feature struct{ *core.Core }

// New returns ratings, leaderboards and seasons as a feature of a bot.
func New(c *core.Core) core.Feature {
	b := &feature{Core: c}
	return core.Feature{
		Commands: b.commands,
		Handlers: []core.Handler{
			core.Command("stats", core.InGuild, b.stats),
			core.Command("leaderboard", core.InGuild, b.leaderboardCommand),
			core.Button(core.InGuild, b.leaderboardPage),
			core.Button(core.InGuild, b.seasonPage),
			core.Command("admin season", core.ForAdmins, b.askCloseSeason),
			core.Button(core.ForAdmins, b.closeSeason),
			core.Command("admin reset", core.ForAdmins, b.askReset),
			core.Button(core.ForAdmins, b.reset),
			core.Command("admin strike", core.ForAdmins, b.strikeCommand),
			core.Button(core.ForAdmins, b.askStrike),
			core.Button(core.ForAdmins, b.strike),
		},
		Screens:  screen.Hooks{Words: Catalogue, Ratings: b.changes},
		OnEnding: rate,
		Exports:  exports,
	}
}

func (b *feature) commands(r screen.Reader) []discord.Command {
	player := discord.Option{Name: "player", Description: r.Label("command.player"), Kind: discord.UserOption}
	struck := discord.Option{Name: "player", Description: r.Label("command.admin_strike_player"), Kind: discord.UserOption}
	season := discord.Option{Name: "season", Description: r.Label("command.leaderboard_season"), Kind: discord.IntegerOption}
	return []discord.Command{
		{Name: "stats", Description: r.Label("command.stats"), Options: []discord.Option{player}},
		{Name: "leaderboard", Description: r.Label("command.leaderboard"), Options: []discord.Option{b.GameOption(r, false), season}},
		{Name: "admin", Subcommands: []discord.Command{
			{Name: "season", Description: r.Label("command.admin_season")},
			{Name: "reset", Description: r.Label("command.admin_reset"), Options: []discord.Option{b.GameOption(r, true)}},
			{Name: "strike", Description: r.Label("command.admin_strike"), Options: []discord.Option{struck}},
		}},
	}
}
