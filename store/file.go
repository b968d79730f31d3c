package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	_ "github.com/mattn/go-sqlite3" // the driver
)

const (
	ownerOnly   = 0o600
	readers     = 4
	busyTimeout = 5 * time.Second // as in the options below
	// logLimit is what the write-ahead log is cut back to after a long read has
	// made it grow. It is twice the log's usual size, which is not worth regrowing.
	logLimit = 8 << 20

	// An immediate transaction takes the write lock as it begins. A deferred
	// one that reads first can fail at once, whatever the busy timeout.
	writerOptions = "mode=rw&_journal_mode=WAL&_synchronous=FULL&_busy_timeout=5000&_foreign_keys=on" +
		"&_txlock=immediate&_secure_delete=on&_stmt_cache_size=64"
	readerOptions = "mode=ro&_busy_timeout=5000&_stmt_cache_size=64"
)

// file is the open database: one connection that writes, and a few that read.
type file struct {
	write, read *sql.DB
	path        string
	lock        *flock.Flock // nil after OpenBeside, since the bot may hold it
	staleLog    atomic.Bool  // the write-ahead log may hold someone who was forgotten
}

// openFile opens the database for this process alone, creating or upgrading
// it as needed. One that it cannot use is left as it was.
func openFile(ctx context.Context, path string, options Options) (*file, error) {
	if err := checkDriver(ctx); err != nil {
		return nil, err
	}
	// Two names for one file must lead to one lock.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, isFolder(path)
	}
	f := &file{path: path, lock: flock.New(path+".lock", flock.SetPermissions(ownerOnly))}
	locked, err := f.lock.TryLock()
	switch {
	case err != nil:
		return nil, unwritable(path, err)
	case !locked:
		return nil, fmt.Errorf("another Facedown is using the database %s: stop that one, or give this one its own store.path", path)
	}
	if err := f.open(ctx, path, options); err != nil {
		_ = f.close() // err says more
		return nil, err
	}
	return f, nil
}

func (f *file) open(ctx context.Context, path string, options Options) error {
	// SQLite gives the files beside the database the database's own permissions.
	if err := touch(path, os.O_CREATE); err != nil {
		return unwritable(path, err)
	}
	var err error
	f.write, err = connect(path, writerOptions, 1)
	if err != nil {
		return err
	}
	// database/sql connects only at first use, so a file that inspect refuses has not been written to.
	format, err := inspect(ctx, path, quickCheck)
	if err != nil {
		return err
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		_ = os.Chmod(path+suffix, ownerOnly) // absent, or on a volume that has no modes
	}
	if _, err := f.write.ExecContext(ctx, fmt.Sprint("PRAGMA journal_size_limit = ", logLimit)); err != nil {
		return unwritable(path, err)
	}
	if err := f.keepTemporaryFilesBeside(ctx); err != nil {
		return unwritable(path, err)
	}
	if format < latestFormat {
		if err := f.upgrade(ctx, format, options); err != nil {
			return err
		}
	}
	f.staleLog.Store(true) // the last run may have ended before it could be emptied
	f.read, err = connect(path, readerOptions, readers)
	return err
}

// openBeside opens a database of the latest format without locking it.
func openBeside(ctx context.Context, path string) (*file, error) {
	if err := checkExists(ctx, path); err != nil {
		return nil, err
	}
	f := &file{path: path}
	if err := f.openBeside(ctx); err != nil {
		_ = f.close() // err says more
		return nil, err
	}
	return f, nil
}

func (f *file) openBeside(ctx context.Context) (err error) {
	f.write, err = connect(f.path, writerOptions, 1)
	if err != nil {
		return err
	}
	format, err := inspect(ctx, f.path, quickCheck)
	if err != nil {
		return err
	}
	if format < latestFormat {
		return fmt.Errorf("the database %s is of an earlier format: start this version of the bot once, which upgrades it", f.path)
	}
	f.read, err = connect(f.path, readerOptions, 1)
	return err
}

// close closes the writer last, which folds the write-ahead log into the file.
func (f *file) close() error {
	var errs []error
	for _, pool := range []*sql.DB{f.read, f.write} {
		if pool != nil {
			errs = append(errs, pool.Close())
		}
	}
	if f.lock != nil {
		errs = append(errs, f.lock.Close())
	}
	return errors.Join(errs...)
}

// connect returns a pool that keeps its connections open, and with them their prepared statements.
func connect(path, options string, connections int) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(filepath.ToSlash(path))+"?"+options)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// keepTemporaryFilesBeside has SQLite make its copies in the database's own folder, which may be the only encrypted one.
func (f *file) keepTemporaryFilesBeside(ctx context.Context) error {
	folder, err := filepath.Abs(filepath.Dir(f.path))
	if err != nil {
		return err
	}
	_, err = f.write.ExecContext(ctx, "PRAGMA temp_store_directory = '"+strings.ReplaceAll(folder, "'", "''")+"'")
	return err
}

// checkDriver finds a build without cgo, in which go-sqlite3 is a stub.
func checkDriver(ctx context.Context) error {
	db, err := sql.Open("sqlite3", ":memory:")
	if err != nil {
		return err
	}
	defer db.Close()
	if err := db.PingContext(context.WithoutCancel(ctx)); err != nil {
		return errors.New("this build has no SQLite, because it was made without cgo: " +
			"install a C compiler such as gcc, and build again with CGO_ENABLED=1")
	}
	return nil
}

// touch proves that a file can be opened for writing.
func touch(path string, flag int) error {
	f, err := os.OpenFile(path, os.O_RDWR|flag, ownerOnly)
	if err != nil {
		return err
	}
	return f.Close()
}

func unwritable(path string, err error) error {
	return fmt.Errorf("cannot write the database %s (%w): "+
		"set store.path or FACEDOWN_DATABASE to a file in a folder that exists and that this user may write to", path, withoutPath(err))
}

func isFolder(path string) error {
	return fmt.Errorf("the database %s is a folder: set store.path or FACEDOWN_DATABASE to a file, such as %s",
		path, filepath.Join(path, "facedown.db"))
}

// withoutPath strips a file error of its path, which may be a temporary one.
func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
