package playtest

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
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

// somethingElse is offered after the opinions, and asks for a comment.
const somethingElse Opinion = "comment"

// maxComment is the most characters in a comment.
const maxComment = 300

// surveyed reports whether a table's players are asked how its game was.
func surveyed(h *table.Heading) bool { return h.Status == table.Finished && len(h.Players) > 1 }

func playedAt(h *table.Heading, user model.UserID) bool {
	return slices.ContainsFunc(h.Players, func(p table.Player) bool { return p.User == user })
}

// survey adds the menu that asks how a table's game was to a screen for one of its players, or for everyone.
func survey(r screen.Reader, s screen.Screen, h *table.Heading, user model.UserID) screen.Screen {
	if surveyed(h) && (user == "" || playedAt(h, user)) {
		s.AddMenu(opinionMenu{Table: h.ID}, r.Label("survey.ask"),
			screen.Each(append(slices.Clone(Opinions), somethingElse), func(o Opinion) discord.MenuOption {
				return discord.MenuOption{Value: string(o), Label: string(o.label(r))}
			}))
		s.Rows[len(s.Rows)-1].Menu.Several = true
	}
	return s
}

// asked looks at a table whose game the caller may answer about.
func (b *feature) asked(ctx context.Context, c *core.Click, id model.TableID) (*table.Heading, error) {
	now, err := b.Hall.Look(ctx, id, c.From)
	if err != nil {
		return nil, err
	}
	if h := &now.Board.Heading; surveyed(h) && playedAt(h, c.UserID()) {
		return h, nil
	}
	return nil, errNotAsked
}

// opinion takes a player's answers to how a game was, in place of any earlier ones, and offers them a comment.
func (b *feature) opinion(ctx context.Context, c *core.Click, tap opinionMenu) error {
	chosen := slices.DeleteFunc(slices.Clone(Opinions), func(o Opinion) bool { return !slices.Contains(tap.Opinions, o) })
	writes := slices.Contains(tap.Opinions, somethingElse)
	if len(chosen) == 0 && !writes {
		return screen.ErrMangled
	}
	h, err := b.asked(ctx, c, tap.Table)
	if err == nil && len(chosen) > 0 {
		err = setOpinions(ctx, b.Store, tap.Table, c.UserID(), chosen)
	}
	if err != nil {
		return err
	}
	r := c.Reader()
	if writes {
		written, err := commentOf(ctx, b.Store.Queries, tap.Table, c.UserID())
		if err != nil || c.Ask(ctx, commentForm(r, h, written)) {
			return err
		}
	}
	answers := words.Series(r.Voice(), screen.Each(chosen, func(o Opinion) games.Text { return o.label(r) }))
	c.Tell(ctx, reply(r, h, cmp.Or(screen.When(len(chosen) > 0, r.Say("survey.thanks", words.Arg("answer", answers))), r.Say("survey.too_slow"))))
	return nil
}

// reply is some words to one who has answered, above the way to their comment.
func reply(r screen.Reader, h *table.Heading, text games.Text) screen.Screen {
	s := screen.Plain(text)
	s.AddButtons(r.Button("survey.write", opinionMenu{Table: h.ID, Opinions: []Opinion{somethingElse}}))
	return s
}

func commentForm(r screen.Reader, h *table.Heading, written string) discord.Modal {
	readers := "survey.readers"
	if h.Terms.Keep > 0 { // the game belongs to no server
		readers = "survey.readers_outside"
	}
	return discord.Modal{
		ID: route.ID(commentModal{h.ID}), Title: r.Label("survey.title"), Note: r.Label(readers),
		Label: r.Label("survey.label"), Value: written, MaxLength: maxComment,
	}
}

// comment takes a player's comment in place of any earlier one. An empty one takes that back.
func (b *feature) comment(ctx context.Context, c *core.Click, tap commentModal) error {
	text := screen.CleanText(c.Text)
	if utf8.RuneCountInString(text) > maxComment {
		return screen.Limit{Refusal: errLongComment, Most: maxComment}
	}
	h, err := b.asked(ctx, c, tap.Table)
	if err != nil {
		return err
	}
	setup, err := h.Game.Setup(len(h.Players), 0, h.Terms.Options)
	if err != nil {
		return err
	}
	if err := setComment(ctx, b.Store, tap.Table, c.UserID(), Comment{Players: setup.Players, Options: setup.Options, Text: text}); err != nil {
		return err
	}
	r := c.Reader()
	said := r.Say("survey.no_comment")
	if text != "" {
		said = games.Lines(r.Say("survey.commented"), quote(text))
	}
	c.Tell(ctx, reply(r, h, said))
	return nil
}
