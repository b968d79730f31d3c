package table

import (
	"slices"
	"time"

	"facedown/games"
)

// Ending is a table that has just been played to its end, or closed.
type Ending struct {
	Heading
	At     time.Time
	Course *Course // nil for a lobby
	Moved  []bool  // whether each seat's person ever made a move of their own
	// The rest is for a Finished table.
	Places []int       // each seat's Place
	State  games.State // it never changes again
}

// finish ends a game that is over. It places those who played to the end as the game does, and the rest last.
func (t *Table) finish() {
	ranks := slices.Clone(t.match.State.Ranks())
	if winner := t.walkover(); winner != games.Everyone {
		ranks[winner] = 0
	}
	finishers := t.where(func(s *seat) bool { return s.Computer || s.present() || s.Retired })
	for i := range games.Seat(len(t.seats)) {
		t.seats[i].Place = len(t.seats) + 1
		if ranks[i] == 1 && !slices.Contains(finishers, i) {
			t.note(Forfeited, i)
		}
	}
	for _, i := range finishers {
		s := &t.seats[i]
		s.Place = 1
		for _, rival := range finishers {
			if ranks[rival] < ranks[i] {
				s.Place++
			}
		}
		if s.Place == 1 && !s.Latecomer {
			s.Wins++
		}
	}
	t.end(Finished, "", t.terms.Keep)
}

// Ending returns the table's ending, if that has come since this was last asked.
func (k Keeper) Ending() *Ending {
	if !k.ended {
		return nil
	}
	k.ended = false
	e := &Ending{Heading: k.heading(), At: k.at.Now.Add(-k.at.Skew), Course: k.course()}
	for i := range games.Seat(len(k.seats)) {
		e.Moved = append(e.Moved, k.hasMoved(i))
	}
	if k.status == Finished {
		e.State = k.match.State
		for i := range k.seats {
			e.Places = append(e.Places, k.seats[i].Place)
		}
	}
	return e
}

// Archive is a finished game with all its secrets.
type Archive struct {
	Heading
	Record games.Record
	Course *Course
	State  games.State // as it ended; it never changes again
}

// Archive copies it out, but for the record's steps and events. There is none until the game has been played to its end.
func (k Keeper) Archive() (*Archive, error) {
	if k.status != Finished {
		return nil, errNoRecord
	}
	if k.embargoed() {
		return nil, ErrEmbargo
	}
	a := &Archive{Heading: k.heading(), Record: k.Record(), Course: k.course(), State: k.match.State}
	a.Record.Ranks = k.match.State.Ranks()
	return a, nil
}

// Record starts the record of a game that has been dealt. It holds the seed.
func (k Keeper) Record() games.Record {
	record := k.game.Record(games.Setup{Players: len(k.seats), First: k.first, Options: k.options}, k.seed)
	record.Revision = k.rules
	for _, i := range k.where(func(s *seat) bool { return s.Computer }) {
		if record.Computers == nil {
			record.Computers = map[games.Seat]games.Level{}
		}
		record.Computers[i] = k.terms.Level
	}
	return record
}
