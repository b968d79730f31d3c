package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store"
)

func (r Reader) lobby(b *table.Board, at Setting) Screen {
	h, game := &b.Heading, b.Game.In(r.Language)
	stack, pitch := paragraphs, games.Text(game.Pitch)
	if h.Rematch { // it needs room for its calls, and for one more menu
		stack, pitch = games.Lines, ""
	}
	s, c := r.about(h, at, "", games.Lines(r.invitation(b, at), stack(
		games.Lines(pitch, small(r.size(game, len(h.Players), h.Terms))),
		r.roster(h),
		games.Lines(r.lobbyAdvice(h, at), small(games.Lines(chosenOptions(game, h.Terms.Options), r.chosenFirst(h, at), r.unrated(h), when(!at.Solo, r.lobbyTerms(h, at)), r.handicaps(h, at)))))))
	if s.Ping = pinged(b, at); at.Role != "" {
		s.PingRoles = []discord.ID{discord.ID(at.Role)}
	}
	full := len(h.Players) == game.Max
	join, add := styled(discord.Success, r.button("join", route.At(route.Join, h.ID))), r.button("add_computer", route.At(route.Computer, h.ID))
	join.Disabled, add.Disabled = full && !slices.ContainsFunc(h.Players, invited), full
	row := []discord.Button{join, styled(discord.Primary, r.button("start", route.At(route.Start, h.ID))), add}
	if at.Solo {
		row = row[1:]
	}
	s.buttons(row...)
	s.buttons(r.button("how_to_play", rulesPath(game, h.Terms.Options, 0)), r.button("leave", route.At(route.Leave, h.ID)))
	if len(h.Players) < game.Min || slices.ContainsFunc(h.Players, computer) {
		s.menu(route.At(route.Level, h.ID), r.label("menu.level"), r.levels(h.Terms.Level))
	}
	var seats []discord.MenuOption
	for i, p := range h.Players {
		if games.Seat(i) != h.Host {
			seats = append(seats, discord.MenuOption{Value: p.Key(), Label: c.plain[i]})
		}
	}
	s.menu(route.At(route.Free, h.ID), r.label("menu.free"), seats)
	if h.Rematch {
		r.otherGames(&s, h, at, "menu.switch")
	}
	return s
}

// invitation is the lines with which a new lobby calls people.
func (r Reader) invitation(b *table.Board, at Setting) games.Text {
	return games.Lines(r.mention(b, at, cmp.Or(when(b.Rematch, "call.rematch"), "call.invited")),
		when(at.Role != "", r.say("call.role", words.Arg("role", role(at.Role)))))
}

func role(id store.RoleID) games.Text { return games.Text("<@&" + id + ">") }

// otherGames adds the menu that changes a rematch's game, to any that has room for its people.
func (r Reader) otherGames(s *Screen, h *table.Heading, at Setting, placeholder string) {
	var options []discord.MenuOption
	for _, game := range at.Shelf {
		if game = game.In(r.Language); game.ID != h.Game.ID && len(seatsWhere(h, staying)) <= game.Max {
			options = append(options, discord.MenuOption{Value: game.ID, Label: game.Name, Detail: game.Pitch})
		}
	}
	s.menu(route.At(route.Switch, h.ID), r.label(placeholder), options)
}

func staying(p table.Player) bool { return !p.Computer && p.Presence != table.Left }

// unrated says why a game is not rated, if that comes from where or how it was opened.
func (r Reader) unrated(h *table.Heading) games.Text {
	practice, outside := "result.practice", "result.outside"
	if h.Status == table.Lobby {
		practice, outside = "lobby.practice", "lobby.outside"
	}
	erased := h.Terms.Keep > 0 && !h.Terms.Dealt
	return games.Lines(when(h.Terms.Practice && (h.Status == table.Lobby || !erased), r.say(practice)),
		when(erased, r.say(outside, words.N(int(h.Terms.Keep/(24*time.Hour))))))
}

// size says how many can play, how many are best, and how long so many take at a live table.
func (r Reader) size(game games.Game, players int, terms table.Terms) games.Text {
	size := r.say("lobby.size", words.Arg("min", game.Min), words.Arg("max", game.Max))
	if game.Best > 0 {
		size = r.say("lobby.size_best", words.Arg("min", game.Min), words.Arg("max", game.Max), words.Arg("best", game.Best))
	}
	setup, err := game.Setup(max(players, game.Min), 0, terms.Options)
	if err != nil || game.Minutes == nil || terms.Slow {
		return size
	}
	return dotted(size, r.say("lobby.length", words.N(game.Minutes(setup))))
}

