package tickets

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// What Hard assumes about the others. Some are casual: they put cheaters and
// bids anywhere, and give up checking on a whim. Most of the rest are planners,
// who bid where they have put a cheater; the others bluff.
const (
	casualShare = 0.4 // before anything is known of a player
	casualQuits = 0.4 // the chance that a casual player passes rather than checks
	bluffShare  = 0.3 // of those who are not casual
	whereBid    = 0.9 // the chance that a planner's card is a cheater at a stop they bid on
	elsewhere   = 0.2
)

// manifest is how many cheaters board at each stop.
type manifest [stops]int

// guess is one manifest that fits what a seat knows.
type guess struct {
	manifest manifest
	weight   float64
}

// belief is a seat's guesses at the manifest. Their weights add up to 1.
type belief []guess

// believe weighs every manifest by the seat's own cards, the others' bids and
// the cards turned so far. The bus must be full.
func (v *view) believe() belief { return v.believeThat(v.ridesOf) }

// believeThat is believe, given a guess at the cards that each other player put on.
func (v *view) believeThat(rides func(games.Seat) belief) belief {
	var start manifest
	var drawn [stops]float64
	thrown := 0.0 // cheaters expected among all cards thrown so far
	for round, p := range v.mine {
		at := filledIn(round)
		start[at] = tallyOf([]card{p.Ride}).Cheaters
		thrown += float64(tallyOf([]card{p.Throw}).Cheaters) + float64(v.Players-1)*v.Numbers.share()
		drawn[at] = thrown / float64(v.Players*(round+1))
	}
	b := belief{{start, 1}}.with(tosses(drawn))
	for seat := range v.seats() {
		if seat != v.me {
			b = b.with(rides(seat))
		}
	}
	total := 0.0
	for i := range b {
		for at, cheaters := range b[i].manifest {
			b[i].weight *= likelihood(v.Turned[at], cheaters, v.load())
		}
		total += b[i].weight
	}
	for i := range b {
		b[i].weight /= total
	}
	return slices.DeleteFunc(b, func(g guess) bool { return g.weight == 0 })
}

// ridesOf guesses at the four cards that another player put on.
func (v *view) ridesOf(seat games.Seat) belief {
	rides := v.ridesAtRandom(seat)
	if v.Phase == bidding {
		return rides
	}
	planner := (1 - v.casual(seat)) * (1 - bluffShare)
	for i, planned := range tosses(v.leaning(seat, whereBid, elsewhere)) {
		rides[i].weight += planner * (planned.weight - rides[i].weight)
	}
	return rides
}

// ridesAtRandom takes a player's bids to say nothing about their cards.
func (v *view) ridesAtRandom(games.Seat) belief {
	share := v.Numbers.share()
	return tosses([stops]float64{share, share, share, share})
}

// ridesAsBid takes a player's bids to all but give their cards away.
func (v *view) ridesAsBid(seat games.Seat) belief { return tosses(v.leaning(seat, 0.98, 0.02)) }

// leaning is the chance of a player's cheater at each stop, from what it is where they
// bid and elsewhere if half of all cards are cheaters. Its odds rise and fall with that share.
func (t *table) leaning(seat games.Seat, bidOn, others float64) [stops]float64 {
	chances, share := [stops]float64{others, others, others, others}, t.Numbers.share()
	for _, b := range t.Offers[seat] {
		chances[b.Stop] = bidOn
	}
	for at, chance := range chances {
		chances[at] = chance * share / (chance*share + (1-chance)*(1-share))
	}
	return chances
}

// casual is the chance that another player is casual. Letting a free check go
// all but settles it, and every free check taken lowers it.
func (v *view) casual(seat games.Seat) float64 {
	ratio := casualShare / (1 - casualShare)
	var last deed
	for _, d := range v.Deeds {
		if d.Seat == seat && last.Phase == taking {
			if d.Check.isPass() {
				ratio *= 30
			} else {
				ratio *= 1 - casualQuits
			}
		}
		last = d
	}
	return ratio / (1 + ratio)
}

// tosses is the belief in one card a stop, each a cheater with its own chance.
func tosses(chances [stops]float64) belief {
	b := make(belief, 1<<stops)
	for i := range b {
		b[i].weight = 1
		for at, chance := range chances {
			if b[i].manifest[at] = i >> at & 1; b[i].manifest[at] == 0 {
				chance = 1 - chance
			}
			b[i].weight *= chance
		}
	}
	return b
}

// with adds the cards of another, independent belief.
func (b belief) with(other belief) belief {
	const counts = maxPlayers + 2 // from no cheaters at a stop to all
	var places [counts][counts][counts][counts]int16
	sum := make(belief, 0, 5*len(b)+len(other))
	for _, g := range b {
		for _, h := range other {
			m := manifest(pile(g.manifest).plus(pile(h.manifest)))
			place := &places[m[0]][m[1]][m[2]][m[3]]
			if *place == 0 {
				sum = append(sum, guess{manifest: m})
				*place = int16(len(sum))
			}
			sum[*place-1].weight += g.weight * h.weight
		}
	}
	return sum
}

// likelihood is proportional to the chance of turning some cards from a load
// that holds a number of cheaters.
func likelihood(turned tally, cheaters, load int) float64 {
	ways := 1
	for i := range turned.Cheaters {
		ways *= cheaters - i
	}
	for i := range turned.Passengers {
		ways *= load - cheaters - i
	}
	return float64(ways)
}

// outlook gives the belief's odds, now and after any further cards of one stop.
func (b belief) outlook(t *table) (o outlook) {
	for at, turned := range t.Turned {
		var weights [maxPlayers + 2]float64
		for _, g := range b {
			weights[g.manifest[at]] += g.weight
		}
		o[at] = new(odds)
		down := t.load() - turned.size()
		for cheaters := range down {
			for passengers := range down - cheaters {
				var all, hidden float64
				for boarded, weight := range weights {
					weight *= likelihood(tally{passengers, cheaters}, boarded-turned.Cheaters, down)
					all += weight
					hidden += weight * float64(boarded-turned.Cheaters-cheaters)
				}
				if all > 0 {
					o[at][turned.Cheaters+cheaters][turned.Passengers+passengers] = hidden / all / float64(down-cheaters-passengers)
				}
			}
		}
	}
	return o
}

// spread draws n manifests, each about as often as its weight asks, in a random order.
func (b belief) spread(n int, rng *rand.Rand) []manifest {
	drawn := make([]manifest, n)
	at, ahead := 0, b[0].weight-rng.Float64()/float64(n)
	for i := range drawn {
		for ahead < 0 && at+1 < len(b) {
			at++
			ahead += b[at].weight
		}
		drawn[i] = b[at].manifest
		ahead -= 1 / float64(n)
	}
	return shuffled(drawn, rng)
}
