// Package tickets is "Tickets, please", after version 3 on dogdogdice.com:
// players fill a bus in secret, bid for two of its four stops and check its
// cards for cheaters. It touches only packages under games: no Discord, no
// SQL, no clock.
package tickets

import (
	"embed"
	"math/rand/v2"

	"facedown/games"
	"facedown/games/words"
)

//go:embed words
var files embed.FS

var catalogue = words.Load(files)

// The option that says how each stop's line is set, and its values.
const (
	orderOption = "order"
	orderChosen = "chosen"
	orderBid    = "bid"
)

// Game describes Tickets, please to a host.
func Game() games.Game {
	return catalogue.Game(func(w *words.Voice) games.Game {
		return games.Game{
			ID:     "tickets",
			Name:   w.Plain("name"),
			Pitch:  w.Plain("pitch"),
			Credit: w.Plain("credit"),
			Min:    3,
			Max:    maxPlayers,
			Best:   maxPlayers,
			Options: append([]games.Option{{
				Name: orderOption, Label: w.Plain("option.label"), About: w.Plain("option.about"),
				Values: []games.Value{
					{Name: orderChosen, Label: w.Plain("option.chosen.label"), About: w.Plain("option.chosen.about")},
					{Name: orderBid, Label: w.Plain("option.bid.label"), About: w.Plain("option.bid.about")},
				},
			}}, numberOptions(w)...),
			Rules:       rules(w, standard),
			RulesWith:   func(options games.Options) []games.Page { return rules(w, numbersOf(options)) },
			Minutes:     minutes,
			Figures:     figures(w),
			PhaseLabels: phaseLabels(w),
			New:         func(setup games.Setup, _ *rand.Rand) games.State { return deal(setup) },
			Load:        load,
		}
	})
}

// minutes allows half a minute for a sealed step and ten seconds for an open
// one, of which games between Normal computers have about seven a player.
func minutes(setup games.Setup) int {
	const sealedSeconds, openSeconds = 30, 10
	sealed, open := stops+2, 7*setup.Players-1
	if setup.Options[orderOption] == orderBid {
		sealed--
	}
	return (sealed*sealedSeconds + open*openSeconds + 30) / 60
}
