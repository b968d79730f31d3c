package tickets

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

func (v *view) Choose(level games.Level, rng *rand.Rand) games.Move {
	switch level {
	case games.Easy:
		return v.easy(rng)
	case games.Hard:
		return v.hard(rng)
	default:
		return v.normal(rng)
	}
}

func (v *view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	move := v.hard(rng)
	if v.Phase == building {
		return move, v.whyPlay(playOf(move[0]))
	}
	o := v.believe().outlook(&v.table)
	switch v.Phase {
	case bidding:
		return move, v.whyOffer(&o, offerOf(move[0], move[1]))
	case lining:
		return move, v.whyLines(move)
	case splitting:
		groups, _ := v.drafted(move)
		return move, v.whySplit(&o, groups)
	case taking:
		cards := v.Groups[move[0]]
		return move, games.Say("Going by all you have seen, group %s holds %.1f cheaters on average in its %s.",
			letter(move[0]), o.cheaters(&v.table, cards), games.Count(cards.size(), "card"))
	default:
		return move, v.whyCheck(&o, checkOf(move[0]))
	}
}

// cheaters is how many a pile holds on average.
func (o *outlook) cheaters(t *table, cards pile) (expected float64) {
	for boarded, count := range cards {
		if count > 0 {
			expected += float64(count) * o.chance(t, stop(boarded))
		}
	}
	return expected
}

func (v *view) whyPlay(p play) games.Text {
	switch {
	case len(hand(v.mine).plays()) == 1:
		return "Your cards are all alike, so there is nothing to decide."
	case p.Ride == cheater:
		return games.Say("With a cheater at %v you can bid there later, knowing that its checks are worth more than they look.", v.Stop)
	default:
		return games.Say("You check at only two stops, so a passenger at %v can waste the others' coins while you bid elsewhere.", v.Stop)
	}
}

func (v *view) whyOffer(o *outlook, chosen offer) games.Text {
	expected := func(b bid) float64 { return float64(v.load()) * o.chance(&v.table, b.Stop) }
	price := "A bid of 1 never costs anything, and makes higher bidders pay."
	if max(chosen[0].Coins, chosen[1].Coins) > 1 {
		price = "A bid of 2 costs at most 1 coin, and often lets you set the order."
	}
	return games.Say("Going by your cards, %v has about %.1f cheaters in %d and %v about %.1f. %s",
		chosen[0].Stop, expected(chosen[0]), v.load(), chosen[1].Stop, expected(chosen[1]), price)
}

func (v *view) whyLines(move games.Move) games.Text {
	reasons := make([]games.Text, len(move))
	for i, at := range v.toLine(v.me) {
		switch slices.Index(pickedLine(move[i]), v.me) {
		case 0:
			reasons[i] = games.Say("At %v, going last lets you split the bus and buy all the leftovers at %s each.", at, priceWords(leftoverPrice))
		case 1:
			reasons[i] = games.Say("At %v, going first gives you the pick of the groups.", at)
		default:
			reasons[i] = games.Say("At %v, a middle place gives you both a choice of groups and a chance of leftovers.", at)
		}
	}
	return games.Join(" ", reasons...)
}

func (v *view) whySplit(o *outlook, groups split) games.Text {
	n := len(v.line())
	if groups == v.bus().evenly(n) {
		return "The others pick first, and an even split leaves you the most that you can count on."
	}
	biggest := slices.MaxFunc(groups[:n], func(a, b pile) int { return cmp.Compare(a.size(), b.size()) })
	return games.Say("The largest group hides about %.1f cheaters in %s, and what others leave of it costs you only %s a card.",
		o.cheaters(&v.table, biggest), games.Count(biggest.size(), "card"), priceWords(leftoverPrice))
}

// whyCheck weighs the advised check, or for a pass the best one given up.
func (v *view) whyCheck(o *outlook, advised check) games.Text {
	worth := func(c check) float64 { return float64(fine) * o.chance(&v.table, c.Boarded) }
	gain := func(c check) float64 { return worth(c) - float64(v.price(c.From)) }
	c := advised
	if advised.isPass() {
		c = slices.MaxFunc(v.checks(), func(a, b check) int { return cmp.Compare(gain(a), gain(b)) })
	}
	var verdict games.Text
	switch {
	case advised.isPass() && gain(c) > 0:
		verdict = ", but keeping your coins gives you the better chance of winning"
	case advised.isPass():
		verdict = ", and no check is better"
	case gain(c) < 0:
		verdict = ", but the gamble gives you the better chance of winning"
	}
	cost := "costs " + priceWords(v.price(c.From))
	if v.price(c.From) == 0 {
		cost = "is free"
	}
	return games.Say("A %s is a cheater about %.0f%% of the time: it is worth %.1f coins and %s%s.",
		cardWords(c), 100*o.chance(&v.table, c.Boarded), worth(c), cost, verdict)
}
