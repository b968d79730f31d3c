// Package corners is the game of Corners, after "Cards of The Trade" (2009,
// soooperdoopur.blogspot.com): its rules, words, pictures and computer players.
// It touches only games and its helpers: no Discord, no SQL, no clock.
package corners

import (
	"embed"

	"facedown/games"
	"facedown/games/words"
)

//go:embed words
var files embed.FS

var catalogue = words.Load(files)

// The game's options, and the value of style that is not the default.
const (
	styleOption  = "style"
	roundsOption = "rounds"
	setOption    = "set"
	paperStyle   = "paper"
)

// Game describes Corners to a host.
func Game() games.Game { return catalogue.Game(box) }

func box(w *words.Voice) games.Game {
	return games.Game{
		ID:     "corners",
		Name:   w.Plain("game.name"),
		Pitch:  w.Plain("game.pitch"),
		Credit: w.Plain("game.credit"),
		Min:    3,
		Max:    games.MaxSeats,
		Options: []games.Option{
			{
				Name: styleOption, Label: w.Plain("option.style"), About: w.Plain("option.style-about"),
				Values: []games.Value{
					{Name: "tokens", Label: w.Plain("option.tokens"), About: w.Plain("option.tokens-about")},
					{Name: paperStyle, Label: w.Plain("option.paper"), About: w.Plain("option.paper-about")},
				},
			},
			{
				Name: roundsOption, Label: w.Plain("option.rounds"), About: w.Plain("option.rounds-about"),
				Min: 3, Max: 200, Default: defaultRounds,
			},
			{
				Name: setOption, Label: w.Plain("option.set"), About: w.Plain("option.set-about"),
				Min: 3, Max: games.MaxSeats, Default: func(players int) int { return players },
			},
		},
		Rules:       rulePages(w, games.MaxSeats),
		RulesWith:   func(options games.Options) []games.Page { return rulePages(w, options.Int(setOption)) },
		New:         deal,
		Load:        games.FromJSON[state],
		Best:        4,
		Minutes:     minutes,
		Figures:     figures(w),
		PhaseLabels: map[string]string{"round": w.Plain("report.round"), "bid": w.Plain("report.bid"), "answer": w.Plain("report.answer")},
	}
}

// setOf is how many corners of one value win. No value has more than one a player.
func setOf(setup games.Setup) int { return min(setup.Options.Int(setOption), setup.Players) }

// defaultRounds gives every seat the same number of bids.
func defaultRounds(players int) int {
	if players == 5 {
		return 25
	}
	return 24
}
