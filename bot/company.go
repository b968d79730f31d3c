package bot

import (
	"context"
	"slices"
	"time"

	"facedown/bot/internal/core"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

// invitationRest is the least time between two pings with which one person invites another.
const invitationRest = 10 * time.Minute

type invitation struct{ from, to model.UserID }

// invited lists whom a new lobby keeps a seat for.
func (b *bot) invited(ctx context.Context, c *core.Click) ([]table.Player, error) {
	friend, given := c.Person("with")
	switch {
	case !given:
		return nil, nil
	case friend.Bot:
		return nil, screen.ErrWithBot
	case friend.ID == c.User.ID:
		return nil, screen.ErrWithSelf
	case c.From.Kind == outbox.BotDM:
		return nil, screen.ErrWithInDM
	}
	user := model.UserID(friend.ID)
	preferences, err := b.Store.Preferences(ctx, user)
	return []table.Player{{Person: table.Person{User: user, Name: friend.Name, Preferences: preferences}, Presence: table.Invited}}, err
}

// listTables shows the newest tables that have room for the caller, lobbies first.
func (b *bot) listTables(ctx context.Context, c *core.Click) error {
	ids, err := b.nearby(ctx, c)
	if err != nil {
		return err
	}
	tables, err := b.Boards(ctx, ids)
	if err != nil {
		return err
	}
	var lobbies, underWay []screen.Listed
	for _, l := range slices.Backward(tables) {
		mine := slices.IndexFunc(l.Players, func(p table.Player) bool { return p.User == c.UserID() })
		room := mine < 0 && l.Vacancies() > 0 || mine >= 0 && l.Players[mine].Presence == table.Invited
		switch {
		case !room || !b.mayView(c, l.At):
		case l.Status == table.Lobby:
			lobbies = append(lobbies, l)
		default:
			underWay = append(underWay, l)
		}
	}
	all := slices.Concat(lobbies, underWay)
	c.Tell(ctx, c.Reader().Vacant(all[:min(len(all), screen.MostListed)], len(all) > screen.MostListed))
	return nil
}

// nearby lists the open tables of the caller's server or, outside the bot's servers, of their channel.
func (b *bot) nearby(ctx context.Context, c *core.Click) ([]model.TableID, error) {
	if home := c.Venue().Home(); home != "" {
		return b.Store.OpenInGuild(ctx, home)
	}
	return b.Store.OpenInChannel(ctx, c.ChannelID())
}

// mayView reports whether the caller is known to see a table's board.
func (b *bot) mayView(c *core.Click, at screen.Setting) bool {
	return !at.Solo && b.Gateway.MayView(c.Interaction, discord.ID(at.Channel))
}

// askWelcome serves /table open.
func (b *bot) askWelcome(ctx context.Context, c *core.Click, id model.TableID) error {
	snapshot, err := b.Hall.Look(ctx, id, c.From)
	switch {
	case err != nil:
		return err
	case snapshot.Situation.Venue.Solo():
		return screen.ErrOpenInDM
	case !snapshot.Board.HasSpareSeat():
		return table.ErrNoSpareSeat
	case !snapshot.Board.Private():
		return b.welcome(ctx, c, route.Welcome{Table: id})
	}
	c.Page(ctx, c.Reader().AskWelcome(listed(snapshot)))
	return nil
}

func (b *bot) welcome(ctx context.Context, c *core.Click, tap route.Welcome) error {
	err := b.Hall.Act(ctx, tap.Table, func(t *table.Table) error { return t.Welcome(c.UserID()) })
	if err == nil {
		c.Page(ctx, c.Reader().Message(screen.Welcoming))
	}
	return err
}

// sit gives the caller a computer's seat, and shows them its panel.
func (b *bot) sit(ctx context.Context, c *core.Click, tap route.Sit) error {
	snapshot, err := b.Hall.Look(ctx, tap.Table, c.From)
	if err != nil {
		return err
	}
	at := courier.Setting(snapshot.Situation)
	if !b.mayView(c, at) {
		return table.ErrNoVacancy
	}
	person, err := b.Hall.Admit(ctx, c.UserID(), c.User.Name)
	if err != nil {
		return err
	}
	return b.AtTable(ctx, c, tap.Table, func(t *table.Table) (outbox.Response, error) {
		if err := t.Sit(person); err != nil {
			return outbox.Response{}, err
		}
		return core.InPanel(outbox.Focus{Notice: c.Reader().Seated(at)}), nil
	})
}
