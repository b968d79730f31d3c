package tickets

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"facedown/games"
	"facedown/games/words"
)

func (v *view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	move := v.hard(rng)
	return move, v.why(move)
}

// why gives the reason for a move that Hard has chosen.
func (v *view) why(move games.Move) games.Text {
	switch {
	case v.Phase == building && len(v.Picks(nil)) == 1:
		return v.say("hint.alike")
	case v.Phase == building:
		return v.say("hint.ride."+playOf(move[0]).Ride.String(), v.Stop.arg())
	case v.Phase == lining:
		return v.whyLines(move)
	}
	switch o := v.believe().outlook(&v.table); v.Phase {
	case bidding:
		return v.whyOffer(&o, offerIn(move))
	case splitting:
		groups, _ := v.drafted(move)
		return v.whySplit(groups)
	case taking:
		cards := v.Groups[move[0]]
		return v.say("hint.take", groupArg(move[0]), words.N(cards.size()), words.Arg("expected", v.expected(cards)))
	default:
		return v.whyCheck(&o, checkOf(move[0]))
	}
}

// bounds is how many cheaters some cards hold on average, at the least and at the most.
// That turns on whether the others bid where they put cheaters, which nobody can know.
func (v *view) bounds(cards pile) (low, high float64) {
	var estimates []float64
	for _, rides := range []func(games.Seat) belief{v.ridesAtRandom, v.ridesOf, v.ridesAsBid} {
		o := v.believeThat(rides).outlook(&v.table)
		estimates = append(estimates, o.cheatersIn(&v.table, cards))
	}
	return slices.Min(estimates), slices.Max(estimates)
}

// span words two bounds, or one figure if they read the same.
func (v *view) span(low, high games.Text) games.Text {
	if low == high {
		return low
	}
	return v.say("hint.range", words.Arg("low", low), words.Arg("high", high))
}

// expected words how many cheaters a pile holds on average.
func (v *view) expected(cards pile) games.Text {
	low, high := v.bounds(cards)
	return v.span(v.voice().Decimal(low, 1), v.voice().Decimal(high, 1))
}

// oddsWords says how likely a card from a stop is to be a cheater, in steps of 5%, and what it is worth.
func (v *view) oddsWords(boarded stop) games.Text {
	const steps, rounding = 20, 1e-6
	var card pile
	card[boarded] = 1
	low, high := v.bounds(card)
	low, high = math.Floor(steps*low+rounding)/steps, max(math.Ceil(steps*high-rounding), 0)/steps
	w := v.voice()
	chance := v.span(w.Percent(low), w.Percent(high))
	worth := v.span(w.Decimal(v.Numbers.worth(low), 1), w.Decimal(v.Numbers.worth(high), 1))
	return v.say("hint.odds", boarded.arg(), words.Arg("chance", chance), words.Arg("worth", worth))
}

func (v *view) whyOffer(o *outlook, chosen offer) games.Text {
	var first, second pile
	first[chosen[0].Stop], second[chosen[1].Stop] = v.load(), v.load()
	price := v.say("hint.freeBids")
	if chosen.risk() > 0 {
		price = v.say("hint.paidBids", words.N(chosen.risk()))
	}
	return v.voice().Sentences(v.say("hint.stops", words.N(v.load()),
		words.Arg("first", chosen[0].Stop.number()), words.Arg("a", v.voice().Decimal(o.cheatersIn(&v.table, first), 1)),
		words.Arg("second", chosen[1].Stop.number()), words.Arg("b", v.voice().Decimal(o.cheatersIn(&v.table, second), 1))), price)
}

func (v *view) whyLines(move games.Move) games.Text {
	reasons := make([]games.Text, len(move))
	for i, at := range v.toLine(v.me) {
		switch slices.Index(pickedLine(move[i]), v.me) {
		case 0:
			reasons[i] = v.say("hint.last", at.arg(), v.Numbers.leftoverArg())
		case 1:
			reasons[i] = v.say("hint.first", at.arg())
		default:
			reasons[i] = v.say("hint.middle", at.arg())
		}
	}
	return v.voice().Sentences(reasons...)
}

func (v *view) whySplit(groups split) games.Text {
	bySize := func(a, b pile) int { return cmp.Compare(a.size(), b.size()) }
	n := len(v.line())
	largest := slices.MaxFunc(groups[:n], bySize)
	if largest.size()-slices.MinFunc(groups[:n], bySize).size() <= 1 {
		return v.say("hint.even")
	}
	return v.say("hint.uneven", words.N(largest.size()), words.Arg("expected", v.expected(largest)), v.Numbers.leftoverArg())
}

// whyCheck weighs the advised check, or for a pass the best one given up.
func (v *view) whyCheck(o *outlook, advised check) games.Text {
	gain := func(c check) float64 {
		return v.Numbers.worth(o.chance(&v.table, c.Boarded)) - float64(v.price(c.From))
	}
	c := advised
	if advised.isPass() {
		c = slices.MaxFunc(v.checks(), func(a, b check) int { return cmp.Compare(gain(a), gain(b)) })
	}
	cost := v.say("hint.free")
	if price := v.price(c.From); price > 0 {
		cost = v.say("hint.costs", words.N(price))
	}
	const even = 0.05 // a smaller gain or loss does not show in the words
	var verdict games.Text
	switch {
	case advised.isPass() && gain(c) > even:
		verdict = v.say("hint.hold")
	case advised.isPass():
		verdict = v.say("hint.noGain")
	case gain(c) < -even:
		verdict = v.say("hint.gamble")
	}
	return v.voice().Sentences(v.oddsWords(c.Boarded), cost, verdict)
}
