package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// Due lists at most limit of the live tables, or of the others, that need a visit by now, longest due first.
func (q Queries) Due(ctx context.Context, live bool, now time.Time, limit int) ([]model.TableID, error) {
	return q.tableIDs(ctx, `SELECT id FROM tables WHERE live = ? AND due <= ? ORDER BY due LIMIT ?`, live, Stamp(now), limit)
}

// NextDue is the first time after now that one of them does; zero for never.
func (q Queries) NextDue(ctx context.Context, live bool, now time.Time) (time.Time, error) {
	return One(ctx, q, TimeColumn, `SELECT min(due) FROM tables WHERE live = ? AND due > ?`, live, Stamp(now))
}

// Waiting is a table that has a message to send, and is not parked.
type Waiting struct {
	ID    model.TableID
	Since time.Time
}

// Backlog lists a page of the waiting tables of one pace, longest waiting
// first. after is the last of the page before, or zero for the first page.
func (q Queries) Backlog(ctx context.Context, live bool, after Waiting, limit int) ([]Waiting, error) {
	return List(ctx, q, func(w *Waiting) []any { return []any{&w.ID, (*Time)(&w.Since)} },
		`SELECT id, busy_since FROM tables WHERE parked = false AND live = ?1 AND busy_since >= ?2 AND (busy_since > ?2 OR id > ?3)
		ORDER BY busy_since, id LIMIT ?4`, live, after.Since.UnixMilli(), after.ID, limit)
}

// BacklogSince is since when the first of them has waited, at either pace; zero if none does.
func (q Queries) BacklogSince(ctx context.Context) (time.Time, error) {
	return One(ctx, q, TimeColumn, `SELECT min(busy_since) FROM tables WHERE parked = false AND live IN (0, 1) AND busy_since IS NOT NULL`)
}

// ParkedTables counts the tables whose messages Discord refuses.
func (q Queries) ParkedTables(ctx context.Context) (int, error) {
	return One(ctx, q, Column[int], `SELECT count(*) FROM tables WHERE parked`)
}
