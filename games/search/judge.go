package search

import (
	"math"

	"facedown/games"
)

// outcome is how a playout ended for one seat.
type outcome struct {
	win float64 // its share of the win; for a round, 1 if nobody gained more
	// reward, from 0 to 1, also tells playouts apart where wins are rare.
	reward float64
}

// outcomes has an outcome for each seat.
type outcomes [games.MaxSeats]outcome

// judge says when a playout is over, and what it was worth.
type judge struct {
	standing standing // nil if playouts run to the end of the game
	round    int      // that the playout began in
	points   []int    // as it began
	widest   float64  // the greatest lead that any seat has gained or lost in a round
}

func (j *judge) begin(state games.State) {
	if j.standing != nil {
		round, points := j.standing(state)
		j.round, j.points = round, append(j.points[:0], points...)
	}
}

func (j *judge) roundOver(state games.State) bool {
	if j.standing == nil {
		return false
	}
	round, _ := j.standing(state)
	return round != j.round
}

func (j *judge) end(state games.State) outcomes {
	switch {
	case len(state.Waiting()) == 0:
		return byRanks(state.Ranks())
	case j.standing != nil:
		_, points := j.standing(state)
		return j.byGains(points)
	}
	return byRanks(make([]int, games.MaxSeats))
}

// byRanks rewards the win and the seats that were beaten alike.
func byRanks(ranks []int) (all outcomes) {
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
		all[seat] = outcome{win: win, reward: (win + beaten) / 2}
	}
	return all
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
