package rating

import (
	"context"
	"errors"
	"fmt"
	"time"

	"facedown/store"
	"facedown/store/model"
)

// provenGames is how many games it takes for a rating to be more than provisional, and so to win a title.
// Those that were won by forfeit are not among them.
const provenGames = 5

var exports = []store.Export{
	{Name: "ratings", Query: `SELECT json_object('server', guild, 'game', game, 'name', ` + store.NameIn("ratings") + `,
		'points', points, 'mu', mu, 'sigma', sigma, 'games', games) FROM ratings WHERE user = ?1 ORDER BY guild, game`},
	{Name: "seasons", Query: `SELECT json_object('server', guild, 'season', season, 'game', game, 'name', ` + store.NameIn("standings") + `,
		'place', place, 'points', points, 'games', games, 'title', nullif(title, 0))
		FROM standings WHERE user = ?1 ORDER BY guild, season, game`},
	{Name: "forfeits", Query: `SELECT json_object('server', guild, 'game', game, 'you_left', leaver = ?1)
		FROM forfeits WHERE user = ?1 OR leaver = ?1`},
}

// leaderboard names a server's ratings at one game.
type leaderboard struct {
	guild model.GuildID
	game  string
}

// entry is a person's row of the current season's leaderboard.
type entry struct {
	Rating
	games    int
	forfeits int // of those, the ones that all their rated rivals gave up
}

// entry reads a person's. One who has not played has that of a newcomer.
func (l leaderboard) entry(ctx context.Context, q store.Queries, user model.UserID) (entry, error) {
	e, err := store.One(ctx, q, func(e *entry) []any { return []any{&e.Mu, &e.Sigma, &e.games, &e.forfeits} },
		`SELECT mu, sigma, games, forfeits FROM ratings WHERE guild = ? AND game = ? AND user = ?`, l.guild, l.game, user)
	if errors.Is(err, store.ErrNotFound) {
		return entry{Rating: Unplayed()}, nil
	}
	return e, err
}

func (l leaderboard) save(tx *store.Tx, user model.UserID, e entry) {
	tx.Exec(`REPLACE INTO ratings SELECT ?, ?, id, ?, ?, ?, ?, ? FROM users WHERE id = ?`,
		l.guild, l.game, e.Mu, e.Sigma, e.Points(), e.games, e.forfeits, user)
}

// place is 1 plus the number of ratings above some points.
func (l leaderboard) place(ctx context.Context, q store.Queries, points int) (int, error) {
	return store.One(ctx, q, store.Column[int],
		`SELECT 1 + count(*) FROM ratings WHERE guild = ? AND game = ? AND points > ?`, l.guild, l.game, points)
}

// reset erases the ratings. The games stay in history.
func (l leaderboard) reset(tx *store.Tx) {
	tx.Exec(`DELETE FROM ratings WHERE guild = ? AND game = ?`, l.guild, l.game)
	tx.Exec(`DELETE FROM forfeits WHERE guild = ? AND game = ?`, l.guild, l.game)
}

// standing is a row of any season's leaderboard.
type standing struct {
	Season        int
	Game          string
	User          model.UserID
	Name          string
	Place         int
	Points, Games int
	Proven        bool
	Title         int // 1, 2 or 3: their place among the proven, once the season has closed; otherwise 0
}

func standingFields(s *standing) []any {
	return []any{&s.Season, &s.Game, &s.User, &s.Name, &s.Place, &s.Points, &s.Games, &s.Proven, &s.Title}
}

var proven = fmt.Sprint(`games - forfeits >= `, provenGames)

