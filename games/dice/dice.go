// Package dice is Liar's Dice, a folk game: bid on everyone's hidden dice, or
// call the last bid a lie. Its computers, hint and recap are package search's.
package dice

import (
	"embed"
	"strconv"

	"facedown/games"
	"facedown/games/words"
)

const (
	usualDice = 3
	mostDice  = 5
)

//go:embed words
var files embed.FS

var catalogue = words.Load(files)

// Game returns Liar's Dice.
func Game() games.Game {
	return catalogue.Game(func(w *words.Voice) games.Game {
		return games.Game{
			ID: "dice", Name: w.Plain("game.name"), Pitch: w.Plain("game.pitch"), Credit: w.Plain("game.credit"),
			Min: 2, Max: games.MaxSeats, Best: 4,
			Options:   options(w),
			Rules:     rules(w, games.Options{"dice": strconv.Itoa(usualDice), "ones": "wild"}),
			RulesWith: func(options games.Options) []games.Page { return rules(w, options) },
			New:       deal,
			Load:      games.FromJSON[state],
			// A round costs one die, and takes about a minute.
			Minutes: func(setup games.Setup) int { return setup.Players*setup.Options.Int("dice") - 1 },
			Figures: []games.Figure{{Name: "calls that caught a lie", Label: w.Plain("figure.caught"), Share: true, Of: liesCaught}},
		}
	})
}

func options(w *words.Voice) []games.Option {
	return []games.Option{{
		Name: "dice", Label: w.Plain("option.dice.label"), About: w.Plain("option.dice.about"),
		Min: 1, Max: mostDice, Default: func(int) int { return usualDice },
	}, {
		Name: "ones", Label: w.Plain("option.ones.label"), About: w.Plain("option.ones.about"),
		Values: []games.Value{
			{Name: "wild", Label: w.Plain("option.wild.label"), About: w.Plain("option.wild.about")},
			{Name: "plain", Label: w.Plain("option.plain.label"), About: w.Plain("option.plain.about")},
		},
	}}
}

func rules(w *words.Voice, options games.Options) []games.Page {
	body := games.Join("\n\n",
		w.Say("rules.roll", words.N(options.Int("dice"))),
		w.Sentences(w.Say("rules.bid"), w.Say("ones."+options["ones"])),
		w.Say("rules.raise"), w.Say("rules.call"))
	return []games.Page{{Title: w.Plain("rules.title"), Body: body, Picture: example(w, options)}}
}

// example pictures a call of the bid that the rules speak of.
func example(w *words.Voice, options games.Options) *games.Picture {
	s := &state{Dice: [][]int{{1, 3, 5}, {2, 2, 6}, {3, 4, 5}}}
	s.table = table{Wild: options["ones"] == "wild", Left: []int{3, 3, 3}, Turn: 1, Bids: []bid{{Count: 3, Face: 5}}}
	s.call(games.Seed{}.Stream("example", 0))
	v := view{table: s.table, seat: games.Everyone}
	return v.picture(w, v.opening(w))
}

func liesCaught(end games.State) (caught, calls float64) {
	s, _ := end.(*state)
	return float64(s.LiesCaught), float64(s.Round)
}
