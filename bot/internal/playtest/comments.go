package playtest

import (
	"context"
	"fmt"
	"strconv"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/words"
)

// commentsShown is how many a page has.
const commentsShown = 3

// quote shows a comment as it was written. The marks keep its first characters from starting a list.
func quote(comment string) games.Text { return games.Text("“" + screen.Escape(comment) + "”") }

// commentsPage reads the comments anew each time, so none is shown once it has been removed or its writer forgotten.
func (b *feature) commentsPage(ctx context.Context, c *core.Click, tap commentsButton) error {
	game, err := b.Game(tap.Game)
	if err != nil {
		return err
	}
	comments, err := readComments(ctx, b.Store.Queries, selection{Game: game.ID, Guild: c.GuildID()}, tap.Page*commentsShown, commentsShown+1)
	switch {
	case err != nil:
		return err
	case len(comments) == 0 && tap.Page > 0:
		return b.commentsPage(ctx, c, commentsButton{Game: game.ID})
	}
	c.Page(ctx, commentsScreen(c.Reader(), game, comments, tap.Page))
	return nil
}

// commentsScreen is given one comment more than it shows if there is a next page.
func commentsScreen(r screen.Reader, game games.Game, comments []Comment, page int) screen.Screen {
	text := screen.When(len(comments) == 0, r.Say("comments.none"))
	var options []discord.MenuOption
	for i, comment := range comments[:min(len(comments), commentsShown)] {
		number := page*commentsShown + i + 1
		about := screen.Dotted(r.Voice().Number(number), setupName(r, game, Group{Players: comment.Players, Options: comment.Options}))
		text = screen.Paragraphs(text, games.Lines(screen.Small(about), quote(comment.Text)))
		options = append(options, discord.MenuOption{Value: strconv.Itoa(comment.id), Label: fmt.Sprint(number, ". ", comment.Text)})
	}
	s := screen.Plain(games.Lines(screen.Bold(r.Say("comments.title", r.Game(game))), text))
	s.AddButtons(append(r.Turners(page, len(comments) > commentsShown, func(page int) route.Button { return commentsButton{game.ID, page} }),
		r.Button("playtest.page_verdict", pageButton{Game: game.ID}))...)
	s.AddMenu(askRemoveMenu{Game: game.ID, Page: page}, r.Label("comments.remove"), options)
	return s
}

func (b *feature) askRemove(ctx context.Context, c *core.Click, tap askRemoveMenu) error {
	text, err := commentIn(ctx, b.Store.Queries, c.GuildID(), tap.Comment)
	switch {
	case err != nil:
		return err
	case text == "":
		return errNoComment
	}
	r := c.Reader()
	c.Page(ctx, r.Confirm(r.Say("comments.ask", words.Arg("comment", quote(text))), "comments.yes", removeButton(tap)))
	return nil
}

func (b *feature) removeComment(ctx context.Context, c *core.Click, tap removeButton) error {
	if err := removeComment(ctx, b.Store, c.GuildID(), tap.Comment); err != nil {
		return err
	}
	return b.commentsPage(ctx, c, commentsButton{Game: tap.Game, Page: tap.Page})
}
