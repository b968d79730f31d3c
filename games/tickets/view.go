package tickets

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// view is what one seat, Everyone or Hindsight knows. It shares lines, deeds
// and plays with the state, which never changes one in place.
type view struct {
	table
	journal
	me       games.Seat
	mine     []play   // a seat's own plays, by round
	all      *secrets // for Hindsight only
	language games.Language
}

func (s *state) View(seat games.Seat) games.View { return s.view(seat) }

func (s *state) view(seat games.Seat) *view {
	v := &view{table: s.Table, journal: s.Journal, me: seat}
	v.Deeds = slices.Clip(v.Deeds)
	switch seat {
	case games.Everyone:
	case games.Hindsight:
		v.all = s.Secrets.clone()
	default:
		v.mine = slices.Clip(s.Secrets.Plays[seat])
	}
	return v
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

func (v *view) In(language games.Language) games.View { return v.in(language) }

func (v *view) in(language games.Language) *view {
	said := *v
	said.language = language
	return &said
}

func (v *view) say(key string, args ...words.Argument) games.Text { return v.voice().Say(key, args...) }

func (v *view) voice() *words.Voice { return catalogue.In(v.language) }

// seated reports whether the view is a player's.
func (v *view) seated() bool { return v.me >= 0 }

// hand is the cards that the seat has left.
func (v *view) hand() tally { return v.Numbers.hand(v.mine) }

// rode is the card that the seat put on at a stop that has been filled.
func (v *view) rode(at stop) card { return v.mine[at.round()].Ride }

// asked reports whether the view is offered the awaited move.
func (v *view) asked() bool {
	if v.me == games.Everyone {
		return !v.sealed() && v.Phase != over
	}
	return v.waits(v.me)
}

// settingOff reports whether the lines are set and nobody has made an open move yet.
func (v *view) settingOff() bool { return !v.sealed() && v.lastChoice() < 0 }
