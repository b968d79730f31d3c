// Package screen turns copies of tables and rows into Discord messages. Every
// sentence that the bot says of its own is here, but for the refusals of
// package table, and every name passes through this package's escaping. It does no I/O.
package screen

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/games"
)

// Discord's limits, in UTF-16 units.
const (
	maxDescription = 4096
	maxLabel       = 80
	maxOption      = 100
	maxAlt         = 1024
	maxButtons     = 5
)

// The stripe beside a message. It never carries a meaning alone.
const (
	liveColor    = 0x2F9E6B
	privateColor = 0x7A5CD6
	resultColor  = 0xE8B23A
	quietColor   = 0x80858F
)

// Screen is a message whose picture, if it has one, is still to be drawn.
type Screen struct {
	discord.Message
	Picture *Picture
}

// Picture is drawn when it is about to be sent.
type Picture struct {
	Alt  string
	Draw func() image.Image
}

// Say is a line or two in reply.
func Say(text string) Screen { return Screen{Message: discord.Message{Content: text}} }

// card is a message of one embed. Its paragraphs that are not empty get a blank line between them.
func card(title string, color int, paragraphs ...string) Screen {
	embed := discord.Embed{Title: title, Color: color, Description: clip(join("\n\n", paragraphs...), maxDescription)}
	return Screen{Message: discord.Message{Embeds: []discord.Embed{embed}}}
}

// buttons adds a row, unless it would be empty.
func (s *Screen) buttons(buttons ...discord.Button) {
	if len(buttons) > 0 {
		s.Rows = append(s.Rows, discord.Row{Buttons: buttons})
	}
}

// menu adds a menu whose values complete a path, unless it would be empty.
func (s *Screen) menu(path route.Path, placeholder string, options []discord.MenuOption) {
	for i := range options {
		options[i].Label, options[i].Detail = clip(options[i].Label, maxOption), clip(options[i].Detail, maxOption)
	}
	if len(options) > 0 {
		s.Rows = append(s.Rows, discord.Row{Menu: &discord.Menu{ID: path.Menu(), Placeholder: placeholder, Options: options}})
	}
}

func button(label string, path route.Path) discord.Button {
	return discord.Button{Label: clip(label, maxLabel), ID: path.String()}
}

func styled(style discord.Style, b discord.Button) discord.Button {
	b.Style = style
	return b
}

// disabled is a button that only keeps a place. Each in a message needs a place of its own.
func disabled(label string, place int) discord.Button {
	return discord.Button{Label: clip(label, maxLabel), ID: route.To(route.Nothing, "", place).String(), Disabled: true}
}

// turner is a button that turns pages. It keeps its place, disabled, where there is no page to turn to.
func turner(label string, path route.Path, enabled bool, place int) discord.Button {
	if !enabled {
		return disabled(label, place)
	}
	return button(label, path)
}

// turners are the two buttons under one of several pages; none under an only page.
func turners(page int, more bool, path func(page int) route.Path) []discord.Button {
	if page == 0 && !more {
		return nil
	}
	return []discord.Button{turner("‹ Previous", path(page-1), page > 0, 0), turner("Next ›", path(page+1), more, 1)}
}

func join(sep string, parts ...string) string {
	kept := make([]string, 0, len(parts))
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, sep)
}

func lines(parts ...string) string { return join("\n", parts...) }

// when is text if it applies, and otherwise nothing.
func when[T ~string](applies bool, text T) T {
	if applies {
		return text
	}
	return ""
}

func bold(text games.Text) games.Text { return when(text != "", "**"+text+"**") }

func small(text string) string { return when(text != "", "-# "+text) }

// countdown is a time as each reader's app words it: "in 2 minutes".
func countdown(at time.Time) string { return "<t:" + strconv.FormatInt(at.Unix(), 10) + ":R>" }

// span words a length of time in its largest whole unit.
func span(d time.Duration) string {
	switch {
	case d%time.Hour == 0:
		return string(games.Count(int(d/time.Hour), "hour"))
	case d%time.Minute == 0:
		return string(games.Count(int(d/time.Minute), "minute"))
	}
	return string(games.Count(int(d.Round(time.Second)/time.Second), "second"))
}

func ordinal(n int) string {
	suffix := "th"
	if n%10 >= 1 && n%10 <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[n%10-1]
	}
	return fmt.Sprint(n, suffix)
}

// fits reports whether text is at most limit long, as Discord counts.
func fits(text string, limit int) bool {
	if len(text) <= limit {
		return true
	}
	for _, r := range text {
		limit -= utf16.RuneLen(r)
	}
	return limit >= 0
}

// clip cuts text that does not fit, and marks the cut.
func clip(text string, limit int) string {
	if fits(text, limit) {
		return text
	}
	for i, r := range text {
		if limit -= utf16.RuneLen(r); limit < 1 {
			return text[:i] + "…"
		}
	}
	return text
}
