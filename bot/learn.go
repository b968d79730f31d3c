package bot

import (
	"context"

	"facedown/bot/internal/screen"
)

func (b *bot) help(ctx context.Context, c *click) error {
	c.Tell(ctx, c.reader().Help(b.Games))
	return nil
}

func (b *bot) helpPage(ctx context.Context, c *click) error {
	if c.path.Numbers[0] == 0 {
		c.Page(ctx, c.reader().Help(b.Games))
	} else {
		c.Page(ctx, c.reader().MoreHelp(b.Games))
	}
	return nil
}

func (b *bot) rulesCommand(ctx context.Context, c *click) error {
	if id, given := c.Options["game"]; given {
		return b.rules(ctx, c, id, 0, nil)
	}
	c.Tell(ctx, c.reader().WhichRules(b.Games))
	return nil
}

func (b *bot) rulesPage(ctx context.Context, c *click) error {
	return b.rules(ctx, c, c.path.Word, c.path.Numbers[0], c.path.Numbers[1:])
}

func (b *bot) rules(ctx context.Context, c *click, id string, page int, options []int) error {
	game, err := b.game(id)
	if err == nil {
		c.Page(ctx, c.reader().Rules(game, screen.RulesOptions(game, options), page))
	}
	return err
}
