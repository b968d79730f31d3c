// Package night is game nights: many tables, several rounds, and a podium.
package night

import (
	"context"
	"embed"
	"fmt"

	"facedown/bot/internal/core"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/schedule"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store"
	"facedown/store/model"
)

//go:embed words
var files embed.FS

// Catalogue holds its sentences.
var Catalogue = words.Load(files)

type feature struct {
	*core.Core
	steward *Steward
}

// New returns game nights as a feature of a bot.
func New(c *core.Core) core.Feature {
	b := &feature{Core: c, steward: newSteward(c)}
	return core.Feature{
		Commands: b.commands,
		Handlers: []core.Handler{
			core.Command("night start", core.InGuild|core.Seats, b.startNight),
			core.Command("night show", core.InGuild, b.showNight),
			core.Command("night end", core.InGuild, b.endNight),
			core.Button(core.InGuild|core.Seats, b.enter),
			core.Button(core.InGuild, b.withdraw),
			core.Button(core.InGuild|core.InPlace, b.begin),
			core.Button(core.InGuild|core.Seats, b.again),
			core.Button(core.InGuild, b.nightStandings),
		},
		Screens:  screen.Hooks{Words: Catalogue, Dealer: "night/", Onward: toStandings, Afterwards: afterwards},
		Messages: courier.Author{Kind: cardKind, Word: b.steward.wordCard, Done: b.steward.cardDone},
		OnEnding: b.steward.Hear,
		Jobs:     []*schedule.Job{b.steward.job},
		Exports: []store.Export{{Name: "nights", Query: `SELECT json_object('night', night, 'server', guild, 'channel', channel, 'name', ` + store.NameIn("e") + `,
			'place', nullif(place, 0), 'points', points) FROM (SELECT * FROM entrants JOIN nights ON id = night) e WHERE user = ?1 ORDER BY night`}},
		OnGuildRemoved: b.steward.Uproot,
		OnForget:       b.steward.Forget,
	}
}

func (b *feature) commands(r screen.Reader) []discord.Command {
	return []discord.Command{{Name: "night", Description: r.Label("command.night"), Subcommands: []discord.Command{
		{Name: "start", Description: r.Label("command.night_start"), Options: []discord.Option{
			b.GameOption(r, true),
			{Name: "rounds", Description: r.Label("command.night_rounds"), Kind: discord.IntegerOption, Min: 1, Max: MaxRounds},
			{Name: "in", Description: r.Label("command.night_in"), Kind: discord.IntegerOption, Min: 1, Max: MaxMinutes},
		}},
		{Name: "show", Description: r.Label("command.night_show")},
		{Name: "end", Description: r.Label("command.night_end")},
	}}}
}

// Look reads a server's night.
func Look(ctx context.Context, c *core.Core, guild model.GuildID, id store.NightID) (*Night, error) {
	return newSteward(c).Look(ctx, guild, id)
}

func toStandings(r screen.Reader, h *table.Heading) discord.Button {
	return r.Button("button.standings", pageButton{Night: nightOf(h)})
}

func afterwards(r screen.Reader, _ *table.Heading) games.Text { return r.Say("night.game_over") }

// nightOf is the night that dealt a table.
func nightOf(h *table.Heading) (id store.NightID) {
	_, _ = fmt.Sscanf(h.Dealer, dealer, &id, new(int), new(int)) // it was written with the same format
	return id
}
