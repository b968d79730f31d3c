package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"facedown/store/model"
)

// traces counts how often any of some texts is in a database's live files.
func traces(t *testing.T, s *Store, texts ...string) (count int) {
	t.Helper()
	for _, suffix := range []string{"", "-wal", "-shm"} {
		data := readBytes(t, s.file.path+suffix)
		for _, text := range texts {
			count += bytes.Count(data, []byte(text))
		}
	}
	return count
}

func someone(i int) (id model.UserID, name string) {
	return model.UserID(fmt.Sprintf("70%03d%014d", i*7919%1000, i)), fmt.Sprintf("Name %03d.", i)
}

// crowd saves games among forty people, in an order that has SQLite move their rows between pages.
func crowd(t *testing.T, s *Store, games int) {
	t.Helper()
	mustExec(t, s.file.write, `PRAGMA synchronous = OFF`)
	luck := rand.New(rand.NewPCG(1, 1))
	for range games {
		row := lobby("{}")
		for _, p := range luck.Perm(40)[:3] {
			id, name := someone(p)
			row.People = append(row.People, Person{User: id, Name: name})
		}
		table := must(save(s, row))
		succeed(t, s.Update(t.Context(), func(tx *Tx) error {
			for _, p := range row.People {
				tx.AddResult(Result{Table: table, User: p.User, Guild: "1", Ended: evening})
			}
			return nil
		}))
	}
}

func TestForgetLeavesNoByteInAnyLiveFile(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	crowd(t, s, 500)
	for i := range 10 {
		id, name := someone(i)
		expect(t, "they were there", traces(t, s, name) > 0, true)
		succeed(t, s.Forget(ctx, id), s.Wipe(ctx, evening, evening))
		expect(t, "traces", traces(t, s, string(id), name), 0)
	}
}

func TestNothingIsWrittenOfSomeoneWhoWasForgotten(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	crowd(t, s, 200)
	id, name := someone(0)
	succeed(t, s.Forget(ctx, id), s.SetDMChannel(ctx, id, "5"), s.Update(ctx, func(tx *Tx) error {
		row := lobby("{}")
		row.People = []Person{{User: id}}
		tx.AddResult(Result{Table: tx.SaveTable(row), User: id, Ended: evening})
		tx.Rename(id, "1", name)
		tx.NoteDMsClosed(id)
		return nil
	}), s.Wipe(ctx, evening, evening))
	expect(t, "traces", traces(t, s, string(id), name), 0)
}

func TestForgettingAStrangerNeedsNoRebuild(t *testing.T) {
	s := emptyStore(t)
	succeed(t, s.Forget(t.Context(), "7"))
	expectValue(t, s.file.read, `SELECT count(*) FROM unwiped`, "0")
}

func TestALongReadOnlyPutsOffTheLastTraces(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	crowd(t, s, 200)
	id, name := someone(0)
	read := must(s.file.read.BeginTx(ctx, nil))
	succeed(t, read.QueryRowContext(ctx, `SELECT count(*) FROM results`).Scan(new(int)), s.Forget(ctx, id), s.Wipe(ctx, evening, evening))
	expect(t, "the reader still has them", traces(t, s, name) > 0, true)
	succeed(t, read.Rollback(), s.NoteIdentify(ctx, evening), s.NoteIdentify(ctx, evening))
	expect(t, "traces", traces(t, s, string(id), name), 0)
}

// large is a database too large to rebuild at once, in which ten people have been forgotten.
func large(t *testing.T) (s *Store, forgotten []string) {
	t.Helper()
	s = emptyStore(t)
	crowd(t, s, 500)
	mustExec(t, s.file.write, fmt.Sprintf(`CREATE TABLE bulk AS SELECT zeroblob(%d)`, quickRebuild))
	for i := range 10 {
		id, name := someone(i)
		succeed(t, s.Forget(t.Context(), id))
		forgotten = append(forgotten, string(id), name)
	}
	return s, forgotten
}

func TestALargeDatabaseIsWipedOnceForAllInALullOrWithinADay(t *testing.T) {
	s, forgotten := large(t)
	ctx, day := t.Context(), evening.Add(longestUnwiped)
	must(save(s, Table{Open: true, Live: true, Due: evening}))
	succeed(t, s.Wipe(ctx, evening, evening), s.Wipe(ctx, evening.AddDate(1, 0, 0), day.Add(-time.Second)))
	expectValue(t, s.file.read, `SELECT count(*) FROM unwiped`, "1")
	succeed(t, s.Wipe(ctx, day, day))
	expect(t, "traces after a day", traces(t, s, forgotten...), 0)

	id, _ := someone(10)
	succeed(t, s.Forget(ctx, id), s.Wipe(ctx, evening.Add(-time.Hour), evening))
	expectValue(t, s.file.read, `SELECT count(*) FROM unwiped`, "0")
}

func TestARebuildInALullGivesWayToAWrite(t *testing.T) {
	s, _ := large(t)
	ctx := t.Context()
	mustExec(t, s.file.write, `UPDATE unwiped SET since = `+fmt.Sprint(evening.UnixMilli()))
	held := must(s.file.write.Conn(ctx)) // so that the rebuild is still under way when the write comes
	wiped, saved := make(chan error), make(chan error)
	go func() { wiped <- s.Wipe(ctx, evening, evening) }()
	for s.writer.rebuilding.Load() == nil {
		runtime.Gosched()
	}
	succeed(t, s.NoteUptime(ctx, Uptime{Alive: evening}))
	go func() { saved <- s.NoteIdentify(ctx, evening) }()
	succeed(t, <-wiped, held.Close(), <-saved)
	expectValue(t, s.file.read, `SELECT count(*) FROM unwiped`, "1")
}

func TestSQLitesCopiesStayInTheDatabasesFolder(t *testing.T) {
	s := emptyStore(t)
	expectValue(t, s.file.write, `PRAGMA temp_store_directory`, filepath.Dir(s.file.path))
}

func TestTheLogShrinksAfterALongRead(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	save := func(times int) int64 {
		for range times {
			must(save(s, lobby(strings.Repeat("x", 1<<20))))
		}
		return must(os.Stat(s.file.path + "-wal")).Size()
	}
	save(2)
	read := must(s.file.read.BeginTx(ctx, nil))
	succeed(t, read.QueryRowContext(ctx, `SELECT count(*) FROM tables`).Scan(new(int)))
	expect(t, "it grows", save(12) > logLimit, true)
	succeed(t, read.Rollback())
	expect(t, "it shrinks", save(2) <= logLimit, true)
}
