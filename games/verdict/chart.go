package verdict

import (
	"image"
	"slices"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/draw"
)

// Lengths in a chart, in points.
const (
	lineHeight    = 18
	padding       = 3 // above and below a panel's lines, and between panels
	barHeight     = 10
	shortestTrack = 50
)

// Chart is a picture of bars, each with its 95% interval.
type Chart struct {
	Title  games.Text
	Panels []Panel
}

// Panel is some bars on one scale.
type Panel struct {
	Title games.Text // may be empty
	Bars  []Bar
	Mark  float64 // a value to compare them with, or 0
}

// Bar is one estimate.
type Bar struct {
	Label, Value games.Text
	Estimate     arena.Estimate
	Color        draw.Color
}

// Text says all that the chart shows, for where it cannot be seen.
func (c Chart) Text() games.Text {
	lines := []games.Text{c.Title}
	for _, panel := range c.Panels {
		lines = append(lines, panel.Title)
		for _, bar := range panel.Bars {
			lines = append(lines, games.Join(" · ", bar.Label, bar.Value))
		}
	}
	return games.Lines(lines...)
}

// Draw makes a new image.
func (c Chart) Draw() image.Image {
	height := float64(draw.HeadingHeight)
	var labels, values float64 // the widths of their columns
	for _, panel := range c.Panels {
		height += panel.height() + padding
		for _, bar := range panel.Bars {
			labels = max(labels, draw.Body.Width(string(bar.Label))+draw.Margin)
			values = max(values, draw.Bold.Width(string(bar.Value))+draw.Margin)
		}
	}
	canvas := draw.New(height + padding)
	canvas.Fit(string(c.Title), draw.Band(0, draw.HeadingHeight), draw.Title.In(draw.Chalk))
	top := float64(draw.HeadingHeight)
	for _, panel := range c.Panels {
		tray := draw.Band(top, panel.height())
		panel.draw(canvas, tray, labels, values)
		top = tray.Bottom() + padding
	}
	return canvas.Image()
}

func (p Panel) height() float64 {
	lines := len(p.Bars)
	if p.Title != "" {
		lines++
	}
	return float64(lines*lineHeight + 2*padding)
}

func (p Panel) draw(canvas *draw.Canvas, tray draw.Rect, labels, values float64) {
	canvas.Panel(tray)
	line := draw.Area(tray.X+draw.Margin, tray.Y+padding, tray.W-2*draw.Margin, lineHeight)
	if p.Title != "" {
		canvas.Fit(string(p.Title), line, draw.Bold.In(draw.Chalk))
		line = line.Add(0, lineHeight)
	}
	labels = min(labels, line.W-values-shortestTrack)
	low, high := p.scale()
	for _, bar := range p.Bars {
		canvas.Fit(string(bar.Label), draw.Area(line.X, line.Y, labels, line.H), draw.Body.In(draw.Chalk))
		canvas.Text(string(bar.Value), line.At(1, 0.5), draw.Bold.In(bar.Color).Righted())

		track := draw.Area(line.X+labels, line.Center().Y-barHeight/2, line.W-labels-values, barHeight)
		at := func(value float64) draw.Point { return track.At((value-low)/(high-low), 0.5) }
		upright := func(value, reach float64, color draw.Color) {
			canvas.Line(color, 1.5, at(value).Add(0, -reach), at(value).Add(0, reach))
		}
		canvas.Box(track, 2, draw.Shadow)
		if value := bar.Estimate.Value; value != 0 {
			left, right := at(min(0, value)), at(max(0, value))
			canvas.Box(draw.Area(left.X, track.Y, right.X-left.X, track.H), 0, bar.Color)
		}
		if p.Mark != 0 {
			upright(p.Mark, lineHeight/2, draw.Gold)
		}
		if ends := bar.Estimate.Interval; len(ends) > 0 {
			canvas.Line(draw.Chalk, 1.5, at(ends[0]), at(ends[1]))
			upright(ends[0], barHeight/2+1, draw.Chalk)
			upright(ends[1], barHeight/2+1, draw.Chalk)
		}
		line = line.Add(0, lineHeight)
	}
}

// scale gives the values at a track's ends. It takes in 0 to 1, so a share is drawn as a part of the whole.
func (p Panel) scale() (low, high float64) {
	drawn := []float64{0, 1}
	for _, bar := range p.Bars {
		drawn = append(append(drawn, bar.Estimate.Value), bar.Estimate.Interval...)
	}
	return slices.Min(drawn), slices.Max(drawn)
}
