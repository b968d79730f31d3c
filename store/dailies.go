package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// Day is a day in UTC, counted from 1 January 1970.
type Day int

const secondsADay = 24 * 60 * 60

// DayOf is the day that a time falls in.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsADay) }

// Start is the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

// Try is a person's one go at a day's challenge.
type Try struct {
	Day      Day
	Dealer   string // of its table
	Streak   int    // how many days in a row finishing it makes
	Finished bool
}

// DailySeed gives a day's seed. It is ErrNotFound until one has been drawn.
func (s *Store) DailySeed(ctx context.Context, day Day) ([]byte, error) {
	return one(ctx, s, column[[]byte], `SELECT seed FROM daily_seeds WHERE day = ?`, day)
}

// DrawDailySeed gives a day a seed, unless it has one.
func DrawDailySeed(day Day, seed []byte) Write {
	return statement(`INSERT INTO daily_seeds VALUES (?, ?) ON CONFLICT DO NOTHING`, day, seed)
}

// Try finds a person's try of a day.
func (s *Store) Try(ctx context.Context, user model.UserID, day Day) (Try, error) {
	return s.try(ctx, `day = ?`, user, day)
}

// LastFinishedTry finds the latest that a person finished before a day. It is zero if there is none.
func (s *Store) LastFinishedTry(ctx context.Context, user model.UserID, before Day) (Try, error) {
	return orZero(s.try(ctx, `day < ? AND score IS NOT NULL ORDER BY day DESC LIMIT 1`, user, before))
}

func (s *Store) try(ctx context.Context, clauses string, user model.UserID, day Day) (Try, error) {
	return one(ctx, s, func(t *Try) []any { return []any{&t.Day, &t.Dealer, &t.Streak, &t.Finished} },
		`SELECT day, dealer, streak, score IS NOT NULL FROM dailies WHERE user = ? AND `+clauses, user, day)
}

// BeginTry adds a try, unless its day has had one with the same mark. A mark
// stands for a person without naming them, and outlasts their being forgotten.
func BeginTry(user model.UserID, mark []byte, try Try) Write {
	return Write{func(t *tx, _ model.TableID) {
		t.exec(`INSERT INTO dailies (user, day, dealer, streak) SELECT ?1, ?2, ?3, ?4
			WHERE NOT EXISTS (SELECT 1 FROM daily_marks WHERE day = ?2 AND mark = ?5) ON CONFLICT DO NOTHING`,
			user, try.Day, try.Dealer, try.Streak, mark)
		t.exec(`INSERT INTO daily_marks VALUES (?, ?) ON CONFLICT DO NOTHING`, try.Day, mark)
	}}
}

// FinishTry scores a try, and counts it in the servers where it was played.
func FinishTry(user model.UserID, day Day, score, par int) Write {
	return Write{func(t *tx, _ model.TableID) {
		t.exec(`UPDATE dailies SET score = ?, par = ? WHERE user = ? AND day = ?`, score, par, user, day)
		t.countTry(user, day)
	}}
}

// PlayTryIn has a try count in a server, under the person's name there, as soon as it is finished.
func PlayTryIn(guild model.GuildID, user model.UserID, name string, day Day) Write {
	return Write{func(t *tx, _ model.TableID) {
		t.exec(`INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING`, guild)
		t.exec(`INSERT INTO daily_groups (guild) VALUES (?) ON CONFLICT DO NOTHING`, guild)
		t.exec(`INSERT INTO daily_players SELECT ?1, day, user, ?4 FROM dailies WHERE user = ?2 AND day = ?3
			ON CONFLICT DO UPDATE SET name = ?4`, guild, user, day, name)
		t.countTry(user, day)
	}}
}

// countTry lets a finished try carry on its servers' streaks, and wake their posts.
func (t *tx) countTry(user model.UserID, day Day) {
	t.exec(`UPDATE daily_groups SET streak = iif(played = ?2 - 1, streak + 1, 1), played = ?2,
			quiet = 0, due = iif(channel = '', NULL, coalesce(due, ?2 + 1))
		WHERE played < ?2 AND guild IN (
			SELECT guild FROM daily_players JOIN dailies USING (user, day) WHERE user = ?1 AND day = ?2 AND score IS NOT NULL)`, user, day)
}

// DailyScore is how someone did in a day's challenge.
type DailyScore struct {
	Place      int
	Name       string
	Score, Par int
	Of         int // how many finished it in the server
}

