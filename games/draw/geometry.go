package draw

import (
	"image"
	"math"
)

// Point is a place on the canvas, measured from its top left corner.
type Point struct{ X, Y float64 }

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved right by dx and down by dy.
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// toward returns the point at a distance from p, at an angle clockwise from east.
func (p Point) toward(angle, distance float64) Point {
	sin, cos := math.Sincos(angle)
	return p.Add(distance*cos, distance*sin)
}

// bearing returns the angle from p to q.
func (p Point) bearing(q Point) float64 {
	return math.Atan2(q.Y-p.Y, q.X-p.X)
}

// Rect is an area: its top left corner, width and height.
type Rect struct{ X, Y, W, H float64 }

// Area is short for Rect{X: x, Y: y, W: w, H: h}.
func Area(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Band is the area from margin to margin that starts at y.
func Band(y, h float64) Rect { return Rect{Margin, y, Width - 2*Margin, h} }

// Around is the area of a given size that is centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// At is the point a fraction of the way across and down r: At(1, 0) is its top right corner.
func (r Rect) At(across, down float64) Point { return Point{r.X + across*r.W, r.Y + down*r.H} }

// Center is the middle of r.
func (r Rect) Center() Point { return r.At(0.5, 0.5) }

// Right is the X of r's right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the Y of r's bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Add returns r moved right by dx and down by dy.
func (r Rect) Add(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Inset moves every edge inwards; a negative amount moves them outwards.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Columns divides r into n equal columns with a gap between them.
func (r Rect) Columns(n int, gap float64) []Rect { return r.Grid(n, 1, gap) }

// Rows divides r into n equal rows with a gap between them.
func (r Rect) Rows(n int, gap float64) []Rect { return r.Grid(1, n, gap) }

// Grid divides r into equal cells with a gap between them, in reading order.
func (r Rect) Grid(columns, rows int, gap float64) []Rect {
	w, h := (r.W+gap)/float64(columns)-gap, (r.H+gap)/float64(rows)-gap
	cells := make([]Rect, columns*rows)
	for i := range cells {
		cells[i] = Rect{r.X + float64(i%columns)*(w+gap), r.Y + float64(i/columns)*(h+gap), w, h}
	}
	return cells
}

// Spread centres a row of n things of one size in r. They overlap, like a hand
// of cards, if that is the only way to fit.
func (r Rect) Spread(n int, w, h, gap float64) []Rect {
	step := w + gap
	if n > 1 {
		step = min(step, (r.W-w)/float64(n-1))
	}
	places := make([]Rect, n)
	for i := range places {
		places[i] = Around(r.Center(), w, h).Add(step*(float64(i)-float64(n-1)/2), 0)
	}
	return places
}

// snapped moves r's edges to whole pixels, so that they are crisp.
func (r Rect) snapped() Rect {
	return Rect{snap(r.X), snap(r.Y), snap(r.W), snap(r.H)}
}

// inPixels is r, snapped. It is empty unless r has a width and a height.
func (r Rect) inPixels() image.Rectangle {
	corner := image.Pt(pixels(r.X), pixels(r.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(pixels(r.W), pixels(r.H)))}
}

func snap(points float64) float64 { return float64(pixels(points)) / scale }
