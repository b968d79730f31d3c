package corners

import (
	"image"

	"facedown/games"
	"facedown/games/words"
)

// rulePages teaches a game that is won by a set of some size, if the table is that large.
func rulePages(w *words.Voice, set int) []games.Page {
	goal := w.Say("rules.goal-all")
	if set < games.MaxSeats {
		goal = w.Say("rules.goal-some", words.Arg("size", set))
	}
	taken, takenPicture := example(w, set, 100, 25, 75, 50)
	matched, matchedPicture := example(w, set, 75, 75, 75, 50)
	names := make([]string, len(tears))
	for i := range names {
		names[i] = mark(i + 1).name(w)
	}
	return []games.Page{
		{Title: w.Plain("rules.take-title"), Body: w.Say("rules.take", words.Arg("goal", goal), taken), Picture: takenPicture},
		{Title: w.Plain("rules.match-title"), Body: w.Say("rules.match", matched), Picture: matchedPicture},
		{Title: w.Plain("rules.end-title"), Body: w.Say("rules.end")},
		{Title: w.Plain("rules.paper-title"), Body: w.Say("rules.paper"), Picture: &games.Picture{
			Alt:  w.Say("alt.tears", words.Arg("tears", words.List(w, names))),
			Draw: func([]string) image.Image { return drawTears(names) },
		}},
	}
}

// example is a first round in which seat 0 bids, told and drawn as in a game.
func example(w *words.Voice, set int, laid ...corner) (words.Argument, *games.Picture) {
	var r round
	copy(r.Played[:], laid)
	after := opening(len(laid), min(set, len(laid)), r.Bidder, defaultRounds(len(laid))).after(r.transfer())
	v := &view{seat: games.Everyone, now: after, past: []round{r}, language: w.Language()}
	told := w.Say("rules.example", words.Who(r.Bidder), r.bid().value().arg(), words.Arg("result", r.outcome(w)))
	return words.Arg("example", told), &games.Picture{
		Alt:  v.Scene().Picture.Alt,
		Draw: func(names []string) image.Image { return v.paint(names, 0).Image() },
	}
}
