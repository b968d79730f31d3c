package htu

import (
	"math"
	"testing"
)

func TestNormalExpectsTheKnownValues(t *testing.T) {
	htu, tu := rules{Top: hundreds}, rules{Top: tens}
	tests := []struct {
		name string
		plan *plan
		hand hand
		want float64
	}{
		{"a game of HTU", planFor(htu), htu.newHand(), 2360.941},
		{"a game of TU", planFor(tu), tu.newHand(), 315.297},
		{"one round of HTU with no discard", solve(htu, 8), hand{allDigits, htu.emptyGrid()}, 715.375},
		{"one round of TU", solve(tu, 8), tu.newHand(), 62},
	}
	for _, test := range tests {
		if got := test.plan.value(test.hand); math.Abs(got-test.want) > 0.0005 {
			t.Errorf("%s is worth %.4f, want %.3f", test.name, got, test.want)
		}
	}
}
