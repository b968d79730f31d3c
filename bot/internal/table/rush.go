package table

import (
	"slices"

	"facedown/games"
)

// Rush has computers finish the game for everyone, since whoever dealt it cannot wait any longer.
// Those who are there keep the places that they then get, but nobody is rated.
func (t *Table) Rush() error {
	if !t.playing() {
		return errOver
	}
	if t.reason == Deserted {
		for _, i := range t.contenders() {
			if !t.rollCall() || slices.Contains(t.late(), i) {
				t.seats[i].Presence = Away
			}
		}
	}
	t.terms.Unrated = true
	t.note(Rushed, 0)
	t.playOut()
	return nil
}

// playOut hands computers every move that is left.
func (t *Table) playOut() {
	t.rushed = true
	t.resume()
}

// walkover is the seat of the one person at a dealt table whose rivals have
// all given up, or else Everyone. They have won, however the computers play on.
func (t *Table) walkover() games.Seat {
	people := t.where(func(s *seat) bool { return !s.Computer })
	lasting := t.where(func(s *seat) bool { return !s.Computer && (s.Presence != Left || s.Retired) })
	if !t.terms.Dealt || len(people) < 2 || len(lasting) != 1 {
		return games.Everyone
	}
	return lasting[0]
}
