package daily

import (
	"context"
	"time"

	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// dayBefore is SQL for the last day before ?2 on which the challenge could be played.
const dayBefore = `coalesce((SELECT max(day) FROM daily_days WHERE day < ?2), ?2 - 1)`

var exports = []store.Export{
	{Name: "dailies", Query: `SELECT json_object('day', date(day * 86400, 'unixepoch'), 'score', score, 'best_play', par,
		'marks', marks, 'finished', strftime('%FT%TZ', finished / 1000, 'unixepoch'), 'streak', iif(score IS NOT NULL, streak, NULL))
		FROM dailies WHERE user = ?1 ORDER BY day`},
	{Name: "dailies_in_servers", Query: `SELECT json_object('day', date(day * 86400, 'unixepoch'), 'server', guild,
		'name', ` + store.NameIn("daily_players") + `) FROM daily_players WHERE user = ?1 ORDER BY day, guild`},
}

// try is a person's one go at a day's challenge.
type try struct {
	day      Day
	dealer   string // of its table
	streak   int    // how many days in a row finishing it makes
	finished bool
}

const selectTry = `SELECT day, dealer, streak, score IS NOT NULL FROM dailies WHERE user = ?1 AND `

func tryFields(t *try) []any { return []any{&t.day, &t.dealer, &t.streak, &t.finished} }

func readTry(ctx context.Context, q store.Queries, user model.UserID, day Day) (try, error) {
	return store.One(ctx, q, tryFields, selectTry+`day = ?2`, user, day)
}

// lastFinished finds the latest try that a person finished before a day. It is zero if there is none.
func lastFinished(ctx context.Context, q store.Queries, user model.UserID, before Day) (try, error) {
	return store.OrZero(store.One(ctx, q, tryFields, selectTry+`day < ?2 AND score IS NOT NULL ORDER BY day DESC LIMIT 1`, user, before))
}

// readSeed gives a day's seed. It is store.ErrNotFound until one has been drawn.
func readSeed(ctx context.Context, q store.Queries, day Day) (seed games.Seed, err error) {
	stored, err := store.One(ctx, q, store.Column[[]byte], `SELECT seed FROM daily_seeds WHERE day = ?`, day)
	copy(seed[:], stored)
	return seed, err
}

// noteDay notes that the challenge could be played on a day.
func noteDay(tx *store.Tx, day Day) {
	tx.Exec(`INSERT INTO daily_days VALUES (?) ON CONFLICT DO NOTHING`, day)
}

// addTry reports false if the day has had a try with the same mark. A mark stands
// for a person without naming them, and outlasts their being forgotten.
func addTry(tx *store.Tx, user model.UserID, day Day, dealer string, mark []byte) bool {
	if tx.Exec(`INSERT INTO daily_marks VALUES (?, ?) ON CONFLICT DO NOTHING`, day, mark) == 0 {
		return false
	}
	tx.Exec(`INSERT INTO dailies (user, day, dealer, streak) VALUES (?1, ?2, ?3,
		1 + coalesce((SELECT streak FROM dailies WHERE user = ?1 AND day = `+dayBefore+` AND score IS NOT NULL), 0))`, user, day, dealer)
	return true
}

// finishTry scores a try, and counts it in the servers where it was played.
func finishTry(tx *store.Tx, user model.UserID, day Day, result games.DailyResult, at time.Time) {
	tx.Exec(`UPDATE dailies SET score = ?, par = ?, marks = ?, finished = ? WHERE user = ? AND day = ?`,
		result.Score, result.Par, result.Marks, store.Stamp(at), user, day)
	countTry(tx, user, day)
}

// playTryIn has a try count in a server, as soon as it is finished.
func playTryIn(tx *store.Tx, guild model.GuildID, user model.UserID, day Day) {
	addGroup(tx, guild)
	tx.Exec(`INSERT INTO daily_players SELECT ?, day, user FROM dailies WHERE user = ? AND day = ? ON CONFLICT DO NOTHING`, guild, user, day)
	countTry(tx, user, day)
}

func addGroup(tx *store.Tx, guild model.GuildID) {
	tx.AddGuild(guild)
	tx.Exec(`INSERT INTO daily_groups (guild) VALUES (?) ON CONFLICT DO NOTHING`, guild)
}

// countTry lets a finished try carry on its servers' streaks, and wake their posts.
func countTry(tx *store.Tx, user model.UserID, day Day) {
	tx.Exec(`UPDATE daily_groups SET streak = iif(played = `+dayBefore+`, streak + 1, 1), played = ?2,
			quiet = 0, due = iif(channel = '', NULL, coalesce(due, ?2 + 1))
		WHERE played < ?2 AND guild IN (
			SELECT guild FROM daily_players JOIN dailies USING (user, day) WHERE user = ?1 AND day = ?2 AND score IS NOT NULL)`, user, day)
}

// score is how someone did in a day's challenge.
type score struct {
	place      int
	name       string
	score, par int
	marks      games.Text
	of         int // how many finished it in the server
}

// readScores lists at most limit of those who finished a day's challenge in a server: the best first, and of those the earliest.
func readScores(ctx context.Context, q store.Queries, guild model.GuildID, day Day, limit int) ([]score, error) {
	return store.List(ctx, q, func(s *score) []any { return []any{&s.place, &s.name, &s.score, &s.par, &s.marks, &s.of} },
		`SELECT rank() OVER (ORDER BY score DESC), `+store.NameIn("daily_players")+`, score, par, coalesce(marks, ''), count(*) OVER ()
		FROM daily_players CROSS JOIN dailies USING (user, day)
		WHERE guild = ? AND day = ? AND score IS NOT NULL ORDER BY score DESC, finished, user LIMIT ?`, guild, day, limit)
}

// eraseOld erases some of the marks of the days before today or, once those are gone, of all else from
// before keptDays: few enough that no move waits long behind it. It reports false if there was nothing to erase.
// What the last day with a challenge left stays, since streaks go on from there.
func eraseOld(ctx context.Context, db *store.Store, today Day) (bool, error) {
	oldest, err := store.One(ctx, db.Queries, store.Column[Day], `SELECT min(?1, `+dayBefore+`)`, today-keptDays, today)
	if err != nil {
		return false, err
	}
	for _, old := range []struct {
		table, key string
		before     Day
	}{{"daily_marks", "day, mark", today}, {"dailies", "user, day", oldest}, {"daily_seeds", "day", oldest}, {"daily_days", "day", oldest}} {
		rows := `SELECT ` + old.key + ` FROM ` + old.table + ` WHERE day < ? LIMIT 500`
		found, err := store.One(ctx, db.Queries, store.Column[bool], `SELECT EXISTS (`+rows+`)`, old.before)
		if err != nil {
			return false, err
		}
		if found {
			return true, db.Exec(ctx, `DELETE FROM `+old.table+` WHERE (`+old.key+`) IN (`+rows+`)`, old.before)
		}
	}
	return false, nil
}
