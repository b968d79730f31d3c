package courier

import (
	"maps"
	"sync"
	"time"

	"facedown/store/model"
)

// crowdTime is how long a channel counts as crowded after its posts ran out. A board that is
// posted has no token, so if tables went back to posting at once, soon none could do anything else.
const crowdTime = 30 * time.Second

// spells remembers, for some channels, until when something holds there.
type spells struct {
	mu    sync.Mutex
	until map[model.ChannelID]time.Time
	swept time.Time
}

func (s *spells) begin(channel model.ChannelID, now time.Time, length time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.until == nil {
		s.until = map[model.ChannelID]time.Time{}
	}
	if now.Sub(s.swept) > time.Minute {
		maps.DeleteFunc(s.until, func(_ model.ChannelID, until time.Time) bool { return until.Before(now) })
		s.swept = now
	}
	s.until[channel] = now.Add(length)
}

// left is how long a channel's spell still lasts; zero if it has none.
func (s *spells) left(channel model.ChannelID, now time.Time) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return max(0, s.until[channel].Sub(now))
}
