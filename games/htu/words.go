package htu

import (
	"fmt"
	"slices"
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

// signed is "+12", "−7" or "0".
func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1)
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
		ask = "Place your **0**: it is worth nothing, but must fill a column."
	}
	if open.has(discard) {
		ask += " Or discard it, once a game, and place your next card."
	}
	return ask
}

// Scene keeps a round in one chapter. With turns=together, too: a new message
// for every card would push the players' panels off their screens.
func (v *view) Scene() games.Scene {
	scene := games.Scene{Chapter: v.scored(), Story: v.story(), Phase: v.phase(), Secrets: v.secrets()}
	if v.viewer < 0 { // a seat's panel does well without a picture
		scene.Picture = v.picture()
	}
	if !v.full() {
		scene.Position = games.Join("\n\n", v.grids(), v.news())
		return scene
	}
	for _, s := range v.standings() {
		scene.Scores = append(scene.Scores, v.Rules.score(s))
	}
	return scene
}

func (t *table) phase() games.Text {
	if t.full() {
		return "Game over"
	}
	return games.Say("%s of %d", roundName(t.round()), t.Rules.rounds())
}

func (r rules) score(s standing) games.Text {
	if r.SumTies {
		return games.Say("%s, sum %d", games.Count(s.points, "point"), s.sum)
	}
	return games.Count(s.points, "point")
}

// grids gives each seat two lines: its standing, then its grid and digits left.
func (v *view) grids() games.Text {
	var lines []games.Text
	for i, s := range v.standings() {
		seat := games.Seat(i)
		var score, spare games.Text
		if v.scored() > 0 {
			score = v.Rules.score(s)
		}
		if v.Rules.hasDiscard() && !v.hand(seat).open.has(discard) {
			spare = "discard used"
		}
		lines = append(lines,
			games.Join(" · ", games.Say("%v", seat), score, spare),
			games.Join(" ", v.Rules.sketch(v.grid(seat)), v.leftWords(seat)))
	}
	return games.Lines(lines...)
}

func (v *view) leftWords(seat games.Seat) games.Text {
	left := v.left(seat)
	if v.Rules.Memory || left == 0 {
		return ""
	}
	return "left: " + spaced(slices.Collect(left.each))
}

// news tells each seat's latest turn in this round, oldest first, and the card
// that now lies face up.
func (v *view) news() games.Text {
	var earlier, later []games.Text
	lap := v.lap()
	for _, seat := range v.order(v.round()) {
		g := v.grid(seat)
		switch {
		case len(g) == 0:
		case g.placed() > lap || g[len(g)-1].Column == discard:
			later = append(later, v.lastTurn(v.round(), seat))
		default:
			earlier = append(earlier, v.lastTurn(v.round(), seat))
		}
	}
	lines := slices.Concat(earlier, later)
	if !v.Secret() {
		const recent = 3
		seat := v.Waiting()[0]
		lines = append(lines[max(0, len(lines)-recent):], games.Say("%v turns up **%s**.", seat, v.drawn[seat].words()))
	}
	return games.Lines(lines...)
}

// lastTurn tells a seat's latest card of a round, with a discard that led to it.
func (t *table) lastTurn(round int, seat games.Seat) games.Text {
	g := t.Grids[round][seat]
	last := g[len(g)-1]
	if last.Column == discard {
		return games.Say("%v discarded %s.", seat, last.Digit.words())
	}
	var before games.Text
	if len(g) > 1 && g[len(g)-2].Column == discard {
		before = games.Say("discarded %s, then ", g[len(g)-2].Digit.words())
	}
	verb := "put"
	if g.placed() == t.Rules.width() && !t.keptDiscard(round, seat) {
		verb = "had to put"
	}
	return games.Say("%v %s%s %s in %v.", seat, before, verb, last.Digit.words(), last.Column)
}

// keptDiscard reports whether a seat had its discard when a round ended.
func (t *table) keptDiscard(round int, seat games.Seat) bool {
	used := func(grids []grid) bool { return grids[seat].at(discard) != noDigit }
	return t.Rules.hasDiscard() && !slices.ContainsFunc(t.Grids[:round+1], used)
}

func (v *view) secrets() games.Text {
	if v.viewer >= 0 && v.Secret() && v.drawn[v.viewer] != noDigit {
		return games.Say("You turned up **%s**.", v.drawn[v.viewer].words())
	}
	var lines []games.Text
	for seat, pile := range v.piles {
		if len(pile) > 0 {
			lines = append(lines, games.Say("%v: %s", games.Seat(seat), spaced(pile)))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return "Cards not yet played, top first:\n" + games.Lines(lines...)
}
