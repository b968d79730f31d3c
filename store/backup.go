package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Backup writes a consistent copy of the database at path to a new file, which
// only its owner can read. It works while the bot runs and holds up no move.
// The copy is itself a database: to restore it, put it in the original's place.
func Backup(ctx context.Context, path, to string) error {
	if err := checkExists(ctx, path); err != nil {
		return err
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s already exists: name a new file for the backup", to)
	}
	return copyDatabase(ctx, path, to)
}

func checkExists(ctx context.Context, path string) error {
	if err := checkDriver(ctx); err != nil {
		return err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database at %s: run this where the bot runs, or set store.path or FACEDOWN_DATABASE", path)
	}
	return nil
}

// filesWithPrefix lists the files whose paths start with prefix.
func filesWithPrefix(prefix string) (paths []string) {
	folder := filepath.Dir(prefix)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), filepath.Base(prefix)) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// copyDatabase copies the database. The copy takes its name only once it is whole
// and on the disk, so that a broken one is never mistaken for a backup.
func copyDatabase(ctx context.Context, path, to string) error {
	unfinished := "." + filepath.Base(to) + ".partial-"
	for _, leftover := range filesWithPrefix(filepath.Join(filepath.Dir(to), unfinished)) {
		_ = os.Remove(leftover) // from an attempt that was killed
	}
	partial, err := os.CreateTemp(filepath.Dir(to), unfinished+"*")
	if err != nil {
		return fmt.Errorf("cannot write %s (%w): name a file in a folder that exists and that this user may write to", to, withoutPath(err))
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	// A relative name that starts with "file:" would be read as a URI.
	target, err := filepath.Abs(partial.Name())
	if err != nil {
		return err
	}

	db, err := connect(path, readerOptions, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, target); err != nil {
		return fmt.Errorf("copying %s to %s: %w", path, to, err)
	}
	if err := errors.Join(partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", to, withoutPath(err))
	}
	if err := os.Rename(target, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		defer folder.Close()
		_ = folder.Sync() // not every system can sync a folder
	}
	return nil
}
