package draw

// dieSpots has the spots of each face, as cells of a grid of three by three in reading order.
var dieSpots = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// Die is a die of a light colour that shows a face from 1 to 6. Face 0 is one that is hidden.
func (c *Canvas) Die(r Rect, color Color, face int) {
	if face == 0 {
		c.FaceDown(r)
		return
	}
	c.blank(r, color)
	cells := r.Inset(r.W/10).Grid(3, 3, 0)
	for _, spot := range dieSpots[face] {
		c.Circle(cells[spot].Center(), r.W/10, Ink)
	}
}
