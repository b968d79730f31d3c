package core

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"facedown/store/model"
)

// burstSeconds is how many seconds' worth of clicks a person may make at once.
const burstSeconds = 6

// throttle limits each person's clicks.
type throttle struct {
	perSecond float64 // zero for no limit

	mu     sync.Mutex
	people map[model.UserID]*rate.Limiter
	swept  time.Time
}

func newThrottle(perSecond float64) *throttle {
	return &throttle{perSecond: perSecond, people: map[model.UserID]*rate.Limiter{}}
}

func (t *throttle) allow(user model.UserID, now time.Time) bool {
	if t.perSecond == 0 {
		return true
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if now.Sub(t.swept) > time.Minute {
		// A full bucket is the same as none.
		maps.DeleteFunc(t.people, func(_ model.UserID, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
		t.swept = now
	}
	if t.people[user] == nil {
		t.people[user] = rate.NewLimiter(rate.Limit(t.perSecond), int(burstSeconds*max(1, t.perSecond)))
	}
	return t.people[user].AllowN(now, 1)
}
