package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"facedown/store/model"
)

func emptyStore(t *testing.T) *Store {
	t.Helper()
	return storeAt(t, filepath.Join(t.TempDir(), "facedown.db"))
}

func lobby(sitting string) Table {
	return Table{Guild: "1", Channel: "2", Open: true, Sitting: []byte(sitting)}
}

// save commits a table, and makes those of its people known who have a name.
func save(s *Store, row Table) (id model.TableID, err error) {
	err = s.Update(context.Background(), func(tx *Tx) error {
		for _, p := range row.People {
			if p.Name != "" {
				tx.Introduce(p.User, PlaceOf(row.Guild, row.Channel), p.Name)
			}
		}
		id = tx.SaveTable(row)
		return nil
	})
	return id, err
}

func TestAChangeThatFailsRefusesOrPanicsLeavesTheRestOfItsGroup(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	endings := []func(*Tx) error{
		func(*Tx) error { return nil },
		func(*Tx) error { return errors.New("refused") },
		func(*Tx) error { panic("a bug") },
		func(tx *Tx) error { tx.Exec(`SELECT nonsense`); return nil },
	}
	var changes sync.WaitGroup
	var runs, commits atomic.Int64
	for i := range 200 {
		changes.Go(func() {
			kind := i % len(endings)
			defer func() { expect(t, "it panicked", recover() != nil, kind == 2) }()
			err := s.Update(ctx, func(tx *Tx) error {
				runs.Add(1)
				tx.Exec(`INSERT INTO identifies VALUES (?)`, kind)
				tx.AfterCommit(func() { commits.Add(1) })
				return endings[kind](tx)
			})
			expect(t, "it succeeded", err == nil, kind == 0)
		})
	}
	changes.Wait()
	expect(t, "runs and commits", []int64{runs.Load(), commits.Load()}, []int64{200, 50})
	expectValue(t, s.file.read, `SELECT count(*) || ' ' || max(at) FROM identifies`, "50 0")
}

func TestChangesAtOnceEachSeeTheLast(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	var changes sync.WaitGroup
	for range 200 {
		changes.Go(func() {
			succeed(t, s.Update(ctx, func(tx *Tx) error {
				defaults, err := tx.Defaults(ctx, "1")
				defaults.TurnTime += time.Second
				tx.SetDefaults("1", defaults)
				return err
			}))
		})
	}
	changes.Wait()
	expect(t, "the sum", must(s.Defaults(ctx, "1")).TurnTime, 200*time.Second)
}

func TestAFullDatabaseRefusesAWriteAndLosesNothing(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	row := lobby("earlier")
	row.ID = must(save(s, row))
	mustExec(t, s.file.write, "PRAGMA max_page_count = 1") // that is, as large as it is now
	row.Sitting = []byte(strings.Repeat("later", 100_000))
	var writes sync.WaitGroup
	var kept atomic.Int64
	for range 20 {
		writes.Go(func() {
			_, err := save(s, row)
			expectRefusal(t, err, "full")
		})
		writes.Go(func() {
			if s.NoteIdentify(ctx, evening) == nil {
				kept.Add(1)
			}
		})
	}
	writes.Wait()
	expect(t, "the row", string(must(s.Table(ctx, row.ID)).Sitting), "earlier")
	expectValue(t, s.file.read, `SELECT count(*) FROM identifies`, fmt.Sprint(kept.Load()))
	mustExec(t, s.file.write, "PRAGMA max_page_count = 10000")
	must(save(s, row))
	expect(t, "it is writable again", s.Writable(), true)
}

func TestOnlyAWriteThatFollowsACrowdWaitsForCompany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := must(Open(t.Context(), filepath.Join(t.TempDir(), "facedown.db"), Options{CommitGap: time.Second}))
		defer s.Close()
		write := func() { succeed(t, s.Exec(t.Context(), `INSERT INTO identifies VALUES (1)`)) }
		timedWrite := func() time.Duration {
			began := time.Now()
			write()
			return time.Since(began)
		}
		expect(t, "the waits of writes that come one at a time", timedWrite()+timedWrite(), 0)

		var crowd sync.WaitGroup
		succeed(t, s.Update(t.Context(), func(*Tx) error {
			crowd.Go(write)
			crowd.Go(write)
			synctest.Wait()
			return nil
		}))
		crowd.Wait()
		expect(t, "the wait after a crowd", timedWrite(), time.Second)
		expect(t, "the wait once nobody has come", timedWrite(), 0)
	})
}
