package corners

import (
	"image"
	"strconv"

	"facedown/games"
	"facedown/games/draw"
	"facedown/games/words"
)

// The picture of a game is a row for each seat: its name, the corner that it
// last laid, and what it holds. Below that is a footer about the round to come.
const (
	padding    = 4
	lineHeight = 18
	smallPiece = 31 // the narrowest corner that has room for its value

	headHeight = 30
	nameWidth  = 94
	laneWidth  = 15 // for the arrows, between names and corners
	roleWidth  = 56
	trayWidth  = 34
	countWidth = 46
	iconWidth  = 27 // of a tear by itself
)

// painter draws one view's picture.
type painter struct {
	*view
	*draw.Canvas
	w     *words.Voice
	names []string
	table draw.Rect
}

func (v *view) draw(names []string) image.Image {
	if v.now.over() {
		return v.paint(names, 0).Image()
	}
	footer, hands := v.footerHeight(), v.openHandsHeight()
	p := v.paint(names, padding+footer+hands)
	p.footer(draw.Area(p.table.X, p.table.Bottom()+padding, p.table.W, footer))
	if hands > 0 {
		p.openHands(draw.Area(p.table.X, p.table.Bottom()+footer+2*padding, p.table.W, hands-padding))
	}
	return p.Image()
}

// paint draws the seats' rows, and leaves some room below them.
func (v *view) paint(names []string, room float64) painter {
	rowHeight := [...]float64{3: 36, 4: 32, 5: 28, 6: 27}[v.now.players]
	if v.now.over() {
		rowHeight = 27 // the ranking needs the room
	} else if v.paper {
		rowHeight -= 4 // and so does a hand
	}
	table := draw.Area(padding, padding, draw.Width-2*padding, headHeight+float64(v.now.players)*rowHeight+padding)
	p := painter{v, draw.New(table.Bottom() + room + padding), v.voice(), names, table}
	p.Panel(table)
	p.head(draw.Area(table.X+padding, table.Y, table.W-2*padding, headHeight))
	rows := draw.Area(table.X+padding, table.Y+headHeight, table.W-2*padding, table.H-headHeight-padding).Rows(v.now.players, 0)
	for seat, row := range rows {
		p.row(games.Seat(seat), row)
	}
	if r, played := v.last(); played {
		p.arrows(r.transfer(), rows)
	}
	return p
}

func part(r draw.Rect, from, width float64) draw.Rect { return draw.Area(r.X+from, r.Y, width, r.H) }
func rightPart(r draw.Rect, width float64) draw.Rect  { return part(r, r.W-width, width) }

func trays(row draw.Rect) []draw.Rect {
	return rightPart(row, trayWidth*float64(len(values))).Columns(len(values), 3)
}

func (p painter) head(row draw.Rect) {
	style := draw.Bold.In(draw.Muted)
	played, held := len(p.past) > 0, p.w.Plain("picture.held")
	beside := part(row, 0, trays(row)[0].X-row.X-2*padding)
	if played {
		p.Fit(p.w.Plain("picture.laid", words.Arg("round", len(p.past))), beside, style.Righted())
	}
	if p.hidesHands() {
		p.Fit(held, rightPart(row, row.W-beside.W-2*padding), style.Righted())
		return
	}
	if !played {
		p.Fit(held, beside, style.Righted())
	}
	for i, tray := range trays(row) {
		p.Text(strconv.Itoa(int(values[i])), tray.Center(), draw.Bold.In(draw.Chalk).Centered())
	}
}

func (p painter) row(seat games.Seat, row draw.Rect) {
	p.Box(draw.Area(row.X, row.Y, row.W, 0.5), 0, draw.Table)
	r, played := p.last()
	tag, holdings := part(row, 3, nameWidth-3), rightPart(row, trayWidth*float64(len(values)))
	if p.hidesHands() {
		holdings = rightPart(row, countWidth)
	}
	if !played {
		tag.W = holdings.X - tag.X - padding
	}
	p.tag(seat, tag)
	if r.Played[seat] != 0 {
		p.laid(r, seat, part(row, nameWidth+laneWidth, holdings.X-row.X-nameWidth-laneWidth))
	}
	switch held := p.now.held[seat]; {
	case p.now.out(seat):
		p.Fit(p.w.Plain("picture.out"), holdings, draw.Body.In(draw.Muted).Centered())
	case p.hidesHands():
		p.Text(strconv.Itoa(held.size()), holdings.Center(), draw.Title.In(draw.Chalk).Centered())
	default:
		for i, tray := range trays(row) {
			p.tray(draw.Around(tray.Center(), tray.W, 24), int(held[i]), draw.SeatColor(seat))
		}
	}
}

