package verdict

import (
	"slices"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/draw"
	"facedown/games/words"
)

const (
	// phoneLines is how many titles and bars make a picture that a phone shows at full width.
	phoneLines = 12
	// fewestPanels are drawn however many setups there are.
	fewestPanels = 3
)

// Chart shows the figures that changed most clearly, and others while there is room.
func (v Verdict) Chart() Chart {
	figures := slices.Concat(v.Changes(), slices.DeleteFunc(slices.Clone(v.Figures), Figure.changed))
	room := max(fewestPanels, phoneLines/(1+len(v.Setups)))
	chart := Chart{Title: v.voice.Say("chart.compared")}
	if !v.standardAndVariant() {
		var names []games.Text
		for _, option := range v.varied() {
			names = append(names, games.Text(option.Name))
		}
		chart.Title = games.Join(" · ", names...)
	}
	for _, f := range figures[:min(room, len(figures))] {
		panel := Panel{Title: v.name(f.row)}
		for setup, e := range f.Values {
			bar := Bar{Label: v.label(setup), Value: Value(v.voice.Language(), e), Estimate: e, Color: draw.Blue}
			switch {
			case setup == v.Base:
				bar.Color = draw.Muted
			case f.Changed[setup] && e.Value > f.Values[v.Base].Value:
				bar.Color, bar.Value = draw.Gold, "↑ "+bar.Value
			case f.Changed[setup]:
				bar.Color, bar.Value = draw.Gold, "↓ "+bar.Value
			}
			panel.Bars = append(panel.Bars, bar)
		}
		chart.Panels = append(chart.Panels, panel)
	}
	return chart
}

// WinsChart shows who wins one setup's games: by seat if computers of several levels played, and by position.
func WinsChart(report *arena.Report, language games.Language) Chart {
	voice := catalogue.In(language)
	fair := 1 / float64(len(report.ByPosition))
	bySeat := Panel{Title: voice.Say("chart.by_seat"), Mark: fair}
	for seat, level := range report.Seats {
		e := report.BySeat[seat]
		bySeat.Bars = append(bySeat.Bars, Bar{Label: voice.Say("level." + string(level)), Value: Value(language, e), Estimate: e, Color: draw.Blue})
	}
	byPosition := Panel{Title: voice.Say("chart.by_position"), Mark: fair}
	for i, e := range report.ByPosition {
		byPosition.Bars = append(byPosition.Bars, Bar{Label: voice.Ordinal(i + 1), Value: Value(language, e), Estimate: e, Color: draw.Blue})
	}
	chart := Chart{Title: voice.Say("chart.wins", words.Arg("games", report.Games)), Panels: []Panel{byPosition}}
	if mixed(report.Seats) {
		chart.Panels = []Panel{bySeat, byPosition}
	}
	return chart
}
