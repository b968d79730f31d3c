package tickets

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// Imagine takes each card that the seat did not put on to be as likely a cheater as
// any card of the game, as far as the turned cards, the hands and the pool allow.
func (v *view) Imagine(rng *rand.Rand) games.State {
	s := &state{Table: v.table, Journal: v.journal}
	for !v.imagineSecrets(&s.Secrets, rng) {
		s.Secrets = secrets{}
	}
	return s
}

// imagineSecrets reports whether its cards could all have come from the hands and the pool.
func (v *view) imagineSecrets(hidden *secrets, rng *rand.Rand) bool {
	var rode [maxPlayers]tally
	for seat := range v.seats() {
		hidden.Plays[seat] = make([]play, len(v.mine), stops)
	}
	for round := range v.mine {
		at := filledIn(round)
		cards := v.imagineLoad(at, rng)
		for seat := range v.seats() {
			hidden.Plays[seat][round].Ride = cards[seat]
			rode[seat].add(cards[seat], 1)
		}
		hidden.Drawn = append(hidden.Drawn, cards[v.Players])
		hidden.Riders[at] = shuffled(tallyOf(cards).less(v.Turned[at]).cards(), rng)
	}
	for seat := range v.seats() {
		left := v.Numbers.hand(nil).less(rode[seat])
		if left.Cheaters < 0 || left.Passengers < 0 {
			return false
		}
		rest := shuffled(left.cards(), rng)
		for round := range v.mine {
			hidden.Plays[seat][round].Throw = rest[round]
		}
	}
	copy(hidden.Plays[v.me], v.mine)

	var pool tally
	for round, drawn := range hidden.Drawn {
		for seat := range v.seats() {
			pool.add(hidden.Plays[seat][round].Throw, 1)
		}
		if pool.add(drawn, -1); pool.of(drawn) < 0 {
			return false
		}
	}
	return true
}

// imagineLoad gives the cards that boarded at a stop: one a seat, then the blind draw.
func (v *view) imagineLoad(at stop, rng *rand.Rand) []card {
	known := tallyOf([]card{v.rode(at)}).Cheaters
	unknown, share := v.load()-1, v.Numbers.share()
	prior, total := 1.0, 0.0 // in proportion to the chance of n cheaters among the unknown cards
	var cheaters int
	for n := range unknown + 1 {
		weight := prior * likelihood(v.Turned[at], known+n, v.load())
		if total += weight; weight > 0 && rng.Float64()*total < weight {
			cheaters = n
		}
		prior *= float64(unknown-n) / float64(n+1) * share / (1 - share)
	}
	cards := shuffled(tally{Passengers: unknown - cheaters, Cheaters: cheaters}.cards(), rng)
	return slices.Insert(cards, int(v.me), v.rode(at))
}
