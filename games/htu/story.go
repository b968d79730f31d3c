package htu

import (
	"slices"

	"facedown/games"
)

// story gives the goal, or how the last round ended, who scored and why.
func (t *table) story() games.Text {
	if t.scored() == 0 {
		return t.Rules.goal()
	}
	round := t.scored() - 1
	lines := []games.Text{t.lastCards(round)}
	for _, seat := range t.byNumber(round) {
		g := t.Grids[round][seat]
		lines = append(lines, games.Say("**%s** = %s · %v", t.Rules.numeral(g.number()), t.Rules.placeValues(g), seat))
	}
	lines = append(lines, t.verdict(round))
	if t.full() {
		lines = append(lines, t.tieBreak())
	}
	return games.Lines(lines...)
}

func (r rules) goal() games.Text {
	turns := "In turn, draw one"
	if r.Together {
		turns = "All at once and in secret, draw one"
	}
	return games.Say("Everyone has their own shuffled digits, 0 to 9. %s and place it, for good. "+
		"The highest %d-digit number scores a point, and most points after %d rounds wins.", turns, r.width(), r.rounds())
}

// lastCards tells the moves that ended a round. No board shows the forced ones
// as they are made, so in turns it goes back to the last that was chosen.
func (t *table) lastCards(round int) games.Text {
	var chosen, forced []games.Text
	for _, seat := range t.order(round) {
		g := t.Grids[round][seat]
		card := games.Say("%s for %v", g[len(g)-1].Digit.words(), seat)
		switch before := g[len(g)-2]; {
		case before.Column == discard:
			card += games.Say(" (after discarding %s)", before.Digit.words())
		case !t.keptDiscard(round, seat):
			forced = append(forced, games.Say("%v's %d", seat, g[len(g)-1].Digit))
			continue
		}
		if !t.Secret() {
			chosen, forced = nil, nil
		}
		chosen = append(chosen, card)
	}
	if len(chosen) == 0 {
		return games.Say("**%s** is over: everyone's last card had to go in the only column left.", roundName(round))
	}
	ending := games.Say("**%s** ended with %s.", roundName(round), games.List(chosen))
	if len(forced) > 0 {
		ending += games.Say(" %s had to go in the only column left.", games.List(forced))
	}
	return ending
}

// byNumber lists the seats from the highest number of a round to the lowest.
func (t *table) byNumber(round int) []games.Seat {
	seats, numbers := t.order(round), t.numbers(round)
	slices.SortStableFunc(seats, func(a, b games.Seat) int { return numbers[b] - numbers[a] })
	return seats
}

// verdict says who scored, and in which column it was decided.
func (t *table) verdict(round int) games.Text {
	seats, grids := t.byNumber(round), t.Grids[round]
	best, second := grids[seats[0]], grids[seats[1]]
	var level []string
	for c := range t.Rules.emptyGrid().each {
		if best.at(c) == second.at(c) {
			level = append(level, c.String())
			continue
		}
		why := games.Say("%s against %d", c.amount(best.at(c)), second.at(c))
		if len(level) > 0 {
			why = games.Say("level in %s, then %s", games.List(level), why)
		}
		return games.Say("%v **scores a point**: %s.", seats[0], why)
	}
	return games.Say("%s tie for the highest number, so **each scores a point**.", games.List(t.winners(round)))
}

// tieBreak explains a finished game in which several have the most points.
func (t *table) tieBreak() games.Text {
	standings, ranks := t.standings(), t.Ranks()
	winner := games.Seat(slices.Index(ranks, 1))
	var level, winners []games.Seat
	for seat := range games.Seat(t.players()) {
		if standings[seat].points == standings[winner].points {
			level = append(level, seat)
		}
		if ranks[seat] == 1 {
			winners = append(winners, seat)
		}
	}
	if len(level) == 1 {
		return ""
	}
	tie := games.Say("%s end level on %s", games.List(level), games.Count(standings[winner].points, "point"))
	switch {
	case !t.Rules.SumTies:
		return tie + " and share the win."
	case len(winners) > 1:
		return games.Say("%s. The highest sum of numbers, %d, is level too, so the win is shared.", tie, standings[winner].sum)
	}
	var numbers []games.Text
	for _, grids := range t.Grids {
		numbers = append(numbers, games.Say("%d", grids[winner].number()))
	}
	return games.Say("%s, so the highest sum wins: %v, with %s = **%d**.",
		tie, winner, games.Join(" + ", numbers...), standings[winner].sum)
}
