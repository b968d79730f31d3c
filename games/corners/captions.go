package corners

import (
	"fmt"

	"facedown/games"
)

// The words in pictures. The alt texts, further down, are the words for them.
const (
	stillCaption   = "nothing moves"
	outCaption     = "out"
	awaitedCaption = "bids next"
	chartCaption   = "Chance of winning"
	chartNote      = "after each round"
)

func goalCaption(players int) string {
	return fmt.Sprintf("collect all %s of one value", spelt(players))
}

func roundCaption(n int) string { return fmt.Sprint("Round ", n) }

func bidCaption(m mark) string { return fmt.Sprint("bids: ", m) }

// caption names the case that decided a round.
func (r round) caption() string {
	switch verdict, closest := r.judge(); verdict {
	case oneMatch:
		return "a lone match takes the bid"
	case severalMatches:
		return fmt.Sprintf("the bidder takes %s matches", spelt(closest.count()))
	case closestBelow:
		return "closest below takes the bid"
	case tieBelow:
		return "a tie for closest below"
	default:
		return "all are over the bid"
	}
}

// role is one word for how a seat's corner stood to the bid.
func (r round) role(seat games.Seat) string {
	verdict, closest := r.judge()
	switch laid, bid := r.Played[seat].value(), r.bid().value(); {
	case seat == r.Bidder:
		return "bid"
	case laid == bid:
		return "match"
	case laid > bid:
		return "over"
	case !closest.has(seat):
		return "lower"
	case verdict == tieBelow:
		return "tied"
	default:
		return "closest"
	}
}

func (r round) alt() games.Text {
	var answers []corner
	for _, seat := range r.answerers() {
		answers = append(answers, r.Played[seat])
	}
	moved := games.Text("Nothing moves.")
	if t := r.transfer(); t.from != 0 {
		moved = games.Say("An arrow takes %s to %v.", several(t.from.count(), t.value), t.to)
	}
	return games.Say("%v's bid of %v lies face up beside %s. %s", r.Bidder, r.bid(), games.List(answers), moved)
}

func (v *view) alt() games.Text {
	above := games.Text("Four torn corners: 25, 50, 75 and 100.")
	if r, played := v.last(); played {
		above = r.alt()
	}
	switch {
	case !v.hidesHands():
		return above + " Below, dots count everyone's corners of each value."
	case v.bid == 0:
		return above + " Below, how many corners everyone holds."
	default:
		return games.Say("%s Below, how many corners everyone holds, and %v's new bid, the %v.", above, v.now.bidder, v.bid.mark())
	}
}
