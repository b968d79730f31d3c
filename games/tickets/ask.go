package tickets

import (
	"slices"
	"strconv"

	"facedown/games"
)

// Ask is the one source of what is legal.
func (v *view) Ask(draft games.Move) *games.Step {
	switch {
	case !v.asked():
		return nil
	case v.Phase == lining:
		return v.askLine(draft)
	case v.Phase == splitting && len(draft) > 0:
		return v.askCount(draft)
	case v.Phase == bidding && len(draft) == 1:
		return askBids(draft[0])
	case len(draft) > 0:
		return nil
	case v.Phase == building:
		return v.askPlay()
	case v.Phase == bidding:
		return askStops()
	case v.Phase == splitting:
		return v.askSplit()
	case v.Phase == taking:
		return v.askGroup()
	default:
		return v.askCheck()
	}
}

func (v *view) askPlay() *games.Step {
	step := &games.Step{Prompt: games.Say(
		"Pick a card to ride from **%v** and one to throw away. Later you check at two stops of your choice, and a cheater pays %d coins to whoever catches it.", v.Stop, fine)}
	plays := hand(v.mine).plays()
	if len(plays) == 1 {
		step.Prompt = games.Say("Your cards are all alike, so there is only one way to fill **%v**. Tap it, so that nobody can tell.", v.Stop)
	}
	for i, p := range plays {
		step.Choices = append(step.Choices, games.Choice{
			Pick: p.pick(), Label: games.Say("Ride %v, throw %v", p.Ride, p.Throw), NewRow: i > 0 && p.Ride != plays[i-1].Ride,
		})
	}
	return step
}

func askStops() *games.Step {
	step := &games.Step{Prompt: "At which two stops will you check the bus? You get a turn at both, whatever you bid next."}
	for i, o := range pairs() {
		step.Choices = append(step.Choices, games.Choice{
			Pick: o.move()[0], Label: games.Say("Stops %d & %d", o[0].Stop.number(), o[1].Stop.number()), NewRow: i == 3,
		})
	}
	return step
}

func askBids(pair int) *games.Step {
	chosen := offerOf(pair, 0)
	step := &games.Step{Menu: true, Prompt: games.Say(
		"Bid on **%v** and **%v**. The top bid sets the order there. Win or lose, you pay your bid minus the lowest; if anyone there bids 0, nobody pays.",
		chosen[0].Stop, chosen[1].Stop)}
	for _, o := range chosen.amounts() {
		// A payment needs a lowest bid of at least 1.
		detail := games.Text("Costs nothing")
		if most := max(o[0].Coins-1, 0) + max(o[1].Coins-1, 0); most > 0 {
			detail = "Costs at most " + games.Count(most, "coin")
		}
		step.Choices = append(step.Choices, games.Choice{Pick: o.move()[1], Label: offerWords(o), Detail: detail})
	}
	return step
}

func (v *view) askLine(draft games.Move) *games.Step {
	won := v.toLine(v.me)
	if len(draft) >= len(won) {
		return nil
	}
	at := won[len(draft)]
	step := &games.Step{Menu: true, Prompt: games.Say(
		"You won **%v**: set the order. The first gets the pick of the groups; the last splits the bus and can buy everyone's leftovers.", at)}
	if len(draft) > 0 {
		step.Prompt = games.Say("So far: %s. %s", v.Describe(draft), step.Prompt)
	}
	for _, order := range orders(v.Lines[at]) {
		step.Choices = append(step.Choices, lineChoice(order, v.me))
	}
	return step
}

