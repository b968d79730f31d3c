package corners

import (
	"math/rand/v2"

	"facedown/games"
)

// Hint's reason rests on what the player is shown. With paper it gives no
// odds, since they would tell what the player was to remember.
func (v *view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	m := v.think()
	chosen := m.choose(rng)
	move := games.Move{int(chosen)}
	switch {
	case v.now.held[v.seat].forced(v.paper):
		return move, "You have nothing else to lay."
	case v.paper:
		return move, v.paperReason(chosen.value())
	default:
		return move, v.tokenReason(chosen.value(), m.expected(v.now.held[v.now.bidder]))
	}
}

// prospects is what may come of laying one value.
type prospects struct {
	taking         mix // the chance of taking corners, by their value
	losing         float64
	winning, ended float64 // the chance that the seat, and that a rival, completes a set
}

// prospects goes through every way that the others can lay.
func (v *view) prospects(laid value, expected mixes) prospects {
	expected[v.seat] = surely(laid.index())
	var sum prospects
	var lay func(r round, rest seats, chance float64)
	lay = func(r round, rest seats, chance float64) {
		if rest == 0 {
			sum.add(v, r.transfer(), chance)
			return
		}
		for i, part := range expected[rest.first()] {
			if r.Played[rest.first()] = corner(values[i]); part > 0 {
				lay(r, rest&^only(rest.first()), chance*part)
			}
		}
	}
	lay(round{Bidder: v.now.bidder}, v.now.in(), 1)
	return sum
}

func (p *prospects) add(v *view, t transfer, chance float64) {
	if t.from.has(v.seat) {
		p.losing += chance
	} else if t.from != 0 && t.to == v.seat {
		p.taking[t.value.index()] += chance
	}
	if winner, collected := v.now.after(t).collector(); collected && winner == v.seat {
		p.winning += chance
	} else if collected {
		p.ended += chance
	}
}

func (v *view) tokenReason(laid value, expected mixes) games.Text {
	const notable = 0.1
	p, held := v.prospects(laid, expected), v.now.held[v.seat]
	worst, likeliest := p.ended, 0
	for i, n := range held {
		if n > 0 {
			worst = max(worst, v.prospects(values[i], expected).ended)
		}
		if p.taking[i] > p.taking[likeliest] {
			likeliest = i
		}
	}
	risk := games.Say("the risk of losing it is %s", roughly(p.losing))
	if p.losing == 0 {
		risk = "you cannot lose it"
	}
	switch {
	case p.winning >= notable:
		return games.Say("Your chance of completing a set right now is %s; %s.", roughly(p.winning), risk)
	case worst-p.ended >= notable:
		return games.Say("A rival may complete a set now. With this corner that risk is %s; with another, %s.",
			roughly(p.ended), roughly(worst))
	case p.taking[likeliest] >= notable && v.bidding():
		return games.Say("It is bait: the chance that two or more match it, and you take theirs, is %s; %s.",
			roughly(p.taking[likeliest]), risk)
	case p.taking[likeliest] >= notable:
		return games.Say("Your chance of taking a %d with it, which would give you %s, is %s; %s.",
			values[likeliest], spelt(int(held[likeliest])+1), roughly(p.taking[likeliest]), risk)
	case v.bidding():
		return games.Say("You have to bid something, and can spare this one; %s.", risk)
	default:
		return games.Say("It is unlikely to take the bid, but keeps your hand together: %s.", risk)
	}
}

// roughly words a chance no more finely than a guess at the others deserves.
func roughly(chance float64) games.Text {
	switch rounded := (percent(chance) + 2) / 5 * 5; rounded {
	case 0:
		return "nearly 0%"
	case 100:
		return "nearly 100%"
	default:
		return games.Say("about %d%%", rounded)
	}
}

func (v *view) paperReason(laid value) games.Text {
	held := v.now.held[v.seat]
	n := int(held[laid.index()])
	switch {
	case v.bidding() && n < held.most():
		return games.Say("It keeps your %s off the table.", held.largest())
	case v.bidding() && v.now.in().count() > 2:
		return games.Say("It can add to your %s: if several match it, you take theirs.", several(n, laid))
	case v.bidding():
		return games.Say("You have to risk a corner, and this one comes back if the answer is over %d.", laid)
	case laid == values[0]:
		return "A 25 is never over the bid, and you can lose it only if the bid is a 25 too."
	case laid == values[len(values)-1]:
		return "It can take a bid of 100, and against any other bid it stays safely yours."
	default:
		return games.Say("It can take a bid of %d or more, and against a lower bid it stays safely yours.", laid)
	}
}
