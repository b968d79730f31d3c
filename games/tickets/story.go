package tickets

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// latest tells the last move and all that it forced. Like the story, it uses
// nothing but the table and the journal.
func (v *view) latest() games.Text {
	var told []games.Text
	last := v.lastChoice()
	switch {
	case v.Chapter == 0:
		return v.say("latest.start", v.Numbers.fineArg())
	case v.Phase == building && v.Stop.round() == 1:
		return v.say("latest.firstFilled", (v.Stop + 1).arg(), words.N(v.load()))
	case v.Phase == building:
		return v.say("latest.filled", (v.Stop + 1).arg(), words.N(v.load()))
	case v.Phase == bidding:
		return v.say("latest.full")
	case v.Phase == lining:
		return v.paymentWords()
	case last >= 0:
		for _, d := range v.Deeds[last:] {
			if len(v.Lines[d.At]) > 1 || d.Phase == checking {
				told = append(told, v.deedWords(d))
			}
		}
	case v.ByBid:
		told = append(told, v.paymentWords())
	default:
		told = append(told, v.say("latest.lined"))
	}
	switch happened := v.voice().Sentences(told...); {
	case v.Phase == over:
		return games.Lines(happened, v.say("latest.end"))
	case v.begunAt(v.Stop):
		return happened
	default:
		return v.voice().Sentences(happened, v.arrival())
	}
}

func (v *view) paymentWords() games.Text {
	var payments []games.Text
	for seat, paid := range v.payments() {
		if paid > 0 {
			payments = append(payments, v.say("latest.pays", words.Who(games.Seat(seat)), words.N(paid)))
		}
	}
	if len(payments) == 0 {
		return v.say("latest.nobodyPays")
	}
	return v.say("latest.somePay", words.Arg("payments", words.List(v.voice(), payments)))
}

func (v *view) deedWords(d deed) games.Text {
	who := words.Who(d.Seat)
	switch {
	case d.Phase == splitting && d.Forced:
		return v.say("latest.alone", who, words.N(d.Groups[0].size()), d.At.arg())
	case d.Phase == splitting:
		return v.say("latest.split", who, words.Arg("sizes", v.sizeWords(d.Groups)))
	case d.Phase == taking && d.Forced:
		return v.say("latest.lastGroup", who)
	case d.Phase == taking:
		return v.say("latest.took", who, groupArg(d.Group))
	case d.Forced && d.Left == 0:
		return v.say("latest.noCards", who)
	case d.Forced:
		return v.say("latest.noCoins", who)
	case d.Check.isPass() && d.Seat == v.Lines[d.At][0]:
		return v.say("latest.done", who)
	case d.Check.isPass():
		return v.say("latest.passed", who, words.N(d.Left))
	case d.Price == 0:
		return v.say("latest.free."+d.Face.String(), who, v.Numbers.fineArg())
	default:
		return v.say("latest.paid."+d.Face.String(), who, words.N(d.Price), v.Numbers.fineArg())
	}
}

// arrival tells how the bus comes to a stop where nobody has moved yet.
func (v *view) arrival() games.Text {
	switch riding := v.bus().size() - v.load(); {
	case len(v.line()) == 1:
		return v.say("latest.alone", words.Who(v.mover()), words.N(v.bus().size()), v.Stop.arg())
	case riding > 0:
		return v.say("latest.rideOn", words.N(riding), v.Stop.arg())
	case v.settingOff():
		return ""
	default:
		return v.say("latest.arrival", v.Stop.arg())
	}
}

func (v *view) ending() games.Text {
	caught := 0
	for _, turned := range v.Turned {
		caught += turned.Cheaters
	}
	end := v.say("story.caught", words.N(caught))
	if n := v.bus().size(); n > 0 {
		return v.voice().Sentences(end, v.say("story.unchecked", words.N(n)))
	}
	return end
}

// story tells the whole chapter. At a stop the last move still comes first,
// and only the stop's account is kept.
func (v *view) story(latest games.Text) (story, kept games.Text) {
	switch {
	case v.Phase == lining, v.settingOff() && v.ByBid:
		return v.auctionStory(), ""
	case v.sealed():
		return latest, ""
	case v.Phase == over:
		return v.voice().Sentences(latest, v.ending()), ""
	case v.settingOff():
		return v.linesStory(), ""
	default:
		kept = v.stopStory(v.Deeds[v.Opened].At)
		if v.Deeds[v.lastChoice()].Phase == splitting {
			return latest, kept
		}
		return games.Lines(latest, kept), kept
	}
}

func (v *view) auctionStory() games.Text {
	lines := []games.Text{v.say("story.bidsIn")}
	for at := range stop(stops) {
		lines = append(lines, v.atStop(at, v.saleWords(v.sale(at))...))
	}
	return games.Lines(lines...)
}

// saleWords says who bid what, who won a tie and why, and who pays what and why.
func (v *view) saleWords(s sale) []games.Text {
	switch len(s.bidders) {
	case 0:
		return []games.Text{v.say("story.noBids")}
	case 1:
		return []games.Text{v.say("story.loneBid", words.Who(s.bidders[0]), words.N(s.bids[0]))}
	}
	var bids, payments []games.Text
	for i, due := range dues(s.bids) {
		bids = append(bids, v.say("story.bid", words.Who(s.bidders[i]), words.N(s.bids[i])))
		if due > 0 {
			payments = append(payments, v.say("latest.pays", words.Who(s.bidders[i]), words.N(due)))
		}
	}
	told := []games.Text{v.say("story.bids", words.Arg("bids", words.Series(v.voice(), bids)))}
	switch winner := s.bidders[0]; {
	case s.bids[0] > s.bids[1]:
	case winner == v.Conductor:
		told = append(told, v.say("story.tieConductor", words.Who(winner)))
	default:
		told = append(told, v.say("story.tieNext", words.Who(winner)))
	}
	switch lowest := slices.Min(s.bids); {
	case lowest == 0:
		return append(told, v.say("story.excused"))
	case len(payments) == 0:
		return append(told, v.say("story.equal"))
	default:
		return append(told, v.say("story.lowest", words.N(lowest), words.Arg("payments", words.List(v.voice(), payments))))
	}
}

func (v *view) linesStory() games.Text {
	lines := []games.Text{v.say("latest.lined")}
	for at, line := range v.Lines {
		lines = append(lines, v.atStop(stop(at), v.lineWords(line)))
	}
	return games.Lines(lines...)
}

// stopStory gives a stop's split, and a line for each turn that has had a check or has ended.
func (v *view) stopStory(at stop) games.Text {
	first := slices.IndexFunc(v.Deeds, func(d deed) bool { return d.At == at })
	lines := []games.Text{v.deedWords(v.Deeds[first])}
	if len(v.Lines[at]) > 1 {
		lines[0] = v.atStop(at, lines[0])
	}
	for _, seat := range checkers(v.Lines[at]) {
		switch found, gain := v.turn(at, seat, v.Numbers.Fine); {
		case found.size() > 0:
			lines = append(lines, v.say("story.turn", words.Who(seat),
				words.Arg("caught", found.Cheaters), words.N(found.size()), words.Arg("gain", v.signed(float64(gain), 0))))
		case v.has(func(d deed) bool { return d.At == at && d.Seat == seat && d.Phase == checking }):
			lines = append(lines, v.say("story.idle", words.Who(seat)))
		}
	}
	return games.Lines(lines...)
}
