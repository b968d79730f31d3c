// Bench measures the bot's speed against its targets. It builds the real binary,
// and has people play it through the Discord stand-in:
//
//	go run ./bot/internal/testbed/bench -only peer,throughput
//
// It runs the go command, and npm and node for the peer. It writes to a temporary
// folder, and the bots that it starts talk to nothing beyond loopback. A missed
// target is printed as such; only a run that goes wrong exits with 1.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

// bench is one run of the command.
type bench struct {
	out io.Writer
	dir string // for all that is thrown away afterwards

	only, binary                string
	rounds, clicks, games, step int
	pictures                    bool
	ramp, window                time.Duration
}

var rows = map[string]func(*bench, context.Context) error{
	"peer":       (*bench).peer,
	"throughput": (*bench).throughput,
	"memory":     (*bench).memory,
	"answers":    (*bench).answers,
	"capacity":   (*bench).capacity,
	"channel":    (*bench).channel,
}

func main() {
	serveFloorIfAsked()
	debug.SetGCPercent(400) // the players and the stand-in share the processors with what they measure
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	b := &bench{out: out}
	chosen, err := b.parse(args)
	if err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp("", "facedown-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if b.binary == "" {
		if b.binary, err = build(ctx, b.dir); err != nil {
			return err
		}
	}
	b.heading()
	for _, name := range chosen {
		if err := rows[name](b, ctx); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// parse reads the flags, and returns the rows that they choose.
func (b *bench) parse(args []string) ([]string, error) {
	all := strings.Join(slices.Sorted(maps.Keys(rows)), ", ")
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	flags.StringVar(&b.only, "only", "", "the `rows` to measure, with commas between them: "+all)
	flags.Func("binary", "measure this `file` rather than build one, as when comparing two versions", func(path string) (err error) {
		b.binary, err = filepath.Abs(path)
		return err
	})
	flags.IntVar(&b.rounds, "rounds", 5, "how often the sides of a ratio take turns; the medians count")
	flags.IntVar(&b.clicks, "clicks", 10_000, "clicks in a round of throughput; memory is read after so many and after ten times as many")
	flags.BoolVar(&b.pictures, "pictures", false, "turn pictures on for throughput and memory")
	flags.IntVar(&b.games, "games", 100_000, "games in the larger database of answers; the smaller has a hundredth of them")
	flags.IntVar(&b.step, "step", 500, "live tables that capacity adds at a time")
	flags.DurationVar(&b.ramp, "ramp", time.Minute, "the time over which live tables open")
	flags.DurationVar(&b.window, "window", 30*time.Second, "the time for which they are then measured")
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	if flags.NArg() > 0 {
		return nil, fmt.Errorf("%q is no flag; rows are chosen with -only", flags.Arg(0))
	}
	if min(b.rounds, b.clicks, b.games, b.step) < 1 || min(b.ramp, b.window) <= 0 {
		return nil, errors.New("sizes must be above zero")
	}
	chosen := strings.Split(b.only, ",")
	for _, name := range chosen {
		if rows[name] == nil {
			return nil, fmt.Errorf("there is no row %q: give -only some of %s", name, all)
		}
	}
	return chosen, nil
}

// build builds the real binary into a folder, and returns its path.
func build(ctx context.Context, dir string) (string, error) {
	binary := filepath.Join(dir, "facedown")
	_, err := output(exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-o", binary, "facedown"))
	return binary, err
}

// output runs a program, and returns what it prints.
func output(cmd *exec.Cmd) (string, error) {
	printed, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%v: %w\n%s", cmd, err, printed)
	}
	return strings.TrimSpace(string(printed)), nil
}
