package store

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func mustOpenFile(t *testing.T, path string) *file {
	t.Helper()
	f, err := openFile(t.Context(), path, Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.close() })
	return f
}

func mustExec(t *testing.T, db *sql.DB, query string) {
	t.Helper()
	if _, err := db.ExecContext(t.Context(), query); err != nil {
		t.Fatal(err)
	}
}

func expectValue(t *testing.T, db *sql.DB, query, want string) {
	t.Helper()
	var got string
	if err := db.QueryRowContext(t.Context(), query).Scan(&got); err != nil || got != want {
		t.Errorf("%s gave %q, %v; want %q", query, got, err, want)
	}
}

func expectRefusal(t *testing.T, err error, says string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), says) {
		t.Errorf("got %v, want %q", err, says)
	}
}

// closedFile returns the path of a database on which query was run.
func closedFile(t *testing.T, query string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "facedown.db")
	f := mustOpenFile(t, path)
	mustExec(t, f.write, query)
	if err := f.close(); err != nil {
		t.Fatal(err)
	}
	return path
}

func readBytes(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func rewriteFile(t *testing.T, path string, change func([]byte) []byte) string {
	t.Helper()
	if err := os.WriteFile(path, change(readBytes(t, path)), ownerOnly); err != nil {
		t.Fatal(err)
	}
	return path
}

func expectOwnerOnly(t *testing.T, paths ...string) {
	t.Helper()
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != ownerOnly && runtime.GOOS != "windows" {
			t.Errorf("%s: %v, %v", path, info, err)
		}
	}
}

func TestANewDatabaseIsDurableAndPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game night #1 100%25 é&mode=ro.db")
	f := mustOpenFile(t, path)
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1", "secure_delete": "1"} {
		expectValue(t, f.write, "PRAGMA "+pragma, want)
	}
	expectOwnerOnly(t, path, path+"-wal", path+"-shm")
	_, err := f.read.ExecContext(t.Context(), `INSERT INTO identifies VALUES (1)`)
	expectRefusal(t, err, "readonly")
}

func TestARestoredDatabaseIsMadePrivate(t *testing.T) {
	path := closedFile(t, `SELECT 1`)
	if err := os.Chmod(path, 0o644); err != nil {
		t.Fatal(err)
	}
	mustOpenFile(t, path)
	expectOwnerOnly(t, path, path+"-wal", path+"-shm")
}

func TestOnlyOneProcessHasTheDatabase(t *testing.T) {
	path, alias := filepath.Join(t.TempDir(), "facedown.db"), filepath.Join(t.TempDir(), "alias.db")
	first := mustOpenFile(t, path)
	if err := os.Symlink(path, alias); err != nil {
		t.Skip(err)
	}
	for _, name := range []string{path, alias} {
		_, err := openFile(t.Context(), name, Options{})
		expectRefusal(t, err, "another Facedown is using")
	}
	if err := first.close(); err != nil {
		t.Fatal(err)
	}
	mustOpenFile(t, alias)
}

func TestADatabaseThatCannotBeUsedIsRefusedUntouched(t *testing.T) {
	changed := func(change func([]byte) []byte) string { return rewriteFile(t, closedFile(t, `SELECT 1`), change) }
	for path, says := range map[string]string{
		closedFile(t, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`): "from a newer Facedown",

		closedFile(t, `DROP TABLE goose_db_version`):                      "not a Facedown database",
		closedFile(t, `DROP TABLE identifies`):                            "not a Facedown database",
		changed(func([]byte) []byte { return []byte("A shopping list") }): "damaged or not a database",
		changed(func(b []byte) []byte { return b[:len(b)/2] }):            "damaged",
		changed(func(b []byte) []byte { clear(b[len(b)/2:]); return b }):  "damaged",
	} {
		before := readBytes(t, path)
		_, err := openFile(t.Context(), path, Options{})
		expectRefusal(t, err, says)
		expectRefusal(t, Check(t.Context(), path), says)
		if !bytes.Equal(before, readBytes(t, path)) {
			t.Errorf("refused as %q, but changed", says)
		}
	}
}

func TestDamageDeepInALargeDatabaseIsLeftToCheck(t *testing.T) {
	const page = 4096
	path := closedFile(t, `CREATE TABLE bulk AS
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1500) SELECT zeroblob(3000) FROM n`)
	rewriteFile(t, path, func(b []byte) []byte { clear(b[len(b)-10*page:][:page]); return b })
	mustOpenFile(t, path)
	expectRefusal(t, Check(t.Context(), path), "damaged")
}

func TestAPathThatCannotBeWrittenSaysWhatToSet(t *testing.T) {
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "absent", "facedown.db")} {
		_, err := openFile(t.Context(), path, Options{})
		expectRefusal(t, err, "set store.path or FACEDOWN_DATABASE")
		expectRefusal(t, Check(t.Context(), path), "set store.path or FACEDOWN_DATABASE")
	}
}
