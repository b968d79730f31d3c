package store

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// released returns the path of a database that a release played on, and on which query was then run.
func released(t *testing.T, format int, query string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "facedown.db")
	db := must(sql.Open("sqlite3", path))
	mustExec(t, db, string(readBytes(t, fmt.Sprintf("../bot/testdata/format%d/database.sql", format)))+`
		INSERT OR IGNORE INTO guilds (id, threads, no_dms, turn_time, removed) VALUES ('7', 1, 1, 20000, 5);
		INSERT INTO allowed_channels VALUES ('7', '8');
		INSERT INTO identifies VALUES (9);`+query)
	succeed(t, db.Close())
	return path
}

func inEachOlderFormat(t *testing.T, test func(t *testing.T, format int)) {
	for format := 1; format < latestFormat; format++ {
		t.Run(fmt.Sprint("format", format), func(t *testing.T) { test(t, format) })
	}
}

// rowsOf reads a database with no upgrade. It gives the answer to each query, whose every row is one text.
func rowsOf(t *testing.T, path string, queries ...string) (answers [][]string) {
	t.Helper()
	db := must(connect(path, readerOptions, 1))
	defer db.Close()
	for _, query := range queries {
		answers = append(answers, must(List(t.Context(), Queries{db}, Column[string], query)))
	}
	return answers
}

// converted are the columns whose contents format 3 moves or rewrites. The tests that play old databases on cover those.
const converted = `'name', 'sitting', 'outbox', 'live', 'card_due', 'tried'`

// everyCell returns queries that between them read all that a database holds now, but for some columns.
// An upgrade adds people and servers who had no row of their own, so those are left to the caller.
func everyCell(t *testing.T, path, except string) []string {
	t.Helper()
	return rowsOf(t, path, `SELECT format('SELECT concat_ws('','', %s) FROM %s ORDER BY 1', group_concat(format('quote(%s)', c.name)), t.name)
		FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT IN ('goose_db_version', 'sqlite_sequence') AND c.name NOT IN (`+except+`)
		AND NOT (t.name = 'nights' AND c.name IN ('state', 'due')) GROUP BY t.name`)[0]
}

// expectKept fails unless a database has at least the rows that each query once gave.
func expectKept(t *testing.T, path string, queries []string, rows [][]string) {
	t.Helper()
	for i, now := range rowsOf(t, path, queries...) {
		lost := slices.DeleteFunc(slices.Clone(rows[i]), func(row string) bool {
			_, kept := slices.BinarySearch(now, row)
			return kept
		})
		expect(t, "rows lost from "+queries[i], len(lost), 0)
	}
}

const wholeSchema = `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name`

func TestAReleasesDatabaseIsUpgradedWholeAfterItsBackup(t *testing.T) {
	inEachOlderFormat(t, func(t *testing.T, format int) {
		path := released(t, format, "")
		all, kept := everyCell(t, path, "''"), everyCell(t, path, converted)
		allRows, keptRows, schema := rowsOf(t, path, all...), rowsOf(t, path, kept...), rowsOf(t, path, wholeSchema)
		names := rowsOf(t, path, `SELECT DISTINCT user || guild || name FROM results WHERE guild != '' ORDER BY 1`)

		var log strings.Builder
		s := must(Open(t.Context(), path, Options{Log: slog.New(slog.NewTextHandler(&log, nil))}))
		defer s.Close()
		expect(t, "the log tells of it", strings.Contains(log.String(), "upgrading the database"), true)
		expectKept(t, path, kept, keptRows)
		expectKept(t, path, []string{`SELECT user || place || name FROM names ORDER BY 1`}, names)
		expectValue(t, s.file.read, `SELECT count(*) FROM tables, names WHERE instr(sitting, user) OR instr(sitting, '"' || name || '"')`, "0")
		expect(t, "the schema", rowsOf(t, path, wholeSchema), rowsOf(t, closedFile(t, `SELECT 1`), wholeSchema))
		expectValue(t, s.file.read, `SELECT count(*) FROM pragma_foreign_key_check`, "0")
		succeed(t, Check(t.Context(), path))

		backup := fmt.Sprint(s.file.path, upgradeSuffix, format)
		expect(t, "the backup's rows", rowsOf(t, backup, all...), allRows)
		expect(t, "the backup's schema", rowsOf(t, backup, wholeSchema), schema)
		expect(t, "backups removed too early", must(s.RemoveUpgradeBackups(time.Now().Add(-time.Hour))), nil)
		expect(t, "and in time", must(s.RemoveUpgradeBackups(time.Now().Add(time.Hour))), []string{backup})
	})
}

