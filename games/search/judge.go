package search

import (
	"math"

	"facedown/games"
)

// outcome is how a playout ended for one seat.
type outcome struct {
	win float64 // its share of the win; for a round, 1 if nobody gained more
	// reward, from 0 to 1, also tells playouts apart where wins are rare, or are decided much later.
	reward float64
}

// outcomes has an outcome for each seat.
type outcomes [games.MaxSeats]outcome

// judge says when a playout is over, and what it was worth.
type judge struct {
	round  int     // that the playout began in
	points []int   // as it began
	widest float64 // the greatest lead that any seat has gained or lost in a round

	steps, deals int // in all playouts so far
	fewestDeals  int
}

func (j *judge) begin(state games.State) {
	if rounds, ok := state.(games.InRounds); ok {
		round, points := rounds.Standing()
		j.round, j.points = round, append(j.points[:0], points...)
	}
}

func (j *judge) roundOver(state games.State) bool {
	rounds, ok := state.(games.InRounds)
	if !ok {
		return false
	}
	round, _ := rounds.Standing()
	return round != j.round
}

func (j *judge) end(state games.State, steps, deals int) outcomes {
	rounds, inRounds := state.(games.InRounds)
	over := len(state.Waiting()) == 0
	switch {
	case over && inRounds:
		return byRanks(state.Ranks(), 1)
	case over:
		return byRanks(state.Ranks(), j.margin(steps, deals))
	case inRounds:
		_, points := rounds.Standing()
		return j.byGains(points)
	}
	return byRanks(make([]int, games.MaxSeats), 1)
}

// byRanks rewards the win and the seats that were beaten alike. A margin below 1 brings the rewards closer together.
func byRanks(ranks []int, margin float64) (all outcomes) {
	for seat, own := range ranks {
		var level, behind, win float64
		for _, rank := range ranks {
			if rank == own {
				level++
			} else if rank > own {
				behind++
			}
		}
		if own <= 1 {
			win = 1 / level
		}
		beaten := (behind + (level-1)/2) / float64(max(len(ranks)-1, 1))
		all[seat] = outcome{win: win, reward: 0.5 + margin*(win+beaten-1)/2}
	}
	return all
}

// margin guesses how clearly a game of many rounds was won, from how few deals
// that took. One round seldom changes the winner, but it does change that. A
// game with chance in most steps has no such rounds.
func (j *judge) margin(steps, deals int) float64 {
	const (
		shortestRound = 3 // steps
		eachDeal      = 0.8
	)
	if j.steps == 0 || deals < j.fewestDeals {
		j.fewestDeals = deals
	}
	j.steps, j.deals = j.steps+steps, j.deals+deals
	if j.steps < shortestRound*j.deals {
		return 1
	}
	return math.Pow(eachDeal, float64(deals-j.fewestDeals))
}

// byGains rewards what each seat has gained in the round, beyond the others' average.
func (j *judge) byGains(points []int) (all outcomes) {
	var leads [games.MaxSeats]float64
	sum, most := 0, math.MinInt
	for seat := range points {
		gain := points[seat] - j.points[seat]
		sum, most = sum+gain, max(most, gain)
	}
	for seat := range points {
		gain := points[seat] - j.points[seat]
		leads[seat] = float64(gain) - float64(sum-gain)/float64(max(len(points)-1, 1))
		j.widest = max(j.widest, math.Abs(leads[seat]))
		if gain == most {
			all[seat].win = 1
		}
	}
	for seat := range points {
		all[seat].reward = 0.5 + leads[seat]/max(j.widest, 1)/2
	}
	return all
}
