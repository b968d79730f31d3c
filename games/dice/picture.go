package dice

import (
	"image"
	"strconv"

	"facedown/games"
	"facedown/games/draw"
	"facedown/games/words"
)

// Lengths, in points.
const (
	rowHeight  = 28
	nameWidth  = 130
	smallDie   = 21
	trayHeight = 56
	largeDie   = 28
	gap        = 3
)

// picture has a row for each seat, with this round's bids or the last call's
// dice, and under them the viewer's own dice and the bid to beat.
func (v view) picture(w *words.Voice, alt games.Text, withTrays bool) *games.Picture {
	return &games.Picture{Alt: alt, Complete: v.seat != games.Hindsight, Draw: func(names []string) image.Image {
		rows := draw.Band(draw.HeadingHeight, float64(rowHeight*len(v.Left)))
		trays := draw.Band(rows.Bottom(), 0)
		if withTrays {
			trays = draw.Band(rows.Bottom()+draw.Margin, trayHeight)
		}
		c := draw.New(trays.Bottom() + draw.Margin)
		v.drawHeading(c, w)
		for seat, row := range rows.Rows(len(v.Left), 2) {
			v.drawRow(c, w, games.Seat(seat), names[seat], row)
		}
		if withTrays {
			v.drawTrays(c, w, trays)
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
	case v.seat == seat:
		dice = v.own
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
	for i := len(bids) - 1; i >= 0; i-- {
		if bids[i].Seat == seat {
			drawBid(c, bids[i], row.At(1, 0.5).Add(-gap-smallDie, 0), smallDie-2, draw.Bold)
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

// drawBid puts a bid's count to the left of a point, and its die to the right.
func drawBid(c *draw.Canvas, b bid, at draw.Point, size float64, font draw.Font) {
	c.Text(strconv.Itoa(b.Count)+"×", at.Add(-gap, 0), font.In(draw.Chalk).Righted())
	c.Die(draw.Around(at.Add(size/2, 0), size, size), draw.Paper, b.Face)
}

func (v view) drawTrays(c *draw.Canvas, w *words.Voice, area draw.Rect) {
	trays := area.Columns(2, draw.Margin)
	if len(v.own) > 0 {
		for i, die := range drawTray(c, trays[0], w.Plain("picture.own")).Spread(len(v.own), largeDie, largeDie, gap) {
			c.Die(die, draw.Paper, v.own[i])
		}
	} else {
		c.Fit(strconv.Itoa(v.inPlay()), drawTray(c, trays[0], w.Plain("picture.in_play")), draw.Large.In(draw.Chalk).Centered())
	}
	inside := drawTray(c, trays[1], w.Plain("picture.bid"))
	if len(v.Bids) > 0 {
		drawBid(c, v.Bids[len(v.Bids)-1], inside.Center(), largeDie, draw.Large)
	} else {
		c.Slot(draw.Around(inside.Center(), largeDie, largeDie), "")
	}
}

// drawTray draws a panel with a caption, and returns the room under that.
func drawTray(c *draw.Canvas, tray draw.Rect, caption string) draw.Rect {
	const captionHeight = 22
	c.Panel(tray)
	c.Fit(caption, draw.Area(tray.X, tray.Y, tray.W, captionHeight), draw.Body.In(draw.Muted).Centered())
	return draw.Area(tray.X, tray.Y+captionHeight, tray.W, largeDie)
}
