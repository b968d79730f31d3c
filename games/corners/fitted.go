package corners

import "facedown/games"

// fitted holds the weights for each size of table, fitted to who went on to
// win in games between computers. To print a fresh fit, starting from this one:
//
//	go test ./games/corners -run FitWeights -v -fit 12000
var fitted = [games.MaxSeats + 1]weights{
	3: {
		group: [...]bySize{
			{0, 0.07, 0.09, 0, 0, 0},
			{0, -0.01, 0.02, 0, 0, 0},
			{0, -0.06, -0.04, 0, 0, 0},
			{0, -0.18, -0.18, 0, 0, 0},
		},
		largest: bySize{0, -0.18, 0.07, 0, 0, 0},
		loose:   bySize{0, 0.04, 1.07, 0, 0, 0},
		offered: bySize{0, 0.10, 0.89, 0, 0, 0},
		kinds:   [...]float64{0, -0.39, -0.02, 0.08, -0.02},
		bidding: [...]float64{0, -0.69, -0.39, -0.02, 0.15},
		late:    [...]float64{0.28, 0.27, 0.93, 0.71},
		leading: 0.16,
	},
	4: {
		group: [...]bySize{
			{0, -0.05, 0, -0.01, 0, 0},
			{0, -0.06, -0.03, -0.04, 0, 0},
			{0, -0.07, -0.09, -0.16, 0, 0},
			{0, -0.14, -0.15, -0.19, 0, 0},
		},
		largest: bySize{0, -0.24, -0.16, 0.22, 0, 0},
		loose:   bySize{0, 0.28, 0.58, 1.39, 0, 0},
		offered: bySize{0, 0.09, 0.31, 1.07, 0, 0},
		kinds:   [...]float64{0, -0.01, 0.11, 0.01, -0.03},
		bidding: [...]float64{0, -0.47, -0.05, 0.08, 0.18},
		late:    [...]float64{1.84, 1.59, 0.96, -0.19},
		leading: 0.24,
	},
	5: {
		group: [...]bySize{
			{0, -0.01, 0.01, 0.14, 0.11, 0},
			{0, -0.07, -0.02, 0.03, 0.01, 0},
			{0, -0.08, -0.16, -0.07, -0.06, 0},
			{0, -0.09, -0.14, -0.04, -0.06, 0},
		},
		largest: bySize{0, -0.21, -0.20, -0.17, 0.35, 0},
		loose:   bySize{0, 0.13, 0.35, 0.65, 1.31, 0},
		offered: bySize{0, 0.08, 0.11, 0.33, 1.06, 0},
		kinds:   [...]float64{0, -0.34, -0.07, -0.01, 0.08},
		bidding: [...]float64{0, -0.23, -0.04, 0.09, 0.17},
		late:    [...]float64{2.52, 1.23, 0.26, -0.29},
		leading: 0.98,
	},
	6: {
		group: [...]bySize{
			{0, -0.14, -0.05, 0.09, 0.36, 0.11},
			{0, -0.17, -0.15, 0.01, 0.22, -0.16},
			{0, -0.18, -0.17, 0, 0.25, -0.02},
			{0, -0.18, -0.17, 0.02, 0.28, -0.08},
		},
		largest: bySize{0, -0.19, -0.15, -0.32, -0.25, 0.47},
		loose:   bySize{0, 0.13, 0.25, 0.44, 0.52, 1.34},
		offered: bySize{0, 0.04, 0.04, 0.09, 0.38, 1.22},
		kinds:   [...]float64{0, -0.55, -0.13, 0.02, 0.27},
		bidding: [...]float64{0, -0.22, 0.02, 0.15, 0.17},
		late:    [...]float64{3.15, 0.79, 0.13, -0.27},
		leading: 0.93,
	},
}
