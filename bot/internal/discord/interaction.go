package discord

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// Interaction is one slash command, or one tap on a button or menu.
type Interaction struct {
	ID, App     ID
	Token       Token
	Guild       ID // empty in a DM
	Channel     ID
	ChannelKind ChannelKind
	Parent      ID // the channel that a thread belongs to; otherwise empty
	User        User
	// Permissions are the user's in this channel and AppPermissions the bot's.
	Permissions, AppPermissions Permissions

	// Command is a slash command with its subcommands, as in "play corners".
	// It is empty for a tap.
	Command string
	// Options holds the options that were given, as text: "4", "true", an ID.
	Options map[string]string
	// Users describes the users that Options name.
	Users map[ID]User

	// CustomID is the ID of the button or menu that was tapped.
	CustomID string
	// Values holds what was picked from a menu.
	Values []string
	// Message carries the button or menu, and Ephemeral says whether only
	// the user sees it.
	Message   ID
	Ephemeral bool
}

// User is a Discord account.
type User struct {
	ID ID
	// Name is the nickname, else the global name, else the username. Its
	// owner chose it, so it needs escaping.
	Name string
	Bot  bool
}

// ChannelKind is the sort of place where an interaction happened.
type ChannelKind int

// The kinds of channel.
const (
	TextChannel  ChannelKind = iota // a server's text or announcement channel
	Thread                          // a thread or a forum's post
	DM                              // a direct message
	OtherChannel                    // one that holds no threads, such as a voice channel's chat
)

// interactionPayload is decoded in place of discordgo's struct, which lacks
// the channel and comes out empty when a message has a newer component.
type interactionPayload struct {
	ID        ID                        `json:"id"`
	App       ID                        `json:"application_id"`
	Type      discordgo.InteractionType `json:"type"`
	Token     string                    `json:"token"`
	Guild     ID                        `json:"guild_id"`
	ChannelID ID                        `json:"channel_id"`
	Channel   struct {
		ID     ID                    `json:"id"`
		Type   discordgo.ChannelType `json:"type"`
		Parent ID                    `json:"parent_id"`
	} `json:"channel"`
	Member         memberPayload `json:"member"`
	User           userPayload   `json:"user"`
	AppPermissions Permissions   `json:"app_permissions,string"`
	Message        struct {
		ID    ID                     `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		Name     string        `json:"name"`
		Options  []givenOption `json:"options"`
		CustomID string        `json:"custom_id"`
		Values   []string      `json:"values"`
		Resolved struct {
			Users   map[ID]userPayload   `json:"users"`
			Members map[ID]memberPayload `json:"members"`
		} `json:"resolved"`
	} `json:"data"`
}

type memberPayload struct {
	User        userPayload `json:"user"`
	Nick        string      `json:"nick"`
	Permissions Permissions `json:"permissions,string"`
}

type userPayload struct {
	ID         ID     `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

func (u userPayload) user(nick string) User {
	return User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

type givenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Options []givenOption                          `json:"options"`
}

// decodeInteraction reads a command or a tap. The bot invites no other kind.
func decodeInteraction(data []byte) (*Interaction, error) {
	var p interactionPayload
	if err := decode(data, &p); err != nil {
		return nil, err
	}
	if p.Type != discordgo.InteractionApplicationCommand && p.Type != discordgo.InteractionMessageComponent {
		return nil, fmt.Errorf("type %d is neither a command nor a tap", p.Type)
	}
	secret := p.Token // a copy, so that a kept Token does not keep the payload
	in := &Interaction{
		ID:             p.ID,
		App:            p.App,
		Token:          Token{app: p.App, interaction: p.ID, secret: &secret},
		Guild:          p.Guild,
		Channel:        cmp.Or(p.ChannelID, p.Channel.ID),
		ChannelKind:    p.channelKind(),
		User:           cmp.Or(p.Member.User, p.User).user(p.Member.Nick),
		Permissions:    p.Member.Permissions,
		AppPermissions: p.AppPermissions,
		Command:        p.Data.Name,
		CustomID:       p.Data.CustomID,
		Values:         p.Data.Values,
		Message:        p.Message.ID,
		Ephemeral:      p.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
	}
	if in.ChannelKind == Thread {
		in.Parent = p.Channel.Parent
	}
	if p.Type == discordgo.InteractionApplicationCommand {
		in.Options, in.Users = map[string]string{}, map[ID]User{}
		in.readOptions(p.Data.Options)
		for id, user := range p.Data.Resolved.Users {
			in.Users[id] = user.user(p.Data.Resolved.Members[id].Nick)
		}
	}
	return in, nil
}

func (p *interactionPayload) channelKind() ChannelKind {
	if p.Guild == "" {
		return DM
	}
	switch p.Channel.Type {
	case discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews:
		return TextChannel
	case discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread, discordgo.ChannelTypeGuildNewsThread:
		return Thread
	default:
		return OtherChannel
	}
}

func (in *Interaction) readOptions(options []givenOption) {
	for _, option := range options {
		if option.Type == discordgo.ApplicationCommandOptionSubCommand || option.Type == discordgo.ApplicationCommandOptionSubCommandGroup {
			in.Command += " " + option.Name
			in.readOptions(option.Options)
			continue
		}
		in.Options[option.Name] = valueText(option.Value)
	}
}
