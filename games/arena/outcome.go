package arena

import (
	"slices"

	"facedown/games"
)

// outcome is what a tally takes from one finished game.
type outcome struct {
	record games.Record
	end    games.State // nil if today's rules do not lead to the record
	lead   lead
}

// outcomeOf plays a record again.
func outcomeOf(game games.Game, setup games.Setup, record games.Record) outcome {
	o := outcome{record: record}
	if record.Revision != game.Revision {
		return o
	}
	setup.First = record.First
	match := game.Deal(setup, record.Seed)
	for _, moves := range record.Steps {
		if _, err := match.Play(moves); err != nil {
			return o
		}
		o.lead.follow(match.State)
	}
	if match.Over() && slices.Equal(match.State.Ranks(), record.Ranks) {
		o.end = match.State
	}
	return o
}

// lead follows who is ahead in a game. While the top is shared, the lead stays with whoever had it.
type lead struct {
	points  []int // the latest; nil if the game keeps no score
	taken   bool
	leader  int
	changes int
}

func (l *lead) follow(state games.State) {
	switch state := state.(type) {
	case games.Scored:
		l.points = state.Points()
	case games.InRounds:
		_, l.points = state.Standing()
	default:
		return
	}
	best := slices.Max(l.points)
	leader := slices.Index(l.points, best)
	if slices.Contains(l.points[leader+1:], best) {
		return
	}
	if l.taken && leader != l.leader {
		l.changes++
	}
	l.taken, l.leader = true, leader
}

// top gives the highest score, and by how much it beats the next.
func (l *lead) top() (score, margin int) {
	points := slices.Sorted(slices.Values(l.points))
	slices.Reverse(points)
	return points[0], points[0] - points[1]
}
