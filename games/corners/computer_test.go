package corners

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/gametest"
)

// choices counts the values that a level lays in a hundred tries.
func (t *table) choices(level games.Level, seat games.Seat) map[value]int {
	counts := map[value]int{}
	for n := range 100 {
		move := level.Choose(t.View(seat), seedOf(n).Stream("test", int(seat)))
		counts[corner(move[0]).value()]++
	}
	return counts
}

func TestTheLevelsRiseInStrength(t *testing.T) {
	if testing.Short() {
		t.Skip("a statistical run")
	}
	tests := []struct {
		better, worse games.Level
		games         int
	}{{games.Easy, games.Random, 1000}, {games.Normal, games.Easy, 500}, {games.Hard, games.Normal, 100}}
	for _, test := range tests {
		seats := []games.Level{test.better, test.worse, test.worse}
		report, err := arena.Simulation{Game: Game(), Seats: seats, Games: test.games, Seed: 1}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if share := report.WinShare[0]; share < 0.38 {
			t.Errorf("%s wins %.2f of games against two %s", test.better, share, test.worse)
		}
	}
}

func TestNormalAndHardDoNotBidTheCornerThatARivalNeeds(t *testing.T) {
	game := holdingTokens(t, hand{25, 75}, hand{50, 75, 75, 75}, hand{25, 25, 50, 100, 100}, hand{25, 50, 50, 100, 100})
	for _, level := range []games.Level{games.Normal, games.Hard} {
		if counts := game.choices(level, 0); counts[75] > 5 {
			t.Errorf("%s bids %v", level, counts)
		}
	}
}

// With three players, two answers that match the first bid lose the game.
func TestNoOpeningBidIsATrickThatBeatsComputers(t *testing.T) {
	game := sit(t, 3, nil)
	for _, level := range []games.Level{games.Normal, games.Hard} {
		second, third := game.choices(level, 1), game.choices(level, 2)
		for _, bid := range values {
			if chance := float64(second[bid]*third[bid]) / 100 / 100; chance > 1.0/3 {
				t.Errorf("a first bid of %d wins %.2f of games at once against %s", bid, chance, level)
			}
		}
	}
}

func TestHardLearnsTheMarks(t *testing.T) {
	game := sit(t, 3, paper)
	game.round(75, 75, 25)  // Ben takes Ada's 75
	game.round(50, 25, 100) // all over
	game.round(100, 50, 25) // all over
	game.round(25, 50, 100) // all over
	game.step(0, 75)
	m := game.view(2).think()
	if bids := m.memory.bids(&m.now, m.bid.mark()); bids != (holding{0, 0, 1, 0}) {
		t.Errorf("Hard takes the bid for one of %v", bids)
	}
	if bids := m.memory.bids(&m.now, game.corner(1, 100).mark()); bids != (holding{0, 0, 0, 1}) {
		t.Errorf("Hard takes Ben's one unseen tear for one of %v", bids)
	}
}

func TestHardTakesAKnownBidThatCompletesItsSet(t *testing.T) {
	game := sit(t, 3, paper)
	game.round(50, 100, 50) // Cleo takes Ada's 50
	game.round(75, 50, 100) // Ben's 50 is seen, and stays
	game.round(100, 100, 25)
	game.round(25, 100, 100)
	game.step(0, 50)
	if counts := game.choices(games.Hard, 2); counts[50] < 95 {
		t.Errorf("Hard answers %v", counts)
	}
}

// Foresight adds a round's endings up by formula. A hint goes through them one by one.
func TestForesightAgreesWithTheRules(t *testing.T) {
	for _, v := range played(t, 4, "tokens", 3, firstWaiting) {
		var f foresight
		f.foresee(v.now, func(*position) chances { return chances{} })
		if v.now.left == 1 {
			continue
		}
		for i, worth := range f.worths(v.seat, v.now.blindly()) {
			if v.now.held[v.seat][i] == 0 {
				continue
			}
			if want := v.prospects(values[i], v.now.blindly()).winning; math.Abs(worth-want) > 1e-9 {
				t.Fatalf("a %d in %v wins at once with chance %f, not %f", values[i], v.now, want, worth)
			}
		}
	}
}

