package screen

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store/model"
)

func (r Reader) lobby(b *table.Board, at Setting) Screen {
	h, game := &b.Heading, b.Game.In(r.Language)
	stack, pitch := Paragraphs, games.Text(game.Pitch)
	if h.Rematch { // it needs room for its calls, and for one more menu
		stack, pitch = games.Lines, ""
	}
	smallPrint := games.Lines(r.of(b.Unpinged, "lobby.unpinged"), r.Variant(game, h.Terms.Options), r.chosenFirst(h, at),
		r.unrated(h), When(!at.Solo, r.lobbyTerms(h, at)), r.channelTrouble(h, at))
	s, c := r.About(h, at, "", games.Lines(r.invitation(b, at), stack(
		games.Lines(pitch, Small(r.size(game, len(h.Players)-len(seatsWhere(h, invited)), h.Terms))),
		r.roster(h),
		games.Lines(r.lobbyAdvice(h, at), Small(smallPrint)))))
	s.Ping = pinged(b, at)
	if at.Role != "" {
		s.PingRoles = []discord.ID{discord.ID(at.Role)}
	}
	full := len(h.Players) == game.Max
	join := Styled(discord.Success, r.Button("button.join", route.Join{Table: h.ID}))
	add := r.Button("button.add_computer", route.Computer{Table: h.ID})
	join.Disabled, add.Disabled = full && !slices.ContainsFunc(h.Players, invited), full
	row := []discord.Button{join, Styled(discord.Primary, r.Button("button.start", route.Start{Table: h.ID})), add}
	if at.Solo {
		row = row[1:]
	}
	s.AddButtons(row...)
	s.AddButtons(r.Button("button.how_to_play", RulesButton(game, h.Terms.Options, 0)), r.Button("button.leave", route.Leave{Table: h.ID}))
	if len(h.Players) < game.Min || slices.ContainsFunc(h.Players, computer) {
		s.AddMenu(route.Level{Table: h.ID}, r.Label("menu.level"), r.levels(h.Terms.Level))
	}
	var seats []discord.MenuOption
	for i, p := range h.Players {
		if games.Seat(i) != h.Host {
			seats = append(seats, discord.MenuOption{Value: p.Key(), Label: c.plain[i]})
		}
	}
	s.AddMenu(route.Free{Table: h.ID}, r.Label("menu.free"), seats)
	if h.Rematch {
		r.otherGames(&s, h, at, "menu.switch")
	}
	return s
}

// invitation is the lines with which a new lobby calls people.
func (r Reader) invitation(b *table.Board, at Setting) games.Text {
	return games.Lines(r.mention(b, at, cmp.Or(When(b.Rematch, "call.rematch"), "call.invited")),
		When(at.Role != "", r.Say("call.role", words.Arg("role", Role(at.Role)))))
}

// Role mentions a role, which is notified only if the message's PingRoles has it.
func Role(id model.RoleID) games.Text { return games.Text("<@&" + id + ">") }

// otherGames adds the menu that changes a rematch's game, to any that has room for its people.
func (r Reader) otherGames(s *Screen, h *table.Heading, at Setting, placeholder string) {
	var options []discord.MenuOption
	for _, game := range at.Shelf {
		if game = game.In(r.Language); game.ID != h.Game.ID && len(seatsWhere(h, staying)) <= game.Max {
			options = append(options, discord.MenuOption{Value: game.ID, Label: game.Name, Detail: game.Pitch})
		}
	}
	s.AddMenu(route.Switch{Table: h.ID}, r.Label(placeholder), options)
}

func staying(p table.Player) bool { return !p.Computer && p.Presence != table.Left }

// unrated says why a game is not rated, if that comes from where or how it was opened.
func (r Reader) unrated(h *table.Heading) games.Text {
	practice, outside := "result.practice", "result.outside"
	if h.Status == table.Lobby {
		practice, outside = "lobby.practice", "lobby.outside"
	}
	erased := h.Terms.Keep > 0 && !h.Terms.Dealt
	return games.Lines(When(h.Terms.Practice && (h.Status == table.Lobby || !erased), r.Say(practice)),
		When(erased, r.Say(outside, words.N(int(h.Terms.Keep/(24*time.Hour))))))
}

