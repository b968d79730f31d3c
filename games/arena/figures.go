package arena

import (
	"fmt"
	"math"
	"strconv"
)

// z is how many standard errors a 95% interval reaches to each side.
const z = 1.959964

// Fewest is the fewest games from which an interval or a comparison means something.
const Fewest = 10

// Estimate is what some games say about a figure.
type Estimate struct {
	Name  string  `json:"name"`
	Share bool    `json:"share"` // Value is a fraction
	Value float64 `json:"value"`
	// Interval is the low and the high end at 95%, or empty under Fewest games.
	Interval []float64 `json:"interval"`
	Games    int       `json:"games"` // that had something to tell

	Sums Ratio `json:"-"` // that it was made from
}

// String words the value. A share of too few games is a count: "2 of 3".
func (e Estimate) String() string {
	switch {
	case e.Games == 0:
		return "-"
	case !e.Share:
		return fmt.Sprintf("%.2f", e.Value)
	case e.Games < Fewest:
		total := strconv.FormatFloat(math.Round(10*e.Sums.Total)/10, 'f', -1, 64)
		return fmt.Sprintf("%s of %.0f", total, e.Sums.Count)
	}
	return fmt.Sprintf("%.1f%%", 100*e.Value)
}

func (e Estimate) interval() string {
	switch {
	case len(e.Interval) == 0:
		return ""
	case e.Share:
		return fmt.Sprintf("%.1f - %.1f%%", 100*e.Interval[0], 100*e.Interval[1])
	}
	return fmt.Sprintf("%.2f - %.2f", e.Interval[0], e.Interval[1])
}

// Ratio adds up a figure over games, in constant memory. Each game is one
// sample however much it counts, since what happens within a game is related.
type Ratio struct {
	Total, Count float64

	games                   int
	totals, counts, product float64 // sums of squares, and of total times count
}

// Add takes one game's total and count; see games.Figure.
func (r *Ratio) Add(total, count float64) {
	if count != 0 {
		*r = r.plus(Ratio{Total: total, Count: count, games: 1, totals: total * total, counts: count * count, product: total * count})
	}
}

// AddWhether takes one game, in which something happened or did not.
func (r *Ratio) AddWhether(happened bool) {
	if happened {
		r.Add(1, 1)
	} else {
		r.Add(0, 1)
	}
}

func (r *Ratio) plus(other Ratio) Ratio {
	return Ratio{
		Total: r.Total + other.Total, Count: r.Count + other.Count, games: r.games + other.games,
		totals: r.totals + other.totals, counts: r.counts + other.counts, product: r.product + other.product,
	}
}

// variance is the square of the ratio's standard error.
func (r *Ratio) variance() float64 {
	v := r.Total / r.Count
	return max(0, r.totals-2*v*r.product+v*v*r.counts) / (r.Count * r.Count)
}

// noVariance is what rounding leaves of the variance of a figure that never varies.
const noVariance = 1e-15

// Estimate gives a share Wilson's interval, and any other figure Student's.
func (r *Ratio) Estimate(name string, share bool) Estimate {
	e := Estimate{Name: name, Share: share, Interval: []float64{}, Games: r.games, Sums: *r}
	if r.games > 0 {
		e.Value = r.Total / r.Count
	}
	n, v := float64(r.games), e.Value
	switch {
	case r.games < Fewest:
	case share && v >= 0 && v <= 1:
		if r.variance() > noVariance {
			n = min(v*(1-v)/r.variance(), max(n, r.Count)) // as many lone trials would vary as much
		}
		interval := wilson(v, n)
		e.Interval = interval[:]
	default:
		free := n - 1
		student := z + (z*z*z+z)/(4*free) + (5*math.Pow(z, 5)+16*z*z*z+3*z)/(96*free*free)
		reach := student * math.Sqrt(r.variance()*n/free)
		e.Interval = []float64{v - reach, v + reach}
	}
	return e
}

// Distance is how many standard errors lie between two estimates, or 0 if either has under Fewest games.
//
// The error is the larger of two. That of the games pooled guards against a small
// sample that happens not to vary; that of each apart, against one with a freak game.
func (e Estimate) Distance(from Estimate) float64 {
	if e.Games < Fewest || from.Games < Fewest {
		return 0
	}
	both := e.Sums.plus(from.Sums)
	pooled := both.variance() * float64(both.games) * (1/float64(e.Games) + 1/float64(from.Games))
	apart := e.Sums.variance() + from.Sums.variance()
	t := (e.Value - from.Value) / math.Sqrt(max(pooled, apart, noVariance))
	// Few games tell their own error badly. This is Wallace's way from Student's t to the normal scale.
	free := float64(min(e.Games, from.Games) - 1)
	return (8*free + 1) / (8*free + 3) * math.Sqrt(free*math.Log1p(t*t/free))
}

// wilson is the 95% Wilson score interval of a share of n trials. Split wins
// vary less than whole ones, so with many of them it errs on the wide side.
func wilson(share, n float64) [2]float64 {
	centre := share + z*z/(2*n)
	spread := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return [2]float64{max(0, (centre-spread)/scale), min(1, (centre+spread)/scale)}
}
