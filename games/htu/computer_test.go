package htu

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/gametest"
	"facedown/games/search"
)

func TestNormalExpectsTheKnownValues(t *testing.T) {
	three, two := rules{Top: hundreds}, rules{Top: tens}
	tests := []struct {
		name string
		plan *plan
		hand hand
		want float64
	}{
		{"a game of HTU", planFor(three), three.newHand(), 2360.941},
		{"a game of TU", planFor(two), two.newHand(), 315.297},
		// A plan takes a missing discard for a card that was thrown away, so it is asked for one card fewer.
		{"one round of HTU with no discard", solve(three, 2), hand{allDigits, three.emptyGrid()}, 715.375},
		{"one round of TU", solve(two, 2), two.newHand(), 62},
	}
	for _, test := range tests {
		if got := test.plan.value(test.hand); math.Abs(got-test.want) > 0.0005 {
			t.Errorf("%s is worth %.4f, want %.3f", test.name, got, test.want)
		}
	}
}

// The plan's choices, and not only its values, must reach the known sums.
func TestNormalsChoicesMakeTheKnownSums(t *testing.T) {
	for r, want := range map[rules]float64{{Top: hundreds}: 2360.941, {Top: tens}: 315.297} {
		sum, chances := 0.0, map[hand]float64{r.newHand(): 1}
		for range r.rounds() * r.width() {
			next := map[hand]float64{}
			var turn func(hand, float64)
			turn = func(h hand, chance float64) {
				chance /= float64(h.left.count())
				for d := range h.left.each {
					p := play{d, planFor(r).choice(h, d)}
					if p.Column == discard {
						turn(r.after(h, p), chance)
						continue
					}
					sum += chance * float64(p.worth())
					next[r.after(h, p)] += chance
				}
			}
			for h, chance := range chances {
				turn(h, chance)
			}
			chances = next
		}
		if math.Abs(sum-want) > 0.0005 {
			t.Errorf("Normal makes %.4f, want %.3f", sum, want)
		}
	}
}

func TestEasyIsNeverAbsurd(t *testing.T) {
	rng, full := seeded(1), rules{Top: hundreds}.newHand().open
	for range 200 {
		for _, open := range []columns{full, full.without(tens), full.without(units)} {
			if c := easyChoice(open, 9, rng); c != hundreds {
				t.Fatalf("a 9 goes to %v", c)
			}
			if c := easyChoice(open, digit(rng.IntN(3)), rng); c == hundreds {
				t.Fatal("a low digit goes to Hundreds")
			}
		}
	}
}

// behind is the second round of a game in which Ada won the first. Ben has an 8
// in Hundreds and no 9. Ada turns up a 7, and has 1, 2, 4 and 9 left: if she
// keeps Hundreds open, her 9 is sure to win this round or the next.
func behind(t *testing.T, options games.Options) *script {
	t.Helper()
	return stack(t, options, 0, "0 856 37", "091 82").play("DHTU/U", "HTU/HU")
}

func chooses(t *testing.T, level games.Level, v *view, want column) {
	t.Helper()
	if got := column(v.Choose(level, seeded(1))[0]); got != want {
		t.Errorf("%s chooses %v, want %v", level, got, want)
	}
}

func TestHardGivesUpSumForAChanceToWin(t *testing.T) {
	for _, options := range []games.Options{nil, shared, memory, together} {
		v := behind(t, options).view(0)
		chooses(t, games.Normal, v, hundreds)
		chooses(t, games.Hard, v, tens)
	}
}

// Ada cannot beat Ben's 95_ this round. That is no reason to waste her discard,
// nor to put her 0 in Hundreds.
func TestHardLosesARoundWithGrace(t *testing.T) {
	chooses(t, games.Hard, stack(t, nil, 0, "854 10", "743 59").play("HTU/U", "HTU/TH").view(0), tens)
}

// Ada has won two rounds of three, so nothing but her last number is at stake.
func TestHardPlaysAsNormalOnceTheGameIsDecided(t *testing.T) {
	v := stack(t, nil, 0, "987 654 0", "012 345").play("HTU/HTU", "HTU/HTU").view(0)
	chooses(t, games.Hard, v, column(v.Choose(games.Normal, nil)[0]))
}

// Ada is about to take the last round, which leaves everyone on one point and her sum the highest.
func TestHardCountsAWinByTheTiesOption(t *testing.T) {
	piles := []string{"501 623 98", "987 012 34", "123 987 04"}
	for ties, want := range map[string]float64{"sum": 1, "shared": 1.0 / 3} {
		s := stack(t, games.Options{"ties": ties}, 1, piles...).play("HTU/HTU/HT", "HTU/HTU/HTU", "HTU/HTU/HTU")
		if odds := s.view(0).odds(0); math.Abs(odds.chance(units)-want) > 1e-9 {
			t.Errorf("with ties=%s, Hard expects %v of the win, want %v", ties, odds.chance(units), want)
		}
	}
}

func TestShuffleIsFair(t *testing.T) {
	const each = 1000
	seen, rng := map[[4]digit]int{}, seeded(1)
	for range 24 * each {
		pile := [4]digit{0, 1, 2, 3}
		shuffle(pile[:], rng)
		seen[pile]++
	}
	for pile, n := range seen {
		if len(seen) != 24 || n < each*0.88 || n > each*1.12 {
			t.Errorf("%v came %d times, one of %d orders", pile, n, len(seen))
		}
	}
}

func TestLevelsRise(t *testing.T) {
	for _, seats := range [][]games.Level{{games.Easy, games.Random}, {games.Normal, games.Easy}} {
		report, err := arena.Simulation{Game: Game(), Seats: seats, Games: 400, Seed: 1}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if report.WinInterval[0][0] <= 0.5 {
			t.Errorf("%s wins only %.3f against %s", seats[0], report.WinShare[0], seats[1])
		}
	}
}

func BenchmarkHard(b *testing.B) {
	for _, players := range []int{2, 4, 6} {
		b.Run(fmt.Sprintf("%d players", players), func(b *testing.B) {
			views := slices.DeleteFunc(positions(b, players, 60/players, nil), func(v *view) bool { return v.Forced(v.viewer) })
			gametest.TimeHard(b, views)
		})
	}
}

func BenchmarkPlan(b *testing.B) {
	for b.Loop() {
		solve(rules{Top: hundreds}, 9)
	}
}

func BenchmarkSearch(b *testing.B) {
	views, rng := slices.DeleteFunc(positions(b, 3, 2, nil), func(v *view) bool { return v.Forced(v.viewer) }), seeded(1)
	for n := 0; b.Loop(); n++ {
		v := views[n%len(views)]
		search.Choose(v, v.viewer, games.Hard, rng)
	}
}
