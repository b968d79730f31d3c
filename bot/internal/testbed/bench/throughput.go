package main

import (
	"context"
	"time"
)

// busyTables is how many are played at once, by parties who never wait.
const busyTables = 64

// speed is what the rounds of one side came to.
type speed struct{ rates, cpu []float64 }

// measure times so many clicks, after a tenth as many that warm the child up.
func (s *speed) measure(c *child, clicks int, click func(clicks int) error) error {
	if err := click(clicks / 10); err != nil {
		return err
	}
	began, spent := time.Now(), c.cpu()
	err := click(clicks)
	s.rates = append(s.rates, float64(clicks)/time.Since(began).Seconds())
	s.cpu = append(s.cpu, milliseconds(c.cpu()-spent)/float64(clicks))
	return err
}

func (b *bench) throughput(ctx context.Context) error {
	var floor, ours speed
	for range b.rounds {
		err := b.withTown(forgetful, func(t *town) error { return t.floorRound(ctx, &floor, b.clicks) })
		if err != nil {
			return err
		}
		err = b.withBusyTables(ctx, func(bot *child, parties []*party) error {
			return ours.measure(bot, b.clicks, func(clicks int) error { return playClicks(ctx, parties, clicks) })
		})
		if err != nil {
			return err
		}
	}
	b.figure("Clicks a second, against the floor", median(ours.rates)/median(floor.rates), target{0.35, 0.5, "x"})
	b.note("floor: %.0f clicks a second %.0f, %.2f ms of CPU each", median(floor.rates), floor.rates, median(floor.cpu))
	b.note("bot:   %.0f clicks a second %.0f, %.2f ms of CPU each", median(ours.rates), ours.rates, median(ours.cpu))
	return nil
}

func (b *bench) memory(ctx context.Context) error {
	return b.withBusyTables(ctx, func(bot *child, parties []*party) (err error) {
		// Memory rises and falls with each collection, so each figure is the median of several looks.
		const looks = 5
		sizes := make([]float64, 11*looks)
		for i := range sizes {
			if err := playClicks(ctx, parties, b.clicks/looks); err != nil {
				return err
			}
			if sizes[i], err = bot.memory("VmRSS"); err != nil {
				return err
			}
		}
		early, late := median(sizes[looks:2*looks]), median(sizes[10*looks:])
		b.figure("Memory, after ten times the clicks", late/early, target{1.25, 1.25, "x"})
		b.figure("Memory, resident", late, target{64, 50, " MiB"})
		return nil
	})
}

// withBusyTables lends a new bot and parties to play with it, who then finish their games.
func (b *bench) withBusyTables(ctx context.Context, use func(*child, []*party) error) error {
	return b.withTown(forgetful, func(t *town) error {
		t.setPictures(b.pictures)
		bot, err := t.startBot(ctx)
		if err != nil {
			return err
		}
		defer bot.kill()
		parties := t.invite(busyTables)
		if err := use(bot, parties); err != nil {
			return err
		}
		return t.finish(ctx, bot, parties)
	})
}
