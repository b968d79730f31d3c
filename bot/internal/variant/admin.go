package variant

import (
	"context"
	"unicode/utf8"

	"facedown/bot/internal/core"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/verdict"
)

// listButton opens the list of a server's variants.
type listButton struct{}

// actButton does something with one of them.
type actButton struct {
	Action action
	ID     int
}

func (listButton) Verb() string { return "variants" }
func (actButton) Verb() string  { return "variant" }

type action string

const (
	showing    action = "show"
	judging    action = "verdict"
	defaulting action = "default"
	demoting   action = "nodefault"
	removing   action = "remove"
)

func (b *feature) save(ctx context.Context, c *core.Click) error {
	game, err := b.Game(c.Subcommand())
	if err != nil {
		return err
	}
	v := variant{Game: game.ID, Name: screen.Clean(c.Options["variant"]), Options: c.GameOptions(game)}
	switch err := core.CheckOptions(game, v.Options); {
	case err != nil:
		return err
	case v.Name == "" || utf8.RuneCountInString(v.Name) > maxName:
		return screen.Limit{Refusal: errBadName, Most: maxName}
	case c.Reader().Differences(game, 0, v.Options) == "":
		return errUnchanged
	}
	if err := add(ctx, b.Store, c.GuildID(), &v); err != nil {
		return err
	}
	b.judge(ctx, c, game, v)
	return nil
}

// judge answers with a variant's verdict or, if there can be none just now, with its page and the reason.
func (b *feature) judge(ctx context.Context, c *core.Click, game games.Game, v variant) {
	var comparison *verdict.Comparison
	err := b.verdicts.Do(c.GuildID(), func() { c.Defer(ctx) }, func() (err error) {
		comparison, err = verdict.Judge(ctx, game, v.Options)
		return err
	})
	switch r := c.Reader(); {
	case err == nil:
		c.Tell(ctx, verdictScreen(r, game, v, comparison.In(r.Language)))
	case screen.Refuses(err):
		c.Tell(ctx, variantScreen(r, game, v, r.Refused(err)))
	default:
		b.Log.Warn("computers could not play a variant", "game", game.ID, "error", err)
		c.Tell(ctx, variantScreen(r, game, v, r.Say("variant.no_verdict")))
	}
}

func (b *feature) listCommand(ctx context.Context, c *core.Click) error {
	return b.list(ctx, c, listButton{})
}

func (b *feature) list(ctx context.Context, c *core.Click, _ listButton) error {
	all, err := readVariants(ctx, b.Store.Queries, c.GuildID())
	if err == nil {
		c.Page(ctx, listScreen(c.Reader(), b.Games, all))
	}
	return err
}

func (b *feature) act(ctx context.Context, c *core.Click, tap actButton) error {
	all, err := readVariants(ctx, b.Store.Queries, c.GuildID())
	if err != nil {
		return err
	}
	v, found := all.find(func(v variant) bool { return v.ID == tap.ID })
	if !found {
		return errRemoved
	}
	game := gameOf(b.Games, v)
	switch tap.Action {
	case showing:
	case judging:
		if _, err = b.Game(v.Game); err == nil {
			b.judge(ctx, c, game, v)
		}
		return err
	case defaulting, demoting:
		v.Default = tap.Action == defaulting
		err = setDefault(ctx, b.Store, c.GuildID(), v)
	case removing:
		if err = remove(ctx, b.Store, v); err == nil {
			c.Page(ctx, removedScreen(c.Reader(), game, v))
		}
		return err
	default:
		return screen.ErrMangled
	}
	if err == nil {
		c.Page(ctx, variantScreen(c.Reader(), game, v, ""))
	}
	return err
}

// gameOf finds a variant's game. One that has left the shelf is only a name, so that its variants can still be removed.
func gameOf(shelf games.Shelf, v variant) games.Game {
	if game, found := shelf.Find(v.Game); found {
		return game
	}
	return games.Game{ID: v.Game, Name: v.Game}
}
