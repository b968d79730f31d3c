package cli

import (
	"errors"
	"testing"
	"time"

	"facedown/store"
	"facedown/store/model"
)

func TestAnOperatorListsSetAsideTablesAndPutsOneBack(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	o.expect(o.run("aside"), exitFailure, "there is no database")
	db, err := store.Open(t.Context(), o.database, store.Options{}) // and held, as by a running bot
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	o.expect(o.run("aside"), 0, "No table is set aside")
	for _, game := range []string{"prizes", "chess", ""} {
		var id model.TableID
		err := db.Update(t.Context(), func(tx *store.Tx) error {
			id = tx.SaveTable(store.Table{Guild: "5", Open: true, Game: game, Status: "lobby"})
			return nil
		})
		if err := errors.Join(err, db.SetAside(t.Context(), id, "it broke", time.Now())); err != nil {
			t.Fatal(err)
		}
	}

	o.expect(o.run("aside"), 0, "1      prizes  5       it broke", "3      ?       5", "put-back")
	o.expect(o.run("put-back"), exitUsage, "<table>")
	o.expect(o.run("put-back", "1", "2"), exitFailure, `"chess" is not in this program`, "nothing was put back")
	o.expect(o.run("put-back", "3"), exitFailure, "cannot be read")
	o.expect(o.run("put-back", "1"), 0, "Table 1 is back")
	o.expect(o.run("put-back", "1"), exitFailure, "table 1 is not set aside")
	if row, err := db.Table(t.Context(), 1); err != nil || !row.Open {
		t.Errorf("the table is %+v (%v)", row, err)
	}
}
