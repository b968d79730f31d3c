package night

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

func (b *feature) startNight(ctx context.Context, c *core.Click) error {
	game, err := b.Game(c.Options["game"])
	if err != nil {
		return err
	}
	rounds, badRounds := strconv.Atoi(cmp.Or(c.Options["rounds"], strconv.Itoa(DefaultRounds)))
	minutes, badMinutes := strconv.ParseInt(cmp.Or(c.Options["in"], "0"), 10, 16)
	if badRounds != nil || badMinutes != nil {
		return ErrBadTerms
	}
	return b.openNight(ctx, c, game, rounds, time.Duration(minutes)*time.Minute)
}

// openNight opens a sign-up, whose card is the click's answer.
func (b *feature) openNight(ctx context.Context, c *core.Click, game games.Game, rounds int, wait time.Duration) error {
	if c.From.Kind != outbox.Server {
		return ErrNoBot
	}
	host, err := b.AdmitHost(ctx, c)
	if err != nil {
		return err
	}
	terms, err := b.Terms(ctx, c, game, nil)
	if err != nil {
		return err
	}
	terms.Options, terms.Thread = nil, c.ChannelKind.HoldsThreads() // a game may have its own option called rounds
	id, err := b.steward.Open(ctx, Night{Guild: c.GuildID(), Channel: c.ChannelID(), Game: game, Terms: terms, Rounds: rounds}, host, wait)
	if err != nil {
		return err
	}
	return b.showCard(ctx, c, id)
}

func (b *feature) showCard(ctx context.Context, c *core.Click, id store.NightID) error {
	posted, err := c.ShowMessage(ctx, cardOf(id))
	if err == nil && !posted {
		c.Publish(ctx, c.Reader().Message(CardComing))
	}
	return err
}

// nightHere finds the night of the caller's channel or, from a table's thread, of the channel above.
func (b *feature) nightHere(ctx context.Context, c *core.Click) (store.NightID, error) {
	return b.steward.In(ctx, c.GuildID(), c.ChannelID(), model.ChannelID(c.Parent))
}

// showNight brings the card to the bottom. In a table's thread it answers in private instead.
func (b *feature) showNight(ctx context.Context, c *core.Click) error {
	id, err := b.nightHere(ctx, c)
	if err != nil {
		return err
	}
	n, err := b.steward.Look(ctx, c.GuildID(), id)
	switch {
	case err != nil:
		return err
	case n.Channel == c.ChannelID():
		return b.showCard(ctx, c, id)
	}
	return b.nightPage(ctx, c, n, 0)
}

func (b *feature) endNight(ctx context.Context, c *core.Click) error {
	id, err := b.nightHere(ctx, c)
	if err != nil {
		return err
	}
	_, err = b.steward.Act(ctx, c.GuildID(), id, func(n *Night) error { return n.End(c.UserID(), c.Permissions.Has(discord.ManageServer)) })
	if err == nil {
		c.Tell(ctx, c.Reader().Message(NightEnded))
	}
	return err
}

func (b *feature) enter(ctx context.Context, c *core.Click, tap enterButton) error {
	person, err := b.Hall.Admit(ctx, c.UserID(), c.User.Name)
	if err != nil {
		return err
	}
	err = b.Store.Update(ctx, func(tx *store.Tx) error {
		tx.Introduce(person.User, c.Place(), person.Name)
		return nil
	})
	if err != nil {
		return err
	}
	n, err := b.steward.Act(ctx, c.GuildID(), tap.Night, func(n *Night) error { return n.Enter(person) })
	if err == nil {
		c.OpenDM()
		c.Tell(ctx, entered(c.Reader(), n))
	}
	return err
}

func (b *feature) withdraw(ctx context.Context, c *core.Click, tap withdrawButton) error {
	n, err := b.steward.Act(ctx, c.GuildID(), tap.Night, func(n *Night) error { return n.Withdraw(c.UserID()) })
	if err == nil {
		c.Tell(ctx, withdrawn(c.Reader(), n, c.UserID()))
	}
	return err
}

func (b *feature) begin(ctx context.Context, c *core.Click, tap beginButton) error {
	_, err := b.steward.Act(ctx, c.GuildID(), tap.Night, func(n *Night) error {
		return n.Begin(c.UserID(), tap.Round, b.steward.moment(n.Guild), b.steward.Room(ctx, n))
	})
	return err
}

// again opens a sign-up like a night that is over, or enters the caller if someone else was quicker.
func (b *feature) again(ctx context.Context, c *core.Click, tap againButton) error {
	n, err := b.steward.Look(ctx, c.GuildID(), tap.Night)
	if err != nil {
		return err
	}
	if err = b.openNight(ctx, c, n.Game, n.Rounds, 0); !errors.Is(err, ErrOnHere) {
		return err
	}
	id, err := b.nightHere(ctx, c)
	if err != nil {
		return err
	}
	return b.enter(ctx, c, enterButton{Night: id})
}

func (b *feature) nightStandings(ctx context.Context, c *core.Click, tap pageButton) error {
	n, err := b.steward.Look(ctx, c.GuildID(), tap.Night)
	if err != nil {
		return err
	}
	return b.nightPage(ctx, c, n, tap.Page)
}

// nightPage answers with a page of a night's people, and the way to the caller's table.
func (b *feature) nightPage(ctx context.Context, c *core.Click, n *Night, page int) error {
	var mine []model.TableID
	if id := n.TableOf(c.UserID()); id != 0 {
		mine = append(mine, id)
	}
	boards, err := b.Boards(ctx, mine)
	if err == nil {
		c.Page(ctx, standingsPage(c.Reader(), n, c.UserID(), boards, page))
	}
	return err
}