func (p painter) tag(seat games.Seat, area draw.Rect) {
	switch {
	case seat == p.seat:
		p.OwnTag(seat, p.w.Plain("picture.you"), area, draw.Bold.In(draw.Chalk))
	case p.now.out(seat):
		p.Tag(seat, p.names[seat], area, draw.Body.In(draw.Muted))
	default:
		p.Tag(seat, p.names[seat], area, draw.Body.In(draw.Chalk))
	}
}

// tray counts a seat's corners of one value. A set, or a group one short of it, is ringed.
func (p painter) tray(tray draw.Rect, held int, color draw.Color) {
	p.Box(tray, 5, draw.Shadow)
	if held >= p.now.set-1 {
		p.Frame(tray, 5, 1.5, draw.Gold)
	}
	switch count := "×" + strconv.Itoa(held); {
	case held == 1:
		p.Text(count, tray.Center(), draw.Body.In(draw.Muted).Centered())
	case held > 1:
		p.Text(count, tray.Center(), draw.Title.In(color).Centered())
	}
}

// laid shows a seat's corner of the last round, and how it stood to the bid.
func (p painter) laid(r round, seat games.Seat, area draw.Rect) {
	piece, color, role := r.Played[seat], draw.Paper, rightPart(area, roleWidth+padding)
	if r.transfer().from.has(seat) {
		color = draw.Gold
	}
	if p.hidesHands() {
		drawTear(p.Canvas, area.At(0, 0.5).Add(0, 0.5*iconWidth*tearHeight/tearWidth), iconWidth, piece.mark(), color)
		p.Text(strconv.Itoa(int(piece.value())), area.At(0, 0.5).Add(iconWidth+27, 0), draw.Bold.In(color).Righted())
		p.Fit(piece.mark().name(p.w), part(area, iconWidth+32, area.W-role.W-iconWidth-32), draw.Body.In(draw.Chalk))
	} else {
		drawPiece(p.Canvas, placePiece(area.At(0, 0.5).Add(smallPiece/2, 0), smallPiece, false), corner(piece.value()), color)
	}
	style := draw.Body.In(draw.Muted)
	if _, closest := r.judge(); closest.has(seat) {
		style = draw.Bold.In(draw.Chalk)
	} else if seat == r.Bidder {
		style = draw.Bold.In(draw.Ink)
		p.Box(draw.Around(role.Center(), role.W-2, lineHeight), lineHeight/2, draw.Blue)
	}
	p.Fit(p.w.Plain("role."+r.role(seat)), role, style.Centered())
}

// role names, in the catalogue, how a seat's corner stood to the bid.
func (r round) role(seat games.Seat) string {
	verdict, closest := r.judge()
	switch laid, bid := r.Played[seat].value(), r.bid().value(); {
	case seat == r.Bidder:
		return "bid"
	case laid == bid:
		return "match"
	case laid > bid:
		return "over"
	case !closest.has(seat):
		return "lower"
	case verdict == tieBelow:
		return "tied"
	default:
		return "closest"
	}
}

// arrows lead from each corner that changed hands to the name of its new owner.
func (p painter) arrows(t transfer, rows []draw.Rect) {
	for _, seat := range t.from.list() {
		from, to := rows[seat].At(0, 0.5).Add(nameWidth+laneWidth-1, 0), rows[t.to].At(0, 0.5).Add(nameWidth-1, 0)
		lane := from.X - 3
		p.Arrow(draw.Gold, 2, from, draw.Pt(lane, from.Y), draw.Pt(lane, to.Y), to)
	}
}
