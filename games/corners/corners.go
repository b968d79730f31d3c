// Package corners is the game of Corners, after "Cards of The Trade" (2009,
// soooperdoopur.blogspot.com): its rules, words, pictures and computer players.
// It touches games and games/draw only: no Discord, no SQL, no clock.
package corners

import "facedown/games"

const name = "Corners"

// The game's options, and the value of style that is not the default.
const (
	styleOption  = "style"
	roundsOption = "rounds"
	paperStyle   = "paper"
)

// Game describes Corners to a host.
func Game() games.Game {
	return games.Game{
		ID:     "corners",
		Name:   name,
		Pitch:  "Guess the face-down bid, take it, and collect every corner of one value.",
		Credit: `After "Cards of The Trade" (2009), soooperdoopur.blogspot.com`,
		Min:    3,
		Max:    games.MaxSeats,
		Options: []games.Option{
			{
				Name:  styleOption,
				About: "Tokens that all look alike, or torn paper whose marks you can learn",
				Values: []games.Value{
					{Name: "tokens", About: "backs look alike, hands are open"},
					{Name: paperStyle, About: "remember the tear marks"},
				},
			},
			{
				Name:  roundsOption,
				About: "The most rounds to play (default 24, or 25 with five players)",
				Min:   3, Max: 200, Default: defaultRounds,
			},
		},
		Rules: rulePages(),
		New:   deal,
		Load:  games.FromJSON[state],
	}
}

// defaultRounds gives every seat the same number of bids.
func defaultRounds(players int) int {
	if players == 5 {
		return 25
	}
	return 24
}
