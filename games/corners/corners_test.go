package corners

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"facedown/games"
	"facedown/games/draw"
	"facedown/games/gametest"
)

func TestContract(t *testing.T) {
	gametest.Check(t, gametest.Subject{
		Game: Game(), Conserved: conserved, Redraw: redraw,
		Fixed: []string{"default 24", "24 tears"},
	})
}

func conserved(game games.State) error {
	s, _ := game.(*state)
	all := slices.Concat(s.Hands...)
	if n := int8(len(s.Hands)); all.holding() != (holding{n, n, n, n}) {
		return fmt.Errorf("the table holds %v", all)
	}
	marks := map[mark]bool{}
	for _, c := range all {
		if marks[c.mark()] && s.Paper || (c.mark() != 0) != s.Paper {
			return fmt.Errorf("the tears of %v are not one each", all)
		}
		marks[c.mark()] = true
	}
	if s.Bid != 0 && !slices.Contains(s.Hands[s.Bidder], s.Bid) {
		return fmt.Errorf("the bid of %v is not the bidder's", s.Bid)
	}
	return nil
}

// redraw deals anew the tears that the viewer has never seen on a corner's
// face. A face-down bid keeps its tear, which may then be on another value.
func redraw(game games.State, viewer games.Seat, rng *rand.Rand) {
	s, _ := game.(*state)
	if !s.Paper {
		return
	}
	var seen memory
	for _, r := range s.Past {
		seen.note(r)
	}
	if viewer >= 0 {
		for _, c := range s.Hands[viewer] {
			seen.values[c.mark()] = c.value()
		}
	}
	bid := s.Bid.mark()
	var unseen []mark
	for _, i := range rng.Perm(len(tears)) {
		if m := mark(i + 1); !seen.knows(m) && m != bid {
			unseen = append(unseen, m)
		}
	}
	for seat, h := range s.Hands {
		h, s.Hands[seat] = slices.Clone(h), hand{}
		for _, i := range rng.Perm(len(h)) {
			switch c := h[i]; {
			case seen.knows(c.mark()):
			case games.Seat(seat) == s.Bidder && bid != 0 && !seen.knows(bid):
				h[i] = torn(c.value(), bid)
				s.Bid, bid = h[i], 0
			default:
				h[i], unseen = torn(c.value(), unseen[0]), unseen[1:]
			}
			s.Hands[seat] = s.Hands[seat].with(h[i])
		}
	}
}

func TestPlaythroughs(t *testing.T) {
	gametest.Golden(t, "testdata/tokens.txt", gametest.Playthrough{Game: Game(), Players: 4, Seed: 6})
	gametest.Golden(t, "testdata/paper.txt", gametest.Playthrough{
		Game: Game(), Players: 3, Options: games.Options{"style": "paper", "rounds": "4"}, Seed: 1,
	})
}

// played lists the positions of some games between Normal computers.
func played(tb testing.TB, players int, style string, count int, viewer func(*state) games.Seat) []*view {
	tb.Helper()
	setup, err := Game().Setup(players, 0, games.Options{"style": style})
	if err != nil {
		tb.Fatal(err)
	}
	var views []*view
	for n := range count {
		rng := seedOf(n).Stream("test", 0)
		s, _ := deal(setup, rng).(*state)
		for s.waiting() != 0 {
			views = append(views, s.view(viewer(s)))
			moves := games.Moves{}
			for _, seat := range s.Waiting() {
				moves[seat] = s.view(seat).Choose(games.Normal, rng)
			}
			s.Apply(moves, rng)
		}
	}
	return views
}

func BenchmarkPicture(b *testing.B) {
	for _, style := range []string{"tokens", "paper"} {
		b.Run(style, func(b *testing.B) {
			views := played(b, games.MaxSeats, style, 3, func(*state) games.Seat { return games.Everyone })
			var n, size int
			for ; b.Loop(); n++ {
				png, err := draw.Encode(views[n%len(views)].draw(games.Examples()))
				if err != nil {
					b.Fatal(err)
				}
				size += len(png)
			}
			b.ReportMetric(float64(size)/float64(n)/1000, "kB/op")
		})
	}
}
