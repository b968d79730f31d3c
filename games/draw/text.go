package draw

import (
	"image"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is a size and weight of the Go typeface. It has Latin, Greek and
// Cyrillic letters and signs such as − × → ½ · …, but no emoji and no seat's
// symbol; what it lacks is drawn as a question mark.
type Font uint8

// The fonts, from small to large.
const (
	Small     Font = iota // 12 points, the least that a phone shows well
	SmallBold             // 12
	Body                  // 14
	Bold                  // 14
	Title                 // 18, bold
	Large                 // 24, bold
	Huge                  // 36, bold
)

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
	face, width := faces[style.Font], style.Font.Width(text)
	x := fixed.I(pixels(at.X - width*float64(style.Align)/2))
	baseline := pixels(at.Y + face.size*capitalHeight/2)
	for _, r := range text {
		g := face.glyph(r)
		c.stencil(&g.mask, image.Pt(x.Round(), baseline), style.Color)
		x += g.advance
	}
	return width
}

// Fit writes one line half way down an area, and returns its width. Text that
// is too large gets a smaller font, and as a last resort is cut short with "…".
func (c *Canvas) Fit(text string, r Rect, style Style) float64 {
	for style.Font > SmallBold && (style.Font.Width(text) > r.W || faces[style.Font].size*capitalHeight > r.H) {
		style.Font = faces[style.Font].smaller
	}
	return c.Text(style.Font.clip(text, r.W), r.At(float64(style.Align)/2, 0.5), style)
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

// canDraw reports whether every character of text is a visible one that f has.
func (f Font) canDraw(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return faces[f].find(r) == nil })
}

// capitalHeight is the height of the typeface's capitals and digits, as a part of its size.
const capitalHeight = 0.72

var (
	medium = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gomedium.TTF)) })
	bold   = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })

	faces = [...]*face{
		Small:     {weight: medium, size: 12},
		SmallBold: {weight: bold, size: 12},
		Body:      {weight: medium, size: 14, smaller: Small},
		Bold:      {weight: bold, size: 14, smaller: SmallBold},
		Title:     {weight: bold, size: 18, smaller: Bold},
		Large:     {weight: bold, size: 24, smaller: Title},
		Huge:      {weight: bold, size: 36, smaller: Large},
	}
)

// must is for the embedded fonts, which are known to be sound.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// face draws each glyph of a Font once. It keeps only the few hundred that the
// typeface has, so no name can make it grow without bound.
type face struct {
	weight  func() *opentype.Font
	size    float64
	smaller Font

	mu     sync.Mutex
	source font.Face
	glyphs map[rune]*glyph
}

type glyph struct {
	mask    image.Alpha // placed as if the pen were at 0, 0
	advance fixed.Int26_6
}

func (f *face) glyph(r rune) *glyph {
	if g := f.find(r); g != nil {
		return g
	}
	return f.find('?')
}

// find returns nil for a character that is missing or is not meant to be seen.
func (f *face) find(r rune) *glyph {
	f.mu.Lock()
	defer f.mu.Unlock()
	if g, ok := f.glyphs[r]; ok {
		return g
	}
	if f.source == nil {
		f.source = must(opentype.NewFace(f.weight(), &opentype.FaceOptions{Size: f.size * scale, DPI: 72}))
		f.glyphs = map[rune]*glyph{}
	}
	bounds, shared, _, advance, found := f.source.Glyph(fixed.Point26_6{}, r)
	mask, isAlpha := shared.(*image.Alpha)
	if !found || !isAlpha || !unicode.IsGraphic(r) || r == unicode.ReplacementChar {
		return nil
	}
	g := &glyph{image.Alpha{Pix: slices.Clone(mask.Pix), Stride: mask.Stride, Rect: bounds}, advance}
	if r == '0' {
		g.unslash(f.source)
	}
	f.glyphs[r] = g
	return g
}

// unslash redraws a zero as a narrowed O. The typeface's own is struck through,
// which suits code but on a small card looks like an 8.
func (g *glyph) unslash(source font.Face) {
	_, letter, _, _, _ := source.Glyph(fixed.Point26_6{}, 'O')
	draw.BiLinear.Scale(&g.mask, g.mask.Rect, letter, letter.Bounds(), draw.Src, nil)
}
