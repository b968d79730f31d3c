package hall

import (
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/table"
	"facedown/store"
)

// steadyTime is the time that tables keep. It follows the machine's clock
// forward, and never back: when that is set back, it runs ahead by as much from
// then on. A leap forward counts as downtime. So no deadline comes any nearer, or goes further off.
type steadyTime struct {
	clock clockwork.Clock

	mu       sync.Mutex
	last     time.Time
	skew     time.Duration
	downtime time.Duration
	looked   time.Time // when downtime was last counted
	online   bool      // at that time
}

func (s *steadyTime) resume(clock clockwork.Clock, u store.Uptime) {
	s.clock, s.last, s.looked, s.skew, s.downtime = clock, u.Alive, u.Alive, u.Skew, u.Downtime
}

// read is called with s.mu held.
func (s *steadyTime) read() time.Time {
	now := s.clock.Now().UTC().Truncate(time.Millisecond).Add(s.skew)
	if now.Before(s.last) {
		s.skew += s.last.Sub(now)
		now = s.last
	}
	s.last = now
	return now
}

// count adds the time since it was last called to the downtime, unless the
// bot was online at both ends of it, and it was no longer than longest.
func (s *steadyTime) count(online bool, longest time.Duration) store.Uptime {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.read()
	if gap := now.Sub(s.looked); !s.looked.IsZero() && (!online || !s.online || longest > 0 && gap > longest) {
		s.downtime += gap
	}
	s.looked, s.online = now, online
	return store.Uptime{Alive: now, Downtime: s.downtime, Skew: s.skew}
}

// Now is the time that tables keep, and that their rows hold.
func (h *Hall) Now() time.Time { return h.Moment().Now }

// Moment is Now, with the downtime that clocks are to make up for.
func (h *Hall) Moment() table.Moment {
	s := &h.time
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.read()
	return table.Moment{Moment: clock.Moment{Now: now, Skew: s.skew, Downtime: s.downtime}, ComputerDelay: h.cfg.ComputerDelay, SlipTime: h.cfg.SlipTime}
}
