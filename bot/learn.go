package bot

import (
	"context"

	"facedown/bot/internal/core"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
)

func (b *bot) help(ctx context.Context, c *core.Click) error {
	c.Tell(ctx, c.Reader().Help(b.Games))
	return nil
}

func (b *bot) helpPage(ctx context.Context, c *core.Click, tap route.Help) error {
	if tap.Page == 0 {
		c.Page(ctx, c.Reader().Help(b.Games))
	} else {
		c.Page(ctx, c.Reader().MoreHelp())
	}
	return nil
}

func (b *bot) rulesCommand(ctx context.Context, c *core.Click) error {
	if id, given := c.Options["game"]; given {
		return b.rules(ctx, c, id, 0, nil)
	}
	c.Tell(ctx, c.Reader().WhichRules(b.Games))
	return nil
}

func (b *bot) rulesPage(ctx context.Context, c *core.Click, tap route.Rules) error {
	return b.rules(ctx, c, tap.Game, tap.Page, tap.Options)
}

func (b *bot) rules(ctx context.Context, c *core.Click, id string, page int, options []int) error {
	game, err := b.Game(id)
	if err == nil {
		c.Page(ctx, c.Reader().Rules(game, screen.RulesOptions(game, options), page))
	}
	return err
}
