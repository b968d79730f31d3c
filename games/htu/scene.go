package htu

import (
	"slices"

	"facedown/games"
)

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
// With the digits hidden, one line is enough.
func (v *view) grids() games.Text {
	var lines []games.Text
	for i, s := range v.standings() {
		seat := games.Seat(i)
		var score, spare games.Text
		if v.scored() > 0 {
			score = v.Rules.score(s)
		}
		if v.Rules.hasDiscard() && !v.hand(seat).open.canDiscard() {
			spare = "discard used"
		}
		who, sketch := games.Join(" · ", games.Say("%v", seat), score, spare), v.Rules.sketch(v.grid(seat))
		if v.Rules.Memory {
			lines = append(lines, sketch+" "+who)
		} else {
			lines = append(lines, who, games.Join(" ", sketch, v.leftWords(seat)))
		}
	}
	return games.Lines(lines...)
}

func (v *view) leftWords(seat games.Seat) games.Text {
	left := v.left(seat)
	switch {
	case left == 0:
		return ""
	case left.count() == 1: // "left: 0" would read as none
		return games.Say("only the %d left", left.lowest())
	default:
		return "left: " + spaced(slices.Collect(left.each))
	}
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
			later = append(later, v.lastTurn(seat))
		default:
			earlier = append(earlier, v.lastTurn(seat))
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

// lastTurn tells a seat's latest card of this round, with a discard that led to it.
func (t *table) lastTurn(seat games.Seat) games.Text {
	g := t.grid(seat)
	last := g[len(g)-1]
	if last.Column == discard {
		return games.Say("%v discarded %s.", seat, last.Digit.words())
	}
	var before games.Text
	if len(g) > 1 && g[len(g)-2].Column == discard {
		before = games.Say("discarded %s, then ", g[len(g)-2].Digit.words())
	}
	verb := "put"
	if g.placed() == t.Rules.width() && !t.keptDiscard(t.round(), seat) {
		verb = "had to put"
	}
	return games.Say("%v %s%s %s in %v.", seat, before, verb, last.Digit.words(), last.Column)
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
