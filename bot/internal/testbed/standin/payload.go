package standin

import (
	"strings"
	"time"
)

// The types in this file are what the bot is sent. They have the fields that
// Discord sends, useless ones too, since the bot has to parse those as well.
// A payload is made under the lock and encoded outside it.

// null is a field that is always null.
type null *struct{}

const (
	defaultLocale = "en-US"
	joinedAt      = "2024-01-01T12:00:00.000000+00:00"
)

func timestamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000000-07:00") }

func orNull(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

type userPayload struct {
	ID            string  `json:"id"`
	Username      string  `json:"username"`
	GlobalName    *string `json:"global_name"`
	Discriminator string  `json:"discriminator"`
	Bot           bool    `json:"bot,omitempty"`
	PublicFlags   int     `json:"public_flags"`
	Avatar        null    `json:"avatar"`
	Decoration    null    `json:"avatar_decoration_data"`
	Clan          null    `json:"clan"`
	Collectibles  null    `json:"collectibles"`
	NameStyles    null    `json:"display_name_styles"`
	PrimaryGuild  null    `json:"primary_guild"`
}

func (u *User) payload() userPayload {
	return userPayload{ID: u.ID, Username: strings.ToLower(u.Name), GlobalName: &u.Name, Discriminator: "0"}
}

func (d *Discord) botPayload() userPayload {
	return userPayload{ID: BotID, Username: d.opts.BotName, Discriminator: "0001", Bot: true}
}

type memberPayload struct {
	User          *userPayload `json:"user,omitempty"`
	Nick          *string      `json:"nick"`
	Permissions   Permission   `json:"permissions,string"`
	JoinedAt      string       `json:"joined_at"`
	Roles         []string     `json:"roles"`
	Flags         int          `json:"flags"`
	Deaf          bool         `json:"deaf"`
	Mute          bool         `json:"mute"`
	Pending       bool         `json:"pending"`
	Avatar        null         `json:"avatar"`
	Banner        null         `json:"banner"`
	Collectibles  null         `json:"collectibles"`
	NameStyles    null         `json:"display_name_styles"`
	PremiumSince  null         `json:"premium_since"`
	TimedOutUntil null         `json:"communication_disabled_until"`
	UnusualUntil  null         `json:"unusual_dm_activity_until"`
}

func (m Member) payload(user *userPayload) memberPayload {
	return memberPayload{User: user, Nick: orNull(m.Nick), Permissions: m.permissions(), JoinedAt: joinedAt, Roles: roleIDs(m.Roles)}
}

func roleIDs(roles []*Role) []string {
	ids := make([]string, len(roles))
	for i, role := range roles {
		ids[i] = role.ID
	}
	return ids
}

type channelPayload struct {
	ID            string          `json:"id"`
	Type          Kind            `json:"type"`
	Flags         int             `json:"flags"`
	LastMessageID null            `json:"last_message_id"`
	Recipients    []userPayload   `json:"recipients,omitempty"`
	GuildID       string          `json:"guild_id,omitempty"`
	Name          string          `json:"name,omitempty"`
	Permissions   Permission      `json:"permissions,string,omitempty"`
	Message       *messagePayload `json:"message,omitempty"`
	*placement
}

// placement is what a server's channels and threads have, and DMs lack.
type placement struct {
	ParentID *string `json:"parent_id"`
	SlowMode int     `json:"rate_limit_per_user"`
	*roomDetails
	*threadDetails
}

type roomDetails struct {
	Position   int        `json:"position"`
	NSFW       bool       `json:"nsfw"`
	Topic      null       `json:"topic"`
	ThemeColor null       `json:"theme_color"`
	IconEmoji  null       `json:"icon_emoji"`
	LastPin    null       `json:"last_pin_timestamp"`
	Overwrites []object   `json:"permission_overwrites,omitzero"`
	Tags       []forumTag `json:"available_tags,omitempty"`
}

type forumTag struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

type threadDetails struct {
	OwnerID      string `json:"owner_id"`
	MemberCount  int    `json:"member_count"`
	MessageCount int    `json:"message_count"`
	MessagesSent int    `json:"total_message_sent"`
	Metadata     struct {
		Archived   bool   `json:"archived"`
		Locked     bool   `json:"locked"`
		Invitable  bool   `json:"invitable"`
		ArchiveIn  int    `json:"auto_archive_duration"`
		ArchivedAt string `json:"archive_timestamp"`
		CreatedAt  string `json:"create_timestamp"`
	} `json:"thread_metadata"`
}

const (
	flagRequireTag = 1 << 4
	// ownerID owns every server, and the threads that the bot did not start.
	ownerID = "1000000000000000002"
	// formerBotID wrote the messages from before ChangeApplication.
	formerBotID = "1000000000000000003"
)

func (c *Channel) payload() channelPayload {
	p := channelPayload{ID: c.ID, Type: c.Kind}
	if c.Recipient != nil {
		p.Recipients = []userPayload{c.Recipient.payload()}
		return p
	}
	if c.Server == nil {
		p.Name = c.name
		return p
	}
	p.GuildID, p.Name = c.Server.ID, c.name
	if len(c.tags) > 0 {
		p.Flags = flagRequireTag
	}
	if c.Parent == nil {
		p.placement = &placement{roomDetails: &roomDetails{Tags: c.tags, Overwrites: c.overwrites()}}
		return p
	}
	thread := &threadDetails{OwnerID: ownerID, MessageCount: len(c.messages), MessagesSent: len(c.messages)}
	if c.botOwns {
		thread.OwnerID = BotID
	}
	meta := &thread.Metadata
	meta.Archived, meta.Locked, meta.ArchiveIn = c.archived, c.locked, c.archiveIn
	meta.CreatedAt = timestamp(c.created)
	meta.ArchivedAt = meta.CreatedAt
	p.placement = &placement{ParentID: &c.Parent.ID, threadDetails: thread}
	return p
}

type messagePayload struct {
	ID              string        `json:"id"`
	Type            int           `json:"type"`
	ChannelID       string        `json:"channel_id"`
	GuildID         string        `json:"guild_id,omitempty"`
	Author          userPayload   `json:"author"`
	Content         string        `json:"content"`
	Embeds          []Embed       `json:"embeds"`
	Rows            []Row         `json:"components"`
	Attachments     []Attachment  `json:"attachments"`
	Mentions        []userPayload `json:"mentions"`
	MentionRoles    []string      `json:"mention_roles"`
	MentionEveryone bool          `json:"mention_everyone"`
	Flags           int           `json:"flags"`
	Pinned          bool          `json:"pinned"`
	TTS             bool          `json:"tts"`
	Posted          string        `json:"timestamp"`
	Edited          *string       `json:"edited_timestamp"`
	WebhookID       string        `json:"webhook_id,omitempty"`
	Nonce           string        `json:"nonce,omitempty"`
}

func (m *Message) payload() *messagePayload {
	p := &messagePayload{
		ID: m.ID, ChannelID: m.Channel.ID, Author: m.Channel.d.botPayload(), Posted: timestamp(m.Posted), Flags: m.flags,
		Content: m.Content, Embeds: orEmpty(m.Embeds), Rows: orEmpty(m.Rows), Attachments: orEmpty(m.Attachments),
		Mentions: []userPayload{}, MentionRoles: roleIDs(m.Roles), MentionEveryone: m.MentionsEveryone && len(m.Roles) == 0,
	}
	for _, u := range m.Mentions {
		p.Mentions = append(p.Mentions, u.payload())
	}
	if m.inherited() {
		p.Author.ID = formerBotID
	}
	if m.Edits > 0 {
		p.Edited = new(timestamp(m.Edited))
	}
	if m.Loading {
		p.Flags |= flagLoading
	}
	if m.InteractionID != "" {
		p.WebhookID = BotID
	}
	return p
}

// event is the change as the gateway tells it.
func (c Change) event() (name string, data any) {
	p := c.Message.payload()
	if s := c.Message.Channel.Server; s != nil {
		p.GuildID = s.ID
	}
	switch c.What {
	case Posted:
		return "MESSAGE_CREATE", p
	case Edited:
		return "MESSAGE_UPDATE", p
	default:
		return "MESSAGE_DELETE", object{"id": p.ID, "channel_id": p.ChannelID, "guild_id": orNull(p.GuildID)}
	}
}

type componentData struct {
	Type     ComponentType `json:"component_type"`
	CustomID string        `json:"custom_id"`
	Values   []string      `json:"values,omitzero"`
}

type interactionPayload struct {
	ID             string          `json:"id"`
	ApplicationID  string          `json:"application_id"`
	Type           interactionType `json:"type"`
	Token          string          `json:"token"`
	Version        int             `json:"version"`
	Data           any             `json:"data"`
	Context        int             `json:"context"`
	ChannelID      string          `json:"channel_id"`
	Channel        channelPayload  `json:"channel"`
	Message        *messagePayload `json:"message,omitempty"`
	User           *userPayload    `json:"user,omitempty"`
	Member         *memberPayload  `json:"member,omitempty"`
	GuildID        string          `json:"guild_id,omitempty"`
	Guild          partialGuild    `json:"guild,omitzero"`
	GuildLocale    string          `json:"guild_locale,omitempty"`
	Locale         string          `json:"locale"`
	AppPermissions Permission      `json:"app_permissions,string"`
	FileLimit      int             `json:"attachment_size_limit"`
	Entitlements   [0]string       `json:"entitlements"`
	SKUs           [0]string       `json:"entitlement_sku_ids"`
	Owners         owners          `json:"authorizing_integration_owners"`
}

type partialGuild struct {
	ID       string    `json:"id"`
	Locale   string    `json:"locale"`
	Features [0]string `json:"features"`
}

func (it *interaction) payload(data any, tapped *Message) *interactionPayload {
	c := it.channel
	p := &interactionPayload{
		ID: it.id, ApplicationID: BotID, Type: it.kind, Token: it.token, Version: 1, Data: data, Context: c.context(),
		ChannelID: c.ID, Channel: c.payload(), Locale: it.user.locale,
		AppPermissions: it.appPermissions(), FileLimit: c.d.opts.FileLimit, Owners: it.owners,
	}
	if tapped != nil {
		p.Message = tapped.payload()
	}
	user := it.user.payload()
	if c.Server == nil {
		p.User = &user
		return p
	}
	p.Member = new(it.user.servers[c.Server].payload(&user))
	p.GuildID, p.GuildLocale, p.Guild = c.Server.ID, c.Server.locale, partialGuild{ID: c.Server.ID, Locale: c.Server.locale}
	p.Channel.Permissions = p.Member.Permissions
	if c.Parent == nil {
		p.Channel.Overwrites = nil
	}
	return p
}

// callbackPayload is the reply to a callback that asks with_response.
func (it *interaction) callbackPayload(m *Message) object {
	about, resource := object{"id": it.id, "type": it.kind}, object{"type": it.callback}
	if m != nil {
		about["response_message_id"] = m.ID
		about["response_message_loading"] = m.Loading
		about["response_message_ephemeral"] = m.Ephemeral
	}
	if it.callback == Reply || it.callback == Update {
		resource["message"] = m.payload()
	}
	return object{"interaction": about, "resource": resource}
}
