package bot

import (
	"context"
	"slices"

	"facedown/bot/internal/core"
	"facedown/bot/internal/courier"
	"facedown/bot/internal/hall"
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
		invitations, err := b.invitingLobbies(ctx, c)
		if err != nil {
			return nil, err
		}
		mine = slices.Concat(mine, invitations)
	}
	if c.From.Kind == outbox.BotDM && c.Subcommand() != "show" {
		return mine, nil // play by DM belongs to tables elsewhere
	}
	here, err := b.Store.OpenInChannel(ctx, c.ChannelID())
	if len(mine) == 0 && c.Subcommand() == "show" {
		return here, err // those watching may want the board back too
	}
	return slices.DeleteFunc(here, func(id model.TableID) bool { return !slices.Contains(mine, id) }), err
}

// invitingLobbies lists the lobbies nearby that keep a seat for the caller.
func (b *bot) invitingLobbies(ctx context.Context, c *core.Click) (lobbies []model.TableID, err error) {
	ids, err := b.Store.OpenTablesOf(ctx, c.UserID())
	if err != nil {
		return nil, err
	}
	snapshots, err := b.Hall.Snapshots(ctx, ids)
	for _, snapshot := range snapshots {
		venue := snapshot.Situation.Venue
		near := store.PlaceOf(venue.Home(), venue.Channel) == c.Place()
		if near && slices.ContainsFunc(snapshot.Board.Players, func(p table.Player) bool { return p.User == c.UserID() && p.Presence == table.Invited }) {
			lobbies = append(lobbies, snapshot.Board.ID)
		}
	}
	return lobbies, err
}

func (b *bot) tableChosen(ctx context.Context, c *core.Click, tap route.Table) error {
	return b.command(ctx, c, tap.Subcommand, tap.Table)
}

// command carries a /table subcommand out. When that moves the board, the board is the answer.
func (b *bot) command(ctx context.Context, c *core.Click, subcommand string, id model.TableID) error {
	switch subcommand {
	case "show":
		return b.showBoard(ctx, c, id)
	case "leave":
		return b.askLeave(ctx, c, id)
	case "open":
		return b.askWelcome(ctx, c, id)
	case "pause":
		return b.takeBreak(ctx, c, id)
	case "end":
		return b.endGame(ctx, c, id)
	}
	return b.voteByCommand(ctx, c, id, table.Motion(subcommand))
}

func (b *bot) showBoard(ctx context.Context, c *core.Click, id model.TableID) error {
	snapshot, err := b.Hall.Look(ctx, id, c.From)
	if err != nil {
		return err
	}
	return b.AtTable(ctx, c, id, func(t *table.Table) (outbox.Response, error) {
		return core.WithNotice(outbox.NewBoard, c.Reader().Shown(snapshot.Situation.Venue.Here())), t.Show()
	})
}

// listed is a table as a question names it.
func listed(snapshot hall.Snapshot) screen.Listed {
	return screen.Listed{Board: snapshot.Board, At: courier.Setting(snapshot.Situation)}
}
