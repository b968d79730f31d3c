package arena

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"facedown/games"
	"facedown/games/corners"
	"facedown/games/example"
	"facedown/games/htu"
	"facedown/games/tickets"
)

var shelf = games.Shelf{corners.Game(), tickets.Game(), htu.Game(), example.Game()}

// random is a simulation of so many games between three Random seats.
func random(game games.Game, n int, options games.Options) Simulation {
	return Simulation{Game: game, Seats: slices.Repeat([]games.Level{games.Random}, 3), Options: options, Games: n, Seed: 1}
}

// recordsOf runs a simulation and returns its file of records.
func recordsOf(t testing.TB, s Simulation) string {
	t.Helper()
	var file bytes.Buffer
	s.Records = &file
	if _, err := s.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestASeedGivesTheSameGamesOnAnyNumberOfCores(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	s := random(example.Game(), 60, nil)
	s.Seats[0] = games.Easy
	alone := recordsOf(t, s)
	runtime.GOMAXPROCS(7)
	if recordsOf(t, s) != alone {
		t.Error("seven cores played other games than one did")
	}
	s.Seed++
	if recordsOf(t, s) == alone {
		t.Error("another seed played the same games")
	}
}

func TestEachGameHasItsOwnSeedAndFirstSeat(t *testing.T) {
	s, played := random(example.Game(), 50, nil), 0
	s.Progress = func() { played++ }
	seeds, firsts := map[games.Seed]bool{}, map[games.Seat]bool{}
	for line := range strings.Lines(recordsOf(t, s)) {
		record := decode[games.Record](t, line)
		if len(record.Computers) != 3 || record.Computers[2] != games.Random {
			t.Fatalf("the record names the computers %v", record.Computers)
		}
		seeds[record.Seed], firsts[record.First] = true, true
	}
	if played != 50 || len(seeds) != 50 || len(firsts) != 3 {
		t.Errorf("%d games had %d seeds and %d first seats, want 50, 50 and 3", played, len(seeds), len(firsts))
	}
}

type fullDisk struct{}

var errFull = errors.New("the disk is full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestALongSimulationStopsWhenAskedOrWhenItCannotWrite(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	s := random(example.Game(), math.MaxInt32, nil)
	s.Progress = stop
	if _, err := s.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
	s.Records = fullDisk{}
	if _, err := s.Run(t.Context()); !errors.Is(err, errFull) {
		t.Errorf("got %v, want %v", err, errFull)
	}
}

func TestTheReportSplitsSharedWinsAndCountsPositionsFromTheFirstSeat(t *testing.T) {
	tally := NewTally(games.Game{Name: "Prizes"}, games.Setup{Players: 3, Options: games.Options{"style": "plain"}})
	for range 25 {
		for steps, game := range []games.Record{
			{First: 0, Ranks: []int{1, 2, 3}},
			{First: 1, Ranks: []int{1, 2, 2}},
			{First: 1, Ranks: []int{1, 3, 2}},
			{First: 2, Ranks: []int{3, 1, 1}},
		} {
			game.Players, game.Steps = 3, slices.Repeat([]games.Moves{{0: {1}, 1: {1}}}, steps+1)
			tally.add(outcome{record: game})
		}
	}
	report := tally.Report()
	report.Seats, report.Seed, report.Seconds = []games.Level{games.Hard, games.Random, games.Random}, 1, 1.5
	want := `Prizes, 3 players, style=plain
100 games from seed 1: 500 moves in 1.50 s

Seat       Win share   95% interval
0 hard         75.0%   65.7 - 82.5%  above fair
1 random       12.5%    7.4 - 20.4%  below fair
2 random       12.5%    7.4 - 20.4%  below fair

Position   Win share   95% interval
first          37.5%   28.6 - 47.3%
second          0.0%     0.0 - 3.7%  below fair
third          62.5%   52.7 - 71.4%  above fair

Fair share   33.3%
Shared wins  25.0%, split among the winners
Length       1 to 4 steps: mean 2.5, median 2, 9 in 10 within 4
`
	if diff := cmp.Diff(want, report.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestReplayStopsAfterAnyStep(t *testing.T) {
	game := tickets.Game()
	record := decode[games.Record](t, recordsOf(t, random(game, 1, nil)))
	walked, err := Replay(game, record, 0)
	if err != nil {
		t.Fatal(err)
	}
	for i, moves := range record.Steps {
		if _, err := walked.Play(moves); err != nil {
			t.Fatal(err)
		}
		if match, err := Replay(game, record, i+1); err != nil || !reflect.DeepEqual(match, walked) {
			t.Fatalf("after %d steps got %+v, %v; want %+v", i+1, match, err, walked)
		}
	}
	if !walked.Over() || !slices.Equal(walked.State.Ranks(), record.Ranks) {
		t.Errorf("the replay does not end with the ranks %v", record.Ranks)
	}
}

func TestReplayRefusesWhatTheRecordDoesNotHold(t *testing.T) {
	game := example.Game()
	record := decode[games.Record](t, recordsOf(t, random(game, 1, nil)))
	record.Steps[1] = record.Steps[0]
	for steps, want := range map[int]string{-1: "has 5 steps", 6: "has 5 steps", 2: "steps[1]"} {
		if _, err := Replay(game, record, steps); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d steps: got %v, want %q", steps, err, want)
		}
	}
	if _, err := Replay(htu.Game(), record, 0); err == nil {
		t.Error("a record was replayed as another game")
	}
}

func TestReplayNeverShowsWhatDidNotHappen(t *testing.T) {
	game := example.Game()
	text := recordsOf(t, random(game, 1, nil))
	revised, redealt := game, game
	revised.Revision++
	redealt.New = func(setup games.Setup, chance *rand.Rand) games.State {
		chance.Uint64()
		return game.New(setup, chance)
	}
	for _, corrected := range []games.Game{revised, redealt} {
		if _, err := Replay(corrected, decode[games.Record](t, text), 0); !errors.Is(err, ErrOtherRules) {
			t.Errorf("got %v, want %v", err, ErrOtherRules)
		}
	}
	if _, err := Replay(game, decode[games.Record](t, pretty(t, text)), 2); err != nil {
		t.Errorf("a record in another layout: %v", err)
	}
	redealt.Revision = 2
	err := Verify(games.Shelf{redealt}, strings.NewReader(text), func(Verified) error { return nil })
	if !errors.Is(err, ErrOtherRules) || !strings.Contains(err.Error(), "revision 0 of Prizes, and this program has revision 2") {
		t.Errorf("verify says %v", err)
	}
}
