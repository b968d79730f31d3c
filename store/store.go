// Package store keeps all lasting state in one SQLite database. It knows no game and no Discord. A table's
// sitting (its seats, terms and clock), its outbox and its game's state are JSON that other packages write.
//
// Every change goes through Store.Update, in tx.go. The SQL for tables, people and servers is here. A feature
// keeps its own SQL in its own package, and runs it with List, One and Tx.Exec. All schema is in migrations.
package store

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

// ErrNotFound reports that there is no such row.
var ErrNotFound = errors.New("not found")

// Store is an open database. It is safe for concurrent use.
type Store struct {
	Queries
	file   *file
	writer *writer
}

// Options tune a Store. The zero value serves a database that needs no upgrade.
type Options struct {
	// CommitGap is the least time between commits while writes are crowding, so that more
	// of them share a sync. Writes that come one at a time do not wait.
	CommitGap time.Duration

	// An upgrade needs the rest.
	Log *slog.Logger
	// Ranks gives the places in a finished game's state, or none. The first format did not store them.
	Ranks func(game string, state []byte) []int
}

// Open opens the database at path, creating or upgrading it as needed, and
// keeps other processes from opening it until Close.
func Open(ctx context.Context, path string, options Options) (*Store, error) {
	f, err := openFile(ctx, path, options)
	if err != nil {
		return nil, err
	}
	return newStore(f, options.CommitGap), nil
}

// OpenBeside opens a database that a bot may be running on, for an operator's
// command. It neither creates nor upgrades one. The bot keeps its tables in
// memory, so do not write to one that is in play.
func OpenBeside(ctx context.Context, path string) (*Store, error) {
	f, err := openBeside(ctx, path)
	if err != nil {
		return nil, err
	}
	return newStore(f, 0), nil
}

func newStore(f *file, commitGap time.Duration) *Store {
	return &Store{Queries: Queries{f.read}, file: f, writer: newWriter(f, commitGap)}
}

// Writable reports whether the latest write succeeded.
func (s *Store) Writable() bool { return !s.writer.failing.Load() }

// Close finishes the writes in hand and closes the database.
func (s *Store) Close() error {
	stopped := s.writer.close()
	if !stopped {
		return nil // the rebuild ends with the process, and SQLite undoes it at the next start
	}
	return s.file.close()
}
