package night

import (
	"image"
	"strconv"

	"facedown/bot/internal/screen"
	"facedown/games/draw"
	"facedown/games/words"
)

const (
	standingHeight = 27
	standingRows   = 8   // in a column of a picture
	podiumHeight   = 136 // which leaves room for three
)

// picture shows the leaders and, once the night is over, the first three on a podium.
// There is none if it would have a name that the fonts cannot write: the card's words then have the standings.
func (v view) picture() *screen.Picture {
	if !v.Pictures {
		return nil
	}
	var steps []Standing
	rest, rows, top := v.standings, standingRows, float64(draw.HeadingHeight)
	if v.Stage == Over {
		steps = rest[:min(3, len(rest))]
		rest, rows, top = rest[len(steps):], 3, top+podiumHeight+draw.Margin
	}
	rest = rest[:min(len(rest), 2*rows)]
	columns := 1
	if len(rest) > rows {
		columns, rows = 2, (len(rest)+1)/2
	}
	rows = min(rows, len(rest))
	names, alt := v.names.Drawn(), []string(nil)
	for _, s := range v.standings[:len(steps)+len(rest)] {
		if names[s.Entrant] == "" {
			return nil
		}
		alt = append(alt, v.Label("night.picture_row", words.Arg("place", s.Place), words.Arg("name", v.names.Bare(s.Entrant)), points(s.Points)))
	}
	return &screen.Picture{Alt: screen.Clip(string(words.Series(v.Voice(), alt)), screen.MaxAlt), Draw: func() image.Image {
		c := draw.New(top + float64(rows)*standingHeight + draw.Margin/2)
		c.Heading(v.Label("night.picture_title"), v.Label("night.picture_round", words.Arg("round", v.Counted), words.Arg("rounds", v.Rounds)))
		drawPodium(c, steps, names)
		areas := draw.Band(top, standingHeight-3).Columns(columns, 6)
		showLatest := columns == 1 && steps == nil && v.Counted > 1
		for i, s := range rest {
			drawStanding(c, s, names[s.Entrant], areas[i/rows].Add(0, float64(i%rows)*standingHeight), showLatest)
		}
		return c.Image()
	}}
}

func drawPodium(c *draw.Canvas, steps []Standing, names []string) {
	columns := draw.Band(draw.HeadingHeight, podiumHeight).Columns(3, 6)
	for i, s := range steps {
		column := columns[[]int{1, 0, 2}[i]]
		drop := 24 + 20*float64(s.Place-1)
		step := draw.Area(column.X, column.Y+drop, column.W, column.H-drop)
		color := []draw.Color{draw.Gold, draw.Paper, draw.Faded}[s.Place-1]
		c.Name(names[s.Entrant], draw.Area(step.X, step.Y-24, step.W, 22), draw.Bold.In(draw.Chalk).Centered())
		c.Box(step, 6, color)
		c.Text(strconv.Itoa(s.Place), step.At(0.5, 0).Add(0, 24), draw.Huge.In(draw.Ink).Centered())
		c.Text(strconv.Itoa(s.Points), step.At(0.5, 1).Add(0, -15), draw.Title.In(draw.Ink).Centered())
	}
}

// drawStanding draws one row, and what the last round added if there is room for that.
func drawStanding(c *draw.Canvas, s Standing, name string, r draw.Rect, showLatest bool) {
	ink := draw.Chalk
	if s.Place == 1 {
		ink = draw.Gold
	}
	c.Panel(r)
	c.Text(strconv.Itoa(s.Place), r.At(0, 0.5).Add(22, 0), draw.Body.In(draw.Muted).Righted())
	c.Text(strconv.Itoa(s.Points), r.At(1, 0.5).Add(-6, 0), draw.Bold.In(ink).Righted())
	c.Name(name, draw.Area(r.X+28, r.Y, min(r.W-64, 210), r.H), draw.Bold.In(ink))
	if showLatest {
		c.Text("+"+strconv.Itoa(s.Latest), r.At(1, 0.5).Add(-48, 0), draw.Body.In(draw.Green).Righted())
	}
}
