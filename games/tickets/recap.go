package tickets

import (
	"math"
	"slices"

	"facedown/games"
)

func (s *state) Recap() []games.Page {
	v := s.view(games.Hindsight)
	return []games.Page{
		{Title: "Who put the cheaters where", Body: v.secretWords(), Picture: v.picture()},
		{Title: "Which bids paid off", Body: v.returns()},
		{Title: "Luck, and the turning point", Body: games.Join("\n\n", v.luckWords(), v.turningPoint())},
	}
}

// gain is what a deed won or lost.
func (d deed) gain() coins {
	if d.Face == cheater {
		return fine - d.Price
	}
	return -d.Price
}

// returns sets what each bid cost against what its stop brought in.
func (v *view) returns() games.Text {
	var blocks []games.Text
	for seat := range v.seats() {
		lines := []games.Text{games.Say("%v ended with %s.", seat, games.Count(v.Coins[seat], "coin"))}
		for _, b := range v.Offers[seat] {
			sale := v.sale(b.Stop)
			paid := dues(sale.bids)[slices.Index(sale.bidders, seat)]
			net, found := -paid, tally{}
			for _, d := range v.Deeds {
				if d.At == b.Stop && d.Seat == seat && d.Face != 0 {
					net += d.gain()
					found.add(d.Face, 1)
				}
			}
			lines = append(lines, games.Say("• Stop %d, **%s**: bid %d, paid %d, %s, %s",
				b.Stop.number(), signed("%d", net), b.Coins, paid, placeWords(v.Lines[b.Stop], seat), catchWords(found)))
		}
		blocks = append(blocks, games.Lines(lines...))
	}
	return games.Join("\n\n", blocks...)
}

func catchWords(found tally) games.Text {
	if found.size() == 0 {
		return "checked nothing"
	}
	return games.Say("caught %d in %s", found.Cheaters, games.Count(found.size(), "check"))
}

func placeWords(line []games.Seat, seat games.Seat) games.Text {
	switch {
	case len(line) == 1:
		return "went alone"
	case line[0] == seat:
		return "went last"
	default:
		return "went " + [...]games.Text{1: "first", 2: "second", 3: "third"}[slices.Index(line, seat)]
	}
}

// luck is how many coins each seat's checks brought beyond what the same checks
// bring on average, given the cheaters really among the cards that they drew from.
func (v *view) luck() (luck [maxPlayers]float64) {
	var down [stops]tally
	for at, riders := range v.all.Riders {
		down[at] = tallyOf(riders)
	}
	for _, d := range slices.Backward(v.Deeds) {
		if d.Face == 0 {
			continue
		}
		from := &down[d.Check.Boarded]
		from.add(d.Face, 1)
		luck[d.Seat] += float64(d.gain()+d.Price) - float64(fine)*float64(from.Cheaters)/float64(from.size())
	}
	return luck
}

func (v *view) luckWords() games.Text {
	lines := []games.Text{"**Luck of the draw,** in coins beyond what the same checks bring on average from this bus:"}
	luck := v.luck()
	for seat := range v.seats() {
		lines = append(lines, games.Say("%v: %s", seat, signed("%.1f", math.Round(10*luck[seat])/10)))
	}
	return games.Lines(lines...)
}

// turningPoint finds the check after which the winner was alone in the lead for good.
func (v *view) turningPoint() games.Text {
	balances := v.Coins
	winner, alone := leader(balances[:v.Players])
	if !alone {
		return "**Turning point:** none, since first place was shared."
	}
	for _, d := range slices.Backward(v.Deeds) {
		balances[d.Seat] -= d.gain()
		if ahead, alone := leader(balances[:v.Players]); !alone || ahead != winner {
			return games.Say("**Turning point:** at %v, %v checked a %s (%s) and found a %v. From then on %v led alone.",
				d.At, d.Seat, cardWords(d.Check), priceWords(d.Price), d.Face, winner)
		}
	}
	return games.Say("**Turning point:** the auction. %v came out of it with the most coins, and was never caught up.", winner)
}

func leader(balances []coins) (seat games.Seat, alone bool) {
	i := slices.Index(balances, slices.Max(balances))
	return games.Seat(i), !slices.Contains(balances[i+1:], balances[i])
}
