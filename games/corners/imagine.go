package corners

import (
	"math/rand/v2"
	"slices"

	"facedown/games"
)

// Imagine has nothing to draw with tokens, whose only secret is a sealed move.
func (v *view) Imagine(rng *rand.Rand) games.State {
	s := &state{Paper: v.paper, Rounds: v.rounds(), Set: v.now.set, Bidder: v.now.bidder, Past: v.past}
	s.Hands = make([]hand, v.now.players)
	if v.paper {
		v.imagineTears(s, rng)
		return s
	}
	for seat := range s.Hands {
		held := v.now.held[seat]
		s.Hands[seat] = make(hand, 0, held.size())
		for _, token := range held.list() {
			s.Hands[seat] = append(s.Hands[seat], corner(token))
		}
	}
	return s
}

// imagineTears puts each corner that was ever turned over where it now lies,
// and gives the others' remaining corners tears that the seat has not seen.
func (v *view) imagineTears(s *state, rng *rand.Rand) {
	var seen memory
	var owners [len(tears) + 1]games.Seat // by mark
	for _, r := range v.past {
		seen.note(r)
		t := r.transfer()
		for seat, c := range r.Played {
			if owners[c.mark()] = games.Seat(seat); t.from.has(games.Seat(seat)) {
				owners[c.mark()] = t.to
			}
		}
	}
	for _, c := range v.hands[v.seat] {
		seen.values[c.mark()], owners[c.mark()] = c.value(), v.seat
	}
	seen.shown[v.seat] = holding{1, 1, 1, 1}
	if tear := v.bid.mark(); tear != 0 {
		if !seen.knows(tear) {
			bid := evenly(seen.bids(&v.now, tear)).pick(rng)
			seen.values[tear], owners[tear], seen.shown[s.Bidder][bid.index()] = bid, s.Bidder, 1
		}
		s.Bid = torn(seen.values[tear], tear)
	}
	var unseen []mark
	for m := mark(1); int(m) <= len(tears); m++ {
		if seen.knows(m) {
			s.Hands[owners[m]] = append(s.Hands[owners[m]], torn(seen.values[m], m))
		} else {
			unseen = append(unseen, m)
		}
	}
	rng.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
	for seat := range s.Hands {
		for i, shown := range seen.shown[seat] {
			if shown == 0 {
				s.Hands[seat], unseen = append(s.Hands[seat], torn(values[i], unseen[0])), unseen[1:]
			}
		}
		slices.SortFunc(s.Hands[seat], corner.compare)
	}
}