func firstWaiting(s *state) games.Seat { return s.waiting().first() }

func TestAHintIsHardsMoveAndGivesOddsOnlyWithTokens(t *testing.T) {
	for _, style := range []string{"tokens", "paper"} {
		odds := false
		for n, v := range played(t, 3, style, 6, firstWaiting) {
			move, why := v.Hint(seedOf(n).Stream("test", 0))
			if hard := v.Choose(games.Hard, seedOf(n).Stream("test", 0)); !slices.Equal(move, hard) {
				t.Errorf("the hint is %v, and Hard lays %v", move, hard)
			}
			odds = odds || strings.Contains(string(why), "%")
		}
		if odds != (style == "tokens") {
			t.Errorf("hints with %s give odds: %t", style, odds)
		}
	}
}

var readerGames = flag.Int("reader", 0, "pit a player who knows Hard's policy against it, in this `number` of games a table")

// untuned is past every seed that Hard was tuned on.
const untuned = 1_000_000

// TestAPlayerWhoKnowsHard seats a reader among Hard computers. Each round it
// is told the exact odds of their choices, though not the choices, and lays the
// value that is then best by Hard's own judgement of positions. A second reader
// wavers between values that are nearly as good, and so meets other positions.
func TestAPlayerWhoKnowsHard(t *testing.T) {
	if *readerGames == 0 {
		t.Skip("run with -v -reader 2000")
	}
	most := map[int]float64{3: 0.38, 4: 0.29, 6: 0.21}
	for _, reader := range []struct {
		name  string
		slack float64
	}{{"exact", 1e-9}, {"wavering", 0.02}} {
		for _, players := range []int{3, 4, 6} {
			t.Run(fmt.Sprintf("%s-%d", reader.name, players), func(t *testing.T) {
				var sum, squares float64
				for n := range *readerGames {
					won := readHard(t, players, reader.slack, seedOf(untuned+n))
					sum, squares = sum+won, squares+won*won
				}
				count := float64(*readerGames)
				share := sum / count
				margin := 1.96 * math.Sqrt((squares/count-share*share)/count)
				t.Logf("the reader wins %.1f%% ± %.1f", 100*share, 100*margin)
				if share > most[players] {
					t.Errorf("that is more than %.0f%%", 100*most[players])
				}
			})
		}
	}
}

// readHard plays one game and gives the share of it that the reader, in seat 0, won.
func readHard(t *testing.T, players int, slack float64, seed games.Seed) float64 {
	t.Helper()
	game, rng := sit(t, players, nil), seed.Stream("reader", players)
	game.Bidder = seed.First(players)
	m := game.view(games.Everyone).think() // with tokens, every Hard thinks alike
	for !game.match.Over() && len(game.Hands[0]) > 0 {
		m.solve(m.ahead.held[game.Bidder])
		laid := make([]value, players)
		for _, seat := range game.Waiting() {
			policy := m.ways[sharp][seat]
			if seat == 0 {
				policy = m.ahead.reply(seat, m.ahead.held[seat], m.ways[sharp], slack)
			}
			laid[seat] = policy.pick(rng)
		}
		game.round(laid...)
		if !game.match.Over() {
			m.learn(game.Past[len(game.Past)-1])
			m.study(game.position())
		}
	}
	end := game.position()
	return end.result()[0]
}

func BenchmarkHard(b *testing.B) {
	for _, style := range []string{"tokens", "paper"} {
		b.Run(style, func(b *testing.B) {
			gametest.TimeHard(b, played(b, games.MaxSeats, style, 20, firstWaiting))
		})
	}
}
