package variant

import (
	"strconv"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/verdict"
	"facedown/games/words"
)

// listLines is how many variants a list spells out. Its menu has them all.
const listLines = 8

func (v variant) shown() games.Text { return games.Text(screen.Escape(v.Name)) }

func (v variant) about(r screen.Reader, game games.Game) games.Text {
	return screen.Dotted(games.Text(game.In(r.Language).Name), screen.When(v.Default, r.Say("variant.default")), r.Differences(game, 0, v.Options))
}

func (v variant) heading(r screen.Reader, game games.Game) games.Text {
	return games.Lines(screen.Bold(v.shown()), screen.Small(v.about(r, game)))
}

// buttons are those of a variant's own screens.
func (v variant) buttons(r screen.Reader) []discord.Button {
	toggle := r.Button("button.make_default", actButton{defaulting, v.ID})
	if v.Default {
		toggle = r.Button("button.not_default", actButton{demoting, v.ID})
	}
	return []discord.Button{toggle, r.Button("button.remove_variant", actButton{removing, v.ID})}
}

func listScreen(r screen.Reader, shelf games.Shelf, all variants) screen.Screen {
	lines := screen.Each(all, func(v variant) games.Text { return v.heading(r, gameOf(shelf, v)) })
	s := screen.Page(r.Say("variant.list", words.Arg("count", len(all)), words.Arg("most", maxVariants)),
		games.Lines(r.FirstLines(listLines, lines)...), r.Say("variant.how_to_save"))
	s.AddMenu(actButton{Action: showing}, r.Label("variant.choose"), screen.Each(all, func(v variant) discord.MenuOption {
		return discord.MenuOption{Value: strconv.Itoa(v.ID), Label: v.Name, Detail: string(v.about(r, gameOf(shelf, v)))}
	}))
	return s
}

func variantScreen(r screen.Reader, game games.Game, v variant, notice games.Text) screen.Screen {
	use := r.Say("variant.saved", words.Arg("command", screen.PlayCommand(game)))
	if v.Default {
		use = r.Say("variant.is_default", r.Game(game))
	}
	s := screen.Plain(screen.Paragraphs(v.heading(r, game), use, notice))
	s.AddButtons(v.buttons(r)...)
	s.AddButtons(r.Button("button.verdict", actButton{judging, v.ID}), r.Button("button.variants", listButton{}))
	return s
}

func verdictScreen(r screen.Reader, game games.Game, v variant, said verdict.Verdict) screen.Screen {
	saved := screen.Small(r.Say("variant.saved", words.Arg("command", screen.PlayCommand(game))))
	return r.Either(func(r screen.Reader) screen.Screen {
		s := r.WithChart(games.Lines(v.heading(r, game), saved, said.Findings(), screen.Small(said.Footnotes())), said.Chart())
		s.AddButtons(v.buttons(r)...)
		return s
	})
}

// removedScreen repeats the options, so that a slip can be undone.
func removedScreen(r screen.Reader, game games.Game, v variant) screen.Screen {
	v.Default = false
	s := screen.Plain(screen.Paragraphs(v.heading(r, game), r.Say("variant.removed")))
	s.AddButtons(r.Button("button.variants", listButton{}))
	return s
}

func noSuch(game games.Game, name string, saved variants) screen.Because {
	return func(r screen.Reader) games.Text {
		return r.Say("refusal.no_variant", r.Game(game), words.Arg("name", screen.Escape(name)), names(saved))
	}
}

func nameTaken(name string, saved variants) screen.Because {
	return func(r screen.Reader) games.Text {
		return r.Say("refusal.variant_taken", words.Arg("name", screen.Escape(name)), names(saved))
	}
}

// names fills {names} with all that the option variant takes for one game.
func names(saved variants) words.Argument {
	return words.Arg("names", screen.Dotted("`"+standard+"`", screen.Dotted(screen.Each(saved, variant.shown)...)))
}
