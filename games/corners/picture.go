package corners

import (
	"image"
	"strconv"

	"facedown/games"
	"facedown/games/draw"
)

// The heights of the picture's parts.
const (
	lineHeight = 20 // a name, a badge, a row of the standings
	laneHeight = 28 // the arrows under a reveal
	padding    = 4  // inside a panel
)

// picture shows the last reveal above the standings. Only the board has one:
// a seat's own corners are told well enough by their names.
func (v *view) picture() *games.Picture {
	if v.seat >= 0 {
		return nil
	}
	return &games.Picture{Alt: v.alt(), Draw: v.draw}
}

func (v *view) draw(names []string) image.Image {
	r, played := v.last()
	top := draw.Band(draw.HeadingHeight, pieceHeight(widestPiece, false)+4*padding)
	if played {
		top.H = r.height()
	}
	bottom := draw.Band(top.Bottom()+padding, float64(v.now.players+1)*lineHeight+padding)
	if v.hidesHands() {
		bottom.H = max(bottom.H-lineHeight+padding, bidHeight)
	}
	c := draw.New(bottom.Bottom() + draw.Margin)
	if played {
		c.Heading(roundCaption(len(v.past)), r.caption())
		r.draw(c, top, names)
	} else {
		c.Heading(name, goalCaption(v.now.players))
		drawCard(c, top)
	}
	if v.hidesHands() {
		v.drawPaperTable(c, bottom, names)
	} else {
		drawProgress(c, bottom, v.now, names)
	}
	return c.Image()
}

// hidesHands reports whether the table is one of face-down corners.
func (v *view) hidesHands() bool { return v.paper && !v.now.over() }

const widestPiece = 62

// drawCard shows the four corners that everyone starts with.
func drawCard(c *draw.Canvas, area draw.Rect) {
	c.Panel(area)
	for i, place := range area.Spread(len(values), widestPiece, pieceHeight(widestPiece, false), 16) {
		drawPiece(c, place, corner(values[i]), draw.Paper)
	}
}

// drawProgress shows how near each seat is to each set, with a dot for every
// corner of a value. A group that is whole or one short is ringed.
func drawProgress(c *draw.Canvas, area draw.Rect, p position, names []string) {
	c.Panel(area)
	rows := draw.Area(area.X+2*padding, area.Y, area.W-3*padding, area.H-padding).Rows(p.players+1, 0)
	cells := func(row draw.Rect) (tag draw.Rect, groups []draw.Rect) {
		width := min(248, 132+22*float64(p.players))
		return draw.Area(row.X, row.Y, row.W-width-padding, row.H),
			draw.Area(row.Right()-width, row.Y, width, row.H).Columns(len(values), padding)
	}
	_, heads := cells(rows[0])
	for i, head := range heads {
		c.Text(strconv.Itoa(int(values[i])), head.Center().Add(0, 2), draw.Bold.In(draw.Chalk).Centered())
	}
	for seat := range games.Seat(p.players) {
		tag, groups := cells(rows[seat+1])
		if p.out(seat) {
			c.Tag(seat, names[seat], tag, draw.Small.In(draw.Muted))
			c.Text(outCaption, groups[1].At(1, 0.5), draw.Small.In(draw.Muted).Centered())
			continue
		}
		c.Tag(seat, names[seat], tag, draw.Small.In(draw.Chalk))
		for i, n := range p.held[seat] {
			tray := draw.Around(groups[i].Center(), groups[i].W, lineHeight-3)
			c.Box(tray, tray.H/2, draw.Shadow)
			if int(n) >= p.players-1 {
				c.Frame(tray, tray.H/2, 1.5, draw.Gold)
			}
			c.Pips(draw.Around(tray.Center(), tray.W-8, 10), int(n), p.players, draw.SeatColor(seat))
		}
	}
}

const bidHeight = 128

// drawPaperTable shows how many corners each seat holds, beside the next bid.
func (v *view) drawPaperTable(c *draw.Canvas, area draw.Rect, names []string) {
	const bidWidth = 104
	list := draw.Area(area.X, area.Y, area.W-bidWidth-padding, area.H)
	c.Panel(list)
	for i, row := range draw.Around(list.Center(), list.W-4*padding, list.H-2*padding).Rows(v.now.players, 0) {
		seat := games.Seat(i)
		held := v.holdings(seat)
		if len(v.hands[seat]) > 0 {
			held = v.now.held[seat].ranked()
		}
		row.W -= c.Fit(string(held), row, draw.Small.In(draw.Muted).Righted()) + draw.Margin
		c.Tag(seat, names[seat], row, draw.Small.In(draw.Chalk))
	}
	v.drawBid(c, draw.Area(area.Right()-bidWidth, area.Y, bidWidth, area.H), names)
}

func (v *view) drawBid(c *draw.Canvas, area draw.Rect, names []string) {
	const width = 60
	place := draw.Around(area.Center(), width, pieceHeight(width, true))
	caption := awaitedCaption
	if v.bid == 0 {
		c.Panel(area)
		c.Slot(place.Inset(padding), "")
	} else {
		c.HighlightPanel(area)
		drawPiece(c, place, v.bid, draw.Blue)
		caption = bidCaption(v.bid.mark())
	}
	line := draw.Area(area.X+padding, area.Y+padding, area.W-2*padding, lineHeight)
	c.Tag(v.now.bidder, names[v.now.bidder], line, draw.Small.In(draw.Chalk).Centered())
	c.Fit(caption, line.Add(0, area.H-2*padding-lineHeight), draw.SmallBold.In(draw.Chalk).Centered())
}
