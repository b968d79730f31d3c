package screen

import (
	"facedown/games"
	"facedown/games/verdict"
)

// WithChart puts a chart under some text. A lone bar has nothing to be compared with, so it is given in words.
func (r Reader) WithChart(text games.Text, chart verdict.Chart) Screen {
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
