package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"facedown/bot/internal/testbed/standin"
)

const (
	patience  = 3 * time.Second // until a tap that nothing came of is tried again
	stallTime = time.Minute     // until a table that offers nothing, or a click with no answer, is a failure
)

// An action is one command or tap. It returns with the first answer.
type action func(context.Context) (standin.Answer, error)

// drive has the parties click side by side, as fast as they are answered, each
// until it is done. They can be driven on from where they stop, also after an error.
func drive(ctx context.Context, parties []*party, done func(*party) bool, clicked func()) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, p := range parties {
		group.Go(func() error { return p.drive(ctx, done, clicked) })
	}
	return group.Wait()
}

// playUntil is drive for those who need not hear of each click.
func playUntil(ctx context.Context, done func(*party) bool, parties ...*party) error {
	return drive(ctx, parties, done, func() {})
}

// playClicks has the parties make at least so many clicks.
func playClicks(ctx context.Context, parties []*party, clicks int) error {
	var made atomic.Int64
	return drive(ctx, parties, func(*party) bool { return made.Load() >= int64(clicks) }, func() { made.Add(1) })
}

func (p *party) drive(ctx context.Context, done func(*party) bool, clicked func()) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(stallTime, func() { cancel(fmt.Errorf("nothing has happened for %v at:\n%v", stallTime, p)) })
	defer watchdog.Stop()
	for idle := time.Now(); ctx.Err() == nil; {
		act := p.next()
		if done(p) { // asked second, since news may come between the two
			return nil
		}
		if act == nil {
			p.await(ctx, patience)
			continue
		}
		if time.Since(idle) < patience { // trying again is no progress
			watchdog.Reset(stallTime)
		}
		if _, err := act(ctx); err != nil {
			p.tryAgain()
			return err
		}
		clicked()
		idle = time.Now()
	}
	return context.Cause(ctx)
}

// await waits for news. If none comes in time, the party tries again.
func (p *party) await(ctx context.Context, limit time.Duration) {
	select {
	case <-p.news:
	case <-time.After(limit):
		p.tryAgain()
	case <-ctx.Done():
	}
}

// sleep reports whether the time has passed before ctx ended.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
