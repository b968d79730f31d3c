package draw

import (
	"image"
	"math"
	"slices"
)

// Box fills an area, with its corners rounded to a radius.
func (c *Canvas) Box(r Rect, radius float64, color Color) {
	box := r.inPixels()
	if box.Empty() {
		return
	}
	// Only the corners have edges to smooth; flooding the rest is far cheaper.
	inset := max(0, min(pixels(radius), box.Dx()/2, box.Dy()/2))
	inner := box.Inset(inset)
	c.flood(image.Rect(inner.Min.X, box.Min.Y, inner.Max.X, inner.Min.Y), color)
	c.flood(image.Rect(box.Min.X, inner.Min.Y, box.Max.X, inner.Max.Y), color)
	c.flood(image.Rect(inner.Min.X, inner.Max.Y, inner.Max.X, box.Max.Y), color)
	c.corners(box, disc(inset), color)
}

// Frame draws a line just inside the edge of a Box.
func (c *Canvas) Frame(r Rect, radius, width float64, color Color) {
	box, line := r.inPixels(), pixels(width)
	if box.Empty() {
		return
	}
	inset := max(0, min(max(pixels(radius), line), box.Dx()/2, box.Dy()/2))
	inner, hollow := box.Inset(inset), box.Inset(line)
	c.flood(image.Rect(inner.Min.X, box.Min.Y, inner.Max.X, hollow.Min.Y), color)
	c.flood(image.Rect(inner.Min.X, hollow.Max.Y, inner.Max.X, box.Max.Y), color)
	c.flood(image.Rect(box.Min.X, inner.Min.Y, hollow.Min.X, inner.Max.Y), color)
	c.flood(image.Rect(hollow.Max.X, inner.Min.Y, box.Max.X, inner.Max.Y), color)
	side := float64(2*inset) / scale
	smallest, width := Around(Point{}, side, side), min(snap(width), side/2)
	outer, inside := rounded(smallest, radius), rounded(smallest.Inset(width), radius-width)
	c.corners(box, cut(square(image.Point{}, inset), outer, hole(inside)), color)
}

// corners paints each quarter of a square stencil into its corner of a box.
func (c *Canvas) corners(box image.Rectangle, s *stencil, color Color) {
	half := s.area.Dx() / 2
	for _, side := range [4]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		corner := box.Min.Add(image.Pt(side.X*(box.Dx()-2*half), side.Y*(box.Dy()-2*half)))
		quarter := image.Rect(0, 0, half, half).Add(corner).Add(side.Mul(half))
		c.add(stroke{area: quarter, color: color, stencil: s, corner: corner})
	}
}

// Circle fills a disc.
func (c *Canvas) Circle(center Point, radius float64, color Color) {
	size := max(0, pixels(radius))
	c.stamp(disc(size), image.Pt(pixels(center.X)-size, pixels(center.Y)-size), color)
}

// ring draws a line just inside the edge of a Circle.
func (c *Canvas) ring(center Point, radius, width float64, color Color) {
	center, radius = Point{snap(center.X), snap(center.Y)}, snap(radius)
	c.fill(color, circle(center, radius), hole(circle(center, radius-width)))
}

// Polygon fills the shape with the given corners.
func (c *Canvas) Polygon(color Color, corners ...Point) { c.fill(color, corners) }

// Line joins points, with round ends and bends.
func (c *Canvas) Line(color Color, width float64, points ...Point) {
	for i := 1; i < len(points); i++ {
		angle := points[i-1].bearing(points[i])
		c.fill(color, append(
			arc(points[i], width/2, angle-math.Pi/2, math.Pi),
			arc(points[i-1], width/2, angle+math.Pi/2, math.Pi)...))
	}
}

// Arrow is a Line with a head whose tip is the last point.
func (c *Canvas) Arrow(color Color, width float64, points ...Point) {
	last := len(points) - 1
	if last < 1 {
		return
	}
	tip, head := points[last], 3+2.5*width
	back := tip.bearing(points[last-1])
	c.Line(color, width, append(points[:last:last], tip.toward(back, 0.8*head))...)
	c.Polygon(color, tip, tip.toward(back-0.5, head), tip.toward(back+0.5, head))
}

// outline is a closed shape. One that runs the other way round cuts a hole.
type outline = []Point

func hole(o outline) outline {
	slices.Reverse(o)
	return o
}

// arc runs clockwise from an angle, in straight pieces too short to see.
func arc(center Point, radius, from, sweep float64) outline {
	radius = max(radius, 0)
	pieces := 1 + int(sweep*math.Sqrt(radius)*1.7)
	points := make(outline, pieces+1)
	for i := range points {
		points[i] = center.toward(from+sweep*float64(i)/float64(pieces), radius)
	}
	return points
}

func circle(center Point, radius float64) outline { return arc(center, radius, 0, 2*math.Pi) }

func rounded(r Rect, radius float64) outline {
	radius = max(0, min(radius, r.W/2, r.H/2))
	var points outline
	r = r.Inset(radius)
	for i, hub := range [4]Point{r.At(1, 1), r.At(0, 1), r.At(0, 0), r.At(1, 0)} {
		points = append(points, arc(hub, radius, float64(i)*math.Pi/2, math.Pi/2)...)
	}
	return points
}

func (c *Canvas) fill(color Color, outlines ...outline) {
	area := image.Rectangle{Min: image.Pt(math.MaxInt, math.MaxInt)}
	for _, p := range outlines[0] { // the others are holes in it
		x, y := int(math.Floor(p.X*scale)), int(math.Floor(p.Y*scale))
		area.Min = image.Pt(min(area.Min.X, x), min(area.Min.Y, y))
		area.Max = image.Pt(max(area.Max.X, x+1), max(area.Max.Y, y+1))
	}
	area = area.Intersect(c.bounds)
	if !area.Empty() {
		c.stamp(cut(area, outlines...), area.Min, color)
	}
}
