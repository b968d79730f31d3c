package standin

import (
	"slices"
	"strings"
	"time"
)

// Message is one version of one of the bot's messages. It never changes, and
// must not be changed: an edit makes a new one.
type Message struct {
	ID      string
	Channel *Channel
	// Audience is the one user who sees an ephemeral message or a DM. It is nil
	// for a message that everyone in the channel sees.
	Audience  *User
	Ephemeral bool
	// Dismissed marks an ephemeral message that its owner no longer sees.
	Dismissed bool
	// Loading marks a deferred answer that has not been filled in yet.
	Loading bool

	Content     string
	Embeds      []Embed
	Rows        []Row
	Attachments []Attachment

	// Pings are the users notified when the message was posted. Edits notify nobody.
	Pings []*User
	// Mentions are the users highlighted by this version.
	Mentions []*User
	// Roles are the roles that this version mentions to effect.
	Roles []*Role
	// MentionsEveryone reports a working @everyone, @here or role mention in this version.
	MentionsEveryone bool

	// InteractionID, Caller and Command tell of the interaction that the message
	// answers or follows up, if any. Command is a path such as "play corners".
	InteractionID string
	Caller        *User
	Command       string
	// ReplyTo is the id of the message that this one replies to, if any.
	ReplyTo string
	// RepliesToEphemeral marks an answer or a follow-up to a tap on an ephemeral message. Others see it as a reply to a deleted one.
	RepliesToEphemeral bool

	Posted, Edited time.Time
	Edits          int
	// Version grows with every post and edit in the whole stand-in.
	Version uint64

	flags     int
	installer *User // whose install allowed the interaction, and so the taps of all others
}

// Embed is a message's framed card.
type Embed struct {
	Type        string  `json:"type,omitempty"`
	Title       string  `json:"title,omitempty"`
	Description string  `json:"description,omitempty"`
	URL         string  `json:"url,omitempty"`
	Timestamp   string  `json:"timestamp,omitempty"`
	Color       int     `json:"color,omitempty"`
	Author      Author  `json:"author,omitzero"`
	Fields      []Field `json:"fields,omitempty"`
	Image       Image   `json:"image,omitzero"`
	Thumbnail   Image   `json:"thumbnail,omitzero"`
	Footer      Footer  `json:"footer,omitzero"`
}

// Author is the line above an embed's title.
type Author struct {
	Name    string `json:"name"`
	URL     string `json:"url,omitempty"`
	IconURL string `json:"icon_url,omitempty"`
}

// Field is a named paragraph of an embed.
type Field struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

// Image is an embed's picture. Message.Attachment resolves an attachment:// URL.
type Image struct {
	URL         string `json:"url"`
	Description string `json:"description,omitempty"`
	Width       int    `json:"width,omitempty"`
	Height      int    `json:"height,omitempty"`
}

// Footer is the small print of an embed.
type Footer struct {
	Text    string `json:"text"`
	IconURL string `json:"icon_url,omitempty"`
}

// ComponentType is a component's type, as Discord numbers them.
type ComponentType int

// The components that a message may have.
const (
	actionRow ComponentType = 1
	Button    ComponentType = 2
	Menu      ComponentType = 3
)

// Style is a button's look.
type Style int

// The styles of button.
const (
	Primary Style = iota + 1
	Secondary
	Success
	Danger
	Link
)

// Row holds up to five buttons, or one menu.
type Row struct {
	Type       ComponentType `json:"type"`
	ID         int           `json:"id,omitempty"`
	Components []Component   `json:"components"`
}

// Component is a button or a string menu.
type Component struct {
	Type     ComponentType `json:"type"`
	ID       int           `json:"id,omitempty"`
	CustomID string        `json:"custom_id,omitempty"`
	Disabled bool          `json:"disabled,omitempty"`

	Style Style  `json:"style,omitempty"`
	Label string `json:"label,omitempty"`
	Emoji *Emoji `json:"emoji,omitempty"`
	URL   string `json:"url,omitempty"`

	Placeholder string       `json:"placeholder,omitempty"`
	Options     []MenuOption `json:"options,omitempty"`
	MinValues   *int         `json:"min_values,omitempty"`
	MaxValues   *int         `json:"max_values,omitempty"`
}

