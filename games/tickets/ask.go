package tickets

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// maxPlaces is how many of the longer labels fit two rows of a phone.
const maxPlaces = 4

// Ask words the picks on offer.
func (v *view) Ask(draft games.Move) *games.Step {
	picks := v.Picks(draft)
	switch {
	case len(picks) == 0:
		return nil
	case v.Phase == building:
		return v.askPlay(picks)
	case v.Phase == bidding && len(draft) == 0:
		return v.askStops(picks)
	case v.Phase == bidding:
		return v.askBids(draft, picks)
	case v.Phase == lining:
		return v.askLine(v.toLine(v.me)[len(draft)], picks)
	case v.Phase == splitting && len(draft) == 0:
		return v.askSplit(picks)
	case v.Phase == splitting:
		return v.askCount(draft, picks)
	case v.Phase == taking:
		return v.askGroup(picks)
	default:
		return v.askCheck(picks)
	}
}

// inRows offers picks as short buttons, three to a row if more than four.
func inRows(prompt games.Text, picks []int, label func(pick int) games.Text) *games.Step {
	step := &games.Step{Prompt: prompt}
	for i, pick := range picks {
		step.Choices = append(step.Choices, games.Choice{Pick: pick, Label: label(pick), NewRow: i == 3 && len(picks) > 4})
	}
	return step
}

// inPlaces offers picks on buttons that stay put, with a place for each of all
// that could be offered. Too many for that become a menu.
func inPlaces(prompt games.Text, picks, all []int, label func(pick int) games.Text) *games.Step {
	step := &games.Step{Prompt: prompt, Menu: len(all) > maxPlaces}
	for _, pick := range picks {
		step.Choices = append(step.Choices, games.Choice{Pick: pick, Label: label(pick)})
	}
	if !step.Menu {
		for i, pick := range picks {
			step.Choices[i].Place = 1 + slices.Index(all, pick)
		}
		for _, pick := range all {
			step.Places = append(step.Places, label(pick))
		}
	}
	return step
}

func (v *view) askPlay(picks []int) *games.Step {
	prompt := v.say("ask.fill", v.Stop.arg())
	if len(picks) == 1 {
		prompt = v.say("ask.fillAlike", v.Stop.arg())
	}
	return inPlaces(prompt, picks, each(allPlays(), play.pick), func(pick int) games.Text {
		p := playOf(pick)
		return v.say("label.fill", words.Arg("ride", p.Ride.emoji()), words.Arg("toss", p.Throw.emoji()))
	})
}

func (v *view) askStops(picks []int) *games.Step {
	return inRows(v.say("ask.stops"), picks, func(pair int) games.Text { return v.say("label.stops", offerOf(pair, 0).args()...) })
}

func (v *view) askBids(draft games.Move, picks []int) *games.Step {
	key := "ask.bids"
	if v.ByBid {
		key = "ask.bidsByBid"
	}
	step := &games.Step{Menu: true, Prompt: v.say(key, offerOf(draft[0], 0).args()...)}
	for _, pick := range picks {
		if v.bidsInTwoSteps() && len(draft) == 1 {
			step.Choices = append(step.Choices, v.firstBidChoice(draft[0], coins(pick)))
		} else {
			step.Choices = append(step.Choices, v.bidsChoice(offerOf(draft[0], pick)))
		}
	}
	return step
}

func (v *view) firstBidChoice(pair int, first coins) games.Choice {
	o := offerOf(pair, 0)
	o[0].Coins = first
	return games.Choice{Pick: int(first), Label: v.say("label.firstBid", append(o.args(), words.N(v.Numbers.Purse-first))...)}
}

func (v *view) bidsChoice(o offer) games.Choice {
	detail := v.say("label.costsNothing")
	if o.risk() > 0 {
		detail = v.say("label.costsAtMost", words.N(o.risk()))
	}
	return games.Choice{Pick: o.amountsPick(), Label: v.say("label.bids", o.args()...), Detail: detail}
}

func (v *view) askLine(at stop, picks []int) *games.Step {
	step := &games.Step{Prompt: v.say("ask.line", at.arg()), Menu: len(picks) > 2}
	for _, pick := range picks {
		step.Choices = append(step.Choices, v.lineChoice(pick))
	}
	return step
}

// lineChoice words an order of checking. A phone has no room for more than two
// names, so a longer order goes by the seats' symbols and names only its ends.
func (v *view) lineChoice(pick int) games.Choice {
	order := checkers(pickedLine(pick))
	first, last := order[0], order[len(order)-1]
	choice := games.Choice{Pick: pick, Label: v.orderWords(order, games.Seat.Symbol)}
	switch {
	case len(order) == 2 && first == v.me:
		choice.Label = v.say("label.goFirst")
	case len(order) == 2:
		choice.Label = v.say("label.goLast")
	case first == v.me:
		choice.Detail = v.say("label.youFirst", words.Who(last))
	case last == v.me:
		choice.Detail = v.say("label.youLast", words.Who(first))
	default:
		choice.Detail = v.say("label.ends", words.Arg("first", first), words.Arg("last", last))
	}
	return choice
}

