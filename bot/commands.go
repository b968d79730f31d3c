package bot

import (
	"slices"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/games"
)

// The time a move that an admin may set.
const (
	minTurnSeconds = 10
	maxTurnSeconds = 3600
)

// locales are the languages that Discord comes in, English aside.
var locales = []discord.Locale{
	"bg", "cs", "da", "de", "el", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja",
	"ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
}

// Commands describes the slash commands of a bot that offers these games, in every language that it speaks.
func Commands(shelf games.Shelf) []discord.Command {
	c := &core.Core{Games: shelf}
	features := features(c)
	r := readerOf(features, false)
	commands := menu{c, r}.with(features)
	for _, locale := range locales {
		if language := screen.Catalogue.Match(string(locale)); language != games.English {
			translate(commands, menu{c, r.In(language)}.with(features), locale)
		}
	}
	return commands
}

// with gives the bot's own commands and its features'. A feature's command whose name is taken adds its subcommands to that one.
func (m menu) with(features []core.Feature) []discord.Command {
	commands := m.commands()
	for _, feature := range features {
		if feature.Commands == nil {
			continue
		}
		for _, command := range feature.Commands(m.Reader) {
			i := slices.IndexFunc(commands, func(c discord.Command) bool { return c.Name == command.Name })
			if i < 0 {
				commands = append(commands, command)
			} else {
				commands[i].Subcommands = append(commands[i].Subcommands, command.Subcommands...)
			}
		}
	}
	return commands
}

// menu makes the commands in one language.
type menu struct {
	bot *core.Core
	screen.Reader
}

func (m menu) commands() []discord.Command {
	play := discord.Command{Name: "play", Anywhere: true, Description: m.Label("command.play")}
	for _, game := range m.bot.Games {
		game = game.In(m.Language)
		play.Subcommands = append(play.Subcommands, discord.Command{Name: game.ID, Description: game.Pitch, Options: m.playOptions(game)})
	}
	player := discord.Option{Name: "player", Description: m.Label("command.player"), Kind: discord.UserOption}
	return []discord.Command{
		play,
		{Name: "table", Description: m.Label("command.table"), Anywhere: true, Subcommands: []discord.Command{
			{Name: "show", Description: m.Label("command.table_show")},
			{Name: "list", Description: m.Label("command.table_list")},
			{Name: "open", Description: m.Label("command.table_open")},
			{Name: "leave", Description: m.Label("command.table_leave")},
			{Name: "pause", Description: m.Label("command.table_pause")},
			{Name: "resume", Description: m.Label("command.table_resume")},
			{Name: "skip", Description: m.Label("command.table_skip")},
			{Name: "end", Description: m.Label("command.table_end")},
		}},
		m.admin(),
		{Name: "rules", Description: m.Label("command.rules"), Anywhere: true, Options: []discord.Option{m.bot.GameOption(m.Reader, false)}},
		{Name: "help", Description: m.Label("command.help"), Anywhere: true},
		{Name: "history", Description: m.Label("command.history"), Anywhere: true, Options: []discord.Option{player}},
		{Name: "settings", Description: m.Label("command.settings"), Anywhere: true},
		{Name: "privacy", Description: m.Label("command.privacy"), Anywhere: true, Subcommands: []discord.Command{
			{Name: "export", Description: m.Label("command.privacy_export")},
			{Name: "forget", Description: m.Label("command.privacy_forget")},
		}},
	}
}

func (m menu) admin() discord.Command {
	return discord.Command{Name: "admin", Description: m.Label("command.admin"), ManageServer: true, Subcommands: []discord.Command{
		{Name: "channels", Description: m.Label("command.admin_channels"), Options: []discord.Option{
			{Name: "add", Description: m.Label("command.admin_channels_add"), Kind: discord.ChannelOption},
			{Name: "remove", Description: m.Label("command.admin_channels_remove"), Kind: discord.ChannelOption},
			{Name: "everywhere", Description: m.Label("command.admin_channels_everywhere"), Kind: discord.BooleanOption},
		}},
		{Name: "defaults", Description: m.Label("command.admin_defaults"), Options: []discord.Option{
			{Name: "threads", Description: m.Label("command.admin_defaults_threads"), Kind: discord.BooleanOption},
			{Name: "time", Description: m.Label("command.admin_defaults_time"), Kind: discord.IntegerOption,
				Min: minTurnSeconds, Max: maxTurnSeconds},
			m.among("secrets", "dm", "channel"),
			m.language(discord.Choice{Name: m.Label("command.language_auto"), Value: screen.AnyLanguage}),
			{Name: "role", Description: m.Label("command.admin_defaults_role"), Kind: discord.RoleOption},
			{Name: "no_role", Description: m.Label("command.admin_defaults_no_role"), Kind: discord.BooleanOption},
		}},
		{Name: "end", Description: m.Label("command.admin_end"), Options: []discord.Option{
			{Name: "table", Description: m.Label("command.admin_end_table"), Kind: discord.IntegerOption},
		}},
	}}
}

func (m menu) playOptions(game games.Game) []discord.Option {
	return append(core.OptionsOf(m.Reader, game),
		discord.Option{Name: "first", Description: m.Label("command.first"), Kind: discord.UserOption},
		m.among("pace", "live", "slow"),
		m.among("secrets", "dm", "channel"),
		discord.Option{Name: "thread", Description: m.Label("command.thread"), Kind: discord.BooleanOption},
		discord.Option{Name: "with", Description: m.Label("command.with"), Kind: discord.UserOption},
		discord.Option{Name: "practice", Description: m.Label("command.practice"), Kind: discord.BooleanOption},
		m.language(),
		core.VariantOption(m.Reader))
}

// among is an option with a few values, whose keys are its own, "_" and the value.
func (m menu) among(name string, values ...string) discord.Option {
	key := "command." + name
	option := discord.Option{Name: name, Description: m.Label(key)}
	for _, value := range values {
		option.Choices = append(option.Choices, discord.Choice{Name: m.Label(key + "_" + value), Value: value})
	}
	return option
}

// language offers every language under its own name, after any other choices.
func (m menu) language(choices ...discord.Choice) discord.Option {
	for _, language := range screen.Catalogue.Languages() {
		choices = append(choices, discord.Choice{Name: screen.LanguageName(language), Value: string(language)})
	}
	return discord.Option{Name: "language", Description: m.Label("command.language"), Choices: choices}
}

// translate gives commands the words of the same commands in another language.
func translate(commands, said []discord.Command, locale discord.Locale) {
	add := func(to *discord.Translations, text string) {
		if *to == nil {
			*to = discord.Translations{}
		}
		(*to)[locale] = text
	}
	for i := range commands {
		add(&commands[i].Descriptions, said[i].Description)
		translate(commands[i].Subcommands, said[i].Subcommands, locale)
		for j, option := range said[i].Options {
			add(&commands[i].Options[j].Descriptions, option.Description)
			for k, choice := range option.Choices {
				add(&commands[i].Options[j].Choices[k].Names, choice.Name)
			}
		}
	}
}
