package night

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// plan is what a night is opened with.
type plan struct {
	game    games.Game
	options games.Options // of the game, for every table
	rounds  int
	wait    time.Duration // zero if it begins at a tap
}

func (b *feature) start(ctx context.Context, c *core.Click) error {
	game, err := b.Game(c.Options["game"])
	if err != nil {
		return err
	}
	rounds, badRounds := strconv.Atoi(cmp.Or(c.Options["rounds"], strconv.Itoa(DefaultRounds)))
	minutes, badMinutes := strconv.ParseInt(cmp.Or(c.Options["in"], "0"), 10, 16)
	if badRounds != nil || badMinutes != nil {
		return errBadTerms
	}
	options, err := b.Options(ctx, c, game, parseOptions(c.Options["options"]))
	if err != nil {
		return err
	}
	return b.open(ctx, c, plan{game: game, options: options, rounds: rounds, wait: time.Duration(minutes) * time.Minute})
}

// setting is "fine=3" or "fine: 3", or a word that lacks its value.
var setting = regexp.MustCompile(`([^\s,=:]+)(?:\s*[=:]\s*([^\s,]*))?`)

// parseOptions reads a game's own options. They come as one text, since the command
// serves every game, and a game may have its own option called rounds.
func parseOptions(text string) games.Options {
	options := games.Options{}
	for _, found := range setting.FindAllStringSubmatch(text, -1) {
		options[strings.ToLower(found[1])] = found[2]
	}
	return options
}

// again opens a sign-up like a night that is over, or enters the caller if someone else was quicker.
func (b *feature) again(ctx context.Context, c *core.Click, tap againButton) error {
	n, err := b.read(ctx, c, tap.Night)
	if err != nil {
		return err
	}
	err = b.open(ctx, c, plan{game: n.Game, options: n.Terms.Options, rounds: n.Rounds})
	if !errors.Is(err, errOnHere) {
		return err
	}
	if n, err = b.readHere(ctx, c); err != nil {
		return err
	}
	return b.enter(ctx, c, enterButton{Night: n.ID})
}

// open opens a sign-up, whose card is the click's answer.
func (b *feature) open(ctx context.Context, c *core.Click, p plan) error {
	n, err := b.prepare(ctx, c, p)
	if err != nil {
		return err
	}
	role, err := b.RoleToCall(ctx, c)
	if err != nil {
		return err
	}
	err = b.Store.Update(ctx, func(tx *store.Tx) error {
		tx.Introduce(c.UserID(), c.Place(), c.User.Name)
		err := b.add(ctx, tx, n)
		tx.ShowMessage(model.Message{Key: cardOf(n.ID), Guild: n.Guild, Channel: n.Channel, Role: role, ForAnswer: true})
		return err
	})
	if err != nil {
		return err
	}
	if !n.Terms.NoDMs {
		c.OpenDM()
	}
	return showCard(ctx, c, n)
}

// prepare makes a night, if the caller may have one here.
func (b *feature) prepare(ctx context.Context, c *core.Click, p plan) (n *Night, err error) {
	if err := b.MayPost(ctx, c); err != nil {
		return nil, err
	}
	// A table can go on by its players' taps where the bot may not post. A night's tables appear with no tap.
	connected := c.From.Obstacle == outbox.VoiceChat && c.AppPermissions.Has(discord.Connect)
	if c.From.Obstacle != "" && !connected {
		return nil, errNoPosts
	}
	n = &Night{Guild: c.GuildID(), Channel: c.ChannelID(), Game: p.game, Rounds: p.rounds}
	if n.Terms, err = b.Terms(ctx, c); err != nil {
		return nil, err
	}
	n.Terms.Options = p.options
	n.Terms.Thread = c.ChannelKind.HoldsThreads() && c.AppPermissions.Has(discord.SendInThreads)
	if n.Lots, err = b.Hall.Seed(); err != nil {
		return nil, err
	}
	return n, n.open(c.UserID(), p.wait, b.Time.In(n.Guild))
}

func showCard(ctx context.Context, c *core.Click, n *Night) error {
	shown, err := c.ShowMessage(ctx, cardOf(n.ID))
	if err == nil && !shown {
		c.Tell(ctx, c.Reader().Message("night.card_coming"))
	}
	return err
}

