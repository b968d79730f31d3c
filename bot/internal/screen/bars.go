package screen

import (
	"slices"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/draw"
	"facedown/games/verdict"
)

// maxBars fit a picture that leaves room for words.
const maxBars = 10

func (r Reader) bar(label games.Text, e arena.Estimate, color draw.Color) verdict.Bar {
	return verdict.Bar{Label: label, Value: verdict.Value(r.Language, e), Estimate: e, Color: color}
}

// barChart shows on one scale those of some bars that any game has told of.
func barChart(title games.Text, bars []verdict.Bar) verdict.Chart {
	bars = slices.DeleteFunc(bars, func(b verdict.Bar) bool { return b.Estimate.Games == 0 })
	return verdict.Chart{Title: title, Panels: []verdict.Panel{{Bars: bars[:min(len(bars), maxBars)]}}}
}

// withChart puts a chart under some text. A lone bar has nothing to be compared with, so it is given in words.
func (r Reader) withChart(text games.Text, chart verdict.Chart) Screen {
	bars := 0
	for _, panel := range chart.Panels {
		bars += len(panel.Bars)
	}
	switch {
	case bars == 0:
		return Plain(text)
	case bars == 1 || !r.Pictures:
		chart.Title = Bold(chart.Title)
		return Plain(games.Lines(text, chart.Text()))
	}
	s := Plain(text)
	s.Picture = &Picture{Alt: Clip(string(chart.Text()), MaxAlt), Draw: chart.Draw}
	return s
}
