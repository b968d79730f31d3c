package night

import (
	"slices"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/words"
	"facedown/store"
	"facedown/store/model"
)

// What is said about a night in reply.
const (
	CardComing screen.Phrase = "night.card_coming"
	NightEnded screen.Phrase = "night.ended"
)

// These keep a card, and a page of its people, to one screen.
const (
	namesOnCard = 12
	rowsInWords = 8
	rowsOnPage  = 6
	podiumRows  = 4
)

// evening is a night as it is to be worded.
type evening struct {
	screen.Reader
	*Night
	standings []Standing
	skew      time.Duration // how far the night's clock is ahead of the calendar
	nameless  bool
}

// NightMark is the id of a button that every card of a night has.
func NightMark(id store.NightID) string { return route.ID(pageButton{Night: id}) }

// cardScreen is a night's public message. A nameless one calls people by number, since a name may be why Discord refused it.
func cardScreen(r screen.Reader, n *Night, skew time.Duration, nameless bool) screen.Screen {
	standings := n.Standings()
	return r.Either(func(r screen.Reader) screen.Screen {
		e := evening{r, n, standings, skew, nameless}
		switch n.Stage {
		case SignUp:
			return e.signUp()
		case Playing:
			return e.round()
		case Break:
			return e.pause()
		default:
			return e.podium()
		}
	})
}

func (e evening) title() games.Text { return e.Say("night.title", e.Reader.Game(e.Night.Game)) }

func (e evening) at(t time.Time) words.Argument { return screen.By(t.Add(-e.skew)) }

// bare is an entrant's name where there is no Markdown. Long ones are cut, as there may be many.
func (e evening) bare(i int) string {
	const most = 16
	if name := screen.Clean(e.Entrants[i].Name); name != "" && !e.nameless {
		return screen.Clip(name, most)
	}
	return e.Label("name.player", words.Arg("seat", i+1))
}

func (e evening) entrant(i int) games.Text { return games.Text(screen.Escape(e.bare(i))) }

func (e evening) host() words.Argument { return words.Arg("name", e.entrant(e.Host)) }

func (e evening) ofRounds(key string, round int) games.Text {
	return e.Say(key, words.Arg("round", round), words.Arg("rounds", e.Rounds))
}

// doors are the buttons that let people in and out, and that begin the next round.
func (e evening) doors(s *screen.Screen) {
	row := []discord.Button{screen.Styled(discord.Success, e.Button("button.enter", enterButton{Night: e.ID})), e.Button("button.withdraw", withdrawButton{Night: e.ID})}
	if e.Stage != Playing {
		row = append(row, screen.Styled(discord.Primary, e.Button("button.begin", beginButton{Night: e.ID, Round: e.Round() + 1})))
	}
	if e.HasMore() {
		s.AddButtons(row...)
	}
}

func (e evening) more(key string) discord.Button {
	return e.Button(key, pageButton{Night: e.ID})
}

func (e evening) signUp() screen.Screen {
	in := e.Night.In()
	names := screen.Each(in[max(0, len(in)-namesOnCard):], e.entrant) // the latest, who are looking for their own
	if len(in) > namesOnCard {
		names = append(names, e.More(len(in)-namesOnCard))
	}
	begins := e.Say("night.begins_at", e.at(e.Clock.Deadline), e.host())
	if e.Clock.ByTap {
		begins = games.Lines(e.Say("night.begins_by_tap", e.host()), screen.Small(e.Say("night.anyone_begins", e.at(e.Clock.HostDue()))))
	}
	s := screen.Page(e.title(),
		games.Lines(games.Text(e.Night.Game.In(e.Language).Pitch), screen.Small(screen.Dotted(
			e.Say("night.rounds", words.N(e.Rounds)),
			screen.When(e.Minutes() > 0, e.Say("night.length", words.N(e.Rounds*e.Minutes()))),
			e.Say("night.size", words.Arg("min", e.Night.Game.Min), words.Arg("max", MaxPeople))))),
		e.Say("night.entered", words.N(len(in)), words.Arg("names", words.Series(e.Voice(), names))),
		games.Lines(e.Say("night.invitation"), e.shortBy(e.Night.Game.Min-len(in)), begins, screen.When(!e.Terms.NoDMs, screen.Small(e.Say("night.by_dm")))))
	e.doors(&s)
	s.AddButtons(e.Button("button.how_to_play", screen.RulesButton(e.Night.Game, e.Terms.Options, 0)), e.more("button.who_is_in"))
	return s
}

func (e evening) shortBy(missing int) games.Text {
	return screen.When(missing > 0, e.Say("night.short", words.N(missing)))
}

func (e evening) round() screen.Screen {
	limit := e.Say("night.limit", e.at(e.Clock.Deadline))
	if e.Clock.Rushed {
		limit = e.Say("night.rushed")
	}
	s := screen.Page(e.title(),
		games.Lines(e.ofRounds("night.round_on", e.Round()), e.Say("night.tables_on", words.N(len(e.Unfinished()))), screen.Small(limit)),
		screen.When(e.HasMore(), e.Say("night.latecomers", words.N(len(e.Night.In())))))
	e.doors(&s)
	s.AddButtons(e.more("button.my_table"))
	return s
}

