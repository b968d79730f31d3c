package dice

import (
	"image"
	"slices"
	"strconv"

	"facedown/games"
	"facedown/games/draw"
	"facedown/games/words"
)

// Lengths, in points.
const (
	rowHeight = 25
	nameWidth = 130
	smallDie  = 21
	largeDie  = 29
	gap       = 3
)

// picture has a row for each seat, with this round's bids or the last call's
// dice, and under them the dice that the viewer has to bid with.
func (v view) picture(w *words.Voice, alt games.Text) *games.Picture {
	if v.seat == games.Hindsight && !v.over() {
		v.Call = nil // a replay has shown those dice already, and goes on to the new ones
	}
	return &games.Picture{Alt: alt, Complete: true, Draw: func(names []string) image.Image {
		rows := draw.Band(draw.HeadingHeight, float64(rowHeight*len(v.Left)))
		tray := draw.Band(rows.Bottom(), 0)
		if len(v.own) > 0 && !v.over() {
			tray = draw.Band(rows.Bottom()+draw.Margin, largeDie)
		}
		c := draw.New(tray.Bottom() + draw.Margin)
		v.drawHeading(c, w)
		for seat, row := range rows.Rows(len(v.Left), 2) {
			v.drawRow(c, w, games.Seat(seat), names[seat], row)
		}
		if tray.H > 0 {
			halves := tray.Columns(2, 0)
			c.Fit(w.Plain("picture.own"), halves[0].Add(-draw.Margin, 0), draw.Bold.In(draw.Chalk).Righted())
			for i, die := range halves[1].Spread(len(v.own), largeDie, largeDie, gap) {
				c.Die(die, draw.Paper, v.own[i])
			}
		}
		return c.Image()
	}}
}

func (v view) drawHeading(c *draw.Canvas, w *words.Voice) {
	if !v.showsCall() {
		c.Heading(w.Plain("picture.round", words.Arg("round", v.Round+1)), w.Plain("dice", words.N(v.inPlay())))
		return
	}
	key := "picture.true"
	if v.Call.Found < v.Call.Bid.Count {
		key = "picture.lie"
	}
	title := w.Plain(key, words.Arg("found", v.Call.Found), words.Arg("count", v.Call.Bid.Count))
	c.Heading(title, w.Plain("picture.round", words.Arg("round", v.Round)))
}

func (v view) drawRow(c *draw.Canvas, w *words.Voice, seat games.Seat, name string, row draw.Rect) {
	dice, bids, marked := make([]int, v.Left[seat]), v.Bids, v.Turn
	switch {
	case v.showsCall():
		dice, bids, marked = v.Call.Dice[seat], []bid{v.Call.Bid}, v.Call.Loser
	case v.seat == games.Hindsight:
		dice = v.all[seat]
	}
	if seat == marked {
		c.HighlightPanel(row)
	} else {
		c.Panel(row)
	}
	tag := draw.Area(row.X+draw.Margin, row.Y, nameWidth-2*draw.Margin, row.H)
	if seat == v.seat {
		c.OwnTag(seat, w.Plain("picture.you"), tag, draw.Bold.In(draw.Chalk))
	} else {
		c.Tag(seat, name, tag, draw.Bold.In(draw.Chalk))
	}
	at := row.At(0, 0.5).Add(nameWidth, 0)
	if len(dice) == 0 {
		c.Text(w.Plain("score.out"), at, draw.Body.In(draw.Muted))
	}
	for _, die := range dice {
		c.Die(draw.Around(at.Add(smallDie/2, 0), smallDie, smallDie), v.colorOf(die), die)
		at = at.Add(smallDie+gap, 0)
	}
	if v.showsCall() && seat == marked {
		c.Badge("−1", at.Add(gap, 0), draw.Red, draw.Left)
	}
	for _, b := range slices.Backward(bids) {
		if b.Seat == seat {
			at = row.At(1, 0.5).Add(-gap-smallDie, 0)
			c.Text(strconv.Itoa(b.Count)+"×", at.Add(-gap, 0), draw.Bold.In(draw.Chalk).Righted())
			c.Die(draw.Around(at.Add(smallDie/2, 0), smallDie, smallDie), draw.Paper, b.Face)
			break
		}
	}
}

// colorOf lights up the dice that counted for a bid that was called.
func (v view) colorOf(die int) draw.Color {
	switch {
	case !v.showsCall():
		return draw.Paper
	case v.counts(die, v.Call.Bid.Face):
		return draw.Gold
	}
	return draw.Faded
}
