package variant

import (
	"context"
	"slices"
	"strings"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/games"
)

// chosen is the bot's core.Variant.
func (b *feature) chosen(ctx context.Context, c *core.Click, game games.Game) (games.Options, error) {
	all, err := readVariants(ctx, b.Store.Queries, c.Venue().Home())
	if err != nil {
		return nil, err
	}
	all, name := all.of(game.ID), screen.Clean(c.Options["variant"])
	if name == "" {
		v, _ := all.find(func(v variant) bool { return v.Default })
		return v.Options, nil
	}
	v, found := all.named(name)
	if !found && !strings.EqualFold(name, standard) {
		return nil, noSuch(game, name, all)
	}
	return v.Options, nil
}

// suggest offers the variants whose names hold what has been typed so far.
func (b *feature) suggest(ctx context.Context, c *core.Click) ([]discord.Choice, error) {
	id := c.Options["game"]
	if strings.HasPrefix(c.Command, "play ") {
		id = c.Subcommand()
	}
	game, _ := b.Games.Find(id)
	all, err := readVariants(ctx, b.Store.Queries, c.Venue().Home())
	r, typed := c.Reader(), strings.ToLower(screen.Clean(c.Options["variant"]))
	var choices []discord.Choice
	for _, v := range all.of(game.ID) {
		name := screen.Dotted(games.Text(v.Name), r.Differences(game, 0, v.Options))
		choices = append(choices, discord.Choice{Name: screen.Clip(string(name), maxChoice), Value: v.Name})
		if v.Default {
			choices = slices.Insert(choices, 0, discord.Choice{Name: r.Label("variant.standard"), Value: standard})
		}
	}
	return slices.DeleteFunc(choices, func(choice discord.Choice) bool { return !strings.Contains(strings.ToLower(choice.Value), typed) }), err
}

// maxChoice is Discord's limit on a choice's name.
const maxChoice = 100
