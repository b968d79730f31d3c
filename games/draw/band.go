package draw

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"image"
	"slices"

	"github.com/klauspost/compress/flate"
)

// A picture is painted and compressed in bands of whole rows. Most of them are
// the same as in an earlier picture: a board and its panels differ in a few, as
// do two boards in a row. So a band is looked up by the strokes that touch it.

// The heights of a band, in pixels.
const (
	lowestBand  = 8
	tallestBand = 64
)

// band is rows of a PNG, as deflate blocks that refer to nothing before them.
type band struct {
	blocks   []byte
	length   int    // of the rows before they were compressed
	checksum uint32 // their Adler-32
}

func (b band) bytes() int { return cap(b.blocks) }

var bands = cache[band]{limit: 4 << 20}

// bandAreas divides a canvas. It avoids cutting through glyphs and shapes, so
// that a change to one of them changes only one band.
func (c *Canvas) bandAreas() []image.Rectangle {
	height := c.bounds.Dy()
	crossed := make([]int, height+1) // how many more stencils cross each row's top than the one before
	for i := range c.strokes {
		if s := &c.strokes[i]; s.stencil != nil {
			crossed[s.area.Min.Y+1]++
			crossed[s.area.Max.Y]--
		}
	}
	var areas []image.Rectangle
	top, crossing := 0, 0
	for y := 1; y <= height; y++ {
		crossing += crossed[y]
		atEdge := crossing == 0 && (crossed[y] != 0 || y < height && crossed[y+1] != 0)
		if y == height || y-top == tallestBand || y-top >= lowestBand && atEdge {
			areas = append(areas, image.Rect(0, top, c.bounds.Dx(), y))
			top = y
		}
	}
	return areas
}

// bandMaker holds the memory that making bands needs, to be used again.
type bandMaker struct {
	strokes           []*stroke
	description, rows []byte
	blocks            bytes.Buffer
	compressor        *flate.Writer
}

func (m *bandMaker) band(c *Canvas, area image.Rectangle) band {
	m.strokes = m.strokes[:0]
	m.description = appendInts(m.description[:0], area.Dy())
	for i := range c.strokes {
		if s := &c.strokes[i]; s.area.Min.Y < area.Max.Y && s.area.Max.Y > area.Min.Y {
			m.strokes = append(m.strokes, s)
			m.description = s.describe(m.description, area)
		}
	}
	return bands.get(keyOf(m.description), func() band { return m.create(area) })
}

// describe appends all that decides what a stroke does to a band, wherever the band lies.
func (s *stroke) describe(description []byte, band image.Rectangle) []byte {
	top, bottom := max(s.area.Min.Y, band.Min.Y), min(s.area.Max.Y, band.Max.Y)
	description = appendInts(description, int(s.color), s.area.Min.X, s.area.Max.X, top-band.Min.Y, bottom-band.Min.Y)
	if s.stencil == nil {
		return appendInts(description, 0)
	}
	description = appendInts(description, s.stencil.area.Dx(), s.corner.X, s.corner.Y-band.Min.Y)
	return binary.LittleEndian.AppendUint64(description, uint64(s.stencil.key))
}

func (m *bandMaker) create(area image.Rectangle) band {
	// Each row of a PNG starts with a byte that names its filter, and zero is none.
	stride := 1 + area.Dx()
	m.rows = slices.Grow(m.rows[:0], stride*area.Dy())[:stride*area.Dy()]
	clear(m.rows)
	img := image.Paletted{Pix: m.rows[1:], Stride: stride, Rect: area}
	for _, s := range m.strokes {
		s.paint(&img)
	}

	m.blocks.Reset()
	m.compressor.Reset(&m.blocks)
	must(m.compressor.Write(m.rows))
	_ = m.compressor.Flush() // a buffer takes every write
	return band{blocks: bytes.Clone(m.blocks.Bytes()), length: len(m.rows), checksum: adler32.Checksum(m.rows)}
}

// after returns the Adler-32 of earlier rows followed by the band's, given that
// of the earlier rows. Its low half is one more than the sum of the bytes, and
// its high half is the sum of the low half after each byte (RFC 1950).
func (b band) after(earlier uint32) uint32 {
	const modulus = 65521
	earlierSum := uint64(earlier&0xffff) + modulus - 1
	low := uint64(b.checksum&0xffff) + earlierSum
	high := uint64(earlier>>16) + uint64(b.checksum>>16) + uint64(b.length)*earlierSum
	return uint32(high%modulus<<16 | low%modulus)
}
