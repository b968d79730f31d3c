package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Interaction is one slash command, one tap on a button or menu, or a submitted modal.
type Interaction struct {
	ID, App ID
	Token   Token
	Context Context
	// UserInstall says that the app is here only through someone's account. No
	// channel route works then, and a token allows MaxFollowUps follow-ups.
	// A server can also have the app without its bot: see [Gateway.Has].
	UserInstall bool
	Guild       ID // empty outside a server
	Channel     ID
	ChannelKind ChannelKind
	Parent      ID // the channel that a thread belongs to; otherwise empty
	// PrivateThread and LockedThread can each keep the bot's posts out,
	// whatever AppPermissions say.
	PrivateThread, LockedThread bool
	User                        User
	Roles                       []ID // the user's in this guild
	// Locale is the user's language, and GuildLocale the server's.
	Locale, GuildLocale Locale
	// FileLimit is the most bytes that a file in an answer may have.
	FileLimit int
	// Permissions are the user's in this channel and AppPermissions the bot's.
	Permissions, AppPermissions Permissions

	// Command is a slash command with its subcommands, as in "play corners".
	// It is empty for a tap.
	Command string
	// Options holds the options that were given, as text: "4", "true", an ID.
	Options map[string]string
	// Focused names the option that is being typed, if the command has not been sent
	// yet. Options may then be missing or invalid, and the only answer is Suggest.
	Focused string
	// Users describes the users that Options name.
	Users map[ID]User

	// CustomID is the ID of the button or menu that was tapped.
	CustomID string
	// Values holds what was picked from a menu.
	Values []string
	// Text is what was written in a modal.
	Text string
	// Message carries the button or menu, and Ephemeral says whether only
	// the user sees it.
	Message   ID
	Ephemeral bool
	// MessageTime is when that message was sent or last edited.
	MessageTime time.Time
	// Attachment is that message's plain attachment; zero if it has none.
	Attachment Attachment
	// Siblings holds the IDs of all that message's buttons and menus.
	Siblings []string
}

// MaxFollowUps is how many follow-ups a token allows under a user install.
const MaxFollowUps = 5

// defaultFileLimit is for an interaction that states none.
const defaultFileLimit = 10 << 20

// Context is who shares the place where an interaction happened.
type Context int

// The contexts, numbered as Discord does.
const (
	InServer         Context = iota
	InBotDM                  // the one place where a public message has a single reader
	InPrivateChannel         // a DM between people, or a group DM
)

// Locale is a language as Discord names it, such as "en-US" or "es-419".
type Locale string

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
	TextChannel ChannelKind = iota // a server's text channel
	Thread                         // a thread or a forum's post
	DM                             // a DM or group DM; Context says whose
	AnnouncementChannel
	VoiceChannel // the chat of a voice or stage channel
	OtherChannel
)

// HoldsThreads reports whether a thread can be started from a message there.
func (k ChannelKind) HoldsThreads() bool { return k == TextChannel || k == AnnouncementChannel }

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
		ID         ID                    `json:"id"`
		Type       discordgo.ChannelType `json:"type"`
		Parent     ID                    `json:"parent_id"`
		Recipients []created             `json:"recipients"`
		Thread     struct {
			Locked bool `json:"locked"`
		} `json:"thread_metadata"`
	} `json:"channel"`
	Context *Context `json:"context"`
	Owners  struct {
		// Only their presence matters, and Discord has sent both strings and numbers.
		Server json.RawMessage `json:"0"`
		User   json.RawMessage `json:"1"`
	} `json:"authorizing_integration_owners"`
	Locale         Locale        `json:"locale"`
	GuildLocale    Locale        `json:"guild_locale"`
	FileLimit      int           `json:"attachment_size_limit"`
	Member         memberPayload `json:"member"`
	User           userPayload   `json:"user"`
	AppPermissions Permissions   `json:"app_permissions,string"`
	Message        tappedPayload `json:"message"`
	Data           struct {
		Name     string        `json:"name"`
		Options  []givenOption `json:"options"`
		CustomID string        `json:"custom_id"`
		Values   []string      `json:"values"`
		Parts    []modalPart   `json:"components"`
		Resolved struct {
			Users   map[ID]userPayload   `json:"users"`
			Members map[ID]memberPayload `json:"members"`
		} `json:"resolved"`
	} `json:"data"`
}

type tappedPayload struct {
	sentPayload
	Rows []struct {
		Components []struct {
			ID string `json:"custom_id"`
		} `json:"components"`
	} `json:"components"`
}

func (p tappedPayload) ids() (ids []string) {
	for _, row := range p.Rows {
		for _, component := range row.Components {
			ids = append(ids, component.ID)
		}
	}
	return ids
}

