package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// smallDatabase is the size up to which start-up reads every page.
const smallDatabase = 4 << 20

// Check reads the whole database, and reports whatever would stop the bot from
// using it. It changes nothing and works while the bot runs. A database that
// does not exist yet passes if it could be created.
func Check(ctx context.Context, path string) error {
	if err := checkDriver(ctx); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		return isFolder(path)
	}
	// SQLite needs to make files beside the database.
	probe, err := os.CreateTemp(filepath.Dir(path), ".facedown-*")
	if err == nil {
		err = errors.Join(probe.Close(), os.Remove(probe.Name()))
	}
	if err == nil {
		err = touch(path, 0)
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
	}
	if err != nil {
		return unwritable(path, err)
	}

	_, err = inspect(ctx, path, func(ctx context.Context, db *sql.DB, _ []string) error {
		return runCheck(ctx, db, "PRAGMA integrity_check(1)")
	})
	return err
}

// damageCheck looks for damage, given the names of the SQL tables.
type damageCheck func(ctx context.Context, db *sql.DB, tables []string) error

// inspect checks that a file is a sound Facedown database, without writing to it. It returns its format, which is
// the number of its last migration; zero for an empty one.
func inspect(ctx context.Context, path string, check damageCheck) (int64, error) {
	options := readerOptions
	if _, err := os.Stat(path + "-journal"); err == nil {
		// A crash in the very first start leaves a journal that a reader cannot undo.
		options = "mode=rw&_busy_timeout=5000"
	}
	db, err := connect(path, options, 1)
	if err != nil {
		return 0, err
	}
	defer db.Close()

	tables, format, err := readSchema(ctx, db)
	own := slices.Contains(tables, "tables") && slices.Contains(tables, "identifies")
	switch {
	case err != nil:
	case format == 0 && len(tables) == 0:
		return 0, nil
	case format == 0 || !own:
		return 0, fmt.Errorf("%s is not a Facedown database, and was left alone: set store.path or FACEDOWN_DATABASE to another file", path)
	case format > latestFormat:
		return 0, fmt.Errorf("the database %s is from a newer Facedown (format %d; this one knows %d), and was left alone: "+
			"run the newer version, or restore a backup from before the upgrade", path, format, latestFormat)
	default:
		err = check(ctx, db, tables)
	}
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	if err != nil {
		return 0, fmt.Errorf("%s is damaged or not a database (%w), and was left alone: "+
			"restore a backup, or move it away to start afresh", path, err)
	}
	return format, nil
}

// readSchema returns the names of the SQL tables, but for SQLite's and goose's own, and the format.
func readSchema(ctx context.Context, db *sql.DB) (tables []string, format int64, err error) {
	rows, err := db.QueryContext(ctx, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite\_%' ESCAPE '\'`)
	if err != nil {
		return nil, 0, err
	}
	defer rows.Close()
	migrated := false
	for rows.Next() {
		var name string
		if err := rows.Scan(&name); err != nil {
			return nil, 0, err
		}
		if name == "goose_db_version" {
			migrated = true
		} else {
			tables = append(tables, name)
		}
	}
	if err := rows.Err(); err != nil || !migrated {
		return tables, 0, err
	}
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&format)
	return tables, format, err
}

// quickCheck is the check at start-up, whose cost must not grow with the database. It reads a small one whole and,
// of a large one, the first row of each SQL table.
func quickCheck(ctx context.Context, db *sql.DB, tables []string) error {
	size, err := sizeOf(ctx, db)
	if err != nil {
		return err
	}
	if size <= smallDatabase {
		return runCheck(ctx, db, "PRAGMA quick_check(1)")
	}
	for _, table := range tables {
		query := `SELECT 1 FROM "` + strings.ReplaceAll(table, `"`, `""`) + `" NOT INDEXED LIMIT 1`
		err := db.QueryRowContext(ctx, query).Scan(new(int))
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
	}
	return nil
}

// runCheck runs one of SQLite's own checks.
func runCheck(ctx context.Context, db *sql.DB, pragma string) error {
	var finding string
	if err := db.QueryRowContext(ctx, pragma).Scan(&finding); err != nil {
		return err
	}
	if finding != "ok" {
		return errors.New(finding[strings.LastIndexByte(finding, '\n')+1:])
	}
	return nil
}
