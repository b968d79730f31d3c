package rating

import (
	"image"
	"math"
	"slices"
	"strconv"

	"facedown/bot/internal/screen"
	"facedown/games/draw"
	"facedown/games/words"
)

const (
	chartHeight = 210
	// maxDots is the most points that get a dot each; more would run together.
	maxDots = 32
	// maxBands is the most gaps between the lines of the grid.
	maxBands = 5
)

// chart draws a player's Points over time, oldest first. With none, it shows a new player's.
func chart(r screen.Reader, points []int) image.Image {
	if len(points) == 0 {
		points = []int{newPoints}
	}
	canvas := draw.New(chartHeight)
	now := points[len(points)-1]
	canvas.Heading(r.Label("chart.rating", words.Arg("points", now)), r.Label("chart.best", words.Arg("points", slices.Max(points))))
	tray := draw.Band(draw.HeadingHeight, chartHeight-draw.HeadingHeight-draw.Margin)
	canvas.Panel(tray)

	plot := draw.Area(tray.X+50, tray.Y+16, tray.W-68, tray.H-44)
	axis := axisFor(points)
	label := draw.Body.In(draw.Muted)
	for value := axis.low; value <= axis.high; value += axis.step {
		left, right := plot.At(0, axis.depth(value)).Add(-6, 0), plot.At(1, axis.depth(value)).Add(6, 0)
		canvas.Line(draw.Edge, 0.5, left, right)
		canvas.Text(strconv.Itoa(value), left.Add(-6, 0), label.Righted())
	}

	line := make([]draw.Point, len(points))
	for i, value := range points {
		across := 0.5
		if len(points) > 1 {
			across = float64(i) / float64(len(points)-1)
		}
		line[i] = plot.At(across, axis.depth(value))
	}
	if len(line) > 1 {
		canvas.Text(r.Label("chart.earlier"), plot.At(0, 1).Add(-6, 15), label)
		canvas.Text(r.Label("chart.now"), plot.At(1, 1).Add(6, 15), label.Righted())
	}
	drawLine(canvas, line)
	return canvas.Image()
}

func drawLine(canvas *draw.Canvas, line []draw.Point) {
	if len(line) > maxDots {
		canvas.Line(draw.Blue, 1.5, line...)
	} else {
		canvas.Line(draw.Blue, 2, line...)
		for _, point := range line {
			canvas.Circle(point, 2.5, draw.Blue)
		}
	}
	now := line[len(line)-1]
	canvas.Circle(now, 7, draw.Panel)
	canvas.Circle(now, 5, draw.Gold)
}

// axis runs from low to high in round steps.
type axis struct{ low, high, step int }

// axisFor takes the finest round step that spans the points, with a little room around them.
func axisFor(points []int) axis {
	const room = 5
	low, high := float64(slices.Min(points)-room), float64(slices.Max(points)+room)
	for size := 10.0; ; size *= 10 {
		for _, step := range []float64{size, 2 * size, 5 * size} {
			if first, last := math.Floor(low/step), math.Ceil(high/step); last-first <= maxBands {
				return axis{low: int(first * step), high: int(last * step), step: int(step)}
			}
		}
	}
}

// depth is how far down the axis a value lies, from 0 to 1.
func (a axis) depth(value int) float64 { return float64(a.high-value) / float64(a.high-a.low) }
