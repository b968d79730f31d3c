package store

import (
	"context"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"facedown/store/model"
)

// Buttons carry their table's number for ever, but a restored database has
// forgotten which numbers were given after its backup. So the newest number is
// also kept in a file beside the database, which no backup holds. If the two
// differ, numbering skips ahead by more than can have been used in the meantime.

const (
	newestSuffix = ".newest"
	// numbersPerSecond is more tables than Discord's limits let a bot keep opening.
	numbersPerSecond = 10
	leastSkip        = 100
)

// SkipLostNumbers makes sure that no table gets the number of one that a restore
// has lost, and likewise for all else that is numbered. Call it at start, before
// Uptime is noted. It reports whether the database seems to be a restored or moved one.
func (s *Store) SkipLostNumbers(ctx context.Context, now time.Time) (restored bool, err error) {
	newest, err := one(ctx, s, column[model.TableID], `SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'tables'`)
	if err != nil {
		return false, err
	}
	uptime, err := s.Uptime(ctx)
	if err != nil {
		return false, err
	}
	noted, known := s.file.notedNewest()
	unused := newest == 0 && uptime.Alive.IsZero()
	if restored = known && noted != newest || !known && !unused; restored {
		skip := model.TableID(leastSkip)
		if !uptime.Alive.IsZero() {
			skip += numbersPerSecond * model.TableID(max(0, now.Sub(uptime.Alive)/time.Second))
		}
		// A button's number has 31 bits, and a wrong clock must not use them up.
		skip = max(min(skip, (math.MaxInt32-newest)/4), noted-newest)
		err := s.Commit(ctx,
			statement(`INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'
				AND name != 'goose_db_version' AND name NOT IN (SELECT name FROM sqlite_sequence)`),
			statement(`UPDATE sqlite_sequence SET seq = seq + ? WHERE name != 'goose_db_version'`, skip))
		if err != nil {
			return false, err
		}
		newest += skip
	}
	s.file.noteNewest(newest)
	return restored, nil
}

func (f *file) notedNewest() (id model.TableID, known bool) {
	text, _ := os.ReadFile(f.path + newestSuffix)
	n, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 32)
	if err != nil {
		return 0, false
	}
	return model.TableID(n), true
}

// noteNewest neither syncs nor reports failure, since a note that is lost costs only a skip.
func (f *file) noteNewest(id model.TableID) {
	// Some file systems sync a file that is truncated and rewritten, so the note has one width.
	if note, err := os.OpenFile(f.path+newestSuffix, os.O_WRONLY|os.O_CREATE, ownerOnly); err == nil {
		_, _ = fmt.Fprintf(note, "%10d\n", id)
		_ = note.Close()
	}
}
