package core

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"
	"sync"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/expiring"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// Handler serves one command, or one kind of button. If it returns a refusal (see
// screen.Refuses), the caller is told that; any other error is logged.
type Handler struct {
	command, verb, option string // it has one of the three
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
	InPlace                      // on a public message, the answer is most likely that message's next version
	Seats                        // the caller may get a seat, so the bot has to know who they are
	Steady                       // it can do no harm, so it may be tapped quickly, as in turning pages
)

// Command makes the handler of a command with its subcommand or, for all its subcommands, without.
func Command(name string, traits Traits, serve func(context.Context, *Click) error) Handler {
	return Handler{command: name, traits: traits, serve: func(ctx context.Context, _ *Core, c *Click) error {
		return serve(ctx, c)
	}}
}

// Button makes the handler of a kind of button.
func Button[B route.Button](traits Traits, serve func(context.Context, *Click, B) error) Handler {
	var kind B
	return Handler{verb: kind.Verb(), traits: traits, serve: func(ctx context.Context, b *Core, c *Click) error {
		button, ok := route.Parse[B](c.CustomID, c.Values)
		if !ok {
			return screen.ErrMangled
		}
		if err := b.checkAge(ctx, c, route.TableOf(button)); err != nil {
			return err
		}
		return serve(ctx, c, button)
	}}
}

// Autocomplete makes the handler that suggests choices for an option, in whichever command has it.
func Autocomplete(option string, suggest func(context.Context, *Click) ([]discord.Choice, error)) Handler {
	return Handler{option: option, serve: func(ctx context.Context, b *Core, c *Click) error {
		choices, err := suggest(ctx, c)
		b.Courier.Suggest(ctx, c.Interaction, choices[:min(len(choices), games.MaxChoices)])
		return err
	}}
}

// Router hands each interaction to its handler.
type Router struct {
	*Core
	commands, buttons, options map[string]Handler
	throttle                   *throttle
	slips                      slips
	names                      expiring.Map[personIn, string] // those that were lately checked against the store
}

// NewRouter returns a Router for some handlers.
func NewRouter(b *Core, handlers []Handler) *Router {
	r := &Router{Core: b, commands: map[string]Handler{}, buttons: map[string]Handler{}, options: map[string]Handler{}}
	r.throttle = newThrottle(b.Settings.Play.ClicksPerSecond)
	for _, h := range handlers {
		switch {
		case h.command != "":
			r.commands[h.command] = h
		case h.option != "":
			r.options[h.option] = h
		default:
			r.buttons[h.verb] = h
		}
	}
	return r
}

// Serve answers an interaction, whatever goes wrong with it.
func (r *Router) Serve(ctx context.Context, in *discord.Interaction) {
	c := &Click{Interaction: in, From: r.origin(in)}
	caller := sync.OnceValue(func() store.User {
		known, _ := r.Store.User(ctx, c.UserID(), c.Place()) // if they cannot be read, they are served as a stranger
		return known
	})
	c.Reader = func() screen.Reader { return r.readerOf(c, caller().Preferences) }
	if c.Focused != "" {
		r.suggest(ctx, c, caller)
		return
	}
	h, err := r.find(c)
	c.Answer = r.Courier.Answer(ctx, in, c.From, c.Reader, h.traits&InPlace != 0)
	defer c.Close(ctx)
	if c.TooLate(ctx) {
		return
	}
	if c.Command == "" && r.Settings.Play.ClicksPerSecond > 0 {
		if r.slips.catches(c, h, r.Clock.Now()) {
			return
		}
		defer func() { r.slips.answered(c, h, r.Clock.Now()) }()
	}
	if !r.throttle.allow(c.UserID(), r.Clock.Now()) {
		err = screen.ErrTooFast
	}
	if err == nil {
		err = r.run(ctx, h, c, caller)
	}
	if err != nil && !screen.Refuses(err) {
		// The rest of a button's id can be a secret move.
		r.Log.Error("a click failed", "command", in.Command, "verb", h.verb, "error", err)
	}
	if err != nil {
		c.Tell(ctx, c.Reader().Refusal(err))
	}
}

// suggest serves a command that is still being typed. It can have no message, and so no Answer.
func (r *Router) suggest(ctx context.Context, c *Click, caller func() store.User) {
	if h, known := r.options[c.Focused]; known {
		if err := r.run(ctx, h, c, caller); err != nil {
			r.Log.Error("autocomplete failed", "command", c.Command, "error", err)
		}
	}
}

// find gives a click's handler, and checks that the caller may use it here.
func (r *Router) find(c *Click) (Handler, error) {
	h, known := r.buttons[route.VerbOf(c.CustomID)]
	if c.Command != "" {
		h, known = r.commands[c.Command]
	}
	if c.Command != "" && !known {
		h, known = r.commands[strings.TrimSuffix(c.Command, " "+c.Subcommand())]
	}
	needsGuild := h.traits&(InGuild|ForAdmins) != 0
	switch {
	case !known && c.Command == "":
		return h, screen.ErrMangled
	case !known:
		return h, screen.ErrUnknown
	case needsGuild && c.Guild == "":
		return h, screen.ErrNotInGuild
	case needsGuild && c.From.Kind != outbox.Server:
		return h, screen.BotAbsent(discord.InviteLink(c.App))
	case h.traits&ForAdmins != 0 && !c.Permissions.Has(discord.ManageServer):
		return h, screen.ErrNotAdmin
	}
	return h, nil
}

func (r *Router) run(ctx context.Context, h Handler, c *Click, caller func() store.User) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := r.learn(ctx, c, caller, h.traits&Seats != 0); err != nil {
		r.Log.Warn("could not keep a player's name or language; their next click tries again", "error", err)
	}
	c.FirstOfRun = r.Hall.NoteClick(c.ID.Time())
	return h.serve(ctx, r.Core, c)
}

// checkAge refuses a button whose table was lost in a restore, though another now has its number.
func (b *Core) checkAge(ctx context.Context, c *Click, id model.TableID) error {
	if id == 0 || !c.MessageTime.Before(c.FirstOfRun) {
		return nil
	}
	lost, err := b.Store.Predates(ctx, c.MessageTime, id)
	if lost {
		return table.ErrGone
	}
	return err
}
