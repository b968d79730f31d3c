package screen

import (
	"cmp"
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

// roomForNames is about how much of a line is left for a list of players.
const roomForNames = 36

// Board is a table's message in the channel.
func (r Reader) Board(b *table.Board, at Setting) Screen {
	switch {
	case b.Past && b.Status == table.Lobby:
		return r.startedLobby(b, at)
	case b.Past:
		story := cmp.Or(r.scene(b.View).kept(), when(b.View == nil, b.Story), r.say("board.below"))
		s, _ := r.about(&b.Heading, at, "", games.Lines(r.earlier(at, scene.kept), r.notes(b.Notes), story))
		return s
	case b.Status == table.Lobby:
		return r.lobby(b, at)
	case b.Terms.Daily != nil:
		return r.dailyEnding(b, at)
	}
	r.Pictures = r.Pictures && !at.NoFiles
	return r.either(func(r Reader) Screen {
		s, c, step := r.board(b, at, r.summons(b, at), "")
		switch b.Status {
		case table.Finished:
			s.buttons(styled(discord.Success, r.onward(&b.Heading)),
				r.button("recap", route.At(route.Recap, b.ID, 0)), r.button("replay", route.At(route.Replay, b.ID, 0)))
			if !b.Terms.Dealt && len(seatsWhere(&b.Heading, staying)) == 1 { // their rematch has no lobby to change the game in
				r.otherGames(&s, &b.Heading, at, "menu.other_game")
			}
		case table.Running, table.Paused:
			r.choices(&s, c, &b.Heading, step, nil)
			s.buttons(r.controls(b)...)
			s.buttons(r.ballots(b)...)
			s.Ping = pinged(b, at)
		case table.Lobby, table.Closed:
		}
		return s
	})
}

// Onlooker is the board as a private answer to someone who cannot act on it.
func (r Reader) Onlooker(b *table.Board, at Setting, notice games.Text) Screen {
	switch {
	case b.Status == table.Lobby && notice == "":
		return r.lobby(b, at)
	case b.Status == table.Lobby:
		return plain(notice)
	}
	vacant := b.Vacancies() > 0
	if vacant {
		notice = games.Lines(r.say("vacant.no_seat"), small(r.seatOffer(&b.Heading, at)))
	}
	r.Pictures = r.Pictures && !at.NoFiles
	return r.either(func(r Reader) Screen {
		s, _, _ := r.board(b, at, "", notice)
		if vacant {
			s.buttons(styled(discord.Success, r.button("sit", route.At(route.Sit, b.ID))))
		}
		return s
	})
}

// board is a board without its buttons, and the open move that it asks for.
func (r Reader) board(b *table.Board, at Setting, summons, notice games.Text) (s Screen, c cast, step *games.Step) {
	h, sc := &b.Heading, r.scene(b.View)
	told, where, status := sc.told(), sc.where(), games.Text("")
	switch b.Status {
	case table.Finished:
		where, status = when(!sc.brief, where), games.Lines(r.ranking(b, sc), small(r.unrated(h)))
	case table.Closed:
		sc.Picture, told, where, status = nil, sc.kept(), "", r.ending(b.Reason)
	case table.Paused:
		status = games.Lines(r.pauseLine(h), r.polls(b, at, sc))
	case table.Running, table.Lobby:
		if b.Asking() {
			step = sc.view.Ask(nil)
		}
		tip := when(!sc.brief || len(b.Polls) == 0, sc.Tip) // a vote takes its room
		status = games.Lines(r.waiting(b, at, sc, step), small(when(!b.Automatic, games.Lines(tip, r.clockLine(h)))), r.polls(b, at, sc))
	}
	notes := r.notes(b.Notes)
	if sc.brief {
		notes = small(notes)
	}
	// Beside a picture, Details and the started lobby say who is a computer, and hold the seed's hash.
	smallPrint := games.Lines(r.standIns(h), r.handicaps(h, at), when(!sc.brief && b.Status != table.Closed, r.computers(h)))
	s, c = r.about(h, at, "", sc.stack(games.Lines(summons, small(r.earlier(at, scene.gist)), notes, told), where, games.Lines(status, small(smallPrint)), notice))
	s.Picture = r.position(h, c, games.Everyone, sc)
	return s, c, step
}

// waiting says whose move it is.
func (r Reader) waiting(b *table.Board, at Setting, sc scene, step *games.Step) games.Text {
	switch {
	case b.Automatic:
		return r.of(b.Thinking, "board.computing")
	case step != nil:
		return r.of(b.Thinking, "board.asking", words.Arg("prompt", step.Prompt))
	}
	who, named := r.roll(&b.Heading, at, sc, b.Thinking)
	if !named && len(b.Thinking) == len(seatsWhere(&b.Heading, playing)) {
		return r.say("board.everyone")
	}
	return r.say("board.thinking", words.Arg("who", who), words.N(len(b.Thinking)))
}

// roll lists players. If their names are too long, and a picture says whose each symbol is, it gives only those.
func (r Reader) roll(h *table.Heading, at Setting, sc scene, seats []games.Seat) (list games.Text, named bool) {
	names := words.List(r.voice(), seats)
	if !sc.brief || len(seats) == 1 || fits(r.cast(h, at, maxName).label(names), roomForNames) {
		return names, true
	}
	return games.Join(" ", each(seats, func(seat games.Seat) games.Text { return games.Text(seat.Symbol()) })...), false
}

func (r Reader) clockLine(h *table.Heading) games.Text {
	if h.Terms.Daily != nil {
		return r.say("daily.closes", by(h.Terms.Daily.Until))
	}
	resting := seatsWhere(h, func(p table.Player) bool { return p.Resting })
	switch {
	case h.Held:
		return r.of(resting, "clock.held", by(h.Deadline))
	case h.Hurried:
		return games.Lines(r.say("clock.running", by(h.Deadline)), r.of(resting, "clock.resting"))
	}
	return r.say("clock.idle", by(h.Deadline))
}

func (r Reader) pauseLine(h *table.Heading) games.Text {
	key := map[table.Reason]string{table.Break: "pause.break", table.Deserted: "pause.deserted"}[h.Reason]
	return r.say(cmp.Or(key, "pause.agreed"), by(h.Deadline))
}

func (r Reader) ending(why table.Reason) games.Text {
	return r.voice().Sentences(bold(r.say("closed."+string(why))), r.say("closed.next"))
}

// notes words what happened at the table, a line for each kind, as "note." and the kind.
func (r Reader) notes(all []table.Note) games.Text {
	var kinds []table.NoteKind
	seats := map[table.NoteKind][]games.Seat{}
	for _, note := range all {
		if seats[note.Kind] == nil {
			kinds = append(kinds, note.Kind)
		}
		seats[note.Kind] = append(seats[note.Kind], note.Seat)
	}
	return games.Lines(each(kinds, func(kind table.NoteKind) games.Text { return r.of(seats[kind], "note."+string(kind)) })...)
}

func (r Reader) standIns(h *table.Heading) games.Text {
	return when(h.Status == table.Running, r.of(seatsWhere(h, away), "board.stand_ins"))
}

// computers says which players are computers, and how good. Said once, it keeps their level out of every sentence.
func (r Reader) computers(h *table.Heading) games.Text {
	return r.of(seatsWhere(h, computer), "board.computers", r.level(h))
}

func (r Reader) level(h *table.Heading) words.Argument {
	return words.Arg("level", r.say("level."+string(h.Terms.Level)+".name"))
}

// handicaps says what the bot has to do without in a table's channel, and the cure.
func (r Reader) handicaps(h *table.Heading, at Setting) games.Text {
	if !h.Status.Open() {
		return ""
	}
	if at.Barred != "" {
		return r.say("barred." + string(at.Barred))
	}
	return games.Lines(when(at.NoFiles, r.say("trouble.no_files")), when(at.Nameless, r.say("trouble.nameless")))
}

func (r Reader) polls(b *table.Board, at Setting, sc scene) games.Text {
	polls := games.Lines(each(b.Polls, func(poll table.Poll) games.Text {
		who, _ := r.roll(&b.Heading, at, sc, poll.For)
		missing, _ := r.roll(&b.Heading, at, sc, poll.Missing)
		return r.say("poll."+string(poll.Motion), words.Arg("who", who), words.N(len(poll.For)), words.Arg("missing", missing))
	})...)
	if sc.brief {
		return small(polls)
	}
	return polls
}

// controls is the row under a board's moves. What comes and goes is last, so that the rest keep their places.
func (r Reader) controls(b *table.Board) []discord.Button {
	play := r.button("play", route.At(route.Play, b.ID))
	switch {
	case b.Secret:
		play.Style = discord.Primary
	case b.Status == table.Paused || !slices.ContainsFunc(b.Players, away):
		play = r.button("my_view", route.At(route.Play, b.ID)) // no move is behind it, so Play would mislead
	}
	row := []discord.Button{play, r.button("details", route.At(route.Details, b.ID))}
	switch {
	case b.Status == table.Paused:
		return append(row, styled(discord.Success, r.button("resume", route.At(route.Resume, b.ID))))
	case b.Coached && b.Asking():
		return append(row, r.button("hint", route.At(route.Hint, b.ID, b.Step)))
	}
	return append(row, r.button("rules", rulesPath(b.Game, b.Terms.Options, 0)))
}

func (r Reader) ballots(b *table.Board) []discord.Button {
	var row []discord.Button
	for _, motion := range []table.Motion{table.Skip, table.Pause, table.End} {
		polled := slices.ContainsFunc(b.Polls, func(p table.Poll) bool { return p.Motion == motion })
		if polled || motion == table.Skip && b.Overdue {
			row = append(row, r.button("vote_"+string(motion), route.Path{Verb: route.Vote, Table: b.ID, Word: string(motion), Numbers: []int{b.Step}}))
		}
	}
	switch {
	case b.Status == table.Running && slices.ContainsFunc(b.Polls, func(p table.Poll) bool { return p.Motion != table.Skip }):
		row = append(row, r.button("play_on", route.At(route.PlayOn, b.ID)))
	case slices.ContainsFunc(b.Polls, func(p table.Poll) bool { return p.Motion == table.End }):
		row = append(row, r.button("keep_game", route.At(route.PlayOn, b.ID)))
	}
	return row
}

// pinged lists the only people whom a board or a call may notify.
func pinged(b *table.Board, at Setting) []discord.ID {
	return each(at.Ping, func(seat games.Seat) discord.ID { return discord.ID(b.Players[seat].User) })
}

// mention says a sentence that mentions, as {who}, those who are pinged.
func (r Reader) mention(b *table.Board, at Setting, key string, args ...words.Argument) games.Text {
	if len(at.Ping) == 0 {
		return ""
	}
	mentions := each(pinged(b, at), func(id discord.ID) games.Text { return games.Text("<@" + id + ">") })
	return r.say(key, append(args, words.Arg("who", games.Join(" ", mentions...)), words.N(len(mentions)))...)
}

// summons is the line with which a new board calls its players.
func (r Reader) summons(b *table.Board, at Setting) games.Text {
	switch {
	case !b.Status.Open():
		return ""
	case slices.ContainsFunc(at.Ping, func(seat games.Seat) bool { return !slices.Contains(b.Thinking, seat) }):
		return r.mention(b, at, "call.here")
	}
	return r.mention(b, at, "call.board")
}

// Call is the one message that notifies those who owe a move.
func (r Reader) Call(b *table.Board, at Setting) Screen {
	s := plain(r.mention(b, at, cmp.Or(when(!b.Hurried, "call.unhurried"), "call.alone"), words.Arg("game", b.Game.In(r.Language).Name), numbered(b.ID), by(b.Deadline)))
	s.Ping = pinged(b, at)
	s.buttons(styled(discord.Primary, r.button("play", route.At(route.Play, b.ID))), r.toBoard(at))
	return s
}

func (r Reader) toBoard(at Setting) discord.Button {
	return discord.Button{Label: r.label("button.to_board"), URL: at.link()}
}
