package tickets

import (
	"math"
	"slices"

	"facedown/games"
	"facedown/games/words"
)

func (s *state) In(language games.Language) games.State {
	said := *s
	said.language = language
	return &said
}

func (s *state) Recap() []games.Page {
	v := s.view(games.Hindsight).in(s.language)
	w := v.voice()
	return []games.Page{
		{Title: w.Plain("recap.planted.title"), Body: v.plantedWords(), Picture: v.painting(w.Say("alt.planted"), (*painter).planted)},
		{Title: w.Plain("recap.bids.title"), Body: v.returns()},
		{Title: w.Plain("recap.luck.title"), Body: games.Join("\n\n", v.luckWords(), v.turningPoint())},
	}
}

// plantedWords says who put the cheaters where, and how many are still face down.
func (v *view) plantedWords() games.Text {
	var lines []games.Text
	for round, drawn := range slices.Backward(v.all.Drawn) {
		at, told := filledIn(round), []games.Text{v.say("recap.planted.nobody")}
		if planters := v.plantersAt(at); len(planters) > 0 {
			told[0] = v.say("recap.planted.by", words.N(len(planters)), words.Arg("players", words.List(v.voice(), planters)))
		}
		if drawn == cheater {
			told = append(told, v.say("recap.planted.drawn"))
		}
		if uncaught := tallyOf(v.all.Riders[at]).Cheaters; uncaught > 0 && v.Phase == over {
			told = append(told, v.say("recap.planted.uncaught", words.N(uncaught)))
		}
		lines = append(lines, v.atStop(at, told...))
	}
	// A host turns a long page over between paragraphs, and two leave no stop on a page of its own.
	half := (len(lines) + 1) / 2
	return games.Join("\n\n", games.Lines(lines[:half]...), games.Lines(lines[half:]...))
}

// plantersAt lists, for Hindsight, those who put a cheater on at a filled stop.
func (v *view) plantersAt(at stop) (planters []games.Seat) {
	for seat := range v.seats() {
		if v.all.Plays[seat][at.round()].Ride == cheater {
			planters = append(planters, seat)
		}
	}
	return planters
}

// returns sets what each bid cost against what its stop brought in.
func (v *view) returns() games.Text {
	var blocks []games.Text
	for seat := range v.seats() {
		lines := []games.Text{v.say("recap.bids.ended", words.Who(seat), words.N(v.Coins[seat]))}
		for _, b := range v.Offers[seat] {
			sale, line := v.sale(b.Stop), v.Lines[b.Stop]
			paid := dues(sale.bids)[slices.Index(sale.bidders, seat)]
			found, gain := v.turn(b.Stop, seat, v.Numbers.Fine)
			key := "recap.bids.placed"
			if len(line) == 1 {
				key = "recap.bids.alone"
			}
			lines = append(lines, v.say(key, b.Stop.arg(), words.Arg("net", v.signed(float64(gain-paid), 0)),
				words.Arg("bid", b.Coins), words.Arg("paid", paid), words.Arg("place", 1+slices.Index(checkers(line), seat)),
				words.Arg("caught", found.Cheaters), words.N(found.size())))
		}
		blocks = append(blocks, games.Lines(lines...))
	}
	return games.Join("\n\n", blocks...)
}

// luck is how many coins each seat's checks brought beyond what average cards of
// the same stops pay. If every card was checked, the seats' luck adds up to 0.
func (v *view) luck() (luck [maxPlayers]float64) {
	for _, d := range v.Deeds {
		if d.Face == 0 {
			continue
		}
		boarded := v.Turned[d.Check.Boarded].Cheaters + tallyOf(v.all.Riders[d.Check.Boarded]).Cheaters
		luck[d.Seat] -= v.Numbers.worth(float64(boarded) / float64(v.load()))
		if d.Face == cheater {
			luck[d.Seat] += float64(v.Numbers.Fine)
		}
	}
	return luck
}

func (v *view) luckWords() games.Text {
	lines := []games.Text{v.say("recap.luck.heading")}
	luck := v.luck()
	for seat := range v.seats() {
		// Two decimals hold fourths and fifths exactly, so the figures add up as they are shown.
		shown := v.signed(math.Round(100*luck[seat])/100, 2)
		lines = append(lines, v.say("recap.luck.player", words.Who(seat), words.Arg("luck", shown)))
	}
	return games.Lines(lines...)
}

// turningPoint finds the check after which the winner was alone in the lead for
// good: their own cheater, or the last rival's loss.
func (v *view) turningPoint() games.Text {
	balances := v.Coins
	winner, alone := leader(balances[:v.Players])
	if !alone {
		return v.say("recap.luck.shared")
	}
	for _, d := range slices.Backward(v.Deeds) {
		balances[d.Seat] -= d.gain(v.Numbers.Fine)
		if ahead, alone := leader(balances[:v.Players]); !alone || ahead != winner {
			key := "recap.luck." + d.Face.String()
			if d.Face == cheater && d.Seat != winner {
				key = "recap.luck.dear"
			}
			return v.say(key, d.At.arg(), words.Who(d.Seat), words.N(d.Price), words.Arg("winner", winner))
		}
	}
	return v.say("recap.luck.auction", words.Who(winner))
}

func leader(balances []coins) (seat games.Seat, alone bool) {
	i := slices.Index(balances, slices.Max(balances))
	return games.Seat(i), !slices.Contains(balances[i+1:], balances[i])
}
