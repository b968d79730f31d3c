package tickets

import (
	"slices"

	"facedown/games"
)

// story tells the chapter so far. It uses nothing but the table and the journal.
func (v *view) story() games.Text {
	switch {
	case v.Chapter == 0:
		return games.Say("You are ticket inspectors: each cheater you catch pays %d coins, and most coins wins. "+
			"First you all fill the bus in secret, from its last stop back to its first.", fine)
	case v.Phase == building:
		return v.filled(v.Stop + 1)
	case v.Phase == bidding:
		return v.filled(0) + " The bus is full."
	case v.Phase == lining:
		return v.auctionStory()
	case !slices.ContainsFunc(v.Deeds, func(d deed) bool { return !d.Forced }):
		return v.linesStory()
	case v.Phase == over:
		return games.Lines(v.stopStory(), v.ending())
	default:
		return v.stopStory()
	}
}

func (v *view) filled(at stop) games.Text {
	return games.Say("**Stop %d** has its %d face-down cards: one from each player, and one drawn blind from those thrown away.",
		at.number(), v.load())
}

func (v *view) auctionStory() games.Text {
	lines := []games.Text{"**The bids are in.**"}
	for at := range stop(stops) {
		lines = append(lines, games.Say("**Stop %d:** %s", at.number(), v.saleWords(v.sale(at))))
	}
	return games.Lines(lines...)
}

// saleWords says who bid what, who won and why, and who pays what and why.
func (t *table) saleWords(s sale) games.Text {
	switch len(s.bidders) {
	case 0:
		return "nobody bid."
	case 1:
		return games.Say("only %v bid (%d), and wins it for free.", s.bidders[0], s.bids[0])
	}
	winner := games.Say("%v won with %d", s.bidders[0], s.bids[0])
	var losers, payers []games.Text
	for i, due := range dues(s.bids) {
		if i > 0 {
			losers = append(losers, games.Say("%v's %d", s.bidders[i], s.bids[i]))
		}
		if due > 0 {
			payers = append(payers, games.Say("%v pays %d", s.bidders[i], due))
		}
	}
	var tie games.Text
	switch {
	case s.bids[0] > s.bids[1]:
	case s.bidders[0] == t.Conductor:
		tie = " (a tie goes to the conductor)"
	default:
		tie = " (a tie goes to the next in turn after the conductor)"
	}
	lowest := slices.Min(s.bids)
	paid := games.Say("The lowest bid was %d, so %s.", lowest, games.List(payers))
	if lowest == 0 {
		paid = "With a bid of 0, nobody pays."
	} else if len(payers) == 0 {
		paid = "Equal bids cost nothing."
	}
	return games.Say("%s against %s%s. %s", winner, games.List(losers), tie, paid)
}

func (v *view) linesStory() games.Text {
	lines := []games.Text{"**The order of checking is set.**"}
	for at, line := range v.Lines {
		lines = append(lines, games.Say("**Stop %d:** %s", stop(at).number(), lineWords(line)))
	}
	return games.Lines(lines...)
}

func lineWords(line []games.Seat) games.Text {
	switch len(line) {
	case 0:
		return "nobody, so the bus drives on"
	case 1:
		return games.Say("%v alone, with the whole bus", line[0])
	}
	return orderWords(checkers(line), games.Everyone) + " (splits)"
}

// stopStory tells the chapter's deeds. Those at a later stop, where a lone
// player has been handed the bus, wait for that stop's own chapter.
func (v *view) stopStory() games.Text {
	deeds := v.Deeds[v.Opened:]
	first := deeds[0]
	var lead games.Text
	switch alone := len(v.Lines[first.At]) == 1; {
	case first.Phase == splitting:
	case alone && v.Deeds[v.Opened-1].Phase == taking:
		lead = games.Say("%v was the only bidder, and got all %d cards.", first.Seat, v.Deeds[v.Opened-2].Groups[0].size())
	case !first.Check.isPass():
		lead = games.Say("%v made the last check.", first.Seat)
	}
	lines := []games.Text{lead}
	for _, d := range deeds {
		if d.At == first.At {
			lines = append(lines, v.deedWords(d))
		}
	}
	return games.Say("**Stop %d:** %s", first.At.number(), games.Lines(lines...))
}

func (t *table) deedWords(d deed) games.Text {
	switch {
	case d.Phase == splitting:
		return games.Say("%v split the cards %s.", d.Seat, sizeWords(d.Groups))
	case d.Phase == taking && d.Forced:
		return games.Say("%v got the last group, %s.", d.Seat, letter(d.Group))
	case d.Phase == taking:
		return games.Say("%v took group %s.", d.Seat, letter(d.Group))
	case d.Check.isPass():
		return t.passWords(d)
	}
	price, found := games.Text("free"), games.Text("passenger")
	if d.Price > 0 {
		price = games.Say("paid %d", d.Price)
	}
	if d.Face == cheater {
		found = games.Say("**cheater!** +%d", fine)
	}
	return games.Say("• %s (%s): %s", cardWords(d.Check), price, found)
}

func (t *table) passWords(d deed) games.Text {
	has := games.Count(d.Coins, "coin")
	if d.Left == 0 {
		return games.Say("No cards left: %v has %s.", d.Seat, has)
	}
	left := games.Say(", leaving %s", games.Count(d.Left, "leftover"))
	if d.Seat == t.Lines[d.At][0] {
		left = games.Say(", leaving %s on the bus", games.Count(d.Left, "card"))
	}
	if d.Forced {
		return games.Say("%v, down to %s, could not pay for more%s.", d.Seat, has, left)
	}
	return games.Say("%v finished with %s%s.", d.Seat, has, left)
}

func (t *table) ending() games.Text {
	caught := 0
	for _, turned := range t.Turned {
		caught += turned.Cheaters
	}
	rest := games.Text("every card was checked")
	if n := t.bus().size(); n > 0 {
		rest = games.Count(n, "card") + " rode to the end unchecked"
	}
	return games.Say("**End of the route.** You caught %s between you, and %s.", games.Count(caught, "cheater"), rest)
}
