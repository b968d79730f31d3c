package main

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// costs holds the most CPU that each command or button took, in milliseconds, by its name.
type costs map[string]float64

// answers times every command, button and subcommand, on a small database and on a large one.
func (b *bench) answers(ctx context.Context) error {
	var clicks, subcommands []costs
	for _, games := range []int{b.games / 100, b.games} {
		err := b.withTown(forgetful, func(t *town) error {
			few, many, run, err := t.timeHistory(ctx, games)
			clicks, subcommands = append(clicks, few, many), append(subcommands, run)
			return err
		})
		if err != nil {
			return err
		}
	}
	var all []float64
	for _, column := range clicks {
		all = slices.AppendSeq(all, maps.Values(column))
	}
	b.figure("CPU of the costliest answer", slices.Max(all), target{50, 50, " ms"})
	b.note("ms with %d games, in servers of 5 and 5000 people; then with %d games", b.games/100, b.games)
	b.list(clicks)
	b.note("ms with %d games, then with %d", b.games/100, b.games)
	b.list(subcommands)
	return nil
}

// list prints columns of costs, the costliest row first.
func (b *bench) list(columns []costs) {
	lines := map[string][]float64{}
	for i, column := range columns {
		for name, cost := range column {
			if lines[name] == nil {
				lines[name] = make([]float64, len(columns))
			}
			lines[name][i] = cost
		}
	}
	costlier := func(one, other string) int { return cmp.Compare(slices.Max(lines[other]), slices.Max(lines[one])) }
	for _, name := range slices.SortedFunc(maps.Keys(lines), costlier) {
		b.note("%8.1f  %s", lines[name], name)
	}
}

// timeHistory makes a database of so many games. A fiftieth are those of a server
// of 5 people, half are those of one of 5,000, and the rest were played elsewhere.
func (t *town) timeHistory(ctx context.Context, games int) (few, many, subcommands costs, err error) {
	communities := []community{{people: 5, games: games / 50}, {people: 5000, games: games / 2}, {people: 5000, games: games * 12 / 25}}
	for i := range communities {
		c := &communities[i]
		c.server, c.veteran = t.AddServer("Old town"), t.AddUser("Ada")
		c.veteran.Join(c.server, standin.Member{ManageServer: true})
	}
	if err := t.writeHistory(ctx, communities...); err != nil {
		return nil, nil, nil, err
	}
	t.setPictures(true)
	subcommands = costs{}
	var bot *child
	for _, name := range []string{"run, upgrading from format 2", "run"} {
		if bot != nil {
			bot.kill()
		}
		if bot, err = t.startBot(ctx); err != nil {
			return nil, nil, nil, err
		}
		subcommands[name] = milliseconds(bot.settledCPU(ctx))
	}
	defer bot.kill()
	if err := t.timeSubcommands(ctx, subcommands); err != nil {
		return nil, nil, nil, err
	}
	if few, err = t.tour(ctx, bot, communities[0]); err != nil {
		return nil, nil, nil, err
	}
	many, err = t.tour(ctx, bot, communities[1])
	return few, many, subcommands, err
}

// timeSubcommands leaves out demo, which serves until it is stopped, and
// put-back and words, which need a broken table and the source.
func (t *town) timeSubcommands(ctx context.Context, spent costs) error {
	for _, line := range []string{
		"version", "doctor", "aside", "backup copy.db", "simulate corners",
		"report tickets", "report corners --records games.jsonl", "verify games.jsonl",
	} {
		cmd := t.command(ctx, t.binary, strings.Fields(line)...)
		if _, err := output(cmd); err != nil {
			return err
		}
		spent[line] = milliseconds(cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime())
	}
	return nil
}

// settledCPU waits until the child has done what it was doing, and returns its CPU time then.
func (c *child) settledCPU(ctx context.Context) time.Duration {
	const look, idle = 15 * time.Millisecond, 200 * time.Microsecond
	for before := c.cpu(); ; {
		sleep(ctx, look)
		now := c.cpu()
		if now-before < idle || ctx.Err() != nil {
			return now
		}
		before = now
	}
}
