package store

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

const (
	latestFormat = 3
	// upgradeSuffix and a format's number name the backup that is made before leaving that format.
	upgradeSuffix = ".format-"
	// upgradeRoom is how many times its size an upgrade may need free: for that backup, the log, and the rows that it copies.
	upgradeRoom = 3
)

// upgrade brings a database to the latest format, each migration in one transaction. Format 0 is an empty one.
func (f *file) upgrade(ctx context.Context, from int64, options Options) error {
	log := cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	backup := fmt.Sprint(f.path, upgradeSuffix, from)
	if from > 0 {
		if err := f.checkRoom(ctx, freeSpace); err != nil {
			return err
		}
		log.Info("upgrading the database, after making a backup", "from_format", from, "to_format", latestFormat, "backup", backup)
		if err := copyDatabase(ctx, f.path, backup); err != nil {
			return fmt.Errorf("backing up before an upgrade: %w", err)
		}
	}
	scripts, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	third := &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
		return toFormat3(ctx, &Tx{Queries: Queries{tx}, sql: tx}, options)
	}}
	migrator, err := goose.NewProvider(goose.DialectSQLite3, f.write, scripts,
		goose.WithDisableGlobalRegistry(true), goose.WithGoMigrations(goose.NewGoMigration(3, third, nil)))
	if err == nil {
		_, err = migrator.Up(ctx)
	}
	if err != nil {
		return fmt.Errorf("bringing the database %s to format %d: %w", f.path, latestFormat, err)
	}
	if from > 0 {
		_ = os.Remove(f.path + ".newest") // format 2 kept this beside the database
		log.Info("the database has been upgraded")
	}
	return nil
}

func (f *file) checkRoom(ctx context.Context, freeIn func(folder string) (int64, error)) error {
	size, err := sizeOf(ctx, f.write)
	if err != nil {
		return err
	}
	const mebibyte = 1 << 20
	free, err := freeIn(filepath.Dir(f.path))
	if err == nil && free < upgradeRoom*size { // if the free space is unknown, try: a failed upgrade loses nothing
		return fmt.Errorf("upgrading the database %s needs %d MiB free in its folder, and there are %d; it was left as it is: make room, and start again",
			f.path, upgradeRoom*size/mebibyte+1, free/mebibyte)
	}
	return nil
}

// RemoveUpgradeBackups deletes the backups that upgrades made before a time, and lists them. Forget does not reach into those.
func (s *Store) RemoveUpgradeBackups(before time.Time) (removed []string, err error) {
	for _, path := range filesWithPrefix(s.file.path + upgradeSuffix) {
		format := strings.TrimPrefix(filepath.Base(path), filepath.Base(s.file.path)+upgradeSuffix)
		if _, err := strconv.Atoi(format); err != nil {
			continue // the operator's own file
		}
		info, err := os.Stat(path)
		if err != nil {
			return removed, err
		}
		if !info.ModTime().Before(before) {
			continue
		}
		if err := os.Remove(path); err != nil {
			return removed, err
		}
		removed = append(removed, path)
	}
	return removed, nil
}
