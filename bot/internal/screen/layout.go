package screen

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/games"
	"facedown/games/words"
)

// Discord's limits, in UTF-16 units.
const (
	maxContent     = 2000
	maxDescription = 4096
	maxEmbeds      = 6000 // all of a message's together
	maxLabel       = 80
	maxOption      = 100
	MaxAlt         = 1024
	maxButtons     = 5
)

// Plain is a message of finished words. It is content, which shows with link
// previews off and gives a notification its words. Only the lines that content
// cannot hold go on in embeds.
func Plain[T ~string](text T) Screen {
	var s Screen
	var rest string
	s.Content, rest = split(string(text), maxContent)
	for room := maxEmbeds; rest != "" && room > 0; room -= maxDescription {
		var embed discord.Embed
		embed.Description, rest = split(rest, min(room, maxDescription))
		s.Embeds = append(s.Embeds, embed)
	}
	return s
}

// split takes as many whole lines as fit, or else the start of the first.
func split(text string, limit int) (head, rest string) {
	if fits(text, limit) {
		return text, ""
	}
	clipped := Clip(text, limit)
	end := strings.LastIndexByte(clipped, '\n')
	if end < 0 {
		end = len(clipped) - len("…")
	}
	return strings.TrimSpace(text[:end]), strings.TrimSpace(text[end:])
}

// Page is a message with a heading. Its paragraphs that are not empty get a blank line between them.
func Page(heading games.Text, body ...games.Text) Screen {
	return Plain(games.Lines("### "+heading, Paragraphs(body...)))
}

// Paragraphs puts a blank line between the parts that are not empty.
func Paragraphs(parts ...games.Text) games.Text { return games.Join("\n\n", parts...) }

const dot = " · "

// Dotted sets separate facts side by side.
func Dotted(parts ...games.Text) games.Text { return games.Join(dot, parts...) }

// AddButtons adds a row, or as many as that takes.
func (s *Screen) AddButtons(buttons ...discord.Button) {
	for row := range slices.Chunk(buttons, maxButtons) {
		s.Rows = append(s.Rows, discord.Row{Buttons: row})
	}
}

// AddMenu adds a menu whose values complete a button, unless it would be empty.
func (s *Screen) AddMenu(path route.Button, placeholder string, options []discord.MenuOption) {
	for i := range options {
		options[i].Label, options[i].Detail = Clip(options[i].Label, maxOption), Clip(options[i].Detail, maxOption)
	}
	if len(options) > 0 {
		s.Rows = append(s.Rows, discord.Row{Menu: &discord.Menu{ID: route.Menu(path), Placeholder: placeholder, Options: options}})
	}
}

// Button does what path says. A label that is too long is cut.
func Button(label string, path route.Button) discord.Button {
	return discord.Button{Label: Clip(label, maxLabel), ID: route.ID(path)}
}

// Styled gives a button a colour.
func Styled(style discord.Style, b discord.Button) discord.Button {
	b.Style = style
	return b
}

// disabled is a button that only keeps a place. Each in a message needs a place of its own.
func disabled(label string, place int) discord.Button {
	return discord.Button{Label: Clip(label, maxLabel), ID: route.ID(route.Nothing{Place: place}), Disabled: true}
}

// Turner is a button that turns pages. It keeps its place, disabled, where there is no page to turn to.
func Turner(label string, path route.Button, enabled bool, place int) discord.Button {
	if !enabled {
		return disabled(label, place)
	}
	return Button(label, path)
}

// When is text if it applies, and otherwise nothing.
func When[T ~string](applies bool, text T) T {
	if applies {
		return text
	}
	return ""
}

// Bold leaves empty text empty.
func Bold(text games.Text) games.Text { return When(text != "", "**"+text+"**") }

// Small makes each line of text small print.
func Small(text games.Text) games.Text {
	return games.Lines(Each(strings.Split(string(text), "\n"), func(line string) games.Text { return When(line != "", "-# "+games.Text(line)) })...)
}

// Each makes one thing of each item.
func Each[T, U any](items []T, of func(T) U) []U {
	made := make([]U, len(items))
	for i, item := range items {
		made[i] = of(item)
	}
	return made
}

// Countdown is a time as each reader's app words it: "in 2 minutes".
func Countdown(at time.Time) games.Text {
	return games.Text("<t:" + strconv.FormatInt(at.Unix(), 10) + ":R>")
}

// lineWidth is about how many characters a phone shows in a line.
const lineWidth = 33

// height is about how many lines plain text takes on a phone.
func height(text string) (lines int) {
	for line := range strings.Lines(text) {
		lines += 1 + utf8.RuneCountInString(strings.TrimSpace(line))/lineWidth
	}
	return lines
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

// Clip cuts text that does not fit, and marks the cut.
func Clip(text string, limit int) string {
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

// Medals is indexed by a title.
var Medals = [...]games.Text{1: "🥇", 2: "🥈", 3: "🥉"}

// FirstLines keeps at most limit lines. If there are more, the last of them counts the rest.
func (r Reader) FirstLines(limit int, lines []games.Text) []games.Text {
	if len(lines) <= limit {
		return lines
	}
	return append(lines[:limit-1], Small(r.More(len(lines)-limit+1)))
}

// More counts those that a list leaves out.
func (r Reader) More(n int) games.Text { return r.Say("more", words.N(n)) }
