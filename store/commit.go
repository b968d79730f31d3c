package store

import (
	"context"

	"facedown/store/model"
)

// Write is a part of a transaction. This package's functions make them, and
// Commit or a Change carries them out. The zero Write does nothing.
type Write struct {
	// run may be called twice. table is the one that a Change saves, which may
	// only just have got its id; under Commit it is zero.
	run func(t *tx, table model.TableID)
}

// Commit carries out writes in order, all of them or none.
func (s *Store) Commit(ctx context.Context, writes ...Write) error {
	return s.writer.do(ctx, func(t *tx) { t.apply(writes, 0) })
}

func (t *tx) apply(writes []Write, table model.TableID) {
	for _, w := range writes {
		if w.run != nil {
			w.run(t, table)
		}
	}
}

// statement is a Write of one statement.
func statement(query string, args ...any) Write {
	return Write{func(t *tx, _ model.TableID) { t.exec(query, args...) }}
}
