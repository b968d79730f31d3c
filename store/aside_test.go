package store

import (
	"testing"

	"facedown/store/model"
)

func TestATableIsSetAsideAndPutBackWithItsSeats(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	aside := func(status string) model.TableID {
		row := lobby("{}")
		row.Game, row.Status, row.Open = "htu", status, status == "running"
		row.People = []Person{{User: "7", Name: "Ada", Seated: row.Open}, {User: "8", Name: "Ben", Seat: 1}}
		id := must(save(s, row))
		succeed(t, s.SetAside(ctx, id, "it broke", evening))
		return id
	}
	running, finished := aside("running"), aside("finished")
	_, err := s.Table(ctx, running)
	expectRefusal(t, err, "not found")
	expect(t, "a player's seats meanwhile", must(s.SeatedAt(ctx, "7")), nil)
	expect(t, "what is aside", must(s.Asides(ctx))[0], Aside{ID: running, Guild: "1", Game: "htu", Fault: "it broke", Since: evening})

	succeed(t, s.PutBack(ctx, running), s.PutBack(ctx, finished))
	expect(t, "the tables that are due", must(s.DueTables(ctx, false, evening, 9)), []model.TableID{running, finished})
	expect(t, "the open ones", must(s.OpenInGuild(ctx, "1")), []model.TableID{running})
	expect(t, "a player's seats", must(s.SeatedAt(ctx, "7")), []model.TableID{running})
	expect(t, "a leaver's", must(s.SeatedAt(ctx, "8")), nil)

	row := must(s.Table(ctx, running))
	expect(t, "it has returned", row.Returned, true)
	must(save(s, row))
	succeed(t, s.PutBack(ctx, running))
	expect(t, "once it was saved", must(s.Table(ctx, running)).Returned, false)
}
