package htu

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// recent lists those who have played in a round, by their latest card, oldest first.
func (t *table) recent(round int) []games.Seat {
	grids := t.Grids[round]
	turns := func(seat games.Seat) int { // a discard begins a turn that is not over
		if g := grids[seat]; g.last().Column == discard {
			return g.placed() + 1
		}
		return grids[seat].placed()
	}
	seats := slices.DeleteFunc(t.order(round), func(seat games.Seat) bool { return len(grids[seat]) == 0 })
	slices.SortStableFunc(seats, func(a, b games.Seat) int { return turns(a) - turns(b) })
	return seats
}

// sinceChoice lists the seats whose cards are new in a round. In turns that is
// the last to choose, then those whose forced cards followed at once, which no
// board showed as they were placed. Together it is all who were last revealed.
func (t *table) sinceChoice(round int) []games.Seat {
	seats := t.recent(round)
	if t.Secret() {
		return seats
	}
	from := max(0, len(seats)-1)
	for from > 0 && !t.chose(round, seats[from]) {
		from--
	}
	return seats[from:]
}

// redrawn reports whether a grid's last card took the place of a discarded one.
func (g grid) redrawn() bool { return len(g) > 1 && g[len(g)-2].Column == discard }

// chose reports whether a seat's latest turn held a choice, if only that of the discard.
func (t *table) chose(round int, seat games.Seat) bool {
	return !t.wasForced(round, seat) || t.Grids[round][seat].redrawn()
}

// turn tells a seat's latest card of a round, with a discard that led to it.
func (t teller) turn(round int, seat games.Seat) games.Text {
	g := t.Grids[round][seat]
	last := g.last()
	kind, args := "put", []words.Argument{words.Who(seat), last.Digit.arg()}
	switch {
	case last.Column == discard:
		kind = "discarded"
	case g.redrawn():
		kind, args = "swapped", append(args, words.Arg("discarded", int(g.at(discard))))
	case t.wasForced(round, seat):
		kind = "forced"
	}
	if last.Column != discard {
		args = append(args, t.where(last.Column))
	}
	if t.solo() || seat == t.viewer {
		return t.Say("your_turn."+kind, args...)
	}
	return t.Say("turn."+kind, args...)
}

// latest is empty before the first card, which leaves its place to the goal.
func (t teller) latest() games.Text {
	begun, ended := len(t.recent(t.round())) > 0 && !t.full(), t.scored()-1
	switch {
	case begun && t.fresh():
		return games.Lines(t.lastCards(), t.Sentences(t.reminder(ended), t.ownForcedCard(ended)))
	case begun:
		return t.lastCards()
	case t.scored() == 0:
		return ""
	case t.full() && len(t.leaders()) > 1 && t.Rules.SumTies:
		return games.Lines(t.lastTurns(ended), t.Sentences(t.result(ended), t.Say("latest.by_sum")))
	case t.full(): // the ranking needs the room that the reason would take
		return games.Lines(t.lastTurns(ended), t.result(ended))
	default:
		return games.Lines(t.lastTurns(ended), t.Sentences(t.result(ended), t.why(ended)))
	}
}

// ownForcedCard tells a player how their number of the round before ended, if they
// never got to see that card. It stays until they have played in the new round.
func (t teller) ownForcedCard(ended int) games.Text {
	if t.viewer < 0 || len(t.grid(t.viewer)) > 0 || !t.wasForced(ended, t.viewer) {
		return ""
	}
	return t.turn(ended, t.viewer)
}

// lastCards tells the last choice of the round in play, and what followed from it.
func (t teller) lastCards() games.Text {
	round := t.round()
	if !t.Secret() {
		return t.lastTurns(round)
	}
	switch waiting := t.Waiting(); {
	case len(t.grid(waiting[0])) == 0 || t.grid(waiting[0]).last().Column != discard:
		if t.viewer >= 0 {
			return t.turn(round, t.viewer)
		}
		return t.Say("latest.revealed")
	case len(waiting) == 1:
		return t.Say("latest.redraws", words.Who(waiting[0]))
	default:
		return t.Say("latest.redraw", words.N(len(waiting)))
	}
}

// lastTurns tells a round's last open choice, and then the cards that the host placed.
func (t teller) lastTurns(round int) games.Text {
	seats := t.sinceChoice(round)
	var choice games.Text
	if !t.Secret() && t.chose(round, seats[0]) {
		choice, seats = t.turn(round, seats[0]), seats[1:]
	}
	forced := slices.DeleteFunc(seats, func(seat games.Seat) bool { return !t.wasForced(round, seat) })
	return games.Lines(choice, t.forcedCards(round, forced))
}

// forcedCards tells one such card in a sentence, and several in a list.
func (t teller) forcedCards(round int, seats []games.Seat) games.Text {
	switch len(seats) {
	case 0:
		return ""
	case 1:
		return t.turn(round, seats[0])
	}
	cards := make([]games.Text, len(seats))
	for i, seat := range seats {
		g := t.Grids[round][seat]
		cards[i] = t.Say("latest.card", words.Who(seat), g.last().Digit.arg())
		if g.redrawn() {
			cards[i] = t.Say("latest.redrawn", words.Who(seat), g.last().Digit.arg(), words.Arg("discarded", int(g.at(discard))))
		}
	}
	return t.Say("latest.forced", words.Arg("cards", words.Series(t.Voice, cards)))
}

// result says who scored a round, and with what.
func (t teller) result(round int) games.Text {
	winners := t.winners(round)
	best := t.Grids[round][winners[0]]
	if len(winners) > 1 {
		return t.Say("latest.tie", t.Rules.spelt(best, roundArg(round), words.N(len(winners)))...)
	}
	return t.Say("latest.scores", t.Rules.spelt(best, roundArg(round), words.Who(winners[0]))...)
}

// reminder is a result at its shortest, for when the picture spells out the number.
func (t teller) reminder(round int) games.Text {
	winners := t.winners(round)
	if len(winners) > 1 {
		return t.Say("latest.tied", roundArg(round), words.N(len(winners)))
	}
	return t.Say("latest.scored", roundArg(round), words.Who(winners[0]))
}
