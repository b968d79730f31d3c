// Package draw is the visual language of every game's pictures: one table-top,
// one palette, and the cards, coins and name tags that lie on it. It touches
// only games and the image libraries: no files, no clock.
//
// Lengths are in points. A canvas is [Width] points wide, and is drawn at two
// pixels a point to stay sharp. A phone shrinks it to about three quarters, so
// text of less than [Legible] points is hard to read there. Whatever
// falls outside it is cut off. Any number of canvases may be drawn at once,
// each by one goroutine.
package draw

import (
	"image"
	"image/color"
	"math"
	"sync"
)

const (
	// Width is the width of every canvas.
	Width = 360
	// Margin is the room to leave at the edges, and between panels.
	Margin = 8

	scale = 2 // pixels to a point
)

// Canvas is a picture being drawn. It only lists its strokes: pixels are
// painted when they are asked for, and [Encode] needs few of them.
type Canvas struct {
	bounds   image.Rectangle
	strokes  []stroke
	writings []Writing
}

// New returns an empty table-top. Discord shrinks a tall picture to fit, so
// a height of up to 270 is best, and one over [Width] is hard to read.
func New(height float64) *Canvas {
	c, _ := spares.Get().(*Canvas)
	*c = Canvas{bounds: image.Rect(0, 0, pixels(Width), max(1, pixels(height))), strokes: c.strokes[:0], writings: c.writings[:0]}
	return c
}

// spares holds recycled canvases, whose lists are most of what a picture allocates.
var spares = sync.Pool{New: func() any { return new(Canvas) }}

// Recycle lets a later canvas reuse a picture's memory. The picture must not be used again.
func Recycle(img image.Image) {
	if drawn, ok := img.(*picture); ok {
		spares.Put(drawn.canvas)
	}
}

// Image returns the finished picture. Draw no more after calling it.
func (c *Canvas) Image() image.Image { return &picture{canvas: c, painted: sync.OnceValue(c.paint)} }

// picture is a finished canvas.
type picture struct {
	canvas  *Canvas
	painted func() *image.Paletted
}

func (p *picture) Bounds() image.Rectangle { return p.canvas.bounds }
func (p *picture) ColorModel() color.Model { return palette().shades }
func (p *picture) At(x, y int) color.Color { return p.painted().At(x, y) }

func (c *Canvas) paint() *image.Paletted {
	img := image.NewPaletted(c.bounds, palette().shades)
	for i := range c.strokes {
		c.strokes[i].paint(img)
	}
	return img
}

func pixels(points float64) int { return int(math.Round(points * scale)) }

// stroke is a colour laid over an area, through a stencil if it has one.
type stroke struct {
	area    image.Rectangle
	color   Color
	stencil *stencil
	corner  image.Point // where the stencil's top left pixel lies
}

// flood paints whole pixels.
func (c *Canvas) flood(area image.Rectangle, color Color) { c.add(stroke{area: area, color: color}) }

// stamp paints through a stencil that is moved by an offset.
func (c *Canvas) stamp(s *stencil, offset image.Point, color Color) {
	area := s.area.Add(offset)
	c.add(stroke{area: area, color: color, stencil: s, corner: area.Min})
}

func (c *Canvas) add(s stroke) {
	s.area = s.area.Intersect(c.bounds)
	if !s.area.Empty() {
		c.strokes = append(c.strokes, s)
	}
}

// paint paints as much of a stroke as lies in an image.
func (s *stroke) paint(img *image.Paletted) {
	area := s.area.Intersect(img.Rect)
	width, rows := area.Dx(), img.Pix[img.PixOffset(area.Min.X, area.Min.Y):]
	if s.stencil == nil {
		rows[0] = uint8(s.color)
		for done := 1; done < width; done *= 2 {
			copy(rows[done:width], rows[:done])
		}
		for y := 1; y < area.Dy(); y++ {
			copy(rows[y*img.Stride:], rows[:width])
		}
		return
	}
	blends, from := &palette().blends[s.color], area.Min.Sub(s.corner)
	for y := range area.Dy() {
		row := rows[y*img.Stride:][:width]
		cover := s.stencil.cover[(from.Y+y)*s.stencil.area.Dx()+from.X:][:width]
		for x, share := range cover {
			row[x] = blends[share][row[x]]
		}
	}
}
