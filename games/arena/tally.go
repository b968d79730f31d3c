package arena

import (
	"maps"
	"math"
	"slices"
	"time"

	"facedown/games"
)

// tally adds up finished games.
type tally struct {
	games, moves, shared int
	bySeat, byPosition   []float64   // wins; a shared one is split
	lengths              map[int]int // games, by their number of steps
}

func newTally(players int) *tally {
	return &tally{bySeat: make([]float64, players), byPosition: make([]float64, players), lengths: map[int]int{}}
}

func (t *tally) add(record games.Record) {
	t.games++
	t.lengths[len(record.Steps)]++
	for _, moves := range record.Steps {
		t.moves += len(moves)
	}
	var winners []int
	for seat, rank := range record.Ranks {
		if rank == 1 {
			winners = append(winners, seat)
		}
	}
	if len(winners) > 1 {
		t.shared++
	}
	for _, seat := range winners {
		position := (seat - int(record.First) + record.Players) % record.Players
		t.bySeat[seat] += 1 / float64(len(winners))
		t.byPosition[position] += 1 / float64(len(winners))
	}
}

func (t *tally) report(s Simulation, options games.Options, took time.Duration) *Report {
	report := &Report{
		name: s.Game.Name, Game: s.Game.ID, Seats: s.Seats, Options: options, Seed: s.Seed,
		Games: t.games, Moves: t.moves, Seconds: took.Seconds(),
		SharedWins: float64(t.shared) / float64(t.games), Steps: t.length(),
	}
	report.WinShare, report.WinInterval = t.shares(t.bySeat)
	report.PositionShare, report.PositionInterval = t.shares(t.byPosition)
	return report
}

func (t *tally) shares(wins []float64) (shares []float64, intervals [][2]float64) {
	for _, won := range wins {
		share := won / float64(t.games)
		shares, intervals = append(shares, share), append(intervals, wilson(share, t.games))
	}
	return shares, intervals
}

// wilson is the 95% Wilson score interval. Split wins vary less than whole
// ones, so with many of them it errs on the wide side.
func wilson(share float64, games int) [2]float64 {
	const z = 1.959964
	n := float64(games)
	centre := share + z*z/(2*n)
	spread := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return [2]float64{max(0, (centre-spread)/scale), min(1, (centre+spread)/scale)}
}

func (t *tally) length() Length {
	steps := slices.Sorted(maps.Keys(t.lengths))
	length := Length{Min: steps[0], Max: steps[len(steps)-1]}
	shorter, total := 0, 0
	for _, n := range steps {
		if shorter*2 < t.games {
			length.Median = n
		}
		if shorter*10 < t.games*9 {
			length.P90 = n
		}
		shorter += t.lengths[n]
		total += n * t.lengths[n]
	}
	length.Mean = float64(total) / float64(t.games)
	return length
}
