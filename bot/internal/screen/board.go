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
		story := cmp.Or(r.scene(b.View).kept(), When(b.View == nil, b.Story), r.Say("board.below"))
		s, _ := r.About(&b.Heading, at, "", games.Lines(r.earlier(at, scene.kept), r.notes(b.Notes), story))
		return s
	case b.Status == table.Lobby:
		return r.lobby(b, at)
	case !b.Status.Open() && r.dealer(&b.Heading).Ending != nil:
		return r.dealer(&b.Heading).Ending(r, b, at)
	}
	r.Pictures = r.Pictures && !at.NoFiles
	return r.Either(func(r Reader) Screen {
		s, c, step := r.board(b, at, games.Everyone, r.callLine(b, at), "")
		switch b.Status {
		case table.Finished:
			s.AddButtons(Styled(discord.Success, r.onward(&b.Heading)),
				r.Button("button.recap", route.Recap{Table: b.ID}), r.Button("button.replay", route.Replay{Table: b.ID}))
			if !b.Terms.Dealt && len(seatsWhere(&b.Heading, staying)) == 1 { // their rematch has no lobby to change the game in
				r.otherGames(&s, &b.Heading, at, "menu.other_game")
			}
			s = r.Survey(s, &b.Heading, "")
		case table.Running, table.Paused:
			r.choices(&s, c, &b.Heading, step, nil)
			s.AddButtons(r.controls(b)...)
			s.AddButtons(r.voteButtons(&b.Heading, games.Everyone)...)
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
		return Plain(notice)
	}
	vacant := b.Vacancies() > 0
	switch {
	case vacant:
		notice = games.Lines(r.Say("vacant.no_seat"), Small(r.seatOffer(&b.Heading, at)))
	case b.Private() && !at.Solo && slices.ContainsFunc(b.Players, computer):
		notice = games.Lines(r.Say("vacant.no_seat"), Small(r.of(seatsWhere(&b.Heading, staying), "vacant.private")))
	}
	r.Pictures = r.Pictures && !at.NoFiles
	return r.Either(func(r Reader) Screen {
		s, _, _ := r.board(b, at, games.Everyone, "", notice)
		if vacant {
			s.AddButtons(Styled(discord.Success, r.Button("button.sit", route.Sit{Table: b.ID})))
		}
		return s
	})
}

// board is a board without its buttons, and the open move that it asks for. reader is Everyone, but for a last panel.
func (r Reader) board(b *table.Board, at Setting, reader games.Seat, callLine, notice games.Text) (s Screen, c Cast, step *games.Step) {
	h, sc := &b.Heading, r.scene(b.View)
	told, where, status := sc.told(), sc.where(), games.Text("")
	switch b.Status {
	case table.Finished:
		where, status = When(!sc.brief, where), games.Lines(r.ranking(b, sc, reader), Small(r.unrated(h)))
	case table.Closed:
		sc.Picture, told, where, status = nil, sc.kept(), "", r.ending(h, games.Everyone)
	case table.Paused:
		status = games.Lines(r.pauseLine(h), r.polls(h, at, sc, games.Everyone))
	case table.Running, table.Lobby:
		if b.Asking() {
			step = sc.view.Ask(nil)
		}
		told = When(!sc.brief || !twoVotes(h), told) // it has been there for half a turn
		tip := When(!sc.brief || !voting(h), sc.Tip) // a vote takes its room
		status = games.Lines(r.waiting(b, at, sc, step), Small(When(!b.Automatic, games.Lines(tip, r.clockLine(h)))),
			r.polls(h, at, sc, games.Everyone))
	}
	notes := r.notes(b.Notes)
	if sc.brief {
		notes = Small(notes)
	}
	// Beside a picture, Details and the started lobby say who is a computer.
	smallPrint := games.Lines(r.dealerNote(h), r.standIns(h), r.channelTrouble(h, at),
		When(!sc.brief && b.Status != table.Closed, r.computers(h)),
		When(b.Status.Open(), r.undrawn(h, sc))) // a result names everyone
	story := games.Lines(callLine, Small(r.earlier(at, scene.gist)), notes, told)
	s, c = r.About(h, at, "", sc.stack(story, where, games.Lines(status, Small(smallPrint)), notice))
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
	who, named := r.playerList(&b.Heading, at, sc, b.Thinking)
	if !named && len(b.Thinking) == len(seatsWhere(&b.Heading, playing)) {
		return r.Say("board.everyone")
	}
	return r.Say("board.thinking", words.Arg("who", who), words.N(len(b.Thinking)))
}

// playerList lists players. If their names are too long, and a picture says whose each symbol is, it gives only those.
func (r Reader) playerList(h *table.Heading, at Setting, sc scene, seats []games.Seat) (list games.Text, named bool) {
	names := words.List(r.Voice(), seats)
	if !sc.brief || len(seats) == 1 || fits(r.cast(h, at, maxName).label(names), roomForNames) {
		return names, true
	}
	return games.Join(" ", Each(seats, func(seat games.Seat) games.Text { return games.Text(seat.Symbol()) })...), false
}

func (r Reader) clockLine(h *table.Heading) games.Text {
	if clock := r.dealer(h).Clock; clock != nil {
		return clock(r, h)
	}
	if h.Timed {
		return r.Say("clock.running", By(h.Deadline))
	}
	return When(!h.Terms.Dealt, r.Say("clock.idle", By(h.Deadline))) // a dealer has a deadline of its own
}

// ending says why a table has closed, and what comes next for a seat's player or for Everyone.
func (r Reader) ending(h *table.Heading, seat games.Seat) games.Text {
	return r.Voice().Sentences(Bold(r.Say("closed."+string(h.Reason))), r.afterwards(h, seat, r.Say("closed.next")))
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
	return games.Lines(Each(kinds, func(kind table.NoteKind) games.Text { return r.of(seats[kind], "note."+string(kind)) })...)
}

func (r Reader) standIns(h *table.Heading) games.Text {
	return When(h.Status == table.Running, r.of(seatsWhere(h, away), "board.stand_ins"))
}

// computers says which players are computers, and how good. Said once, it keeps their level out of every sentence.
func (r Reader) computers(h *table.Heading) games.Text {
	return r.of(seatsWhere(h, computer), "board.computers", r.level(h))
}

func (r Reader) level(h *table.Heading) words.Argument {
	return words.Arg("level", r.Say("level."+string(h.Terms.Level)+".name"))
}

// channelTrouble says what the bot has to do without in a table's channel, and the cure.
func (r Reader) channelTrouble(h *table.Heading, at Setting) games.Text {
	if !h.Status.Open() {
		return ""
	}
	if at.Barred != "" {
		return r.Say("barred." + string(at.Barred))
	}
	return games.Lines(When(at.NoFiles, r.Say("trouble.no_files")), When(at.Nameless, r.Say("trouble.nameless")))
}

// controls is the row under a board's moves. What comes and goes is last, so that the rest keep their places.
func (r Reader) controls(b *table.Board) []discord.Button {
	play := r.Button("button.play", route.Play{Table: b.ID})
	switch {
	case b.Secret:
		play.Style = discord.Primary
	case b.Status == table.Paused || !slices.ContainsFunc(b.Players, away):
		play = r.Button("button.my_view", route.Play{Table: b.ID}) // no move is behind it, so Play would mislead
	}
	row := []discord.Button{play, r.Button("button.details", route.Details{Table: b.ID})}
	switch {
	case b.Status == table.Paused:
		row = append(row, r.resume(&b.Heading))
	case b.Coached && b.Asking():
		row = append(row, r.Button("button.hint", route.Hint{Table: b.ID, Step: b.Step}))
	default:
		row = append(row, r.Button("button.rules", RulesButton(b.Game, b.Terms.Options, 0)))
	}
	return append(row, r.waitButtons(&b.Heading, games.Everyone)...)
}

// pinged lists the only people whom a board or a call may notify.
func pinged(b *table.Board, at Setting) []discord.ID {
	return Each(at.Ping, func(seat games.Seat) discord.ID { return discord.ID(b.Players[seat].User) })
}

// mention says a sentence that mentions, as {who}, those who are pinged.
func (r Reader) mention(b *table.Board, at Setting, key string, args ...words.Argument) games.Text {
	if len(at.Ping) == 0 {
		return ""
	}
	mentions := Each(pinged(b, at), func(id discord.ID) games.Text { return games.Text("<@" + id + ">") })
	return r.Say(key, append(args, words.Arg("who", games.Join(" ", mentions...)), words.N(len(mentions)))...)
}

// callLine is the line with which a new board calls its players.
func (r Reader) callLine(b *table.Board, at Setting) games.Text {
	asked := askedToVote(&b.Heading, at.Ping)
	switch {
	case !b.Status.Open():
		return ""
	case asked != "":
		return r.mention(b, at, asked)
	case slices.ContainsFunc(at.Ping, func(seat games.Seat) bool { return !slices.Contains(b.Thinking, seat) }):
		return r.mention(b, at, "call.here")
	}
	return r.mention(b, at, "call.board")
}

// Call is the one message that notifies those who owe a move, or an answer to a vote.
func (r Reader) Call(b *table.Board, at Setting) Screen {
	key := "call.unhurried"
	switch {
	case askedToVote(&b.Heading, at.Ping) != "":
		key = "call.needed"
	case b.Timed:
		key = "call.alone"
	}
	s := Plain(games.Lines(r.mention(b, at, key, r.Game(b.Game), Numbered(b.ID), By(b.Deadline)), Small(r.dealerNote(&b.Heading))))
	s.Ping = pinged(b, at)
	s.AddButtons(Styled(discord.Primary, r.Button("button.play", route.Play{Table: b.ID})), r.toBoard(at))
	return s
}

func (r Reader) toBoard(at Setting) discord.Button {
	return discord.Button{Label: r.Label("button.to_board"), URL: at.Link()}
}
