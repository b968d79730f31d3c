package tickets

// odds is the chance that the next card turned from a stop is a cheater, by
// the cheaters and the passengers turned from it so far.
type odds [maxPlayers + 2][maxPlayers + 2]float64

// outlook is one player's odds for each stop.
type outlook [stops]*odds

// plainOdds is what follows from knowing one of a stop's cards and taking each
// of the others to be as likely a cheater as any card of the game. A card like the
// known one, once turned, may be that very card, which weakens the knowledge.
func (t *table) plainOdds(known card) *odds {
	var o odds
	share := t.Numbers.share()
	for cheaters := range t.load() {
		for passengers := range t.load() - cheaters {
			down := float64(t.load() - cheaters - passengers)
			o[cheaters][passengers] = share
			switch known {
			case cheater:
				o[cheaters][passengers] += (1 - share) / (down + float64(cheaters)/share)
			case passenger:
				o[cheaters][passengers] -= share / (down + float64(passengers)/(1-share))
			}
		}
	}
	return &o
}

// plainOutlook is the outlook of a player who put on the cards that rode gives.
func (t *table) plainOutlook(rode func(stop) card) *outlook {
	var o outlook
	for at := range stop(stops) {
		o[at] = t.plainOdds(rode(at))
	}
	return &o
}

// chance is how likely a face-down card from a stop is to be a cheater.
func (o *outlook) chance(t *table, boarded stop) float64 {
	turned := t.Turned[boarded]
	return o[boarded][turned.Cheaters][turned.Passengers]
}

// cheatersIn is how many cheaters some face-down cards hold on average.
func (o *outlook) cheatersIn(t *table, cards pile) (cheaters float64) {
	for boarded, count := range cards {
		if count > 0 {
			cheaters += float64(count) * o.chance(t, stop(boarded))
		}
	}
	return cheaters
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
			if gain := t.Numbers.worth(o.chance(t, stop(boarded))) - float64(price); gain > most {
				best, most = check{from, stop(boarded)}, gain
			}
		}
	}
	return best
}

// bestGroup is the group that gains most on average, its best card being free.
func (o *outlook) bestGroup(t *table) (best int) {
	most, price := -1.0, float64(t.Numbers.Check)
	for group := range t.line() {
		if !t.untaken(group) {
			continue
		}
		var paid, free float64
		for boarded, count := range &t.Groups[group] {
			if count > 0 {
				worth := t.Numbers.worth(o.chance(t, stop(boarded)))
				paid += float64(count) * max(worth-price, 0)
				free = max(free, min(worth, price))
			}
		}
		if paid+free > most {
			best, most = group, paid+free
		}
	}
	return best
}