func (v *view) askSplit(picks []int) *games.Step {
	n := len(v.line())
	return inRows(v.say("ask.split", words.N(v.bus().size()), words.Arg("groups", n)), picks, func(pick int) games.Text {
		if pick == freeSplit {
			return v.say("label.uneven")
		}
		even := v.bus().evenly(n)
		return v.say("label.even", words.Arg("sizes", v.sizeWords(even[:n])))
	})
}

func (v *view) askCount(draft games.Move, picks []int) *games.Step {
	groups, q := v.drafted(draft)
	prompt := v.say("ask.count", q.boarded.arg(), groupArg(q.group), words.Arg("last", letter(len(v.line())-1)))
	if placed := v.groupWords(groups); placed != "" {
		prompt = games.Lines(prompt, v.say("ask.soFar", words.Arg("groups", placed)))
	}
	return inRows(prompt, picks, v.voice().Number)
}

func (v *view) askGroup(picks []int) *games.Step {
	all := []int{0, 1, 2, 3}[:len(v.line())]
	return inPlaces(v.say("ask.take"), picks, all, func(group int) games.Text { return v.say("label.take", groupArg(group)) })
}

func (v *view) askCheck(picks []int) *games.Step {
	all := append(v.turnChecks(), check{})
	numbered := v.mixed()
	step := inPlaces(v.say("ask.check", v.Numbers.fineArg()), picks, each(all, check.pick), func(pick int) games.Text {
		c := checkOf(pick)
		switch {
		case c.isPass():
			return v.say("label.done")
		case numbered:
			return v.say(v.byPrice(c, "label.freeFrom", "label.paidFrom", "label.leftoverFrom"),
				words.N(v.price(c.From)), words.Arg("back", c.Boarded.back()))
		default:
			return v.say(v.byPrice(c, "label.free", "label.paid", "label.leftover"), words.N(v.price(c.From)))
		}
	})
	if step.Menu { // it has room to spell out what the short labels mean
		for i, pick := range picks {
			step.Choices[i].Detail = v.Describe(games.Move{pick})
		}
	}
	return step
}

// turnChecks lists the kinds of card that lay before the mover when their turn began.
func (v *view) turnChecks() (all []check) {
	for from := own; from <= leftover; from++ {
		for boarded, count := range v.pile(from) {
			c := check{from, stop(boarded)}
			if count > 0 || v.has(func(d deed) bool { return d.At == v.Stop && d.Seat == v.mover() && d.Check == c }) {
				all = append(all, c)
			}
		}
	}
	return all
}

// mixed reports whether the bus came to this stop with cards from an earlier one.
func (v *view) mixed() bool {
	return v.bus().size() > v.bus()[v.Stop] || v.has(func(d deed) bool { return d.At == v.Stop && d.Face != 0 && d.Check.Boarded < v.Stop })
}

// byPrice chooses among the sentences for a free check, a paid one and a leftover.
func (t *table) byPrice(c check, free, paid, left string) string {
	switch {
	case c.From == leftover:
		return left
	case t.price(own) == 0:
		return free
	default:
		return paid
	}
}

func (v *view) Describe(move games.Move) games.Text {
	switch v.Phase {
	case building:
		return v.say("move."+playOf(move[0]).key(), v.Stop.arg())
	case bidding:
		return v.say("move.bids", offerIn(move).args()...)
	case lining:
		lines := make([]games.Text, len(move))
		for i, at := range v.toLine(v.me)[:len(move)] {
			lines[i] = v.say("move.line", at.arg(), words.Arg("order", v.orderWords(checkers(pickedLine(move[i])), games.Seat.String)))
		}
		return words.List(v.voice(), lines)
	case splitting:
		return v.describeSplit(move)
	case taking:
		return v.say("move.take", groupArg(move[0]))
	default:
		if c := checkOf(move[0]); !c.isPass() {
			return v.say(v.byPrice(c, "move.free", "move.paid", "move.leftover"), c.Boarded.arg(), words.N(v.price(c.From)))
		}
		return v.say("move.done")
	}
}

// describeSplit gives only the groups' sizes, unless it matters which cards go where.
func (v *view) describeSplit(move games.Move) games.Text {
	groups, _ := v.drafted(move)
	told := v.sizeWords(groups[:len(v.line())])
	if v.mixed() && move[0] == freeSplit {
		told = v.groupWords(groups)
	}
	return v.say("move.split", words.Arg("groups", told))
}
