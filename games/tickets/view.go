package tickets

import (
	"slices"

	"facedown/games"
)

// view is what one seat, Everyone or Hindsight knows.
type view struct {
	table
	journal
	me   games.Seat
	mine []play   // a seat's own plays, by round
	all  *secrets // for Hindsight only
}

func (s *state) View(seat games.Seat) games.View { return s.view(seat) }

func (s *state) view(seat games.Seat) *view {
	v := &view{table: s.Table.clone(), journal: s.Journal.clone(), me: seat}
	switch seat {
	case games.Everyone:
	case games.Hindsight:
		v.all = s.Secrets.clone()
	default:
		v.mine = slices.Clone(s.Secrets.Plays[seat])
	}
	return v
}

func (j *journal) clone() journal {
	c := *j
	c.Deeds = slices.Clone(j.Deeds)
	for i, d := range j.Deeds {
		c.Deeds[i].Groups = slices.Clone(d.Groups)
	}
	return c
}

func (h *secrets) clone() *secrets {
	c := &secrets{Drawn: slices.Clone(h.Drawn)}
	for seat, plays := range h.Plays {
		c.Plays[seat] = slices.Clone(plays)
	}
	for boarded, riders := range h.Riders {
		c.Riders[boarded] = slices.Clone(riders)
	}
	return c
}

// rode is the card that the seat put on at a stop that has been filled.
func (v *view) rode(at stop) card { return v.mine[at.round()].Ride }

// asked reports whether the view is offered the awaited move.
func (v *view) asked() bool {
	if v.me == games.Everyone {
		return !v.sealed() && v.Phase != over
	}
	return v.waits(v.me)
}
