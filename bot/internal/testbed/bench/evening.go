package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"facedown/bot/internal/testbed/standin"
)

const (
	answerTime    = 3 * time.Second // how long Discord waits for an answer
	pace          = 5 * time.Second // between a table's moves
	costliestGame = "corners style:paper"
)

// evening is live play at people's own pace, with pictures, a real network's delay and Discord's limits.
type evening struct {
	*town
	bot     *child
	parties []*party
	playing sync.WaitGroup
}

// outcome is how the measured part of an evening went.
type outcome struct {
	tally
	late     []time.Duration // each reveal's lateness
	expected float64         // moves, had nobody been kept waiting
	peak     float64         // the bot's resident MiB
}

// tally is what has been counted up to a moment.
type tally struct {
	moves, wordy                 int // wordy counts boards that came without a picture
	counted, exempt, rateLimited int
	cpu                          time.Duration
}

// holdEvening starts the bot with its default settings, has an evening played, and stops the bot in the middle of it.
func (b *bench) holdEvening(ctx context.Context, play func(context.Context, *evening) error) error {
	network := standin.Options{DiscardFiles: true, KeepInteractions: 200_000}.Realistic()
	return b.withTown(network, func(t *town) (err error) {
		t.settings = nil
		e := &evening{town: t}
		if e.bot, err = t.startBot(ctx); err != nil {
			return err
		}
		defer e.bot.kill()
		ctx, leave := context.WithCancel(ctx)
		defer e.playing.Wait()
		defer leave()
		if err := play(ctx, e); err != nil {
			return err
		}
		signalled := time.Now()
		err = e.bot.stop()
		b.figure("Stopping at SIGTERM", time.Since(signalled).Seconds(), target{5, 5, " s"})
		return errors.Join(err, t.failure(e.bot))
	})
}

// admit has more parties arrive evenly through a ramp, ten to a server unless they are to share a channel.
func (e *evening) admit(ctx context.Context, count int, shared *standin.Channel, ramp time.Duration) {
	server := e.server
	for i := range count {
		if shared == nil && i%10 == 0 {
			server = e.AddServer("Elsewhere")
		}
		p := e.seat(server, shared, costliestGame)
		e.parties = append(e.parties, p)
		e.playing.Go(func() { e.keepPlaying(ctx, p, ramp*time.Duration(i)/time.Duration(count)) })
	}
	sleep(ctx, ramp)
}

func (e *evening) measure(ctx context.Context, window time.Duration) (o outcome, err error) {
	began, before := time.Now(), e.tally()
	sleep(ctx, window)
	now := e.tally()
	o.tally = tally{
		moves: now.moves - before.moves, wordy: now.wordy - before.wordy, cpu: now.cpu - before.cpu,
		counted: now.counted - before.counted, exempt: now.exempt - before.exempt, rateLimited: now.rateLimited - before.rateLimited,
	}
	o.expected = float64(len(e.parties)) * float64(window) / float64(pace)
	for _, p := range e.parties {
		p.locked(func() { o.late = append(o.late, p.reveals.since(began)...) })
	}
	if len(o.late) == 0 {
		return o, errors.Join(ctx.Err(), fmt.Errorf("there was no reveal at:\n%v\n%s", e.parties[0], e.bot.log()))
	}
	o.peak, err = e.bot.memory("VmHWM")
	return o, err
}

func (e *evening) tally() tally {
	stats := e.Stats()
	t := tally{counted: stats.Limited, exempt: stats.Exempt, rateLimited: stats.RateLimited, cpu: e.bot.cpu()}
	for _, p := range e.parties {
		p.locked(func() { t.moves, t.wordy = t.moves+p.moves, t.wordy+p.wordy })
	}
	return t
}

// keepPlaying holds a party to the pace. They make up for a lobby's time, but not for a long wait.
func (e *evening) keepPlaying(ctx context.Context, p *party, after time.Duration) {
	for due := time.Now().Add(after); sleep(ctx, time.Until(due)); due = due.Add(pace) {
		for made := p.made(); p.made() <= made && ctx.Err() == nil; {
			e.tap(ctx, p)
		}
		if time.Since(due) > 2*pace {
			due = time.Now().Add(-2 * pace)
		}
	}
}

// tap makes a party's next tap and reads the answer or, with nothing to tap, waits a little.
func (e *evening) tap(ctx context.Context, p *party) {
	const reading = pace / 5 // any sooner after a picture, and the bot would take the next tap for a slip
	switch act := p.next(); {
	case act != nil:
		inTime, cancel := context.WithTimeout(ctx, answerTime)
		defer cancel()
		if _, err := act(inTime); err != nil {
			p.tryAgain()
		}
		sleep(ctx, reading)
	case p.lacksPanel():
		p.await(ctx, reading)
	default:
		p.await(ctx, patience)
	}
}

// lacksPanel reports whether someone in the party's game has had none, and so has no reason to wait before tapping Play.
func (p *party) lacksPanel() (lacks bool) {
	p.locked(func() {
		lacks = p.sitting != nil && isBoard(p.sitting.board.Message) && slices.Contains(p.sitting.placed[:], false)
	})
	return lacks
}

// made counts the party's whole moves.
func (p *party) made() (moves int) {
	p.locked(func() { moves = p.moves })
	return moves
}
