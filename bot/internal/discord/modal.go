package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"
)

// The components of a modal that discordgo lacks.
const (
	textDisplayComponent discordgo.ComponentType = 10
	labelComponent       discordgo.ComponentType = 18
)

// Modal asks for one text, which may be left empty. What is submitted arrives
// like a tap on a button with the modal's ID, in Interaction.Text.
type Modal struct {
	ID           string
	Title, Label string // at most 45 characters each
	Note         string // Markdown, above the input
	Value        string // what the input starts with
	MaxLength    int
}

type modalPayload struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []modalPart `json:"components"`
}

type modalPart struct {
	Type    discordgo.ComponentType `json:"type"`
	Content string                  `json:"content,omitempty"`
	Label   string                  `json:"label,omitempty"`
	Input   *textInput              `json:"component,omitempty"`
}

type textInput struct {
	Type      discordgo.ComponentType  `json:"type"`
	CustomID  string                   `json:"custom_id"`
	Style     discordgo.TextInputStyle `json:"style"`
	Required  bool                     `json:"required"`
	MaxLength int                      `json:"max_length"`
	Value     string                   `json:"value,omitempty"`
}

// ShowModal answers a command or a tap with a modal. No deferral may come before it.
func (c *Client) ShowModal(ctx context.Context, token Token, m Modal) error {
	input := &textInput{Type: discordgo.TextInputComponent, CustomID: "text",
		Style: discordgo.TextInputParagraph, MaxLength: m.MaxLength, Value: m.Value}
	return c.do(ctx, answer(token, "show modal", discordgo.InteractionResponseModal, &modalPayload{
		CustomID: m.ID, Title: m.Title,
		Components: []modalPart{{Type: textDisplayComponent, Content: m.Note}, {Type: labelComponent, Label: m.Label, Input: input}},
	}))
}
