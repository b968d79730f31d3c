package draw

import (
	"image"
	"strings"
	"unicode"

	"golang.org/x/image/math/fixed"
)

// Font is a size and weight of the Go typeface. It has Latin, Greek and
// Cyrillic letters and signs such as − × → ½ · …, and a second typeface adds
// Japanese. They have no emoji and no seat's symbol; what they lack is drawn
// as a question mark.
type Font uint8

// The fonts, from small to large.
const (
	Small     Font = iota // 12 points, which is less than Legible
	SmallBold             // 12
	Body                  // 14
	Bold                  // 14
	Title                 // 18, bold
	Large                 // 24, bold
	Huge                  // 36, bold
)

// Legible is the least size, in points, that a phone shows well. Nothing in
// this package writes smaller unless it is asked for Small or SmallBold.
const Legible = 14

// Align says which part of a line of text is put at the given place.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Style is how a line of text is written.
type Style struct {
	Font  Font
	Color Color
	Align Align
}

// In is the style of f in a colour, aligned left: Small.In(Muted).Centered().
func (f Font) In(color Color) Style { return Style{Font: f, Color: color} }

// Centered is s, aligned on its middle.
func (s Style) Centered() Style { return Style{s.Font, s.Color, Center} }

// Righted is s, aligned on its right end.
func (s Style) Righted() Style { return Style{s.Font, s.Color, Right} }

// Width measures a line of text.
func (f Font) Width(text string) float64 {
	var width fixed.Int26_6
	for _, r := range text {
		width += faces[f].glyph(r).advance
	}
	return float64(width) / 64 / scale
}

// Text writes one line, with the middle of its capitals at the height of at,
// and returns its width.
func (c *Canvas) Text(text string, at Point, style Style) float64 {
	return c.write(text, Writing{Text: text}, at, style)
}

// write draws as much as is shown of a Writing's text, and keeps a note of it.
func (c *Canvas) write(shown string, w Writing, at Point, style Style) float64 {
	face, width := faces[style.Font], style.Font.Width(shown)
	height := face.size * capitalHeight
	w.Size, w.Area = face.size, Rect{at.X - width*float64(style.Align)/2, at.Y - height/2, width, height}
	w.Cut = shown != w.Text
	x, baseline := fixed.I(pixels(w.Area.X)), pixels(w.Area.Bottom())
	for _, r := range shown {
		g := face.find(r)
		if g == nil {
			g, w.Lacking = face.find('?'), true
		}
		c.stamp(g.stencil, image.Pt(x.Round(), baseline), style.Color)
		x += g.advance
	}
	if w.Text != "" {
		c.writings = append(c.writings, w)
	}
	return width
}

// Writing is one line of text in a picture.
type Writing struct {
	Text    string  // whole, even if it was cut short
	Size    float64 // of its font, in points
	Area    Rect    // as high as its capitals
	Name    bool    // written by Tag
	Cut     bool    // it did not fit, and ends in "…" or was left out
	Lacking bool    // a character has no glyph, and became a question mark
}

// Writings lists what a Canvas wrote in a picture, so that tests can read it.
func Writings(img image.Image) []Writing {
	if p, ok := img.(*picture); ok {
		return p.canvas.writings
	}
	return nil
}

// Fit writes one line half way down an area, and returns its width. Text that
// is too large gets a smaller font, down to Legible, and then is cut short with "…".
func (c *Canvas) Fit(text string, r Rect, style Style) float64 {
	for style.Font > Bold && (style.Font.Width(text) > r.W || faces[style.Font].size*capitalHeight > r.H) {
		style.Font = faces[style.Font].smaller
	}
	return c.write(style.Font.clip(text, r.W), Writing{Text: text}, r.At(float64(style.Align)/2, 0.5), style)
}

// clip cuts text short to fit a width; nothing is left if not even a letter fits.
func (f Font) clip(text string, width float64) string {
	const ellipsis = "…"
	if f.Width(text) <= width {
		return text
	}
	width -= f.Width(ellipsis)
	for i, r := range text {
		if width -= f.Width(string(r)); width < 0 {
			text = strings.TrimSpace(text[:i])
			break
		}
	}
	if text == "" {
		return ""
	}
	return text + ellipsis
}

// CanWrite reports whether the fonts have every character of a text, such as a
// name. If they do not, Tag and Name leave some of it out.
func CanWrite(text string) bool {
	return Bold.drawable(text) == strings.Join(strings.Fields(text), " ")
}

// drawable is text without the characters that f lacks, and with single spaces between its words.
func (f Font) drawable(text string) string {
	kept := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || faces[f].find(r) != nil {
			return r
		}
		return -1
	}, text)
	return strings.Join(strings.Fields(kept), " ")
}
