package core

import (
	"context"
	"slices"
	"strings"
	"time"

	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/store/model"
)

// Click is one slash command or tap. A handler reads it through Interaction, and answers with Page, or with
// Answer's Tell (in private) or Publish (in the channel).
type Click struct {
	*discord.Interaction
	*courier.Answer
	From outbox.Origin
	// Reader words the answers that only the caller sees.
	Reader func() screen.Reader

	firstClick time.Time // since the bot started; see Hall.NoteClick
}

// Page answers in private. A page is an ephemeral message that is no player's panel, such as the rules. If one was
// tapped, the answer replaces it. Otherwise it is a new message, so it never takes a game's place.
func (c *Click) Page(ctx context.Context, s screen.Screen) {
	if c.Ephemeral && !slices.ContainsFunc(c.Siblings, isPanelButton) {
		c.Answer.Page(ctx, s)
		return
	}
	c.Tell(ctx, s)
}

// isPanelButton reports whether a button is Details or Play. Every panel has one of those, and no page does.
func isPanelButton(id string) bool {
	verb := route.VerbOf(id)
	return verb == route.Details{}.Verb() || verb == route.Play{}.Verb()
}

// UserID is the caller.
func (c *Click) UserID() model.UserID { return model.UserID(c.User.ID) }

// GuildID is their server, if they are in one.
func (c *Click) GuildID() model.GuildID { return model.GuildID(c.Guild) }

// ChannelID is their channel.
func (c *Click) ChannelID() model.ChannelID { return model.ChannelID(c.Channel) }

// Subcommand is the last word of a command such as "play corners".
func (c *Click) Subcommand() string {
	return c.Command[strings.LastIndexByte(c.Command, ' ')+1:]
}

// OptionIs reports whether a command's option has a value. If the option was left out, it returns otherwise.
func (c *Click) OptionIs(option, value string, otherwise bool) bool {
	if given, ok := c.Options[option]; ok {
		return given == value
	}
	return otherwise
}

// Person is the user whom an option names or, if it was left out, the caller.
func (c *Click) Person(option string) (user discord.User, given bool) {
	id, given := c.Options[option]
	if !given {
		return c.User, false
	}
	user = c.Users[discord.ID(id)]
	user.ID = discord.ID(id)
	return user, true
}
