package daily

import (
	"context"
	"embed"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

//go:embed words
var files embed.FS

// Catalogue holds its sentences.
var Catalogue = words.Load(files)

type feature struct {
	*core.Core
	daily *Challenge
}

// New returns the daily challenge as a feature of a bot.
func New(c *core.Core) core.Feature {
	b := &feature{Core: c, daily: newChallenge(c)}
	f := core.Feature{
		Handlers: []core.Handler{
			core.Command("daily", core.Seats, b.playDaily),
			core.Command("admin daily", core.ForAdmins, b.adminDaily),
			core.Button(core.Seats, func(ctx context.Context, c *core.Click, _ playButton) error { return b.playDaily(ctx, c) }),
			core.Button(core.Anywhere, b.shareDaily),
		},
		Screens:  screen.Hooks{Words: Catalogue, Dealer: "daily/", Title: title, Clock: closes, Ending: dailyEnding},
		OnEnding: Listener,
		Chore:    b.daily.Round,
	}
	if b.daily.offered {
		f.Commands, f.Screens.Help = commands, "help.daily"
	}
	return f
}

func commands(r screen.Reader) []discord.Command {
	post := discord.Option{Name: "post", Description: r.Label("command.admin_daily_post"), Kind: discord.BooleanOption}
	return []discord.Command{
		{Name: "daily", Description: r.Label("command.daily"), Anywhere: true},
		{Name: "admin", Subcommands: []discord.Command{
			{Name: "daily", Description: r.Label("command.admin_daily"), Options: []discord.Option{post}},
		}},
	}
}

func title(r screen.Reader, h *table.Heading) games.Text {
	return dailyTitle(r, h.Game, h.Terms.Daily.Day())
}

func closes(r screen.Reader, h *table.Heading) games.Text {
	return r.Say("daily.closes", screen.By(h.Terms.Daily.Until))
}