// DailyScores lists at most limit of those who finished a day's challenge in a server, best first.
func (s *Store) DailyScores(ctx context.Context, guild model.GuildID, day Day, limit int) ([]DailyScore, error) {
	return list(ctx, s, func(d *DailyScore) []any { return []any{&d.Place, &d.Name, &d.Score, &d.Par, &d.Of} },
		`SELECT rank() OVER (ORDER BY score DESC), name, score, par, count(*) OVER ()
		FROM daily_players CROSS JOIN dailies USING (user, day)
		WHERE guild = ? AND day = ? AND score IS NOT NULL ORDER BY score DESC, name LIMIT ?`, guild, day, limit)
}

// PostPlace is where a server has its daily post. The zero value is nowhere.
type PostPlace struct {
	Channel  model.ChannelID
	Parent   model.ChannelID // if that is a thread
	Language string          // unless the server has chosen one
}

// DailyGroup is how a server stands with the daily challenge.
type DailyGroup struct {
	PostPlace
	Played Day // the last day that someone finished there
	Streak int // the days in a row up to that one

	Due   Day       // from when its next post is; zero while its posts are off or resting
	Tried time.Time // when that post was first sent, if it has been
	Quiet int       // posts in a row that brought nobody to play
}

// DailyGroup reads a server's.
func (s *Store) DailyGroup(ctx context.Context, guild model.GuildID) (DailyGroup, error) {
	return orZero(one(ctx, s, func(g *DailyGroup) []any {
		return []any{&g.Channel, &g.Parent, &g.Language, &g.Played, &g.Streak, &g.Due, (*storedTime)(&g.Tried), &g.Quiet}
	}, `SELECT channel, parent, language, played, streak, coalesce(due, 0), tried, quiet FROM daily_groups WHERE guild = ?`, guild))
}

// SetPostPlace moves a server's daily post, or turns it off. The next one is today's, unless that has been made.
func SetPostPlace(guild model.GuildID, place PostPlace, today Day) Write {
	return Write{func(t *tx, _ model.TableID) {
		t.exec(`INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING`, guild)
		t.exec(`INSERT INTO daily_groups (guild) VALUES (?) ON CONFLICT DO NOTHING`, guild)
		t.exec(`UPDATE daily_groups SET channel = ?2, parent = ?3, language = ?4, quiet = 0,
			due = iif(?2 = '', NULL, max(?5, posted + 1)) WHERE guild = ?1`, guild, place.Channel, place.Parent, place.Language, today)
	}}
}

// PostsDue lists the servers that are owed a daily post, and still have the bot.
func (s *Store) PostsDue(ctx context.Context, today Day) ([]model.GuildID, error) {
	return list(ctx, s, column[model.GuildID],
		`SELECT guild FROM daily_groups CROSS JOIN guilds ON id = guild WHERE due <= ? AND removed IS NULL`, today)
}

// TryPost notes that a server's post may have been made from a time on.
func TryPost(guild model.GuildID, at time.Time) Write {
	return statement(`UPDATE daily_groups SET tried = ? WHERE guild = ?`, stamp(at), guild)
}

// SettlePost is done with a server's post of a day, whether or not it was made. A quiet one
// had nobody's result to show, or was not seen; after restAfter of those in a row, no other is due.
func SettlePost(guild model.GuildID, day Day, made, quiet bool, restAfter int) Write {
	return statement(`UPDATE daily_groups SET tried = NULL, posted = iif(?3, ?2, posted), quiet = iif(?4 AND played < ?2, quiet + 1, 0),
		due = iif(channel = '' OR ?4 AND played < ?2 AND quiet + 1 >= ?5, NULL, ?2 + 1) WHERE guild = ?1`, guild, day, made, quiet, restAfter)
}

// EraseDailies erases some of the marks of the days before today or, once those are gone, of all else from
// before oldest: few enough that no move waits long behind it. It reports false if there was nothing to erase.
func (s *Store) EraseDailies(ctx context.Context, today, oldest Day) (bool, error) {
	for _, old := range []struct {
		table, key string
		before     Day
	}{{"daily_marks", "day, mark", today}, {"dailies", "user, day", oldest}, {"daily_seeds", "day", oldest}} {
		rows := `SELECT ` + old.key + ` FROM ` + old.table + ` WHERE day < ? LIMIT 500`
		switch found, err := one(ctx, s, column[bool], `SELECT EXISTS (`+rows+`)`, old.before); {
		case err != nil:
			return false, err
		case found:
			return true, s.writer.exec(ctx, `DELETE FROM `+old.table+` WHERE (`+old.key+`) IN (`+rows+`)`, old.before)
		}
	}
	return false, nil
}
