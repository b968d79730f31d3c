package night

import (
	"context"
	"errors"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// These handlers are for a night's host, and for admins. What cannot be undone asks first.

func callerOf(c *core.Click) caller {
	return caller{user: c.UserID(), admin: c.Permissions.Has(discord.ManageServer)}
}

// actAsHost changes a night that is the caller's to run, and returns it as they see it.
func (b *feature) actAsHost(ctx context.Context, c *core.Click, id ID, do func(*Night) error) (view, error) {
	n, err := b.act(ctx, c, id, func(_ *store.Tx, n *Night) error {
		if err := n.needHost(callerOf(c)); err != nil {
			return err
		}
		return do(n)
	})
	if err != nil {
		return view{}, err
	}
	return b.view(c.Reader(), n), nil
}

func (b *feature) showHostPage(ctx context.Context, c *core.Click, tap hostButton) error {
	v, err := b.actAsHost(ctx, c, tap.Night, func(*Night) error { return nil })
	if err == nil {
		c.Page(ctx, v.hostPage(tap.Page))
	}
	return err
}

func (b *feature) addTime(ctx context.Context, c *core.Click, tap timeButton) error {
	v, err := b.actAsHost(ctx, c, tap.Night, (*Night).addTime)
	if err == nil {
		c.Page(ctx, v.hostPage(0))
	}
	return err
}

func (b *feature) makeLast(ctx context.Context, c *core.Click, tap lastButton) error {
	var promised []model.UserID
	v, err := b.actAsHost(ctx, c, tap.Night, func(n *Night) error {
		promised = n.promised()
		switch {
		case tap.Step != yes:
		case tap.Round != n.soonestLast():
			return errMovedOn
		default:
			n.Rounds = tap.Round
		}
		return nil
	})
	switch {
	case err != nil:
	case v.soonestLast() < v.Rounds:
		c.Page(ctx, v.askLast())
	default:
		c.Page(ctx, v.hostPage(0))
		b.tellPromised(ctx, c, v.Night, promised)
	}
	return err
}

// tellPromised tells those who were promised the next round, if it has been dropped.
func (b *feature) tellPromised(ctx context.Context, c *core.Click, n *Night, promised []model.UserID) {
	if len(promised) > 0 && !n.hasMore() {
		c.Publish(ctx, cutShort(b.Reader.In(n.Terms.Language), n, promised))
	}
}

func (b *feature) askEnd(ctx context.Context, c *core.Click) error {
	n, err := b.readHere(ctx, c)
	if err != nil {
		return err
	}
	return b.end(ctx, c, endButton{Night: n.ID, Step: ask})
}

// end asks again if a game has finished since it last asked.
func (b *feature) end(ctx context.Context, c *core.Click, tap endButton) error {
	var promised []model.UserID
	v, err := b.actAsHost(ctx, c, tap.Night, func(n *Night) error {
		promised = n.promised()
		if tap == n.yesToEnd() {
			n.end(callerOf(c))
		}
		return nil
	})
	switch {
	case err != nil:
	case v.Stage == Over:
		c.Page(ctx, v.Message("night.ended"))
		b.tellPromised(ctx, c, v.Night, promised)
	default:
		c.Page(ctx, v.askEnd())
	}
	return err
}

func (n *Night) yesToEnd() endButton {
	return endButton{Night: n.ID, Step: yes, Round: n.Round(), Playing: len(n.unfinished())}
}

// takeOut drops an entrant, has them leave their game, and tells them so in the channel.
func (b *feature) takeOut(ctx context.Context, c *core.Click, tap takeOutButton) error {
	var sure bool
	var seat model.TableID
	v, err := b.actAsHost(ctx, c, tap.Night, func(n *Night) error {
		if tap.Entrant >= len(n.Entrants) || !n.takesPart(tap.Entrant) {
			return errMovedOn
		}
		sure = tap.Step == yes && tap.Round == n.Round()
		if sure {
			seat = n.takeOut(tap.Entrant)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if !sure {
		c.Page(ctx, v.askTakeOut(tap.Entrant))
		return nil
	}
	err = b.unseat(ctx, seat, v.Entrants[tap.Entrant].User)
	if err == nil {
		c.Page(ctx, v.hostPage(0))
		c.Publish(ctx, takenOut(b.Reader.In(v.Terms.Language), v.Night, tap.Entrant))
	}
	return err
}

// unseat has a person leave a table, unless they have no seat there any more.
func (b *feature) unseat(ctx context.Context, id model.TableID, user model.UserID) error {
	err := b.Hall.Act(ctx, id, func(t *table.Table) error { return t.Leave(user) })
	if _, refused := errors.AsType[table.Refusal](err); refused {
		return nil
	}
	return err
}
