package rating

import (
	"cmp"
	"context"
	"strconv"

	"facedown/bot/internal/core"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/store/model"
)

// leaderboardCommand shows the game asked for, or else the first that has ratings.
func (b *feature) leaderboardCommand(ctx context.Context, c *core.Click) error {
	shelf := b.Games
	if id, given := c.Options["game"]; given {
		game, err := b.Game(id)
		if err != nil {
			return err
		}
		shelf = games.Shelf{game}
	}
	season, _ := strconv.Atoi(c.Options["season"])
	r, err := b.ranking(ctx, c.GuildID(), season)
	if err != nil {
		return err
	}
	if r, err = b.firstRanked(ctx, c.GuildID(), shelf, r); err != nil {
		return err
	}
	if len(r.Rows) > 0 {
		c.Publish(ctx, leaderboardScreen(b.ChannelReader(ctx, c), b.Games, r))
		return nil
	}
	before := r // a new season opens on the game that was played in the last
	before.Season--
	if before, err = b.firstRanked(ctx, c.GuildID(), shelf, before); err == nil {
		r.Game = before.Game
		c.Tell(ctx, leaderboardScreen(c.Reader(), b.Games, r))
	}
	return err
}

// firstRanked fills a ranking with the first game in which anyone is rated, or else leaves it empty at the first of all.
func (b *feature) firstRanked(ctx context.Context, guild model.GuildID, shelf games.Shelf, r Ranking) (_ Ranking, err error) {
	for _, r.Game = range shelf {
		if r.Rows, r.More, err = b.rows(ctx, guild, r); err != nil || len(r.Rows) > 0 {
			return r, err
		}
	}
	r.Game = shelf[0]
	return r, nil
}

func (b *feature) leaderboardPage(ctx context.Context, c *core.Click, tap leaderboardButton) error {
	return b.seasonPage(ctx, c, seasonButton{Game: tap.Game, Page: tap.Page})
}

func (b *feature) seasonPage(ctx context.Context, c *core.Click, tap seasonButton) error {
	r, err := b.ranking(ctx, c.GuildID(), tap.Season)
	if err != nil {
		return err
	}
	r.Page = tap.Page
	if r.Game, err = b.Game(tap.Game); err != nil {
		return err
	}
	if r.Rows, r.More, err = b.rows(ctx, c.GuildID(), r); err == nil {
		c.Page(ctx, leaderboardScreen(c.Reader(), b.Games, r))
	}
	return err
}

// ranking begins the ranking of a season. Zero is the current one.
func (b *feature) ranking(ctx context.Context, guild model.GuildID, season int) (Ranking, error) {
	seasons, err := readSeasons(ctx, b.Store.Queries, guild)
	if err == nil && (season < 0 || season > seasons.Current) {
		err = ErrNoSeason
	}
	return Ranking{Seasons: seasons, Season: cmp.Or(season, seasons.Current)}, err
}

// rows reads the page that a ranking names.
func (b *feature) rows(ctx context.Context, guild model.GuildID, r Ranking) (rows []standing, more bool, err error) {
	l, skip := leaderboard{guild, r.Game.ID}, r.Page*screen.PageSize
	if r.Season < r.Seasons.Current {
		rows, err = l.past(ctx, b.Store.Queries, r.Season, skip, screen.PageSize+1)
	} else {
		rows, err = l.current(ctx, b.Store.Queries, skip, screen.PageSize+1)
	}
	rows, more = screen.OnePage(rows)
	return rows, more, err
}
