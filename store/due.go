package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// DueTables lists the live tables, or else the slow ones, that are due by now: at most limit, longest due first.
func (q Queries) DueTables(ctx context.Context, live bool, now time.Time, limit int) ([]model.TableID, error) {
	return q.tableIDs(ctx, `SELECT id FROM tables WHERE live = ? AND due <= ? ORDER BY due LIMIT ?`, live, Stamp(now), limit)
}

// NextTableDue is the first time after now that a live table, or else a slow one, is due; zero for never.
func (q Queries) NextTableDue(ctx context.Context, live bool, now time.Time) (time.Time, error) {
	return One(ctx, q, TimeColumn, `SELECT min(due) FROM tables WHERE live = ? AND due > ?`, live, Stamp(now))
}

// Waiting is a table that has a message to send. One that is parked, since Discord refuses its messages, does not
// count.
type Waiting struct {
	ID    model.TableID
	Since time.Time
}

// Backlog lists a page of the waiting tables, live or else slow, longest waiting first. after is the last of the
// page before, or zero for the first page.
func (q Queries) Backlog(ctx context.Context, live bool, after Waiting, limit int) ([]Waiting, error) {
	return List(ctx, q, func(w *Waiting) []any { return []any{&w.ID, (*Time)(&w.Since)} },
		`SELECT id, busy_since FROM tables WHERE parked = false AND live = ?1 AND busy_since >= ?2 AND (busy_since > ?2 OR id > ?3)
		ORDER BY busy_since, id LIMIT ?4`, live, after.Since.UnixMilli(), after.ID, limit)
}

// BacklogSince is when the longest waiting table began to wait; zero if none is waiting.
func (q Queries) BacklogSince(ctx context.Context) (time.Time, error) {
	// Naming both values of live lets SQLite use the index.
	return One(ctx, q, TimeColumn, `SELECT min(busy_since) FROM tables WHERE parked = false AND live IN (0, 1) AND busy_since IS NOT NULL`)
}

// ParkedTables counts the tables whose messages Discord refuses.
func (q Queries) ParkedTables(ctx context.Context) (int, error) {
	return One(ctx, q, Column[int], `SELECT count(*) FROM tables WHERE parked`)
}
