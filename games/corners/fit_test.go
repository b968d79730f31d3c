package corners

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"facedown/games"
)

var fitGames = flag.Int("fit", 0, "print new weights for fitted.go, from this `number` of three-player games, and fewer at larger tables")

// TestFitWeights fits the weights to who went on to win from each position.
func TestFitWeights(t *testing.T) {
	if *fitGames == 0 {
		t.Skip("run with -fit 12000")
	}
	for players := 3; players <= games.MaxSeats; players++ {
		rng := rand.New(rand.NewPCG(1, uint64(players)))
		var lessons []lesson
		for range *fitGames * 3 / players {
			lessons = append(lessons, practise(players, rng)...)
		}
		w, loss := fit(lessons, rng)
		if guess := math.Log(float64(players)); loss >= guess {
			t.Errorf("%d players: a loss of %.4f is no better than a blind guess's %.4f", players, loss, guess)
		}
		fmt.Printf("\t%d: {\n%s\t},\n", players, w.source())
	}
}

// lesson is a position's traits, and how its game ended.
type lesson struct {
	in     seats
	traits []trait
	result chances
}

// trait is how much of one weight counts toward one seat's strength.
type trait struct {
	seat, weight uint8
	amount       float32
}

// practise plays a game in which each seat lays blindly two times in five, and
// else as Hard would against such seats, by the present weights. It keeps about a
// third of the positions, since those of one game are much alike.
func practise(players int, rng *rand.Rand) []lesson {
	var lessons []lesson
	p := opening(players, players, 0, defaultRounds(players))
	for !p.over() {
		if rng.IntN(3) == 0 {
			lessons = append(lessons, lesson{in: p.in(), traits: traitsOf(&p)})
		}
		m := &mind{view: &view{now: p}}
		for seat := range m.suspicions {
			m.suspicions[seat] = suspicion{blind: 0.4, sharp: 0.6}
		}
		m.study(p)
		m.solve(p.held[p.bidder])
		r := round{Bidder: p.bidder}
		for _, seat := range p.in().list() {
			r.Played[seat] = corner(m.blend(seat).pick(rng))
		}
		p = p.after(r.transfer())
	}
	for i := range lessons {
		lessons[i].result = p.result()
	}
	return lessons
}

// all lists every weight.
func (w *weights) all() []*float64 {
	all := []*float64{&w.leading}
	for _, row := range [][]float64{
		w.group[0][1:], w.group[1][1:], w.group[2][1:], w.group[3][1:],
		w.largest[1:], w.loose[1:], w.offered[1:], w.kinds[1:], w.bidding[1:], w.late[:],
	} {
		for i := range row {
			all = append(all, &row[i])
		}
	}
	return all
}

// traitsOf reads a position's traits off strengths, one weight at a time.
func traitsOf(p *position) []trait {
	var traits []trait
	var w weights
	for i, weight := range w.all() {
		*weight = 1
		for seat, amount := range w.strengths(p) {
			if amount != 0 {
				traits = append(traits, trait{uint8(seat), uint8(i), float32(amount)})
			}
		}
		*weight = 0
	}
	return traits
}

// fit is logistic regression by AdaGrad. It also returns the last pass's mean log loss.
func fit(lessons []lesson, rng *rand.Rand) (fitted *weights, loss float64) {
	const passes, rate = 8, 0.4
	fitted = new(weights)
	all := fitted.all()
	moved := make([]float64, len(all))
	for pass := range passes {
		loss = 0
		for _, n := range rng.Perm(len(lessons)) {
			l := lessons[n]
			var guess chances
			for _, t := range l.traits {
				guess[t.seat] += *all[t.weight] * float64(t.amount)
			}
			var odds chances
			for _, seat := range l.in.list() {
				odds[seat] = math.Exp(guess[seat])
			}
			guess = odds.shares()
			for _, seat := range l.in.list() {
				loss -= l.result[seat] * math.Log(guess[seat]) / float64(len(lessons))
			}
			for _, t := range l.traits {
				slope := (guess[t.seat] - l.result[t.seat]) * float64(t.amount)
				moved[t.weight] += slope * slope
				*all[t.weight] -= rate * float64(passes-pass) / passes * slope / math.Sqrt(moved[t.weight]+1)
			}
		}
	}
	return fitted, loss
}

// source writes the weights as fitted.go holds them.
func (w *weights) source() string {
	row := func(weights []float64) string {
		text := strings.ReplaceAll(fmt.Sprintf("%.2f", weights), "0.00", "0")
		return "{" + strings.ReplaceAll(strings.ReplaceAll(text[1:len(text)-1], " ", ", "), "-0,", "0,") + "}"
	}
	return fmt.Sprintf(`		group: [...]bySize{
			%s,
			%s,
			%s,
			%s,
		},
		largest: bySize%s,
		loose:   bySize%s,
		offered: bySize%s,
		kinds:   [...]float64%s,
		bidding: [...]float64%s,
		late:    [...]float64%s,
		leading: %.2f,
`, row(w.group[0][:]), row(w.group[1][:]), row(w.group[2][:]), row(w.group[3][:]), row(w.largest[:]),
		row(w.loose[:]), row(w.offered[:]), row(w.kinds[:]), row(w.bidding[:]), row(w.late[:]), w.leading)
}
