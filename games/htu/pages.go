package htu

import "facedown/games"

func rulePages() []games.Page {
	return []games.Page{{
		Title: "Build the highest number",
		Body: "You have your own pile of ten cards, **0 to 9**, shuffled face down, " +
			"and a grid with three columns: **Hundreds, Tens and Units**.\n\n" +
			"On your turn, turn up your top card and put it in an empty column, for good. " +
			"A 7 is worth 700, 70 or 7, and you must choose before you see your next card.\n\n" +
			"When every grid is full, the highest number scores a point. Most points after three rounds wins.",
	}}
}
