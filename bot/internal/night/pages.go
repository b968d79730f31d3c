package night

import (
	"slices"
	"strconv"
	"strings"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store/model"
)

const (
	rowsOnPage   = 6
	tablesOnPage = 5
	namesInMenu  = 25 // Discord's limit
)

// pageOf cuts one page out of a list, and gives the buttons that turn to the others.
func pageOf[T any](r screen.Reader, all []T, size, page int, path func(page int) route.Button) ([]T, []discord.Button) {
	page = min(page, max(0, len(all)-1)/size)
	end := min(len(all), (page+1)*size)
	return all[page*size : end], r.Turners(page, end < len(all), path)
}

// own says where a person is playing, how they have done, and whether they are in for more.
func (v view) own(user model.UserID, boards []screen.Listed) games.Text {
	me := v.find(user)
	var lines []games.Text
	var seat table.Player
	for _, board := range boards {
		if i := slices.IndexFunc(board.Players, func(p table.Player) bool { return p.User == user }); i >= 0 {
			seat = board.Players[i]
			lines = append(lines, screen.When(seat.Presence != table.Left, v.Say("night.own_table", words.Arg("link", board.At.Link()))))
		}
	}
	if i := slices.IndexFunc(v.standings, func(s Standing) bool { return s.Entrant == me }); i >= 0 {
		lines = append(lines, v.Say("night.own", words.Arg("place", v.standings[i].Place), points(v.standings[i].Points)))
	}
	return games.Lines(append(lines, screen.When(v.hasMore(), v.outlook(v.Reader, me, seat)))...)
}

// standingsPage is a page of the standings or, before there are any, of who is in.
func (v view) standingsPage(own games.Text, page int) screen.Screen {
	heading, lines := v.ofRounds("night.after_round", v.Counted), screen.Each(v.standings, v.row)
	if len(lines) == 0 {
		heading, lines = v.Say("night.nobody_ranked"), screen.Each(v.in(), v.names.Marked)
	}
	lines, turners := pageOf(v.Reader, lines, rowsOnPage, page, func(page int) route.Button { return standingsButton{v.ID, page} })
	s := screen.Page(v.title(), own, games.Lines(heading, games.Lines(lines...)),
		screen.Small(v.Voice().Sentences(v.Say("night.points", points(TopPoints)), v.Say("night.ties"))))
	s.AddButtons(turners...)
	return s
}

// tablesPage is a page of who sits where in the latest round.
func (v view) tablesPage(own games.Text, boards []screen.Listed, page int) screen.Screen {
	lines, turners := pageOf(v.Reader, v.tableLines(boards), tablesOnPage, page, func(page int) route.Button { return tablesButton{v.ID, page} })
	s := screen.Page(v.title(), own, games.Lines(v.ofRounds("night.round_on", v.Round()), games.Lines(lines...)))
	s.AddButtons(turners...)
	return s
}

// hostPage has all that a host can do. A button that has nothing to do keeps its place.
func (v view) hostPage(page int) screen.Screen {
	status := games.Lines(v.ofRounds("night.round_on", v.soonestLast()), v.next())
	if v.Stage == Playing {
		status = v.progress()
	}
	s := screen.Page(v.title(), status, screen.Small(v.Say("night.host_page", v.name(v.Host))))
	more := screen.Button(v.Label("button.more_time", words.N(int(extraTime.Minutes()))), timeButton{Night: v.ID})
	last := v.Button("button.last_round", lastButton{Night: v.ID, Step: ask})
	more.Disabled, last.Disabled = !v.timed(), v.soonestLast() >= v.Rounds
	s.AddButtons(more, last)
	s.AddButtons(v.Button("button.end_night", endButton{Night: v.ID, Step: ask}))

	var people []discord.MenuOption
	for i := range v.Entrants {
		if v.takesPart(i) {
			at := screen.When(v.tableOf(i) != 0, v.Label("night.table", screen.Numbered(v.tableOf(i))))
			people = append(people, discord.MenuOption{Value: strconv.Itoa(i), Label: v.names.Bare(i), Detail: at})
		}
	}
	slices.SortFunc(people, func(a, b discord.MenuOption) int {
		return strings.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label))
	})
	people, turners := pageOf(v.Reader, people, namesInMenu, page, func(page int) route.Button { return hostButton{v.ID, page} })
	s.AddMenu(takeOutButton{Night: v.ID, Step: ask}, v.Label("menu.take_out"), people)
	s.AddButtons(turners...)
	return s
}

func (v view) askLast() screen.Screen {
	question := v.ofRounds("night.ask_last", v.soonestLast())
	return v.Confirm(question, "button.make_last", lastButton{Night: v.ID, Step: yes, Round: v.soonestLast()})
}

func (v view) askEnd() screen.Screen {
	unfinished := words.Arg("games", len(v.unfinished()))
	podium, playing := v.Say("night.end_no_podium"), v.Say("night.end_uncounted", unfinished)
	if v.finished() > 0 || v.hasPodium() {
		podium = v.Say("night.end_podium")
	}
	if v.finished() > 0 {
		playing = v.Say("night.end_tied", unfinished, points(tiePoints))
	}
	question := games.Lines(v.Say("night.ask_end"), podium, screen.When(v.Stage == Playing, playing),
		screen.When(v.hasMore(), v.Say("night.end_unplayed", words.Arg("rounds", v.Rounds-v.Round()))))
	return v.Confirm(question, "button.end_night", v.yesToEnd())
}

func (v view) askTakeOut(i int) screen.Screen {
	question := games.Lines(v.Say("night.ask_take_out", v.name(i)), screen.When(v.tableOf(i) != 0, v.Say("night.take_out_playing")))
	return v.Confirm(question, "button.take_out", takeOutButton{Night: v.ID, Step: yes, Round: v.Round(), Entrant: i})
}

// takenOut tells someone in the channel that the host has taken them out.
func takenOut(r screen.Reader, n *Night, i int) screen.Screen {
	user := n.Entrants[i].User
	s := screen.Plain(r.Voice().Sentences(r.Say("night.taken_out", words.Arg("name", games.Text("<@"+user+">"))),
		screen.When(n.hasMore(), r.Say("night.own_out", n.channel()))))
	s.Ping = []discord.ID{discord.ID(user)}
	return s
}

// cutShort tells some people in the channel that there will be no next round.
func cutShort(r screen.Reader, n *Night, users []model.UserID) screen.Screen {
	mentions := screen.Each(users, func(user model.UserID) games.Text { return games.Text("<@" + user + ">") })
	s := screen.Plain(r.Say("night.cut_short", words.Arg("who", games.Join(" ", mentions...)), words.Arg("round", n.Round()+1)))
	s.Ping = screen.Each(users, func(user model.UserID) discord.ID { return discord.ID(user) })
	return s
}

// entered answers someone who is now in. A latecomer has not seen the sign-up's word on DMs.
func entered(r screen.Reader, n *Night) screen.Screen {
	return screen.Plain(games.Lines(r.Say("night.own_in", words.Arg("round", n.Round()+1)), screen.When(n.Stage != SignUp, byDM(r, n))))
}

// withdrawn answers an entrant who is now out.
func withdrawn(r screen.Reader, n *Night, i int) screen.Screen {
	out := "night.withdrawn"
	if n.Stage == SignUp {
		out = "night.off_list"
	}
	return screen.Plain(games.Lines(r.Say(out),
		screen.When(n.tableOf(i) != 0, r.Say("night.game_stands")), screen.When(i == n.Host, r.Say("night.still_host"))))
}
