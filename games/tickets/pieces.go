package tickets

import (
	"strconv"

	"facedown/games"
	"facedown/games/draw"
)

// token is a card as a picture shows it.
type token struct {
	boarded stop
	face    card       // known once turned, and to Hindsight
	turned  bool       // by a check
	by      games.Seat // who turned it
	latest  bool       // in the last move
}

// paint draws the card, and returns the room at its foot for a digit or a symbol.
func (k token) paint(c *draw.Canvas, r draw.Rect) (foot draw.Point) {
	if k.face == 0 {
		c.Card(r, draw.Paper, "")
		c.Box(r.Inset(1.5), 3, draw.Back)
		c.Text(strconv.Itoa(k.boarded.number()), r.Center(), draw.Title.In(draw.Chalk).Centered())
		return r.Center()
	}
	ground := draw.Paper
	if k.face == cheater {
		ground = draw.Red
	}
	c.Card(r, ground, "")
	if !k.turned {
		c.Box(draw.Area(r.X+1.5, r.Bottom()-13, r.W-3, 11.5), 3, draw.Back)
	}
	if icon := r.At(0.5, 0.33); k.face == cheater {
		bandit(c, icon)
	} else {
		ticket(c, icon)
	}
	if k.latest {
		c.Highlight(r.Inset(1))
	}
	return r.At(0.5, 1).Add(0, -7)
}

// digit writes at a face-up card's foot where it boarded.
func (k token) digit(c *draw.Canvas, foot draw.Point) {
	if k.face == 0 {
		return
	}
	color := draw.Chalk
	if k.turned {
		color = draw.Ink
	}
	c.Text(strconv.Itoa(k.boarded.number()), foot, draw.SmallBold.In(color).Centered())
}

// bandit is the cheater's sign: a masked face.
func bandit(c *draw.Canvas, at draw.Point) {
	c.Circle(at, 9, draw.Ink)
	c.Circle(at, 7.8, draw.Paper)
	c.Box(draw.Around(at.Add(0, -1.5), 20, 7), 3, draw.Ink)
	c.Circle(at.Add(-3.6, -1.5), 1.7, draw.Chalk)
	c.Circle(at.Add(3.6, -1.5), 1.7, draw.Chalk)
	c.Line(draw.Ink, 1.2, at.Add(-2, 5), at.Add(2.5, 4.2))
}

// ticket is the passenger's sign, for a ground of Paper.
func ticket(c *draw.Canvas, at draw.Point) {
	c.Box(draw.Around(at, 19, 13), 2, draw.Green)
	c.Circle(at.Add(-9.5, 0), 2.2, draw.Paper)
	c.Circle(at.Add(9.5, 0), 2.2, draw.Paper)
	c.Tick(at, 4.5, draw.Ink)
}

// bus stands on the road at a point, with a stop's number on its side.
func bus(c *draw.Canvas, road draw.Point, at stop) {
	body := draw.Area(road.X-31, road.Y-29, 62, 25)
	c.Box(body, 6, draw.Gold)
	for _, x := range []float64{4, 13, 41} {
		c.Box(draw.Area(body.X+x, body.Y+4, 7.5, 9), 1.5, draw.Back)
	}
	c.Box(draw.Area(body.Right()-11.5, body.Y+4, 9, 12), 2.5, draw.Back)
	c.Text(strconv.Itoa(at.number()), body.Center().Add(0, -1), draw.Title.In(draw.Ink).Centered())
	for _, x := range []float64{-18, 18} {
		c.Circle(road.Add(x, -5), 6, draw.Shadow)
		c.Circle(road.Add(x, -5), 2.8, draw.Muted)
	}
}

// sign is a stop's post beside the road.
func sign(c *draw.Canvas, road draw.Point, at stop, color draw.Color) {
	c.Line(draw.Edge, 2, road, road.Add(0, -10))
	c.Circle(road.Add(0, -18), 11, color)
	c.Text(strconv.Itoa(at.number()), road.Add(0, -18), draw.Bold.In(draw.Ink).Centered())
}
