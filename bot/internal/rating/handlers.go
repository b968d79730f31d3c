package rating

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"facedown/bot/internal/core"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/store"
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
		c.Publish(ctx, leaderboardScreen(b.Audience(ctx, c), b.Games, r))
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
	seasons, err := b.seasons(ctx, guild)
	if err == nil && (season < 0 || season > seasons.Current) {
		err = ErrNoSeason
	}
	return Ranking{Seasons: seasons, Season: cmp.Or(season, seasons.Current)}, err
}

// rows reads the page that a ranking names.
func (b *feature) rows(ctx context.Context, guild model.GuildID, r Ranking) (rows []store.Standing, more bool, err error) {
	skip := r.Page * screen.PageSize
	if r.Season < r.Seasons.Current {
		rows, err = b.Store.Standings(ctx, guild, r.Season, r.Game.ID, skip, screen.PageSize+1)
		rows, more = screen.OnePage(rows)
		return rows, more, err
	}
	ratings, err := b.Store.Leaderboard(ctx, guild, r.Game.ID, skip, screen.PageSize+1)
	if err != nil || len(ratings) == 0 {
		return nil, false, err
	}
	place, err := b.Store.Place(ctx, ratings[0])
	for i, rating := range ratings {
		if i > 0 && rating.Points < ratings[i-1].Points {
			place = skip + i + 1
		}
		rows = append(rows, store.Standing{Place: place, Name: rating.Name, Points: rating.Points, Games: rating.Games})
	}
	rows, more = screen.OnePage(rows)
	return rows, more, err
}

func (b *feature) stats(ctx context.Context, c *core.Click) error {
	player, _ := c.Person("player")
	career, err := b.career(ctx, c.GuildID(), model.UserID(player.ID))
	if err != nil {
		return err
	}
	career.Name = player.Name
	if len(career.Games) == 0 {
		c.Tell(ctx, statsScreen(c.Reader(), b.Games, career))
	} else {
		c.Publish(ctx, statsScreen(b.Audience(ctx, c), b.Games, career))
	}
	return nil
}

// career gathers a person's games in a server. Their most played rated game is the one charted.
func (b *feature) career(ctx context.Context, guild model.GuildID, user model.UserID) (career Career, err error) {
	tallies, err := b.Store.Tallies(ctx, guild, user)
	if err != nil {
		return career, err
	}
	for _, tally := range tallies {
		form, err := b.form(ctx, guild, user, tally)
		if err != nil {
			return career, err
		}
		if career.Games = append(career.Games, form); form.Place > 0 && career.Charted == "" {
			career.Charted = tally.Game
		}
	}
	if career.Progress, err = b.Store.Progress(ctx, guild, career.Charted, user); err != nil {
		return career, err
	}
	if career.Titles, err = b.Store.Titles(ctx, guild, user); err != nil {
		return career, err
	}
	career.Rivals, err = b.Store.Rivals(ctx, guild, user, career.RivalsShown())
	return career, err
}

func (b *feature) form(ctx context.Context, guild model.GuildID, user model.UserID, tally store.Tally) (Form, error) {
	form := Form{Tally: tally}
	rating, err := b.Store.Rating(ctx, guild, tally.Game, user)
	if errors.Is(err, store.ErrNotFound) {
		return form, nil
	}
	if err == nil {
		form.Points, form.RatedGames = rating.Points, rating.Games
		form.Place, err = b.Store.Place(ctx, rating)
	}
	return form, err
}