func (e evening) pause() screen.Screen {
	s := screen.Page(e.title(),
		games.Lines(e.ofRounds("night.after_round", e.Counted), screen.When(!e.Pictures, e.rows(0, rowsInWords))),
		games.Lines(e.Say("night.next_round", words.Arg("round", e.Round()+1), e.at(e.Clock.Deadline), e.host()),
			screen.Small(e.Say("night.latecomers", words.N(len(e.Night.In()))))))
	s.Picture = e.standingsPicture()
	e.doors(&s)
	s.AddButtons(e.more("button.standings"))
	return s
}

func (e evening) podium() screen.Screen {
	var why games.Text
	if e.Reason != "" {
		why = e.Say("night.closed." + string(e.Reason))
	}
	if len(e.standings) == 0 {
		s := screen.Page(e.title(), why, e.Say("night.no_result"))
		s.AddButtons(e.more("button.who_is_in"))
		return s
	}
	var winners, medalled []games.Text
	for _, s := range e.standings {
		if s.Place == 1 {
			winners = append(winners, e.entrant(s.Entrant))
		}
		if s.Place < len(screen.Medals) {
			medalled = append(medalled, e.Say("night.medal", words.Arg("medal", screen.Medals[s.Place]), words.Arg("name", e.entrant(s.Entrant)), words.Arg("points", s.Points)))
		}
	}
	crown := e.Say("night.winner", words.Arg("name", winners[0]))
	if len(winners) > 1 {
		crown = e.Say("night.winners", words.N(len(winners)))
	}
	s := screen.Page(e.title(), games.Lines(crown, games.Lines(e.FirstLines(podiumRows, medalled)...),
		screen.Small(games.Lines(screen.When(e.tieBroken(), e.Say("night.ties")), why, screen.When(why != "", e.ofRounds("night.counted", e.Counted))))))
	s.Picture = e.standingsPicture()
	s.AddButtons(screen.Styled(discord.Success, e.Button("button.again", againButton{Night: e.ID})), e.more("button.standings"))
	return s
}

// tieBroken reports whether someone on the podium is ahead of another with the same points.
func (e evening) tieBroken() bool {
	for i, s := range e.standings[1:] {
		if above := e.standings[i]; above.Place < len(screen.Medals) && above.Points == s.Points && above.Place != s.Place {
			return true
		}
	}
	return false
}

func (e evening) row(s Standing) games.Text {
	return e.Say("night.row", words.Arg("place", s.Place), words.Arg("name", e.entrant(s.Entrant)), words.Arg("points", s.Points), words.Arg("wins", s.Wins))
}

func (e evening) rows(skip, limit int) games.Text {
	return games.Lines(screen.Each(e.standings[skip:min(len(e.standings), skip+limit)], e.row)...)
}

// standingsPage is a page of a night's standings or, before there are any, of who is in. mine is the reader's table, if they have a game on.
func standingsPage(r screen.Reader, n *Night, user model.UserID, mine []screen.Listed, number int) screen.Screen {
	e, me := evening{Reader: r, Night: n, standings: n.Standings()}, n.Find(user)
	heading, lines := e.ofRounds("night.after_round", n.Counted), screen.Each(e.standings, e.row)
	if len(lines) == 0 {
		heading, lines = r.Say("night.nobody_ranked"), screen.Each(n.In(), e.entrant)
	}
	pages := max(1, (len(lines)+rowsOnPage-1)/rowsOnPage)
	number = min(number, pages-1)
	var own games.Text
	if i := slices.IndexFunc(e.standings, func(s Standing) bool { return s.Entrant == me }); i >= 0 {
		own = r.Say("night.own", words.Arg("place", e.standings[i].Place), words.Arg("points", e.standings[i].Points))
	}
	switch {
	case len(mine) > 0:
		own = games.Lines(r.Say("night.own_table", words.Arg("link", mine[0].At.Link())), own)
	case n.HasMore() && me >= 0 && n.Entrants[me].In:
		own = games.Lines(own, r.Say("night.own_in", words.Arg("round", n.Round()+1)))
	case n.HasMore():
		own = games.Lines(own, r.Say("night.own_out", words.Arg("channel", screen.Channel(n.Channel))))
	}
	s := screen.Page(e.title(), own, games.Lines(heading, games.Lines(lines[number*rowsOnPage:min(len(lines), (number+1)*rowsOnPage)]...)),
		screen.Small(r.Voice().Sentences(r.Say("night.points", words.Arg("points", TopPoints)), r.Say("night.ties"))))
	s.AddButtons(r.Turners(number, number+1 < pages, func(page int) route.Button { return pageButton{Night: n.ID, Page: page} })...)
	return s
}

// entered answers someone who is now in.
func entered(r screen.Reader, n *Night) screen.Screen {
	return screen.Plain(r.Say("night.own_in", words.Arg("round", n.Round()+1)))
}

// withdrawn answers someone who is now out.
func withdrawn(r screen.Reader, n *Night, user model.UserID) screen.Screen {
	return screen.Plain(games.Lines(r.Say("night.withdrawn"), screen.When(n.TableOf(user) != 0, r.Say("night.game_stands"))))
}
