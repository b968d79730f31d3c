package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"
)

const (
	// maxGroup bounds how many writes share a commit, and so how long one waits.
	maxGroup = 256
	// closeTime is the longest that Close waits for a rebuild that is past being interrupted.
	closeTime = 2 * time.Second
)

var errClosed = errors.New("the database is closed")

// writer owns the one connection that writes. Writes that arrive while a
// commit is syncing, or within the gap after it, share the next one, so a sync is paid once a group.
type writer struct {
	file      *file
	commitGap time.Duration
	failing   atomic.Bool // the latest write failed
	queue     chan *write
	stop      chan struct{}
	done      chan struct{}

	messageDue func(time.Time) // see OnMessageDue
	rebuilding atomic.Pointer[rebuild]
}

// write is one call of Update.
type write struct {
	change func(*Tx) error

	done      chan struct{} // is closed once the rest is set
	err       error
	panicked  string
	committed []func()
}

func newWriter(f *file, commitGap time.Duration) *writer {
	w := &writer{file: f, commitGap: commitGap, queue: make(chan *write), stop: make(chan struct{}), done: make(chan struct{})}
	go w.serve()
	return w
}

func (w *writer) submit(ctx context.Context, next *write) error {
	if r := w.rebuilding.Load(); r != nil && r.givesWay {
		r.cancel()
	}
	select {
	case w.queue <- next:
		return nil
	case <-w.stop:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// close stops the writer. It returns false if a rebuild still holds the connection.
func (w *writer) close() bool {
	close(w.stop)
	if r := w.rebuilding.Load(); r != nil {
		r.cancel()
		select {
		case <-r.done:
		case <-time.After(closeTime):
			return false
		}
	}
	<-w.done
	return true
}

func (w *writer) serve() {
	defer close(w.done)
	var nextCommit time.Time
	for {
		select {
		case first := <-w.queue:
			time.Sleep(time.Until(nextCommit))
			group := w.gather(first)
			if len(group) > 1 { // writes are crowding, so the next ones are likely to find company too
				nextCommit = time.Now().Add(w.commitGap)
			}
			for len(group) > 0 {
				group = w.commit(group)
			}
			if w.file.staleLog.Load() {
				w.file.emptyLog(context.Background(), 0)
			}
		case <-w.stop:
			return
		}
	}
}

// gather makes a group of a write and those that are waiting behind it.
func (w *writer) gather(first *write) []*write {
	group := []*write{first}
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

// commit runs a group in one transaction, in which a write that fails is undone
// alone. If the transaction cannot go on, it returns the writes that it did not reach.
func (w *writer) commit(group []*write) (rest []*write) {
	ctx := context.Background()
	sqlTx, err := w.file.write.BeginTx(ctx, nil)
	if err != nil {
		w.finish(group, err)
		return nil
	}
	written := false
	for i, next := range group {
		tx := &Tx{Queries: Queries{sqlTx}, sql: sqlTx, needsSavepoint: written, messageDue: w.messageDue}
		next.run(tx)
		switch {
		case !tx.written:
		case next.err == nil:
			written = true
		case !tx.needsSavepoint:
			_ = sqlTx.Rollback() // it fails only if SQLite has rolled back already, as on a full disk
			w.failing.Store(tx.err != nil)
			w.finish(group[:i+1], nil)
			return group[i+1:]
		default:
			if _, err := sqlTx.ExecContext(ctx, `ROLLBACK TO change`); err != nil {
				_ = sqlTx.Rollback() // the earlier writes are lost too, so they all get the error
				w.finish(group[:i+1], cmp.Or(tx.err, err))
				return group[i+1:]
			}
		}
		if tx.needsSavepoint && tx.written {
			_, _ = sqlTx.ExecContext(ctx, `RELEASE change`) // Commit does that too, and reports any error
		}
	}
	err = sqlTx.Commit()
	if written && err == nil {
		w.failing.Store(false)
	}
	w.finish(group, err)
	return nil
}

// finish tells some writes that they are done or, if there is one, of their transaction's error.
func (w *writer) finish(group []*write, err error) {
	if err != nil {
		w.failing.Store(true)
	}
	for _, done := range group {
		if err != nil {
			done.err = fmt.Errorf("writing to the database: %w", err)
		}
		close(done.done)
	}
}

func (w *write) run(tx *Tx) {
	defer func() {
		if cause := recover(); cause != nil {
			w.panicked = fmt.Sprintf("%v\n%s", cause, debug.Stack())
			w.err = errors.New("it panicked")
		}
	}()
	w.err = w.change(tx)
	if tx.err != nil {
		w.err = fmt.Errorf("writing to the database: %w", tx.err)
	}
	w.committed = tx.committed
}
