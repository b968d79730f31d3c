package corners

import (
	"strconv"

	"facedown/games/draw"
)

// bodyHeight is the part of a corner below its torn edge, on the grid of the tears.
const bodyHeight = 5.5

// body has a card's rounded corner at its bottom left, and is ragged on the right.
var body = append(
	path(0, 0.1, 10, 0.1, 9.5, -1.1, 10, -2.1, 9.4, -3.2, 9.9, -4.3, 9.5, -bodyHeight),
	arc(1.8, 1.8-bodyHeight, 1.8, 1.8, 270, 180)...)

// pieceHeight is how tall a corner of some width is drawn.
func pieceHeight(width float64, marked bool) float64 {
	const plainHeight = 2.2
	if marked {
		return width * (bodyHeight + tearHeight) / tearWidth
	}
	return width * (bodyHeight + plainHeight) / tearWidth
}

// drawPiece stands a corner on the bottom of r, as wide as r, over a ground of
// Panel. One without a value is face down. Its tear is not mirrored then, so
// that it looks as it did when it was face up.
func drawPiece(c *draw.Canvas, r draw.Rect, piece corner, color draw.Color) {
	unit := r.W / tearWidth
	edge := r.At(0, 1).Add(0, -bodyHeight*unit)
	fill := func(color draw.Color, shapes ...shape) {
		for _, s := range shapes {
			points := make([]draw.Point, len(s))
			for i, p := range s {
				points[i] = edge.Add(p.X*unit, -p.Y*unit)
			}
			c.Polygon(color, points...)
		}
	}
	t, label := plainTear, "?"
	if piece.mark() != 0 {
		t = tears[piece.mark()-1]
	}
	if piece.value() != 0 {
		label = strconv.Itoa(int(piece.value()))
	}
	fill(color, t.paper...)
	fill(draw.Panel, t.holes...)
	fill(color, body)
	// Every value gets the font in which the widest one fits.
	font := draw.Huge
	for font > draw.Bold && font.Width("100") > 0.86*r.W {
		font--
	}
	c.Text(label, edge.Add(4.8*unit, 0.48*bodyHeight*unit), font.In(draw.Ink).Centered())
}
