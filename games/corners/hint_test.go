package corners

import (
	"math"
	"slices"
	"strings"
	"testing"

	"facedown/games"
)

// advice is a hinted corner in its position.
type advice struct {
	now     position
	choices int
	seat    games.Seat
	laid    value
	others  mixes
	endings map[value][]ending
}

// chance adds up the endings that something is true of, were the seat to lay a value.
func (a advice) chance(laid value, holds func(ending) bool) (sum float64) {
	if a.endings[laid] == nil {
		a.others[a.seat] = surely(laid.index())
		a.endings[laid] = a.play(nil, 1)
	}
	for _, e := range a.endings[laid] {
		if holds(e) {
			sum += e.chance
		}
	}
	return sum
}

func (a advice) play(laid []value, chance float64) (all []ending) {
	seat := games.Seat(len(laid))
	if len(laid) == a.now.players {
		e := endingOf(a.now, laid)
		e.chance = chance
		return []ending{e}
	}
	if a.now.out(seat) {
		return a.play(append(laid, 0), chance)
	}
	for i, n := range a.now.held[seat] {
		if n > 0 && (seat != a.seat || a.others[seat][i] == 1) {
			all = append(all, a.play(append(laid, values[i]), chance*max(a.others[seat][i], 1e-12))...)
		}
	}
	return all
}

func (a advice) never(holds func(ending) bool) bool { return a.chance(a.laid, holds) == 0 }

func (a advice) near(percent int, laid value, holds func(ending) bool) bool {
	return a.has(int(laid)) > 0 && math.Abs(100*a.chance(laid, holds)-float64(percent)) <= 2.51
}

func (a advice) has(v int) int       { return int(a.now.held[a.seat][value(v).index()]) }
func (a advice) bids() bool          { return a.seat == a.now.bidder }
func (a advice) takes(e ending) bool { return e.gain(a.seat) > 0 }
func (a advice) loses(e ending) bool { return e.gain(a.seat) < 0 }
func (a advice) wins(e ending) bool  { return e.set(a.seat) }
func (a advice) rivalWins(e ending) bool {
	return slices.ContainsFunc((e.after.in() &^ only(a.seat)).list(), e.set)
}

// losesOnlyTo is the claim that an answer is v, and can be lost only to a bid of v.
func (a advice) losesOnlyTo(v int) bool {
	return !a.bids() && int(a.laid) == v && a.never(func(e ending) bool { return a.loses(e) && e.bid() != v })
}

