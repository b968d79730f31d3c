package core

import (
	"time"

	"facedown/bot/internal/expiring"
	"facedown/store/model"
)

// doubleTapTime is how soon after a person's tap their next is taken for an accident. Other buttons may have
// appeared under their thumb, and they cannot have read those yet.
const doubleTapTime = 500 * time.Millisecond

// doubleTaps tells the second half of a double tap from a tap that is meant.
type doubleTaps struct {
	lastVerb expiring.Map[model.UserID, string]
}

// isAccident notes a tap, and reports whether it is the second half of a double tap. A Harmless button is let
// through if it is the same kind as the last, or is on a public message.
func (s *doubleTaps) isAccident(c *Click, h Handler, now time.Time) bool {
	last, first := s.lastVerb.Add(c.UserID(), h.verb, now, doubleTapTime)
	meant := h.traits&Harmless != 0 && (last == h.verb || !c.From.Private())
	return !first && !meant
}

// answered starts doubleTapTime again, now that a tap's answer has appeared.
func (s *doubleTaps) answered(c *Click, h Handler, now time.Time) {
	s.lastVerb.Set(c.UserID(), h.verb, now, doubleTapTime)
}
