package htu

import (
	"fmt"
	"strings"

	"facedown/games"
)

func (c column) String() string { return [...]string{"Discard", "Units", "Tens", "Hundreds"}[c] }

// option words a choice inside a sentence.
func (c column) option() string {
	if c == discard {
		return "a discard"
	}
	return c.String()
}

// amount words a digit by its place value: "7 hundreds", "1 ten".
func (c column) amount(d digit) games.Text {
	return games.Count(int(d), strings.TrimSuffix(strings.ToLower(c.String()), "s"))
}

// words is "a 7" or "an 8".
func (d digit) words() games.Text {
	if d == 8 {
		return "an 8"
	}
	return games.Say("a %d", d)
}

func (p play) words() games.Text {
	if p.Column == discard {
		return games.Say("discard the %d", p.Digit)
	}
	return games.Say("the %d in %v", p.Digit, p.Column)
}

// spaced words cards as "0 4 7".
func spaced(cards []digit) games.Text { return games.Text(strings.Trim(fmt.Sprint(cards), "[]")) }

// numeral writes a number with all its columns: "047".
func (r rules) numeral(number int) string { return fmt.Sprintf("%0*d", r.width(), number) }

// placeValues is what each column of a full grid is worth: "700 + 40 + 2".
func (r rules) placeValues(g grid) games.Text {
	var parts []games.Text
	for c := range r.emptyGrid().each {
		parts = append(parts, games.Say("%d", play{g.at(c), c}.worth()))
	}
	return games.Join(" + ", parts...)
}

func (r rules) equation(g grid) string {
	return fmt.Sprintf("%s = %s", r.numeral(g.number()), r.placeValues(g))
}

func roundName(round int) string { return fmt.Sprintf("Round %d", round+1) }

// sketch writes a grid in play: "`H7 T_ U2`". The letters are for screen
// readers, which pass over a blank.
func (r rules) sketch(g grid) games.Text {
	var spaces []games.Text
	for c := range r.emptyGrid().each {
		if d := g.at(c); d != noDigit {
			spaces = append(spaces, games.Say("%s%d", c.letter(), d))
		} else {
			spaces = append(spaces, games.Say("%s_", c.letter()))
		}
	}
	return "`" + games.Join(" ", spaces...) + "`"
}

func prompt(d digit, open columns) games.Text {
	var values []games.Text
	for c := range open.without(discard).each {
		values = append(values, games.Say("%d in %v", play{d, c}.worth(), c))
	}
	ask := games.Say("Place your **%d**: it is worth %s.", d, games.Join(", ", values...))
	if d == 0 && len(values) > 1 {
		ask = "Place your **0**: it is worth nothing, but fills a column."
	}
	if open.canDiscard() {
		ask += " Or use your only discard, and place your next card instead."
	}
	return ask
}
