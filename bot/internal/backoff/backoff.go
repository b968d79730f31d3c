// Package backoff says how long to wait before trying again.
package backoff

import "time"

// Wait returns the pause after so many failures in a row: none before the first failure,
// first after it, and then twice as long each time, up to longest.
func Wait(failures int, first, longest time.Duration) time.Duration {
	if failures < 1 {
		return 0
	}
	wait := first
	for ; failures > 1 && wait < longest; failures-- {
		wait *= 2
	}
	return min(wait, longest)
}
