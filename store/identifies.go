package store

import (
	"context"
	"time"
)

// Identifies lists when the bot has opened new gateway sessions since a time, oldest first.
func (s *Store) Identifies(ctx context.Context, since time.Time) ([]time.Time, error) {
	return list(ctx, s, timeColumn, `SELECT at FROM identifies WHERE at >= ? ORDER BY at`, stamp(since))
}

// NoteIdentify notes a new gateway session, and drops those that Discord no longer counts.
func (s *Store) NoteIdentify(ctx context.Context, at time.Time) error {
	return s.writer.do(ctx, func(t *tx) {
		t.exec(`DELETE FROM identifies WHERE at < ?`, stamp(at.Add(-24*time.Hour)))
		t.exec(`INSERT INTO identifies VALUES (?)`, stamp(at))
	})
}
