package rating

import (
	"context"

	"facedown/bot/internal/core"
	"facedown/store"
	"facedown/store/model"
)

// seasons gives a server's current season, and as many of its past ones as a menu holds.
func (b *feature) seasons(ctx context.Context, guild model.GuildID) (Seasons, error) {
	past, err := b.Store.Seasons(ctx, guild, PastSeasons)
	if err != nil || len(past) == 0 {
		return Seasons{Current: 1}, err
	}
	return Seasons{Current: past[0].Number + 1, Past: past}, nil
}

func (b *feature) askCloseSeason(ctx context.Context, c *core.Click) error {
	seasons, err := b.seasons(ctx, c.GuildID())
	if err != nil {
		return err
	}
	most, err := b.Store.MostRatedGames(ctx, c.GuildID())
	switch {
	case err != nil:
		return err
	case most == 0:
		return ErrEmptySeason
	}
	c.Tell(ctx, closeQuestion(c.Reader(), seasons.Current, most >= store.ProvenGames))
	return nil
}

// closeSeason closes the season that was asked about and no other, so a second tap or an old button does nothing.
func (b *feature) closeSeason(ctx context.Context, c *core.Click, tap closeSeasonButton) error {
	season := tap.Season
	var closed bool
	err := b.Hall.BetweenEndings(func() (err error) {
		closed, err = b.Store.CloseSeason(ctx, c.GuildID(), store.Season{Number: season, Closed: b.Clock.Now()})
		return err
	})
	if err != nil {
		return err
	}
	if !closed {
		return b.seasonNotClosed(ctx, c, season)
	}
	c.Page(ctx, seasonClosed(c.Reader(), season))
	podium, err := b.Store.Podium(ctx, c.GuildID(), season)
	if err == nil {
		c.Publish(ctx, podiumScreen(b.Audience(ctx, c), b.Games, season, podium))
	}
	return err
}

func (b *feature) seasonNotClosed(ctx context.Context, c *core.Click, season int) error {
	seasons, err := b.seasons(ctx, c.GuildID())
	switch {
	case err != nil:
		return err
	case season == seasons.Current:
		return ErrEmptySeason
	case season < 1 || season > seasons.Current:
		return ErrNoSeason
	}
	c.Page(ctx, seasonClosed(c.Reader(), season))
	return nil
}

func (b *feature) askReset(ctx context.Context, c *core.Click) error {
	game, err := b.Game(c.Options["game"])
	if err == nil {
		c.Tell(ctx, resetQuestion(c.Reader(), game))
	}
	return err
}

func (b *feature) reset(ctx context.Context, c *core.Click, tap resetButton) error {
	game, err := b.Game(tap.Game)
	if err != nil {
		return err
	}
	if err := b.Hall.BetweenEndings(func() error { return b.Store.ResetLeaderboard(ctx, c.GuildID(), game.ID) }); err != nil {
		return err
	}
	c.Page(ctx, wasReset(c.Reader(), game))
	return nil
}
