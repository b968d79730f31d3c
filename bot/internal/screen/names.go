package screen

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"facedown/bot/internal/table"
	"facedown/games"
)

const (
	maxName   = 64 // Discord's 32 characters, which may each count double
	shortName = 12 // when a message would not fit otherwise
	markdown  = "\\*_~`|<>[]@:#"
	joiner    = '\u200d' // holds a compound emoji together
)

// clean makes a name safe to show where there is no Markdown: one visible
// line, with nothing that could turn the text around it.
func clean(name string) string {
	name = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r >= unicode.MaxASCII && r != joiner && unicode.Is(unicode.Cf, r), unicode.IsControl(r):
			return -1
		}
		return r
	}, name))
	if name == "" {
		return "Someone"
	}
	return clip(name, maxName)
}

// escape makes clean text show literally in Markdown.
func escape(text string) string {
	var b strings.Builder
	rightToLeft := false
	for _, r := range text {
		if strings.ContainsRune(markdown, r) {
			b.WriteByte('\\')
		}
		rightToLeft = rightToLeft || r > unicode.MaxLatin1 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
		b.WriteRune(r)
	}
	if rightToLeft { // isolated, or it would swap places with the numbers beside it
		return "\u2068" + b.String() + "\u2069"
	}
	return b.String()
}

// name is someone's name in Markdown, away from any table.
func name(written string) string { return escape(clean(written)) }

// cast names a table's seats. It is the one formatter that a game's Text goes through.
type cast struct {
	bare   []string // for pictures, which draw the symbols themselves
	plain  []string // for labels and menus
	marked []string // for Markdown
}

func castOf(h *table.Heading) cast { return castWithin(h, maxName) }

func castWithin(h *table.Heading, limit int) cast {
	names := make([]string, len(h.Players))
	for i, p := range h.Players {
		switch {
		case p.Computer:
			names[i] = p.Name
		case p.User == "" || h.Nameless:
			names[i] = "Player " + strconv.Itoa(i+1)
		default:
			names[i] = clip(clean(p.Name), limit)
		}
		for n, base := 2, names[i]; slices.ContainsFunc(names[:i], func(other string) bool { return strings.EqualFold(other, names[i]) }); n++ {
			names[i] = base + " " + strconv.Itoa(n)
		}
	}
	return castNamed(names)
}

func castNamed(names []string) cast {
	c := cast{bare: names, plain: make([]string, len(names)), marked: make([]string, len(names))}
	for i, name := range names {
		symbol := games.Seat(i).Symbol() + "\u00a0" // so that no line ends between the two
		c.plain[i], c.marked[i] = symbol+name, symbol+escape(name)
	}
	return c
}

func (c cast) say(text games.Text) string { return text.Fill(c.marked) }

func (c cast) label(text games.Text) string { return text.Fill(c.plain) }

func (c cast) picture(p *games.Picture) *Picture {
	if p == nil {
		return nil
	}
	return &Picture{Alt: clip(p.Alt.Fill(c.bare), maxAlt), Draw: func() image.Image { return p.Draw(c.bare) }}
}

// title says whose table a message belongs to. quote is escape, or strings.Clone for plain text.
func (c cast) title(h *table.Heading, quote func(string) string) string {
	whose := "Table "
	if h.Host != games.Everyone {
		whose = quote(c.bare[h.Host]) + "'s table "
	}
	return h.Game.Name + " · " + whose + strconv.FormatInt(int64(h.ID), 10)
}

// tableCard is a message about a table. Long names are shortened if it would not fit with them.
func tableCard(h *table.Heading, color int, paragraphs ...games.Text) (Screen, cast) {
	c, text := castOf(h), games.Join("\n\n", paragraphs...)
	words := c.say(text)
	if !fits(words, maxDescription) {
		words = castWithin(h, shortName).say(text)
	}
	s := card(c.title(h, escape), color, words)
	if color != quietColor && h.Status != table.Lobby {
		s.Embeds[0].Footer = c.label(computers(h))
	}
	return s, c
}

// computers says which players are computers, and how good. Said once, it keeps their level out of every sentence.
func computers(h *table.Heading) games.Text {
	seats := seatsWhere(h, func(p table.Player) bool { return p.Computer })
	if len(seats) == 1 {
		return games.Say("🤖 %v is a computer (%s)", seats[0], h.Terms.Level)
	}
	return when(len(seats) > 0, games.Say("🤖 %v are computers (%s)", games.List(seats), h.Terms.Level))
}

func seatsWhere(h *table.Heading, fits func(table.Player) bool) []games.Seat {
	var seats []games.Seat
	for i, p := range h.Players {
		if fits(p) {
			seats = append(seats, games.Seat(i))
		}
	}
	return seats
}

// ThreadName names a table's thread.
func ThreadName(h *table.Heading) string { return clip(castOf(h).title(h, strings.Clone), maxOption) }

// link is the address of a table's board, or of its channel while the board is on its way.
func link(h *table.Heading) string {
	return join("/", "https://discord.com/channels", string(h.Guild), string(h.Channel), string(h.Message))
}
