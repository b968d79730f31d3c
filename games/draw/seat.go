package draw

import (
	"math"
	"strings"

	"facedown/games"
)

// Symbol draws a seat's shape in the seat's colour, for a dark ground.
func (c *Canvas) Symbol(seat games.Seat, center Point, radius float64) {
	c.SymbolIn(SeatColor(seat), seat, center, radius)
}

// SymbolIn draws a seat's shape in any colour, such as Ink on a card.
func (c *Canvas) SymbolIn(color Color, seat games.Seat, center Point, radius float64) {
	shape := symbol(seat)
	for i, p := range shape {
		shape[i] = center.Add(p.X*radius, p.Y*radius)
	}
	c.fill(color, shape)
}

// symbol is the shape of [games.Seat.Symbol], sized to look as large as a
// circle of radius 1.
func symbol(seat games.Seat) outline {
	switch seat.Symbol() {
	case "▲":
		return outline{{0, -0.98}, {1.05, 0.85}, {-1.05, 0.85}}
	case "■":
		return outline{{-0.82, -0.82}, {0.82, -0.82}, {0.82, 0.82}, {-0.82, 0.82}}
	case "◆":
		return outline{{0, -1.08}, {1.02, 0}, {0, 1.08}, {-1.02, 0}}
	case "★":
		return radial(Pt(0, 0.08), 10, 1.18, 0.54)
	case "✚":
		const w, l = 0.36, 0.96
		return outline{{-w, -l}, {w, -l}, {w, -w}, {l, -w}, {l, w}, {w, w}, {w, l}, {-w, l}, {-w, w}, {-l, w}, {-l, -w}, {-w, -w}}
	default:
		return radial(Point{}, 40, 0.92)
	}
}

// radial goes round from the top, with corners at each of the radii in turn.
func radial(center Point, corners int, radii ...float64) outline {
	points := make(outline, corners)
	for i := range points {
		points[i] = center.toward(2*math.Pi*float64(i)/float64(corners)-math.Pi/2, radii[i%len(radii)])
	}
	return points
}

// Tag writes a seat's symbol and its player's name half way down an area, and
// returns their width. A long name is cut short. A name that the font cannot
// draw is left out: the symbol, which the words also use, stands for it.
func (c *Canvas) Tag(seat games.Seat, name string, r Rect, style Style) float64 {
	radius := faces[style.Font].size * 0.45
	width, indent := 2*radius, 2*radius+4
	if !style.Font.canDraw(name) {
		name = ""
	}
	if name = style.Font.clip(strings.TrimSpace(name), r.W-indent); name != "" {
		width = indent + style.Font.Width(name)
	}
	start := r.At(0, 0.5).Add((r.W-width)*float64(style.Align)/2, 0)
	color := SeatColor(seat)
	if style.Color == Ink {
		color = Ink
	}
	c.SymbolIn(color, seat, start.Add(radius, 0), radius)
	c.Text(name, start.Add(indent, 0), style.Font.In(style.Color))
	return width
}
