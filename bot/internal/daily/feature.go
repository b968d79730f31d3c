// Package daily is the daily challenge: one seed a day, one try at it for each
// person, and one post a day in the servers that ask for it. A try is an
// ordinary table with one seat. Days are those of UTC.
package daily

import (
	"context"
	"embed"
	"slices"

	"facedown/bot/internal/core"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/expiring"
	"facedown/bot/internal/schedule"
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
	game   games.Game // the first on the shelf that has a challenge
	days   *schedule.Job
	opened Day // the last that the job has noted
	shared expiring.Set[sharing]
}

// New returns the daily challenge as a feature of a bot. If no game has one, it only looks after what is stored.
func New(c *core.Core) core.Feature {
	b := &feature{Core: c}
	f := core.Feature{
		Screens:  screen.Hooks{Words: Catalogue, Dealer: dealerPrefix, Title: title, Clock: closes, Ending: b.endingScreen},
		OnEnding: scoreTry,
		Jobs:     []*schedule.Job{{Name: "erasing old daily challenges", Erases: true, Run: b.erase}},
		Exports:  exports,
	}
	i := slices.IndexFunc(c.Games, func(g games.Game) bool { return g.Daily != nil })
	if i < 0 {
		return f
	}
	b.game = c.Games[i]
	b.days = &schedule.Job{Name: "opening the day's challenge", Run: b.openDay}
	f.Jobs = append(f.Jobs, b.days)
	f.Messages = courier.Author{Kind: postKind, Word: b.wordPost, Done: postDone}
	f.Commands, f.Screens.Help = commands, "help.daily"
	f.Handlers = []core.Handler{
		core.Command("daily", core.MaySeat, b.playDaily),
		core.Command("admin daily", core.ForAdmins, b.adminDaily),
		core.Button(core.MaySeat, func(ctx context.Context, c *core.Click, _ playButton) error { return b.playDaily(ctx, c) }),
		core.Button(core.Anywhere, b.shareDaily),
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
	return dailyTitle(r, h.Game, dayAt(h))
}

func closes(r screen.Reader, h *table.Heading) games.Text {
	return r.Say("daily.closes", screen.By(h.Terms.Until))
}
