package playtest

import (
	"context"
	"slices"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store/model"
)

// Opinion is an answer to how a game was. Its value is lasting.
type Opinion string

// Fun is the one opinion that is no complaint.
const Fun Opinion = "fun"

// Opinions are all that there are, in the order that they are offered.
var Opinions = []Opinion{Fun, "too_complex", "too_mean", "too_much_luck", "too_long"}

func (o Opinion) label(r screen.Reader) games.Text { return r.Say("opinion." + string(o)) }

// asks reports whether a person is asked how a table's game was.
func asks(h *table.Heading, user model.UserID) bool {
	return h.Status == table.Finished && len(h.Players) > 1 && user != "" &&
		slices.ContainsFunc(h.Players, func(p table.Player) bool { return p.User == user })
}

// survey adds the menu that asks how a table's game was, if the person is one to ask.
func survey(r screen.Reader, s screen.Screen, h *table.Heading, user model.UserID) screen.Screen {
	if asks(h, user) {
		s.AddMenu(opinionMenu{Table: h.ID}, r.Label("survey.ask"), screen.Each(Opinions, func(o Opinion) discord.MenuOption {
			return discord.MenuOption{Value: string(o), Label: string(o.label(r))}
		}))
	}
	return s
}

// opinion takes a player's answer to how a game was.
func (b *feature) opinion(ctx context.Context, c *core.Click, tap opinionMenu) error {
	if !slices.Contains(Opinions, tap.Opinion) {
		return screen.ErrMangled
	}
	snapshot, err := b.Hall.Look(ctx, tap.Table, c.From)
	if err != nil {
		return err
	}
	if !asks(&snapshot.Board.Heading, c.UserID()) {
		return errNotAsked
	}
	if err := setOpinion(ctx, b.Store, tap.Table, c.UserID(), string(tap.Opinion)); err != nil {
		return err
	}
	r := c.Reader()
	c.Tell(ctx, screen.Plain(r.Say("survey.thanks", words.Arg("answer", tap.Opinion.label(r)))))
	return nil
}
