package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"facedown/bot/internal/testbed/standin"
)

var (
	binaryDir string
	// builtOnce is the real binary, which all the tests share.
	builtOnce = sync.OnceValues(func() (string, error) { return build(context.Background(), binaryDir) })
)

func TestMain(m *testing.M) {
	var err error
	if binaryDir, err = os.MkdirTemp("", "facedown-bench"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(binaryDir)
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func testTown(t *testing.T, options standin.Options) *town {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds the real binary")
	}
	town := must(newTown(options, must(builtOnce()), t.TempDir()))
	t.Cleanup(town.Close)
	return town
}

func TestAMadeUpHistoryOpensWithEveryGame(t *testing.T) {
	t.Parallel()
	town := testTown(t, forgetful)
	veteran := town.server.AddUser("Ada")
	if err := town.writeHistory(t.Context(), community{server: town.server, veteran: veteran, people: 5, games: 12}); err != nil {
		t.Fatal(err)
	}
	defer must(town.startBot(t.Context())).kill()
	for _, game := range []string{"corners", "tickets"} {
		must(output(town.command(t.Context(), town.binary, "report", game, "--records", game)))
		must(output(town.command(t.Context(), town.binary, "verify", game)))
		if records := strings.Count(string(must(os.ReadFile(filepath.Join(town.dir, game)))), "\n"); records != 6 {
			t.Errorf("%s has %d records, want 6", game, records)
		}
	}
	history := must(veteran.Run(town.server.AddChannel("games"), "/history")).Message
	if !has(history, "game") {
		t.Errorf("the veteran has played nothing:\n%s", history.Text())
	}
}

func TestAnEveningThatFallsBehindIsMissedHoweverPromptItsReveals(t *testing.T) {
	t.Parallel()
	b, prompt := &bench{out: io.Discard}, []time.Duration{time.Second}
	for counted, want := range map[tally]bool{{moves: 100}: true, {moves: 80}: false, {moves: 100, wordy: 1}: false} {
		if got := b.lateness("", outcome{tally: counted, late: prompt, expected: 100}); got != want {
			t.Errorf("with %+v it went well: %v, want %v", counted, got, want)
		}
	}
}

func TestAMistakeIsNamed(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"-only speed": "some of answers, capacity",
		"throughput":  "rows are chosen with -only",
		"-rounds 0":   "above zero",
	} {
		err := run(t.Context(), strings.Fields(args), io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestAFigureIsJudgedInItsTargetsDirection(t *testing.T) {
	t.Parallel()
	more, less := target{must: 0.3, goal: 0.7}, target{must: 2, goal: 1.2}
	for _, c := range []struct {
		target
		figure float64
		want   string
	}{
		{more, 0.29, "MISSED"}, {more, 0.3, "met"}, {more, 0.8, "goal met"},
		{less, 2.01, "MISSED"}, {less, 2, "met"}, {less, 1, "goal met"},
	} {
		if got := c.verdict(c.figure); got != c.want {
			t.Errorf("%v against %+v: got %q, want %q", c.figure, c.target, got, c.want)
		}
	}
}

func TestOnlyAStepsLastTapStartsARevealAndAnUnshownOneCounts(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var r reveals
		start := time.Now()
		for _, event := range []func(){
			r.tap, r.shown, r.tap, r.shown, r.shown, r.stepEnded, // the board comes before the next panel
			r.tap, r.stepEnded, r.tap, r.stepEnded, r.shown, // one board tells of two steps
			r.tap, r.stepEnded, r.tap,
		} {
			event()
			time.Sleep(time.Second)
		}
		if got, want := fmt.Sprint(r.since(start)), "[3s 2s 4s 1s]"; got != want {
			t.Errorf("newest first, reveals are late by %s, want %s", got, want)
		}
	})
}