func TestASittingThatNoUpgradeCouldReadIsForgottenWhole(t *testing.T) {
	s := storeAt(t, released(t, 2, `INSERT INTO tables (id, guild, channel, thread, open, sitting)
		VALUES (999, '7', '8', '', 1, '{"seats":[{"user":"424242","name":"Zebed');
		INSERT INTO people VALUES (999, '424242', 1)`))
	succeed(t, s.Forget(t.Context(), "424242"), s.Wipe(t.Context(), evening, evening))
	expect(t, "traces", traces(t, s, "424242", "Zebed"), 0)
}

func TestAnUpgradeWithTooLittleRoomIsRefusedBeforehand(t *testing.T) {
	f := emptyStore(t).file
	size := must(sizeOf(t.Context(), f.read))
	expectRefusal(t, f.checkRoom(t.Context(), func(string) (int64, error) { return 2 * size, nil }), "make room")
	succeed(t, f.checkRoom(t.Context(), freeSpace))
}

// doomedPath tells the test's child process which database to begin upgrading.
const doomedPath = "FACEDOWN_TEST_DOOMED"

func TestAnUpgradeThatIsKilledHalfWayLosesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long")
	}
	if path := os.Getenv(doomedPath); path != "" {
		must(Open(t.Context(), path, Options{Ranks: func(game string, _ []byte) []int {
			if game == "last" {
				fmt.Println("half-way")
				_, _ = io.ReadAll(os.Stdin)
			}
			return nil
		}}))
		return
	}
	inEachOlderFormat(t, func(t *testing.T, format int) {
		// More than SQLite's cache holds, so that the unfinished migration reaches the disk.
		path := released(t, format, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
			INSERT INTO tables (guild, channel, thread, open, sitting) SELECT '1', '2', '', 0, json_object('game', iif(i < 2000, 'any', 'last'),
			'status', 'finished', 'terms', json('{}'), 'seats', json('[{}]'), 'seed', hex(zeroblob(1000))) FROM n`)
		cells := everyCell(t, path, converted)
		rows := rowsOf(t, path, cells...)
		leftover := filepath.Join(filepath.Dir(path), fmt.Sprintf(".facedown.db.format-%d.partial-1", format))
		succeed(t, os.WriteFile(leftover, []byte("from a start that was killed during its backup"), ownerOnly))

		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestAnUpgradeThatIsKilled")
		child.Env = append(os.Environ(), doomedPath+"="+path)
		must(child.StdinPipe())
		said := bufio.NewReader(must(child.StdoutPipe()))
		succeed(t, child.Start())
		expect(t, "the child says", must(said.ReadString('\n')), "half-way\n")
		expect(t, "it has reached the disk", must(os.Stat(path+"-wal")).Size() > 1<<20, true)
		succeed(t, child.Process.Kill())
		expect(t, "it was killed", child.Wait() != nil, true)

		succeed(t, Check(t.Context(), path))
		_, err := OpenBeside(t.Context(), path)
		expectRefusal(t, err, "earlier format")
		s := storeAt(t, path)
		expectKept(t, path, cells, rows)
		expectKept(t, fmt.Sprint(path, upgradeSuffix, format), cells, rows)
		expectValue(t, s.file.read, `SELECT count(*) FROM tables WHERE status = 'finished' AND guild = '1'`, "2000")
		if _, err := os.Stat(leftover); err == nil {
			t.Error("an unfinished backup was left behind")
		}
	})
}
