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
	"facedown/store"
)

// Router hands each interaction to its handler.
type Router struct {
	*Core
	commands, buttons, options map[string]Handler
	throttle                   *throttle
	doubleTaps                 doubleTaps
	names                      expiring.Map[personIn, string] // those that were lately compared with the stored ones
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
	tooLate := c.TooLate(ctx) // this may ask Discord
	if tooLate {
		return
	}
	if c.Command == "" && r.Settings.Play.ClicksPerSecond > 0 {
		accident := r.doubleTaps.isAccident(c, h, r.Clock.Now())
		if accident {
			return
		}
		defer func() { r.doubleTaps.answered(c, h, r.Clock.Now()) }()
	}
	allowed := r.throttle.allow(c.UserID(), r.Clock.Now())
	if !allowed {
		err = screen.ErrTooFast
	}
	if err == nil {
		err = r.run(ctx, h, c, caller)
	}
	if err != nil && !screen.Refuses(err) {
		// Only the verb is logged, since the rest of a button's id can be a secret move.
		r.Log.Error("a click failed", "command", in.Command, "verb", h.verb, "error", err)
	}
	if err != nil {
		c.Tell(ctx, c.Reader().Refusal(err))
	}
}

// suggest answers an autocomplete interaction. Discord allows it no message, so its Click has no Answer.
func (r *Router) suggest(ctx context.Context, c *Click, caller func() store.User) {
	h, known := r.options[c.Focused]
	if !known {
		return
	}
	if err := r.run(ctx, h, c, caller); err != nil {
		r.Log.Error("autocomplete failed", "command", c.Command, "error", err)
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

// run calls a handler, and turns its panic into an error.
func (r *Router) run(ctx context.Context, h Handler, c *Click, caller func() store.User) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := r.updateCaller(ctx, c, caller, h.traits&MaySeat != 0); err != nil {
		r.Log.Warn("could not keep a player's name or language; their next click tries again", "error", err)
	}
	c.firstClick = r.Hall.NoteClick(c.ID.Time())
	return h.serve(ctx, r.Core, c)
}
