package tickets

// odds is the chance that the next card turned from a stop is a cheater, by
// the cheaters and the passengers turned from it so far.
type odds [maxPlayers + 2][maxPlayers + 2]float64

// outlook is one player's odds for each stop.
type outlook [stops]*odds

// plainOdds is what follows from knowing one of a stop's cards and taking each
// of the others for a coin toss. A card like the known one, once turned, may be
// that very card, which weakens the knowledge. With none known the odds are even.
func plainOdds(known card, load int) *odds {
	var o odds
	for cheaters := range load {
		for passengers := range load - cheaters {
			down := load - cheaters - passengers
			o[cheaters][passengers] = 0.5
			switch known {
			case cheater:
				o[cheaters][passengers] += 0.5 / float64(down+2*cheaters)
			case passenger:
				o[cheaters][passengers] -= 0.5 / float64(down+2*passengers)
			}
		}
	}
	return &o
}

// plainOutlook is the outlook of a player who put on the cards that rode gives.
func plainOutlook(rode func(stop) card, load int) *outlook {
	var o outlook
	for at := range stop(stops) {
		o[at] = plainOdds(rode(at), load)
	}
	return &o
}

// chance is how likely a face-down card from a stop is to be a cheater.
func (o *outlook) chance(t *table, boarded stop) float64 {
	turned := t.Turned[boarded]
	return o[boarded][turned.Cheaters][turned.Passengers]
}

// bestCheck is the check that gains most on average, or the pass if none gains.
func (o *outlook) bestCheck(t *table) (best check) {
	has, most := t.Coins[t.mover()], 1e-9
	for from := own; from <= leftover; from++ {
		price := t.price(from)
		if price > has {
			continue
		}
		for boarded, count := range t.pile(from) {
			if count == 0 {
				continue
			}
			if gain := float64(fine)*o.chance(t, stop(boarded)) - float64(price); gain > most {
				best, most = check{from, stop(boarded)}, gain
			}
		}
	}
	return best
}

// bestGroup is the group that gains most on average, its best card being free.
func (o *outlook) bestGroup(t *table) (best int) {
	most := -1.0
	for group := range t.line() {
		if !t.untaken(group) {
			continue
		}
		var paid, free float64
		for boarded, count := range &t.Groups[group] {
			if count > 0 {
				worth := float64(fine) * o.chance(t, stop(boarded))
				paid += float64(count) * max(worth-float64(ownPrice), 0)
				free = max(free, min(worth, float64(ownPrice)))
			}
		}
		if paid+free > most {
			best, most = group, paid+free
		}
	}
	return best
}
