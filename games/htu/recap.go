package htu

import (
	"math"
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// Recap implements games.State.
func (s *state) Recap() []games.Page {
	return []games.Page{s.roundsPage(), s.luckPage(), s.pilesPage()}
}

// dealt is a seat's whole pile as it was shuffled.
func (s *state) dealt(seat games.Seat) []digit {
	var played []digit
	for _, p := range s.plays(seat) {
		played = append(played, p.Digit)
	}
	return slices.Concat(played, s.Piles[seat])
}

func (s *state) roundsPage() games.Page {
	var rounds []games.Text
	for round, grids := range s.Grids {
		winners := s.winners(round)
		highest := grids[winners[0]].number()
		lines := []games.Text{
			games.Say("**%s:** %s scored with %s.", roundName(round), games.List(winners), s.Rules.numeral(highest)),
			s.nearMiss(round, highest),
		}
		for _, seat := range s.order(round) {
			g := grids[seat]
			if i := slices.IndexFunc(g, func(p play) bool { return p.Column == discard }); i >= 0 {
				lines = append(lines, games.Say("%v discarded %s and got %s.", seat, g[i].Digit.words(), g[i+1].Digit.words()))
			}
		}
		rounds = append(rounds, games.Lines(lines...))
	}
	return games.Page{Title: "Turning points", Body: games.Join("\n\n", rounds...)}
}

// nearMiss finds the loser of a round whose cards could have beaten its highest number by most.
func (t *table) nearMiss(round, highest int) games.Text {
	var miss games.Text
	best := highest
	for _, seat := range t.order(round) {
		g := t.Grids[round][seat]
		if ideal := g.ideal(); g.number() < highest && ideal > best {
			best = ideal
			miss = games.Say("%v made %s from cards that could have made %d.", seat, t.Rules.numeral(g.number()), ideal)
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

// slip is a choice that lowered its player's expected sum.
type slip struct {
	before *view
	played play
	better column
	cost   float64
}

// audit is what one seat's choices cost in all, and the costliest of them.
type audit struct {
	cost  float64
	worst slip
}

// audits plays the game again and weighs each choice against Normal's, by what
// its player knew at the time.
func (s *state) audits() []audit {
	plan, piles := planFor(s.Rules), make([][]digit, s.players())
	for seat := range piles {
		piles[seat] = s.dealt(games.Seat(seat))
	}
	audits := make([]audit, s.players())
	for replay := newState(s.Rules, s.First, piles); !replay.full(); {
		moves := games.Moves{}
		for _, seat := range replay.Waiting() {
			h, played := replay.hand(seat), s.Grids[replay.round()][seat][len(replay.grid(seat))]
			better := play{played.Digit, plan.choice(h, played.Digit)}
			cost := plan.outlook(h, better) - plan.outlook(h, played)
			audits[seat].cost += cost
			if cost > audits[seat].worst.cost {
				audits[seat].worst = slip{before: replay.view(seat), played: played, better: better.Column, cost: cost}
			}
			moves[seat] = played.Column.move()
		}
		replay.Apply(moves, nil)
	}
	return audits
}

// luckPage splits each sum exactly: the best average, less what choices cost, plus luck.
func (s *state) luckPage() games.Page {
	average := whole(planFor(s.Rules).value(s.Rules.newHand()))
	parts := []games.Text{games.Say("With the best play for high numbers, a player's numbers add up to **%d** on average. "+
		"Any difference comes from luck and from choices.", average)}
	standings := s.standings()
	for seat, a := range s.audits() {
		sum, cost := standings[seat].sum, whole(a.cost)
		parts = append(parts, games.Lines(
			games.Say("%v: sum **%d**", games.Seat(seat), sum),
			luckWords(sum-average+cost, cost),
			a.worst.words()))
	}
	return games.Page{Title: "Luck and choices", Body: games.Join("\n\n", parts...)}
}

func luckWords(luck, cost int) games.Text {
	told := games.Say("Luck added %d", luck)
	if luck < 0 {
		told = games.Say("Luck took away %d", -luck)
	}
	if cost == 0 {
		return told + ", and choices cost nothing."
	}
	return games.Say("%s, and choices cost %d.", told, cost)
}

func (s slip) words() games.Text {
	if whole(s.cost) == 0 {
		return ""
	}
	what := s.played.words()
	if s.played.Column == discard {
		what = games.Say("discarding the %d", s.played.Digit)
	}
	told := games.Say("Costliest: %s in round %d, where %s was worth %d more on average.",
		what, s.before.round()+1, s.better.option(), whole(s.cost))
	if s.gamble() {
		told += " But it gave a better chance to win."
	}
	return told
}

// gamble reports whether a slip gave up some of the sum to play for the win, as
// Hard and its hints do. The shuffles are fixed, so a recap never changes.
func (s slip) gamble() bool {
	const batches = 4
	_, odds := s.before.hardChoice(s.before.viewer, batches, rand.New(rand.NewPCG(0, 0)))
	return odds.chance(s.played.Column) > odds.chance(s.better)
}

func whole(x float64) int { return int(math.Round(x)) }

func (s *state) pilesPage() games.Page {
	lines := []games.Text{"Each pile from the top, as it was shuffled:"}
	for seat := range games.Seat(s.players()) {
		lines = append(lines, games.Say("`%s` %v", spaced(s.dealt(seat)), seat))
	}
	return games.Page{
		Title: pilesTitle, Body: games.Lines(lines...),
		Picture: &games.Picture{Alt: pilesAlt, Draw: s.drawPiles},
	}
}
