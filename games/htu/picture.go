package htu

import (
	"strconv"

	"facedown/games"
	"facedown/games/draw"
	"facedown/games/words"
)

// Every picture has a row a seat, so that columns can be compared at a glance.
const (
	captionY   = 37
	rowsY      = 47
	rowGap     = 2
	nameX      = draw.Margin + 6
	lineHeight = 16
	tallest    = 270 // of a picture, so that its message fits a phone's screen
)

var (
	caption = draw.Body.In(draw.Muted)
	strong  = draw.Bold.In(draw.Chalk)
)

// sheet is a picture being drawn: a heading, a line of captions, and rows.
type sheet struct {
	*draw.Canvas
	voice
	rows []draw.Rect
}

// newSheet makes its rows as high as asked, or as there is room for.
func (w voice) newSheet(rows int, height float64) sheet {
	const foot = 3
	all := min(float64(rows)*(height+rowGap), tallest-rowsY-foot+rowGap) - rowGap
	return sheet{Canvas: draw.New(rowsY + all + foot), voice: w, rows: draw.Band(rowsY, all).Rows(rows, rowGap)}
}

// caption writes over the column that starts at x.
func (s sheet) caption(text string, x, width float64, style draw.Style) {
	s.Fit(text, draw.Area(x, captionY-lineHeight/2, width, lineHeight), style)
}

// name writes who sits in a seat; the viewer's own is marked.
func (s sheet) name(seat, viewer games.Seat, names []string, line draw.Rect) {
	if seat == viewer {
		s.OwnTag(seat, s.Plain("caption.you"), line, strong)
	} else {
		s.Tag(seat, names[seat], line, strong)
	}
}

func (s sheet) tray(row draw.Rect, highlight bool) {
	if highlight {
		s.HighlightPanel(row.Inset(-1.5))
	} else {
		s.Panel(row)
	}
}

// cell is the place of a card that starts at x in a row.
func cell(row draw.Rect, x, width float64) draw.Rect {
	height := min(38, row.H-10)
	return draw.Area(x, row.Center().Y-height/2-0.5, width, height)
}

// gridLayout places the card that is turned up and the columns that follow it.
type gridLayout struct {
	rules    rules
	x, width float64 // of the card that is turned up
}

func (l gridLayout) columnX(c column) float64 {
	const arrow, gap = 12, 4
	return l.x + l.width + arrow + float64(l.rules.Top-c)*(l.width+gap)
}

func (s sheet) letters(l gridLayout) {
	for c := range l.rules.emptyGrid().each {
		s.caption(s.letter(c), l.columnX(c), l.width, strong.Centered())
	}
}

// grid draws a row's columns. If it is new, the latest card is tinted.
func (s sheet) grid(l gridLayout, row draw.Rect, g grid, isNew bool) {
	for c := range l.rules.emptyGrid().each {
		place := cell(row, l.columnX(c), l.width)
		switch d := g.at(c); {
		case d == noDigit:
			s.Slot(place, "")
		case isNew && g.last().Column == c:
			s.Card(place, draw.Blue, d.label())
		default:
			s.Card(place, draw.Paper, d.label())
		}
	}
}

// turnedUp draws the card that waits to be placed, face down if it is a secret.
func (s sheet) turnedUp(l gridLayout, row draw.Rect, d digit) {
	place := cell(row, l.x, l.width)
	if d == noDigit {
		s.FaceDown(place)
	} else {
		s.Card(place, draw.Gold, d.label())
	}
	tip := place.At(1, 0.5).Add(9, 0)
	s.Polygon(draw.Gold, tip, tip.Add(-6, -5), tip.Add(-6, 5))
}

// digits draws those that a seat has left, each in its own place, or in hindsight its pile.
func (s sheet) digits(v *view, seat games.Seat, line draw.Rect, style draw.Style) {
	places := line.Columns(pileSize, 0)
	if v.piles != nil {
		for i, d := range v.piles[seat] {
			s.Text(d.label(), places[i].Center(), style.Centered())
		}
		return
	}
	left := v.left(seat)
	for d := range allDigits.each {
		if left.has(d) {
			s.Text(d.label(), places[d].Center(), style.Centered())
		} else {
			s.Circle(places[d].Center(), 1.5, draw.Edge)
		}
	}
}

func (t teller) digitsCaption() string {
	switch {
	case t.piles != nil:
		return t.Plain("caption.pile")
	case t.forgets():
		return ""
	default:
		return t.Plain("caption.left")
	}
}

// discardMark draws a seat's discard: a bin while it is unused, then the card until
// the round ends, then nothing.
func (s sheet) discardMark(t *table, seat games.Seat, at draw.Point) {
	if d := t.grid(seat).at(discard); d != noDigit {
		card := draw.Around(at, 16, 22)
		s.Card(card, draw.Faded, d.label())
		s.Cross(card.At(1, 0).Add(-1, 1), 4, draw.Red)
	} else if t.hand(seat).open.canDiscard() {
		s.bin(at, draw.Muted)
	}
}

func (s sheet) bin(at draw.Point, color draw.Color) {
	s.Line(color, 1.5, at.Add(-6.5, -5), at.Add(6.5, -5))
	s.Line(color, 1.5, at.Add(-2, -7.5), at.Add(2, -7.5))
	s.Line(color, 1.5, at.Add(-5, -5), at.Add(-4, 7), at.Add(4, 7), at.Add(5, -5))
	s.Line(color, 1, at.Add(-1.5, -2), at.Add(-1.5, 4))
	s.Line(color, 1, at.Add(1.5, -2), at.Add(1.5, 4))
}

func (d digit) label() string { return strconv.Itoa(int(d)) }

// cards lists what is in a grid for alt text, and reports whether there is anything.
func (t teller) cards(g grid) (words.Argument, bool) {
	var cards []games.Text
	for c := range t.Rules.emptyGrid().each {
		if d := g.at(c); d != noDigit {
			cards = append(cards, t.move(play{d, c}))
		}
	}
	return words.Arg("cards", words.List(t.Voice, cards)), len(cards) > 0
}

// lineOffset is how far from a row's middle each of its two lines of text lies.
func lineOffset(row draw.Rect) float64 { return min(10, 0.22*row.H) }
