package screen

import (
	"slices"
	"strings"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
)

// Board is a table's message in the channel.
func Board(b *table.Board) Screen {
	switch {
	case b.Past && b.Status == table.Lobby:
		return startedLobby(b)
	case b.Past:
		s, _ := tableCard(&b.Heading, quietColor, games.Join("\n", notes(b.Notes), b.Scene.Story, when(b.Scene.Story == "", games.Text("Play goes on below."))))
		return s
	case b.Status == table.Lobby:
		return lobby(b)
	}
	s, c := position(b)
	switch b.Status {
	case table.Finished:
		s.buttons(styled(discord.Success, button("Rematch", route.At(route.Rematch, b.ID))),
			button("Recap", route.At(route.Recap, b.ID, 0)), button("Replay", route.At(route.Replay, b.ID, 0)))
	case table.Running, table.Paused:
		s.choices(c, &b.Heading, b.Ask, nil)
		s.buttons(controls(b)...)
		s.buttons(ballots(b)...)
		s.ping(b, "your move.")
	case table.Lobby, table.Closed:
	}
	return s
}

// Onlooker is the board as a private answer to someone who cannot act on it.
func Onlooker(b *table.Board, notice string) Screen {
	if b.Status == table.Lobby {
		return Say(notice)
	}
	s, _ := position(b)
	s.Content = notice
	return s
}

// position is a board without its buttons.
func position(b *table.Board) (Screen, cast) {
	color, where, status := liveColor, games.Lines(bold(b.Scene.Phase), b.Scene.Position), games.Text("")
	switch b.Status {
	case table.Finished:
		color, status = resultColor, ranking(b)
	case table.Closed:
		color, where, status = quietColor, "", ending(b.Reason)
	case table.Paused:
		color, status = quietColor, games.Lines(pauseLine(&b.Heading), polls(b))
	case table.Running, table.Lobby:
		status = games.Lines(waitLines(b), polls(b))
	}
	s, c := tableCard(&b.Heading, color, games.Lines(notes(b.Notes), b.Scene.Story), where, status,
		games.Lines(standIns(&b.Heading), textOnly(&b.Heading)))
	s.Embeds[0].Footer = lines(s.Embeds[0].Footer, when(b.SeedHash != "", seedCaption+b.SeedHash))
	if !b.NoFiles && b.Status != table.Closed {
		s.Picture = c.picture(b.Scene.Picture)
	}
	return s, c
}

func waitLines(b *table.Board) games.Text {
	who := games.List(b.Thinking)
	if b.Automatic {
		return games.Say("💭 %v %s thinking…", who, isAre(b.Thinking))
	}
	call := games.Say("👉 Thinking: %v. Tap **Play** for your secret move%s.", who, when(!b.Terms.NoDMs, ", or use your DM"))
	if b.Ask != nil {
		call = games.Say("👉 **%v**: %v", who, b.Ask.Prompt)
	}
	return games.Lines(call, clockLine(&b.Heading))
}

func isAre(seats []games.Seat) string {
	if len(seats) == 1 {
		return "is"
	}
	return "are"
}

func clockLine(h *table.Heading) games.Text {
	if h.Hurried {
		return games.Say("⏳ Time is up %s.", countdown(h.Deadline))
	}
	return games.Text(small("No hurry. Left alone, this table closes " + countdown(h.Deadline) + "."))
}

func pauseLine(h *table.Heading) games.Text {
	if h.Reason == table.Break {
		return games.Say("⏸️ **Paused for a break.** Play goes on %s, or when any player taps **Resume**.", countdown(h.Deadline))
	}
	why := "⏸️ **Paused.**"
	if h.Reason == table.Deserted {
		why = "⏸️ **Paused, since nobody is playing.**"
	}
	return games.Say("%s Any player can tap **Resume**. Otherwise the table closes %s.", why, countdown(h.Deadline))
}

func ending(why table.Reason) games.Text {
	said := map[table.Reason]games.Text{
		table.Asked:    "This table was ended by its players.",
		table.Deserted: "Everyone has left this table.",
		table.Expired:  "This table was idle for too long, and has closed.",
		table.ByAdmin:  "An admin ended this table.",
		table.Homeless: "This table has closed, since the bot can no longer post in its channel.",
	}
	return bold(said[why]) + " `/play` opens a new one."
}

// notes words what happened at the table, a line for each kind.
func notes(all []table.Note) games.Text {
	if len(all) == 0 {
		return ""
	}
	noThread := slices.ContainsFunc(all, func(n table.Note) bool { return n.Kind == table.NoThread })
	rows := []games.Text{when(noThread, games.Text("🧵 No thread could be opened (the bot needs **Create Public Threads**), so play stays here."))}
	for _, kind := range []struct {
		table.NoteKind
		words string
	}{
		{table.Filled, "🤖 To make up the numbers, the computer plays %v."},
		{table.FirstDrawn, "🎲 The player named to go first did not join, so the lot fell to %v."},
		{table.Late, "⏰ Time ran out, so a computer moved for %v."},
		{table.Skipped, "⏭️ The others did not wait, so a computer moved for %v."},
		{table.Replaced, "⏰ Time ran out twice in a row, so a computer has taken over for %v."},
		{table.Returned, "👋 Back in their seat: %v."},
		{table.Quit, "🚪 %v left, and a computer plays on for them."},
		{table.Unreached, "✉️ DMs do not reach %v: tap **Play** below instead."},
	} {
		var seats []games.Seat
		for _, note := range all {
			if note.Kind == kind.NoteKind {
				seats = append(seats, note.Seat)
			}
		}
		if len(seats) > 0 {
			rows = append(rows, games.Say(kind.words, games.List(seats)))
		}
	}
	return games.Lines(rows...)
}

