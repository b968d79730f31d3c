package arena

import (
	"maps"
	"slices"

	"facedown/games"
)

var positions = [games.MaxSeats]string{"first", "second", "third", "fourth", "fifth", "sixth"}

// Tally adds up finished games of one setup, whoever played them, in constant memory.
type Tally struct {
	game                       games.Game
	setup                      games.Setup
	games, moves               int
	lengths                    map[int]int // games, by their number of steps
	bySeat, byPosition         []Ratio     // wins; a shared one is split
	steps, shared              Ratio
	score, margin, leadChanges Ratio
	figures                    []Ratio // the game's own
}

// NewTally starts a tally. The setup's first seat does not matter.
func NewTally(game games.Game, setup games.Setup) *Tally {
	return &Tally{
		game: game, setup: setup, bySeat: make([]Ratio, setup.Players), byPosition: make([]Ratio, setup.Players),
		lengths: map[int]int{}, figures: make([]Ratio, len(game.Figures)),
	}
}

// Add counts a game, which it plays again; the record needs no events. One that
// was played by other rules than today's counts only for its winners and its length.
func (t *Tally) Add(record games.Record) { t.add(outcomeOf(t.game, t.setup, record)) }

func (t *Tally) add(o outcome) {
	t.games++
	t.lengths[len(o.record.Steps)]++
	t.steps.Add(float64(len(o.record.Steps)), 1)
	for _, moves := range o.record.Steps {
		t.moves += len(moves)
	}
	t.addWins(o.record)
	if o.end == nil {
		return
	}
	for i, figure := range t.game.Figures {
		t.figures[i].Add(figure.Of(o.end))
	}
	if len(o.lead.points) > 1 {
		score, margin := o.lead.top()
		t.score.Add(float64(score), 1)
		t.margin.Add(float64(margin), 1)
		t.leadChanges.Add(float64(o.lead.changes), 1)
	}
}

func (t *Tally) addWins(record games.Record) {
	winners := 0
	for _, rank := range record.Ranks {
		if rank == 1 {
			winners++
		}
	}
	t.shared.AddWhether(winners > 1)
	for seat, rank := range record.Ranks {
		won := 0.0
		if rank == 1 {
			won = 1 / float64(winners)
		}
		position := (seat - int(record.First) + record.Players) % record.Players
		t.bySeat[seat].Add(won, 1)
		t.byPosition[position].Add(won, 1)
	}
}

// Report sums up the games so far. It has no Seats, Seed or Seconds, which only a simulation knows.
func (t *Tally) Report() *Report {
	r := &Report{
		name: t.game.Name, Game: t.game.ID, Options: t.setup.Options, Games: t.games, Moves: t.moves, Figures: []Estimate{},
		Length:      t.steps.Estimate("steps a game", false),
		Shared:      t.shared.Estimate("games with a shared win", true),
		Score:       t.score.Estimate("winning score", false),
		Margin:      t.margin.Estimate("winning margin", false),
		LeadChanges: t.leadChanges.Estimate("lead changes a game", false),
	}
	for i, figure := range t.game.Figures {
		r.Figures = append(r.Figures, t.figures[i].Estimate(figure.Name, figure.Share))
	}
	for i := range t.setup.Players {
		r.BySeat = append(r.BySeat, t.bySeat[i].Estimate("", true))
		r.ByPosition = append(r.ByPosition, t.byPosition[i].Estimate(positions[i], true))
	}
	if t.games > 0 {
		r.SharedWins, r.Steps = r.Shared.Value, t.length(r.Length.Value)
		r.WinShare, r.WinInterval = shares(r.BySeat)
		r.PositionShare, r.PositionInterval = shares(r.ByPosition)
	}
	return r
}

func shares(wins []Estimate) (shares []float64, intervals [][2]float64) {
	for _, won := range wins {
		shares, intervals = append(shares, won.Value), append(intervals, wilson(won.Value, float64(won.Games)))
	}
	return shares, intervals
}

func (t *Tally) length(mean float64) Length {
	steps := slices.Sorted(maps.Keys(t.lengths))
	length := Length{Mean: mean, Min: steps[0], Max: steps[len(steps)-1]}
	shorter := 0
	for _, n := range steps {
		if shorter*2 < t.games {
			length.Median = n
		}
		if shorter*10 < t.games*9 {
			length.P90 = n
		}
		shorter += t.lengths[n]
	}
	return length
}
