package verdict

import (
	"math"
	"slices"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/words"
)

const (
	// rare is the share under which something hardly happens. The whole interval must lie under it.
	rare = 0.1
	// fewLeadChanges is how many a game has, at most, if the first to lead mostly stays ahead.
	fewLeadChanges = 0.5
)

// Remarks says what stands out in the games of one setup: a position that wins
// too often or too seldom, a lead that is seldom lost, and what nearly always
// or hardly ever happens.
func Remarks(game games.Game, report *arena.Report, language games.Language) games.Text {
	game, voice := game.In(language), catalogue.In(language)
	if report.Games < arena.Fewest {
		return voice.Say("remark.too_few", words.Arg("games", arena.Fewest))
	}
	var remarks []games.Text
	for _, e := range report.Figures {
		figure, share := words.Arg("figure", game.FigureLabel(e.Name)), words.Arg("share", Value(language, e))
		switch {
		case !e.Share || len(e.Interval) == 0:
		case e.Interval[0] > 1-rare:
			remarks = append(remarks, voice.Say("remark.always", figure, share))
		case e.Interval[1] < rare:
			remarks = append(remarks, voice.Say("remark.never", figure, share))
		}
	}
	fair := 1 / float64(len(report.ByPosition))
	chance := beyondChance(len(report.ByPosition)) * math.Sqrt(fair*(1-fair)/float64(report.Games))
	for i, e := range report.ByPosition {
		if math.Abs(e.Value-fair) > chance {
			remarks = append(remarks, voice.Say("remark.position",
				words.Arg("place", i+1), words.Arg("share", Value(language, e)), words.Arg("fair", voice.Percent(fair))))
		}
	}
	if changes := report.LeadChanges; len(changes.Interval) > 0 && changes.Interval[1] < fewLeadChanges {
		remarks = append(remarks, voice.Say("remark.runaway", words.Arg("changes", Value(language, changes))))
	}
	if len(remarks) == 0 {
		return voice.Say("remark.none")
	}
	return games.Lines(remarks...)
}

// Figures gives the margin, the lead changes and the game's own figures, named
// in a language. It leaves out those of no game.
func Figures(game games.Game, report *arena.Report, language games.Language) []arena.Estimate {
	game, voice := game.In(language), catalogue.In(language)
	figures := append([]arena.Estimate{report.Margin, report.LeadChanges}, report.Figures...)
	for i := range figures {
		figures[i].Name = game.FigureLabel(figures[i].Name)
	}
	figures[0].Name, figures[1].Name = voice.Plain("figure.margin"), voice.Plain("figure.lead_changes")
	return slices.DeleteFunc(figures, func(e arena.Estimate) bool { return e.Games == 0 })
}
