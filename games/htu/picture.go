package htu

import (
	"image"
	"slices"
	"strconv"

	"facedown/games"
	"facedown/games/draw"
)

// Every picture of the table has a row a seat, so that columns can be compared at a glance.
const (
	captionY = draw.HeadingHeight + 6
	rowsY    = captionY + 10
	rowGap   = 3
	nameX    = draw.Margin + 6
)

var caption = draw.Small.In(draw.Muted)

// rows lays out the seats, closer together the more there are.
func rows(players int) (areas []draw.Rect, bottom float64) {
	height := min(58, max(44, 216/float64(players)))
	all := draw.Band(rowsY, float64(players)*(height+rowGap)-rowGap)
	return all.Rows(players, rowGap), all.Bottom()
}

// cell is the place of a card that is centred on x in a row.
func cell(row draw.Rect, x, width float64) draw.Rect {
	return draw.Around(draw.Pt(x, row.Center().Y), width, min(40, row.H-12))
}

func tray(c *draw.Canvas, row draw.Rect, highlight bool) {
	if highlight {
		c.HighlightPanel(row)
	} else {
		c.Panel(row)
	}
}

func (d digit) label() string { return strconv.Itoa(int(d)) }

func (v *view) picture() *games.Picture {
	if v.full() {
		return &games.Picture{Alt: v.resultAlt(), Draw: v.drawResult}
	}
	return &games.Picture{Alt: v.boardAlt(), Draw: v.drawBoard}
}

// boardLayout gives the width of the names, and the middle of each column after them.
type boardLayout struct {
	nameWidth, cardWidth         float64
	points, top, drawn, discards float64
}

var (
	htuLayout = boardLayout{nameWidth: 122, cardWidth: 28, points: 157, top: 191, drawn: 291, discards: 330}
	tuLayout  = boardLayout{nameWidth: 150, cardWidth: 32, points: 194, top: 238, drawn: 324}
)

func (l boardLayout) x(top, c column) float64 { return l.top + float64(top-c)*(l.cardWidth+3) }

// board draws a round in play.
type board struct {
	*draw.Canvas
	*view
	layout boardLayout
}

func (v *view) drawBoard(names []string) image.Image {
	const footerHeight = 22
	areas, bottom := rows(v.players())
	height := bottom + draw.Margin
	if v.scored() > 0 {
		height += footerHeight
	}
	b := board{Canvas: draw.New(height), view: v, layout: htuLayout}
	if v.Rules.Top == tens {
		b.layout = tuLayout
	}
	b.Heading(string(v.phase()), goalNote)
	b.captions()
	waiting, standings := v.Waiting(), v.standings()
	for i, row := range areas {
		seat := games.Seat(i)
		owes := slices.Contains(waiting, seat)
		tray(b.Canvas, row, owes && len(waiting) < v.players())
		b.player(seat, names[seat], row)
		drawPoints(b.Canvas, standings[seat].points, draw.Pt(b.layout.points, row.Center().Y))
		b.cards(seat, row, owes)
	}
	if v.scored() > 0 {
		b.lastRound(names, draw.Area(nameX, bottom+4, draw.Width-2*nameX, footerHeight))
	}
	return b.Image()
}

func (b board) captions() {
	switch {
	case b.piles != nil:
		b.Text(pileCaption, draw.Pt(nameX, captionY), caption)
	case !b.Rules.Memory:
		b.Text(leftCaption, draw.Pt(nameX, captionY), caption)
	}
	b.Text(pointsCaption, draw.Pt(b.layout.points, captionY), caption.Centered())
	for c := range b.Rules.emptyGrid().each {
		b.Text(c.letter(), draw.Pt(b.layout.x(b.Rules.Top, c), captionY), draw.Bold.In(draw.Chalk).Centered())
	}
	b.Text(drawnCaption, draw.Pt(b.layout.drawn-2, captionY), caption.Centered())
	if b.Rules.hasDiscard() {
		b.Text(discard.String(), draw.Pt(b.layout.discards, captionY), caption.Centered())
	}
}

// player writes a name, over the digits left or, in hindsight, the pile.
func (b board) player(seat games.Seat, name string, row draw.Rect) {
	line := draw.Area(nameX, row.Center().Y-8, b.layout.nameWidth, 16)
	if b.Rules.Memory && b.piles == nil {
		b.Tag(seat, name, line, draw.Bold.In(draw.Chalk))
		return
	}
	b.Tag(seat, name, line.Add(0, -9), draw.Bold.In(draw.Chalk))
	places := line.Add(0, 9).Columns(pileSize, 1)
	if b.piles != nil {
		for i, d := range b.piles[seat] {
			b.chip(places[i], d)
		}
		return
	}
	left := b.left(seat)
	for d := range allDigits.each {
		if left.has(d) {
			b.chip(places[d], d)
		} else {
			b.Circle(places[d].Center(), 1.5, draw.Edge)
		}
	}
}

func (b board) chip(place draw.Rect, d digit) {
	b.Box(place, 2, draw.Shadow)
	b.Text(d.label(), place.Center(), draw.SmallBold.In(draw.Muted).Centered())
}

// cards draws a seat's grid, the card that it has turned up and its discard.
func (b board) cards(seat games.Seat, row draw.Rect, owes bool) {
	for c := range b.Rules.emptyGrid().each {
		place := cell(row, b.layout.x(b.Rules.Top, c), b.layout.cardWidth)
		if d := b.grid(seat).at(c); d != noDigit {
			b.Card(place, draw.Paper, d.label())
		} else {
			b.Slot(place, "")
		}
	}
	place := cell(row, b.layout.drawn, b.layout.cardWidth)
	if d := b.drawn[seat]; d != noDigit {
		b.Card(place, draw.Gold, d.label())
	} else if owes {
		b.FaceDown(place)
	}
	if !b.Rules.hasDiscard() {
		return
	}
	at := draw.Pt(b.layout.discards, row.Center().Y)
	if b.hand(seat).open.canDiscard() {
		b.Text(readyMark, at, draw.SmallBold.In(draw.Green).Centered())
	} else {
		b.Text(usedMark, at, caption.Centered())
	}
}

