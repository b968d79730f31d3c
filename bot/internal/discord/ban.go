package discord

import (
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
)

// class says which of Discord's limits a call comes under.
type class int

const (
	counted  class = iota // made with the bot's token, under the global limit
	byToken               // made with an interaction's token
	callback              // an interaction's first answer
)

// Discord bans an address that draws 10,000 answers of 401, 403 or 429 in ten
// minutes. The bot keeps under a fifth of that.
const (
	refusalWindow = 10 * time.Minute
	waryAt        = 400
)

// refusalCaps are the counts at which calls stop, answers to clicks last of
// all. What is left of 2,000 is for the calls in flight.
var refusalCaps = [...]int{counted: 1700, byToken: 1800, callback: 1900}

// refusals keeps the whole bot clear of a ban, and sits one out.
type refusals struct {
	clock clockwork.Clock

	mu          sync.Mutex
	times       []time.Time // those within the window, oldest first
	bannedUntil time.Time
}

func (r *refusals) note() {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.clock.Now()
	for len(r.times) > 0 && now.Sub(r.times[0]) > refusalWindow {
		r.times = r.times[1:]
	}
	r.times = append(r.times, now)
}

func (r *refusals) ban(d time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.bannedUntil = later(r.bannedUntil, r.clock.Now().Add(d))
}

// wait returns how long calls of a class are held. A ban does not hold a
// click's first answer, which has no later chance.
func (r *refusals) wait(c class) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	wait := r.untilUnder(refusalCaps[c])
	if c != callback && !r.bannedUntil.IsZero() {
		wait = max(wait, r.clock.Until(r.bannedUntil))
	}
	return wait
}

func (r *refusals) wary() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.untilUnder(waryAt) > 0
}

// untilUnder returns how long it is until the window holds fewer than n.
func (r *refusals) untilUnder(n int) time.Duration {
	if len(r.times) < n {
		return 0
	}
	return max(r.clock.Until(r.times[len(r.times)-n].Add(refusalWindow+time.Second)), 0)
}
