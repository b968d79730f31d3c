package store

import (
	"errors"
	"testing"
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

func storeAt(t *testing.T, path string) *Store {
	t.Helper()
	s := must(Open(t.Context(), path, Options{}))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestTablesAreDueAndWaitingByPace(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	add := func(live, parked bool, ago time.Duration) model.TableID {
		at := evening.Add(-ago)
		return must(save(s, Table{Open: true, Live: live, Parked: parked, Due: at, BusySince: at}))
	}
	slow, parked := add(false, false, time.Hour), add(true, true, 48*time.Hour)
	second, third, first := add(true, false, time.Second), add(true, false, time.Second), add(true, false, time.Minute)

	expect(t, "the live ones", must(s.DueTables(ctx, true, evening, 9)), []model.TableID{parked, first, second, third})
	expect(t, "the slow ones", must(s.DueTables(ctx, false, evening, 9)), []model.TableID{slow})
	expect(t, "the next", must(s.NextTableDue(ctx, true, evening.Add(-2*time.Hour))), evening.Add(-time.Minute))

	page := must(s.Backlog(ctx, true, Waiting{}, 2))
	expect(t, "the first page", page, []Waiting{{first, evening.Add(-time.Minute)}, {second, evening.Add(-time.Second)}})
	expect(t, "the second", must(s.Backlog(ctx, true, page[1], 2)), []Waiting{{third, evening.Add(-time.Second)}})
	expect(t, "the longest wait", must(s.BacklogSince(ctx)), evening.Add(-time.Hour))
	expect(t, "parked tables", must(s.ParkedTables(ctx)), 1)
	expect(t, "servers, for tables in none", must(s.Guilds(ctx)), nil)
}

func TestADealerDealsOnce(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	row := Table{Channel: "2", Open: true, Dealer: "night/1", Outbox: []byte("{}")}
	id := must(save(s, row))
	_, err := save(s, row)
	expectRefusal(t, err, "UNIQUE")
	expect(t, "its table", must(s.DealtBy(ctx, "night/1")), id)
	expect(t, "the table's outbox", string(must(s.Table(ctx, id)).Outbox), "{}")

	must(save(s, Table{Channel: "3", Open: true}))
	_, err = s.DealtBy(ctx, "")
	expectRefusal(t, err, "not found")
	around, inChannel, err := s.Occupancy(ctx, "", "2")
	succeed(t, err)
	expect(t, "the tables of one DM", []int{around, inChannel}, []int{1, 1})
}

func TestErasingAServerKeepsWhatPeopleChose(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	chosen := map[model.UserID]model.Preferences{"1": {NoDMs: true}, "2": {NoReminders: true}, "3": {Words: true}, "4": {Language: "de", Locale: "fr"}}
	succeed(t, s.Update(ctx, func(tx *Tx) error {
		for user, p := range chosen {
			tx.SetPreferences(user, p)
			tx.Introduce(user, "9", "Name")
		}
		tx.SetPreferences("5", model.Preferences{Locale: "fr"})
		tx.Introduce("5", "9", "Name")
		tx.SetDefaults("9", Defaults{Language: "ja", Role: "8"})
		return nil
	}))
	succeed(t, s.EraseGuild(ctx, "9"))
	for user, p := range chosen {
		expect(t, "what was chosen", must(s.User(ctx, user, "9")), User{Preferences: p})
	}
	expect(t, "what was only seen", must(s.User(ctx, "5", "9")), User{})
	expect(t, "the defaults", must(s.Defaults(ctx, "9")), Defaults{})
}

func TestANameOutsideServersGoesWithTheLastTableThatNeedsIt(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	row := Table{Channel: "2", People: []Person{{User: "7", Name: "Ada"}}}
	first, second := must(save(s, row)), must(save(s, row))
	succeed(t, s.EraseTable(ctx, first))
	expect(t, "the name", must(s.People(ctx, second))[0].Name, "Ada")
	succeed(t, s.EraseTable(ctx, second))
	expectValue(t, s.file.read, `SELECT count(*) FROM users`, "0")
}
