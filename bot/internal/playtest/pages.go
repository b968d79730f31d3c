package playtest

import (
	"cmp"
	"slices"
	"strconv"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/arena"
	"facedown/games/draw"
	"facedown/games/verdict"
	"facedown/games/words"
)

// setupsOffered is how many of each section's fit in one menu.
const setupsOffered = 11

// sample is the games that a page of a report is about.
type sample struct {
	Group
	computers bool
	typical   int // the place among the samples of the setup that stands for it
}

// samples lists those that can be chosen: games among people first. Setups are pooled only for whoever chooses that, so it comes last.
func samples(report *Report) (all []sample) {
	for i, section := range []Section{report.People, report.Computers} {
		mostPlayed := len(all)
		for _, setup := range section.Setups[:min(len(section.Setups), setupsOffered)] {
			all = append(all, sample{setup, i > 0, len(all)})
		}
		if len(section.Setups) > 1 {
			all = append(all, sample{section.All, i > 0, mostPlayed})
		}
	}
	return all
}

// reportPages are a report's pages: their keys, and their words and chart. The last is only for a variant.
var reportPages = []struct {
	key       string
	oneSetup  bool // it means nothing across table sizes
	wordsWith func(screen.Reader, games.Game, Group) (games.Text, verdict.Chart)
}{
	{"playtest.page_verdict", false, verdictPage},
	{"playtest.page_pace", false, pacePage},
	{"playtest.page_wins", true, winsPage},
	{"playtest.page_figures", true, figuresPage},
	{"playtest.page_compare", true, comparePage},
}

// tabsInRow is how many of a report's buttons fit a phone's width.
const tabsInRow = 3

// reportScreen is page n of a server's report on a game, for one of its samples.
func reportScreen(r screen.Reader, game games.Game, report *Report, n, chosen int) screen.Screen {
	all, title := samples(report), r.Say("playtest.title", r.Game(game))
	if len(all) == 0 {
		return screen.Page(title, r.Say("playtest.none", words.Arg("command", screen.PlayCommand(game))))
	}
	chosen = min(chosen, len(all)-1)
	pages := reportPages
	if all[chosen].Comparison == nil {
		pages = pages[:len(pages)-1]
	}
	n = min(n, len(pages)-1)
	shown := chosen
	if pages[n].oneSetup {
		shown = all[chosen].typical
	}
	return r.Either(func(r screen.Reader) screen.Screen {
		text, chart := pages[n].wordsWith(r, game, all[shown].Group)
		heading := games.Lines(screen.Bold(title), screen.Small(screen.Dotted(company(r, all[shown]), setupName(r, game, all[shown].Group))))
		s := r.WithChart(games.Lines(heading, text), chart)
		var tabs []discord.Button
		for i, p := range pages {
			if i != n {
				tabs = append(tabs, screen.Button(r.Label(p.key), pageButton{Game: game.ID, Page: i, Sample: chosen}))
			}
		}
		if len(report.Comments) > 0 {
			tabs = append(tabs, r.Button("comments.button", commentsButton{Game: game.ID}))
		}
		for row := range slices.Chunk(tabs, tabsInRow) {
			s.AddButtons(row...)
		}
		if len(all) > 1 {
			s.AddMenu(pageButton{Game: game.ID, Page: n}, r.Label("playtest.choose"), sampleOptions(r, game, all, shown))
		}
		return s
	})
}

func sampleOptions(r screen.Reader, game games.Game, all []sample, shown int) (options []discord.MenuOption) {
	for i, s := range all {
		options = append(options, discord.MenuOption{
			Value: strconv.Itoa(i), Label: string(setupName(r, game, s.Group)),
			Detail: string(screen.Dotted(company(r, s), r.Say("games", words.N(s.Games())))), Default: i == shown,
		})
	}
	return options
}

func company(r screen.Reader, s sample) games.Text {
	return r.Say(cmp.Or(screen.When(s.computers, "playtest.computers"), "playtest.people"))
}

// setupName words a group's table size, and its options as a lobby names them, but for those left at their defaults.
func setupName(r screen.Reader, game games.Game, g Group) games.Text {
	if g.Players == 0 {
		return r.Say("playtest.all")
	}
	return screen.Dotted(r.Say("playtest.players", words.N(g.Players)), r.Differences(game, g.Players, g.Options))
}

// verdictPage says whether people finish, come back, and like it.
func verdictPage(r screen.Reader, _ games.Game, g Group) (games.Text, verdict.Chart) {
	bars := []verdict.Bar{
		bar(r, r.Say("playtest.rematches"), g.Rematches, draw.Green),
		bar(r, r.Say("playtest.abandoned"), g.Abandonment, draw.Red),
		bar(r, r.Say("playtest.walk_outs"), g.WalkOuts, draw.Red),
	}
	for _, said := range g.Opinions {
		color := draw.Red
		if said.Opinion == Fun {
			color = draw.Green
		}
		bars = append(bars, bar(r, said.Opinion.label(r), said.Share, color))
	}
	text := games.Lines(
		r.Say("playtest.games", words.Arg("finished", g.Finished), words.Arg("abandoned", g.Abandoned)),
		screen.When(g.Minutes.Games > 0,
			r.Say("playtest.minutes", words.Arg("minutes", estimate(r, g.Minutes)), words.Arg("games", g.Minutes.Games))),
		r.Say("playtest.answers", words.Arg("answers", g.Answers)),
		intervalNote(r, g.Minutes))
	return text, barChart(r.Say("playtest.verdict"), bars)
}

