package discord

import (
	"encoding/json"
	"slices"

	"github.com/bwmarrin/discordgo"
)

const (
	guildInstall = 0
	userInstall  = 1
	// entryPoint is the type of the command that launches an Activity.
	entryPoint discordgo.ApplicationCommandType = 4
)

// commandPayload adds contexts and integration types, which discordgo lacks.
// Both are always sent, since their defaults follow the application's settings.
type commandPayload struct {
	Name             string                           `json:"name"`
	Description      string                           `json:"description"`
	Descriptions     Translations                     `json:"description_localizations,omitempty"`
	Type             discordgo.ApplicationCommandType `json:"type"`
	Options          []optionPayload                  `json:"options,omitempty"`
	Permissions      Permissions                      `json:"default_member_permissions,string,omitempty"`
	Contexts         []Context                        `json:"contexts"`
	IntegrationTypes []int                            `json:"integration_types"`
}

type optionPayload struct {
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Descriptions Translations                           `json:"description_localizations,omitempty"`
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Required     bool                                   `json:"required,omitempty"`
	Options      []optionPayload                        `json:"options,omitempty"`
	Choices      []choicePayload                        `json:"choices,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Min          *int                                   `json:"min_value,omitempty"`
	Max          *int                                   `json:"max_value,omitempty"`
	ChannelTypes []discordgo.ChannelType                `json:"channel_types,omitempty"`
}

type choicePayload struct {
	Name  string          `json:"name"`
	Names Translations    `json:"name_localizations,omitempty"`
	Value json.RawMessage `json:"value"`
}

var optionTypes = []discordgo.ApplicationCommandOptionType{
	StringOption:  discordgo.ApplicationCommandOptionString,
	IntegerOption: discordgo.ApplicationCommandOptionInteger,
	BooleanOption: discordgo.ApplicationCommandOptionBoolean,
	UserOption:    discordgo.ApplicationCommandOptionUser,
	ChannelOption: discordgo.ApplicationCommandOptionChannel,
	RoleOption:    discordgo.ApplicationCommandOptionRole,
}

// playable lists the channels in which, or in whose threads, there can be a table.
var playable = []discordgo.ChannelType{
	discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildForum,
}

func (c Command) payload() commandPayload {
	p := commandPayload{
		Name:             c.Name,
		Description:      c.Description,
		Descriptions:     c.Descriptions.beyond(c.Description),
		Type:             discordgo.ChatApplicationCommand,
		Options:          c.optionPayloads(),
		Contexts:         []Context{InServer},
		IntegrationTypes: []int{guildInstall},
	}
	if c.ManageServer {
		p.Permissions = ManageServer
	}
	if c.InDMs || c.Anywhere {
		p.Contexts = append(p.Contexts, InBotDM)
	}
	if c.Anywhere {
		p.Contexts = append(p.Contexts, InPrivateChannel)
		p.IntegrationTypes = append(p.IntegrationTypes, userInstall)
	}
	return p
}

func (c Command) optionPayloads() []optionPayload {
	var payloads []optionPayload
	for _, sub := range c.Subcommands {
		p := optionPayload{
			Name:         sub.Name,
			Description:  sub.Description,
			Descriptions: sub.Descriptions.beyond(sub.Description),
			Type:         discordgo.ApplicationCommandOptionSubCommand,
			Options:      sub.optionPayloads(),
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
	p := optionPayload{Name: o.Name, Description: o.Description, Type: optionTypes[o.Kind], Required: o.Required, Autocomplete: o.Autocomplete}
	p.Descriptions = o.Descriptions.beyond(o.Description)
	if o.Min != 0 || o.Max != 0 {
		p.Min, p.Max = &o.Min, &o.Max
	}
	if o.Kind == ChannelOption {
		p.ChannelTypes = playable
	}
	for _, choice := range o.Choices {
		p.Choices = append(p.Choices, choice.payload(o.Kind))
	}
	return p
}

func (c Choice) payload(kind OptionKind) choicePayload {
	value := json.RawMessage(c.Value)
	if kind != IntegerOption {
		value, _ = json.Marshal(c.Value) // a string always can be
	}
	return choicePayload{Name: c.Name, Names: c.Names.beyond(c.Name), Value: value}
}

func (p commandPayload) command() Command {
	c := commandOf(p.Name, p.Description, p.Descriptions, p.Options)
	c.ManageServer = p.Permissions == ManageServer
	c.Anywhere = slices.Contains(p.IntegrationTypes, userInstall)
	c.InDMs = slices.Contains(p.Contexts, InBotDM) && !c.Anywhere
	return c
}

func commandOf(name, description string, descriptions Translations, options []optionPayload) Command {
	c := Command{Name: name, Description: description, Descriptions: descriptions}
	for _, p := range options {
		if kind := slices.Index(optionTypes, p.Type); kind >= 0 {
			c.Options = append(c.Options, p.option(OptionKind(kind)))
		} else {
			c.Subcommands = append(c.Subcommands, commandOf(p.Name, p.Description, p.Descriptions, p.Options))
		}
	}
	return c
}

func (p optionPayload) option(kind OptionKind) Option {
	o := Option{Name: p.Name, Description: p.Description, Descriptions: p.Descriptions,
		Kind: kind, Required: p.Required, Autocomplete: p.Autocomplete}
	if p.Min != nil && p.Max != nil {
		o.Min, o.Max = *p.Min, *p.Max
	}
	for _, choice := range p.Choices {
		o.Choices = append(o.Choices, Choice{Name: choice.Name, Names: choice.Names, Value: valueText(choice.Value)})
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
