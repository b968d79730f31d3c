package screen

import (
	"cmp"
	"slices"
	"strconv"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/playtest"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/arena"
	"facedown/games/draw"
	"facedown/games/verdict"
	"facedown/games/words"
	"facedown/store"
)

// The refusals of reports and surveys.
const (
	ErrReporting   table.Refusal = "reporting"
	ErrReportsBusy table.Refusal = "reports_busy"
	ErrNotAsked    table.Refusal = "not_asked"
)

// setupsOffered is how many of each section's fit in one menu.
const setupsOffered = 11

// Survey adds the menu that asks how a table's game was, if the person is one to ask.
func (r Reader) Survey(s Screen, h *table.Heading, user store.UserID) Screen {
	if playtest.Asks(h, user) {
		s.menu(route.At(route.Opinion, h.ID), r.label("survey.ask"), each(playtest.Opinions, func(o playtest.Opinion) discord.MenuOption {
			return discord.MenuOption{Value: string(o), Label: string(r.opinion(o))}
		}))
	}
	return s
}

func (r Reader) opinion(o playtest.Opinion) games.Text { return r.say("opinion." + string(o)) }

// Thanks answers an opinion.
func (r Reader) Thanks(o playtest.Opinion) Screen {
	return plain(r.say("survey.thanks", words.Arg("answer", r.opinion(o))))
}

// sample is the games that a page of a report is about.
type sample struct {
	playtest.Group
	computers bool
	typical   int // the place among the samples of the setup that stands for it
}

