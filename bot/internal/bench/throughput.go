package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// withBot lends a bot that has a stand-in and a database of its own, and parties to play with it.
func (b *bench) withBot(ctx context.Context, setup botSetup, use func(*town, *child, []*party) error) error {
	dir, err := os.MkdirTemp(b.dir, "bot")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	t, err := newTown(forgetful)
	if err != nil {
		return err
	}
	defer t.Close()
	setup.database = filepath.Join(dir, "facedown.db")
	bot, err := t.startBot(ctx, setup)
	if err != nil {
		return err
	}
	defer bot.kill()
	return use(t, bot, t.invite(b.tables))
}

// warmed drives a load after a tenth as many clicks that are not timed. It also returns how many there were in all.
func warmed[C clicker](ctx context.Context, clickers []C, l load[C]) (timed timing, clicks int, err error) {
	warmUp := l
	warmUp.clicks = 1 + l.clicks/10
	if _, err := drive(ctx, clickers, warmUp); err != nil {
		return timed, 0, err
	}
	timed, err = drive(ctx, clickers, l)
	return timed, warmUp.clicks + l.clicks, err
}

// pace is what the rounds of one side came to.
type pace struct {
	rates []float64
	cpu   []time.Duration // a click, over the child's whole life
}

func (p *pace) add(timed timing, c *child, clicks int) {
	c.kill()
	p.rates, p.cpu = append(p.rates, timed.rate()), append(p.cpu, c.cpu()/time.Duration(clicks))
}

func (p *pace) String() string {
	return fmt.Sprintf("%.0f clicks a second %.0f, %d µs of CPU a click", median(p.rates), p.rates, median(p.cpu).Microseconds())
}

func (b *bench) throughput(ctx context.Context) error {
	var floor, bot pace
	var games, requests, clicks int
	for range b.rounds {
		if err := b.floorRound(ctx, &floor); err != nil {
			return err
		}
		err := b.withBot(ctx, botSetup{binary: b.binary, pictures: b.pictures}, func(t *town, c *child, parties []*party) error {
			timed, all, err := warmed(ctx, parties, load[*party]{clicks: b.clicks})
			if err != nil {
				return err
			}
			rest, err := t.finish(ctx, c, parties)
			all += len(rest.answers)
			bot.add(timed, c, all)
			stats := t.Stats()
			games, requests, clicks = games+finished(parties), requests+stats.Limited+stats.Exempt, clicks+all
			return err
		})
		if err != nil {
			return err
		}
	}
	b.figure("Clicks a second, against the floor", median(bot.rates)/median(floor.rates), target{0.3, 0.7, "x"})
	b.note("floor: %v", &floor)
	b.note("bot:   %v", &bot)
	b.note("%d tables, %s; %d games finished, %.2f requests a click", b.tables, b.look(), games, float64(requests)/float64(clicks))
	return nil
}

func (b *bench) floorRound(ctx context.Context, p *pace) error {
	t, err := newTown(forgetful)
	if err != nil {
		return err
	}
	defer t.Close()
	floor, drummers, err := t.startFloor(ctx, b.tables)
	if err != nil {
		return err
	}
	defer floor.kill()
	timed, clicks, err := warmed(ctx, drummers, load[*drummer]{clicks: b.clicks})
	if err != nil {
		return err
	}
	p.add(timed, floor, clicks)
	return floor.log.failure()
}

// profile runs the throughput's load against a binary that profiles itself.
func (b *bench) profile(ctx context.Context) error {
	dir, err := filepath.Abs(b.profiles)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	binary, err := buildProfiled(ctx, b.dir, dir)
	if err != nil {
		return err
	}
	return b.withBot(ctx, botSetup{binary: binary, pictures: b.pictures}, func(_ *town, bot *child, parties []*party) error {
		timed, err := drive(ctx, parties, load[*party]{clicks: b.clicks})
		if err != nil {
			return err
		}
		if err := bot.stdin.Close(); err != nil {
			return err
		}
		if err := bot.awaitExit(); err != nil {
			return err
		}
		fmt.Fprintf(b.out, "Profiled %d clicks at %.0f a second, %s. Read the profiles with:\n", b.clicks, timed.rate(), b.look())
		b.note("go tool pprof -top -cum %s", filepath.Join(dir, "cpu.pprof"))
		b.note("go tool pprof -top -sample_index=alloc_space %s", filepath.Join(dir, "heap.pprof"))
		return nil
	})
}
