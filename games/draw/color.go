package draw

import (
	"image/color"
	"math"
	"sync"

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

// shading is the 256 shades of every picture: the pure colours, and then the
// blends that smooth edges need.
type shading struct {
	shades color.Palette
	rgb    []byte // the same, as a PNG lists them
	// blends gives the shade made by laying so many shares of a colour over a shade.
	blends [colors][shares + 1][256]uint8
}

var palette = sync.OnceValue(func() *shading {
	p, shades := new(shading), chooseShades()
	for under, shade := range shades {
		p.shades, p.rgb = append(p.shades, shade), append(p.rgb, shade.R, shade.G, shade.B)
		for over := range colors {
			p.blends[over][0][under], p.blends[over][shares][under] = uint8(under), uint8(over)
			for share := 1; share < shares; share++ {
				p.blends[over][share][under], _ = nearest(shades, blend(shade, shades[over], share))
			}
		}
	}
	return p
})

// chooseShades takes the blends of every two colours, but for those that are
// much like one that it has. The dark colours come first, so room runs out only
// among blends of two light ones, where the nearest shade looks as smooth.
func chooseShades() []color.RGBA {
	const alike = 3 * 8 * 8
	var shades []color.RGBA
	for _, rgb := range paints {
		shades = append(shades, color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff})
	}
	for under := range colors {
		for over := under + 1; over < colors; over++ {
			for share := 1; share < shares; share++ {
				shade := blend(shades[under], shades[over], share)
				_, distance := nearest(shades, shade)
				if distance > alike && len(shades) < 256 {
					shades = append(shades, shade)
				}
			}
		}
	}
	return shades
}

func blend(under, over color.RGBA, share int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(shares-share) + int(b)*share) / shares) }
	return color.RGBA{R: mix(under.R, over.R), G: mix(under.G, over.G), B: mix(under.B, over.B), A: 0xff}
}

// nearest finds the shade that is most like a colour, and the square of their distance.
func nearest(shades []color.RGBA, to color.RGBA) (index uint8, distance int) {
	distance = math.MaxInt
	for i, shade := range shades {
		r, g, b := int(to.R)-int(shade.R), int(to.G)-int(shade.G), int(to.B)-int(shade.B)
		if d := r*r + g*g + b*b; d < distance {
			index, distance = uint8(i), d
		}
	}
	return index, distance
}
