package htu

import (
	"strconv"

	"facedown/games"
)

// The words in pictures.
const (
	goalNote      = "Highest number scores"
	resultNote    = "Gold won the round"
	leftCaption   = "Digits left"
	pileCaption   = "Pile, top first"
	pointsCaption = "Points"
	drawnCaption  = "Card"
	sumCaption    = "Sum"
	readyMark     = "ready"
	usedMark      = "used"
	pilesTitle    = "The piles"
	pilesCaption  = "From the top, and where each card went"

	pilesAlt = "Each player's ten cards in the order they were dealt, marked with the column that each went to."
)

func roundCaption(round int) string { return "R" + strconv.Itoa(round+1) }

func (v *view) boardAlt() games.Text {
	parts := []games.Text{v.phase() + "."}
	for seat := range games.Seat(v.players()) {
		var cards []games.Text
		for c := range v.Rules.emptyGrid().each {
			if d := v.grid(seat).at(c); d != noDigit {
				cards = append(cards, games.Say("%d in %v", d, c))
			}
		}
		if d := v.drawn[seat]; d != noDigit {
			cards = append(cards, d.words()+" to place")
		}
		if len(cards) == 0 {
			cards = append(cards, "an empty grid")
		}
		parts = append(parts, games.Say("%v has %s.", seat, games.List(cards)))
	}
	return games.Join(" ", parts...)
}

func (t *table) resultAlt() games.Text {
	parts := []games.Text{"The score sheet."}
	for seat, s := range t.standings() {
		var numbers []string
		for _, grids := range t.Grids {
			numbers = append(numbers, t.Rules.numeral(grids[seat].number()))
		}
		parts = append(parts, games.Say("%v made %s: %s.", games.Seat(seat), games.List(numbers), t.Rules.score(s)))
	}
	return games.Join(" ", parts...)
}

func (r rules) placeValueAlt(g grid) games.Text {
	return games.Say("Three cards under Hundreds, Tens and Units make %s.", r.equation(g))
}
