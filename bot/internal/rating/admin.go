package rating

import (
	"context"
	"errors"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/words"
	"facedown/store"
	"facedown/store/model"
)

func (b *feature) askCloseSeason(ctx context.Context, c *core.Click) error {
	seasons, err := readSeasons(ctx, b.Store.Queries, c.GuildID())
	if err != nil {
		return err
	}
	anyone, titled, err := whoIsRated(ctx, b.Store.Queries, c.GuildID())
	if err != nil {
		return err
	}
	if !anyone {
		return ErrEmptySeason
	}
	c.Tell(ctx, closeQuestion(c.Reader(), seasons.Current, titled))
	return nil
}

// closeSeason closes the season that was asked about and no other, so a second tap or an old button does nothing.
func (b *feature) closeSeason(ctx context.Context, c *core.Click, tap closeSeasonButton) error {
	closed := false
	err := b.Store.Update(ctx, func(tx *store.Tx) error {
		seasons, errSeasons := readSeasons(ctx, tx.Queries, c.GuildID())
		anyone, _, err := whoIsRated(ctx, tx.Queries, c.GuildID())
		switch {
		case errSeasons != nil || err != nil:
			return errors.Join(errSeasons, err)
		case tap.Season < 1 || tap.Season > seasons.Current:
			return ErrNoSeason
		case tap.Season < seasons.Current:
			return nil
		case !anyone:
			return ErrEmptySeason
		}
		closeSeason(tx, c.GuildID(), season{Number: tap.Season, Closed: b.Time.Calendar()})
		closed = true
		return nil
	})
	if err != nil {
		return err
	}
	c.Page(ctx, seasonClosed(c.Reader(), tap.Season))
	if !closed {
		return nil
	}
	podium, err := readPodium(ctx, b.Store.Queries, c.GuildID(), tap.Season)
	if err == nil {
		c.Publish(ctx, podiumScreen(b.ChannelReader(ctx, c), b.Games, tap.Season, podium))
	}
	return err
}

func (b *feature) askReset(ctx context.Context, c *core.Click) error {
	game, err := b.Game(c.Options["game"])
	if err != nil {
		return err
	}
	seasons, err := readSeasons(ctx, b.Store.Queries, c.GuildID())
	if err == nil {
		c.Tell(ctx, resetQuestion(c.Reader(), game, seasons.Current))
	}
	return err
}

// reset erases a leaderboard of the season that was asked about, and of no other.
func (b *feature) reset(ctx context.Context, c *core.Click, tap resetButton) error {
	game, err := b.Game(tap.Game)
	if err != nil {
		return err
	}
	asked := 1 // a button that names no season is safe only before any has closed
	if len(tap.Season) > 0 {
		asked = tap.Season[0]
	}
	err = b.Store.Update(ctx, func(tx *store.Tx) error {
		seasons, err := readSeasons(ctx, tx.Queries, c.GuildID())
		if err != nil {
			return err
		}
		if seasons.Current != asked {
			return errSeasonOver
		}
		leaderboard{c.GuildID(), game.ID}.reset(tx)
		return nil
	})
	if err == nil {
		c.Page(ctx, wasReset(c.Reader(), game))
	}
	return err
}

// strikeCommand asks about the person who was named. Someone who has left the server cannot be, so it also offers the leaders.
func (b *feature) strikeCommand(ctx context.Context, c *core.Click) error {
	if player, given := c.Person("player"); given {
		return b.askStrike(ctx, c, askStrikeButton{User: model.UserID(player.ID)})
	}
	leaders, err := store.List(ctx, b.Store.Queries, func(s *standing) []any { return []any{&s.User, &s.Name} },
		`SELECT user, `+store.NameIn("leaders")+` FROM (
			SELECT guild, user, max(points) AS best FROM (
				SELECT guild, user, points FROM ratings WHERE guild = ?1
				UNION ALL SELECT guild, user, points FROM standings WHERE guild = ?1 AND title > 0)
			GROUP BY user ORDER BY best DESC LIMIT ?2) leaders ORDER BY best DESC`, c.GuildID(), games.MaxChoices)
	if err == nil {
		c.Tell(ctx, whomToStrike(c.Reader(), leaders))
	}
	return err
}

func (b *feature) askStrike(ctx context.Context, c *core.Click, tap askStrikeButton) error {
	player, err := b.Store.User(ctx, tap.User, c.Place())
	if err != nil {
		return err
	}
	if !player.Named {
		return errNotListed
	}
	r := c.Reader()
	c.Page(ctx, r.Confirm(r.Say("strike.ask", words.Arg("name", r.Name(player.Name))), "button.strike", strikeButton(tap)))
	return nil
}

func (b *feature) strike(ctx context.Context, c *core.Click, tap strikeButton) error {
	err := b.Hall.ChangePerson(ctx, tap.User, func(tx *store.Tx) error {
		strike(tx, c.GuildID(), tap.User)
		return nil
	})
	if err == nil {
		c.Page(ctx, c.Reader().Message("strike.done"))
	}
	return err
}

func whomToStrike(r screen.Reader, leaders []standing) screen.Screen {
	if len(leaders) == 0 {
		return r.Message("leaderboard.empty")
	}
	names := namesOf(r, leaders)
	options := make([]discord.MenuOption, len(leaders))
	for i, leader := range leaders {
		options[i] = discord.MenuOption{Value: string(leader.User), Label: names.Bare(i)}
	}
	s := r.Message("strike.whom")
	s.AddMenu(askStrikeButton{}, r.Label("strike.menu"), options)
	return s
}
