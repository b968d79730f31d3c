package corners

import (
	"image"
	"strconv"

	"facedown/games"
	"facedown/games/draw"
)

// drawSheet lays out paper corners in rows, each over the name of its tear.
func drawSheet(c *draw.Canvas, area draw.Rect, columns int, pieces []corner, color draw.Color) {
	const width = 38
	for i, cell := range area.Grid(columns, len(pieces)/columns, 0) {
		place := draw.Around(cell.Center().Add(0, -8), width, pieceHeight(width, true))
		drawPiece(c, place, pieces[i], color)
		c.Text(pieces[i].mark().String(), place.At(0.5, 1).Add(0, lineHeight/2), draw.Small.In(draw.Chalk).Centered())
	}
}

const sheetHeight = 296

// drawTears shows every tear, face down.
func drawTears([]string) image.Image {
	var pieces []corner
	for i := range tears {
		pieces = append(pieces, torn(0, mark(i+1)))
	}
	area := draw.Band(draw.Margin, sheetHeight+2*padding)
	c := draw.New(area.Bottom() + draw.Margin)
	c.Panel(area)
	drawSheet(c, area.Inset(padding), len(tears)/len(values), pieces, draw.Blue)
	return c.Image()
}

// drawDeal shows each seat's first hand in a column.
func drawDeal(hands []hand, names []string) image.Image {
	area := draw.Band(draw.Margin, lineHeight+sheetHeight+padding)
	c := draw.New(area.Bottom() + draw.Margin)
	for i, column := range area.Columns(len(hands), 2) {
		c.Panel(column)
		c.Tag(games.Seat(i), names[i], draw.Area(column.X+2, column.Y+2, column.W-4, lineHeight), draw.Small.In(draw.Chalk).Centered())
		drawSheet(c, draw.Area(column.X, column.Y+lineHeight+padding, column.W, sheetHeight), 1, hands[i], draw.Paper)
	}
	return c.Image()
}

// drawChart plots every seat's chance through a game, with the seat's symbol
// along its line so that no colour is needed to follow it.
func drawChart(course []chances, names []string) image.Image {
	const perRow, symbols = 3, 6
	panel := draw.Band(draw.HeadingHeight, 180)
	rows := (len(names) + perRow - 1) / perRow
	legend := draw.Band(panel.Bottom()+padding, float64(rows)*lineHeight)
	c := draw.New(legend.Bottom() + draw.Margin)
	c.Heading(chartCaption, chartNote)
	c.Panel(panel)
	plot, rounds := draw.Area(panel.X+46, panel.Y+14, panel.W-62, panel.H-40), len(course)-1
	for percent := 0; percent <= 100; percent += 50 {
		down := 1 - float64(percent)/100
		c.Line(draw.Edge, 1, plot.At(0, down), plot.At(1, down))
		c.Text(strconv.Itoa(percent)+"%", plot.At(0, down).Add(-draw.Margin, 0), draw.Small.In(draw.Muted).Righted())
	}
	every := (rounds + symbols - 1) / symbols
	for n := rounds; n > 0; n -= every {
		c.Text(strconv.Itoa(n), plot.At(float64(n)/float64(rounds), 1).Add(0, 15), draw.Small.In(draw.Muted).Centered())
	}
	cells := legend.Grid(perRow, rows, padding)
	for seat := range games.Seat(len(names)) {
		line := make([]draw.Point, len(course))
		for n, now := range course {
			line[n] = plot.At(float64(n)/float64(rounds), 1-now[seat])
		}
		c.Line(draw.SeatColor(seat), 2, line...)
		for n := rounds; n > 0; n -= every {
			if course[n][seat] > 0 {
				c.Symbol(seat, line[n], 5.5)
			}
		}
		c.Tag(seat, names[seat], cells[seat], draw.Small.In(draw.Chalk))
	}
	return c.Image()
}
