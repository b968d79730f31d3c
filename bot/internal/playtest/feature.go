// Package playtest tells a designer how a game fares with people: who wins, how
// long they think, where they give up, and what they say. It reads the store
// alone, a few tables at a time, and its reports hold no name and no id.
package playtest

import (
	"embed"
	"sync/atomic"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games/words"
	"facedown/store/model"
)

//go:embed words
var files embed.FS

// Catalogue holds its sentences.
var Catalogue = words.Load(files)

// The refusals.
const (
	errReporting   table.Refusal = "refusal.reporting"
	errReportsBusy table.Refusal = "refusal.reports_busy"
	errNotAsked    table.Refusal = "refusal.not_asked"
	errLongComment table.Refusal = "refusal.long_comment"
	errNoComment   table.Refusal = "refusal.no_comment"
)

type feature struct {
	*core.Core
	reports core.Queue[model.GuildID]
	latest  atomic.Pointer[madeReport]
}

// New returns the survey and /admin playtest as a feature of a bot.
func New(c *core.Core) core.Feature {
	b := &feature{Core: c, reports: core.Queue[model.GuildID]{Twice: errReporting, Full: errReportsBusy}}
	return core.Feature{
		Commands: b.commands,
		Handlers: []core.Handler{
			core.Command("admin playtest", core.ForAdmins, b.playtestCommand),
			core.Button(core.ForAdmins, b.playtestPage),
			core.Button(core.Anywhere, b.opinion),
			core.Button(core.Harmless, b.comment),
			core.Button(core.ForAdmins, b.commentsPage),
			core.Button(core.ForAdmins, b.askRemove),
			core.Button(core.ForAdmins, b.removeComment),
		},
		Screens:  screen.Hooks{Words: Catalogue, Survey: survey},
		OnEnding: keepAbandoned,
		Exports:  exports,
	}
}

func (b *feature) commands(r screen.Reader) []discord.Command {
	return []discord.Command{{Name: "admin", Subcommands: []discord.Command{
		{Name: "playtest", Description: r.Label("command.admin_playtest"), Options: []discord.Option{b.GameOption(r, false)}},
	}}}
}