// Picks is how many of a menu's options must and may be picked.
func (c Component) Picks() (least, most int) {
	least, most = 1, 1
	if c.MinValues != nil {
		least = *c.MinValues
	}
	if c.MaxValues != nil {
		most = *c.MaxValues
	}
	return least, most
}

// MenuOption is one line of a menu.
type MenuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// Emoji is a Unicode emoji, in Name, or a custom one, by ID.
type Emoji struct {
	ID       string `json:"id,omitempty"`
	Name     string `json:"name,omitempty"`
	Animated bool   `json:"animated,omitempty"`
}

// Attachment is an uploaded file.
type Attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	ContentType string `json:"content_type,omitempty"`
	Size        int    `json:"size"`
	// Data is nil with Options.DiscardFiles.
	Data []byte `json:"-"`
}

// Change is a step in a message's life. A deletion carries the last version.
type Change struct {
	What    Happening
	Message *Message
}

// Happening is what became of a message.
type Happening string

// What can become of a message.
const (
	Posted  Happening = "posted"
	Edited  Happening = "edited"
	Deleted Happening = "deleted"
)

// Latest is the present version of the message, or nil if it is gone.
func (m *Message) Latest() *Message { return m.Channel.Message(m.ID) }

// Delete deletes the message, as a moderator would.
func (m *Message) Delete() {
	defer m.Channel.d.update()()
	m.Channel.remove(m.ID)
}

// Components lists the buttons and menus of all rows in reading order, disabled ones too.
func (m *Message) Components() []Component {
	var all []Component
	for _, row := range m.Rows {
		all = append(all, row.Components...)
	}
	return all
}

// Attachment finds a file by its name or its attachment:// URL.
func (m *Message) Attachment(name string) (Attachment, bool) {
	name = strings.TrimPrefix(name, attachmentScheme)
	for _, a := range slices.Backward(m.Attachments) {
		if a.Filename == name {
			return a, true
		}
	}
	return Attachment{}, false
}

// Text is all that a reader finds in the message, as lines: content, embeds,
// each file as "(name: description)" and each row as "[Button] ~[Disabled]~" or
// "[Placeholder ▾ One | Two]". Markdown and mentions are left as they were sent.
func (m *Message) Text() string {
	if m.flags&flagSuppressEmbeds != 0 {
		m = m.WithoutEmbeds()
	}
	lines := m.words()
	for _, a := range m.Attachments {
		lines = append(lines, "("+joinSome(": ", a.Filename, a.Description)+")")
	}
	for _, row := range m.Rows {
		var parts []string
		for _, c := range row.Components {
			parts = append(parts, c.text())
		}
		lines = append(lines, strings.Join(parts, " "))
	}
	return joinSome("\n", lines...)
}

// words are the content and all that the embeds say.
func (m *Message) words() []string {
	lines := []string{m.Content}
	for _, e := range m.Embeds {
		lines = append(lines, e.Author.Name, e.Title, e.Description)
		for _, f := range e.Fields {
			lines = append(lines, f.Name, f.Value)
		}
		lines = append(lines, e.Footer.Text)
	}
	return lines
}

func (c Component) text() string {
	text := c.Emoji.before(c.Label)
	if c.Type == Menu {
		var options []string
		for _, o := range c.Options {
			options = append(options, joinSome(": ", o.Emoji.before(o.Label), o.Description))
		}
		text = joinSome(" ", c.Placeholder, "▾", strings.Join(options, " | "))
	}
	if c.Disabled {
		return "~[" + text + "]~"
	}
	return "[" + text + "]"
}

func (e *Emoji) before(label string) string {
	if e == nil {
		return label
	}
	return joinSome(" ", e.Name, label)
}

// joinSome joins the parts that are not empty.
func joinSome(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), separator)
}
