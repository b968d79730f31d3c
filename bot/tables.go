package bot

import (
	"context"
	"slices"

	"facedown/bot/internal/core"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// tableCommand finds the table that a /table subcommand is for, or asks which.
func (b *bot) tableCommand(ctx context.Context, c *core.Click) error {
	mine, err := b.Store.SeatedAt(ctx, c.UserID())
	if err != nil {
		return err
	}
	choices, err := b.meant(ctx, c, mine)
	if err != nil {
		return err
	}
	switch {
	case len(choices) == 1:
		return b.command(ctx, c, c.Subcommand(), choices[0])
	case len(choices) > 1:
		boards, err := b.Boards(ctx, choices)
		if err == nil {
			c.Tell(ctx, c.Reader().WhichTable(c.Subcommand(), boards, c.UserID()))
		}
		return err
	case c.Subcommand() != "show":
		return screen.ErrNoTable
	}
	boards, err := b.Boards(ctx, mine)
	if err == nil {
		c.Tell(ctx, c.Reader().YourTables(boards, c.UserID()))
	}
	return err
}

// meant lists the tables that a /table subcommand could be for. mine are those where the caller is seated.
func (b *bot) meant(ctx context.Context, c *core.Click, mine []model.TableID) ([]model.TableID, error) {
	if c.Subcommand() == "leave" {
		invitations, err := b.invitations(ctx, c)
		if err != nil {
			return nil, err
		}
		mine = slices.Concat(mine, invitations)
	}
	if c.From.Kind == outbox.BotDM && c.Subcommand() != "show" {
		return mine, nil // play by DM belongs to tables elsewhere
	}
	here, err := b.Store.InChannel(ctx, c.ChannelID())
	if len(mine) == 0 && c.Subcommand() == "show" {
		return here, err // those watching may want the board back too
	}
	return slices.DeleteFunc(here, func(id model.TableID) bool { return !slices.Contains(mine, id) }), err
}

// invitations lists the lobbies nearby that keep a seat for the caller.
func (b *bot) invitations(ctx context.Context, c *core.Click) (lobbies []model.TableID, err error) {
	ids, err := b.Store.OpenNaming(ctx, c.UserID())
	if err != nil {
		return nil, err
	}
	sights, err := b.Hall.Survey(ctx, ids)
	for _, sight := range sights {
		venue := sight.Situation.Venue
		near := store.PlaceOf(venue.Home(), venue.Channel) == c.Place()
		if near && slices.ContainsFunc(sight.Board.Players, func(p table.Player) bool { return p.User == c.UserID() && p.Presence == table.Invited }) {
			lobbies = append(lobbies, sight.Board.ID)
		}
	}
	return lobbies, err
}

func (b *bot) tableChosen(ctx context.Context, c *core.Click, tap route.Table) error {
	return b.command(ctx, c, tap.Subcommand, tap.Table)
}

// command carries a /table subcommand out. When that moves the board, the board is the answer.
func (b *bot) command(ctx context.Context, c *core.Click, subcommand string, id model.TableID) error {
	if subcommand == "leave" {
		return b.askLeave(ctx, c, id)
	}
	sight, err := b.Hall.Look(ctx, id, c.From)
	if err != nil {
		return err
	}
	r := c.Reader()
	return b.AtTable(ctx, c, id, func(t *table.Table) (outbox.Wish, error) {
		switch motion := table.Motion(subcommand); subcommand {
		case "show":
			return core.Saying(outbox.NewBoard, r.Shown(sight.Situation.Venue.Here())), t.Show()
		case "resume":
			err := t.Resume(c.UserID())
			if err == nil {
				_ = t.Show() // if it was shown a moment ago, an edit will do
			}
			return core.Saying(outbox.NewBoard, r.Message(screen.Resumed)), err
		default:
			passed, err := t.Vote(c.UserID(), motion)
			return core.Saying(outbox.NewBoard, r.Voted(motion, passed)), err
		}
	})
}