// lineChoice words an order of checking. A label has room for two long names
// and "you", so with four in line the detail takes over the end.
func lineChoice(order []games.Seat, me games.Seat) games.Choice {
	last := len(order) - 1
	choice := games.Choice{Pick: linePick(lineOf(order)), Label: orderWords(order, me)}
	if order[last] != me {
		choice.Label = orderWords(order[:min(len(order), 3)], me)
		choice.Detail = games.Say("%v splits the bus and checks last", order[last])
		return choice
	}
	choice.Detail = "You split the bus and check last"
	if len(order) == maxPlayers {
		choice.Label = orderWords(order[:2], me) + " → …"
		choice.Detail = games.Say("Then %v. %s", order[2], choice.Detail)
	}
	return choice
}

func (v *view) askSplit() *games.Step {
	n := len(v.line())
	even := v.bus().evenly(n)
	return &games.Step{
		Prompt: games.Say("Split the %d cards into %d groups. The others pick first; you get the last group, and can buy their leftovers.", v.bus().size(), n),
		Choices: []games.Choice{
			{Pick: evenSplit, Label: "Split evenly: " + sizeWords(even[:n])},
			{Pick: freeSplit, Label: "Split another way…"},
		},
	}
}

func (v *view) askCount(draft games.Move) *games.Step {
	groups, q := v.drafted(draft)
	if q == nil {
		return nil
	}
	step := &games.Step{Prompt: games.Say("How many cards from **%v** go in **group %s**? You have %d to place, and group %s gets whatever you leave.",
		q.boarded, letter(q.group), v.bus()[q.boarded]-groups.offset(q.group, q.boarded), letter(len(v.line())-1))}
	if placed := slices.DeleteFunc(groups[:], func(p pile) bool { return p.size() == 0 }); len(placed) > 0 {
		step.Prompt = games.Say("So far: %s. %s", groupWords(placed), step.Prompt)
	}
	for n := q.least; n <= q.most; n++ {
		step.Choices = append(step.Choices, games.Choice{Pick: n, Label: games.Text(strconv.Itoa(n))})
	}
	return step
}

func (v *view) askGroup() *games.Step {
	step := &games.Step{Prompt: games.Say("Take a group. Your first check in it is free; each further one costs %s.", priceWords(ownPrice))}
	for group, cards := range v.Groups {
		if v.untaken(group) {
			step.Choices = append(step.Choices, games.Choice{
				Pick: group, Label: games.Say("Take %s (%s)", letter(group), games.Count(cards.size(), "card")),
			})
		}
	}
	return step
}

func (v *view) askCheck() *games.Step {
	step := &games.Step{Prompt: games.Say("Check a card? A cheater pays you %d coins, a passenger nothing. You have %s.",
		fine, games.Count(v.Coins[v.mover()], "coin"))}
	checks := v.checks()
	for i, c := range checks {
		label := games.Say("Check %s: %s", cardWords(c), priceWords(v.price(c.From)))
		step.Choices = append(step.Choices, games.Choice{Pick: c.pick(), Label: label, NewRow: i > 0 && c.From != checks[i-1].From})
	}
	step.Choices = append(step.Choices, games.Choice{Pick: check{}.pick(), Label: "I'm done", NewRow: true})
	return step
}

func (v *view) Describe(move games.Move) games.Text {
	switch v.Phase {
	case building:
		p := playOf(move[0])
		return games.Say("ride a %v from %v, throw away a %v", p.Ride, v.Stop, p.Throw)
	case bidding:
		return "bid " + offerWords(offerOf(move[0], move[1]))
	case lining:
		lines := make([]games.Text, len(move))
		for i, at := range v.toLine(v.me)[:len(move)] {
			lines[i] = games.Say("%s at %v", orderWords(checkers(pickedLine(move[i])), v.me), at)
		}
		return games.Join("; ", lines...)
	case splitting:
		groups, _ := v.drafted(move)
		return "split into " + groupWords(groups[:len(v.line())])
	case taking:
		return "take group " + letter(move[0])
	default:
		if c := checkOf(move[0]); !c.isPass() {
			return games.Say("check a %s (%s)", cardWords(c), priceWords(v.price(c.From)))
		}
		return "check no more cards"
	}
}