func standIns(h *table.Heading) games.Text {
	seats := seatsWhere(h, away)
	if len(seats) == 0 || h.Status != table.Running {
		return ""
	}
	return games.Say("-# A computer plays for %v. **Play** takes the seat back.", games.List(seats))
}

func away(p table.Player) bool { return p.Presence == table.Away }

// textOnly says why there are no pictures.
func textOnly(h *table.Heading) games.Text {
	return when(h.NoFiles && h.Status.Open(), games.Text("-# ⚠️ The bot is missing **Attach Files** here, so play goes on in text."))
}

// Lacking asks for the permissions that the bot is missing.
func Lacking(permissions []string) string {
	return "The bot is missing **" + strings.Join(permissions, "**, **") + "** in the table's channel. Ask an admin to grant that."
}

const seedCaption = "Fair-shuffle check (the seed's SHA-256): "

func polls(b *table.Board) games.Text {
	wishes := map[table.Motion]string{table.End: "end the game", table.Pause: "pause for up to a week", table.Skip: "stop waiting"}
	rows := make([]games.Text, len(b.Polls))
	for i, poll := range b.Polls {
		rows[i] = games.Say("🗳️ %v would like to %s. Still to agree: %v.", games.List(poll.For), wishes[poll.Motion], games.List(poll.Missing))
	}
	return games.Lines(rows...)
}

// controls is the row under a board's moves.
func controls(b *table.Board) []discord.Button {
	var row []discord.Button
	switch play := route.At(route.Play, b.ID); {
	case b.Status == table.Paused:
		row = append(row, styled(discord.Success, button("Resume", route.At(route.Resume, b.ID))), button("My view", play))
	case b.Secret:
		row = append(row, styled(discord.Primary, button("Play", play)))
	case anyPlayer(&b.Heading, away):
		row = append(row, button("Play", play))
	default: // the moves are on the board, so Play would mislead
		row = append(row, button("My view", play))
	}
	if b.Coached && b.Ask != nil {
		row = append(row, button("Hint", route.At(route.Hint, b.ID, b.Step)))
	}
	return append(row, button("How to play", route.To(route.Rules, b.Game.ID, 0)))
}

func ballots(b *table.Board) []discord.Button {
	var row []discord.Button
	for _, ballot := range []struct {
		motion table.Motion
		label  string
	}{{table.Skip, "Don't wait"}, {table.Pause, "Agree to pause"}, {table.End, "Agree to end"}} {
		polled := slices.ContainsFunc(b.Polls, func(p table.Poll) bool { return p.Motion == ballot.motion })
		if polled || ballot.motion == table.Skip && b.Overdue {
			row = append(row, button(ballot.label, route.Path{Verb: route.Vote, Table: b.ID, Word: string(ballot.motion), Numbers: []int{b.Step}}))
		}
	}
	if b.Status == table.Running && slices.ContainsFunc(b.Polls, func(p table.Poll) bool { return p.Motion != table.Skip }) {
		row = append(row, button("No, play on", route.At(route.PlayOn, b.ID)))
	}
	return row
}

// ping mentions those whom the board calls, and nobody else.
func (s *Screen) ping(b *table.Board, why string) {
	var mentions []string
	for _, seat := range b.Ping {
		user := b.Players[seat].User
		s.Ping, mentions = append(s.Ping, discord.ID(user)), append(mentions, "<@"+string(user)+">")
	}
	if b.Status == table.Running && slices.ContainsFunc(b.Ping, func(seat games.Seat) bool { return !slices.Contains(b.Thinking, seat) }) {
		why = "your game is here."
	}
	s.Content = when(len(mentions) > 0, strings.Join(mentions, " ")+", "+why)
}

// Call is the one message that notifies those who owe a move.
func Call(b *table.Board) Screen {
	var s Screen
	// The table goes by its number: a name is safer out of the one place that can ping.
	s.ping(b, string(games.Say("your move at %s, table %d. Time is up %s.", b.Game.Name, b.ID, countdown(b.Deadline))))
	s.buttons(styled(discord.Primary, button("Play", route.At(route.Play, b.ID))), discord.Button{Label: "Go to the board", URL: link(&b.Heading)})
	return s
}

// ranking is a finished game's result.
func ranking(b *table.Board) games.Text {
	seats := make([]games.Seat, len(b.Ranks))
	var winners []games.Seat
	var evening []games.Text
	for i, rank := range b.Ranks {
		seats[i] = games.Seat(i)
		if rank == 1 {
			winners = append(winners, seats[i])
		}
		evening = append(evening, games.Say("%v %d", seats[i], b.Players[i].Wins))
	}
	rows := []games.Text{games.Say("🏆 **%v wins!**", games.List(winners))}
	if len(winners) > 1 {
		rows[0] = games.Say("🏆 **%v share the win!**", games.List(winners))
	}
	slices.SortStableFunc(seats, func(x, y games.Seat) int { return b.Ranks[x] - b.Ranks[y] })
	for _, seat := range seats {
		p := b.Players[seat]
		row := games.Say("**%s** %v: %v", ordinal(b.Ranks[seat]), seat, b.Scene.Scores[seat])
		if p.Presence != table.Here {
			row += " (finished by a computer)"
		}
		if p.Rated != nil {
			change := games.Say("%+d", p.Rated.After-p.Rated.Before)
			if p.Rated.After == p.Rated.Before {
				change = "no change"
			}
			row += games.Say(" · rating %d (%v)", p.Rated.After, change)
		}
		rows = append(rows, row)
	}
	return games.Join("\n\n", games.Lines(rows...), when(b.Rematch, "**Wins this evening:** "+games.Join(", ", evening...)))
}
