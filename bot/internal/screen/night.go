package screen

import (
	"slices"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/night"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store"
)

// What is said about a night in reply.
const (
	CardComing Phrase = "night.card_coming"
	NightEnded Phrase = "night.ended"
)

// These keep a card, and a page of its people, to one screen.
const (
	namesOnCard = 12
	rowsInWords = 8
	rowsOnPage  = 6
)

// evening is a night as it is to be worded.
type evening struct {
	Reader
	*night.Night
	standings []night.Standing
	skew      time.Duration // how far the night's clock is ahead of the calendar
	nameless  bool
}

func nightPath(verb route.Verb, id store.NightID, numbers ...int) route.Path {
	return route.To(verb, "", append([]int{int(id)}, numbers...)...)
}

// NightMark is the id of a button that every card of a night has.
func NightMark(id store.NightID) string { return nightPath(route.Night, id, 0).String() }

// NightCard is a night's public message. A nameless one calls people by number, since a name may be why Discord refused it.
func (r Reader) NightCard(n *night.Night, skew time.Duration, nameless bool) Screen {
	standings := n.Standings()
	return r.either(func(r Reader) Screen {
		e := evening{r, n, standings, skew, nameless}
		switch n.Stage {
		case night.SignUp:
			return e.signUp()
		case night.Playing:
			return e.round()
		case night.Break:
			return e.pause()
		default:
			return e.podium()
		}
	})
}

func (e evening) title() games.Text { return e.say("night.title", e.game(e.Game)) }

func (e evening) at(t time.Time) words.Argument { return by(t.Add(-e.skew)) }

// bare is an entrant's name where there is no Markdown. Long ones are cut, as there may be many.
func (e evening) bare(i int) string {
	const most = 16
	if name := clean(e.Entrants[i].Name); name != "" && !e.nameless {
		return clip(name, most)
	}
	return e.label("name.player", words.Arg("seat", i+1))
}

func (e evening) entrant(i int) games.Text { return games.Text(escape(e.bare(i))) }

func (e evening) host() words.Argument { return words.Arg("name", e.entrant(e.Host)) }

func (e evening) ofRounds(key string, round int) games.Text {
	return e.say(key, words.Arg("round", round), words.Arg("rounds", e.Rounds))
}

// doors are the buttons that let people in and out, and that begin the next round.
func (e evening) doors(s *Screen) {
	row := []discord.Button{styled(discord.Success, e.button("enter", nightPath(route.Enter, e.ID))), e.button("withdraw", nightPath(route.Withdraw, e.ID))}
	if e.Stage != night.Playing {
		row = append(row, styled(discord.Primary, e.button("begin", nightPath(route.Begin, e.ID, e.Round()+1))))
	}
	if e.HasMore() {
		s.buttons(row...)
	}
}

func (e evening) more(key string) discord.Button {
	return e.button(key, nightPath(route.Night, e.ID, 0))
}

func (e evening) signUp() Screen {
	in := e.In()
	names := each(in[max(0, len(in)-namesOnCard):], e.entrant) // the latest, who are looking for their own
	if len(in) > namesOnCard {
		names = append(names, e.say("season.more", words.N(len(in)-namesOnCard)))
	}
	begins := e.say("night.begins_at", e.at(e.Clock.Deadline), e.host())
	if e.Clock.ByTap {
		begins = games.Lines(e.say("night.begins_by_tap", e.host()), small(e.say("night.anyone_begins", e.at(e.Clock.HostDue()))))
	}
	s := page(e.title(),
		games.Lines(games.Text(e.Game.In(e.Language).Pitch), small(dotted(
			e.say("night.rounds", words.N(e.Rounds)),
			when(e.Minutes() > 0, e.say("lobby.length", words.N(e.Rounds*e.Minutes()))),
			e.say("lobby.size", words.Arg("min", e.Game.Min), words.Arg("max", night.MaxPeople))))),
		e.say("night.entered", words.N(len(in)), words.Arg("names", words.Series(e.voice(), names))),
		games.Lines(e.say("night.invitation"), e.shortBy(e.Game.Min-len(in)), begins, when(!e.Terms.NoDMs, small(e.say("lobby.by_dm")))))
	e.doors(&s)
	s.buttons(e.button("how_to_play", rulesPath(e.Game, e.Terms.Options, 0)), e.more("who_is_in"))
	return s
}

func (e evening) shortBy(missing int) games.Text {
	return when(missing > 0, e.say("night.short", words.N(missing)))
}

func (e evening) round() Screen {
	limit := e.say("night.limit", e.at(e.Clock.Deadline))
	if e.Clock.Rushed {
		limit = e.say("night.rushed")
	}
	s := page(e.title(),
		games.Lines(e.ofRounds("night.round_on", e.Round()), e.say("night.tables_on", words.N(len(e.Unfinished()))), small(limit)),
		when(e.HasMore(), e.say("night.latecomers", words.N(len(e.In())))))
	e.doors(&s)
	s.buttons(e.more("my_table"))
	return s
}

