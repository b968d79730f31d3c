package store

import (
	"testing"

	"facedown/store/model"
)

func TestATableIsPutBackWithItsSeats(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	aside := func(sitting, fault string) model.TableID {
		change := lobby(sitting)
		change.People = []Person{{User: "7", Seated: true}, {User: "8"}}
		id := must(s.Save(ctx, change))
		succeed(t, s.SetAside(ctx, id, fault))
		return id
	}
	const seats, missing = `"seats":[{"user":"7"},{"user":"8","presence":"left"},{}]}`, `its game "htu" is not in this program`
	running := aside(`{"game":"htu","status":"running",`+seats, missing)
	finished := aside(`{"game":"htu","status":"finished",`+seats, missing)
	damaged := aside(`{"game":`, "its sitting cannot be read")

	succeed(t, s.PutBackGame(ctx, "htu"))
	expect(t, "what is still aside", must(s.Asides(ctx)), []Aside{{ID: damaged, Guild: "1", Fault: "its sitting cannot be read"}})
	succeed(t, s.PutBack(ctx, damaged))
	expect(t, "the tables that are due", must(s.Due(ctx, evening, 9)), []model.TableID{running, finished, damaged})
	expect(t, "the open ones", must(s.InGuild(ctx, "1")), []model.TableID{running})
	expect(t, "a player's seats", must(s.SeatedAt(ctx, "7")), []model.TableID{running})
	expect(t, "a leaver's", must(s.SeatedAt(ctx, "8")), nil)

	row := must(s.Table(ctx, running))
	expect(t, "it has returned", row.Returned, true)
	must(s.Save(ctx, Change{Table: row}))
	succeed(t, s.PutBack(ctx, running))
	expect(t, "once it was saved", must(s.Table(ctx, running)).Returned, false)
}
