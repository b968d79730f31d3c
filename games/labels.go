package games

import "cmp"

// FigureLabel is what people read for the figure with a Name. Ask it of Game.In.
func (g Game) FigureLabel(name string) string {
	for _, figure := range g.Figures {
		if figure.Name == name {
			return cmp.Or(figure.Label, name)
		}
	}
	return name
}

// PhaseLabel is what people read for a code that Phased gave. Ask it of Game.In.
func (g Game) PhaseLabel(code string) string { return cmp.Or(g.PhaseLabels[code], code) }
