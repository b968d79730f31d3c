package playtest

import (
	"context"
	"slices"
	"time"

	"facedown/bot/internal/core"
	"facedown/games"
	"facedown/store/model"
)

// reportLife is how long a report's pages are turned without reading its games again.
const reportLife = 5 * time.Minute

type madeReport struct {
	*Report
	guild model.GuildID
	at    time.Time
}

// playtestCommand reports on the game asked for, or else on the one that the server has played most.
func (b *feature) playtestCommand(ctx context.Context, c *core.Click) error {
	id, given := c.Options["game"]
	if !given {
		played, err := mostPlayed(ctx, b.Store.Queries, c.GuildID())
		if err != nil {
			return err
		}
		played = append(played, b.Games[0].ID)
		id = played[slices.IndexFunc(played, func(id string) bool {
			_, shelved := b.Games.Find(id)
			return shelved
		})]
	}
	game, err := b.Game(id)
	if err != nil {
		return err
	}
	report, err := b.makeReport(ctx, c, game)
	if err == nil {
		c.Tell(ctx, reportScreen(c.Reader(), game, report, 0, 0))
	}
	return err
}

func (b *feature) playtestPage(ctx context.Context, c *core.Click, tap pageButton) error {
	game, err := b.Game(tap.Game)
	if err != nil {
		return err
	}
	var report *Report
	if made := b.latest.Load(); made != nil && made.guild == c.GuildID() && made.Game == game.ID && b.Clock.Since(made.at) < reportLife {
		report = made.Report
	} else if report, err = b.makeReport(ctx, c, game); err != nil {
		return err
	}
	c.Page(ctx, reportScreen(c.Reader(), game, report, tap.Page, tap.Sample))
	return nil
}

func (b *feature) makeReport(ctx context.Context, c *core.Click, game games.Game) (report *Report, err error) {
	err = b.reports.Do(c.GuildID(), func() { c.Defer(ctx) }, func() error {
		report, err = Make(ctx, b.Store, game, c.GuildID(), nil)
		return err
	})
	if err == nil {
		b.latest.Store(&madeReport{report, c.GuildID(), b.Clock.Now()})
	}
	return report, err
}
