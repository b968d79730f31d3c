package store

import (
	"context"
	"time"
)

// Identifies lists when the bot has opened new gateway sessions since a time, oldest first.
func (q Queries) Identifies(ctx context.Context, since time.Time) ([]time.Time, error) {
	return List(ctx, q, TimeColumn, `SELECT at FROM identifies WHERE at >= ? ORDER BY at`, Stamp(since))
}

// NoteIdentify notes a new gateway session, and drops those that Discord no longer counts.
func (s *Store) NoteIdentify(ctx context.Context, at time.Time) error {
	return s.Update(ctx, func(tx *Tx) error {
		tx.Exec(`DELETE FROM identifies WHERE at < ?`, Stamp(at.Add(-24*time.Hour)))
		tx.Exec(`INSERT INTO identifies VALUES (?)`, Stamp(at))
		return nil
	})
}
