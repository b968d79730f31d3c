package draw

import (
	"encoding/binary"
	"image"
	"math"
	"sync/atomic"

	"golang.org/x/image/vector"
)

// stencil is a glyph or a shape. It never changes, so pictures share it.
type stencil struct {
	area  image.Rectangle
	cover []uint8 // row by row, how many shares of each pixel it covers
	key   key     // of its cover
}

func (s *stencil) bytes() int { return len(s.cover) }

// newStencil copies a mask, and places it in an area of the same size.
func newStencil(mask *image.Alpha, area image.Rectangle) *stencil {
	cover := make([]uint8, area.Dx()*area.Dy())
	for i, alpha := range mask.Pix[:len(cover)] {
		cover[i] = uint8((int(alpha)*shares + 127) >> 8)
	}
	return &stencil{area: area, cover: cover, key: keyOf(cover)}
}

var stencils = cache[*stencil]{limit: 1 << 20}

// cut returns the stencil of the outlines within an area, placed at the origin.
func cut(area image.Rectangle, outlines ...outline) *stencil {
	within := func(p Point) (x, y float32) {
		return float32(p.X*scale - float64(area.Min.X)), float32(p.Y*scale - float64(area.Min.Y))
	}
	description := appendInts(make([]byte, 0, 1024), area.Dx(), area.Dy())
	for _, o := range outlines {
		description = appendInts(description, len(o))
		for _, p := range o {
			x, y := within(p)
			description = binary.LittleEndian.AppendUint32(description, math.Float32bits(x))
			description = binary.LittleEndian.AppendUint32(description, math.Float32bits(y))
		}
	}
	return stencils.get(keyOf(description), func() *stencil {
		raster := vector.NewRasterizer(area.Dx(), area.Dy())
		for _, o := range outlines {
			raster.MoveTo(within(o[0]))
			for _, p := range o[1:] {
				raster.LineTo(within(p))
			}
			raster.ClosePath()
		}
		mask := image.NewAlpha(raster.Bounds())
		raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		return newStencil(mask, mask.Rect)
	})
}

// appendInts describes numbers of pixels, which are small.
func appendInts(description []byte, numbers ...int) []byte {
	for _, n := range numbers {
		description = binary.LittleEndian.AppendUint16(description, uint16(n))
	}
	return description
}

// discs spares small discs their outlines, since a picture has hundreds of round corners.
var discs [64]atomic.Pointer[stencil]

// disc is the stencil of a disc whose radius is in pixels.
func disc(radius int) *stencil {
	kept := new(atomic.Pointer[stencil])
	if radius < len(discs) {
		kept = &discs[radius]
	}
	if kept.Load() == nil {
		kept.Store(cut(square(image.Point{}, radius), circle(Point{}, float64(radius)/scale)))
	}
	return kept.Load()
}

func square(center image.Point, radius int) image.Rectangle {
	return image.Rect(-radius, -radius, radius, radius).Add(center)
}
