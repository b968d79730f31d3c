package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// Due lists at most limit tables that need a visit by now, longest due first.
func (s *Store) Due(ctx context.Context, now time.Time, limit int) ([]model.TableID, error) {
	return s.tableIDs(ctx, `SELECT id FROM tables WHERE live IN (0, 1) AND due <= ? ORDER BY due LIMIT ?`, stamp(now), limit)
}

// DueAtPace is Due for the live tables alone, or for the others.
func (s *Store) DueAtPace(ctx context.Context, live bool, now time.Time, limit int) ([]model.TableID, error) {
	return s.tableIDs(ctx, `SELECT id FROM tables WHERE live = ? AND due <= ? ORDER BY due LIMIT ?`, live, stamp(now), limit)
}

// NextDue is the first time after now that a table needs a visit; zero for never.
func (s *Store) NextDue(ctx context.Context, now time.Time) (time.Time, error) {
	return one(ctx, s, timeColumn, `SELECT min(due) FROM tables WHERE live IN (0, 1) AND due > ?`, stamp(now))
}

// Busy lists the tables that have a message to send, parked or not.
func (s *Store) Busy(ctx context.Context) ([]model.TableID, error) {
	return s.tableIDs(ctx, `SELECT id FROM tables WHERE busy_since IS NOT NULL ORDER BY busy_since`)
}

// BusySince is when the oldest of those messages fell due; zero if there is none.
func (s *Store) BusySince(ctx context.Context) (time.Time, error) {
	return one(ctx, s, timeColumn, `SELECT min(busy_since) FROM tables WHERE busy_since IS NOT NULL`)
}

// Waiting is a table that has a message to send, and is not parked.
type Waiting struct {
	ID    model.TableID
	Since time.Time
}

// Backlog lists a page of the waiting tables of one pace, longest waiting
// first. after is the last of the page before, or zero for the first page.
func (s *Store) Backlog(ctx context.Context, live bool, after Waiting, limit int) ([]Waiting, error) {
	return list(ctx, s, func(w *Waiting) []any { return []any{&w.ID, (*storedTime)(&w.Since)} },
		`SELECT id, busy_since FROM tables WHERE parked = false AND live = ?1 AND busy_since >= ?2 AND (busy_since > ?2 OR id > ?3)
		ORDER BY busy_since, id LIMIT ?4`, live, after.Since.UnixMilli(), after.ID, limit)
}

// BacklogSince is since when the first of them has waited, at either pace; zero if none does.
func (s *Store) BacklogSince(ctx context.Context) (time.Time, error) {
	return one(ctx, s, timeColumn, `SELECT min(busy_since) FROM tables WHERE parked = false AND live IN (0, 1) AND busy_since IS NOT NULL`)
}

// ParkedTables counts the tables whose messages Discord refuses.
func (s *Store) ParkedTables(ctx context.Context) (int, error) {
	return one(ctx, s, column[int], `SELECT count(*) FROM tables WHERE parked`)
}
