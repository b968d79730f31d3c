package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"facedown/bot/internal/testbed/standin"
)

var (
	realistic = standin.Options{DiscardFiles: true, KeepInteractions: 200_000}.Realistic()
	onTime    = target{3, 3, " s"}
)

// capacity adds live tables until the machine no longer carries them.
func (b *bench) capacity(ctx context.Context) error {
	return b.evening(ctx, realistic, func(ctx context.Context, e *evening) error {
		for carried := 0; ; carried = len(e.parties) {
			e.admit(ctx, b.step, nil, b.ramp)
			o, err := e.measure(ctx, b.window)
			if err != nil {
				return err
			}
			if !b.lateness(fmt.Sprintf("%d tables", len(e.parties)), o) {
				b.figure("Live tables carried", float64(carried), target{250, 2500, ""})
				return nil
			}
		}
	})
}

// scarce is 2,500 live tables under Discord's global limit, both divided by ten.
func (b *bench) scarce(ctx context.Context) error {
	network := realistic
	network.GlobalLimit /= 10
	return b.evening(ctx, network, func(ctx context.Context, e *evening) error {
		e.admit(ctx, 250, nil, b.ramp)
		o, err := e.measure(ctx, b.window)
		if err == nil {
			b.lateness("2500 tables, scaled", o)
			b.figure("Counted requests a move", float64(o.counted)/float64(o.moves), target{0.15, 0.15, ""})
		}
		return err
	})
}

func (b *bench) channel(ctx context.Context) error {
	return b.evening(ctx, realistic, func(ctx context.Context, e *evening) error {
		e.admit(ctx, 100, e.server.AddChannel("games"), b.ramp)
		o, err := e.measure(ctx, b.window)
		if err == nil {
			b.lateness("100 in one channel", o)
			b.figure("Requests answered 429", 100*float64(o.rateLimited)/float64(o.counted+o.exempt), target{1, 1, "%"})
		}
		return err
	})
}

func (b *bench) backlog(ctx context.Context) error {
	return b.withTown(realistic, func(t *town) error {
		if err := t.leaveSlowTables(ctx, 10_000); err != nil {
			return err
		}
		return b.hold(ctx, t, realistic.GlobalLimit, func(ctx context.Context, e *evening) error {
			e.admit(ctx, 1, nil, 0)
			o, err := e.measure(ctx, 2*b.window) // one table has few reveals
			if err == nil {
				b.lateness("beside 10000 slow", o)
				b.figure("Memory, at its peak", o.peak, target{100, 100, " MiB"})
			}
			return err
		})
	})
}

func (b *bench) evening(ctx context.Context, network standin.Options, play func(context.Context, *evening) error) error {
	return b.withTown(network, func(t *town) error { return b.hold(ctx, t, network.GlobalLimit, play) })
}

func (b *bench) hold(ctx context.Context, t *town, globalLimit int, play func(context.Context, *evening) error) error {
	stopping, err := t.hold(ctx, globalLimit, play)
	if err == nil {
		b.figure("Stopping at SIGTERM", stopping.Seconds(), target{5, 5, " s"})
	}
	return err
}

// lateness prints how an evening went, and reports whether it went well.
func (b *bench) lateness(of string, o outcome) bool {
	p99 := quantile(o.late, 0.99).Seconds()
	verdict := onTime.verdict(p99)
	// A bot that falls behind is sent less, or draws less, and looks the better for it.
	switch {
	case float64(o.moves+2) < 0.9*o.expected:
		verdict = "play fell behind, so " + missed
	case o.wordy > len(o.late)/100:
		verdict = "pictures were left out, so " + missed
	}
	b.line("p99 of reveals, "+of, p99, onTime, verdict)
	b.note("%d reveals, %.2f s late at the median; %d boards without a picture", len(o.late), median(o.late).Seconds(), o.wordy)
	b.note("%d moves of %.0f, %.1f ms of CPU each; %.0f MiB at the peak", o.moves, o.expected, milliseconds(o.cpu)/float64(o.moves), o.peak)
	return verdict == goalMet
}

// leaveSlowTables has the bot deal slow tables with nothing to hold it back, and
// stops it until past half time at each, so that all have something to send at once.
func (t *town) leaveSlowTables(ctx context.Context, count int) error {
	const perServer = 400 // the bot allows only so many
	defer t.LiftLimits()()
	bot, err := t.startBot(ctx)
	if err != nil {
		return err
	}
	defer bot.kill()
	parties, shelf, server := make([]*party, count), t.shelf(), t.server
	for i := range parties {
		if i%perServer == 0 {
			server = t.AddServer("Elsewhere")
		}
		parties[i] = t.seat(server, nil, shelf[i%len(shelf)]+" pace:slow")
	}
	for some := range slices.Chunk(parties, busyTables) {
		if err := playUntil(ctx, (*party).dealt, some...); err != nil {
			return err
		}
	}
	if err := t.awaitDelivery(ctx); err != nil {
		return err
	}
	if err := bot.stop(); err != nil {
		return err
	}
	return t.letPass(ctx, 13*time.Hour)
}
