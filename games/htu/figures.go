package htu

import (
	"math"
	"slices"

	"facedown/games"
)

// What is allowed for one open choice, and for a step that waits for the slowest of a table.
const (
	openSeconds   = 10
	sealedSeconds = 18
)

func minutes(setup games.Setup) int {
	r, seconds := rulesOf(setup.Options), openSeconds
	if r.Together {
		seconds = sealedSeconds
	}
	return max(1, int(math.Round(r.waits(setup.Players)*float64(seconds)/60)))
}

// waits is how often a game waits for a choice, as measured between Normal computers.
func (r rules) waits(players int) float64 {
	switch {
	case r.Together && r.hasDiscard():
		return 8.6 + 0.35*float64(players)
	case r.Together:
		return float64(r.rounds())
	case r.hasDiscard():
		return 8.2 * float64(players)
	default:
		return float64(r.rounds() * players)
	}
}

func figures(w voice) []games.Figure {
	return []games.Figure{
		{Name: "number that wins a round", Label: w.Plain("report.winning"), Of: measure((*state).winningNumbers)},
		{Name: "games level on points at the top", Label: w.Plain("report.level"), Share: true, Of: measure((*state).levelAtTheTop)},
		{Name: "discards used", Label: w.Plain("report.discards"), Share: true, Of: measure((*state).discardsUsed)},
		{Name: "sum that a player's choices cost", Label: w.Plain("report.cost"), Of: measure((*state).choicesCost)},
	}
}

// phaseCodes name, in playtest reports, the card of a number that is being placed.
var phaseCodes = [...]string{"first card", "second card", "third card"}

func phaseLabels(w voice) map[string]string {
	return map[string]string{
		phaseCodes[0]: w.Plain("report.first"),
		phaseCodes[1]: w.Plain("report.second"),
		phaseCodes[2]: w.Plain("report.third"),
	}
}

// own is a state that Game dealt or loaded.
func own(s games.State) *state {
	ours, _ := s.(*state)
	return ours
}

func (s *state) winningNumbers() (total, rounds int) {
	for round := range s.Grids {
		total += slices.Max(s.numbers(round))
	}
	return total, len(s.Grids)
}

func (s *state) levelAtTheTop() (level, played int) { return min(1, len(s.leaders())-1), 1 }

func (s *state) discardsUsed() (used, dealt int) {
	if !s.Rules.hasDiscard() {
		return 0, 0
	}
	for seat := range games.Seat(s.players()) {
		if !s.hand(seat).open.canDiscard() {
			used++
		}
	}
	return used, s.players()
}

func (s *state) choicesCost() (total, players int) {
	for _, slips := range s.slips() {
		total += cost(slips)
	}
	return total, s.players()
}

func measure(of func(*state) (total, count int)) func(games.State) (float64, float64) {
	return func(end games.State) (float64, float64) {
		total, count := of(own(end))
		return float64(total), float64(count)
	}
}
