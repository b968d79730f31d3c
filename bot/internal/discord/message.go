package discord

import "strings"

// Message is a whole view. An edit replaces everything that was there before,
// so what a Message leaves out goes away.
type Message struct {
	Content string
	Embeds  []Embed
	Rows    []Row
	File    *File
	// Ping lists the only users whom a mention in Content may notify.
	Ping []ID
	// PingRoles does the same for roles.
	PingRoles []ID
	// Ephemeral shows a Reply or FollowUp to the caller alone. Edits ignore it.
	Ephemeral bool
}

// Embed is a framed block of text.
type Embed struct {
	Title, URL, Description, Footer string
	Color                           int
}

// File is an upload. A .png is shown as the last embed's image, or below the
// content if there is no embed. Anything else is offered as a download.
type File struct {
	Name, Alt string
	Data      []byte
	// Keep, on an edit, names an attachment that the message already has. It
	// stays, and nothing is uploaded. Name is still needed.
	Keep ID
}

func (f *File) isPicture() bool { return f != nil && strings.HasSuffix(f.Name, ".png") }

// Row holds up to five buttons, or one menu.
type Row struct {
	Buttons []Button
	Menu    *Menu
}

// Button sends its ID when tapped. One with a URL opens that instead.
type Button struct {
	ID, Label, URL string
	Style          Style
	Disabled       bool
}

// Style is a button's colour.
type Style int

// The styles of a button.
const (
	Secondary Style = iota // grey
	Primary                // blue
	Success                // green
	Danger                 // red
)

// Menu offers up to 25 options, of which one is picked or, with Several, any number.
type Menu struct {
	ID, Placeholder string
	Options         []MenuOption
	Several         bool
}

// MenuOption is one line of a menu.
type MenuOption struct {
	Value   string `json:"value"`
	Label   string `json:"label"`
	Detail  string `json:"description,omitempty"`
	Default bool   `json:"default,omitempty"`
}
