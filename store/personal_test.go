package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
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

// crowd saves games among forty people, with sittings that grow and shrink so that SQLite moves them between pages.
func crowd(t *testing.T, s *Store, games int) {
	t.Helper()
	mustExec(t, s.file.write, `PRAGMA synchronous = OFF`)
	luck := rand.New(rand.NewPCG(1, 1))
	changes := make([]Change, games)
	for i := range changes {
		changes[i] = lobby("")
		for _, p := range luck.Perm(40)[:3] {
			id, name := someone(p)
			changes[i].People = append(changes[i].People, Person{User: id})
			changes[i].Results = append(changes[i].Results, Result{User: id, Name: name, Ended: evening, Rating: &Rating{}})
		}
		for range 4 {
			c := &changes[max(0, i-luck.IntN(20))]
			c.Table.Sitting = nil
			for _, r := range c.Results {
				c.Table.Sitting = fmt.Appendf(c.Table.Sitting, `{"user":%q,"name":%q},%*s`, r.User, r.Name, luck.IntN(400), "")
			}
			next := *c
			if c.Table.ID != 0 {
				next.Results = nil
			}
			c.Table.ID = must(s.Save(t.Context(), next))
		}
	}
}

func TestForgetLeavesNoByteInAnyLiveFile(t *testing.T) {
	s := emptyStore(t)
	crowd(t, s, 500)
	for i := range 10 {
		id, name := someone(i)
		expect(t, "they were there", traces(t, s, name) > 0, true)
		succeed(t, s.Forget(t.Context(), id))
		expect(t, "traces", traces(t, s, string(id), name), 0)
	}
}

func TestALongReadOnlyPutsOffTheLastTraces(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	crowd(t, s, 50)
	id, name := someone(0)
	read := must(s.file.read.BeginTx(ctx, nil))
	succeed(t, read.QueryRowContext(ctx, `SELECT count(*) FROM results`).Scan(new(int)), s.Forget(ctx, id))
	expect(t, "the reader still has them", traces(t, s, name) > 0, true)
	succeed(t, read.Rollback(), s.Commit(ctx), s.Commit(ctx))
	expect(t, "traces", traces(t, s, string(id), name), 0)
}

func TestALargeDatabaseIsWipedInALullOrWithinADay(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	crowd(t, s, 500)
	mustExec(t, s.file.write, fmt.Sprintf(`CREATE TABLE bulk AS SELECT zeroblob(%d)`, quickRebuild))
	must(s.Save(ctx, Change{Table: Table{Open: true, Live: true, Due: evening}}))
	var forgotten []string
	for i := range 10 {
		id, name := someone(i)
		succeed(t, s.Forget(ctx, id))
		forgotten = append(forgotten, string(id), name)
	}
	succeed(t, s.Wipe(ctx, evening), s.Wipe(ctx, evening.Add(22*time.Hour)))
	expect(t, "stray copies remain during play", traces(t, s, forgotten...) > 0, true)
	succeed(t, s.Wipe(ctx, evening.Add(23*time.Hour)))
	expect(t, "traces after a day", traces(t, s, forgotten...), 0)

	succeed(t, s.Forget(ctx, "1"), s.Wipe(ctx, evening.Add(-time.Hour)))
	expectValue(t, s.file.read, `SELECT count(*) FROM unwiped`, "0")
}

func TestAPersonIsStruckFromASittingInAnyState(t *testing.T) {
	for sitting, want := range map[string]string{
		`{"seats":[{"user":"77","name":"A \"B\" \\","wins":1},{"user":"777","name":"A"}]}`: `{"seats":[{"presence":"left","wins":1},{"user":"777","name":"A"}]}`,

		`{"panel":{"channel":"88","message":"9"},"barred":["77"],"step":77}`: `{"panel":{"channel":""},"barred":[""],"step":77}`,
		`{"seats":[{"user":"77","name":"Cut sho`:                             `{"seats":[{"presence":"left"`,
	} {
		s, ctx, change := emptyStore(t), t.Context(), lobby(sitting)
		change.People, change.Table.Outbox = []Person{{User: "77"}}, []byte(sitting)
		id := must(s.Save(ctx, change))
		succeed(t, s.SetDMChannel(ctx, "77", "88"), s.Forget(ctx, "77"))
		row := must(s.Table(ctx, id))
		expect(t, "the sitting and the outbox", []string{string(row.Sitting), string(row.Outbox)}, []string{want, want})
	}
}

func TestEveryRowAboutAPersonIsExportedAndForgotten(t *testing.T) {
	s := emptyStore(t)
	var exports, forgets string
	for _, kind := range personal {
		exports, forgets = exports+kind.export+" ", forgets+kind.forget+" "
	}
	for _, table := range must(list(t.Context(), s, column[string], `SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND c.name = 'user' AND t.name != 'people'`)) {
		if !strings.Contains(exports, " "+table+" ") || !strings.Contains(forgets, " "+table+" ") {
			t.Errorf("the table %s needs an entry in personal", table)
		}
	}
	crowd(t, s, 50)
	id, _ := someone(0)
	exported := map[string]string{}
	succeed(t, s.Personal(t.Context(), id, func(name string, rows []json.RawMessage) error {
		exported[name] = string(must(json.Marshal(rows)))
		return nil
	}))
	expect(t, "a result is exported", strings.Contains(exported["results"], `"name":"Name 000.","ended":"2027-01-08T20:00:00Z"`), true)
}

func TestTheLogShrinksAfterALongRead(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	save := func(times int) int64 {
		for range times {
			must(s.Save(ctx, lobby(strings.Repeat("x", 1<<20))))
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
