package corners

import (
	"fmt"
	"slices"
	"strconv"

	"facedown/games"
)

// String names a corner that is face up: "75", or with paper "75 (Crown)".
func (c corner) String() string {
	if c.mark() == 0 {
		return strconv.Itoa(int(c.value()))
	}
	return fmt.Sprintf("%d (%v)", c.value(), c.mark())
}

// several words a number of corners of one value: "one 75", "three 75s".
func several(n int, v value) games.Text {
	if n == 1 {
		return games.Say("one %d", v)
	}
	return games.Say("%s %ds", spelt(n), v)
}

// spelt keeps a count from running into the value that follows it.
func spelt(n int) string {
	return [...]string{"no", "one", "two", "three", "four", "five", "six"}[n]
}

// agree picks the form of a verb that fits a set of seats.
func agree(s seats, one, many string) string {
	if s.count() == 1 {
		return one
	}
	return many
}

func (v *view) prompt() games.Text {
	bidder, headsUp := v.now.bidder, v.now.in().count() == 2
	switch {
	case v.bidding() && headsUp:
		return "Lay a corner face down as your bid. You keep it only if the answer is higher."
	case v.bidding():
		return "Lay a corner as your bid. You lose it to the one answer that is closest without going over, " +
			"but if several match it exactly, you take theirs."
	case headsUp:
		return games.Say("Guess %v's %s. You take it unless your answer is higher.", bidder, v.hiddenBid())
	default:
		return games.Say("Guess %v's %s. The one answer that is closest without going over takes it, "+
			"but if several match it exactly, they lose theirs.", bidder, v.hiddenBid())
	}
}

func (v *view) hiddenBid() games.Text {
	if v.paper {
		return games.Say("bid, the **%v**", v.bid.mark())
	}
	return "hidden bid"
}

func (v *view) Describe(move games.Move) games.Text {
	if v.bidding() {
		return games.Say("a bid of %v", corner(move[0]))
	}
	return games.Say("an answer of %v", corner(move[0]))
}

func (v *view) story() games.Text {
	r, played := v.last()
	if !played {
		return v.goal()
	}
	return games.Lines(
		games.Say("**Round %d:** %v bid **%v**.", len(v.past), r.Bidder, r.bid()),
		r.answers(),
		v.compelled(),
		r.outcome(),
		v.departures(r),
		v.ending(),
	)
}

func (v *view) goal() games.Text {
	goal := games.Say("Everyone starts with a 25, 50, 75 and 100. Collect **all %s corners of one value** to win.",
		spelt(v.now.players))
	if v.paper {
		return goal + " Each corner has its own tear, which shows even face down: remember them."
	}
	return goal
}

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

func (r round) answers() games.Text {
	var answers []games.Text
	verb := "answered "
	for _, seat := range r.answerers() {
		answers = append(answers, games.Say("%v %s**%v**", seat, verb, r.Played[seat]))
		verb = ""
	}
	return games.List(answers) + "."
}

// compelled names those whose corner was laid for them in the last round.
func (v *view) compelled() games.Text {
	before := v.positions()[len(v.past)-1]
	forced := slices.DeleteFunc(before.in().list(), func(seat games.Seat) bool { return !before.held[seat].forced(v.paper) })
	if len(forced) == 0 {
		return ""
	}
	return games.Say("%s had nothing else to lay.", games.List(forced))
}

// outcome says what moved, and why.
func (r round) outcome() games.Text {
	bid := r.bid().value()
	switch verdict, closest := r.judge(); verdict {
	case oneMatch:
		return games.Say("Only %v matched the bid, and so **takes the %d**.", closest.first(), bid)
	case severalMatches:
		return games.Say("%s matched the bid together, so %v keeps it and **takes their %s**.",
			games.List(closest.list()), r.Bidder, several(closest.count(), bid))
	case closestBelow:
		return games.Say("Nobody matched. %v was closest below, and so **takes the %d**.", closest.first(), bid)
	case tieBelow:
		return games.Say("Nobody matched, and %s tied for closest below, so **nothing moves**.", games.List(closest.list()))
	default:
		return "Every answer was over the bid, so **nothing moves**."
	}
}

func (v *view) departures(r round) games.Text {
	gone := r.transfer().from &^ v.now.in()
	if gone == 0 {
		return ""
	}
	return games.Say("%s %s out, with no corners left.", games.List(gone.list()), agree(gone, "is", "are"))
}

