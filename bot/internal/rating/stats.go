package rating

import (
	"context"
	"slices"

	"facedown/bot/internal/core"
	"facedown/store"
	"facedown/store/model"
)

// tally is how often a person has played and won one game.
type tally struct {
	Game        string
	Played, Won int
}

// rival is how often a person has finished ahead of, level with and behind another.
type rival struct {
	Name                 string
	Ahead, Level, Behind int
}

func (b *feature) stats(ctx context.Context, c *core.Click) error {
	player, _ := c.Person("player")
	career, err := readCareer(ctx, b.Store.Queries, c.GuildID(), model.UserID(player.ID))
	if err != nil {
		return err
	}
	career.Name = player.Name
	if len(career.Games) == 0 {
		c.Tell(ctx, statsScreen(c.Reader(), b.Games, career))
	} else {
		c.Publish(ctx, statsScreen(b.ChannelReader(ctx, c), b.Games, career))
	}
	return nil
}

// readCareer gathers a person's games in a server. Their most played rated game is the one charted.
func readCareer(ctx context.Context, q store.Queries, guild model.GuildID, user model.UserID) (career Career, err error) {
	tallies, err := store.List(ctx, q, func(t *tally) []any { return []any{&t.Game, &t.Played, &t.Won} },
		`SELECT game, count(*), sum(place = 1 AND earned) FROM results WHERE user = ? AND guild = ?
		GROUP BY game ORDER BY count(*) DESC, game`, user, guild)
	if err != nil {
		return career, err
	}
	for _, tally := range tallies {
		form, err := readForm(ctx, q, leaderboard{guild, tally.Game}, user)
		if err != nil {
			return career, err
		}
		form.tally = tally
		career.Games = append(career.Games, form)
		if form.Place == 0 || career.Charted != "" {
			continue
		}
		career.Charted = tally.Game
		if career.Progress, err = readProgress(ctx, q, leaderboard{guild, tally.Game}, user, form.RatedGames); err != nil {
			return career, err
		}
	}
	if career.Titles, err = readTitles(ctx, q, guild, user); err != nil {
		return career, err
	}
	career.Rivals, err = readRivals(ctx, q, guild, user, career.RivalsShown())
	return career, err
}

func readForm(ctx context.Context, q store.Queries, l leaderboard, user model.UserID) (Form, error) {
	e, err := l.entry(ctx, q, user)
	if err != nil || e.games == 0 {
		return Form{}, err
	}
	place, err := l.place(ctx, q, e.Points())
	return Form{Points: e.Points(), Place: place, RatedGames: e.games, Proven: e.games-e.forfeits >= provenGames}, err
}

// readProgress lists a person's points after each of their last rated games, oldest first.
func readProgress(ctx context.Context, q store.Queries, l leaderboard, user model.UserID, games int) ([]int, error) {
	points, err := store.List(ctx, q, store.Column[int], `SELECT points FROM results
		WHERE user = ? AND guild = ? AND game = ? AND points IS NOT NULL ORDER BY ended DESC, table_id DESC LIMIT ?`, user, l.guild, l.game, games)
	slices.Reverse(points)
	return points, err
}

// readRivals lists those whom a person has met most often in a server.
func readRivals(ctx context.Context, q store.Queries, guild model.GuildID, user model.UserID, limit int) ([]rival, error) {
	return store.List(ctx, q, func(r *rival) []any { return []any{&r.Name, &r.Ahead, &r.Level, &r.Behind} },
		`SELECT `+store.NameIn("them")+`, sum(me.place < them.place), sum(me.place = them.place), sum(me.place > them.place)
		FROM results me JOIN results them ON them.table_id = me.table_id AND them.user != me.user
		WHERE me.user = ? AND me.guild = ? AND me.earned AND them.earned
		GROUP BY them.user ORDER BY count(*) DESC, them.user LIMIT ?`, user, guild, limit)
}