func hintClaims() *auditor[advice] {
	return audit([]claim[advice]{
		{"You have nothing else to lay.", func(a advice, _ []int) bool { return a.choices == 1 }},
		{"Your chance of a set right now is #%.", func(a advice, n []int) bool { return a.near(n[0], a.laid, a.wins) }},
		{"If you laid your # instead, the risk of a rival's set would be #%.", func(a advice, n []int) bool {
			return a.near(n[1], value(n[0]), a.rivalWins) && 100*a.chance(a.laid, a.rivalWins) < float64(n[1])
		}},
		{"It is bait: the chance that several match it, and you take theirs, is #%.", func(a advice, n []int) bool {
			return a.bids() && a.near(n[0], a.laid, a.takes)
		}},
		{"Its chance of taking the bid is #%. That would most likely be a #.", func(a advice, n []int) bool {
			prize := func(v int) float64 { return a.chance(a.laid, func(e ending) bool { return e.gainOf(a.seat, v) > 0 }) }
			return !a.bids() && a.near(n[0], a.laid, a.takes) && prize(n[1])+1e-6 > max(prize(25), prize(50), prize(75), prize(100))
		}},
		{"It is unlikely to take the bid.", func(a advice, _ []int) bool { return !a.bids() && a.chance(a.laid, a.takes) < 0.11 }},
		{"It keeps your #s, your largest group, out of danger.", func(a advice, n []int) bool {
			return a.has(n[0]) > 1 && a.has(n[0]) == a.now.held[a.seat].most() && a.never(func(e ending) bool { return e.gainOf(a.seat, n[0]) < 0 })
		}},
		{"You have to bid something, and no rival can complete a set with this one.", func(a advice, _ []int) bool {
			return a.bids() && a.never(a.rivalWins)
		}},
		{"You have to bid something.", func(a advice, _ []int) bool { return a.bids() }},
		{"The risk of losing your # is #%.", func(a advice, n []int) bool {
			return int(a.laid) == n[0] && a.near(n[1], a.laid, a.loses) && !a.never(a.loses)
		}},
		{"You cannot lose your #.", func(a advice, n []int) bool { return int(a.laid) == n[0] && a.never(a.loses) }},
		{"@ could complete the #s now, but that is unlikely.", func(a advice, n []int) bool {
			rival := games.Seat(n[0])
			return a.chance(a.laid, a.rivalWins) < 0.11 && !a.never(func(e ending) bool { return e.set(rival) && e.gainOf(rival, n[1]) > 0 })
		}},
		{"Danger: @ can complete the #s now. The risk of a rival's set is #%.", func(a advice, n []int) bool {
			rival := games.Seat(n[0])
			return rival != a.seat && n[2] >= 10 && a.near(n[2], a.laid, a.rivalWins) &&
				!a.never(func(e ending) bool { return e.set(rival) && e.gainOf(rival, n[1]) > 0 })
		}},
		{"Your # is safer for now, but always playing safe is easy to read.", func(a advice, n []int) bool {
			return a.has(n[0]) > 0 && a.chance(value(n[0]), a.rivalWins) < a.chance(a.laid, a.rivalWins)
		}},
		{"If several match it, you take their #s.", func(a advice, n []int) bool {
			return a.bids() && int(a.laid) == n[0] && a.now.players-a.has(n[0]) > 1 && a.never(func(e ending) bool {
				matches := len(slices.DeleteFunc(slices.Clone(e.laid), func(v value) bool { return v != a.laid })) - 1
				return matches > 1 && e.gainOf(a.seat, n[0]) != matches
			})
		}},
		{"You have to bid something, and this one comes back if every answer is over #.", func(a advice, n []int) bool {
			return a.bids() && int(a.laid) == n[0] && n[0] < 100
		}},
		{"A 25 is never over the bid, and you can lose it only if the bid is a 25 too.", func(a advice, _ []int) bool { return a.losesOnlyTo(25) }},
		{"It matches a bid of 100, and against any other bid it stays safely yours.", func(a advice, _ []int) bool { return a.losesOnlyTo(100) }},
		{"It is not over a bid of # or more, and you can lose it only if the bid is a # too.", func(a advice, n []int) bool {
			return n[0] == n[1] && a.losesOnlyTo(n[0])
		}},
	}...)
}

func (t *table) checkHint(seat games.Seat, hints *auditor[advice]) games.Move {
	t.Helper()
	v := t.view(seat)
	move, why := v.Hint(t.match.Whim(seat))
	a := advice{
		now: v.now, choices: len(v.Picks(nil)), seat: seat, laid: corner(move[0]).value(),
		others: v.now.blindly(), endings: map[value][]ending{},
	}
	if !t.Paper { // the odds in a hint are those that Hard expects
		m := v.think()
		m.choose(t.match.Whim(seat))
		a.others = m.expected(v.now.held[v.now.bidder])
		if a.choices > 1 && a.chance(a.laid, a.rivalWins) > 0.11 && !strings.Contains(string(why), "Danger") {
			t.Fatalf("%q names no danger in %+v", why, v.now)
		}
	}
	hints.check(t.T, why, a)
	return move
}

func TestAHintNamesTheRivalWhoCanWinWithTheBid(t *testing.T) {
	game := holdingTokens(t, hand{75, 100}, hand{25, 50, 100, 100}, hand{25, 25, 50, 50, 75, 75})
	v := game.view(0)
	wantWords(t, v.tokenReason(english, 100, v.now.blindly()), "**Danger:** Ben can complete the 100s now.")
	wantWords(t, v.tokenReason(english, 75, v.now.blindly()), "**Danger:** Cleo can complete the 75s now.")
}