func (v *view) ending() games.Text {
	if !v.now.over() {
		return ""
	}
	if winner, collected := v.now.collector(); collected {
		return games.Say("%v now holds **all %s** and wins!", winner, v.now.held[winner].largest())
	}
	leaders := v.now.leaders()
	how := "with the largest group of one value"
	switch best := v.now.held[leaders.first()].most(); {
	case leaders.count() > 1:
		how = "with groups of the same sizes"
	case slices.ContainsFunc((v.now.in() &^ leaders).list(), func(s games.Seat) bool { return v.now.held[s].most() == best }):
		how = "level on the largest group but ahead on the smaller ones"
	}
	return games.Say("That was the last round, and nobody has all %s of one value. %s %s, %s.",
		spelt(v.now.players), games.List(leaders.list()), agree(leaders, "wins", "share the win"), how)
}

// largest words a holding's largest group: "three 75s".
func (h holding) largest() games.Text {
	return several(h.most(), values[slices.Index(h[:], int8(h.most()))])
}

func (v *view) phase() games.Text {
	next := len(v.past) + 1
	switch {
	case v.now.over():
		return "Game over"
	case v.now.left == 1:
		return games.Say("Round %d, the last", next)
	default:
		return games.Say("Round %d of %d", next, len(v.past)+v.now.left)
	}
}

// closing is how many rounds before the end players are told what then wins.
const closing = 3

func (v *view) standing() games.Text {
	if v.now.over() {
		return ""
	}
	lines := []games.Text{v.turn()}
	for seat := range games.Seat(v.now.players) {
		lines = append(lines, games.Say("%v: %s", seat, v.holdings(seat)))
	}
	if v.now.left <= closing {
		lines = append(lines, games.Say("If nobody collects all %s, the largest group of one value wins.", spelt(v.now.players)))
	}
	return games.Lines(lines...)
}

func (v *view) turn() games.Text {
	switch {
	case !v.paper:
		return games.Say("%v bids; the others answer.", v.now.bidder)
	case v.bid == 0:
		return games.Say("%v bids first; then the others answer.", v.now.bidder)
	default:
		return games.Say("%v's bid is face down. Its tear: **%v**.", v.now.bidder, v.bid.mark())
	}
}

// holdings words what everyone is shown of a seat's corners.
func (v *view) holdings(seat games.Seat) games.Text {
	held := v.now.held[seat]
	switch {
	case v.now.out(seat):
		return "out"
	case v.paper:
		return games.Count(held.size(), "corner")
	}
	var groups, wanted []games.Text
	for i, n := range held {
		if n > 0 {
			groups = append(groups, group(values[i], n))
		}
		if int(n) == v.now.players-1 {
			wanted = append(wanted, games.Say("%d", values[i]))
		}
	}
	if len(wanted) > 0 {
		return games.Say("%s (**one %s from winning**)", games.Join(", ", groups...), games.Join(" or ", wanted...))
	}
	return games.Join(", ", groups...)
}

// group words corners of one value in a list: "75", "75×3".
func group(v value, n int8) games.Text {
	if n == 1 {
		return games.Say("%d", v)
	}
	return games.Say("%d×%d", v, n)
}

// secrets is empty with tokens, whose only secret is a sealed move.
func (v *view) secrets() games.Text {
	if !v.paper {
		return ""
	}
	var lines []games.Text
	for seat := range games.Seat(v.now.players) {
		switch h := v.hands[seat]; {
		case len(h) == 0:
		case seat == v.seat:
			lines = append(lines, games.Say("You hold %s.", games.List(h)))
		default:
			lines = append(lines, games.Say("%v holds %s.", seat, games.List(h)))
		}
	}
	if v.bid.value() != 0 {
		lines = append(lines, games.Say("The bid is the %v.", v.bid))
	}
	return games.Lines(lines...)
}

func (v *view) scores() []games.Text {
	if !v.now.over() {
		return nil
	}
	scores := make([]games.Text, v.now.players)
	for seat := range games.Seat(v.now.players) {
		if v.now.out(seat) {
			scores[seat] = games.Say("out in round %d", lasted(v.past, seat))
		} else {
			scores[seat] = "holds " + v.now.held[seat].ranked()
		}
	}
	return scores
}

// ranked words a holding as it is ranked, the largest group first: "75×3, 25".
func (h holding) ranked() games.Text {
	var groups []games.Text
	for size := int8(h.most()); size > 0; size-- {
		for i, n := range h {
			if n == size {
				groups = append(groups, group(values[i], n))
			}
		}
	}
	return games.Join(", ", groups...)
}
