package htu

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// Scene keeps a round in one chapter. With turns=together, too: a new message
// for every card would push the players' panels off their screens.
func (v *view) Scene() games.Scene {
	t := v.teller()
	if v.solo() {
		return t.soloScene()
	}
	scene := games.Scene{
		Chapter: v.scored(), Story: t.story(), Kept: t.kept(), Latest: t.latest(),
		Phase: t.heading(), Secrets: t.secrets(), Picture: t.picture(),
	}
	if !v.full() {
		scene.Tip, scene.Position = t.tip(), games.Join("\n\n", t.grids(), t.news())
		return scene
	}
	leaders := v.leaders()
	for i, s := range v.standings() {
		seat, score := games.Seat(i), t.Say("score.points", words.N(s.points))
		if len(leaders) > 1 && slices.Contains(leaders, seat) { // a sum is worth its room where it decides the game
			score = t.score(s)
		}
		scene.Scores = append(scene.Scores, score)
		if v.Rules.SumTies {
			scene.Position = games.Lines(scene.Position, games.Say("%v · %s", seat, t.score(s)))
		}
	}
	return scene
}

// fresh reports whether a round has just been scored: not everyone has placed a card since.
func (t *table) fresh() bool { return t.scored() > 0 && (t.lap() == 0 || t.full()) }

// forgets reports whether played cards are left to memory. A sum would give them away too.
func (v *view) forgets() bool { return v.Rules.Memory && v.viewer != games.Hindsight && !v.full() }

func (t teller) heading() games.Text {
	if t.full() {
		return t.Say("phase.over")
	}
	return t.Say("phase.round", roundArg(t.round()), words.Arg("rounds", t.Rules.rounds()))
}

func (t teller) score(s standing) games.Text {
	if t.Rules.SumTies && !t.forgets() {
		return t.Say("score.with_sum", words.N(s.points), words.Arg("sum", s.sum))
	}
	return t.Say("score.points", words.N(s.points))
}

// tip holds a rule for a whole lap, so that everyone meets it on their own
// turn. After the goal, that is the last lap in which everyone has a choice,
// when the round before no longer takes up room.
func (t teller) tip() games.Text {
	mover, asked := t.mover()
	switch round, lap := t.round(), t.lap(); {
	case round == 0 && lap == 0 && t.Rules.Top == tens:
		return t.Say("tip.goal_tu")
	case round == 0 && lap == 0:
		return t.Say("tip.goal")
	case round == 0 && lap == 1 && t.Rules.Memory:
		return t.Say("tip.remember")
	case lap != t.Rules.width()-2:
		return ""
	case round == 0 && asked && t.hand(mover).open.canDiscard():
		return t.Say("tip.discard")
	case round == 1:
		return t.Say("tip.gone")
	case t.lastRound() && t.Rules.SumTies:
		return t.Say("tip.ties_sum")
	case t.lastRound():
		return t.Say("tip.ties_shared")
	default:
		return ""
	}
}

// grids gives each seat two lines: its standing, then its grid and digits left.
// With the digits hidden, one line is enough.
func (t teller) grids() games.Text {
	var lines []games.Text
	for i, s := range t.standings() {
		seat := games.Seat(i)
		var score, discarded games.Text
		if t.scored() > 0 {
			score = t.score(s)
		}
		if t.Rules.hasDiscard() && !t.hand(seat).open.canDiscard() {
			discarded = t.Say("position.used")
		}
		who, sketch := games.Join(" · ", games.Say("%v", seat), score, discarded), t.sketch(t.Rules, t.grid(seat))
		if t.Rules.Memory {
			lines = append(lines, sketch+" "+who)
		} else {
			lines = append(lines, who, games.Join(" ", sketch, t.digitsLeft(seat)))
		}
	}
	return games.Lines(lines...)
}

func (t teller) digitsLeft(seat games.Seat) games.Text {
	left := t.left(seat)
	switch {
	case left == 0 || t.Rules.Memory:
		return ""
	case left.count() == 1: // "left: 0" would read as none
		return t.Say("position.last_left", left.lowest().arg())
	default:
		return t.Say("position.left", words.Arg("digits", spaced(slices.Collect(left.each))))
	}
}

// news tells the latest turns of this round, and the card that now lies face up.
func (t teller) news() games.Text {
	var lines []games.Text
	for _, seat := range t.recent(t.round()) {
		lines = append(lines, t.turn(t.round(), seat))
	}
	if !t.Secret() {
		const most = 3
		seat := t.Waiting()[0]
		lines = append(lines[max(0, len(lines)-most):], t.Say("position.turns_up", words.Who(seat), t.drawn[seat].arg()))
	}
	return games.Lines(lines...)
}

func (t teller) secrets() games.Text {
	if t.viewer >= 0 && t.Secret() && t.drawn[t.viewer] != noDigit {
		return t.Say("position.yours", t.drawn[t.viewer].arg())
	}
	var lines []games.Text
	for seat, pile := range t.piles {
		if len(pile) > 0 && !t.full() {
			lines = append(lines, games.Say("`%s` %v", spaced(pile), games.Seat(seat)))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return games.Lines(t.Say("position.piles"), games.Lines(lines...))
}
