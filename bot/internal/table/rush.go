package table

import (
	"slices"

	"facedown/games"
)

// Rush has computers finish the game for everyone, since whoever dealt it cannot wait any longer. Those who
// are there keep the places that they then get, but nobody is rated. A game in which nobody has moved is closed,
// and so is one that its players cannot see, unless someone has won it by staying.
func (t *Table) Rush() error {
	if !t.playing() || t.rushed {
		return errOver
	}
	if t.at.Visibility == Unreachable && t.walkover() == games.Everyone {
		return t.Close(NoChannel)
	}
	for _, i := range t.stillPlaying() {
		deserted := t.reason == Deserted && (!t.resuming() || slices.Contains(t.late(), i))
		if deserted || t.neverCame(i) {
			t.seats[i].Presence = Away
		}
	}
	if !t.anyMoved() && t.walkover() == games.Everyone {
		return t.Close(Expired)
	}
	t.terms.Unrated = true
	t.note(Rushed, 0)
	t.playOut()
	return nil
}

// neverCame reports whether a seat's person has missed a turn, and has made no move at all.
func (t *Table) neverCame(i games.Seat) bool { return t.seats[i].Misses > 0 && !t.hasMoved(i) }

func (t *Table) anyMoved() bool {
	return slices.ContainsFunc(t.where(func(s *seat) bool { return !s.Computer }), t.hasMoved)
}

// idle is Heading.Idle.
func (t *Table) idle() bool {
	if t.status != Running {
		return t.longPause() && !t.resuming()
	}
	present := t.where((*seat).present)
	return !t.rushed && len(present) > 0 && !slices.ContainsFunc(present, func(i games.Seat) bool { return !t.neverCame(i) })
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
