package demo

import (
	"cmp"
	"slices"
	"strings"

	"facedown/bot/internal/testbed/standin"
)

// locales are what a player can set their Discord to. The last is there to show one that the bot does not speak.
var locales = []choice{
	{"English", "en-US"}, {"Español", "es-ES"}, {"Español, LATAM", "es-419"}, {"Português do Brasil", "pt-BR"}, {"Français", "fr"},
	{"Deutsch", "de"}, {"Türkçe", "tr"}, {"Русский", "ru"}, {"日本語", "ja"}, {"Polski", "pl"},
}

// localized picks a text's translation as Discord's client does.
func localized(text string, translations map[string]string, locale string) string {
	fallback := map[string]string{"es-419": "es-ES", "en-US": "en-GB"}[locale]
	return cmp.Or(translations[locale], translations[fallback], text)
}

// guide is what the page is told once: all that stays the same until its player changes their language.
type guide struct {
	Players []player `json:"players"`
	// Names holds every person and role, by id.
	Names    map[string]string `json:"names"`
	Locale   string            `json:"locale"`
	Locales  []choice          `json:"locales"`
	Games    []quickStart      `json:"games"`
	Commands []command         `json:"commands"`
}

type player struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Admin bool   `json:"admin"`
}

type quickStart struct {
	Command string `json:"command"`
	Name    string `json:"name"`
	Pitch   string `json:"pitch"`
}

// command is a slash command that can be run, such as "table show".
type command struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Options     []option `json:"options"`
	Admin       bool     `json:"admin"`
	InDMs       bool     `json:"in_dms"`
	InGroups    bool     `json:"in_groups"`
}

type option struct {
	Name         string `json:"name"`
	Description  string `json:"description"`
	Required     bool   `json:"required"`
	Autocomplete bool   `json:"autocomplete"`
	// Choices is empty if the value is typed.
	Choices []choice `json:"choices"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// guide is for the player with a name, or else for the first.
func (w *world) guide(name string) guide {
	reader := w.players[max(0, slices.IndexFunc(w.players, func(u *standin.User) bool { return u.Name == name }))]
	g := guide{Names: map[string]string{w.role.ID: w.role.Name}, Locale: reader.Locale(),
		Locales: locales, Games: []quickStart{}, Commands: []command{}}
	for _, user := range w.people() {
		g.Names[user.ID] = user.Name
	}
	for i, user := range w.players {
		g.Players = append(g.Players, player{ID: user.ID, Name: user.Name, Admin: i == 0})
	}
	for _, registered := range w.discord.Commands() {
		g.Commands = append(g.Commands, w.runnable(command{
			Name:        registered.Name,
			Description: localized(registered.Description, registered.DescriptionLocalizations, g.Locale),
			Admin:       registered.DefaultMemberPermissions != nil,
			InDMs:       registered.RunsIn(reader.DM()),
			InGroups:    registered.RunsIn(w.group),
		}, registered.Options, g.Locale)...)
	}
	for _, c := range g.Commands {
		id, plays := strings.CutPrefix(c.Name, "play ")
		if game, ok := w.games.Find(id); plays && ok {
			g.Games = append(g.Games, quickStart{Command: c.Name, Name: game.Name, Pitch: c.Description})
		}
	}
	return g
}

// runnable lists a command's subcommands or, if it has none, the command itself.
func (w *world) runnable(c command, options []standin.Option, locale string) []command {
	if slices.ContainsFunc(options, isSubcommand) {
		var all []command
		for _, o := range options {
			sub := c
			sub.Name, sub.Description = c.Name+" "+o.Name, localized(o.Description, o.DescriptionLocalizations, locale)
			all = append(all, w.runnable(sub, o.Options, locale)...)
		}
		return all
	}
	c.Options = []option{}
	for _, o := range options {
		c.Options = append(c.Options, option{
			Name: o.Name, Description: localized(o.Description, o.DescriptionLocalizations, locale), Required: o.Required,
			Autocomplete: o.Autocomplete, Choices: w.choices(o, locale),
		})
	}
	return []command{c}
}

func isSubcommand(o standin.Option) bool {
	return o.Type == standin.Subcommand || o.Type == standin.SubcommandGroup
}

func (w *world) choices(o standin.Option, locale string) []choice {
	choices := []choice{}
	switch o.Type {
	case standin.BooleanOption:
		choices = append(choices, choice{"True", "true"}, choice{"False", "false"})
	case standin.UserOption:
		for _, user := range w.people() {
			choices = append(choices, choice{"@" + user.Name, user.ID})
		}
	case standin.RoleOption:
		choices = append(choices, choice{"@" + w.role.Name, w.role.ID})
	case standin.ChannelOption:
		for _, channel := range w.channels {
			choices = append(choices, choice{"#" + channel.Name(), channel.ID})
		}
	default:
		for _, c := range o.Choices {
			choices = append(choices, choice{localized(c.Name, c.NameLocalizations, locale), c.Text()})
		}
	}
	return choices
}
