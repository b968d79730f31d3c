package monitor

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"
)

func TestOneFailureIsLoggedOnlyNowAndThenAndHidesNoOther(t *testing.T) {
	var written bytes.Buffer
	var now time.Time
	log := WithoutRepeats(slog.New(slog.NewTextHandler(&written, nil)), func() time.Time { return now })
	full := errors.New("the disk is full")
	for range 3 {
		for post := range 500 {
			log.Error("could not save", "error", fmt.Errorf("post %d: %w", post, full))
		}
		now = now.Add(repeatTime)
	}
	log.Error("could not save", "error", full)
	log.Error("could not save", "error", errors.New("the file is locked"))
	for cause, want := range map[string]int{"the disk is full": 4, "the file is locked": 1} {
		if got := strings.Count(written.String(), cause); got != want {
			t.Errorf("%q is logged %d times, want %d", cause, got, want)
		}
	}
}
