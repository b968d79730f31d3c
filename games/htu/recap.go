package htu

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// Recap implements games.State.
func (s *state) Recap() []games.Page {
	w := voiceOf(s.language)
	if s.solo() {
		return []games.Page{w.dailyResult(s).Page}
	}
	slips := s.slips()
	rounds, luck := w.roundsPage(&s.table), w.luckPage(&s.table, slips)
	if len(slices.Concat(slips...)) == 0 {
		luck.Body = games.Lines(luck.Body, w.Say("recap.no_slips"))
		return []games.Page{rounds, luck, w.pilesPage(s)}
	}
	return []games.Page{rounds, luck, w.slipsPage(slips), w.pilesPage(s)}
}

func (w voice) roundsPage(t *table) games.Page {
	var rounds []games.Text
	for round, grids := range t.Grids {
		winners := t.winners(round)
		highest := grids[winners[0]].number()
		lines := []games.Text{
			w.Say("recap.scored", roundArg(round), w.names(winners), words.N(len(winners)), words.Arg("number", t.Rules.numeral(highest))),
			w.nearMiss(t, round, highest),
		}
		for _, seat := range t.order(round) {
			g := grids[seat]
			if i := slices.IndexFunc(g, func(p play) bool { return p.Column == discard }); i >= 0 {
				lines = append(lines, w.Say("recap.discarded", words.Who(seat), g[i].Digit.arg(), words.Arg("next", int(g[i+1].Digit))))
			}
		}
		rounds = append(rounds, games.Lines(lines...))
	}
	// A host turns a long page over between paragraphs, and a quiet last round is too little for a page.
	last := len(rounds) - 1
	return games.Page{Title: w.Plain("recap.rounds"), Body: games.Lines(games.Join("\n\n", rounds[:last]...), rounds[last])}
}

// nearMiss finds the loser of a round whose cards could have beaten its highest number by most.
func (w voice) nearMiss(t *table, round, highest int) games.Text {
	var miss games.Text
	best := highest
	for _, seat := range t.order(round) {
		g := t.Grids[round][seat]
		if ideal := g.ideal(); g.number() < highest && ideal > best {
			best = ideal
			miss = w.Say("recap.near_miss", words.Who(seat), words.Arg("number", t.Rules.numeral(g.number())), words.Arg("ideal", ideal))
		}
	}
	return miss
}

// ideal is the number that the placed cards make from high to low.
func (g grid) ideal() int {
	placed := slices.DeleteFunc(slices.Clone(g), func(p play) bool { return p.Column == discard })
	slices.SortFunc(placed, func(a, b play) int { return int(b.Digit - a.Digit) })
	number := 0
	for _, p := range placed {
		number = 10*number + int(p.Digit)
	}
	return number
}

// luckPage splits each sum exactly: the best average, less what choices cost, plus luck.
func (w voice) luckPage(t *table, slips [][]slip) games.Page {
	average := whole(planFor(t.Rules).value(t.Rules.newHand()))
	var lines []games.Text
	for seat, s := range t.standings() {
		lost := cost(slips[seat])
		lines = append(lines, w.Say("recap.split", words.Who(games.Seat(seat)), words.Arg("sum", s.sum),
			words.Arg("luck", signed(s.sum-average+lost)), words.Arg("cost", signed(-lost))))
	}
	body := games.Lines(w.Say("recap.average", words.Arg("sum", average)), games.Lines(lines...))
	return games.Page{Title: w.Plain("recap.luck"), Body: body}
}

func (w voice) slipsPage(slips [][]slip) games.Page {
	lines := []games.Text{w.Say("recap.slips_lead")}
	for seat := range slips {
		lines = append(lines, w.blame(games.Seat(seat), slips[seat]))
	}
	return games.Page{Title: w.Plain("recap.slips"), Body: games.Lines(lines...)}
}

// blame names the costliest slip that no hint would have advised, and excuses those that one would.
func (w voice) blame(seat games.Seat, slips []slip) games.Text {
	var worst slip
	forTheWin := 0
	for _, s := range slips {
		if s.advised() {
			forTheWin += s.cost
		} else if s.cost > worst.cost {
			worst = s
		}
	}
	var lines []games.Text
	if worst.cost > 0 {
		lines = append(lines, w.Say("recap.costliest", words.Who(seat), roundArg(worst.before.round()), words.Arg("slip", w.slip(worst))))
	}
	if forTheWin > 0 {
		lines = append(lines, w.Say("recap.for_the_win", words.Who(seat), words.Arg("cost", signed(-forTheWin))))
	}
	return games.Lines(lines...)
}

func (w voice) slip(s slip) games.Text {
	card, cost := s.played.Digit.arg(), words.Arg("cost", signed(-s.cost))
	switch {
	case s.played.Column == discard:
		return w.Say("slip.wasted", card, words.Arg("best", w.in(s.better)), cost)
	case s.better == discard:
		return w.Say("slip.kept", card, w.where(s.played.Column), cost)
	default:
		return w.Say("slip.misplaced", card, w.where(s.played.Column), words.Arg("best", w.in(s.better)), cost)
	}
}

func (w voice) pilesPage(s *state) games.Page {
	lines := []games.Text{w.Say("recap.piles_lead")}
	for seat := range games.Seat(s.players()) {
		lines = append(lines, games.Say("`%s` %v", spaced(s.dealt(seat)), seat))
	}
	return games.Page{Title: w.Plain("recap.piles"), Body: games.Lines(lines...), Picture: w.pilesPicture(s)}
}