func (r Reader) roster(h *table.Heading) games.Text {
	return games.Lines(each(seatsWhere(h, anyone), func(seat games.Seat) games.Text {
		p := h.Players[seat]
		return dotted(games.Text(seat.String()),
			when(p.Computer, r.say("lobby.computer", r.level(h))),
			when(seat == h.Host, r.say("lobby.host")),
			when(p.Wins > 0, r.say("wins", words.N(p.Wins))),
			when(p.Opens, r.say("lobby.opens")),
			when(invited(p), r.say("lobby.invited")))
	})...)
}

func (r Reader) lobbyAdvice(h *table.Heading, at Setting) games.Text {
	switch missing := h.Game.Min - len(h.Players); {
	case at.Solo:
		return r.say("lobby.solo")
	case slices.ContainsFunc(h.Players, invited) && !h.Rematch:
		return r.of(seatsWhere(h, invited), "lobby.kept")
	case slices.ContainsFunc(h.Players, invited):
		return r.say("lobby.awaiting")
	case missing > 0:
		return r.say("lobby.short", words.N(missing))
	case len(h.Players) == h.Game.Max:
		return r.say("lobby.full")
	}
	return r.say("lobby.open")
}

// chosenOptions words what this table does differently: from the game's own description, never from what was typed.
func chosenOptions(game games.Game, chosen games.Options) games.Text {
	return games.Lines(each(game.Options, func(o games.Option) games.Text {
		for _, v := range o.Values {
			if strings.EqualFold(v.Name, chosen[o.Name]) {
				return dotted(games.Say("**%s: %s**", cmp.Or(o.Label, o.Name), cmp.Or(v.Label, v.Name)), games.Text(v.About))
			}
		}
		n, err := strconv.Atoi(chosen[o.Name])
		return when(err == nil, games.Say("**%s: %d**", cmp.Or(o.Label, o.Name), n))
	})...)
}

func (r Reader) chosenFirst(h *table.Heading, at Setting) games.Text {
	first := h.Terms.First
	if first.User == "" {
		return ""
	}
	if i := slices.IndexFunc(h.Players, func(p table.Player) bool { return p.User == first.User }); i >= 0 {
		return r.say("lobby.first", words.Who(games.Seat(i)))
	}
	if at.Nameless {
		return r.say("lobby.first_absent")
	}
	// The name goes into a Text, where it must not be read as a seat's mark.
	return r.say("lobby.first", words.Arg("who", strings.ReplaceAll(string(r.name(first.Name)), "}", `\}`)))
}

func (r Reader) lobbyTerms(h *table.Heading, at Setting) games.Text {
	secrets := "lobby.by_dm"
	switch {
	case at.NoDMs:
		secrets = "lobby.no_dms"
	case h.Terms.NoDMs:
		secrets = "lobby.in_channel"
	}
	return r.voice().Sentences(when(!faceUp(h), r.say(secrets)), when(!h.Terms.Practice, r.say("lobby.pace", words.Arg("time", r.span(h.Terms.TurnTime)))),
		when(h.Terms.Thread && !h.Rematch, r.say("lobby.thread")), r.say("lobby.closes", by(h.Deadline)))
}

// faceUp reports whether a table's game is known to have no secret moves.
func faceUp(h *table.Heading) bool {
	setup, err := h.Game.Setup(max(len(h.Players), h.Game.Min), 0, h.Terms.Options)
	return err == nil && h.Game.FaceUp != nil && h.Game.FaceUp(setup)
}

func (r Reader) levels(chosen games.Level) []discord.MenuOption {
	return each([]games.Level{games.Easy, games.Normal, games.Hard}, func(level games.Level) discord.MenuOption {
		key := "level." + string(level)
		return discord.MenuOption{Value: string(level), Label: r.label(key + ".choice"), Detail: r.label(key + ".about"), Default: level == chosen}
	})
}

// startedLobby is what stays of a lobby. It keeps the seed's hash in the channel for good.
func (r Reader) startedLobby(b *table.Board, at Setting) Screen {
	h := &b.Heading
	s, _ := r.about(h, at, "", games.Lines(
		r.of(seatsWhere(h, anyone), "lobby.started"),
		when(at.InThread, r.say("lobby.playing_in", words.Arg("channel", channel(at.Channel)))),
		small(games.Lines(r.computers(h), r.seed(h)))))
	return s
}

func (r Reader) seed(h *table.Heading) games.Text {
	return when(h.SeedHash != "", r.say("table.seed", words.Arg("hash", h.SeedHash)))
}
