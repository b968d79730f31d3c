package rating

import "math"

// Players are rated by the Plackett-Luce model of Weng and Lin, "A Bayesian
// Approximation Method for Online Ranking" (2011).

// The model's constants, which are the defaults of the openskill libraries.
const (
	newMu    = 25.0
	newSigma = newMu / 3
	luck     = newMu / 6   // beta: how far one game's play strays from skill
	drift    = newMu / 300 // tau: the doubt added before each game, so that a rating never sets hard
	floor    = 1e-4        // kappa: the least share of its variance that a rating keeps
)

const (
	newPoints   = 1000
	pointsPerMu = 20
)

// Rating is a belief about one player's skill: a mean and a standard deviation.
type Rating struct{ Mu, Sigma float64 }

// Unplayed is the rating of someone who has not played.
func Unplayed() Rating { return Rating{Mu: newMu, Sigma: newSigma} }

// Points is the rating as players see it, starting at 1000. It follows Mu alone,
// since a measure that also rewards certainty can rise after a last place. So
// winning alone never lowers it and being last alone never raises it, while a
// shared place is a draw, which costs the favourite.
func (r Rating) Points() int { return newPoints + int(math.Round(pointsPerMu*(r.Mu-newMu))) }

// Update gives the ratings after one game. ranks has a place for each rating:
// lower is better, equal is a tie, and only their order matters.
func Update(ratings []Rating, ranks []int) []Rating {
	variances := make([]float64, len(ratings))
	var total float64
	for i, r := range ratings {
		variances[i] = r.Sigma*r.Sigma + drift*drift
		total += variances[i] + luck*luck
	}
	spread := math.Sqrt(total)
	strength := func(player int) float64 { return math.Exp(ratings[player].Mu / spread) }

	// The model reads a result as one contest a place, among those not placed higher. Players who
	// tie take their places in no known order, so each counts as partly gone from the later of
	// those contests. This is Efron's rule for ties; it makes a better place gain more among equals.
	surprise, learnt := make([]float64, len(ratings)), make([]float64, len(ratings))
	for winner, place := range ranks {
		gone := float64(count(ranks[:winner], place)) / float64(count(ranks, place))
		weights := make([]float64, len(ratings))
		var field float64
		for player, rank := range ranks {
			switch {
			case rank == place:
				weights[player] = strength(player) * (1 - gone)
			case rank > place:
				weights[player] = strength(player)
			}
			field += weights[player]
		}
		surprise[winner]++
		for player, weight := range weights {
			chance := weight / field
			surprise[player] -= chance
			learnt[player] += chance * (1 - chance)
		}
	}

	updated := make([]Rating, len(ratings))
	for i, variance := range variances {
		sigma := math.Sqrt(variance)
		kept := 1 - learnt[i]*(sigma/spread)*(variance/total)
		updated[i] = Rating{
			Mu:    ratings[i].Mu + surprise[i]*variance/spread,
			Sigma: sigma * math.Sqrt(max(kept, floor)),
		}
	}
	return updated
}

func count(ranks []int, place int) (n int) {
	for _, rank := range ranks {
		if rank == place {
			n++
		}
	}
	return n
}
