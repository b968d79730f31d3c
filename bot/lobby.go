package bot

import (
	"context"
	"slices"

	"facedown/bot/internal/core"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// play opens a lobby, which is the command's answer.
func (b *bot) play(ctx context.Context, c *core.Click) error {
	game, err := b.Game(c.Subcommand())
	if err != nil {
		return err
	}
	host, err := b.AdmitHost(ctx, c)
	if err != nil {
		return err
	}
	terms, err := b.Terms(ctx, c)
	if err != nil {
		return err
	}
	if terms.Options, err = b.Options(ctx, c, game, c.GameOptions(game)); err != nil {
		return err
	}
	invited, err := b.invited(ctx, c)
	if err != nil {
		return err
	}
	role, err := b.RoleToCall(ctx, c)
	if err != nil {
		return err
	}
	plan := table.Plan{Game: game, Terms: terms, Players: append([]table.Player{{Person: host}}, invited...)}
	for _, friend := range invited {
		plan.Quiet = b.invitations.Has(invitation{host.User, friend.User}, b.Clock.Now())
	}
	id, err := b.Hall.Open(ctx, plan, c.Venue(), role)
	if err != nil {
		return err
	}
	for _, friend := range invited {
		b.invitations.Add(invitation{host.User, friend.User}, b.Clock.Now(), invitationRest)
	}
	return b.AtTable(ctx, c, id, func(*table.Table) (outbox.Response, error) {
		return core.WithNotice(outbox.NewBoard, c.Reader().Message(screen.Opened)), nil
	})
}

func (b *bot) join(ctx context.Context, c *core.Click, tap route.Join) error {
	person, err := b.Hall.Admit(ctx, c.UserID(), c.User.Name)
	if err != nil {
		return err
	}
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error { return t.Join(person) })
}

func (b *bot) leaveLobby(ctx context.Context, c *core.Click, tap route.Leave) error {
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error { return t.LeaveLobby(c.UserID()) })
}

func (b *bot) addComputer(ctx context.Context, c *core.Click, tap route.Computer) error {
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error { return t.AddComputer(c.UserID()) })
}

func (b *bot) setLevel(ctx context.Context, c *core.Click, tap route.Level) error {
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error { return t.SetLevel(c.UserID(), tap.Level) })
}

// freeSeat takes a computer out of a lobby at once. A person would stay out for good, so then it asks.
func (b *bot) freeSeat(ctx context.Context, c *core.Click, tap route.Free) error {
	snapshot, err := b.Hall.Look(ctx, tap.Table, c.From)
	if err != nil {
		return err
	}
	lobby := snapshot.Board
	seat := slices.IndexFunc(lobby.Players, func(p table.Player) bool { return p.Key() == tap.Key && !p.Computer })
	if lobby.Status == table.Lobby && seat >= 0 && lobby.Players[lobby.Host].User == c.UserID() {
		c.Tell(ctx, c.Reader().AskFree(listed(snapshot), games.Seat(seat)))
		return nil
	}
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error { return t.Free(c.UserID(), tap.Key) })
}

func (b *bot) unseat(ctx context.Context, c *core.Click, tap route.Unseat) error {
	return b.AtTable(ctx, c, tap.Table, func(t *table.Table) (outbox.Response, error) {
		return core.WithNotice(outbox.OwnPanel, c.Reader().Message(screen.SeatFreed)), t.Free(c.UserID(), tap.Key)
	})
}

func (b *bot) start(ctx context.Context, c *core.Click, tap route.Start) error {
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error { return t.Start(c.UserID()) })
}

func (b *bot) rematch(ctx context.Context, c *core.Click, tap route.Rematch) error {
	snapshot, err := b.Hall.Look(ctx, tap.Table, c.From)
	if err != nil {
		return err
	}
	return b.rematchAt(ctx, c, tap.Table, snapshot.Board.Game)
}

// switchGame changes the game in a rematch's lobby or, from a result, asks for a rematch at it.
func (b *bot) switchGame(ctx context.Context, c *core.Click, tap route.Switch) error {
	game, err := b.Game(tap.Game)
	if err != nil {
		return err
	}
	snapshot, err := b.Hall.Look(ctx, tap.Table, c.From)
	if err != nil {
		return err
	}
	if snapshot.Board.Status == table.Finished {
		return b.rematchAt(ctx, c, tap.Table, game)
	}
	options, err := b.Options(ctx, c, game, nil)
	if err != nil {
		return err
	}
	return b.inPlace(ctx, c, tap.Table, func(t *table.Table) error { return t.Switch(c.UserID(), game, options) })
}

// rematchAt opens a table's rematch, or joins it if someone else was quicker and chose the same game.
func (b *bot) rematchAt(ctx context.Context, c *core.Click, of model.TableID, game games.Game) error {
	person, err := b.AdmitHost(ctx, c)
	if err != nil {
		return err
	}
	options, err := b.Options(ctx, c, game, nil)
	if err != nil {
		return err
	}
	id, opened, err := b.Hall.Rematch(ctx, of, person)
	if err != nil {
		return err
	}
	return b.AtTable(ctx, c, id, func(t *table.Table) (outbox.Response, error) {
		if !opened {
			return core.WithNotice(outbox.NewBoard, c.Reader().Message(screen.Joined)), t.JoinAt(game, person)
		}
		if err := t.Switch(c.UserID(), game, options); err != nil {
			return outbox.Response{}, err
		}
		return core.WithNotice(outbox.NewBoard, c.Reader().Message(screen.Opened)), t.StartIfAlone(c.UserID())
	})
}
