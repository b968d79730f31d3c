package verdict

import (
	"context"
	"slices"

	"facedown/games"
	"facedown/games/arena"
)

// Study is one simulation, run for each of some setups on the same seeds.
type Study struct {
	Simulation arena.Simulation
	Setups     []games.Options // each takes the place of the simulation's Options
}

// Check says why the study cannot be run, if it cannot.
func (s Study) Check() error {
	for _, options := range s.Setups {
		s.Simulation.Options = options
		if _, err := s.Simulation.Setup(); err != nil {
			return err
		}
	}
	return nil
}

// Games is how many the study plays in all.
func (s Study) Games() int {
	if mixed(s.Simulation.Seats) {
		return len(s.Setups) * s.Simulation.Games
	}
	return 2 * len(s.Setups) * s.Simulation.Games
}

// Run gives each setup's report, as it would be alone, and their comparison.
func (s Study) Run(ctx context.Context) ([]*arena.Report, *Comparison, error) {
	if err := s.Check(); err != nil {
		return nil, nil, err
	}
	var reports []*arena.Report
	var samples []Sample
	for _, options := range s.Setups {
		simulation := s.Simulation
		simulation.Options = options
		report, err := simulation.Run(ctx)
		if err != nil {
			return nil, nil, err
		}
		skill := report
		if !mixed(simulation.Seats) {
			simulation.Seats, simulation.Records = skillSeats(simulation.Seats), nil
			skill, err = simulation.Run(ctx)
			if err != nil {
				return nil, nil, err
			}
		}
		reports = append(reports, report)
		samples = append(samples, Sample{Options: report.Options, Play: report, Skill: skill.BySeat[0]})
	}
	return reports, compare(s.Simulation.Game, s.Simulation.Seats, samples), nil
}

func mixed(seats []games.Level) bool { return len(levelsOf(seats)) > 1 }

// levelsOf lists the different levels at a table, in the order of their first seats.
func levelsOf(seats []games.Level) (levels []games.Level) {
	for _, level := range seats {
		if !slices.Contains(levels, level) {
			levels = append(levels, level)
		}
	}
	return levels
}

// skillSeats is the table at which seat 0's wins tell how much skill counts:
// the given one if it has several levels, and else one Normal among Random.
func skillSeats(seats []games.Level) []games.Level {
	if mixed(seats) {
		return seats
	}
	return append([]games.Level{games.Normal}, slices.Repeat([]games.Level{games.Random}, len(seats)-1)...)
}