// pacePage says where people think, run out of time, and give up.
func pacePage(r screen.Reader, game games.Game, g Group) (games.Text, verdict.Chart) {
	var (
		bars       []verdict.Bar
		late, left []games.Text
		timed      int
	)
	for _, p := range g.Phases {
		phase := cmp.Or(games.Text(game.In(r.Language).PhaseLabel(p.Code)), r.Say("playtest.any_phase"))
		inPhase := func(amount games.Text) games.Text {
			return r.Say("playtest.in_phase", words.Arg("amount", amount), words.Arg("phase", phase))
		}
		bars = append(bars, bar(r, phase, p.Seconds, draw.Blue))
		timed = max(timed, p.Timeouts.Games)
		if p.Timeouts.Value > 0 {
			late = append(late, inPhase(verdict.Value(r.Language, p.Timeouts)))
		}
		if p.Abandoned > 0 {
			left = append(left, inPhase(r.Say("games", words.N(p.Abandoned))))
		}
	}
	listed := func(key string, phases []games.Text) games.Text {
		return r.Say(key, words.Arg("phases", cmp.Or(words.Series(r.Voice(), phases), r.Voice().Number(0))))
	}
	text := games.Lines(
		r.Say("playtest.timed", words.Arg("games", timed)),
		screen.When(timed > 0, listed("playtest.timeouts", late)),
		listed("playtest.abandoned_in", left))
	return text, barChart(r.Say("playtest.thinking"), bars)
}

// winsPage says what each place in the order of play is worth, and what else stands out.
func winsPage(r screen.Reader, game games.Game, g Group) (games.Text, verdict.Chart) {
	if g.Play == nil {
		return r.Say("playtest.unfinished"), verdict.Chart{}
	}
	text := games.Lines(
		r.Say("playtest.fair", words.Arg("share", r.Voice().Percent(1/float64(g.Players)))),
		r.Say("playtest.shared", words.Arg("share", verdict.Value(r.Language, g.Play.Shared))),
		verdict.Remarks(game, g.Play, r.Language))
	return text, verdict.WinsChart(g.Play, r.Language)
}

// figuresPage has figures that share no scale, and so no chart.
func figuresPage(r screen.Reader, game games.Game, g Group) (games.Text, verdict.Chart) {
	if g.Play == nil {
		return r.Say("playtest.unfinished"), verdict.Chart{}
	}
	text := r.Say("games", words.N(g.Finished))
	for _, e := range verdict.Figures(game, g.Play, r.Language) {
		text = games.Lines(text, screen.Dotted(games.Text(e.Name), screen.Bold(estimate(r, e))))
	}
	return games.Lines(text, intervalNote(r, g.Play.Length)), verdict.Chart{}
}

// comparePage sets a variant beside the standard game.
func comparePage(r screen.Reader, _ games.Game, g Group) (games.Text, verdict.Chart) {
	said := g.Comparison.In(r.Language)
	return games.Lines(said.Findings(), screen.Small(said.Footnotes())), said.Chart()
}

// estimate words a value with its interval, if it has one.
func estimate(r screen.Reader, e arena.Estimate) games.Text {
	if len(e.Interval) == 0 {
		return verdict.Value(r.Language, e)
	}
	low, high := e, e
	low.Value, high.Value = e.Interval[0], e.Interval[1]
	return r.Say("playtest.estimate", words.Arg("value", verdict.Value(r.Language, e)),
		words.Arg("low", verdict.Value(r.Language, low)), words.Arg("high", verdict.Value(r.Language, high)))
}

func intervalNote(r screen.Reader, e arena.Estimate) games.Text {
	return screen.When(len(e.Interval) > 0, screen.Small(r.Say("playtest.intervals")))
}

// maxBars fit a picture that leaves room for words.
const maxBars = 10

func bar(r screen.Reader, label games.Text, e arena.Estimate, color draw.Color) verdict.Bar {
	return verdict.Bar{Label: label, Value: verdict.Value(r.Language, e), Estimate: e, Color: color}
}

// barChart shows on one scale those of some bars that any game has told of.
func barChart(title games.Text, bars []verdict.Bar) verdict.Chart {
	bars = slices.DeleteFunc(bars, func(b verdict.Bar) bool { return b.Estimate.Games == 0 })
	return verdict.Chart{Title: title, Panels: []verdict.Panel{{Bars: bars[:min(len(bars), maxBars)]}}}
}
