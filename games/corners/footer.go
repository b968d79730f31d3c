package corners

import (
	"facedown/games"
	"facedown/games/draw"
	"facedown/games/words"
)

const (
	bidWidth  = 144
	handInRow = 6
	openInRow = 10
)

// shownHand is the paper corners that the footer shows.
func (v *view) shownHand() hand {
	if !v.paper || v.seat < 0 {
		return nil
	}
	return v.hands[v.seat]
}

func (v *view) handRows() int { return (len(v.shownHand()) + handInRow - 1) / handInRow }

func (v *view) footerHeight() float64 {
	if !v.paper {
		return 2*lineHeight + 2*padding
	}
	return max(3*lineHeight+3*padding, float64(v.handRows())*(pieceHeight(smallPiece, true)+1)+padding)
}

// footer shows the bid to come, beside whatever else is of most use to the viewer.
func (p painter) footer(area draw.Rect) {
	p.nextBid(part(area, 0, bidWidth))
	area = rightPart(area, area.W-bidWidth-padding)
	p.Panel(area)
	lines := draw.Around(area.Center(), area.W-2*padding, 2*lineHeight).Rows(2, 0)
	caption := draw.Body.In(draw.Muted).Centered()
	switch {
	case p.out():
		p.Fit(p.w.Plain("picture.favourites"), lines[0], caption)
		favourites := p.now.favourites()
		for i, cell := range lines[1].Columns(len(favourites), 0) {
			p.Symbol(favourites[i].seat, cell.Center().Add(-20, 0), 6)
			p.Text(string(p.w.Percent(favourites[i].chance)), cell.Center().Add(-10, 0), draw.Bold.In(draw.Chalk))
		}
	case len(p.shownHand()) > 0:
		p.hand(area.Inset(2))
	default:
		p.Fit(p.w.Plain("picture.goal"), lines[0], caption)
		p.Fit(p.w.Plain("picture.set", words.N(p.now.set)), lines[1], draw.Bold.In(draw.Chalk).Centered())
	}
}

func (p painter) nextBid(area draw.Rect) {
	const width = 42
	place := placePiece(area.At(0, 0.5).Add(6+width/2, 0), width, p.paper)
	text := draw.Area(place.Right()+6, area.Center().Y-lineHeight, area.Right()-place.Right()-9, lineHeight)
	caption := p.w.Plain("picture.next")
	switch {
	case !p.paper:
		p.Panel(area)
		drawPiece(p.Canvas, place, 0, draw.Blue)
	case p.bid == 0:
		p.Panel(area)
		p.Slot(place, "")
	default:
		p.HighlightPanel(area)
		drawPiece(p.Canvas, place, p.bid, draw.Blue)
		caption, text = p.w.Plain("picture.bid"), text.Add(0, -lineHeight/2)
		p.Fit(p.bid.mark().name(p.w), text.Add(0, 2*lineHeight+1), draw.Bold.In(draw.Gold))
	}
	p.Fit(caption, text.Add(0, -1), draw.Body.In(draw.Muted))
	p.tag(p.now.bidder, part(text, 3, text.W-3).Add(0, lineHeight))
}

// hand shows the viewer's own corners as large as they fit.
func (p painter) hand(area draw.Rect) {
	const widest = 42
	h, rows := p.shownHand(), p.handRows()
	columns := (len(h) + rows - 1) / rows
	width := float64(smallPiece)
	if rows == 1 {
		width = min(widest, area.W/float64(columns)-2)
	}
	for i, cell := range area.Grid(columns, rows, 0)[:len(h)] {
		drawPiece(p.Canvas, placePiece(cell.Center(), width, true), h[i], draw.Paper)
	}
}

// openRows is how many rows it takes to show every corner and every seat's symbol.
func (v *view) openRows() int { return (v.now.players*(len(values)+1) + openInRow - 1) / openInRow }

// openHandsHeight is 0 except in a replay of a paper game.
func (v *view) openHandsHeight() float64 {
	if !v.paper || v.seat != games.Hindsight {
		return 0
	}
	return float64(v.openRows())*(pieceHeight(smallPiece, true)+1) + 2*padding
}

// openHands shows each seat's symbol followed by its corners, like words in lines.
func (p painter) openHands(area draw.Rect) {
	p.Panel(area)
	cells := area.Inset(2).Grid(openInRow, p.openRows(), 0)
	for _, seat := range p.now.in().list() {
		p.Symbol(seat, cells[0].Center(), 8)
		for i, piece := range p.hands[seat] {
			drawPiece(p.Canvas, placePiece(cells[i+1].Center(), smallPiece, true), piece, draw.SeatColor(seat))
		}
		cells = cells[1+len(p.hands[seat]):]
	}
}
