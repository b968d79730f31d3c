package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestABackupHoldsWhatWasCommittedAndNoMore(t *testing.T) {
	path, to := filepath.Join(t.TempDir(), "facedown.db"), filepath.Join(t.TempDir(), "Ada's backup.db")
	live := mustOpenFile(t, path)
	mustExec(t, live.write, `INSERT INTO identifies VALUES (1)`)
	mustExec(t, live.write, `BEGIN IMMEDIATE; INSERT INTO identifies VALUES (2)`)

	if err := Backup(t.Context(), path, to); err != nil {
		t.Fatal(err)
	}
	if err := Check(t.Context(), path); err != nil {
		t.Error(err)
	}
	mustExec(t, live.write, `COMMIT`)

	if left, _ := os.ReadDir(filepath.Dir(to)); len(left) != 1 {
		t.Errorf("the backup left %v", left)
	}
	expectOwnerOnly(t, to)
	restored := mustOpenFile(t, to)
	expectValue(t, restored.read, `SELECT group_concat(at) FROM identifies`, "1")
	expectValue(t, restored.write, `PRAGMA journal_mode`, "wal")
}

func TestABackupOverwritesNothingAndLeavesNothingWhenItFails(t *testing.T) {
	path, folder := closedFile(t, `SELECT 1`), t.TempDir()
	to := filepath.Join(folder, "backup.db")
	expectRefusal(t, Backup(t.Context(), path, path), "already exists")
	expectRefusal(t, Backup(t.Context(), path, filepath.Join(folder, "absent", "backup.db")), "a folder that exists")
	expectRefusal(t, Backup(t.Context(), filepath.Join(folder, "absent.db"), to), "there is no database")
	rewriteFile(t, path, func(b []byte) []byte { return b[:len(b)/2] })
	expectRefusal(t, Backup(t.Context(), path, to), "malformed")
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}
