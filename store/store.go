// Package store keeps all lasting state in one SQLite database, and holds all
// the SQL. It knows no game and no Discord: a table's sitting and its game's
// state are opaque bytes. A write has reached the disk when its method returns.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// ErrNotFound reports that there is no such row.
var ErrNotFound = errors.New("not found")

// Store is an open database. It is safe for concurrent use.
type Store struct {
	file   *file
	writer *writer
}

// Open opens the database at path, creating or migrating it as needed, and
// keeps other processes from opening it until Close.
func Open(ctx context.Context, path string) (*Store, error) {
	f, err := openFile(ctx, path)
	if err != nil {
		return nil, err
	}
	return &Store{file: f, writer: newWriter(f)}, nil
}

// OpenBeside opens a database that a bot may be running on, for an operator's
// command. It neither creates nor migrates one. The bot keeps its tables in
// memory, so do not write to one that is in play.
func OpenBeside(ctx context.Context, path string) (*Store, error) {
	f, err := shareFile(ctx, path)
	if err != nil {
		return nil, err
	}
	return &Store{file: f, writer: newWriter(f)}, nil
}

// Writable reports whether the latest write succeeded.
func (s *Store) Writable() bool { return !s.writer.failing.Load() }

// Close finishes the writes in hand and closes the database.
func (s *Store) Close() error {
	s.writer.close()
	return s.file.close()
}

// list runs a query on a reader and scans each row into the fields of a new T.
func list[T any](ctx context.Context, s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	// Every query here is a short walk of an index, and the driver would spend
	// a goroutine a row on being able to interrupt it.
	rows, err := s.file.read.QueryContext(context.WithoutCancel(ctx), query, args...)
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

// one is list for a query of at most one row. With none it returns ErrNotFound.
func one[T any](ctx context.Context, s *Store, fields func(*T) []any, query string, args ...any) (item T, err error) {
	all, err := list(ctx, s, fields, query, args...)
	if err != nil {
		return item, err
	}
	if len(all) == 0 {
		return item, ErrNotFound
	}
	return all[0], nil
}

// orZero turns a missing row into the zero value, for rows that hold defaults.
func orZero[T any](item T, err error) (T, error) {
	if errors.Is(err, ErrNotFound) {
		return item, nil
	}
	return item, err
}

// column scans a row of one column.
func column[T any](item *T) []any { return []any{item} }

// stamp is a time as it is stored; the zero time is NULL.
func stamp(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}

// storedTime scans what stamp wrote.
type storedTime time.Time

func (m *storedTime) Scan(value any) error {
	var stored sql.NullInt64
	err := stored.Scan(value)
	if stored.Valid {
		*m = storedTime(time.UnixMilli(stored.Int64).UTC())
	}
	return err
}

// timeColumn scans a row of one time.
func timeColumn(t *time.Time) []any { return []any{(*storedTime)(t)} }

// span scans a number of milliseconds.
type span time.Duration

func (s *span) Scan(value any) error {
	var stored sql.NullInt64
	err := stored.Scan(value)
	*s = span(time.Duration(stored.Int64) * time.Millisecond)
	return err
}
