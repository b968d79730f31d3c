package demo

import (
	"fmt"
	"slices"
	"strings"

	"facedown/bot/internal/standin"
	"facedown/games"
)

// Bounds on what the demo remembers, however long it runs.
const (
	keptMessages     = 150 // in each channel
	keptThreads      = 12  // under each channel
	keptInteractions = 5000
)

// world is the demo's Discord: one server, its channels and its sample players.
type world struct {
	discord  *standin.Discord
	channels []*standin.Channel
	players  []*standin.User // the first has Manage Server
	games    games.Shelf
}

func newWorld(shelf games.Shelf, names []string) (*world, error) {
	discord, err := standin.Start(standin.Options{
		BotName:          "Facedown",
		KeepMessages:     keptMessages,
		KeepInteractions: keptInteractions,
	})
	if err != nil {
		return nil, fmt.Errorf("starting the local Discord: %w", err)
	}
	server := discord.AddServer("Facedown demo")
	w := &world{
		discord:  discord,
		channels: []*standin.Channel{server.AddChannel("game-night"), server.AddChannel("side-table")},
		games:    shelf,
	}
	for _, name := range names {
		w.players = append(w.players, server.AddUser(name))
	}
	w.players[0].Join(server, standin.Member{ManageServer: true})
	return w, nil
}

// channelsOf lists a player's channels, each followed by its threads, and then their DMs.
func (w *world) channelsOf(player *standin.User) []*standin.Channel {
	var all []*standin.Channel
	for _, channel := range w.channels {
		all = append(append(all, channel), channel.Threads()...)
	}
	return append(all, player.DM())
}

// find returns a message that the player can see, or nil.
func (w *world) find(player *standin.User, id string) *standin.Message {
	for _, channel := range w.channelsOf(player) {
		if m := channel.Message(id); m != nil && (m.Audience == nil || m.Audience == player) {
			return m
		}
	}
	return nil
}

// dropOldThreads deletes the threads that are too many.
func (w *world) dropOldThreads() {
	for _, channel := range w.channels {
		threads := channel.Threads()
		for _, old := range threads[:max(0, len(threads)-keptThreads)] {
			old.Delete()
		}
	}
}

// guide is what the page is told once: all that stays the same while the demo runs.
type guide struct {
	Players  []player     `json:"players"`
	Games    []quickStart `json:"games"`
	Commands []command    `json:"commands"`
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
}

type option struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Required    bool   `json:"required"`
	// Choices is empty if the value is typed.
	Choices []choice `json:"choices"`
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func (w *world) guide() guide {
	g := guide{Games: []quickStart{}, Commands: []command{}}
	for i, user := range w.players {
		g.Players = append(g.Players, player{ID: user.ID, Name: user.Name, Admin: i == 0})
	}
	for _, registered := range w.discord.Commands() {
		g.Commands = append(g.Commands, w.runnable(command{
			Name:        registered.Name,
			Description: registered.Description,
			Admin:       registered.DefaultMemberPermissions != nil,
			InDMs:       registered.RunsIn(w.players[0].DM()),
		}, registered.Options)...)
	}
	for _, c := range g.Commands {
		id, plays := strings.CutPrefix(c.Name, "play ")
		if game, ok := w.games.Find(id); plays && ok {
			g.Games = append(g.Games, quickStart{Command: c.Name, Name: game.Name, Pitch: game.Pitch})
		}
	}
	return g
}

// runnable lists a command's subcommands or, if it has none, the command itself.
func (w *world) runnable(c command, options []standin.Option) []command {
	if slices.ContainsFunc(options, isSubcommand) {
		var all []command
		for _, o := range options {
			sub := c
			sub.Name, sub.Description = c.Name+" "+o.Name, o.Description
			all = append(all, w.runnable(sub, o.Options)...)
		}
		return all
	}
	c.Options = []option{}
	for _, o := range options {
		c.Options = append(c.Options, option{Name: o.Name, Description: o.Description, Required: o.Required, Choices: w.choices(o)})
	}
	return []command{c}
}

func isSubcommand(o standin.Option) bool {
	return o.Type == standin.Subcommand || o.Type == standin.SubcommandGroup
}

func (w *world) choices(o standin.Option) []choice {
	choices := []choice{}
	switch o.Type {
	case standin.BooleanOption:
		choices = append(choices, choice{"True", "true"}, choice{"False", "false"})
	case standin.UserOption:
		for _, user := range w.players {
			choices = append(choices, choice{"@" + user.Name, user.ID})
		}
	case standin.ChannelOption:
		for _, channel := range w.channels {
			choices = append(choices, choice{"#" + channel.Name(), channel.ID})
		}
	default:
		for _, c := range o.Choices {
			choices = append(choices, choice{c.Name, c.Text()})
		}
	}
	return choices
}