// show brings the card to the bottom, or the last podium. In a table's thread it answers in private instead.
func (b *feature) show(ctx context.Context, c *core.Click) error {
	n, err := b.readHere(ctx, c)
	if err != nil {
		return err
	}
	if n.Channel != c.ChannelID() {
		return b.showStandings(ctx, c, standingsButton{Night: n.ID})
	}
	err = b.Store.Update(ctx, func(tx *store.Tx) error { // a podium may have been finished with
		tx.ShowMessage(model.Message{Key: cardOf(n.ID), Guild: n.Guild, Channel: n.Channel, ForAnswer: true})
		return nil
	})
	if err != nil {
		return err
	}
	return showCard(ctx, c, n)
}

// read reads a night of the caller's server.
func (b *feature) read(ctx context.Context, c *core.Click, id ID) (*Night, error) {
	n, err := Read(ctx, b.Store.Queries, b.Games, id)
	if err == nil && n.Guild != c.GuildID() {
		return nil, errGone
	}
	return n, err
}

// readHere reads the night of the caller's channel or, from a table's thread, of the channel above.
func (b *feature) readHere(ctx context.Context, c *core.Click) (*Night, error) {
	id, err := lastIn(ctx, b.Store.Queries, c.ChannelID(), model.ChannelID(c.Parent))
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNone
	}
	if err != nil {
		return nil, err
	}
	return b.read(ctx, c, id)
}

// act changes a night of the caller's server.
func (b *feature) act(ctx context.Context, c *core.Click, id ID, do func(*store.Tx, *Night) error) (*Night, error) {
	return b.change(ctx, id, func(tx *store.Tx, n *Night) error {
		if n.Guild != c.GuildID() {
			return errGone
		}
		return do(tx, n)
	})
}

func (b *feature) enter(ctx context.Context, c *core.Click, tap enterButton) error {
	if _, err := b.Hall.Admit(ctx, c.UserID(), c.User.Name); err != nil {
		return err
	}
	n, err := b.act(ctx, c, tap.Night, func(tx *store.Tx, n *Night) error {
		tx.Introduce(c.UserID(), c.Place(), c.User.Name)
		return n.enter(c.UserID())
	})
	if err != nil {
		return err
	}
	if !n.Terms.NoDMs {
		c.OpenDM()
	}
	c.Tell(ctx, entered(c.Reader(), n))
	return nil
}

func (b *feature) withdraw(ctx context.Context, c *core.Click, tap withdrawButton) error {
	n, err := b.act(ctx, c, tap.Night, func(_ *store.Tx, n *Night) error { return n.withdraw(c.UserID()) })
	if err == nil {
		c.Tell(ctx, withdrawn(c.Reader(), n, n.find(c.UserID())))
	}
	return err
}

func (b *feature) begin(ctx context.Context, c *core.Click, tap beginButton) error {
	_, err := b.act(ctx, c, tap.Night, func(tx *store.Tx, n *Night) error {
		room, err := room(ctx, tx.Queries, n)
		if err != nil {
			return err
		}
		return n.begin(callerOf(c), tap.Round, b.Time.In(n.Guild), room)
	})
	return err
}

func (b *feature) showStandings(ctx context.Context, c *core.Click, tap standingsButton) error {
	return b.showPage(ctx, c, tap.Night, func(v view, own games.Text, _ []screen.Listed) screen.Screen {
		return v.standingsPage(own, tap.Page)
	})
}

func (b *feature) showTables(ctx context.Context, c *core.Click, tap tablesButton) error {
	return b.showPage(ctx, c, tap.Night, func(v view, own games.Text, boards []screen.Listed) screen.Screen {
		return v.tablesPage(own, boards, tap.Page)
	})
}

// showPage answers with a page that is given where the caller stands, and the boards of the games that are on.
func (b *feature) showPage(ctx context.Context, c *core.Click, id ID, page func(view, games.Text, []screen.Listed) screen.Screen) error {
	n, err := b.read(ctx, c, id)
	if err != nil {
		return err
	}
	boards, err := b.Boards(ctx, idsOf(n.unfinished()))
	if err != nil {
		return err
	}
	v := b.view(c.Reader(), n)
	c.Page(ctx, page(v, v.own(c.UserID(), boards), boards))
	return nil
}
