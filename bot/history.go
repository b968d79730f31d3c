package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"facedown/bot/internal/core"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/arena"
	"facedown/store"
	"facedown/store/model"
)

func (b *bot) historyCommand(ctx context.Context, c *core.Click) error {
	player, _ := c.Person("player")
	return b.history(ctx, c, model.UserID(player.ID), player.Name, 0)
}

func (b *bot) historyPage(ctx context.Context, c *core.Click, tap route.History) error {
	player, err := b.Store.User(ctx, tap.User, c.Place())
	if err != nil {
		return err
	}
	return b.history(ctx, c, tap.User, player.Name, tap.Page)
}

func (b *bot) history(ctx context.Context, c *core.Click, user model.UserID, name string, page int) error {
	results, err := b.results(ctx, c, user, page*screen.PageSize, screen.PageSize+1)
	if err != nil {
		return err
	}
	if len(results) == 0 && c.From.Kind != outbox.Server {
		c.Page(ctx, c.Reader().NoHistoryHere(name))
		return nil
	}
	results, more := screen.OnePage(results)
	c.Page(ctx, c.Reader().History(b.Games, user, name, results, page, more))
	return nil
}

// results lists a stretch of those of a person's games that belong where the caller is. Outside
// the bot's servers that is the one channel, but in the bot's DM it is all such games of their own.
func (b *bot) results(ctx context.Context, c *core.Click, user model.UserID, skip, limit int) ([]store.Result, error) {
	switch {
	case c.From.Kind == outbox.Server:
		return b.Store.History(ctx, c.GuildID(), user, skip, limit)
	case c.From.Kind == outbox.Guest:
		return b.Store.HistoryOutside(ctx, c.ChannelID(), user, skip, limit)
	case user == c.UserID():
		return b.Store.HistoryOutside(ctx, "", user, skip, limit)
	}
	return nil, nil
}

// archive fetches a finished game that is the caller's to look at.
func (b *bot) archive(ctx context.Context, c *core.Click, id model.TableID) (*table.Archive, error) {
	if _, err := b.Hall.Look(ctx, id, c.From); err != nil {
		return nil, err
	}
	return b.Hall.Archive(ctx, id)
}

func (b *bot) recap(ctx context.Context, c *core.Click, tap route.Recap) error {
	a, err := b.archive(ctx, c, tap.Table)
	if err != nil {
		return err
	}
	page := c.Reader().Recap(a, tap.Page)
	if tap.Page == 0 {
		page = c.Reader().Survey(page, &a.Heading, c.UserID())
	}
	c.Page(ctx, page)
	return nil
}

func (b *bot) gameChosen(ctx context.Context, c *core.Click, tap route.Game) error {
	return b.replayAt(ctx, c, tap.Table, 0)
}

func (b *bot) replay(ctx context.Context, c *core.Click, tap route.Replay) error {
	return b.replayAt(ctx, c, tap.Table, tap.Step)
}

func (b *bot) replayAt(ctx context.Context, c *core.Click, id model.TableID, step int) error {
	a, err := b.archive(ctx, c, id)
	if err != nil {
		return err
	}
	step = min(step, len(a.Record.Steps))
	match, err := arena.Replay(a.Game, a.Record, step)
	if errors.Is(err, arena.ErrOtherRules) {
		c.Page(ctx, c.Reader().OtherRules(a))
		return nil
	}
	if err != nil {
		return fmt.Errorf("replaying table %d: %w", id, err)
	}
	c.Page(ctx, c.Reader().Replay(a, match.State.View(games.Hindsight), step))
	return nil
}

func (b *bot) record(ctx context.Context, c *core.Click, tap route.Record) error {
	a, err := b.archive(ctx, c, tap.Table)
	if err != nil {
		return err
	}
	record, err := json.Marshal(a.Record)
	if err == nil {
		c.Tell(ctx, c.Reader().Record(&a.Heading, append(record, '\n')))
	}
	return err
}
