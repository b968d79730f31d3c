package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// Command describes a slash command. It has subcommands or options, not both.
type Command struct {
	Name, Description string
	Subcommands       []Command
	Options           []Option
	// ManageServer hides the command from members without that permission.
	// A server can override this, so a handler still checks.
	ManageServer bool
	// InDMs offers the command in the bot's DMs as well as in servers.
	// Like ManageServer, it counts only at the top level.
	InDMs bool
}

// Option describes one of a command's options. Required ones come first.
type Option struct {
	Name, Description string
	Kind              OptionKind
	Required          bool
	Choices           []Choice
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
	ChannelOption // a text or announcement channel
)

// Choice is a value on offer. An integer's is written in digits.
type Choice struct {
	Name, Value string
}

// SetCommands replaces all of the application's commands.
func (c *Client) SetCommands(ctx context.Context, app ID, commands []Command) error {
	payloads := make([]commandPayload, 0, len(commands))
	for _, command := range commands {
		payloads = append(payloads, command.payload())
	}
	return c.do(ctx, request{op: "set commands", method: http.MethodPut, path: commandsPath(app), body: payloads})
}

// Commands returns the application's registered commands.
func (c *Client) Commands(ctx context.Context, app ID) ([]Command, error) {
	var payloads []commandPayload
	if err := c.do(ctx, request{op: "list commands", method: http.MethodGet, path: commandsPath(app), into: &payloads}); err != nil {
		return nil, err
	}
	commands := make([]Command, 0, len(payloads))
	for _, p := range payloads {
		commands = append(commands, p.command())
	}
	return commands, nil
}

// Equal reports whether Discord would show the two commands alike.
func (c Command) Equal(other Command) bool {
	a, errA := json.Marshal(c.payload())
	b, errB := json.Marshal(other.payload())
	return errA == nil && errB == nil && slices.Equal(a, b)
}

func commandsPath(app ID) string { return "/applications/" + string(app) + "/commands" }

const (
	contextGuild = 0
	contextBotDM = 1
	guildInstall = 0
)

// commandPayload adds contexts and integration types, which discordgo lacks.
// Without the latter, commands could be run where the bot is absent.
type commandPayload struct {
	Name             string                           `json:"name"`
	Description      string                           `json:"description"`
	Type             discordgo.ApplicationCommandType `json:"type"`
	Options          []optionPayload                  `json:"options,omitempty"`
	Permissions      Permissions                      `json:"default_member_permissions,string,omitempty"`
	Contexts         []int                            `json:"contexts"`
	IntegrationTypes []int                            `json:"integration_types"`
}

type optionPayload struct {
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Required     bool                                   `json:"required,omitempty"`
	Options      []optionPayload                        `json:"options,omitempty"`
	Choices      []choicePayload                        `json:"choices,omitempty"`
	Min          *int                                   `json:"min_value,omitempty"`
	Max          *int                                   `json:"max_value,omitempty"`
	ChannelTypes []int                                  `json:"channel_types,omitempty"`
}

type choicePayload struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

var optionTypes = []discordgo.ApplicationCommandOptionType{
	StringOption:  discordgo.ApplicationCommandOptionString,
	IntegerOption: discordgo.ApplicationCommandOptionInteger,
	BooleanOption: discordgo.ApplicationCommandOptionBoolean,
	UserOption:    discordgo.ApplicationCommandOptionUser,
	ChannelOption: discordgo.ApplicationCommandOptionChannel,
}

func (c Command) payload() commandPayload {
	p := commandPayload{
		Name:             c.Name,
		Description:      c.Description,
		Type:             discordgo.ChatApplicationCommand,
		Options:          c.optionPayloads(),
		Contexts:         []int{contextGuild},
		IntegrationTypes: []int{guildInstall},
	}
	if c.ManageServer {
		p.Permissions = ManageServer
	}
	if c.InDMs {
		p.Contexts = append(p.Contexts, contextBotDM)
	}
	return p
}

func (c Command) optionPayloads() []optionPayload {
	var payloads []optionPayload
	for _, sub := range c.Subcommands {
		p := optionPayload{
			Name:        sub.Name,
			Description: sub.Description,
			Type:        discordgo.ApplicationCommandOptionSubCommand,
			Options:     sub.optionPayloads(),
		}
		if len(sub.Subcommands) > 0 {
			p.Type = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		payloads = append(payloads, p)
	}
	for _, option := range c.Options {
		payloads = append(payloads, option.payload())
	}
	return payloads
}

func (o Option) payload() optionPayload {
	p := optionPayload{Name: o.Name, Description: o.Description, Type: optionTypes[o.Kind], Required: o.Required}
	if o.Min != 0 || o.Max != 0 {
		p.Min, p.Max = &o.Min, &o.Max
	}
	if o.Kind == ChannelOption {
		p.ChannelTypes = []int{int(discordgo.ChannelTypeGuildText), int(discordgo.ChannelTypeGuildNews)}
	}
	for _, choice := range o.Choices {
		value := choice.Value
		if o.Kind != IntegerOption {
			value = strconv.Quote(value)
		}
		p.Choices = append(p.Choices, choicePayload{Name: choice.Name, Value: json.RawMessage(value)})
	}
	return p
}

func (p commandPayload) command() Command {
	c := commandOf(p.Name, p.Description, p.Options)
	c.ManageServer = p.Permissions == ManageServer
	c.InDMs = slices.Contains(p.Contexts, contextBotDM)
	return c
}

func commandOf(name, description string, options []optionPayload) Command {
	c := Command{Name: name, Description: description}
	for _, p := range options {
		if kind := slices.Index(optionTypes, p.Type); kind >= 0 {
			c.Options = append(c.Options, p.option(OptionKind(kind)))
		} else {
			c.Subcommands = append(c.Subcommands, commandOf(p.Name, p.Description, p.Options))
		}
	}
	return c
}

func (p optionPayload) option(kind OptionKind) Option {
	o := Option{Name: p.Name, Description: p.Description, Kind: kind, Required: p.Required}
	if p.Min != nil && p.Max != nil {
		o.Min, o.Max = *p.Min, *p.Max
	}
	for _, choice := range p.Choices {
		o.Choices = append(o.Choices, Choice{Name: choice.Name, Value: valueText(choice.Value)})
	}
	return o
}

// valueText returns a JSON string's contents, or a number or boolean as written.
func valueText(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}
