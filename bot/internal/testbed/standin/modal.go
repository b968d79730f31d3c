package standin

import (
	"cmp"
	"context"
)

// The components that a modal may have here. Discord has deprecated rows in one.
const (
	textInput   ComponentType = 4
	textDisplay ComponentType = 10
	label       ComponentType = 18
)

// Modal is a form that the bot has put before a user.
type Modal struct {
	CustomID string      `json:"custom_id"`
	Title    string      `json:"title"`
	Parts    []ModalPart `json:"components"`

	opener *interaction
}

// ModalPart is a text to read, or a label with its input.
type ModalPart struct {
	Type    ComponentType `json:"type"`
	Content string        `json:"content,omitempty"`
	Label   string        `json:"label,omitempty"`
	Input   *TextInput    `json:"component,omitempty"`
}

// TextInput is where a user writes.
type TextInput struct {
	Type      ComponentType `json:"type"`
	CustomID  string        `json:"custom_id"`
	Style     int           `json:"style"`
	Required  *bool         `json:"required,omitempty"` // true if left out
	MaxLength int           `json:"max_length,omitempty"`
	Value     string        `json:"value,omitempty"`
}

func (in *TextInput) most() int { return cmp.Or(in.MaxLength, 4000) }

func (m *Modal) check() *refusal {
	var c checker
	c.text("modal custom_id", m.CustomID, 1, 100)
	c.text("modal title", m.Title, 1, 45)
	c.count("modal components", len(m.Parts), 1, 5)
	ids := map[string]bool{}
	for _, part := range m.Parts {
		switch in := part.Input; {
		case part.Type == textDisplay:
			c.text("text display", part.Content, 1, 4000)
		case part.Type == label && in != nil && in.Type == textInput:
			c.text("label", part.Label, 1, 45)
			c.text("custom_id", in.CustomID, 1, 100)
			c.unique(ids, "custom_id", in.CustomID)
			c.count("input style", in.Style, 1, 2)
			c.count("max_length", in.most(), 1, 4000)
			c.text("input value", in.Value, 0, in.most())
		default:
			c.that(false, "a modal's component", "is neither a text nor a label with a text input")
		}
	}
	return c.result()
}

// Submit fills in the modal that the user was last shown, with a text for each
// of its inputs in order, and returns when the bot has answered.
func (u *User) Submit(ctx context.Context, texts ...string) (Answer, error) {
	it, err := u.submit(texts)
	if err != nil {
		return Answer{}, err
	}
	return u.d.await(ctx, it)
}

func (u *User) submit(texts []string) (*interaction, error) {
	defer u.d.update()()
	if u.modal == nil {
		return nil, impossible("%s has no modal open", u)
	}
	var parts []object
	for i, part := range u.modal.Parts {
		filled := object{"type": part.Type, "id": 2*i + 1}
		if in := part.Input; in != nil {
			if len(texts) == 0 || length(texts[0]) > in.most() || texts[0] == "" && (in.Required == nil || *in.Required) {
				return nil, impossible("%q needs a text of at most %d characters", part.Label, in.most())
			}
			filled["component"] = object{"type": textInput, "id": 2*i + 2, "custom_id": in.CustomID, "value": texts[0]}
			texts = texts[1:]
		}
		parts = append(parts, filled)
	}
	from, data := u.modal.opener, object{"custom_id": u.modal.CustomID, "components": parts}
	u.modal = nil
	it := &interaction{kind: modalSubmit, user: u, channel: from.channel, tapped: from.tapped, onEphemeral: from.onEphemeral, owners: from.owners}
	return u.d.deliver(it, data, from.channel.find(from.tapped))
}
