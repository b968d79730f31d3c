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

// Click is one slash command or tap, and its answer.
type Click struct {
	*discord.Interaction
	*courier.Answer
	From outbox.Origin
	// Reader words the answers that only the caller sees.
	Reader func() screen.Reader
	// FirstOfRun is when the first click since the bot started was made. See hall.NoteClick.
	FirstOfRun time.Time
}

// Page answers in place of the page that was tapped. Any other message is left as
// it is, and the page comes as a new private one: so no page ever takes a game's place.
func (c *Click) Page(ctx context.Context, s screen.Screen) {
	if c.Ephemeral && !slices.ContainsFunc(c.Siblings, marksPanel) {
		c.Answer.Page(ctx, s)
		return
	}
	c.Tell(ctx, s)
}

// marksPanel reports whether a button is one that every panel has, and no page.
func marksPanel(id string) bool {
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

// Is reports whether an option has a value or, if it was left out, the default.
func (c *Click) Is(option, value string, otherwise bool) bool {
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
