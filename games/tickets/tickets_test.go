package tickets

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"facedown/games"
	"facedown/games/gametest"
)

func TestKeepsTheContract(t *testing.T) {
	gametest.Check(t, gametest.Subject{
		Game: Game(), Conserved: conserved, Redraw: redraw,
		Fixed: []string{"of 4", "stop 4", "stop 1", "stop 2", "Round 1", "round 4", "and 1 pay"},
	})
}

func TestPlaythrough(t *testing.T) {
	gametest.Golden(t, "testdata/playthrough.txt", gametest.Playthrough{Game: Game(), Players: 3, Seed: 1})
}

// boarded is the cards that were put on at a filled stop.
func (s *state) boarded(at stop) []card {
	cards := []card{s.Secrets.Drawn[at.round()]}
	for seat := range s.Table.seats() {
		cards = append(cards, s.Secrets.Plays[seat][at.round()].Ride)
	}
	return cards
}

// conserved finds every card in a hand, the pool, the bus or face up, and
// accounts for every coin.
func conserved(saved games.State) error {
	s, _ := saved.(*state)
	t := &s.Table
	if pool := s.Secrets.pool(); pool.Cheaters < 0 || pool.Passengers < 0 {
		return fmt.Errorf("the pool holds %+v", pool)
	}
	for round := range s.Secrets.Drawn {
		at := filledIn(round)
		found := t.Turned[at]
		for _, c := range s.Secrets.Riders[at] {
			found.add(c, 1)
		}
		if want := tallyOf(s.boarded(at)); found != want {
			return fmt.Errorf("stop %d has %+v, but %+v boarded", at.number(), found, want)
		}
	}
	if groups := t.Groups[0].plus(t.Groups[1]).plus(t.Groups[2]).plus(t.Groups[3]); (t.Phase == taking || t.Phase == checking) && groups != t.bus() {
		return fmt.Errorf("the groups hold %v, and the bus %v", groups, t.bus())
	}
	for seat := range t.seats() {
		if left := t.Numbers.hand(s.Secrets.Plays[seat]); left.Cheaters < 0 || left.Passengers < 0 {
			return fmt.Errorf("seat %d holds %+v", int(seat), left)
		}
		if want := earned(s, seat); t.Coins[seat] != want || want < 0 {
			return fmt.Errorf("seat %d has %d coins, and earned %d", int(seat), t.Coins[seat], want)
		}
	}
	return nil
}

func earned(s *state, seat games.Seat) coins {
	total := s.Table.Numbers.Purse
	if s.Table.Phase > bidding {
		for _, b := range s.Table.Offers[seat] {
			sale := s.Table.sale(b.Stop)
			total -= dues(sale.bids)[slices.Index(sale.bidders, seat)]
		}
	}
	for _, d := range s.Journal.Deeds {
		if d.Seat == seat {
			total += d.gain(s.Table.Numbers.Fine)
		}
	}
	return total
}

// redraw builds the bus again with other plays for everyone but the viewer,
// until it holds the cards that have been turned. If none of many does, it
// settles for shuffling what is face down.
func redraw(saved games.State, viewer games.Seat, rng *rand.Rand) {
	s, _ := saved.(*state)
	for range 200 {
		other := newState(table{Players: s.Table.Players, Numbers: s.Table.Numbers})
		for round := range s.Secrets.Drawn {
			moves := games.Moves{}
			for seat := range s.Table.seats() {
				p := s.Secrets.Plays[seat][round]
				if seat != viewer {
					p = oneOf(s.Table.Numbers.hand(other.Secrets.Plays[seat]).plays(), rng)
				}
				moves[seat] = games.Move{p.pick()}
			}
			other.board(moves, rng)
		}
		if withdraw(&other.Secrets, s.Journal.Deeds) {
			s.Secrets = other.Secrets
			return
		}
	}
	for _, riders := range s.Secrets.Riders {
		shuffled(riders, rng)
	}
}

// withdraw takes the checked cards off the bus, and reports whether all were there.
func withdraw(hidden *secrets, deeds []deed) bool {
	for _, d := range deeds {
		if d.Face == 0 {
			continue
		}
		riders := &hidden.Riders[d.Check.Boarded]
		i := slices.Index(*riders, d.Face)
		if i < 0 {
			return false
		}
		*riders = slices.Delete(*riders, i, i+1)
	}
	return true
}
