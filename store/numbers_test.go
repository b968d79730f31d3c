package store

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"facedown/store/model"
)

// runAt is one run of a bot, which opens a few tables and returns the numbers of the first and the last.
func runAt(t *testing.T, path string, now time.Time) (first, last model.TableID) {
	t.Helper()
	s, ctx := must(Open(t.Context(), path)), t.Context()
	must(s.SkipLostNumbers(ctx, now))
	succeed(t, s.NoteUptime(ctx, Uptime{Alive: now}))
	for range 5 {
		last = must(s.Save(ctx, lobby("{}")))
	}
	succeed(t, s.Close())
	return last - 4, last
}

func TestARestartSkipsNoNumber(t *testing.T) {
	path := filepath.Join(t.TempDir(), "facedown.db")
	runAt(t, path, evening)
	next, _ := runAt(t, path, evening.Add(24*time.Hour))
	expect(t, "the next table", next, 6)
}

func TestARestoreNeverGivesANumberTwice(t *testing.T) {
	path := filepath.Join(t.TempDir(), "facedown.db")
	runAt(t, path, evening)
	backup := readBytes(t, path) // a plain copy, of which the bot knows nothing
	_, lost := runAt(t, path, evening)
	for i, restore := range []struct {
		after     time.Duration
		elsewhere bool
	}{{0, false}, {0, false}, {time.Minute, true}, {time.Minute + time.Second, true}, {-time.Hour, false}, {50 * 365 * 24 * time.Hour, true}} {
		if restore.elsewhere {
			path = filepath.Join(t.TempDir(), "facedown.db")
		}
		succeed(t, os.WriteFile(path, backup, ownerOnly))
		first, last := runAt(t, path, evening.Add(restore.after))
		if first <= lost || last > math.MaxInt32/2 {
			t.Errorf("restore %d gave the numbers %d to %d, after %d", i, first, last, lost)
		}
		lost = last
	}
}
