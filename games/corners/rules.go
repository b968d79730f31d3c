package corners

import (
	"math/bits"

	"facedown/games"
)

// seats is a set of seats, a bit each.
type seats uint8

func only(seat games.Seat) seats         { return 1 << seat }
func (s seats) has(seat games.Seat) bool { return s&only(seat) != 0 }
func (s seats) count() int               { return bits.OnesCount8(uint8(s)) }
func (s seats) first() games.Seat        { return games.Seat(bits.TrailingZeros8(uint8(s))) }

func (s seats) list() []games.Seat {
	list := make([]games.Seat, 0, s.count())
	for ; s != 0; s &= s - 1 {
		list = append(list, s.first())
	}
	return list
}

// round is one bid and its answers, turned over.
type round struct {
	Bidder games.Seat             `json:"bidder"`
	Played [games.MaxSeats]corner `json:"played"` // 0 for a seat that is out or empty
}

func (r round) bid() corner { return r.Played[r.Bidder] }

// answerers lists the seats that answered, clockwise from the bidder.
func (r round) answerers() []games.Seat {
	var list []games.Seat
	for seat := r.Bidder.Next(len(r.Played)); seat != r.Bidder; seat = seat.Next(len(r.Played)) {
		if r.Played[seat] != 0 {
			list = append(list, seat)
		}
	}
	return list
}

// untorn is the round as it would have been with tokens.
func (r round) untorn() round {
	for seat, c := range r.Played {
		r.Played[seat] = corner(c.value())
	}
	return r
}

// verdict is the case of the rules that decides a round.
type verdict int

const (
	oneMatch       verdict = iota // that player takes the bid
	severalMatches                // the bidder takes those answers
	closestBelow                  // that player takes the bid
	tieBelow                      // nothing moves
	allAbove                      // nothing moves
)

// judge finds the case that fits, and the seats whose answers came closest to
// the bid without going over it.
func (r round) judge() (verdict, seats) {
	bid := r.bid().value()
	var best value
	var closest seats
	for seat := range games.Seat(len(r.Played)) {
		answer := r.Played[seat].value()
		switch {
		case seat == r.Bidder || answer == 0 || answer > bid:
		case answer > best:
			best, closest = answer, only(seat)
		case answer == best:
			closest |= only(seat)
		}
	}
	switch alone := closest.count() == 1; {
	case closest == 0:
		return allAbove, closest
	case best == bid && alone:
		return oneMatch, closest
	case best == bid:
		return severalMatches, closest
	case alone:
		return closestBelow, closest
	default:
		return tieBelow, closest
	}
}

// transfer is all that a round changes: each seat in from gives up the corner
// that it played. Only corners of the bid's value ever move.
type transfer struct {
	value value
	from  seats // none if nothing moves
	to    games.Seat
}

func (r round) transfer() transfer {
	bid := r.bid().value()
	switch verdict, closest := r.judge(); verdict {
	case oneMatch, closestBelow:
		return transfer{value: bid, from: only(r.Bidder), to: closest.first()}
	case severalMatches:
		return transfer{value: bid, from: closest, to: r.Bidder}
	default:
		return transfer{value: bid}
	}
}

// position is the game between two rounds, marks aside. Even with paper it is
// no secret: it follows from the reveals, for anyone who remembers them.
type position struct {
	players int
	set     int // how many corners of one value win
	held    [games.MaxSeats]holding
	bidder  games.Seat
	left    int // rounds still to play
}

// opening is the position before the first bid.
func opening(players, set int, first games.Seat, rounds int) position {
	p := position{players: players, set: set, bidder: first, left: rounds}
	for seat := range players {
		p.held[seat] = holding{1, 1, 1, 1}
	}
	return p
}

// after is the position once a round has ended in t.
func (p position) after(t transfer) position {
	for from := t.from; from != 0; from &= from - 1 {
		p.held[from.first()][t.value.index()]--
		p.held[t.to][t.value.index()]++
	}
	p.left--
	p.bidder = p.bidder.Next(p.players)
	for p.out(p.bidder) {
		p.bidder = p.bidder.Next(p.players)
	}
	return p
}

func (p position) out(seat games.Seat) bool { return p.held[seat] == holding{} }

// in is the seats that still hold a corner.
func (p position) in() seats {
	var in seats
	for seat := range games.Seat(p.players) {
		if !p.out(seat) {
			in |= only(seat)
		}
	}
	return in
}

// forced is the seats that have only one move.
func (p position) forced(paper bool) seats {
	var forced seats
	for seat := range games.Seat(p.players) {
		if p.held[seat].forced(paper) {
			forced |= only(seat)
		}
	}
	return forced
}

// collector finds the seat that holds a set.
func (p position) collector() (games.Seat, bool) {
	for seat := range games.Seat(p.players) {
		if p.held[seat].most() >= p.set {
			return seat, true
		}
	}
	return 0, false
}

func (p position) over() bool {
	_, collected := p.collector()
	return collected || p.left == 0
}

// leaders is the seats that would rank first if the game ended now.
func (p position) leaders() seats {
	leaders := only(0)
	for seat := games.Seat(1); int(seat) < p.players; seat++ {
		switch order := p.held[seat].compare(p.held[leaders.first()]); {
		case order > 0:
			leaders = only(seat)
		case order == 0:
			leaders |= only(seat)
		}
	}
	return leaders
}
