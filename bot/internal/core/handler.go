package core

import (
	"context"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Handler serves one command, or one kind of button. If it returns a refusal (see
// screen.Refuses), the caller is told that; any other error is logged.
type Handler struct {
	command, verb, option string // exactly one is set; a verb is the start of a button's id
	traits                Traits
	serve                 func(context.Context, *Core, *Click) error
}

// Traits say who may use a handler and what it does. They add up with |.
type Traits int

// The traits.
const (
	Anywhere  Traits = 0
	InGuild   Traits = 1 << iota // only in a server that has the bot
	ForAdmins                    // and only with Manage Server
	InPlace                      // it usually edits the tapped message, so a slow answer shows no "thinking…"
	MaySeat                      // the caller may get a seat, so their language is stored
	Harmless                     // a double tap does no harm, as in turning pages, so it is not ignored
)

// Command makes the handler of a slash command. The name is either whole, as in "night start", or lacks its last
// word, as in "play", and then serves every subcommand.
func Command(name string, traits Traits, serve func(context.Context, *Click) error) Handler {
	return Handler{command: name, traits: traits, serve: func(ctx context.Context, _ *Core, c *Click) error {
		return serve(ctx, c)
	}}
}

// Button makes the handler of the buttons of type B. Package route says how a type becomes a button's id.
func Button[B route.Button](traits Traits, serve func(context.Context, *Click, B) error) Handler {
	var kind B
	return Handler{verb: kind.Verb(), traits: traits, serve: func(ctx context.Context, b *Core, c *Click) error {
		button, ok := route.Parse[B](c.CustomID, c.Values)
		if !ok {
			return screen.ErrMangled
		}
		if err := b.checkNotLost(ctx, c, route.TableOf(button)); err != nil {
			return err
		}
		return serve(ctx, c, button)
	}}
}

// checkNotLost refuses a button whose table was lost when a backup was restored, since another table may now have
// its number.
func (b *Core) checkNotLost(ctx context.Context, c *Click, id model.TableID) error {
	if id == 0 || !c.MessageTime.Before(c.firstClick) {
		return nil
	}
	lost, err := b.Store.PredatesTable(ctx, c.MessageTime, id)
	if lost {
		return table.ErrGone
	}
	return err
}

// Autocomplete makes the handler that suggests choices for an option, in whichever command has it.
func Autocomplete(option string, suggest func(context.Context, *Click) ([]discord.Choice, error)) Handler {
	return Handler{option: option, serve: func(ctx context.Context, b *Core, c *Click) error {
		choices, err := suggest(ctx, c)
		b.Courier.Suggest(ctx, c.Interaction, choices[:min(len(choices), games.MaxChoices)])
		return err
	}}
}
