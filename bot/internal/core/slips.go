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
	lastVerb expiring.Map[model.UserID, string]
}

// catches reports whether a tap is a slip. A Steady button never is when it is tapped again, or on a shared message.
func (s *slips) catches(c *Click, h Handler, now time.Time) bool {
	last, first := s.lastVerb.Add(c.UserID(), h.verb, now, slipTime)
	meant := h.traits&Steady != 0 && (last == h.verb || !c.From.Private())
	return !first && !meant
}

// answered counts the time anew from when a tap's answer appeared.
func (s *slips) answered(c *Click, h Handler, now time.Time) {
	s.lastVerb.Set(c.UserID(), h.verb, now, slipTime)
}