// lastRound spells out the number that scored, since the grids have been cleared.
func (b board) lastRound(names []string, line draw.Rect) {
	round := b.scored() - 1
	winners := b.winners(round)
	used := b.Text(roundName(round)+":", line.At(0, 0.5), draw.Body.In(draw.Muted)) + 6
	sum := b.Rules.equation(b.Grids[round][winners[0]])
	line.W -= b.Text(sum, line.At(1, 0.5), draw.Bold.In(draw.Gold).Righted()) + used + 6
	line.X += used
	for i, place := range line.Columns(len(winners), 4) {
		b.Tag(winners[i], names[winners[i]], place, draw.Bold.In(draw.Chalk))
	}
}

func drawPoints(c *draw.Canvas, points int, at draw.Point) {
	style := draw.Title.In(draw.Chalk)
	if points == 0 {
		style = draw.Body.In(draw.Muted)
	}
	c.Text(strconv.Itoa(points), at, style.Centered())
}

// drawResult is the score sheet of a finished game.
func (v *view) drawResult(names []string) image.Image {
	const numbersX, numbersWidth, pointsX, sumX = 112, 160, 294, 330
	areas, bottom := rows(v.players())
	c := draw.New(bottom + draw.Margin)
	c.Heading(string(v.phase()), resultNote)
	c.Text(pointsCaption, draw.Pt(pointsX, captionY), caption.Centered())
	if v.Rules.SumTies {
		c.Text(sumCaption, draw.Pt(sumX+2, captionY), caption.Centered())
	}
	rounds := draw.Area(numbersX, captionY, numbersWidth, 0).Columns(len(v.Grids), 4)
	for round, place := range rounds {
		c.Text(roundCaption(round), place.Center(), caption.Centered())
	}
	standings, ranks := v.standings(), v.Ranks()
	for i, row := range areas {
		seat, y := games.Seat(i), row.Center().Y
		tray(c, row, ranks[seat] == 1)
		c.Tag(seat, names[seat], draw.Area(nameX, row.Y, numbersX-nameX-4, row.H), draw.Bold.In(draw.Chalk))
		for round, place := range rounds {
			card, number := cell(row, place.Center().X, place.W), v.Rules.numeral(v.Grids[round][seat].number())
			if slices.Contains(v.winners(round), seat) {
				c.Card(card, draw.Gold, number)
			} else {
				c.Slot(card, number)
			}
		}
		drawPoints(c, standings[seat].points, draw.Pt(pointsX, y))
		if v.Rules.SumTies {
			c.Text(strconv.Itoa(standings[seat].sum), draw.Pt(sumX, y), draw.Body.In(draw.Chalk).Centered())
		}
	}
	return c.Image()
}

// drawPiles shows each pile as it was dealt, and where each card went.
func (s *state) drawPiles(names []string) image.Image {
	const cardsX = 112
	areas, bottom := rows(s.players())
	c := draw.New(bottom + draw.Margin)
	c.Heading(pilesTitle, "")
	c.Text(pilesCaption, draw.Pt(cardsX, captionY), caption)
	for i, row := range areas {
		seat := games.Seat(i)
		c.Panel(row)
		c.Tag(seat, names[seat], draw.Area(nameX, row.Y, cardsX-nameX-4, row.H), draw.Bold.In(draw.Chalk))
		places := draw.Area(cardsX, row.Center().Y-18, row.Right()-cardsX-5, 23).Columns(pileSize, 3)
		plays := s.plays(seat)
		for n, d := range s.dealt(seat) {
			under := places[n].At(0.5, 1).Add(0, 9)
			switch {
			case n >= len(plays):
				c.Slot(places[n], d.label())
			case plays[n].Column == discard:
				c.Card(places[n], draw.Faded, d.label())
				c.Cross(under, 5, draw.Red)
			case plays[n].Column == s.Rules.Top:
				c.Card(places[n], draw.Gold, d.label())
				c.Text(plays[n].Column.letter(), under, draw.SmallBold.In(draw.Gold).Centered())
			default:
				c.Card(places[n], draw.Paper, d.label())
				c.Text(plays[n].Column.letter(), under, caption.Centered())
			}
		}
	}
	return c.Image()
}

// placeValue draws one number as the sum of its columns.
func placeValue(number grid) *games.Picture {
	r := rules{Top: hundreds}
	return &games.Picture{Alt: r.placeValueAlt(number), Draw: func([]string) image.Image {
		c := draw.New(160)
		c.Panel(draw.Band(draw.Margin, 160-2*draw.Margin))
		for col := range r.emptyGrid().each {
			p, x := play{number.at(col), col}, 62+80*float64(hundreds-col)
			c.Text(col.String(), draw.Pt(x, 27), draw.Body.In(draw.Muted).Centered())
			c.Card(draw.Around(draw.Pt(x, 75), 52, 68), draw.Paper, p.Digit.label())
			c.Text(strconv.Itoa(p.worth()), draw.Pt(x, 131), draw.Title.In(draw.Chalk).Centered())
			if col != units {
				c.Text("+", draw.Pt(x+42, 131), draw.Title.In(draw.Muted).Centered())
			}
		}
		c.Text("=", draw.Pt(260, 131), draw.Title.In(draw.Muted).Centered())
		c.Text(r.numeral(number.number()), draw.Pt(306, 131), draw.Large.In(draw.Gold).Centered())
		return c.Image()
	}}
}
