package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func emptyStore(t *testing.T) *Store {
	t.Helper()
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "facedown.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func lobby(sitting string) Change {
	return Change{Table: Table{Guild: "1", Channel: "2", Open: true, Sitting: []byte(sitting)}}
}

func TestAWriteThatFailsLeavesTheRestOfItsGroup(t *testing.T) {
	s := emptyStore(t)
	var writes sync.WaitGroup
	for i := range 100 {
		writes.Go(func() {
			change, bad := lobby(fmt.Sprint(i)), i%10 == 0
			if bad {
				step := Step{Moves: []byte("{}"), Events: []byte("[]")}
				change.Steps = []Step{step, step}
			}
			id, err := s.Save(t.Context(), change)
			if (err != nil) != bad {
				t.Errorf("write %d: %v", i, err)
			}
			if row, _ := s.Table(t.Context(), id); !bad && string(row.Sitting) != fmt.Sprint(i) {
				t.Errorf("write %d reads back as %q", i, row.Sitting)
			}
		})
	}
	writes.Wait()
	if open, err := s.OpenTables(t.Context()); err != nil || open != 90 {
		t.Errorf("%d tables are stored (%v), want 90", open, err)
	}
}

func TestAFullDatabaseRefusesAWriteAndLosesNothing(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	change := lobby("earlier")
	var err error
	if change.Table.ID, err = s.Save(ctx, change); err != nil {
		t.Fatal(err)
	}
	limit := func(pages int) {
		if _, err := s.file.write.ExecContext(ctx, fmt.Sprint("PRAGMA max_page_count = ", pages)); err != nil {
			t.Fatal(err)
		}
	}
	limit(1) // that is, as large as it is now
	change.Table.Sitting = []byte(strings.Repeat("later", 100_000))
	if _, err := s.Save(ctx, change); err == nil || !strings.Contains(err.Error(), "full") {
		t.Fatalf("want a full disk, got %v", err)
	}
	if row, err := s.Table(ctx, change.Table.ID); err != nil || string(row.Sitting) != "earlier" {
		t.Fatalf("the row is %.20q (%v)", row.Sitting, err)
	}
	limit(10_000)
	if _, err := s.Save(ctx, change); err != nil {
		t.Errorf("with room again: %v", err)
	}
}

func TestATableThatWasSetAsideIsNotFound(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	change := lobby("{}")
	change.People = []Person{{User: "7", Seated: true}}
	id, err := s.Save(ctx, change)
	if err := errors.Join(err, s.SetAside(ctx, id, "unreadable")); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Table(ctx, id); !errors.Is(err, ErrNotFound) {
		t.Errorf("reading it: %v", err)
	}
	if seated, err := s.SeatedAt(ctx, "7"); err != nil || len(seated) > 0 {
		t.Errorf("its player is still seated at %v (%v)", seated, err)
	}
}
