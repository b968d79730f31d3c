package htu

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// story gives the goal, or how the last round ended, who scored and why.
func (t teller) story() games.Text {
	if t.scored() == 0 {
		return t.goal()
	}
	if t.Rules.Memory && !t.fresh() {
		return t.kept()
	}
	round := t.scored() - 1
	lines := []games.Text{t.ending(round)}
	for _, seat := range t.byNumber(round) {
		g := t.Grids[round][seat]
		lines = append(lines, games.Say("**%s** = %s · %v", t.Rules.numeral(g.number()), t.Rules.placeValues(g), seat))
	}
	return games.Lines(append(lines, t.Sentences(t.verdict(round), t.why(round)), t.tieBreak())...)
}

// kept is the story without its digits, where they are left to memory.
func (t teller) kept() games.Text {
	if !t.Rules.Memory || t.scored() == 0 || t.full() {
		return ""
	}
	round := t.scored() - 1
	return t.Sentences(t.Say("story.over", roundArg(round)), t.verdict(round))
}

func (t teller) goal() games.Text {
	goal := t.Say("story.goal", words.N(t.Rules.rounds()))
	if t.Rules.Together {
		return t.Sentences(goal, t.Say("story.together"))
	}
	return goal
}

// ending tells a round's last cards, in the same words for everyone.
func (t teller) ending(round int) games.Text {
	public := teller{&view{table: t.table, viewer: games.Everyone}, t.voice}
	return games.Lines(public.lastTurns(round), t.Say("story.over", roundArg(round)))
}

func (t teller) verdict(round int) games.Text {
	winners := t.winners(round)
	if len(winners) > 1 {
		return t.Say("story.tie", t.names(winners))
	}
	return t.Say("story.scores", words.Who(winners[0]))
}

// why names the column in which a round was decided; nothing if it was tied.
func (t teller) why(round int) games.Text {
	seats, grids := t.byNumber(round), t.Grids[round]
	best, second := grids[seats[0]], grids[seats[1]]
	for c := range t.Rules.emptyGrid().each {
		args := []words.Argument{words.N(int(best.at(c))), words.Arg("rival", int(second.at(c)))}
		switch {
		case best.at(c) == second.at(c):
		case c == t.Rules.Top:
			return t.Say("why."+c.String(), args...)
		default:
			return t.Say("why_level."+c.String(), args...)
		}
	}
	return ""
}

// tieBreak explains a finished game in which several have the most points. It
// crowns nobody, since the host may rank someone who left last.
func (t teller) tieBreak() games.Text {
	leaders := t.leaders()
	if !t.full() || len(leaders) == 1 {
		return ""
	}
	standings, ranks := t.standings(), t.Ranks()
	level := t.Say("story.level", t.names(leaders), words.N(standings[leaders[0]].points))
	first := slices.DeleteFunc(leaders, func(seat games.Seat) bool { return ranks[seat] > 1 })
	sum := words.Arg("sum", standings[first[0]].sum)
	switch {
	case !t.Rules.SumTies:
		return t.Sentences(level, t.Say("story.shared"))
	case len(first) > 1:
		return t.Sentences(level, t.Say("story.same_sum", sum))
	}
	numbers := words.Arg("numbers", games.Join(" + ", t.numerals(first[0])...))
	return t.Sentences(level, t.Say("story.top_sum", words.Who(first[0]), numbers, sum))
}

// numerals lists a seat's numbers of the finished rounds.
func (t *table) numerals(seat games.Seat) []games.Text {
	var numerals []games.Text
	for _, grids := range t.Grids[:t.scored()] {
		numerals = append(numerals, games.Text(t.Rules.numeral(grids[seat].number())))
	}
	return numerals
}
