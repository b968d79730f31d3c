package core

import (
	"time"

	"facedown/bot/internal/expiring"
	"facedown/store/model"
)

// slipTime is how soon after a person's tap their next is taken for a slip of the thumb.
// By then other buttons may be in that place, and nobody can have read them.
const slipTime = 500 * time.Millisecond

// slips tells the second half of a double tap from a tap that is meant.
type slips struct {
	tapped expiring.Set[model.UserID]
}

// catches reports whether a tap is a slip. A Steady button on a shared message never is.
func (s *slips) catches(c *Click, traits Traits, now time.Time) bool {
	if traits&Steady != 0 {
		return c.From.Private() && s.tapped.Has(c.UserID(), now)
	}
	return !s.tapped.Add(c.UserID(), now, slipTime)
}

// answered counts the time anew from when a tap's answer appeared.
func (s *slips) answered(c *Click, traits Traits, now time.Time) {
	if traits&Steady == 0 {
		s.tapped.Keep(c.UserID(), now, slipTime)
	}
}
