package tickets

import (
	"cmp"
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
		return v.whySplit(&o, groups)
	case taking:
		cards := v.Groups[move[0]]
		return v.say("hint.take", groupArg(move[0]), words.N(cards.size()), words.Arg("expected", v.expected(&o, cards)))
	default:
		return v.whyCheck(&o, checkOf(move[0]))
	}
}

// expected words how many cheaters a pile holds on average.
func (v *view) expected(o *outlook, cards pile) games.Text {
	return v.voice().Decimal(o.cheatersIn(&v.table, cards), 1)
}

func (v *view) whyOffer(o *outlook, chosen offer) games.Text {
	var first, second pile
	first[chosen[0].Stop], second[chosen[1].Stop] = v.load(), v.load()
	price := v.say("hint.freeBids")
	if chosen.risk() > 0 {
		price = v.say("hint.paidBids", words.N(chosen.risk()))
	}
	return v.voice().Sentences(v.say("hint.stops", words.N(v.load()),
		words.Arg("first", chosen[0].Stop.number()), words.Arg("a", v.expected(o, first)),
		words.Arg("second", chosen[1].Stop.number()), words.Arg("b", v.expected(o, second))), price)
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

func (v *view) whySplit(o *outlook, groups split) games.Text {
	bySize := func(a, b pile) int { return cmp.Compare(a.size(), b.size()) }
	n := len(v.line())
	largest := slices.MaxFunc(groups[:n], bySize)
	if largest.size()-slices.MinFunc(groups[:n], bySize).size() <= 1 {
		return v.say("hint.even")
	}
	return v.say("hint.uneven", words.N(largest.size()), words.Arg("expected", v.expected(o, largest)), v.Numbers.leftoverArg())
}

// whyCheck weighs the advised check, or for a pass the best one given up.
func (v *view) whyCheck(o *outlook, advised check) games.Text {
	worth := func(c check) float64 { return v.Numbers.worth(o.chance(&v.table, c.Boarded)) }
	gain := func(c check) float64 { return worth(c) - float64(v.price(c.From)) }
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
	w := v.voice()
	return w.Sentences(v.say("hint.odds", c.Boarded.arg(),
		words.Arg("chance", w.Percent(o.chance(&v.table, c.Boarded))), words.Arg("worth", w.Decimal(worth(c), 1))), cost, verdict)
}
