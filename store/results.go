package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"facedown/store/model"
)

// Result is how one finished game went for one person.
type Result struct {
	Table   model.TableID
	User    model.UserID
	Name    string
	Guild   model.GuildID
	Game    string
	Ended   time.Time
	Players int
	Place   int     // Players + 1 for someone who did not play to the end
	Rating  *Rating // their new rating; nil if the game was not rated, and when read back
}

// Rating is a person's strength at one game in one server.
type Rating struct {
	Guild     model.GuildID
	Game      string
	User      model.UserID
	Name      string
	Mu, Sigma float64
	Points    int // what players see, and the leaderboard's order
	Games     int
}

// AddResults is a Write for a Change's Also, which adds results to its table and stores their ratings.
func AddResults(results ...Result) Write {
	return Write{func(t *tx, table model.TableID) {
		for _, r := range results {
			t.addResult(table, r)
		}
	}}
}

func (t *tx) addResult(table model.TableID, r Result) {
	var points sql.NullInt64
	if r.Rating != nil {
		points = sql.NullInt64{Int64: int64(r.Rating.Points), Valid: true}
		t.exec(`REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			r.Guild, r.Game, r.User, r.Name, r.Rating.Mu, r.Rating.Sigma, r.Rating.Points, r.Rating.Games)
	}
	t.exec(`INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		table, r.User, r.Name, r.Guild, r.Game, stamp(r.Ended), r.Players, r.Place, points)
}

const selectRatings = `SELECT guild, game, user, name, mu, sigma, points, games FROM ratings WHERE `

func ratingFields(r *Rating) []any {
	return []any{&r.Guild, &r.Game, &r.User, &r.Name, &r.Mu, &r.Sigma, &r.Points, &r.Games}
}

// Rating reads a person's rating at a game in a server.
func (s *Store) Rating(ctx context.Context, guild model.GuildID, game string, user model.UserID) (Rating, error) {
	return one(ctx, s, ratingFields, selectRatings+`guild = ? AND game = ? AND user = ?`, guild, game, user)
}

// RatingsOf lists a person's ratings in every server.
func (s *Store) RatingsOf(ctx context.Context, user model.UserID) ([]Rating, error) {
	return list(ctx, s, ratingFields, selectRatings+`user = ?`, user)
}

// Leaderboard lists a stretch of a server's ratings at a game, best first.
func (s *Store) Leaderboard(ctx context.Context, guild model.GuildID, game string, skip, limit int) ([]Rating, error) {
	return list(ctx, s, ratingFields, selectRatings+`guild = ? AND game = ? ORDER BY points DESC, user LIMIT ? OFFSET ?`, guild, game, limit, skip)
}

// Place is a rating's place on its leaderboard: 1 plus the number above it.
func (s *Store) Place(ctx context.Context, r Rating) (int, error) {
	return one(ctx, s, column[int], `SELECT 1 + count(*) FROM ratings WHERE guild = ? AND game = ? AND points > ?`,
		r.Guild, r.Game, r.Points)
}

// ResetLeaderboard erases a server's ratings at a game. The games stay in history.
func (s *Store) ResetLeaderboard(ctx context.Context, guild model.GuildID, game string) error {
	return s.writer.do(ctx, func(t *tx) {
		t.exec(`UPDATE results SET points = NULL WHERE guild = ?1 AND game = ?2
			AND user IN (SELECT user FROM ratings WHERE guild = ?1 AND game = ?2)`, guild, game)
		t.exec(`DELETE FROM ratings WHERE guild = ? AND game = ?`, guild, game)
	})
}

const selectResults = `SELECT table_id, user, name, guild, game, ended, players, place FROM results WHERE `

func resultFields(r *Result) []any {
	return []any{&r.Table, &r.User, &r.Name, &r.Guild, &r.Game, (*storedTime)(&r.Ended), &r.Players, &r.Place}
}

// History lists a stretch of a person's finished games in a server, newest first.
func (s *Store) History(ctx context.Context, guild model.GuildID, user model.UserID, skip, limit int) ([]Result, error) {
	return list(ctx, s, resultFields, selectResults+`user = ? AND guild = ?
		ORDER BY ended DESC, table_id DESC LIMIT ? OFFSET ?`, user, guild, limit, skip)
}

// HistoryOutside is History for games that belong to no server: those of one channel or, if none is named, all.
func (s *Store) HistoryOutside(ctx context.Context, channel model.ChannelID, user model.UserID, skip, limit int) ([]Result, error) {
	return list(ctx, s, resultFields, selectResults+`user = ?1 AND guild = ''
		AND (?2 = '' OR ?2 = (SELECT channel FROM tables WHERE id = table_id))
		ORDER BY ended DESC, table_id DESC LIMIT ?3 OFFSET ?4`, user, channel, limit, skip)
}

// Tally is how often a person has played and won one game.
type Tally struct {
	Game        string
	Played, Won int
}

// Tallies counts a person's games in a server, the most played first.
func (s *Store) Tallies(ctx context.Context, guild model.GuildID, user model.UserID) ([]Tally, error) {
	return list(ctx, s, func(t *Tally) []any { return []any{&t.Game, &t.Played, &t.Won} },
		`SELECT game, count(*), sum(place = 1) FROM results WHERE user = ? AND guild = ?
		GROUP BY game ORDER BY count(*) DESC, game`, user, guild)
}

// Rival is how often a person has finished ahead of, level with and behind another.
type Rival struct {
	Name                 string
	Ahead, Level, Behind int
}

// Rivals lists those whom a person has met most often in a server.
func (s *Store) Rivals(ctx context.Context, guild model.GuildID, user model.UserID, limit int) ([]Rival, error) {
	// Beside max(), SQLite takes name from the row that has it: the latest name.
	return list(ctx, s, func(r *Rival) []any { return []any{&r.Name, new(int64), &r.Ahead, &r.Level, &r.Behind} },
		`SELECT them.name, max(them.ended), sum(me.place < them.place), sum(me.place = them.place), sum(me.place > them.place)
		FROM results me JOIN results them ON them.table_id = me.table_id AND them.user != me.user
		WHERE me.user = ? AND me.guild = ? GROUP BY them.user ORDER BY count(*) DESC, them.user LIMIT ?`, user, guild, limit)
}

// Progress lists a person's points after each rated game of the current season, oldest first.
func (s *Store) Progress(ctx context.Context, guild model.GuildID, game string, user model.UserID) ([]int, error) {
	points, err := list(ctx, s, column[int], `SELECT points FROM results
		WHERE user = ?1 AND guild = ?2 AND game = ?3 AND points IS NOT NULL ORDER BY ended DESC, table_id DESC
		LIMIT CASE WHEN EXISTS (SELECT 1 FROM seasons WHERE guild = ?2)
			THEN coalesce((SELECT games FROM ratings WHERE user = ?1 AND guild = ?2 AND game = ?3), 0) ELSE -1 END`, user, guild, game)
	slices.Reverse(points)
	return points, err
}
