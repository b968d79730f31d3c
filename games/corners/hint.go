package corners

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// Hint's reason rests on what the player is shown. With paper it gives no
// odds and names no rival, since that would tell what the player was to remember.
func (v *view) Hint(rng *rand.Rand) (games.Move, games.Text) {
	w, m := v.voice(), v.think()
	chosen := m.choose(rng)
	move := games.Move{int(chosen)}
	switch {
	case v.now.held[v.seat].forced(v.paper):
		return move, w.Say("hint.forced")
	case v.paper:
		return move, v.paperReason(w, chosen.value())
	default:
		return move, v.tokenReason(w, chosen.value(), m.expected(v.now.held[v.now.bidder]))
	}
}

// prospects is what may come of laying one value.
type prospects struct {
	laid            value
	taking          mix // the chance of taking corners, by their value
	losing, winning float64
	danger          float64 // the chance that a rival completes a set
	sets            mixes   // the same, by rival and value
}

// prospects goes through every way that the others can lay.
func (v *view) prospects(laid value, expected mixes) prospects {
	expected[v.seat] = surely(laid.index())
	sum := prospects{laid: laid}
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
		p.danger += chance
		p.sets[winner][t.value.index()] += chance
	}
}

// notable is the least chance, or difference of chances, that is given as a reason.
const notable = 0.1

// tokenReason says what a corner is good for, whether it can be lost, and who could win at once.
func (v *view) tokenReason(w *words.Voice, laid value, expected mixes) games.Text {
	p := v.prospects(laid, expected)
	safest, riskiest := p, p
	for _, pick := range v.Picks(nil) {
		switch other := v.prospects(value(pick), expected); {
		case other.danger < safest.danger:
			safest = other
		case other.danger > riskiest.danger:
			riskiest = other
		}
	}
	said := []games.Text{v.merit(w, p, riskiest)}
	switch {
	case p.danger >= notable: // beside which the loss of a corner is nothing
	case p.losing > 0:
		said = append(said, w.Say("hint.risk", laid.arg(), roughly(w, p.losing)))
	default:
		said = append(said, w.Say("hint.safe", laid.arg()))
	}
	said = append(said, v.warning(w, p))
	if p.danger-safest.danger >= notable && v.now.left > 1 { // in the last round, being read costs nothing
		said = append(said, w.Say("hint.gamble", safest.laid.arg()))
	}
	return w.Sentences(said...)
}

// warning names the rival who is likeliest to complete a set. A slight risk is
// told as one, and only if the picture shows that rival one corner short.
func (v *view) warning(w *words.Voice, p prospects) games.Text {
	var rival games.Seat
	for seat := range games.Seat(v.now.players) {
		if slices.Max(p.sets[seat][:]) > slices.Max(p.sets[rival][:]) {
			rival = seat
		}
	}
	switch wanted := p.sets[rival].likeliest(); {
	case p.danger >= notable:
		return w.Say("hint.danger", words.Who(rival), wanted.arg(), roughly(w, p.danger))
	case p.danger > 0 && int(v.now.held[rival][wanted.index()]) == v.now.set-1:
		return w.Say("hint.watch", words.Who(rival), wanted.arg())
	default:
		return ""
	}
}

// merit is the best that can be said for a corner.
func (v *view) merit(w *words.Voice, p, riskiest prospects) games.Text {
	switch held := v.now.held[v.seat]; {
	case p.winning >= notable:
		return w.Say("hint.win", roughly(w, p.winning))
	case riskiest.danger-p.danger >= notable:
		return w.Say("hint.guard", riskiest.laid.arg(), roughly(w, riskiest.danger))
	case p.taking.total() >= notable && v.bidding():
		return w.Say("hint.bait", roughly(w, p.taking.total()))
	case p.taking.total() >= notable:
		return w.Say("hint.take", roughly(w, p.taking.total()), p.taking.likeliest().arg())
	case !v.bidding():
		return w.Say("hint.unlikely")
	case int(held[p.laid.index()]) < held.most():
		return w.Say("hint.keep", held.largest().arg())
	case p.danger == 0:
		return w.Say("hint.harmless")
	default:
		return w.Say("hint.must")
	}
}

// roughly words a chance no more finely than a guess at the others deserves.
func roughly(w *words.Voice, chance float64) words.Argument {
	rounded := (percent(chance) + 2) / 5 * 5
	shown := words.Arg("percent", w.Percent(float64(rounded)/100))
	if rounded == 0 || rounded == 100 {
		return words.Arg("chance", w.Say("chance.nearly", shown))
	}
	return words.Arg("chance", w.Say("chance.about", shown))
}

func (v *view) paperReason(w *words.Voice, laid value) games.Text {
	held := v.now.held[v.seat]
	n, highest := int(held[laid.index()]), laid == values[len(values)-1]
	switch {
	case v.bidding() && n < held.most():
		return w.Say("hint.keep", held.largest().arg())
	case v.bidding() && v.now.in().count() > 2 && v.now.players-n >= 2:
		return w.Say("hint.paper-bait", laid.arg())
	case v.bidding() && highest:
		return w.Say("hint.must")
	case v.bidding():
		return w.Say("hint.paper-back", laid.arg())
	case laid == values[0]:
		return w.Say("hint.paper-lowest")
	case highest:
		return w.Say("hint.paper-highest")
	default:
		return w.Say("hint.paper-middle", laid.arg())
	}
}
