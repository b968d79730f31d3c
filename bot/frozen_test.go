package bot

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"
)

// A frozen database is SQL text, in which Discord's ids are those of the stand-in that it was made with.

// idsOf names the ids of the server, its channel, and each person and their DMs.
func idsOf(n *rig, people []*person) map[string]string {
	ids := map[string]string{"server": n.server.ID, "channel": n.channel.ID}
	for _, p := range people {
		ids[p.Name], ids[p.Name+" DM"] = p.ID, p.DM().ID
	}
	return ids
}

// thaw starts the bot, so much later, on a frozen database whose ids are swapped
// for today's of the same name. It fails unless that ends with a new database's schema.
func (n *rig) thaw(format string, then, now map[string]string, after time.Duration, edits ...string) {
	n.t.Helper()
	const schema = `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name`
	want := n.texts(schema)
	var swaps []string
	for name, id := range then {
		swaps = append(swaps, id, now[name])
	}
	n.stop()
	n.clock.Advance(after)
	n.config.Settings.Store.Path += "." + format
	db := must(sql.Open("sqlite3", n.config.Settings.Store.Path))
	must(db.ExecContext(n.t.Context(), strings.NewReplacer(swaps...).Replace(string(must(os.ReadFile(filepath.Join("testdata", format, "database.sql")))))))
	for _, edit := range edits {
		must(db.ExecContext(n.t.Context(), edit))
	}
	equal(n, "closing", db.Close(), nil)
	n.start()
	equal(n, "what no migration brings to "+format, cmp.Diff(n.texts(schema), want), "")
}

// texts runs a query of one column.
func (n *rig) texts(query string, args ...any) (all []string) {
	n.t.Helper()
	rows := must(n.database().QueryContext(n.t.Context(), query, args...))
	defer rows.Close()
	for rows.Next() {
		var text string
		equal(n, query, rows.Scan(&text), nil)
		all = append(all, text)
	}
	equal(n, query, rows.Err(), nil)
	return all
}

// dump is the database as SQL.
func (n *rig) dump() string {
	must(n.database().ExecContext(n.t.Context(), `UPDATE goose_db_version SET tstamp = ?`, evening.Format(time.DateTime)))
	lines := n.texts(`SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND name != 'sqlite_sequence'`)
	for _, table := range n.texts(`SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name = 'sqlite_sequence', rowid`) {
		if table == "sqlite_sequence" {
			lines = append(lines, "DELETE FROM "+table)
		}
		cells := strings.Join(n.texts(`SELECT format('quote(%s)', name) FROM pragma_table_info(?)`, table), ", ")
		lines = append(lines, n.texts(fmt.Sprintf(`SELECT 'INSERT INTO %[1]s VALUES(' || concat_ws(',', %[2]s) || ')' FROM %[1]s`, table, cells))...)
	}
	return "BEGIN;\n" + strings.Join(lines, ";\n") + ";\nCOMMIT;\n"
}
