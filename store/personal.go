package store

import (
	"context"
	"encoding/json"
	"regexp"

	"facedown/store/model"
)

// personal says, for each kind of row that is about a person, how it is
// exported and how it is forgotten. ?1 is their id. A test holds that no table
// with a user column is left out. What a table holds of them is in its sitting.
var personal = []struct {
	name   string // its key in an export
	export string // gives one JSON object a row
	forget string
}{
	{
		name: "ratings",
		export: `SELECT json_object('server', guild, 'game', game, 'name', name, 'points', points, 'mu', mu, 'sigma', sigma, 'games', games)
			FROM ratings WHERE user = ?1 ORDER BY guild, game`,
		forget: `DELETE FROM ratings WHERE user = ?1`,
	},
	{
		name: "results",
		export: `SELECT json_object('table', table_id, 'server', guild, 'game', game, 'name', name,
			'ended', strftime('%FT%TZ', ended / 1000, 'unixepoch'), 'players', players, 'place', place, 'points', points)
			FROM results WHERE user = ?1 ORDER BY table_id`,
		forget: `DELETE FROM results WHERE user = ?1`,
	},
	{
		name: "seasons",
		export: `SELECT json_object('server', guild, 'season', season, 'game', game, 'name', name,
			'place', place, 'points', points, 'games', games, 'title', nullif(title, 0))
			FROM standings WHERE user = ?1 ORDER BY guild, season, game`,
		forget: `DELETE FROM standings WHERE user = ?1`,
	},
	{
		name: "nights",
		export: `SELECT json_object('night', night, 'server', guild, 'channel', channel, 'name', name, 'place', nullif(place, 0), 'points', points)
			FROM entrants JOIN nights ON id = night WHERE user = ?1 ORDER BY night`,
		forget: `DELETE FROM entrants WHERE user = ?1`,
	},
	{
		name: "dailies",
		export: `SELECT json_object('day', date(day * 86400, 'unixepoch'), 'score', score, 'best_play', par, 'streak', iif(score IS NOT NULL, streak, NULL))
			FROM dailies WHERE user = ?1 ORDER BY day`,
		forget: `DELETE FROM dailies WHERE user = ?1`,
	},
	{
		name: "dailies_in_servers",
		export: `SELECT json_object('day', date(day * 86400, 'unixepoch'), 'server', guild, 'name', name)
			FROM daily_players WHERE user = ?1 ORDER BY day, guild`,
		forget: `DELETE FROM daily_players WHERE user = ?1`,
	},
	{
		name:   "opinions",
		export: `SELECT json_object('table', table_id, 'opinion', opinion) FROM opinions WHERE user = ?1 ORDER BY table_id`,
		forget: `DELETE FROM opinions WHERE user = ?1`,
	},
}

// Personal hands each kind of row that is about a person to take, under a name for it.
// Their preferences and tables are not among them.
func (s *Store) Personal(ctx context.Context, user model.UserID, take func(name string, rows []json.RawMessage) error) error {
	for _, kind := range personal {
		rows, err := list(ctx, s, func(row *json.RawMessage) []any { return []any{(*[]byte)(row)} }, kind.export, user)
		if err == nil {
			err = take(kind.name, rows)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Forget erases a person's own rows, and then what is left of them in the files: see Wipe.
// The sittings that name them are the caller's to rewrite first. From one that
// it could not open, their id and name are struck here, and all else stays.
func (s *Store) Forget(ctx context.Context, user model.UserID) error {
	ids, err := s.Naming(ctx, user)
	if err != nil {
		return err
	}
	err = s.writer.do(ctx, func(t *tx) {
		t.strike(ids, user)
		for _, kind := range personal {
			t.exec(kind.forget, user)
		}
		t.exec(`DELETE FROM people WHERE user = ?`, user)
		t.exec(`DELETE FROM users WHERE id = ?`, user)
		t.exec(`INSERT INTO unwiped (only) VALUES (1) ON CONFLICT DO NOTHING`)
	})
	if err == nil {
		s.file.wipeIfSmall(context.WithoutCancel(ctx))
	}
	return err
}

// strike takes a person out of the bytes of tables, which need not be whole JSON.
// Their seat is marked as left, so that the table can still be put back.
func (t *tx) strike(tables []model.TableID, user model.UserID) {
	var dm string
	t.scan(&dm, `SELECT coalesce((SELECT nullif(dm_channel, '') FROM users WHERE id = ?1), ?1)`, user)
	id := regexp.QuoteMeta(string(user))
	seat := regexp.MustCompile(`"user":"` + id + `"(,"name":"(\\.|[^"\\])*"?)?`)
	// A message in their DM is of no use without its channel.
	mention := regexp.MustCompile(`"` + regexp.QuoteMeta(dm) + `"(,"message":"\d+")?|"` + id + `("|$)`)
	for _, table := range tables {
		for _, column := range []string{"sitting", "outbox"} {
			var text string
			t.scan(&text, `SELECT coalesce((SELECT `+column+` FROM tables WHERE id = ?), '')`, table)
			if struck := mention.ReplaceAllString(seat.ReplaceAllString(text, `"presence":"left"`), `""`); struck != text {
				t.exec(`UPDATE tables SET `+column+` = ? WHERE id = ?`, struck, table)
			}
		}
	}
}
