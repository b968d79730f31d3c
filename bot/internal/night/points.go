package night

import (
	"cmp"
	"slices"
)

const (
	// TopPoints is what beating a whole table earns. It divides evenly among up to five rivals, and in half again for a tie.
	TopPoints = 120
	tiePoints = TopPoints / 2
)

// points is a seat's share of TopPoints: that of its rivals whom it beat, with a tie as half.
// So a seat averages half of them at a table of any size. A table without a result is a tie of all.
func (t Table) points(seat int) int {
	switch {
	case slices.Contains(t.Gone, t.Seats[seat]):
		return 0
	case t.Places == nil || len(t.Seats) == 1:
		return tiePoints
	}
	halves := 0
	for rival, place := range t.Places {
		if rival != seat {
			halves += 1 + cmp.Compare(place, t.Places[seat])
		}
	}
	return TopPoints * halves / (2 * (len(t.Seats) - 1))
}

// Standing is how one entrant has done in the rounds that count.
type Standing struct {
	Entrant int
	Place   int // one more than there are people ahead
	Points  int
	Latest  int // of those, the points of the last round
	Wins    int
}

// compare puts the better first: by points, and then by games won. So a place depends on nothing but a person's own games.
func (s Standing) compare(other Standing) int {
	return cmp.Or(other.Points-s.Points, other.Wins-s.Wins)
}

// Standings lists everyone who has played a round that counts, the best first.
func (n *Night) Standings() []Standing {
	all := make([]Standing, len(n.Entrants))
	for round, tables := range n.Tables[:n.Counted] {
		for _, t := range tables {
			t.addTo(all, round+1 == n.Counted)
		}
	}
	all = slices.DeleteFunc(all, func(s Standing) bool { return s.Place == 0 })
	slices.SortStableFunc(all, Standing.compare)
	for i := 1; i < len(all); i++ {
		all[i].Place = i + 1
		if all[i].compare(all[i-1]) == 0 {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

// addTo adds a table's result to standings that are indexed by entrant.
func (t Table) addTo(all []Standing, latest bool) {
	for seat, i := range t.Seats {
		if i == Computer {
			continue
		}
		s := &all[i]
		s.Entrant, s.Place, s.Points = i, 1, s.Points+t.points(seat)
		if latest {
			s.Latest = t.points(seat)
		}
		if t.Places != nil && t.Places[seat] == 1 {
			s.Wins++
		}
	}
}

// hasPodium reports whether anyone has scored.
func (n *Night) hasPodium() bool {
	return slices.ContainsFunc(n.Standings(), func(s Standing) bool { return s.Points > 0 })
}
