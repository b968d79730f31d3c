package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// ProvenGames is how many games it takes for a rating to be more than provisional, and so to win a title.
const ProvenGames = 5

// Season is one of a server's seasons that has closed. They are numbered from 1.
type Season struct {
	Number int
	Closed time.Time
}

// Standing is a row of a season's leaderboard.
type Standing struct {
	Season        int
	Game          string
	Place         int
	Name          string
	Points, Games int
	Title         int // 1, 2 or 3: their place among those whose ratings are not provisional; otherwise 0
}

// Seasons lists at most limit of a server's closed seasons, the latest first.
func (s *Store) Seasons(ctx context.Context, guild model.GuildID, limit int) ([]Season, error) {
	return list(ctx, s, func(s *Season) []any { return []any{&s.Number, (*storedTime)(&s.Closed)} },
		`SELECT season, closed FROM seasons WHERE guild = ? ORDER BY season DESC LIMIT ?`, guild, limit)
}

// MostRatedGames is the most games behind any rating of a server's current season; zero if nobody is rated.
func (s *Store) MostRatedGames(ctx context.Context, guild model.GuildID) (int, error) {
	return one(ctx, s, column[int], `SELECT coalesce(max(games), 0) FROM ratings WHERE guild = ?`, guild)
}

// CloseSeason keeps a server's leaderboards as a season's, awards its titles and starts
// all ratings afresh. It reports false, and does nothing, unless that season is the current one and someone is rated.
func (s *Store) CloseSeason(ctx context.Context, guild model.GuildID, season Season) (closed bool, err error) {
	err = s.writer.do(ctx, func(t *tx) {
		t.scan(&closed, `SELECT ?2 = 1 + coalesce((SELECT max(season) FROM seasons WHERE guild = ?1), 0)
			AND EXISTS (SELECT 1 FROM ratings WHERE guild = ?1)`, guild, season.Number)
		if !closed {
			return
		}
		t.exec(`INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING`, guild)
		t.exec(`INSERT INTO seasons VALUES (?, ?, ?)`, guild, season.Number, stamp(season.Closed))
		t.exec(`INSERT INTO standings
			SELECT guild, ?2, game, rank() OVER everyone, user, name, points, games,
				iif(games >= ?3 AND rank() OVER peers <= 3, rank() OVER peers, 0)
			FROM ratings WHERE guild = ?1
			WINDOW everyone AS (PARTITION BY game ORDER BY points DESC), peers AS (PARTITION BY game, games >= ?3 ORDER BY points DESC)`,
			guild, season.Number, ProvenGames)
		t.exec(`DELETE FROM ratings WHERE guild = ?`, guild)
	})
	return closed && err == nil, err
}

// Standings lists a stretch of a closed season's leaderboard at a game, best first.
func (s *Store) Standings(ctx context.Context, guild model.GuildID, season int, game string, skip, limit int) ([]Standing, error) {
	return s.standings(ctx, `WHERE guild = ? AND season = ? AND game = ? ORDER BY place, user LIMIT ? OFFSET ?`, guild, season, game, limit, skip)
}

// Podium lists those who won a title in a season, by game and then by title.
func (s *Store) Podium(ctx context.Context, guild model.GuildID, season int) ([]Standing, error) {
	return s.standings(ctx, `INDEXED BY standings_podium WHERE guild = ? AND season = ? AND title > 0 ORDER BY game, title`, guild, season)
}

// Titles lists a person's titles in a server: the best first, and of those the latest.
func (s *Store) Titles(ctx context.Context, guild model.GuildID, user model.UserID) ([]Standing, error) {
	return s.standings(ctx, `INDEXED BY standings_user WHERE user = ? AND guild = ? AND title > 0 ORDER BY title, season DESC, game`, user, guild)
}

func (s *Store) standings(ctx context.Context, clauses string, args ...any) ([]Standing, error) {
	return list(ctx, s, func(s *Standing) []any {
		return []any{&s.Season, &s.Game, &s.Place, &s.Name, &s.Points, &s.Games, &s.Title}
	}, `SELECT season, game, place, name, points, games, title FROM standings `+clauses, args...)
}
