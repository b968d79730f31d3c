package htu

import (
	"slices"

	"facedown/games"
)

// table is all that lies face up. Whose turn it is, the digits left and the
// points all follow from the grids. These are never changed in place, so that
// views and imagined games can share them.
type table struct {
	Rules rules      `json:"rules"`
	First games.Seat `json:"first"`
	// Grids holds a grid a seat for each round that has begun.
	Grids [][]grid `json:"grids"`
}

func (t *table) players() int { return len(t.Grids[0]) }

// solo reports whether this is the daily challenge, which is played for the sum.
func (t *table) solo() bool { return t.players() == 1 }

// round is the round in play, counted from 0; once the game is over, the last.
func (t *table) round() int { return len(t.Grids) - 1 }

func (t *table) lastRound() bool { return len(t.Grids) == t.Rules.rounds() }

func (t *table) grid(seat games.Seat) grid { return t.Grids[t.round()][seat] }

// lap is how many cards everyone has placed this round.
func (t *table) lap() int {
	lap := t.Rules.width()
	for _, g := range t.Grids[t.round()] {
		lap = min(lap, g.placed())
	}
	return lap
}

// full reports whether every grid is full. Between moves, that ends the game.
func (t *table) full() bool { return t.lap() == t.Rules.width() }

// scored counts the rounds that are finished.
func (t *table) scored() int {
	if t.full() {
		return len(t.Grids)
	}
	return t.round()
}

// order lists the seats as they play in a round. The start moves on each round.
func (t *table) order(round int) []games.Seat {
	order := make([]games.Seat, t.players())
	for i := range order {
		order[i] = (t.First + games.Seat(round+i)) % games.Seat(len(order))
	}
	return order
}

// Waiting lists those who have yet to place a card in this lap, or in turns the
// first of them. A discard places nothing, so its player is simply asked again.
func (t *table) Waiting() []games.Seat {
	if t.full() {
		return nil
	}
	lap := t.lap()
	behind := slices.DeleteFunc(t.order(t.round()), func(seat games.Seat) bool { return t.grid(seat).placed() > lap })
	if !t.Rules.Together {
		return behind[:1]
	}
	slices.Sort(behind)
	return behind
}

// Secret implements games.State.
func (t *table) Secret() bool { return t.Rules.Together }

// Forced is true of a last space with no discard in hand, whatever the card.
func (t *table) Forced(seat games.Seat) bool { return t.hand(seat).open.count() == 1 }

// Chapter counts the rounds that have been scored.
func (t *table) Chapter() int { return t.scored() }

// Phase implements games.Phased.
func (t *table) Phase() string { return phaseCodes[min(t.lap(), len(phaseCodes)-1)] }

// Ranks implements games.State.
func (t *table) Ranks() []int {
	standings := t.standings()
	return games.Rank(t.players(), func(a, b games.Seat) int { return t.Rules.compare(standings[a], standings[b]) })
}

// plays lists every card that a seat has played, oldest first.
func (t *table) plays(seat games.Seat) []play {
	plays := make([]play, 0, pileSize)
	for _, grids := range t.Grids {
		plays = append(plays, grids[seat]...)
	}
	return plays
}

func (t *table) hand(seat games.Seat) hand {
	h := t.Rules.newHand()
	for _, grids := range t.Grids {
		for _, p := range grids[seat] {
			h = t.Rules.after(h, p)
		}
	}
	return h
}

// wasForced reports whether the last card of a seat's grid had only one place to go.
func (t *table) wasForced(round int, seat games.Seat) bool {
	used := func(grids []grid) bool { return grids[seat].at(discard) != noDigit }
	mayDiscard := t.Rules.hasDiscard() && !slices.ContainsFunc(t.Grids[:round+1], used)
	return !mayDiscard && t.Grids[round][seat].placed() == t.Rules.width()
}

// numbers gives each seat's number in a round, as far as it is built.
func (t *table) numbers(round int) []int {
	numbers := make([]int, t.players())
	for seat, g := range t.Grids[round] {
		numbers[seat] = g.number()
	}
	return numbers
}

// winners lists who has the highest number of a finished round.
func (t *table) winners(round int) []games.Seat {
	numbers := t.numbers(round)
	highest := slices.Max(numbers)
	return slices.DeleteFunc(t.order(round), func(seat games.Seat) bool { return numbers[seat] < highest })
}

// standings counts the finished rounds.
func (t *table) standings() []standing {
	standings := make([]standing, t.players())
	for round := range t.scored() {
		award(standings, t.numbers(round))
	}
	return standings
}

// leaders lists those who have the most points.
func (t *table) leaders() []games.Seat {
	var leaders []games.Seat
	most := 0
	for seat, s := range t.standings() {
		if s.points > most {
			leaders, most = nil, s.points
		}
		if s.points == most {
			leaders = append(leaders, games.Seat(seat))
		}
	}
	return leaders
}

// byNumber lists the seats from the highest number of a round to the lowest.
func (t *table) byNumber(round int) []games.Seat {
	seats, numbers := t.order(round), t.numbers(round)
	slices.SortStableFunc(seats, func(a, b games.Seat) int { return numbers[b] - numbers[a] })
	return seats
}

// award scores a round: a point to everyone who has the highest number.
func award(standings []standing, numbers []int) {
	highest := slices.Max(numbers)
	for seat, number := range numbers {
		standings[seat].sum += number
		if number == highest {
			standings[seat].points++
		}
	}
}

// with is the table once a seat has played a card.
func (t *table) with(seat games.Seat, p play) table {
	grids := slices.Clone(t.Grids)
	grids[t.round()] = slices.Clone(grids[t.round()])
	grids[t.round()][seat] = append(slices.Clip(t.grid(seat)), p)
	return table{Rules: t.Rules, First: t.First, Grids: grids}
}

// emptyGrids are not nil, so that they are saved as lists.
func emptyGrids(players int) []grid { return slices.Repeat([]grid{{}}, players) }
