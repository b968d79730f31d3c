package backoff

import (
	"testing"
	"time"
)

func TestTheWaitDoublesUpToTheLongest(t *testing.T) {
	for failures, seconds := range map[int]int{0: 0, 1: 1, 2: 2, 3: 4, 6: 32, 7: 60, 1000: 60} {
		if got := Wait(failures, time.Second, time.Minute); got != time.Duration(seconds)*time.Second {
			t.Errorf("after %d failures: got %v, want %d s", failures, got, seconds)
		}
	}
}
