// Package variant lets a server save sets of a game's options under names, and
// has computers tell what each one changes. A table gets a copy of the options
// and never the name, so nothing that is done here changes a game or a report.
package variant

import (
	"embed"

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

const (
	maxVariants = 25 // in a server, so that one menu holds them
	maxName     = 32
	// standard names the game without a variant, for a server that has a default.
	standard = "standard"
)

// The refusals.
const (
	errTooMany   table.Refusal = "refusal.many_variants"
	errBadName   table.Refusal = "refusal.variant_name"
	errUnchanged table.Refusal = "refusal.unchanged"
	errRemoved   table.Refusal = "refusal.variant_removed"
	errJudging   table.Refusal = "refusal.judging"
)

type feature struct {
	*core.Core
	verdicts core.Queue[model.GuildID]
}

// New returns variants as a feature of a bot.
func New(c *core.Core) core.Feature {
	b := &feature{Core: c, verdicts: core.Queue[model.GuildID]{Twice: errJudging, Full: errJudging}}
	return core.Feature{
		Commands: b.commands,
		Handlers: []core.Handler{
			core.Command("admin save", core.ForAdmins, b.save),
			core.Command("admin variants", core.ForAdmins, b.listCommand),
			core.Button(core.ForAdmins, b.list),
			core.Button(core.ForAdmins, b.act),
			core.Autocomplete("variant", b.suggest),
		},
		Screens: screen.Hooks{Words: Catalogue},
		Variant: b.chosen,
	}
}

func (b *feature) commands(r screen.Reader) []discord.Command {
	name := discord.Option{Name: "variant", Description: r.Label("command.admin_save_variant"), Required: true}
	save := discord.Command{Name: "save", Description: r.Label("command.admin_save")}
	for _, game := range b.Games {
		if len(game.Options) > 0 {
			options := append([]discord.Option{name}, core.OptionsOf(r, game)...)
			save.Subcommands = append(save.Subcommands, discord.Command{Name: game.ID, Description: save.Description, Options: options})
		}
	}
	if len(save.Subcommands) == 0 {
		return nil
	}
	return []discord.Command{{Name: "admin",
		Subcommands: []discord.Command{save, {Name: "variants", Description: r.Label("command.admin_variants")}}}}
}