func (e evening) pause() Screen {
	s := page(e.title(),
		games.Lines(e.ofRounds("night.after_round", e.Counted), when(!e.Pictures, e.rows(0, rowsInWords))),
		games.Lines(e.say("night.next_round", words.Arg("round", e.Round()+1), e.at(e.Clock.Deadline), e.host()),
			small(e.say("night.latecomers", words.N(len(e.In()))))))
	s.Picture = e.standingsPicture()
	e.doors(&s)
	s.buttons(e.more("standings"))
	return s
}

func (e evening) podium() Screen {
	var why games.Text
	if e.Reason != "" {
		why = e.say("night.closed." + string(e.Reason))
	}
	if len(e.standings) == 0 {
		s := page(e.title(), why, e.say("night.no_result"))
		s.buttons(e.more("who_is_in"))
		return s
	}
	var winners, medalled []games.Text
	for _, s := range e.standings {
		if s.Place == 1 {
			winners = append(winners, e.entrant(s.Entrant))
		}
		if s.Place < len(medals) {
			medalled = append(medalled, e.say("season.winner", words.Arg("medal", medals[s.Place]), words.Arg("name", e.entrant(s.Entrant)), words.Arg("points", s.Points)))
		}
	}
	crown := e.say("night.winner", words.Arg("name", winners[0]))
	if len(winners) > 1 {
		crown = e.say("night.winners", words.N(len(winners)))
	}
	s := page(e.title(), games.Lines(crown, games.Lines(e.first(podiumRows, medalled)...),
		small(games.Lines(when(e.tieBroken(), e.say("night.ties")), why, when(why != "", e.ofRounds("night.counted", e.Counted))))))
	s.Picture = e.standingsPicture()
	s.buttons(styled(discord.Success, e.button("again", nightPath(route.Again, e.ID))), e.more("standings"))
	return s
}

// tieBroken reports whether someone on the podium is ahead of another with the same points.
func (e evening) tieBroken() bool {
	for i, s := range e.standings[1:] {
		if above := e.standings[i]; above.Place < len(medals) && above.Points == s.Points && above.Place != s.Place {
			return true
		}
	}
	return false
}

func (e evening) row(s night.Standing) games.Text {
	return e.say("night.row", words.Arg("place", s.Place), words.Arg("name", e.entrant(s.Entrant)), words.Arg("points", s.Points), words.Arg("wins", s.Wins))
}

func (e evening) rows(skip, limit int) games.Text {
	return games.Lines(each(e.standings[skip:min(len(e.standings), skip+limit)], e.row)...)
}

// NightPage is a page of a night's standings or, before there are any, of who is in. mine is the reader's table, if they have a game on.
func (r Reader) NightPage(n *night.Night, user store.UserID, mine []Listed, number int) Screen {
	e, me := evening{Reader: r, Night: n, standings: n.Standings()}, n.Find(user)
	heading, lines := e.ofRounds("night.after_round", n.Counted), each(e.standings, e.row)
	if len(lines) == 0 {
		heading, lines = r.say("night.nobody_ranked"), each(n.In(), e.entrant)
	}
	pages := max(1, (len(lines)+rowsOnPage-1)/rowsOnPage)
	number = min(number, pages-1)
	var own games.Text
	if i := slices.IndexFunc(e.standings, func(s night.Standing) bool { return s.Entrant == me }); i >= 0 {
		own = r.say("night.own", words.Arg("place", e.standings[i].Place), words.Arg("points", e.standings[i].Points))
	}
	switch {
	case len(mine) > 0:
		own = games.Lines(r.say("night.own_table", words.Arg("link", mine[0].At.link())), own)
	case n.HasMore() && me >= 0 && n.Entrants[me].In:
		own = games.Lines(own, r.say("night.own_in", words.Arg("round", n.Round()+1)))
	case n.HasMore():
		own = games.Lines(own, r.say("night.own_out", words.Arg("channel", channel(n.Channel))))
	}
	s := page(e.title(), own, games.Lines(heading, games.Lines(lines[number*rowsOnPage:min(len(lines), (number+1)*rowsOnPage)]...)),
		small(r.voice().Sentences(r.say("night.points", words.Arg("points", night.TopPoints)), r.say("night.ties"))))
	s.buttons(r.turners(number, number+1 < pages, func(page int) route.Path { return nightPath(route.Night, n.ID, page) })...)
	return s
}

// onward is the first button of a result: its rematch or, at a night's table, the way back to the night.
func (r Reader) onward(h *table.Heading) discord.Button {
	if h.Terms.Night != 0 {
		return r.button("standings", nightPath(route.Night, h.Terms.Night, 0))
	}
	return r.button("rematch", route.At(route.Rematch, h.ID))
}

// afterwards says the same in a panel.
func (r Reader) afterwards(h *table.Heading) games.Text {
	if h.Terms.Night != 0 {
		return r.say("night.game_over")
	}
	return r.say("panel.over")
}

// Entered answers someone who is now in.
func (r Reader) Entered(n *night.Night) Screen {
	return plain(r.say("night.own_in", words.Arg("round", n.Round()+1)))
}

// Withdrawn answers someone who is now out.
func (r Reader) Withdrawn(n *night.Night, user store.UserID) Screen {
	return plain(games.Lines(r.say("night.withdrawn"), when(n.TableOf(user) != 0, r.say("night.game_stands"))))
}
