package main

import (
	"context"
	"fmt"
)

var onTime = target{3, 3, " s"}

// capacity adds live tables until the machine no longer carries them.
func (b *bench) capacity(ctx context.Context) error {
	const goal = 2500
	return b.holdEvening(ctx, func(ctx context.Context, e *evening) error {
		carried := 0
		for carried < goal {
			e.admit(ctx, b.step, nil, b.ramp)
			o, err := e.measure(ctx, b.window)
			if err != nil {
				return err
			}
			if !b.lateness(fmt.Sprintf("%d tables", len(e.parties)), o) {
				break
			}
			carried = len(e.parties)
		}
		b.figure("Live tables carried", float64(carried), target{250, goal, ""})
		return nil
	})
}

// channel has many tables share one channel, whose own limits are then the narrowest.
func (b *bench) channel(ctx context.Context) error {
	return b.holdEvening(ctx, func(ctx context.Context, e *evening) error {
		e.admit(ctx, 100, e.server.AddChannel("games"), b.ramp)
		o, err := e.measure(ctx, b.window)
		if err == nil {
			b.lateness("100 in one channel", o)
		}
		return err
	})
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
	b.note("%d requests under the global limit and %d exempt from it; %d answered 429", o.counted, o.exempt, o.rateLimited)
	return verdict == goalMet
}
