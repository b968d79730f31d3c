package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"facedown/store/model"

	"github.com/google/go-cmp/cmp"
)

var evening = time.Date(2027, 1, 8, 20, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// format1File returns the path of a database of the first format, on which query was run.
func format1File(t *testing.T, query string) string {
	t.Helper()
	const first = "migrations/001_format_1.sql"
	path := filepath.Join(t.TempDir(), "facedown.db")
	f := must(openWith(t.Context(), path, fstest.MapFS{first: {Data: readBytes(t, first)}}))
	mustExec(t, f.write, query)
	succeed(t, f.close())
	return path
}

func storeAt(t *testing.T, path string) *Store {
	t.Helper()
	s := must(Open(t.Context(), path))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestTablesAreDueAndWaitingByPace(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	add := func(live, parked bool, ago time.Duration) model.TableID {
		at := evening.Add(-ago)
		return must(s.Save(ctx, Change{Table: Table{Open: true, Live: live, Parked: parked, Due: at, BusySince: at}}))
	}
	slow, parked := add(false, false, time.Hour), add(true, true, 48*time.Hour)
	second, third, first := add(true, false, time.Second), add(true, false, time.Second), add(true, false, time.Minute)

	expect(t, "all that are due", must(s.Due(ctx, evening, 3)), []model.TableID{parked, slow, first})
	expect(t, "the live ones", must(s.DueAtPace(ctx, true, evening, 9)), []model.TableID{parked, first, second, third})
	expect(t, "the slow ones", must(s.DueAtPace(ctx, false, evening, 9)), []model.TableID{slow})
	expect(t, "the next", must(s.NextDue(ctx, evening.Add(-2*time.Hour))), evening.Add(-time.Hour))

	page := must(s.Backlog(ctx, true, Waiting{}, 2))
	expect(t, "the first page", page, []Waiting{{first, evening.Add(-time.Minute)}, {second, evening.Add(-time.Second)}})
	expect(t, "the second", must(s.Backlog(ctx, true, page[1], 2)), []Waiting{{third, evening.Add(-time.Second)}})
	expect(t, "the longest wait", must(s.BacklogSince(ctx)), evening.Add(-time.Hour))
	expect(t, "parked tables", must(s.ParkedTables(ctx)), 1)
	expect(t, "servers, for tables in none", must(s.Guilds(ctx)), nil)
}

func TestADealerDealsOnce(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	change := Change{Table: Table{Channel: "2", Open: true, Dealer: "night/1", Outbox: []byte("{}")}}
	id := must(s.Save(ctx, change))
	_, err := s.Save(ctx, change)
	expectRefusal(t, err, "UNIQUE")
	expect(t, "its table", must(s.Dealt(ctx, "night/1")), id)
	expect(t, "the table's outbox", string(must(s.Table(ctx, id)).Outbox), "{}")

	must(s.Save(ctx, Change{Table: Table{Channel: "3", Open: true}}))
	_, err = s.Dealt(ctx, "")
	expectRefusal(t, err, "not found")
	around, inChannel, err := s.Occupancy(ctx, "", "2")
	succeed(t, err)
	expect(t, "the tables of one DM", []int{around, inChannel}, []int{1, 1})
}

func TestAChangeAndItsOtherWritesAreOneTransaction(t *testing.T) {
	s, change := emptyStore(t), lobby("{}")
	note := Write{func(t *tx, table model.TableID) { t.exec(`INSERT INTO identifies VALUES (?)`, table) }}
	change.Also = []Write{note, statement(`SELECT nonsense`)}
	_, err := s.Save(t.Context(), change)
	expectRefusal(t, err, "nonsense")
	change.Also = []Write{note, {}}
	id := must(s.Save(t.Context(), change))
	expect(t, "open tables", must(s.OpenTables(t.Context())), 1)
	expectValue(t, s.file.read, `SELECT group_concat(at) FROM identifies`, fmt.Sprint(id))
}

func TestAFormat1TableGetsItsPaceFromItsSitting(t *testing.T) {
	s := storeAt(t, format1File(t, `INSERT INTO tables (guild, channel, thread, open, busy_since, sitting) VALUES
		('1', '2', '', 1, 5, '{"terms":{},"outbox":{"retry":{"parked":true}}}'),
		('1', '2', '', 1, 5, '{"terms":{"slow":true}}'),
		('1', '2', '', 1, 5, '{"terms":')`))
	expectValue(t, s.file.read, `SELECT group_concat(live || parked, ' ') FROM (SELECT * FROM tables ORDER BY id)`, "11 00 00")
}

func TestErasingAServerKeepsWhatPeopleChose(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	chosen := map[model.UserID]model.Preferences{"1": {NoDMs: true}, "2": {NoReminders: true}, "3": {Words: true}, "4": {Language: "de", Locale: "fr"}}
	for user, p := range chosen {
		succeed(t, s.SetPreferences(ctx, user, p))
	}
	defaults := Defaults{Language: "ja", Role: "8"}
	succeed(t, s.SetPreferences(ctx, "5", model.Preferences{Locale: "fr"}), s.SetDefaults(ctx, "9", defaults))
	expect(t, "the defaults", must(s.Defaults(ctx, "9")), defaults)
	succeed(t, s.NoteRemoved(ctx, "9", evening), s.EraseRemoved(ctx, evening))
	for user, p := range chosen {
		expect(t, "what was chosen", must(s.Preferences(ctx, user)), p)
	}
	expect(t, "what was only seen", must(s.Preferences(ctx, "5")), model.Preferences{})
}
