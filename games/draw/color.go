package draw

import (
	"image/color"
	"math"

	"facedown/games"
)

// Color is one colour of the palette. The table is dark and what lies on it is
// light, so a picture reads in greyscale; even so, let a shape or a word say
// whatever a colour says.
type Color uint8

// The palette. Write in Chalk or Muted on the dark colours, in Ink on the light.
const (
	Table  Color = iota // dark: the table-top
	Panel               // dark: a tray on the table
	Shadow              // dark: under a card, or a hollow
	Edge                // dark: lines, empty slots, what is used up
	Ink                 // dark: writing on paper
	Back                // dark: the back of a card
	Chalk               // light: writing on the table
	Muted               // light: writing that matters less
	Paper               // light: the face of a card
	Faded               // light: a card that no longer counts
	Gold                // light: coins, and whatever has just happened
	Green               // light: a gain
	Red                 // light: a loss
	Blue                // light: glass, and the pattern on a card's back
	brass               // between: the rim of a coin

	firstSeat
	colors = firstSeat + games.MaxSeats
)

var paints = [colors]uint32{
	Table: 0x14303a, Panel: 0x1f4450, Shadow: 0x0b1e25, Edge: 0x4f7884, Ink: 0x1b2530, Back: 0x38569e,
	Chalk: 0xf6f8f4, Muted: 0xabc6cc, Paper: 0xfbf3df, Faded: 0xb3b5a9,
	Gold: 0xffcb47, Green: 0x7fe0a0, Red: 0xff8a7a, Blue: 0xa5c4f5, brass: 0xb9801a,
	firstSeat: 0xff9a62, 0x62c3ff, 0x9fdc6a, 0xf79ad3, 0xffe27a, 0xb9a4ff,
}

// SeatColor is a seat's colour, which is light.
func SeatColor(seat games.Seat) Color { return firstSeat + Color(seat) }

// writing is the colour that can be read on c.
func (c Color) writing() Color {
	if c < Chalk {
		return Chalk
	}
	return Ink
}

// shares is how finely an edge divides a pixel between two colours.
const shares = 4

// mixer grows one picture's palette, from the pure colours, by the blends that
// its smooth edges need.
type mixer struct {
	shades []color.RGBA
	// known holds each blend's place in shades; 0 until it is first mixed.
	known [256][colors][shares]uint8
}

func newMixer() mixer {
	shades := make([]color.RGBA, colors, 256)
	for i, rgb := range paints {
		shades[i] = color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
	}
	return mixer{shades: shades}
}

// mix returns the shade made by laying a share of one colour over a shade.
func (m *mixer) mix(under uint8, over Color, share int) uint8 {
	known := &m.known[under][over][share]
	if *known == 0 {
		a, b := m.shades[under], m.shades[over]
		blend := func(a, b uint8) uint8 { return uint8((int(a)*(shares-share) + int(b)*share) / shares) }
		*known = m.place(color.RGBA{R: blend(a.R, b.R), G: blend(a.G, b.G), B: blend(a.B, b.B), A: 0xff})
	}
	return *known
}

// place adds a shade, unless one is much like it or there is no room: then the
// nearest stands in.
func (m *mixer) place(shade color.RGBA) uint8 {
	const alike = 3 * 8 * 8
	nearest, least := 0, math.MaxInt
	for i, other := range m.shades {
		r, g, b := int(shade.R)-int(other.R), int(shade.G)-int(other.G), int(shade.B)-int(other.B)
		if distance := r*r + g*g + b*b; distance < least {
			nearest, least = i, distance
		}
	}
	if least <= alike || len(m.shades) == cap(m.shades) {
		return uint8(nearest)
	}
	m.shades = append(m.shades, shade)
	return uint8(len(m.shades) - 1)
}

func (m *mixer) palette() color.Palette {
	palette := make(color.Palette, len(m.shades))
	for i, shade := range m.shades {
		palette[i] = shade
	}
	return palette
}
