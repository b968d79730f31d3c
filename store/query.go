package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// Queries reads the database. A Store's see what has been committed; a Tx's also see its own writes.
type Queries struct {
	db interface {
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	}
}

// List runs a query, and returns a T for each row. fields gives the pointers that a row is scanned into, in the
// order of the query's columns.
func List[T any](ctx context.Context, q Queries, fields func(*T) []any, query string, args ...any) ([]T, error) {
	// With a context that can be cancelled, the driver starts a goroutine
	// for every row. The queries are too short to be worth that.
	rows, err := q.db.QueryContext(context.WithoutCancel(ctx), query, args...)
	if err != nil {
		return nil, fmt.Errorf("reading the database: %w", err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var item T
		if err := rows.Scan(fields(&item)...); err != nil {
			return nil, fmt.Errorf("reading the database: %w", err)
		}
		all = append(all, item)
	}
	if err := rows.Err(); err != nil {
		return nil, fmt.Errorf("reading the database: %w", err)
	}
	return all, nil
}

// One is List for a query of at most one row. With none it returns ErrNotFound.
func One[T any](ctx context.Context, q Queries, fields func(*T) []any, query string, args ...any) (item T, err error) {
	all, err := List(ctx, q, fields, query, args...)
	if err != nil {
		return item, err
	}
	if len(all) == 0 {
		return item, ErrNotFound
	}
	return all[0], nil
}

// OrZero turns a missing row into the zero value, for rows that hold defaults.
func OrZero[T any](item T, err error) (T, error) {
	if errors.Is(err, ErrNotFound) {
		return item, nil
	}
	return item, err
}

// Column is the fields argument of List and One for a query of one column.
func Column[T any](item *T) []any { return []any{item} }

// Stamp is a time as it is stored, in Unix milliseconds; the zero time is NULL.
func Stamp(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}

// Time scans what Stamp wrote.
type Time time.Time

// Scan implements sql.Scanner.
func (m *Time) Scan(value any) error {
	var stored sql.NullInt64
	err := stored.Scan(value)
	if stored.Valid {
		*m = Time(time.UnixMilli(stored.Int64).UTC())
	}
	return err
}

// TimeColumn is Column for a time.
func TimeColumn(t *time.Time) []any { return []any{(*Time)(t)} }

// milliseconds scans a duration that is stored in milliseconds.
type milliseconds time.Duration

func (s *milliseconds) Scan(value any) error {
	var stored sql.NullInt64
	err := stored.Scan(value)
	*s = milliseconds(time.Duration(stored.Int64) * time.Millisecond)
	return err
}

// JSON scans a column of JSON into what a pointer leads to.
func JSON[T any](into *T) sql.Scanner { return jsonColumn[T]{into} }

type jsonColumn[T any] struct{ into *T }

func (c jsonColumn[T]) Scan(value any) error {
	text, _ := value.(string)
	return json.Unmarshal([]byte(text), c.into)
}
