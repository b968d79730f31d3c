package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"

	"facedown/store/model"
)

// maxGroup bounds how many writes share a commit, and so how long one waits.
const maxGroup = 256

var errClosed = errors.New("the database is closed")

// writer owns the one connection that writes. Writes that arrive while a
// commit is syncing share the next one, so a sync is paid once a group.
type writer struct {
	file    *file
	failing atomic.Bool // the latest write failed
	queue   chan write
	stop    chan struct{}
	done    chan struct{}
}

type write struct {
	run    func(*tx)
	result chan error
}

// tx is a transaction that remembers its first error and does nothing after it.
type tx struct {
	ctx    context.Context
	sql    *sql.Tx
	err    error
	newest model.TableID // the last table that it added
}

func (t *tx) exec(query string, args ...any) {
	if t.err == nil {
		_, t.err = t.sql.ExecContext(t.ctx, query, args...)
	}
}

// scan runs a statement that returns one value.
func (t *tx) scan(into any, query string, args ...any) {
	if t.err == nil {
		t.err = t.sql.QueryRowContext(t.ctx, query, args...).Scan(into)
	}
}

func newWriter(f *file) *writer {
	w := &writer{file: f, queue: make(chan write), stop: make(chan struct{}), done: make(chan struct{})}
	go w.serve()
	return w
}

// do commits run as a whole or not at all; run may be called twice. Once the
// write is under way, ctx no longer matters: the caller must learn how it ended.
func (w *writer) do(ctx context.Context, run func(*tx)) error {
	job := write{run: run, result: make(chan error, 1)}
	var err error
	select {
	case w.queue <- job:
		err = <-job.result
	case <-w.stop:
		err = errClosed
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("writing to the database: %w", err)
	}
	return nil
}

// exec commits one statement.
func (w *writer) exec(ctx context.Context, query string, args ...any) error {
	return w.do(ctx, func(t *tx) { t.exec(query, args...) })
}

func (w *writer) close() {
	close(w.stop)
	<-w.done
}

func (w *writer) serve() {
	defer close(w.done)
	for {
		select {
		case first := <-w.queue:
			w.settle(w.gather(first))
			if w.file.staleLog.Load() {
				w.file.emptyLog(context.Background(), 0)
			}
		case <-w.stop:
			return
		}
	}
}

func (w *writer) gather(first write) []write {
	group := []write{first}
	for len(group) < maxGroup {
		select {
		case next := <-w.queue:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

// settle commits a group and tells each write its result. A write whose own
// statement fails is refused alone, and the others go on without it.
func (w *writer) settle(group []write) {
	for len(group) > 0 {
		culprit, err := w.commit(group)
		w.failing.Store(err != nil)
		if culprit < 0 {
			for _, job := range group {
				job.result <- err
			}
			return
		}
		group[culprit].result <- err
		group = append(group[:culprit], group[culprit+1:]...)
	}
}

// commit runs a group in one transaction. culprit is the write that failed, or -1.
func (w *writer) commit(group []write) (culprit int, err error) {
	t := tx{ctx: context.Background()}
	if t.sql, err = w.file.write.BeginTx(t.ctx, nil); err != nil {
		return -1, err
	}
	for i, job := range group {
		if job.run(&t); t.err != nil {
			_ = t.sql.Rollback() // a full disk has rolled back already
			return i, t.err
		}
	}
	if err = t.sql.Commit(); err == nil && t.newest != 0 {
		w.file.noteNewest(t.newest)
	}
	return -1, err
}
