package tickets

import "slices"

const (
	maxPlayers = 4
	stops      = 4
	handSize   = 2 * stops // a card to ride and one to throw, for each stop
)

// coins is an amount of money.
type coins int

// stop is a bus stop, counted from 0. Words, move codes and records use its number.
type stop int

func (s stop) number() int { return int(s) + 1 }

// card is a card's face. The zero card is one whose face is not known.
type card int

const (
	passenger card = iota + 1
	cheater
)

func (c card) String() string { return [...]string{"card", "passenger", "cheater"}[c] }

// tally counts cards by their face.
type tally struct {
	Passengers int `json:"passengers,omitempty"`
	Cheaters   int `json:"cheaters,omitempty"`
}

func tallyOf(cards []card) (t tally) {
	for _, c := range cards {
		t.add(c, 1)
	}
	return t
}

func (t *tally) add(c card, n int) {
	if c == cheater {
		t.Cheaters += n
	} else {
		t.Passengers += n
	}
}

func (t tally) of(c card) int {
	if c == cheater {
		return t.Cheaters
	}
	return t.Passengers
}

func (t tally) size() int { return t.Passengers + t.Cheaters }

func (t tally) less(u tally) tally {
	return tally{t.Passengers - u.Passengers, t.Cheaters - u.Cheaters}
}

// cards lays the tally out, cheaters first.
func (t tally) cards() []card {
	cards := slices.Repeat([]card{passenger}, t.size())
	for i := range t.Cheaters {
		cards[i] = cheater
	}
	return cards
}

// pile counts face-down cards by the stop that they boarded at, which is all
// that anyone can tell about them.
type pile [stops]int

func (p pile) size() int { return p[0] + p[1] + p[2] + p[3] }

func (p pile) plus(q pile) pile { return pile{p[0] + q[0], p[1] + q[1], p[2] + q[2], p[3] + q[3]} }

// evenly deals the pile round into n groups, so that they differ by at most
// one card, in all and from each stop.
func (p pile) evenly(n int) (groups split) {
	next := 0
	for boarded, count := range p {
		for range count {
			groups[next][boarded]++
			if next++; next == n {
				next = 0
			}
		}
	}
	return groups
}

// split is the groups of one stop. Those beyond the length of its line are empty.
type split [maxPlayers]pile

// play is what one player does in a round of building the bus.
type play struct {
	Ride  card `json:"ride"`
	Throw card `json:"throw"`
}

func allPlays() []play {
	return []play{{cheater, passenger}, {cheater, cheater}, {passenger, cheater}, {passenger, passenger}}
}

// plays lists what can be done with a hand.
func (t tally) plays() []play {
	return slices.DeleteFunc(allPlays(), func(p play) bool {
		left := t
		left.add(p.Ride, -1)
		left.add(p.Throw, -1)
		return left.Passengers < 0 || left.Cheaters < 0
	})
}

// filledIn is the stop whose cards are chosen in a round, counted from 0: the
// bus is built from its last stop to its first.
func filledIn(round int) stop { return stops - 1 - stop(round) }

// round is the inverse of filledIn.
func (s stop) round() int { return stops - 1 - int(s) }
