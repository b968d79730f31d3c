package screen

import (
	"fmt"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
)

// Help says how to start, and what else there is.
func Help(shelf games.Shelf) Screen {
	s := card("Facedown: small tabletop games", privateColor,
		catalogue(shelf),
		"Friends tap **Join**, then anyone taps **Start**. Computers fill empty seats, so you can play alone too. "+
			"Every message says what to do next.",
		lines("**At a table**",
			"`/table show` brings the board back, or lists your tables",
			"`/table pause` and `resume` stop and start the clock",
			"`/table skip` stops waiting for someone, if all the others agree",
			"`/table leave` hands your seat to a computer",
			"`/table end` ends the game, if all agree"),
		lines("**Afterwards**", "`/stats`, `/leaderboard`, `/history`"),
		lines("**Your settings**", "`/settings` for DMs and reminders, `/privacy` for your data"),
		small("`/admin` is for those who manage the server."))
	s.ruleButtons(shelf)
	return s
}

// WhichRules asks which game to teach.
func WhichRules(shelf games.Shelf) Screen {
	s := card("Which game?", privateColor, catalogue(shelf))
	s.ruleButtons(shelf)
	return s
}

func catalogue(shelf games.Shelf) string {
	rows := make([]string, len(shelf))
	for i, game := range shelf {
		rows[i] = fmt.Sprintf("**%s** · %d to %d players · `/play %s`\n%s", game.Name, game.Min, game.Max, game.ID, game.Pitch)
	}
	return join("\n\n", rows...)
}

func (s *Screen) ruleButtons(shelf games.Shelf) {
	s.gameButtons(shelf, func(game games.Game) discord.Button {
		return button("Rules: "+game.Name, route.To(route.Rules, game.ID, 0))
	})
}

// gameButtons adds a button for each game, in as many rows as that takes.
func (s *Screen) gameButtons(shelf games.Shelf, of func(games.Game) discord.Button) {
	var row []discord.Button
	for _, game := range shelf {
		if row = append(row, of(game)); len(row) == maxButtons {
			s.buttons(row...)
			row = nil
		}
	}
	s.buttons(row...)
}

// Rules is one page of a game's rules.
func Rules(game games.Game, n int) Screen {
	n = min(n, len(game.Rules)-1)
	page, last, c := game.Rules[n], n == len(game.Rules)-1, castNamed(games.Examples())
	s := card(game.Name+" · "+page.Title, privateColor, c.say(page.Body),
		when(last, "Ready? `/play "+game.ID+"`"), when(last, small(game.Credit)))
	s.Picture = c.picture(page.Picture)
	s.number(n, len(game.Rules))
	s.buttons(turners(n, !last, func(n int) route.Path { return route.To(route.Rules, game.ID, n) })...)
	return s
}

func (s *Screen) number(page, of int) {
	s.Embeds[0].Footer = when(of > 1, fmt.Sprintf("Page %d of %d", page+1, of))
}

// Recap is one page of a finished game's secrets and turning points.
func Recap(h *table.Heading, pages []games.Page, n int) Screen {
	n = min(n, len(pages)-1)
	s, c := tableCard(h, privateColor, games.Lines(bold(games.Text(pages[n].Title)), pages[n].Body))
	s.Picture = c.picture(pages[n].Picture)
	s.number(n, len(pages))
	s.buttons(turners(n, n < len(pages)-1, func(n int) route.Path { return route.At(route.Recap, h.ID, n) })...)
	s.buttons(button("Replay", route.At(route.Replay, h.ID, 0)), button("Download record", route.At(route.Record, h.ID)))
	return s
}

// Replay is a finished game after some of its steps, with all secrets open.
func Replay(a *table.Archive, scene games.Scene, step int) Screen {
	h, last := &a.Heading, len(a.Record.Steps)
	var result games.Text
	if step == last {
		result = ranking(&table.Board{Heading: a.Heading, Scene: scene, Ranks: a.Record.Ranks})
	}
	s, c := tableCard(h, privateColor, scene.Story, games.Lines(bold(scene.Phase), scene.Position), scene.Secrets, result)
	s.Picture = c.picture(scene.Picture)
	s.Embeds[0].Footer = fmt.Sprintf("After step %d of %d, with all secrets open", step, last)
	if step == 0 {
		s.Embeds[0].Footer = "The start, with all secrets open"
	}
	to := func(numbers ...int) route.Path { return route.At(route.Replay, h.ID, numbers...) }
	s.buttons(turner("« Start", to(0, 0), step > 0, 0), turner("‹ Back", to(step-1), step > 0, 1),
		turner("Next ›", to(step+1), step < last, 2), turner("End »", to(last, 1), step < last, 3))
	s.buttons(button("Recap", route.At(route.Recap, h.ID, 0)), button("Download record", route.At(route.Record, h.ID)))
	return s
}

// Record hands over a finished game's record.
func Record(h *table.Heading, record []byte) Screen {
	file := fmt.Sprintf("%s-%d.json", h.Game.ID, h.ID)
	s := Say("The whole game, with its seed. `facedown verify " + file + "` plays it again and prints the hash that the board showed at the start.")
	s.File = &discord.File{Name: file, Data: record}
	return s
}
