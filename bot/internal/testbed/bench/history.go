package main

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver

	"facedown/bot/internal/testbed/standin"
)

// A long history is made in format 2, which never changes, by copying the games
// of that format's frozen database. The bot upgrades it when it starts.

// community is a server with a history. Its veteran is the first of its people,
// and the only one whom the stand-in knows.
type community struct {
	server        *standin.Server
	veteran       *standin.User
	people, games int
}

// copyGames gives a server its games: by turns table 6, of Corners, and table 10,
// of Tickets, please. Their people's ids start at 101e16, and lie 2^22 apart.
const copyGames = `
CREATE TEMP TABLE copies AS
WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :games)
SELECT (SELECT max(id) FROM tables) + 1 + n AS id, iif(n % 2, 6, 10) AS original,
	:guild AS server, :now - (:games - n) * 60000 AS ended,
	:veteran + n * 7 % :people AS p0, :veteran + (n * 7 + 1) % :people AS p1,
	:veteran + (n * 7 + 2) % :people AS p2, :veteran + (n * 7 + 3) % :people AS p3
FROM numbers;

INSERT INTO tables (id, guild, channel, thread, open, live, sitting, state, outbox)
SELECT c.id, server, channel, '', 0, 1,
	json_remove(replace(replace(replace(replace(sitting,
		':"1010000000000000000"', ': "' || p0 || '"'), ':"1010000000004194304"', ': "' || p1 || '"'),
		':"1010000000008388608"', ': "' || p2 || '"'), ':"1010000000012582912"', ': "' || p3 || '"'),
		'$.terms.night', '$.terms.dealt'),
	state, replace(outbox, guild, server)
FROM copies c CROSS JOIN tables t ON t.id = original;

INSERT INTO steps SELECT id, step, moves, events FROM copies CROSS JOIN steps ON table_id = original;

INSERT INTO results
SELECT id, json_array(p0, p1, p2, p3) ->> ((user - 1010000000000000000) >> 22), name, server, game, c.ended, players, place,
	points + id * 7919 % 401 - 200
FROM copies c CROSS JOIN results ON table_id = original;

DROP TABLE copies;`

// keepCopies erases the frozen database's own tables, and fills in what follows from the copies.
const keepCopies = `
DELETE FROM tables WHERE id <= 21;
DELETE FROM guilds; DELETE FROM users; DELETE FROM ratings; DELETE FROM dailies; DELETE FROM uptime; DELETE FROM identifies;
INSERT INTO people SELECT table_id, user, 0 FROM results;
INSERT INTO ratings SELECT guild, game, user, name, 25, 5, max(points), count(*) FROM results GROUP BY guild, game, user;
INSERT INTO users (id) SELECT DISTINCT user FROM people;
INSERT INTO guilds (id) SELECT DISTINCT guild FROM tables;`

// database is where the bot keeps its own by default.
func (t *town) database() string { return filepath.Join(t.dir, "facedown.db") }

// peek opens the bot's database behind its back.
func (t *town) peek(use func(*sql.DB) error) error {
	db, err := sql.Open("sqlite3", "file:"+t.database()+"?_busy_timeout=5000&_foreign_keys=on&_cache_size=-200000")
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1) // temporary tables belong to a connection
	return errors.Join(use(db), db.Close())
}

// writeHistory makes the town's database.
func (t *town) writeHistory(ctx context.Context, communities ...community) error {
	root, err := output(exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", "facedown"))
	if err != nil {
		return err
	}
	frozen, err := os.ReadFile(filepath.Join(root, "bot", "testdata", "format2", "database.sql"))
	if err != nil {
		return err
	}
	return t.peek(func(db *sql.DB) error {
		if _, err := db.ExecContext(ctx, string(frozen)); err != nil {
			return err
		}
		for _, c := range communities {
			_, err := db.ExecContext(ctx, copyGames, sql.Named("guild", c.server.ID), sql.Named("veteran", c.veteran.ID),
				sql.Named("people", c.people), sql.Named("games", c.games), sql.Named("now", time.Now().UnixMilli()))
			if err != nil {
				return err
			}
		}
		_, err := db.ExecContext(ctx, keepCopies)
		return err
	})
}
