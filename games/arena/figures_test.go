package arena

import (
	"fmt"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/example"
)

func TestAFigureCountsEachGameAsOneSample(t *testing.T) {
	var mean, lone, alike, few Ratio
	for i := range 100 {
		mean.Add(float64(i%10), 1)
		mean.Add(7, 0)
		lone.Add(float64(i%4/3), 1)
		alike.Add(float64(i%4/3*8), 8)
	}
	few.Add(3, 4)
	for _, c := range []struct {
		got  Estimate
		want string
	}{
		{mean.Estimate("", false), "4.50 3.93 - 5.07 100"},
		{lone.Estimate("", true), "25.0% 17.5 - 34.3% 100"},
		{alike.Estimate("", true), "25.0% 17.5 - 34.3% 100"},
		{few.Estimate("", false), "0.75 1"},
		{few.Estimate("", true), "3 of 4 1"},
		{new(Ratio).Estimate("", true), "- 0"},
	} {
		if got := strings.Join(strings.Fields(fmt.Sprintln(c.got, c.got.interval(), c.got.Games)), " "); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestASimulationShowsItsGamesFigures(t *testing.T) {
	s := random(example.Game(), 400, nil)
	s.Seats = s.Seats[:2]
	report, err := s.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if ties := report.Figures[0]; ties.Interval[0] > 0.2 || ties.Interval[1] < 0.2 || !strings.Contains(report.String(), "prizes lost to a tie") {
		t.Errorf("two random bids tie one time in five, but the report is\n%v", report)
	}
}

// scoreboard is a game at a moment when its seats have these points.
type scoreboard struct {
	games.State
	points []int
}

func (s scoreboard) Points() []int { return s.points }

func TestTheLeadChangesOnlyWhenAnotherSeatIsAloneAhead(t *testing.T) {
	var l lead
	for _, points := range [][]int{{0, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, 2, 0}, {2, 2, 2}, {2, 2, 3}, {7, 2, 3}} {
		l.follow(scoreboard{points: points})
	}
	if score, margin := l.top(); l.changes != 2 || score != 7 || margin != 4 {
		t.Errorf("got %d changes, a score of %d and a margin of %d; want 2, 7 and 4", l.changes, score, margin)
	}
}

func TestRecordsGiveTheFiguresOfTheirSimulation(t *testing.T) {
	for _, game := range shelf[:3] {
		var file strings.Builder
		s := random(game, 20, nil)
		s.Records = &file
		simulated, err := s.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		setup, _ := s.Setup()
		tally := NewTally(game, setup)
		for line := range strings.Lines(file.String()) {
			tally.Add(decode[games.Record](t, line))
		}
		replayed := tally.Report()
		replayed.Seats = s.Seats
		if replayed.Tables() != simulated.Tables() || replayed.Margin.Value == 0 || replayed.LeadChanges.Value == 0 {
			t.Errorf("the simulation gave\n%v\nand its records\n%v", simulated, replayed)
		}
	}
}
