package screen

import (
	"image"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store/model"
)

const (
	maxName      = 64 // Discord's 32 characters, which may each count double
	shortName    = 12 // when a message would not fit otherwise
	markdown     = "\\*_~`|<>[]@:#"
	joiner       = '\u200d' // holds a compound emoji together
	brailleBlank = '\u2800'
)

// Clean makes a name safe to show where there is no Markdown: one line, with
// nothing that hides or could turn the text around it. It is empty if nothing would show.
func Clean(name string) string { return Clip(CleanText(name), maxName) }

// CleanText is Clean for a text of any length.
func CleanText(text string) string {
	runes := []rune(text)
	var kept strings.Builder
	for i, r := range runes {
		switch {
		case unicode.IsSpace(r), r == brailleBlank:
			kept.WriteByte(' ')
		case r == joiner && i > 0 && i+1 < len(runes) && unicode.In(runes[i-1], unicode.S, unicode.Variation_Selector) && unicode.IsSymbol(runes[i+1]):
			kept.WriteRune(r)
		case unicode.IsControl(r), r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
		default:
			kept.WriteRune(r)
		}
	}
	text = strings.Join(strings.Fields(kept.String()), " ")
	if !strings.ContainsFunc(text, func(r rune) bool { return r != ' ' && r != joiner && !unicode.IsMark(r) }) {
		return ""
	}
	return text
}

// lookalikeKey is the same for clean names that a reader could not tell apart.
func lookalikeKey(name string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && (r == joiner || unicode.Is(unicode.Variation_Selector, r)) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name))
}

// Escape makes clean text show literally in Markdown.
func Escape(text string) string {
	var b strings.Builder
	rightToLeft, dotted := false, false
	for _, r := range text {
		// Discord would make a card of an invite link, even one without its scheme.
		if dotted = dotted || r == '.'; strings.ContainsRune(markdown, r) || dotted && r == '/' {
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

// Name is someone's name in Markdown, away from any table's seats.
func (r Reader) Name(written string) games.Text {
	if name := Clean(written); name != "" {
		return games.Text(Escape(name))
	}
	return r.Say("name.someone")
}

// Cast names a table's seats. It is the one formatter that a game's Text goes through.
type Cast struct {
	written []string // as their people wrote them
	bare    []string // without their symbols
	plain   []string // for labels and menus
	marked  []string // for Markdown
}

// cast makes every seat's name visible, unlike the others, and at most about limit long.
func (r Reader) cast(h *table.Heading, at Setting, limit int) Cast {
	written := Each(h.Players, func(p table.Player) string { return When(p.Computer || p.User != "" && !at.Nameless, p.Name) })
	c := castNamed(r.Names(written, limit).bare)
	c.written = written
	return c
}

func castNamed(names []string) Cast {
	c := Cast{written: names, bare: names, plain: make([]string, len(names)), marked: make([]string, len(names))}
	for i, name := range names {
		symbol := games.Seat(i).Symbol() + "\u00a0" // so that no line ends between the two
		c.plain[i], c.marked[i] = symbol+name, symbol+Escape(name)
	}
	return c
}

func (c Cast) say(text games.Text) string { return text.Fill(c.marked) }

func (c Cast) label(text games.Text) string { return text.Fill(c.plain) }

// Picture is a game's picture, for a reader who is shown them.
func (r Reader) Picture(c Cast, p *games.Picture) *Picture {
	if p == nil || !r.Pictures {
		return nil
	}
	return &Picture{Alt: Clip(p.Alt.Fill(c.bare), MaxAlt), Draw: func() image.Image { return p.Draw(r.Names(c.written, maxName).Drawn()) }}
}

// undrawn lists the seats that a picture shows by their symbols alone.
func (r Reader) undrawn(h *table.Heading, sc scene) games.Text {
	if !sc.brief {
		return ""
	}
	var seats []games.Seat
	for i, name := range r.Names(Each(h.Players, func(p table.Player) string { return p.Name }), maxName).Drawn() {
		if name == "" {
			seats = append(seats, games.Seat(i))
		}
	}
	return words.Series(r.Voice(), seats)
}

// title says whose table a message belongs to, in one line of a phone: a long
// name is left out. quote is Escape, or strings.Clone for plain text.
func (r Reader) title(h *table.Heading, c Cast, quote func(string) string) games.Text {
	if title := r.dealer(h).Title; title != nil {
		return title(r, h)
	}
	game := words.Arg("game", h.Game.In(r.Language).Name)
	if h.Host == games.Everyone || !fits(c.bare[h.Host], shortName) {
		return r.Say("table.title", game, Numbered(h.ID))
	}
	return r.Say("table.title_host", game, Numbered(h.ID), words.Arg("host", quote(c.bare[h.Host])))
}

// Numbered fills {table} with a table's number, as it is typed.
func Numbered(id model.TableID) words.Argument {
	return words.Arg("table", strconv.FormatInt(int64(id), 10))
}

// About is a message about a table, under its title. lead goes before the
// title. Long names are shortened if it would not fit with them.
func (r Reader) About(h *table.Heading, at Setting, lead, body games.Text) (Screen, Cast) {
	c := r.cast(h, at, maxName)
	title := Small(lead + r.title(h, c, Escape))
	text := games.Lines(title, games.Text(c.say(body)))
	if !fits(string(text), maxContent) {
		text = games.Lines(title, games.Text(r.cast(h, at, shortName).say(body)))
	}
	return Plain(text), c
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

func anyone(table.Player) bool { return true }

func computer(p table.Player) bool { return p.Computer }

func playing(p table.Player) bool { return !p.Computer && p.Presence == table.Here }

func invited(p table.Player) bool { return p.Presence == table.Invited }

func away(p table.Player) bool { return p.Presence == table.Away }

// ThreadName names a table's thread.
func (r Reader) ThreadName(h *table.Heading, at Setting) string {
	return Clip(string(r.dealer(h).Thread.or(r, h, r.title(h, r.cast(h, at, maxName), strings.Clone))), maxOption)
}

// Link is the address of a table's board, or of its channel while the board is on its way.
func (at Setting) Link() string {
	guild := games.Text(at.Guild)
	if guild == "" {
		guild = "@me"
	}
	return string(games.Join("/", "https://discord.com/channels", guild, games.Text(at.Channel), games.Text(at.Message)))
}
