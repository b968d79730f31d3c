package core

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/games"
)

// Variant gives the options that a click's new table starts from: those of the
// variant that its command names or, if it names none, of the server's default.
type Variant func(context.Context, *Click, games.Game) (games.Options, error)

// VariantOption is a command's option that names a variant, which is a server's saved set of a game's options.
func VariantOption(r screen.Reader) discord.Option {
	return discord.Option{Name: "variant", Description: r.Label("command.variant"), Autocomplete: true}
}

// OptionsOf describes a game's own options, for a subcommand that is about that game alone.
func OptionsOf(r screen.Reader, game games.Game) []discord.Option {
	return screen.Each(game.In(r.Language).Options, func(o games.Option) discord.Option {
		option := discord.Option{Name: o.Name, Description: o.About}
		for _, value := range o.Values {
			option.Choices = append(option.Choices, discord.Choice{Name: cmp.Or(value.Label, value.Name) + ": " + value.About, Value: value.Name})
		}
		if len(o.Values) == 0 {
			option.Kind, option.Min, option.Max = discord.IntegerOption, o.Min, o.Max
		}
		return option
	})
}

// GameOptions reads those of a game's own options that the command gave.
func (c *Click) GameOptions(game games.Game) games.Options {
	given := games.Options{}
	for _, option := range game.Options {
		if value, set := c.Options[option.Name]; set {
			given[option.Name] = value
		}
	}
	return given
}

// Options starts from the options of the click's variant, overrides them with those given, and checks them. The
// result is a copy, so a later change to the variant leaves it alone.
func (b *Core) Options(ctx context.Context, c *Click, game games.Game, given games.Options) (games.Options, error) {
	options := games.Options{}
	if b.Variant != nil {
		variant, err := b.Variant(ctx, c, game)
		if err != nil {
			return nil, err
		}
		maps.Copy(options, variant)
	}
	maps.Copy(options, given)
	return options, CheckOptions(game, options)
}

// CheckOptions refuses the first option that a game does not have, or cannot take.
func CheckOptions(game games.Game, options games.Options) error {
	for _, name := range slices.Sorted(maps.Keys(options)) {
		_, err := game.Setup(game.Min, 0, games.Options{name: options[name]})
		if err != nil {
			return screen.BadOption(game, name, options[name])
		}
	}
	return nil
}

// GameOption is a command's option that names a game.
func (b *Core) GameOption(r screen.Reader, required bool) discord.Option {
	option := discord.Option{Name: "game", Description: r.Label("command.game"), Required: required}
	for _, game := range b.Games {
		option.Choices = append(option.Choices, discord.Choice{Name: game.In(r.Language).Name, Value: game.ID})
	}
	return option
}
