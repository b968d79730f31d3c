package htu

import (
	"slices"

	"facedown/games"
)

// Recap implements games.State.
func (s *state) Recap() []games.Page {
	var lines []games.Text
	for seat := range games.Seat(s.players()) {
		lines = append(lines, games.Say("%v: %s", seat, spaced(s.dealt(seat))))
	}
	return []games.Page{{Title: "The piles", Body: games.Lines(lines...)}}
}

// dealt is a seat's whole pile as it was shuffled.
func (s *state) dealt(seat games.Seat) []digit {
	var played []digit
	for _, p := range s.plays(seat) {
		played = append(played, p.Digit)
	}
	return slices.Concat(played, s.Piles[seat])
}
