package bot

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"facedown/bot/internal/core"
	"facedown/bot/internal/playtest"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/store/model"
)

// reportLife is how long a report's pages are turned without reading its games again.
const reportLife = 5 * time.Minute

// reportDesk makes playtest reports, and holds the latest.
type reportDesk struct {
	queue[model.GuildID]
	latest atomic.Pointer[madeReport]
}

type madeReport struct {
	*playtest.Report
	guild model.GuildID
	at    time.Time
}

// playtestCommand reports on the game asked for, or else on the one that the server has played most.
func (b *bot) playtestCommand(ctx context.Context, c *core.Click) error {
	id, given := c.Options["game"]
	if !given {
		played, err := b.Store.MostPlayed(ctx, c.GuildID())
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
	c.Defer(ctx)
	report, err := b.makeReport(ctx, c.GuildID(), game)
	if err == nil {
		c.Tell(ctx, c.Reader().Playtest(game, report, 0, 0))
	}
	return err
}

func (b *bot) playtestPage(ctx context.Context, c *core.Click, tap route.Playtest) error {
	game, err := b.Game(tap.Game)
	if err != nil {
		return err
	}
	var report *playtest.Report
	if made := b.reports.latest.Load(); made != nil && made.guild == c.GuildID() && made.Game == game.ID && b.Clock.Since(made.at) < reportLife {
		report = made.Report
	} else if report, err = b.makeReport(ctx, c.GuildID(), game); err != nil {
		return err
	}
	c.Page(ctx, c.Reader().Playtest(game, report, tap.Page, tap.Sample))
	return nil
}

func (b *bot) makeReport(ctx context.Context, guild model.GuildID, game games.Game) (*playtest.Report, error) {
	leave, err := b.reports.join(guild, screen.ErrReporting, screen.ErrReportsBusy)
	if err != nil {
		return nil, err
	}
	defer leave()
	b.reports.making.Lock()
	defer b.reports.making.Unlock()
	report, err := playtest.Make(ctx, b.Store, game, guild, nil)
	if err == nil {
		b.reports.latest.Store(&madeReport{report, guild, b.Clock.Now()})
	}
	return report, err
}

// opinion takes a player's answer to how a game was.
func (b *bot) opinion(ctx context.Context, c *core.Click, tap route.Opinion) error {
	opinion := playtest.Opinion(tap.Opinion)
	if !slices.Contains(playtest.Opinions, opinion) {
		return screen.ErrMangled
	}
	sight, err := b.Hall.Look(ctx, tap.Table, c.From)
	if err != nil {
		return err
	}
	if !playtest.Asks(&sight.Board.Heading, c.UserID()) {
		return screen.ErrNotAsked
	}
	if err := b.Store.SetOpinion(ctx, tap.Table, c.UserID(), string(opinion)); err != nil {
		return err
	}
	c.Tell(ctx, c.Reader().Thanks(opinion))
	return nil
}
