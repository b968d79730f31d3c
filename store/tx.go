package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// Tx is a transaction. It remembers the first write that fails, does none after
// that, and has Update return the error, so writes need no checks of their own.
type Tx struct {
	Queries
	sql *sql.Tx

	needsSavepoint bool // earlier changes share its SQL transaction, and must stand if it fails
	written        bool
	err            error
	committed      []func() // see AfterCommit

	messageDue func(time.Time) // see OnMessageDue
}

// Update reads, checks and writes in one transaction. When it returns nil, what change
// wrote is on the disk. If change fails or panics, nothing is written, and Update returns
// that error or panics too.
//
// Changes run one at a time, and each exactly once. So change must be quick: it may not
// wait for a lock or the network. Once it has begun, ctx no longer matters.
func (s *Store) Update(ctx context.Context, change func(*Tx) error) error {
	w := &write{change: change, done: make(chan struct{})}
	if err := s.writer.submit(ctx, w); err != nil {
		return fmt.Errorf("writing to the database: %w", err)
	}
	<-w.done
	if w.panicked != "" {
		panic(w.panicked)
	}
	if w.err != nil {
		return w.err
	}
	for _, do := range w.committed {
		do()
	}
	return nil
}

// Exec is Update for one statement.
func (s *Store) Exec(ctx context.Context, query string, args ...any) error {
	return s.Update(ctx, func(tx *Tx) error {
		tx.Exec(query, args...)
		return nil
	})
}

// Exec runs a statement, and returns how many rows it changed.
func (tx *Tx) Exec(query string, args ...any) int {
	result := tx.run(query, args)
	if result == nil {
		return 0
	}
	changed, _ := result.RowsAffected() // SQLite always knows
	return int(changed)
}

// Insert runs a statement that adds one row, and returns its id.
func (tx *Tx) Insert(query string, args ...any) int64 {
	result := tx.run(query, args)
	if result == nil {
		return 0
	}
	id, _ := result.LastInsertId() // SQLite always knows
	return id
}

// AfterCommit has Update call do once the transaction is on the disk, and not if it fails.
func (tx *Tx) AfterCommit(do func()) { tx.committed = append(tx.committed, do) }

func (tx *Tx) run(query string, args []any) sql.Result {
	ctx := context.Background()
	if tx.needsSavepoint && !tx.written {
		_, tx.err = tx.sql.ExecContext(ctx, `SAVEPOINT change`)
	}
	tx.written = true
	if tx.err != nil {
		return nil
	}
	var result sql.Result
	result, tx.err = tx.sql.ExecContext(ctx, query, args...)
	return result
}
