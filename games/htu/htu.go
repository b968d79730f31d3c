// Package htu is BusyBusy's place-value game: turn up digits one at a time and
// fix each in the Hundreds, Tens or Units, to make the highest number. It holds
// the rules, words, pictures and computer players, and touches only the shared
// packages under games: no Discord, no SQL, no clock.
package htu

import (
	"facedown/games"
	"facedown/games/words"
)

// Game returns HTU.
func Game() games.Game {
	return catalogue.Game(func(in *words.Voice) games.Game {
		w := voice{in}
		return games.Game{
			ID:     "htu",
			Name:   w.Plain("game.name"),
			Pitch:  w.Plain("game.pitch"),
			Credit: w.Plain("game.credit"),
			Min:    2,
			Max:    games.MaxSeats,
			Best:   3,
			Options: []games.Option{
				w.option("columns", "htu", "tu"),
				w.option("memory", "off", "on"),
				w.option("ties", "sum", "shared"),
				w.option("turns", "order", "together"),
			},
			Rules:       w.rulePages(),
			New:         deal,
			Load:        games.FromJSON[state],
			Minutes:     minutes,
			FaceUp:      func(setup games.Setup) bool { return !rulesOf(setup.Options).Together },
			Figures:     figures(w),
			PhaseLabels: phaseLabels(w),
			Daily:       &games.Daily{Legend: w.Say("daily.legend"), Goal: w.Say("daily.goal"), Result: w.dailyResult},
		}
	})
}

func (w voice) option(name string, values ...string) games.Option {
	option := games.Option{Name: name, Label: w.Plain("option." + name + ".label"), About: w.Plain("option." + name + ".about")}
	for _, value := range values {
		key := name + "." + value
		option.Values = append(option.Values, games.Value{
			Name: value, Label: w.Plain("option." + key + ".label"), About: w.Plain("option." + key + ".about"),
		})
	}
	return option
}