type memberPayload struct {
	User        userPayload `json:"user"`
	Nick        string      `json:"nick"`
	Roles       []ID        `json:"roles"`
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
	Focused bool                                   `json:"focused"`
}

// decodeInteraction reads any interaction that the gateway is known to bring.
// A field of an unexpected type counts as absent, so it refuses the interaction
// only if nothing can be done without it.
func decodeInteraction(data []byte) (*Interaction, error) {
	var p interactionPayload
	unreadable := decodeLeniently(data, &p)
	if field := p.lacks(); field != "" {
		return nil, errors.Join(fmt.Errorf("it has no %s", field), unreadable)
	}
	if p.Type < discordgo.InteractionApplicationCommand || p.Type > discordgo.InteractionModalSubmit {
		return nil, fmt.Errorf("type %d is unknown", p.Type)
	}
	secret := p.Token // a copy, so that a kept Token does not keep the payload
	tapped := p.Message.sent()
	in := &Interaction{
		ID:             p.ID,
		App:            p.App,
		Token:          Token{app: p.App, interaction: p.ID, secret: &secret},
		Context:        p.context(),
		UserInstall:    p.userInstall(),
		Guild:          p.Guild,
		Channel:        cmp.Or(p.ChannelID, p.Channel.ID),
		ChannelKind:    channelKind(p.Guild, p.Channel.Type),
		User:           cmp.Or(p.Member.User, p.User).user(p.Member.Nick),
		Roles:          p.Member.Roles,
		PrivateThread:  p.Channel.Type == discordgo.ChannelTypeGuildPrivateThread,
		LockedThread:   p.Channel.Thread.Locked,
		Locale:         p.Locale,
		GuildLocale:    p.GuildLocale,
		FileLimit:      cmp.Or(p.FileLimit, defaultFileLimit),
		Permissions:    p.Member.Permissions,
		AppPermissions: p.AppPermissions,
		Command:        p.Data.Name,
		CustomID:       p.Data.CustomID,
		Values:         p.Data.Values,
		Message:        tapped.ID,
		MessageTime:    p.Message.changed(),
		Ephemeral:      tapped.Ephemeral,
		Attachment:     tapped.Attachment,
		Siblings:       p.Message.ids(),
	}
	if in.ChannelKind == Thread {
		in.Parent = p.Channel.Parent
	}
	for _, part := range p.Data.Parts {
		if part.Input != nil {
			in.Text = part.Input.Value
		}
	}
	if in.Command != "" {
		in.Options, in.Users = map[string]string{}, map[ID]User{}
		in.readOptions(p.Data.Options)
		for id, user := range p.Data.Resolved.Users {
			in.Users[id] = user.user(p.Data.Resolved.Members[id].Nick)
		}
	}
	if p.Type == discordgo.InteractionApplicationCommandAutocomplete && in.Focused == "" { // it would pass for a command
		return nil, errors.New("it asks for choices, but for no option")
	}
	return in, nil
}

// lacks names an essential field that is missing, if any is.
func (p *interactionPayload) lacks() string {
	switch {
	case p.ID == "":
		return "id"
	case p.App == "":
		return "application_id"
	case p.Token == "":
		return "token"
	case p.Member.User.ID == "" && p.User.ID == "":
		return "user"
	case p.Member.User.ID != "" && p.Guild == "": // a server would pass for a DM
		return "guild_id"
	case p.ChannelID == "" && p.Channel.ID == "":
		return "channel"
	default:
		return ""
	}
}

func (p *interactionPayload) userInstall() bool {
	return p.Owners.Server == nil && p.Owners.User != nil
}

// context works out what Discord may leave unsaid. In doubt, a channel is
// taken to be shared, since secrets must not be shown there.
func (p *interactionPayload) context() Context {
	switch {
	case p.Guild != "":
		return InServer
	case p.Context != nil && *p.Context == InBotDM:
		return InBotDM
	case p.Context != nil || p.Channel.Type == discordgo.ChannelTypeGroupDM:
		return InPrivateChannel
	case !p.userInstall() || slices.Contains(p.Channel.Recipients, created{p.App}):
		return InBotDM
	default:
		return InPrivateChannel
	}
}

func channelKind(guild ID, kind discordgo.ChannelType) ChannelKind {
	if guild == "" {
		return DM
	}
	switch kind {
	case discordgo.ChannelTypeGuildText:
		return TextChannel
	case discordgo.ChannelTypeGuildNews:
		return AnnouncementChannel
	case discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildStageVoice:
		return VoiceChannel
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
		if option.Focused {
			in.Focused = option.Name
		}
	}
}