// size says how many can play, how many are best, and how long so many take at a live table, with the computers that they need.
func (r Reader) size(game games.Game, players int, terms table.Terms) games.Text {
	size := r.Say("lobby.size", words.Arg("min", game.Min), words.Arg("max", game.Max))
	if game.Best > 0 {
		size = r.Say("lobby.size_best", words.Arg("min", game.Min), words.Arg("max", game.Max), words.Arg("best", game.Best))
	}
	setup, err := game.Setup(max(players, game.Min), 0, terms.Options)
	if err != nil || game.Minutes == nil || terms.Slow {
		return size
	}
	minutes := words.N(game.Minutes(setup))
	if setup.Players == game.Best {
		return Dotted(size, r.Say("lobby.length", minutes))
	}
	return Dotted(size, r.Say("lobby.length_with", minutes, words.Arg("players", setup.Players)))
}

func (r Reader) roster(h *table.Heading) games.Text {
	return games.Lines(Each(seatsWhere(h, anyone), func(seat games.Seat) games.Text {
		p := h.Players[seat]
		return Dotted(games.Text(seat.String()),
			When(p.Computer, r.Say("lobby.computer", r.level(h))),
			When(seat == h.Host, r.Say("lobby.host")),
			When(p.Wins > 0, r.Say("wins", words.N(p.Wins))),
			When(p.Opens, r.Say("lobby.opens")),
			When(invited(p), r.Say("lobby.invited")))
	})...)
}

func (r Reader) lobbyAdvice(h *table.Heading, at Setting) games.Text {
	switch missing := h.Game.Min - len(h.Players); {
	case at.Solo:
		return r.Say("lobby.solo")
	case slices.ContainsFunc(h.Players, invited) && !h.Rematch:
		return r.of(seatsWhere(h, invited), "lobby.kept")
	case slices.ContainsFunc(h.Players, invited):
		return r.Say("lobby.awaiting")
	case missing > 0:
		return r.Say("lobby.short", words.N(missing))
	case len(h.Players) == h.Game.Max:
		return r.Say("lobby.full")
	}
	return r.Say("lobby.open")
}

func (r Reader) chosenFirst(h *table.Heading, at Setting) games.Text {
	first := h.Terms.First
	if first.User == "" {
		return ""
	}
	if i := slices.IndexFunc(h.Players, func(p table.Player) bool { return p.User == first.User }); i >= 0 {
		return r.Say("lobby.first", words.Who(games.Seat(i)))
	}
	if at.Nameless {
		return r.Say("lobby.first_absent")
	}
	// The name goes into a Text, where it must not be read as a seat's mark.
	return r.Say("lobby.first", words.Arg("who", strings.ReplaceAll(string(r.Name(first.Name)), "}", `\}`)))
}

func (r Reader) lobbyTerms(h *table.Heading, at Setting) games.Text {
	secrets := "lobby.by_dm"
	switch {
	case at.NoDMs:
		secrets = "lobby.no_dms"
	case h.Terms.NoDMs:
		secrets = "lobby.in_channel"
	}
	return r.Voice().Sentences(When(!faceUp(h), r.Say(secrets)),
		When(!h.Terms.Practice, r.Say("lobby.pace", words.Arg("time", r.Span(h.Terms.TurnTime)))),
		When(h.Terms.Thread && !h.Rematch, r.Say("lobby.thread")), r.Say("lobby.closes", By(h.Deadline)))
}

// faceUp reports whether a table's game is known to have no secret moves.
func faceUp(h *table.Heading) bool {
	setup, err := h.Game.Setup(max(len(h.Players), h.Game.Min), 0, h.Terms.Options)
	return err == nil && h.Game.FaceUp != nil && h.Game.FaceUp(setup)
}

func (r Reader) levels(chosen games.Level) []discord.MenuOption {
	return Each([]games.Level{games.Easy, games.Normal, games.Hard}, func(level games.Level) discord.MenuOption {
		key := "level." + string(level)
		return discord.MenuOption{Value: string(level), Label: r.Label(key + ".choice"), Detail: r.Label(key + ".about"), Default: level == chosen}
	})
}

// startedLobby is what stays of a lobby.
func (r Reader) startedLobby(b *table.Board, at Setting) Screen {
	h := &b.Heading
	s, _ := r.About(h, at, "", games.Lines(
		r.of(seatsWhere(h, anyone), "lobby.started"),
		When(at.InThread, r.Say("lobby.playing_in", words.Arg("channel", Channel(at.Channel)))),
		Small(r.computers(h))))
	return s
}

func (r Reader) seed(h *table.Heading) games.Text {
	return When(h.SeedHash != "", r.Say("table.seed", words.Arg("hash", h.SeedHash)))
}
