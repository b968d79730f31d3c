package tickets

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// figures says what each place in line is worth, what the auction costs, and
// how much of the bus gets checked.
func figures(w *words.Voice) []games.Figure {
	first := edgeOf(func(place, _ int) bool { return place == 0 })
	middle := edgeOf(func(place, last int) bool { return place > 0 && place < last })
	last := edgeOf(func(place, last int) bool { return place == last })
	return []games.Figure{
		{Name: "edge of checking first, in coins", Label: w.Plain("report.first"), Of: measure(first)},
		{Name: "edge of a middle place", Label: w.Plain("report.middle"), Of: measure(middle)},
		{Name: "edge of splitting", Label: w.Plain("report.last"), Of: measure(last)},
		{Name: "coins paid at auction a player", Label: w.Plain("report.paid"), Of: measure((*state).auctionCosts)},
		{Name: "stops with several bidders", Label: w.Plain("report.contested"), Share: true, Of: measure((*state).contestedStops)},
		{Name: "top bidders who check first", Label: w.Plain("report.winnersFirst"), Share: true, Of: measure((*state).winnersFirst)},
		{Name: "cheaters caught", Label: w.Plain("report.caught"), Share: true, Of: measure((*state).cheatersCaught)},
	}
}

func measure[N int | float64](of func(*state) (total N, count int)) func(games.State) (float64, float64) {
	return func(end games.State) (float64, float64) {
		s, _ := end.(*state)
		total, count := of(s)
		return float64(total), float64(count)
	}
}

func phaseLabels(w *words.Voice) map[string]string {
	labels := map[string]string{}
	for _, code := range phaseCodes[:over] {
		labels[code] = w.Plain("report." + code)
	}
	return labels
}

// edgeOf measures how much more some places, from 0, gain than the average of
// their own line. The gain itself would mislead: long lines form at rich stops.
func edgeOf(counts func(place, last int) bool) func(*state) (total float64, count int) {
	return func(s *state) (total float64, count int) {
		for at, line := range s.Table.Lines {
			var gains [maxPlayers]float64
			average := 0.0
			for place, seat := range checkers(line) {
				_, gain := s.Journal.turn(stop(at), seat, s.Table.Numbers.Fine)
				gains[place] = float64(gain)
				average += gains[place] / float64(len(line))
			}
			for place := range line {
				if len(line) > 1 && counts(place, len(line)-1) {
					total, count = total+gains[place]-average, count+1
				}
			}
		}
		return total, count
	}
}

func (s *state) auctionCosts() (total, count int) {
	for _, paid := range s.Table.payments() {
		total += int(paid)
	}
	return total, s.Table.Players
}

func (s *state) contestedStops() (total, count int) {
	for _, line := range s.Table.Lines {
		if len(line) > 1 {
			total++
		}
	}
	return total, stops
}

func (s *state) winnersFirst() (total, count int) {
	for at, line := range s.Table.Lines {
		if len(line) > 1 {
			count++
			if slices.Index(line, s.Table.sale(stop(at)).bidders[0]) == 1 {
				total++
			}
		}
	}
	return total, count
}

func (s *state) cheatersCaught() (total, count int) {
	for at, turned := range s.Table.Turned {
		total += turned.Cheaters
		count += turned.Cheaters + tallyOf(s.Secrets.Riders[at]).Cheaters
	}
	return total, count
}
