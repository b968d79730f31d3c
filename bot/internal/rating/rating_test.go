package rating

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// The values come from rate() of the npm package openskill 5.0.1, with its defaults.
// It has another rule for ties, so those results are passed over.
func TestAgreesWithOpenskill(t *testing.T) {
	text, err := os.ReadFile("testdata/openskill.json")
	if err != nil {
		t.Fatal(err)
	}
	var results []struct {
		Ranks         []int
		Before, After []Rating
	}
	if err := json.Unmarshal(text, &results); err != nil || len(results) == 0 {
		t.Fatalf("read %d results: %v", len(results), err)
	}
	for _, result := range results {
		if len(slices.Compact(slices.Sorted(slices.Values(result.Ranks)))) < len(result.Ranks) {
			continue
		}
		if diff := cmp.Diff(result.After, Update(result.Before, result.Ranks), cmpopts.EquateApprox(0, 1e-8)); diff != "" {
			t.Errorf("%v ranked %v (-openskill +ours):\n%s", result.Before, result.Ranks, diff)
		}
	}
}

func TestAFirstGameMovesAThousandPointsByAboutFifty(t *testing.T) {
	before := []Rating{Unplayed(), Unplayed()}
	after := Update(before, []int{1, 2})
	got := []int{before[0].Points(), after[0].Points(), after[1].Points()}
	if want := []int{1000, 1053, 947}; !slices.Equal(got, want) {
		t.Errorf("a new player, the winner and the loser have %v points, want %v", got, want)
	}
}

func TestWinningNeverLowersPointsAndLosingNeverRaisesThem(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		players := 2 + rng.IntN(5)
		before, ranks := make([]Rating, players), make([]int, players)
		for i := range before {
			before[i], ranks[i] = Rating{Mu: 80*rng.Float64() - 15, Sigma: 0.5 + 8*rng.Float64()}, 2+rng.IntN(3)
		}
		const winner, loser = 0, 1
		ranks[winner], ranks[loser] = 1, 6
		after := Update(before, ranks)
		if after[winner].Points() < before[winner].Points() || after[loser].Points() > before[loser].Points() {
			t.Fatalf("%v ranked %v became %v", before, ranks, after)
		}
	}
}

func TestAmongEqualsABetterPlaceGainsMoreAndATieTheSame(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		ranks := make([]int, 2+rng.IntN(5))
		for i := range ranks {
			ranks[i] = rng.IntN(len(ranks))
		}
		after := Update(slices.Repeat([]Rating{Unplayed()}, len(ranks)), ranks)
		for i := 1; i < len(ranks); i++ {
			ahead := after[0].Points() - after[i].Points()
			if ranks[0] < ranks[i] != (ahead > 0) || ranks[0] == ranks[i] != (ahead == 0) {
				t.Fatalf("the places %v gave %v", ranks, after)
			}
		}
	}
}
