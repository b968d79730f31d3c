package discord

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/expiring"
	"facedown/bot/internal/stack"
)

// repeatTime is how long an interaction is remembered, since Discord may send any event twice.
const repeatTime = 30 * time.Second

// dispatcher runs the handlers and knows when they have finished.
type dispatcher struct {
	ctx      context.Context
	handlers Handlers
	log      *slog.Logger
	clock    clockwork.Clock
	handled  expiring.Set[int64] // interactions, by their IDs as numbers, which take less room

	mu       sync.Mutex
	finished bool
	running  sync.WaitGroup
}

func (d *dispatcher) interaction(data []byte) {
	if d.handlers.Interaction == nil {
		return
	}
	d.start(func() {
		stack.Grow()
		in, err := decodeInteraction(data)
		if err != nil {
			d.log.Warn("ignoring an interaction", "error", err)
			return
		}
		if d.handled.Add(in.ID.number(), d.clock.Now(), repeatTime) {
			d.handlers.Interaction(d.ctx, in)
		}
	})
}

// start runs a job beside all others, unless it is too late: a closing link
// can still hand over an event.
func (d *dispatcher) start(job func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.finished {
		d.running.Go(job)
	}
}

// finish waits for the jobs in hand.
func (d *dispatcher) finish() {
	d.mu.Lock()
	d.finished = true
	d.mu.Unlock()
	d.running.Wait()
}
