package store

import (
	"context"
	"time"
)

// Uptime is what the bot knows of its own absences.
type Uptime struct {
	Alive    time.Time     // when it was last known to be running; zero before its first start
	Downtime time.Duration // how long it had been out of players' reach by then, in all
}

// Uptime reads what was last noted.
func (s *Store) Uptime(ctx context.Context) (Uptime, error) {
	return orZero(one(ctx, s, func(u *Uptime) []any { return []any{(*moment)(&u.Alive), (*span)(&u.Downtime)} },
		`SELECT alive, downtime FROM uptime`))
}

// NoteUptime writes it.
func (s *Store) NoteUptime(ctx context.Context, u Uptime) error {
	return s.writer.exec(ctx, `REPLACE INTO uptime VALUES (1, ?, ?)`, stamp(u.Alive), u.Downtime.Milliseconds())
}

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