// current lists a stretch of the current season's leaderboard, best first.
func (l leaderboard) current(ctx context.Context, q store.Queries, skip, limit int) ([]standing, error) {
	rows, err := store.List(ctx, q, standingFields, `SELECT 0, game, user, `+store.NameIn("page")+`, 0, points, games, `+proven+`, 0
		FROM (SELECT * FROM ratings WHERE guild = ? AND game = ? ORDER BY points DESC, user LIMIT ? OFFSET ?) page
		ORDER BY points DESC, user`, l.guild, l.game, limit, skip)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	rows[0].Place, err = l.place(ctx, q, rows[0].Points)
	for i := 1; i < len(rows); i++ {
		rows[i].Place = skip + i + 1
		if rows[i].Points == rows[i-1].Points {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows, err
}

// past does the same for a closed season.
func (l leaderboard) past(ctx context.Context, q store.Queries, season, skip, limit int) ([]standing, error) {
	return readStandings(ctx, q, `WHERE guild = ? AND season = ? AND game = ? ORDER BY place, user LIMIT ? OFFSET ?`,
		l.guild, season, l.game, limit, skip)
}

// readPodium lists those who won a title in a season, by game and then by title.
func readPodium(ctx context.Context, q store.Queries, guild model.GuildID, season int) ([]standing, error) {
	return readStandings(ctx, q, `INDEXED BY standings_podium WHERE guild = ? AND season = ? AND title > 0 ORDER BY game, title`, guild, season)
}

// readTitles lists a person's titles in a server: the best first, and of those the latest.
func readTitles(ctx context.Context, q store.Queries, guild model.GuildID, user model.UserID) ([]standing, error) {
	return readStandings(ctx, q, `INDEXED BY standings_user WHERE user = ? AND guild = ? AND title > 0 ORDER BY title, season DESC, game`, user, guild)
}

func readStandings(ctx context.Context, q store.Queries, clauses string, args ...any) ([]standing, error) {
	return store.List(ctx, q, standingFields,
		`SELECT season, game, user, `+store.NameIn("standings")+`, place, points, games, `+proven+`, title FROM standings `+clauses, args...)
}

// season is one of a server's seasons that has closed. They are numbered from 1.
type season struct {
	Number int
	Closed time.Time
}

// readSeasons gives a server's current season, and as many of its past ones as a menu holds.
func readSeasons(ctx context.Context, q store.Queries, guild model.GuildID) (Seasons, error) {
	past, err := store.List(ctx, q, func(s *season) []any { return []any{&s.Number, (*store.Time)(&s.Closed)} },
		`SELECT season, closed FROM seasons WHERE guild = ? ORDER BY season DESC LIMIT ?`, guild, PastSeasons)
	if err != nil || len(past) == 0 {
		return Seasons{Current: 1}, err
	}
	return Seasons{Current: past[0].Number + 1, Past: past}, nil
}

// whoIsRated reports whether anyone is rated in a server's current season, and whether anyone would win a title.
func whoIsRated(ctx context.Context, q store.Queries, guild model.GuildID) (anyone, titled bool, err error) {
	found, err := store.One(ctx, q, func(f *[2]bool) []any { return []any{&f[0], &f[1]} },
		`SELECT EXISTS (SELECT 1 FROM ratings WHERE guild = ?1), EXISTS (SELECT 1 FROM ratings WHERE guild = ?1 AND `+proven+`)`, guild)
	return found[0], found[1], err
}

// closeSeason keeps a server's leaderboards as a season's, awards its titles and starts all ratings afresh.
func closeSeason(tx *store.Tx, guild model.GuildID, s season) {
	tx.Exec(`INSERT INTO seasons VALUES (?, ?, ?)`, guild, s.Number, store.Stamp(s.Closed))
	tx.Exec(`INSERT INTO standings
		SELECT guild, ?2, game, rank() OVER everyone, user, points, games, forfeits,
			iif(`+proven+` AND rank() OVER peers <= 3, rank() OVER peers, 0)
		FROM ratings WHERE guild = ?1
		WINDOW everyone AS (PARTITION BY game ORDER BY points DESC), peers AS (PARTITION BY game, `+proven+` ORDER BY points DESC)`,
		guild, s.Number)
	tx.Exec(`DELETE FROM ratings WHERE guild = ?`, guild)
	tx.Exec(`DELETE FROM forfeits WHERE guild = ?`, guild)
}

// strike takes a person off a server's leaderboards, past and present, and blanks their name there until they next click.
func strike(tx *store.Tx, guild model.GuildID, user model.UserID) {
	tx.Exec(`DELETE FROM ratings WHERE user = ? AND guild = ?`, user, guild)
	tx.Exec(`DELETE FROM standings WHERE user = ? AND guild = ?`, user, guild)
	tx.Rename(user, store.Place(guild), "")
}
