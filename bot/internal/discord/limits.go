package discord

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
)

const (
	// transit is the longest that a request is assumed to take to reach Discord.
	transit = 250 * time.Millisecond
	// longestHold is the longest that a call waits out a global 429. For
	// more than that it fails, so that its caller can put the work aside.
	longestHold = 5 * time.Second
)

// pacer keeps requests under the global limit as Discord counts it, by when
// they arrive. A request takes one of a fixed number of slots, which comes
// free a second after the request has surely arrived.
type pacer struct {
	clock clockwork.Clock
	turn  chan struct{} // held by the first in line, so that nobody is overtaken

	mu        sync.Mutex
	freeAt    []time.Time // for each slot; none when pacing is off
	heldUntil time.Time   // by a global 429
}

func newPacer(clock clockwork.Clock, perSecond int) *pacer {
	return &pacer{clock: clock, turn: make(chan struct{}, 1), freeAt: make([]time.Time, perSecond)}
}

// admit waits until a request may be sent. Call done when it is answered.
func (p *pacer) admit(ctx context.Context) (done func(), refusal *Error) {
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
	case <-ctx.Done():
		return nil, cancelled(ctx)
	}
	for {
		done, wait := p.take()
		if done != nil {
			return done, nil
		}
		if wait > longestHold {
			return nil, &Error{Status: http.StatusTooManyRequests, RetryAfter: wait}
		}
		// A slot in use may yet come free sooner, though not within a second.
		if !sleep(ctx, p.clock, min(wait, time.Second)) {
			return nil, cancelled(ctx)
		}
	}
}

// take takes a slot, or says how long it is until one is free.
func (p *pacer) take() (done func(), wait time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.clock.Now()
	if now.Before(p.heldUntil) {
		return nil, p.heldUntil.Sub(now)
	}
	if len(p.freeAt) == 0 {
		return func() {}, 0
	}
	slot := slices.IndexFunc(p.freeAt, func(at time.Time) bool { return !at.After(now) })
	if slot < 0 {
		return nil, slices.MinFunc(p.freeAt, time.Time.Compare).Sub(now)
	}
	p.freeAt[slot] = now.Add(transit + time.Second)
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if answered := p.clock.Now(); answered.Sub(now) < transit {
			p.freeAt[slot] = answered.Add(time.Second)
		}
	}, 0
}

func (p *pacer) hold(d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := p.clock.Now().Add(d); until.After(p.heldUntil) {
		p.heldUntil = until
	}
}

// busy reports whether requests are held, or over four fifths of the slots taken.
func (p *pacer) busy() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	now, taken := p.clock.Now(), 0
	for _, at := range p.freeAt {
		if at.After(now) {
			taken++
		}
	}
	return now.Before(p.heldUntil) || taken*5 > len(p.freeAt)*4
}

func cancelled(ctx context.Context) *Error {
	return &Error{detail: ctx.Err().Error(), cause: ctx.Err()}
}

// sleep waits for d, and reports false if ctx ends first.
func sleep(ctx context.Context, clock clockwork.Clock, d time.Duration) bool {
	if d <= 0 {
		return ctx.Err() == nil
	}
	timer := clock.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.Chan():
		return true
	case <-ctx.Done():
		return false
	}
}

// route is one kind of call on one channel or token.
type route struct{ op, scope string }

// routeLimits remembers the routes that are exhausted, and only those.
type routeLimits struct {
	clock clockwork.Clock

	mu      sync.Mutex
	until   map[route]time.Time
	sweepAt int // the size at which lapsed entries are next dropped
}

func newRouteLimits(clock clockwork.Clock) *routeLimits {
	return &routeLimits{clock: clock, until: map[route]time.Time{}}
}

// wait returns how long r stays exhausted: zero or less if it is not.
func (l *routeLimits) wait(r route) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	if until, ok := l.until[r]; ok {
		return l.clock.Until(until)
	}
	return 0
}

func (l *routeLimits) hold(r route, d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.clock.Now()
	if len(l.until) >= l.sweepAt {
		maps.DeleteFunc(l.until, func(_ route, until time.Time) bool { return !until.After(now) })
		l.sweepAt = 2*len(l.until) + 64
	}
	if until := now.Add(d); until.After(l.until[r]) {
		l.until[r] = until
	}
}
