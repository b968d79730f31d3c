package htu

import (
	"cmp"

	"facedown/games"
	"facedown/games/words"
)

// The daily challenge is HTU for one: there is nobody to beat, so it is played
// for the sum, and Normal's choices are exactly the best.

const soloist games.Seat = 0

func (t teller) soloScene() games.Scene {
	scene := games.Scene{
		Chapter: t.scored(), Story: t.Say("daily.goal"), Phase: t.heading(),
		Position: t.soloPosition(), Secrets: t.secrets(), Picture: t.soloPicture(),
	}
	switch made := t.scored() - 1; {
	case len(t.grid(soloist)) > 0 && !t.full():
		scene.Latest = t.turn(t.round(), soloist)
	case made >= 0:
		scene.Latest = games.Lines(t.turn(made, soloist), t.Say("daily.made", t.Rules.spelt(t.Grids[made][soloist], roundArg(made))...))
	default:
		scene.Tip = t.Say("daily.stay")
	}
	if scene.Latest != "" {
		scene.Story = scene.Latest
	}
	if t.round() == 0 && t.lap() == 1 && t.hand(soloist).open.canDiscard() {
		scene.Tip = t.Say("tip.discard")
	}
	if t.full() {
		scene.Scores = []games.Text{t.Say("daily.score", words.Arg("sum", t.sum()))}
	}
	return scene
}

// sum is what the soloist's cards are worth so far.
func (t *table) sum() int { return grid(t.plays(soloist)).number() }

func (t teller) soloPosition() games.Text {
	var lines []games.Text
	for _, grids := range t.Grids {
		lines = append(lines, t.sketch(t.Rules, grids[soloist]))
	}
	if t.full() {
		return games.Lines(lines...)
	}
	lines = append(lines, t.Say("daily.sum", words.Arg("sum", t.sum())), t.digitsLeft(soloist))
	if t.hand(soloist).open.canDiscard() {
		lines = append(lines, t.Say("daily.discard_kept"))
	} else if t.Rules.hasDiscard() {
		lines = append(lines, t.Say("daily.discard_used"))
	}
	return games.Lines(lines...)
}

// bestPlay is the same pile, played by Normal.
func (s *state) bestPlay() *state {
	best := s.restart()
	for !best.full() {
		best.Apply(games.Moves{soloist: best.view(soloist).Choose(games.Normal, nil)}, nil)
	}
	return best
}

func (w voice) dailyResult(end games.State) games.DailyResult {
	s := own(end)
	best, slips := s.bestPlay(), s.slips()[soloist]
	lines := []games.Text{w.Say("daily.par", words.Arg("par", best.sum())), w.Say("daily.perfect")}
	if len(slips) > 0 {
		lines[1] = w.Say("daily.costs")
	}
	for _, slip := range slips {
		lines = append(lines, w.slip(slip))
	}
	marks := words.Arg("marks", s.Rules.marks(slips))
	shares := [...]games.Text{w.Say("daily.behind", marks), w.Say("daily.level", marks), w.Say("daily.ahead", marks)}
	return games.DailyResult{
		Score: s.sum(), Par: best.sum(), Marks: s.Rules.marks(slips), Share: shares[1+cmp.Compare(s.sum(), best.sum())],
		Page: games.Page{
			Title: w.Plain("daily.title", words.Arg("sum", s.sum())), Body: games.Lines(lines...), Picture: w.dailyPicture(s, best),
		},
	}
}

// marks grades each round's choices. A mark a card would tell where the hard
// choices and the discard come, and a sum tells which digit is left over.
func (r rules) marks(slips []slip) games.Text {
	const slight = 50
	costs := make([]int, r.rounds())
	for _, s := range slips {
		costs[s.before.round()] += s.cost
	}
	var marks games.Text
	for _, cost := range costs {
		switch {
		case cost == 0:
			marks += "✅"
		case cost < slight:
			marks += "🔸"
		default:
			marks += "❌"
		}
	}
	return marks
}
