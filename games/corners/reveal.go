package corners

import (
	"image"

	"facedown/games"
	"facedown/games/draw"
)

// picture shows a round by itself, for the rules.
func (r round) picture(title string) *games.Picture {
	return &games.Picture{Alt: r.alt(), Draw: func(names []string) image.Image {
		c := draw.New(draw.HeadingHeight + r.height() + padding)
		c.Heading(title, r.caption())
		r.draw(c, draw.Band(draw.HeadingHeight, r.height()), names)
		return c.Image()
	}}
}

func (r round) marked() bool { return r.bid().mark() != 0 }

// columns gives the bidder and then each answerer a part of an area.
func (r round) columns(area draw.Rect) ([]games.Seat, []draw.Rect) {
	order := append([]games.Seat{r.Bidder}, r.answerers()...)
	return order, area.Columns(len(order), 2)
}

func (r round) pieceWidth() float64 {
	_, columns := r.columns(draw.Band(0, 0))
	return min(widestPiece, columns[0].W-2*padding)
}

func (r round) height() float64 {
	height := 2*lineHeight + 3*padding + pieceHeight(r.pieceWidth(), r.marked()) + laneHeight
	if r.marked() {
		height += lineHeight - padding
	}
	return height
}

// draw turns the round's corners over, and shows where they went.
func (r round) draw(c *draw.Canvas, area draw.Rect, names []string) {
	t, width := r.transfer(), r.pieceWidth()
	area.H -= laneHeight
	order, columns := r.columns(area)
	var feet [games.MaxSeats]draw.Point
	for i, seat := range order {
		column, piece, color := columns[i], r.Played[seat], draw.Paper
		feet[seat] = column.At(0.5, 1)
		if t.from.has(seat) {
			color = draw.Gold
		}
		c.Panel(column)
		c.Tag(seat, names[seat], draw.Area(column.X+2, column.Y+2, column.W-4, lineHeight), draw.Small.In(draw.Chalk).Centered())
		place := draw.Area(column.Center().X-width/2, column.Y+lineHeight+padding, width, pieceHeight(width, r.marked()))
		drawPiece(c, place, piece, color)
		if r.marked() {
			c.Text(piece.mark().String(), place.At(0.5, 1).Add(0, lineHeight/2), draw.SmallBold.In(draw.Chalk).Centered())
		}
		r.drawRole(c, seat, feet[seat].Add(0, -padding-lineHeight/2))
	}
	lane := area.Bottom() + laneHeight*0.68
	if t.from == 0 {
		c.Text(stillCaption, draw.Pt(draw.Width/2, lane-padding), draw.Body.In(draw.Muted).Centered())
	}
	for _, seat := range t.from.list() {
		from, to := feet[seat].Add(0, 3), feet[t.to].Add(0, 1)
		c.Arrow(draw.Gold, 2.5, from, draw.Pt(from.X, lane), draw.Pt(to.X, lane), to)
	}
}

// drawRole says how a seat's corner stood to the bid, on a badge if it counted.
func (r round) drawRole(c *draw.Canvas, seat games.Seat, at draw.Point) {
	switch _, closest := r.judge(); {
	case seat == r.Bidder:
		c.Badge(r.role(seat), at, draw.Blue, draw.Center)
	case closest.has(seat):
		c.Badge(r.role(seat), at, draw.Chalk, draw.Center)
	default:
		c.Text(r.role(seat), at, draw.Small.In(draw.Muted).Centered())
	}
}
