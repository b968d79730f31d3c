package draw

import (
	_ "embed"
	"image"
	"sync"
	"unicode"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// capitalHeight is the height of the typeface's capitals and digits, as a part of its size.
const capitalHeight = 0.72

//go:embed font/japanese.ttf
var japaneseTTF []byte

const (
	firstJapanese = '\u3000' // the lowest character in japaneseTTF
	narrowSpace   = '\u202f' // French sets it in numbers, and neither typeface has it
)

var (
	medium   = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gomedium.TTF)) })
	bold     = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })
	japanese = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(japaneseTTF)) })

	faces = [...]*face{
		Small:     {weight: medium, size: 12},
		SmallBold: {weight: bold, size: 12},
		Body:      {weight: medium, size: 14},
		Bold:      {weight: bold, size: 14},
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

// face draws each glyph of a Font once. It keeps only those that the
// typefaces have, so no name can make it grow without bound.
type face struct {
	weight  func() *opentype.Font
	size    float64
	smaller Font

	mu       sync.Mutex
	source   font.Face
	fallback font.Face // opened for the first character that may need it
	glyphs   map[rune]*glyph
}

type glyph struct {
	stencil *stencil // placed as if the pen were at 0, 0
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
	if r == narrowSpace {
		r = ' '
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if g, ok := f.glyphs[r]; ok {
		return g
	}
	if !unicode.IsGraphic(r) || r == unicode.ReplacementChar {
		return nil
	}
	if f.source == nil {
		f.source, f.glyphs = f.open(f.weight()), map[rune]*glyph{}
	}
	g := render(f.source, r)
	if g == nil && r >= firstJapanese {
		if f.fallback == nil {
			f.fallback = f.open(japanese())
		}
		g = render(f.fallback, r)
	}
	if g == nil {
		return nil
	}
	f.glyphs[r] = g
	return g
}

func (f *face) open(typeface *opentype.Font) font.Face {
	return must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: f.size * scale, DPI: 72}))
}

func render(source font.Face, r rune) *glyph {
	bounds, shared, _, advance, found := source.Glyph(fixed.Point26_6{}, r)
	mask, isAlpha := shared.(*image.Alpha)
	if !found || !isAlpha {
		return nil
	}
	if r == '0' {
		mask = unslashedZero(source, bounds.Size())
	}
	return &glyph{newStencil(mask, bounds), advance}
}

// unslashedZero is a narrowed O. The typeface's own zero is struck through,
// which suits code but on a small card looks like an 8.
func unslashedZero(source font.Face, size image.Point) *image.Alpha {
	_, letter, _, _, _ := source.Glyph(fixed.Point26_6{}, 'O')
	mask := image.NewAlpha(image.Rectangle{Max: size})
	draw.BiLinear.Scale(mask, mask.Rect, letter, letter.Bounds(), draw.Src, nil)
	return mask
}
