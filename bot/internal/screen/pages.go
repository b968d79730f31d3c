package screen

import (
	"fmt"
	"slices"
	"strings"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

// Help is all that someone needs for one game. The rest is a tap away.
func (r Reader) Help(shelf games.Shelf) Screen {
	s := Page(r.Say("help.title"), games.Lines(Each(shelf, r.offer)...), r.Say("help.start"))
	r.ruleButtons(&s, shelf)
	s.AddButtons(r.Button("button.commands", route.Help{Page: 1}))
	return s
}

// MoreHelp lists the other commands.
func (r Reader) MoreHelp() Screen {
	var lines games.Text
	for _, feature := range r.Features {
		if feature.Help != "" {
			lines = games.Lines(lines, r.Say(string(feature.Help)))
		}
	}
	s := Page(r.Say("button.commands"), games.Lines(lines, r.Say("help.commands")))
	s.AddButtons(r.Button("button.back", route.Help{Page: 0}))
	return s
}

// WhichRules asks which game to teach.
func (r Reader) WhichRules(shelf games.Shelf) Screen {
	s := Page(r.Say("rules.which"), games.Lines(Each(shelf, func(game games.Game) games.Text {
		return games.Lines(r.offer(game), Small(r.size(game, game.Best, table.Terms{})))
	})...))
	r.ruleButtons(&s, shelf)
	return s
}

func (r Reader) offer(game games.Game) games.Text {
	game = game.In(r.Language)
	return games.Lines(Dotted(Bold(games.Text(game.Name)), PlayCommand(game)), Small(games.Text(game.Pitch)))
}

// PlayCommand is what to type to open a table of a game.
func PlayCommand(game games.Game) games.Text { return games.Say("`/play %s`", game.ID) }

func (r Reader) ruleButtons(s *Screen, shelf games.Shelf) {
	s.AddButtons(Each(shelf, func(game games.Game) discord.Button {
		return Button(r.Label("button.rules_of", r.Game(game)), route.Rules{Game: game.ID})
	})...)
}

// Game fills {game} with a game's name.
func (r Reader) Game(game games.Game) words.Argument {
	return words.Arg("game", game.In(r.Language).Name)
}

// Rules is one page of a game's rules, with the options that a table was given.
func (r Reader) Rules(game games.Game, given games.Options, n int) Screen {
	game = game.In(r.Language)
	c := castNamed(games.Examples())
	pages := r.splitLastPage(game.RulesFor(given), c)
	n = min(n, len(pages)-1)
	rule, last := pages[n], n == len(pages)-1
	s := Plain(games.Lines(Small(Dotted(r.pageNumber(n, len(pages)), games.Text(game.Name))),
		Bold(games.Text(rule.Title)), games.Text(c.say(rule.Body)),
		When(last, games.Lines(r.Say("rules.ready", words.Arg("command", PlayCommand(game))), Small(games.Text(game.Credit))))))
	s.Picture = r.Picture(c, rule.Picture)
	s.AddButtons(r.Turners(n, !last, func(n int) route.Button { return RulesButton(game, given, n) })...)
	return s
}

// splitLastPage turns over the last paragraph of the rules, if their last page has no room for the closing lines.
func (r Reader) splitLastPage(rules []games.Page, c Cast) []games.Page {
	last := rules[len(rules)-1]
	cut := strings.LastIndex(string(last.Body), "\n\n")
	if cut < 0 || last.Picture == nil || !r.Pictures || height(c.label(last.Body)) <= recapLinesPicture {
		return rules
	}
	over := games.Page{Title: last.Title, Body: last.Body[cut+len("\n\n"):]}
	last.Body = last.Body[:cut]
	return slices.Concat(rules[:len(rules)-1], []games.Page{last, over})
}

func (r Reader) pageNumber(page, of int) games.Text {
	return When(of > 1, r.Say("page", words.Arg("page", page+1), words.Arg("pages", of)))
}

// Recap is one page of a finished game's secrets and turning points.
func (r Reader) Recap(a *table.Archive, n int) Screen {
	pages := r.screenfuls(games.In(a.State, r.Language).Recap(), r.cast(&a.Heading, Setting{}, maxName))
	n = min(n, len(pages)-1)
	s, c := r.About(&a.Heading, Setting{}, "", games.Lines(Bold(games.Text(pages[n].Title)), pages[n].Body, Small(r.pageNumber(n, len(pages)))))
	s.Picture = r.Picture(c, pages[n].Picture)
	s.AddButtons(r.Turners(n, n < len(pages)-1, func(n int) route.Button { return route.Recap{Table: a.ID, Page: n} })...)
	s.AddButtons(r.Button("button.replay", route.Replay{Table: a.ID}), r.Button("button.record", route.Record{Table: a.ID}))
	return s
}

// How many lines of a recap fit a phone.
const (
	recapLines        = 17
	recapLinesPicture = 9
	surveyLines       = 2 // of the first page's
)

// screenfuls cuts long pages between their paragraphs. A picture stays with its page's first.
func (r Reader) screenfuls(pages []games.Page, c Cast) (cut []games.Page) {
	for _, page := range pages {
		for i, paragraph := range strings.Split(string(page.Body), "\n\n") {
			if i == 0 {
				cut = append(cut, games.Page{Title: page.Title, Body: games.Text(paragraph), Picture: page.Picture})
				continue
			}
			last, room := &cut[len(cut)-1], recapLines
			if last.Picture != nil && r.Pictures {
				room = recapLinesPicture
			}
			if len(cut) == 1 {
				room -= surveyLines
			}
			if longer := Paragraphs(last.Body, games.Text(paragraph)); height(c.label(longer)) <= room {
				last.Body = longer
			} else {
				cut = append(cut, games.Page{Title: page.Title, Body: games.Text(paragraph)})
			}
		}
	}
	return cut
}

// Replay is a finished game after some of its steps, as Hindsight sees it.
func (r Reader) Replay(a *table.Archive, view games.View, step int) Screen {
	return r.Either(func(r Reader) Screen {
		sc, last := r.scene(view), len(a.Record.Steps)
		where, caption := sc.stack(sc.where(), When(!sc.brief, sc.Secrets)), "replay.step"
		switch step {
		case last:
			ranker := r
			if sc.brief {
				ranker.Features = nil // there is no room for their ratings
			}
			where = sc.stack(When(!sc.brief, where), ranker.ranking(&table.Board{Heading: a.Heading}, sc, games.Everyone))
		case 0:
			caption = "replay.start"
		}
		smallPrint := games.Lines(r.Say(caption, words.Arg("step", step), words.Arg("steps", last)), When(step == 0, r.seed(&a.Heading)))
		s, c := r.About(&a.Heading, Setting{}, "", games.Lines(sc.stack(sc.told(), where), Small(smallPrint)))
		s.Picture = r.Picture(c, sc.Picture)
		to := func(step int, twin ...int) route.Button { return route.Replay{Table: a.ID, Step: step, Twin: twin} }
		s.AddButtons(Turner("«", to(0, 0), step > 0, 0), Turner("‹", to(step-1), step > 0, 1),
			Turner("›", to(step+1), step < last, 2), Turner("»", to(last, 1), step < last, 3))
		s.AddButtons(r.Button("button.recap", route.Recap{Table: a.ID}), r.Button("button.record", route.Record{Table: a.ID}))
		return s
	})
}

// OtherRules stands in for the replay of a game that today's rules would play otherwise.
func (r Reader) OtherRules(a *table.Archive) Screen {
	s, _ := r.About(&a.Heading, Setting{}, "", games.Lines(r.Say("replay.other_rules"), Small(r.seed(&a.Heading))))
	s.AddButtons(r.Button("button.record", route.Record{Table: a.ID}))
	return s
}

// Record hands over a finished game's record.
func (r Reader) Record(h *table.Heading, record []byte) Screen {
	file := fmt.Sprintf("%s-%d.json", h.Game.ID, h.ID)
	s := Plain(r.Say("replay.record", words.Arg("file", file)))
	s.File = &discord.File{Name: file, Data: record}
	return s
}
