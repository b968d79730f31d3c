package discord

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
)

// Command describes a slash command. It has subcommands or options, not both.
type Command struct {
	Name, Description string
	Descriptions      Translations
	Subcommands       []Command
	Options           []Option
	// ManageServer hides the command from members without that permission.
	// A server can override this, so a handler still checks.
	ManageServer bool
	// InDMs offers the command in the bot's DMs as well as in servers.
	InDMs bool
	// Anywhere offers it there too, and wherever someone goes who has added
	// the app to their account. Like the two above, it counts only at the top level.
	Anywhere bool
}

// Translations holds a text in other languages than English.
type Translations map[Locale]string

// beyond leaves out what repeats the English, as Discord does.
func (t Translations) beyond(english string) Translations {
	t = maps.Clone(t)
	maps.DeleteFunc(t, func(_ Locale, text string) bool { return text == english })
	return t
}

// WithoutUserInstall returns the commands for an application that people
// cannot add to their accounts.
func WithoutUserInstall(commands []Command) []Command {
	commands = slices.Clone(commands)
	for i, c := range commands {
		commands[i].InDMs, commands[i].Anywhere = c.InDMs || c.Anywhere, false
	}
	return commands
}

// Option describes one of a command's options. Required ones come first.
type Option struct {
	Name, Description string
	Descriptions      Translations
	Kind              OptionKind
	Required          bool
	Choices           []Choice
	// Autocomplete has the bot asked for choices as the user types. They may still send anything.
	Autocomplete bool
	// Min and Max bound an integer, unless both are zero.
	Min, Max int
}

// OptionKind is the type of an option's value.
type OptionKind int

// The kinds of option.
const (
	StringOption OptionKind = iota
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption // a text, announcement, voice or forum channel
	RoleOption
)

// Choice is a value on offer. An integer's is written in digits.
type Choice struct {
	Name, Value string
	Names       Translations
}

// SetCommands replaces all of the application's commands but its Entry Point
// command, which Discord does not let go that way.
func (c *Client) SetCommands(ctx context.Context, app ID, commands []Command) error {
	payloads := make([]any, 0, len(commands))
	for _, command := range commands {
		payloads = append(payloads, command.payload())
	}
	put := request{op: "set commands", method: http.MethodPut, path: commandsPath(app), body: &payloads}
	if err := c.do(ctx, put); CodeOf(err) != EntryPointOmitted {
		return err
	}
	var registered []json.RawMessage
	if err := c.do(ctx, listCommands(app, &registered)); err != nil {
		return err
	}
	for _, command := range registered {
		var p commandPayload
		if decode(command, &p) == nil && p.Type == entryPoint {
			payloads = append(payloads, command)
		}
	}
	return c.do(ctx, put)
}

// Commands returns the application's registered commands, without an Entry Point command.
func (c *Client) Commands(ctx context.Context, app ID) ([]Command, error) {
	var payloads []commandPayload
	if err := c.do(ctx, listCommands(app, &payloads)); err != nil {
		return nil, err
	}
	commands := make([]Command, 0, len(payloads))
	for _, p := range payloads {
		if p.Type != entryPoint {
			commands = append(commands, p.command())
		}
	}
	return commands, nil
}

func listCommands[T any](app ID, into *[]T) request {
	return request{op: "list commands", method: http.MethodGet, path: commandsPath(app) + "?with_localizations=true", into: into}
}

// Equal reports whether Discord would show the two commands alike.
func (c Command) Equal(other Command) bool {
	a, errA := json.Marshal(c.payload())
	b, errB := json.Marshal(other.payload())
	return errA == nil && errB == nil && slices.Equal(a, b)
}

func commandsPath(app ID) string { return "/applications/" + string(app) + "/commands" }
