package discord

import (
	"cmp"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// messagePayload stands in for discordgo's four message structs, which lack
// the nonce and send null for empty lists. Discord reads a missing list as
// "keep what is there" or "mention everyone", so every list is always sent.
type messagePayload struct {
	Content         string                    `json:"content"`
	Embeds          []*discordgo.MessageEmbed `json:"embeds"`
	Components      []componentPayload        `json:"components"`
	Attachments     []attachmentPayload       `json:"attachments"`
	AllowedMentions mentionsPayload           `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags    `json:"flags,omitempty"`
	Nonce           string                    `json:"nonce,omitempty"`
	EnforceNonce    bool                      `json:"enforce_nonce,omitempty"`
}

type componentPayload struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []componentPayload      `json:"components,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	URL         string                  `json:"url,omitempty"`
	Style       discordgo.ButtonStyle   `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []MenuOption            `json:"options,omitempty"`
	MaxValues   int                     `json:"max_values,omitempty"`
}

type attachmentPayload struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type mentionsPayload struct {
	Parse [0]string `json:"parse"`
	Users []ID      `json:"users,omitempty"`
	Roles []ID      `json:"roles,omitempty"`
}

// payload returns the body of an edit or a post.
func (m Message) payload() *messagePayload {
	p := &messagePayload{
		Content:         m.Content,
		Embeds:          make([]*discordgo.MessageEmbed, 0, len(m.Embeds)),
		Components:      make([]componentPayload, 0, len(m.Rows)),
		Attachments:     []attachmentPayload{},
		AllowedMentions: mentionsPayload{Users: m.Ping, Roles: m.PingRoles},
	}
	for _, embed := range m.Embeds {
		p.Embeds = append(p.Embeds, embed.payload())
	}
	for _, row := range m.Rows {
		if row.Menu != nil || len(row.Buttons) > 0 {
			p.Components = append(p.Components, row.payload())
		}
	}
	if m.File != nil {
		p.Attachments = append(p.Attachments, attachmentPayload{ID: cmp.Or(m.File.Keep, "0"), Filename: m.File.Name, Description: m.File.Alt})
	}
	if m.File.isPicture() && len(p.Embeds) > 0 {
		p.Embeds[len(p.Embeds)-1].Image = &discordgo.MessageEmbedImage{URL: "attachment://" + m.File.Name}
	}
	return p
}

// answerPayload returns the body of a new message that answers an
// interaction, which alone can be ephemeral.
func (m Message) answerPayload() *messagePayload {
	p := m.payload()
	p.Flags = flags(m.Ephemeral)
	return p
}

func flags(ephemeral bool) discordgo.MessageFlags {
	if ephemeral {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

func (e Embed) payload() *discordgo.MessageEmbed {
	p := &discordgo.MessageEmbed{Title: e.Title, URL: e.URL, Description: e.Description, Color: e.Color}
	if e.Footer != "" {
		p.Footer = &discordgo.MessageEmbedFooter{Text: e.Footer}
	}
	return p
}

func (r Row) payload() componentPayload {
	p := componentPayload{Type: discordgo.ActionsRowComponent}
	for _, button := range r.Buttons {
		p.Components = append(p.Components, button.payload())
	}
	if r.Menu != nil {
		menu := componentPayload{Type: discordgo.SelectMenuComponent, CustomID: r.Menu.ID, Placeholder: r.Menu.Placeholder, Options: r.Menu.Options}
		if r.Menu.Several {
			menu.MaxValues = len(menu.Options)
		}
		p.Components = append(p.Components, menu)
	}
	return p
}

var buttonStyles = map[Style]discordgo.ButtonStyle{
	Secondary: discordgo.SecondaryButton,
	Primary:   discordgo.PrimaryButton,
	Success:   discordgo.SuccessButton,
	Danger:    discordgo.DangerButton,
}

func (b Button) payload() componentPayload {
	p := componentPayload{Type: discordgo.ButtonComponent, Label: b.Label, Disabled: b.Disabled}
	if b.URL != "" {
		p.Style, p.URL = discordgo.LinkButton, b.URL
	} else {
		p.Style, p.CustomID = buttonStyles[b.Style], b.ID
	}
	return p
}

// decode reads what arrives with every click, most of which is to be skipped.
// This decoder does that in one pass, where encoding/json takes two slower ones.
func decode(data []byte, into any) error {
	return json.Unmarshal(data, into, unchecked)
}

// decodeLeniently is decode, but it skips a field of the wrong type and reads
// on. It still returns the first such error.
func decodeLeniently(data []byte, into any) error {
	return json.Unmarshal(data, into, unchecked, jsonv1.ReportErrorsWithLegacySemantics(true))
}

var unchecked = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
