package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// SQLite overwrites a row that is deleted, but copies of it remain: in the
// write-ahead log, and in the unused part of pages that it was once moved out
// of. Emptying the log ends the first kind, and only a rebuild ends the second.

const (
	// quickRebuild is the size up to which a rebuild is too short for a player to notice.
	quickRebuild = 16 << 20
	// A larger one waits until no live table is due within lull, but not beyond longestUnwiped.
	lull           = 10 * time.Minute
	longestUnwiped = 23 * time.Hour
	// readersWait is how long emptying the log waits for the reads in hand.
	readersWait = 250 * time.Millisecond
)

// rebuild is a VACUUM that is under way. It holds up all writes.
type rebuild struct {
	givesWay bool // a write cancels it
	cancel   context.CancelFunc
	done     chan struct{}
	err      error
}

// Wipe rebuilds the database if anyone has been forgotten since it last did. A rebuild holds up all writes, so
// that of a large database waits for a lull, and any write cancels it. After longestUnwiped it goes ahead
// regardless. That wait is measured by played, a time that stands still during outages.
func (s *Store) Wipe(ctx context.Context, now, played time.Time) error {
	since, err := One(ctx, s.Queries, TimeColumn, `SELECT since FROM unwiped`)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	size, err := sizeOf(ctx, s.file.read)
	if err != nil {
		return err
	}
	if size <= quickRebuild || !since.IsZero() && played.Sub(since) >= longestUnwiped {
		return s.rebuild(ctx, false)
	}
	if since.IsZero() {
		if err := s.Exec(ctx, `UPDATE unwiped SET since = ?`, Stamp(played)); err != nil {
			return err
		}
	}
	playing, err := s.DueTables(ctx, true, now.Add(lull), 1)
	if err != nil || len(playing) > 0 {
		return err
	}
	return s.rebuild(ctx, true)
}

// rebuild returns as soon as ctx ends, though the last part of a rebuild cannot be interrupted.
func (s *Store) rebuild(ctx context.Context, givesWay bool) error {
	running, cancel := context.WithCancel(ctx)
	r := &rebuild{givesWay: givesWay, cancel: cancel, done: make(chan struct{})}
	s.writer.rebuilding.Store(r)
	go func() {
		defer close(r.done)
		defer s.writer.rebuilding.Store(nil)
		defer cancel()
		// One call holds the connection for both statements, so nobody can be forgotten between them.
		_, err := s.file.write.ExecContext(running, `VACUUM; DELETE FROM unwiped`)
		if running.Err() != nil {
			s.file.staleLog.Store(true)
			return
		}
		if err != nil {
			r.err = fmt.Errorf("rebuilding the database, which needs free space of twice its size: %w", err)
		}
		s.file.emptyLog(ctx, readersWait)
	}()
	select {
	case <-r.done:
		return r.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// emptyLog folds the write-ahead log into the file and cuts it to nothing. If
// a long read, such as a backup, is in the way, it is tried again after each commit.
func (f *file) emptyLog(ctx context.Context, patience time.Duration) {
	ctx = context.WithoutCancel(ctx)
	f.staleLog.Store(true)
	conn, err := f.write.Conn(ctx)
	if err != nil {
		return
	}
	defer conn.Close()
	wait := func(d time.Duration) {
		_, _ = conn.ExecContext(ctx, fmt.Sprint("PRAGMA busy_timeout = ", d.Milliseconds()))
	}
	wait(patience)
	defer wait(busyTimeout)
	var blocked bool
	err = conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, new(int), new(int))
	f.staleLog.Store(err != nil || blocked)
}

func sizeOf(ctx context.Context, db *sql.DB) (size int64, err error) {
	err = db.QueryRowContext(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&size)
	return size, err
}
