package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"

	"facedown/games"
	"facedown/games/example"
	"facedown/games/htu"
)

// runArena runs simulate or verify, and returns all that it printed.
func runArena(ctx context.Context, args ...string) (string, error) {
	var line struct {
		Simulate simulateCmd `cmd:""`
		Verify   verifyCmd   `cmd:""`
	}
	command, err := kong.Must(&line).Parse(args)
	if err != nil {
		return "", err
	}
	var printed bytes.Buffer
	err = command.Run(&app{ctx: ctx, games: games.Shelf{htu.Game(), example.Game()}, stdout: &printed, stderr: &printed})
	return printed.String(), err
}

func TestSimulatePrintsOneJSONObjectAndNoProgressBar(t *testing.T) {
	printed, err := runArena(t.Context(), "simulate", "HTU", "--seats", "Normal, random", "--games", "40",
		"--seed", "7", "--option", "columns=tu", "--option", "Ties=Shared", "--json")
	if err != nil {
		t.Fatal(err)
	}
	var report struct {
		Games, Moves int
		Seconds      float64
		WinShare     []float64 `json:"win_share"`
		Options      games.Options
	}
	if err := json.Unmarshal([]byte(printed), &report); err != nil {
		t.Fatalf("%v in %s", err, printed)
	}
	if report.Games != 40 || report.Moves == 0 || report.Seconds <= 0 || report.Options["columns"] != "tu" || report.Options["ties"] != "shared" {
		t.Errorf("got %s", printed)
	}
	if shares := report.WinShare; len(shares) != 2 || shares[0] <= shares[1] || math.Abs(shares[0]+shares[1]-1) > 1e-9 {
		t.Errorf("normal and random won %v", shares)
	}
}

func TestSimulateNeedsOnlyAGame(t *testing.T) {
	printed, err := runArena(t.Context(), "simulate", "htu")
	if err != nil || !strings.Contains(printed, "\n1000 games from seed 1") || !strings.Contains(printed, "1 normal") {
		t.Errorf("got %v and\n%s", err, printed)
	}
}

func TestSimulateExplainsABadFlagAndLeavesTheFileAlone(t *testing.T) {
	file := filepath.Join(t.TempDir(), "records.jsonl")
	if err := os.WriteFile(file, []byte("kept"), 0o600); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		"chess":                                 "the games are htu and prizes",
		"htu --seats 4":                         "the levels are random, easy, normal, hard and search",
		"htu --seats hard":                      "takes 2 to 6 players, not 1; give a level for each, as in --seats hard,normal",
		"htu --games 0":                         "--games must be 1 or more",
		"htu --option ties":                     "NAME=VALUE",
		"htu --option tie=sum":                  "its options are: columns, memory, ties, turns",
		"htu --vary ties":                       "NAME=A,B",
		"htu --vary ties=sum,all":               "must be sum or shared",
		"htu --vary tie=sum":                    "its options are: columns, memory, ties, turns",
		"htu --vary ties=sum --option ties=sum": "ties is given twice",
		"htu --vary a=1,2,3,4,5 --vary b=1,2,3,4 --vary c=1,2,3,4": "at most 64 setups, and with the values of c there are already 80",
		"htu --option ties=all": "must be sum or shared",
	} {
		_, err := runArena(t.Context(), append([]string{"simulate", "--records", file}, strings.Fields(args)...)...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("simulate %s: got %v, want %q", args, err, want)
		}
	}
	if text, err := os.ReadFile(file); err != nil || string(text) != "kept" {
		t.Errorf("the file holds %q, %v", text, err)
	}
}

func TestSimulateSaysWhenItCannotWriteOrWasStopped(t *testing.T) {
	_, err := runArena(t.Context(), "simulate", "prizes", "--records", filepath.Join(t.TempDir(), "no", "folder"))
	if !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v, want %v", err, os.ErrNotExist)
	}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if printed, err := runArena(ctx, "simulate", "prizes"); !errors.Is(err, context.Canceled) || printed != "" {
		t.Errorf("got %v and %q, want %v and no report", err, printed, context.Canceled)
	}
}

func TestVaryRunsEachCombinationAsItWouldRunAlone(t *testing.T) {
	run := func(flags string, result any) {
		t.Helper()
		printed, err := runArena(t.Context(), strings.Fields("simulate htu --games 20 --json --option memory=on "+flags)...)
		if err = errors.Join(err, json.Unmarshal([]byte(printed), result)); err != nil {
			t.Fatal(err)
		}
	}
	var varied struct{ Runs []map[string]any }
	run("--vary Columns=tu,HTU --vary ties=sum,shared,sum", &varied)
	if len(varied.Runs) != 4 {
		t.Fatalf("got %d runs, want 4", len(varied.Runs))
	}
	var alone map[string]any
	run("--option columns=tu --option ties=shared", &alone)
	alone["seconds"] = varied.Runs[1]["seconds"]
	if diff := cmp.Diff(alone, varied.Runs[1]); diff != "" {
		t.Errorf("(-alone +varied):\n%s", diff)
	}
}

func TestSimulateSaysWhatStandsOutOrChangedAndDrawsIt(t *testing.T) {
	for flags, want := range map[string]string{
		"--seats normal,normal":    "Hardly ever: games level on points",
		"--vary columns=tu,htu":    "number that wins a round: down from",
		"--vary columns=tu --json": `{"runs":[{`,
	} {
		file := filepath.Join(t.TempDir(), "chart.png")
		printed, err := runArena(t.Context(), append(strings.Fields("simulate htu --games 200 "+flags), "--chart", file)...)
		if err != nil || !strings.Contains(printed, want) {
			t.Errorf("%s: want %q, got %v and\n%s", flags, want, err, printed)
		}
		chart, _ := os.ReadFile(file)
		if _, err := png.Decode(bytes.NewReader(chart)); err != nil {
			t.Errorf("%s: %v", flags, err)
		}
	}
}