// samples lists those that can be chosen: games among people first. Setups are pooled only for whoever chooses that, so it comes last.
func samples(report *playtest.Report) (all []sample) {
	for i, section := range []playtest.Section{report.People, report.Computers} {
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
	wordsWith func(Reader, games.Game, playtest.Group) (games.Text, verdict.Chart)
}{
	{"playtest.page_verdict", false, Reader.verdictPage},
	{"playtest.page_pace", false, Reader.pacePage},
	{"playtest.page_wins", true, Reader.winsPage},
	{"playtest.page_figures", true, Reader.figuresPage},
	{"playtest.page_compare", true, Reader.comparePage},
}

// tabsInRow is how many of a report's buttons fit a phone's width.
const tabsInRow = 3

// Playtest is page n of a server's report on a game, for one of its samples.
func (r Reader) Playtest(game games.Game, report *playtest.Report, n, chosen int) Screen {
	all, title := samples(report), r.say("playtest.title", r.game(game))
	if len(all) == 0 {
		return page(title, r.say("playtest.none", words.Arg("command", playCommand(game))))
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
	return r.either(func(r Reader) Screen {
		text, chart := pages[n].wordsWith(r, game, all[shown].Group)
		heading := games.Lines(bold(title), small(dotted(r.company(all[shown]), r.setup(game, all[shown].Group))))
		s := r.withChart(games.Lines(heading, text), chart)
		var tabs []discord.Button
		for i, p := range pages {
			if i != n {
				tabs = append(tabs, button(r.label(p.key), route.To(route.Playtest, game.ID, i, chosen)))
			}
		}
		for row := range slices.Chunk(tabs, tabsInRow) {
			s.buttons(row...)
		}
		if len(all) > 1 {
			s.menu(route.To(route.Playtest, game.ID, n), r.label("playtest.choose"), r.sampleOptions(game, all, shown))
		}
		return s
	})
}

func (r Reader) sampleOptions(game games.Game, all []sample, shown int) (options []discord.MenuOption) {
	for i, s := range all {
		options = append(options, discord.MenuOption{
			Value: strconv.Itoa(i), Label: string(r.setup(game, s.Group)), Detail: string(dotted(r.company(s), r.say("games", words.N(s.Games())))), Default: i == shown,
		})
	}
	return options
}

func (r Reader) company(s sample) games.Text {
	return r.say(cmp.Or(when(s.computers, "playtest.computers"), "playtest.people"))
}

// setup words a group's table size, and its options as a lobby names them, but for those left at their defaults.
func (r Reader) setup(game games.Game, g playtest.Group) games.Text {
	if g.Players == 0 {
		return r.say("playtest.all")
	}
	usual, _ := game.Setup(g.Players, 0, nil)
	return dotted(r.say("playtest.players", words.N(g.Players)), dotted(each(game.In(r.Language).Options, func(o games.Option) games.Text {
		value := g.Options[o.Name]
		if i := slices.IndexFunc(o.Values, func(v games.Value) bool { return v.Name == value }); i >= 0 {
			value = cmp.Or(o.Values[i].Label, value)
		}
		return when(g.Options[o.Name] != usual.Options[o.Name], games.Text(cmp.Or(o.Label, o.Name)+": "+value))
	})...))
}

// verdictPage says whether people finish, come back, and like it.
func (r Reader) verdictPage(_ games.Game, g playtest.Group) (games.Text, verdict.Chart) {
	bars := []verdict.Bar{
		r.bar(r.say("playtest.rematches"), g.Rematches, draw.Green),
		r.bar(r.say("playtest.abandoned"), g.Abandonment, draw.Red),
		r.bar(r.say("playtest.walk_outs"), g.WalkOuts, draw.Red),
	}
	for _, said := range g.Opinions {
		color := draw.Red
		if said.Opinion == playtest.Fun {
			color = draw.Green
		}
		bars = append(bars, r.bar(r.opinion(said.Opinion), said.Share, color))
	}
	text := games.Lines(
		r.say("playtest.games", words.Arg("finished", g.Finished), words.Arg("abandoned", g.Abandoned)),
		when(g.Minutes.Games > 0, r.say("playtest.minutes", words.Arg("minutes", r.estimate(g.Minutes)), words.Arg("games", g.Minutes.Games))),
		r.say("playtest.answers", words.Arg("answers", g.Answers)),
		r.intervalNote(g.Minutes))
	return text, barChart(r.say("playtest.verdict"), bars)
}

// pacePage says where people think, run out of time, and give up.
func (r Reader) pacePage(game games.Game, g playtest.Group) (games.Text, verdict.Chart) {
	var (
		bars       []verdict.Bar
		late, left []games.Text
		timed      int
	)
	for _, p := range g.Phases {
		phase := cmp.Or(games.Text(game.In(r.Language).PhaseLabel(p.Code)), r.say("playtest.any_phase"))
		inPhase := func(amount games.Text) games.Text {
			return r.say("playtest.in_phase", words.Arg("amount", amount), words.Arg("phase", phase))
		}
		bars = append(bars, r.bar(phase, p.Seconds, draw.Blue))
		timed = max(timed, p.Timeouts.Games)
		if p.Timeouts.Value > 0 {
			late = append(late, inPhase(verdict.Value(r.Language, p.Timeouts)))
		}
		if p.Abandoned > 0 {
			left = append(left, inPhase(r.say("games", words.N(p.Abandoned))))
		}
	}
	listed := func(key string, phases []games.Text) games.Text {
		return r.say(key, words.Arg("phases", cmp.Or(words.Series(r.voice(), phases), r.voice().Number(0))))
	}
	text := games.Lines(
		r.say("playtest.timed", words.Arg("games", timed)),
		when(timed > 0, listed("playtest.timeouts", late)),
		listed("playtest.abandoned_in", left))
	return text, barChart(r.say("playtest.thinking"), bars)
}

// winsPage says what each place in the order of play is worth, and what else stands out.
func (r Reader) winsPage(game games.Game, g playtest.Group) (games.Text, verdict.Chart) {
	if g.Play == nil {
		return r.say("playtest.unfinished"), verdict.Chart{}
	}
	text := games.Lines(
		r.say("playtest.fair", words.Arg("share", r.voice().Percent(1/float64(g.Players)))),
		r.say("playtest.shared", words.Arg("share", verdict.Value(r.Language, g.Play.Shared))),
		verdict.Remarks(game, g.Play, r.Language))
	return text, verdict.WinsChart(g.Play, r.Language)
}

// figuresPage has figures that share no scale, and so no chart.
func (r Reader) figuresPage(game games.Game, g playtest.Group) (games.Text, verdict.Chart) {
	if g.Play == nil {
		return r.say("playtest.unfinished"), verdict.Chart{}
	}
	text := r.say("games", words.N(g.Finished))
	for _, e := range verdict.Figures(game, g.Play, r.Language) {
		text = games.Lines(text, dotted(games.Text(e.Name), bold(r.estimate(e))))
	}
	return games.Lines(text, r.intervalNote(g.Play.Length)), verdict.Chart{}
}

// comparePage sets a variant beside the standard game.
func (r Reader) comparePage(_ games.Game, g playtest.Group) (games.Text, verdict.Chart) {
	said := g.Comparison.In(r.Language)
	return said.Text(), said.Chart()
}

// estimate words a value with its interval, if it has one.
func (r Reader) estimate(e arena.Estimate) games.Text {
	if len(e.Interval) == 0 {
		return verdict.Value(r.Language, e)
	}
	low, high := e, e
	low.Value, high.Value = e.Interval[0], e.Interval[1]
	return r.say("playtest.estimate", words.Arg("value", verdict.Value(r.Language, e)),
		words.Arg("low", verdict.Value(r.Language, low)), words.Arg("high", verdict.Value(r.Language, high)))
}

func (r Reader) intervalNote(e arena.Estimate) games.Text {
	return when(len(e.Interval) > 0, small(r.say("playtest.intervals")))
}
