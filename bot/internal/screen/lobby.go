package screen

import (
	"maps"
	"slices"
	"strconv"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
)

func lobby(b *table.Board) Screen {
	h := &b.Heading
	s, c := tableCard(h, liveColor,
		games.Text(h.Game.Pitch),
		games.Lines(games.Say("**Players** (%d to %d)", h.Game.Min, h.Game.Max), roster(h)),
		games.Lines(lobbyAdvice(h), chosenOptions(h)),
		lobbySmallPrint(h), textOnly(h))
	full := len(h.Players) == h.Game.Max
	join, computer := styled(discord.Success, button("Join", route.At(route.Join, h.ID))), button("Add computer", route.At(route.Computer, h.ID))
	join.Disabled, computer.Disabled = full && !anyPlayer(h, invited), full
	s.buttons(join, styled(discord.Primary, button("Start", route.At(route.Start, h.ID))), computer)
	s.buttons(button("How to play", route.To(route.Rules, h.Game.ID, 0)), button("Leave", route.At(route.Leave, h.ID)))
	if len(h.Players) < h.Game.Min || anyPlayer(h, func(p table.Player) bool { return p.Computer }) {
		s.menu(route.At(route.Level, h.ID), "How well computers play", levels(h.Terms.Level))
	}
	var seats []discord.MenuOption
	for i, p := range h.Players {
		if games.Seat(i) != h.Host {
			seats = append(seats, discord.MenuOption{Value: p.Key(), Label: c.plain[i]})
		}
	}
	s.menu(route.At(route.Free, h.ID), "Host: free a seat", seats)
	s.ping(b, "rematch? Tap **Join**.")
	return s
}

func invited(p table.Player) bool { return p.Presence == table.Invited }

func anyPlayer(h *table.Heading, fits func(table.Player) bool) bool {
	return slices.ContainsFunc(h.Players, fits)
}

func roster(h *table.Heading) games.Text {
	rows := make([]games.Text, len(h.Players))
	for i, p := range h.Players {
		seat := games.Seat(i)
		rows[i] = games.Join(" · ", games.Text(seat.String()),
			when(p.Computer, games.Say("computer (%s)", h.Terms.Level)),
			when(seat == h.Host, games.Text("host")),
			when(p.Wins > 0, games.Count(p.Wins, "win")),
			when(p.Opens, games.Text("goes first")),
			when(invited(p), games.Text("**not in yet**")))
	}
	return games.Lines(rows...)
}

func lobbyAdvice(h *table.Heading) games.Text {
	switch missing := h.Game.Min - len(h.Players); {
	case anyPlayer(h, invited):
		return "The rematch starts when everyone has tapped **Join**. Or tap **Start** to play without those not in yet."
	case missing > 0:
		return games.Say("Tap **Join** to play. **Start** begins now, with %v to make up the numbers.", games.Count(missing, "computer"))
	case len(h.Players) == h.Game.Max:
		return "The table is full. Any player can tap **Start**."
	}
	return "Tap **Join** to play. Any player can tap **Start**."
}

// chosenOptions words what this table does differently.
func chosenOptions(h *table.Heading) games.Text {
	var rows []games.Text
	for _, option := range slices.Sorted(maps.Keys(h.Terms.Options)) {
		rows = append(rows, optionLine(h.Game, option, h.Terms.Options[option]))
	}
	if first := h.Terms.First; first.User != "" {
		who := games.Text(unmarked(name(first.Name)))
		if i := slices.IndexFunc(h.Players, func(p table.Player) bool { return p.User == first.User }); i >= 0 {
			who = games.Text(games.Seat(i).String())
		} else if h.Nameless {
			who = "A player still to join"
		}
		rows = append(rows, who+" goes first, so this game is not rated.")
	}
	return games.Lines(rows...)
}

// unmarked keeps a name that goes into a Text from being read as a seat's mark.
func unmarked(escaped string) string {
	var out []rune
	for _, r := range escaped {
		if r == '}' {
			out = append(out, '\\')
		}
		out = append(out, r)
	}
	return string(out)
}

// optionLine words an option from the game's own description, never from what was typed.
func optionLine(game games.Game, option, value string) games.Text {
	for _, o := range game.Options {
		if o.Name != option {
			continue
		}
		for _, v := range o.Values {
			if v.Name == value {
				return games.Say("`%s: %s` · %s", o.Name, v.Name, v.About)
			}
		}
		if n, err := strconv.Atoi(value); err == nil {
			return games.Say("`%s: %d`", o.Name, n)
		}
	}
	return ""
}

func lobbySmallPrint(h *table.Heading) games.Text {
	secrets := "If you join, any secret moves come by DM (you can turn that off)."
	if h.Terms.NoDMs {
		secrets = "Secret moves are made here, where only you see them."
	}
	return games.Text(small(join(" ", secrets, span(h.Terms.TurnTime)+" a move.",
		when(h.Terms.Thread && !h.Rematch, "Play moves to a thread."),
		"This lobby closes "+countdown(h.Deadline)+".")))
}

func levels(chosen games.Level) []discord.MenuOption {
	options := []discord.MenuOption{
		{Value: string(games.Easy), Label: "Computers: easy", Detail: "They make a beginner's mistakes"},
		{Value: string(games.Normal), Label: "Computers: normal", Detail: "They play sensibly"},
		{Value: string(games.Hard), Label: "Computers: hard", Detail: "They play to win, and never peek"},
	}
	for i := range options {
		options[i].Default = options[i].Value == string(chosen)
	}
	return options
}

// startedLobby is what stays of a lobby. It keeps the seed's hash in the channel for good.
func startedLobby(b *table.Board) Screen {
	seats := seatsWhere(&b.Heading, func(table.Player) bool { return true })
	s, _ := tableCard(&b.Heading, quietColor, games.Lines(
		games.Say("Started with %v.", games.List(seats)),
		when(b.Terms.Thread, games.Say("Playing in <#%s>.", b.Channel)),
		games.Text(small(seedCaption+"`"+b.SeedHash+"`"))))
	return s
}
