package screen

import (
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

// Pauses and votes read the same on a board and on a panel. In this file,
// reader is the seat whose panel it is, or Everyone for the board.

func (r Reader) pauseLine(h *table.Heading) games.Text {
	switch {
	case h.Reason == table.Break:
		return r.Say("pause.break", By(h.Deadline))
	case len(h.Late) > 0:
		return r.Say("pause.resuming")
	}
	closes := When(!h.Terms.Dealt, r.Say("pause.closes", By(h.Deadline))) // its dealer does not wait so long
	if h.Reason == table.Deserted {
		return r.Voice().Sentences(r.Say("pause.deserted"), closes)
	}
	return r.Voice().Sentences(r.Say("pause.agreed"), closes)
}

// voting reports whether a table's messages have a vote to make room for.
func voting(h *table.Heading) bool { return len(h.Polls) > 0 || h.Overdue }

// twoVotes reports whether a running game offers Don't wait during a vote to end or to pause.
func twoVotes(h *table.Heading) bool {
	_, open := refusable(h)
	return open && h.Overdue && h.Status == table.Running
}

// polls words the open votes, and what not waiting would do.
func (r Reader) polls(h *table.Heading, at Setting, sc scene, reader games.Seat) games.Text {
	polls := games.Lines(Each(h.Polls, func(poll table.Poll) games.Text {
		line := r.poll(h, at, sc, poll, reader)
		if sc.brief && !slices.Contains(poll.Missing, reader) {
			return Small(line)
		}
		return line
	})...)
	return games.Lines(polls, Small(When(!sc.brief || !twoVotes(h), r.notWaiting(h, reader))))
}

func (r Reader) poll(h *table.Heading, at Setting, sc scene, poll table.Poll, reader games.Seat) games.Text {
	who, _ := r.playerList(h, at, sc, poll.For)
	missing, _ := r.playerList(h, at, sc, poll.Missing)
	key := "poll." + string(poll.Motion)
	if poll.Motion == table.Pause && h.Terms.Dealt {
		key = "poll.pause_dealt" // its dealer does not wait a week
	}
	switch {
	case poll.Motion == table.Skip:
		return r.Say(key, words.Arg("who", who), words.N(poll.Needed))
	case slices.Contains(poll.Missing, reader):
		key += "_you"
	}
	return r.Say(key, words.Arg("who", who), words.N(len(poll.For)), words.Arg("missing", missing))
}

// notWaiting says when the game can go on without those who are late, and how.
func (r Reader) notWaiting(h *table.Heading, reader games.Seat) games.Text {
	switch {
	case h.Status == table.Running:
		return When(maySkip(h, reader), r.Say("skip.turn"))
	case len(h.Late) == 0:
		return ""
	case maySkip(h, reader):
		return r.Say("skip.pause")
	case h.Halftime.IsZero():
		return r.Say("skip.half")
	}
	return r.Say("skip.soon", By(h.Halftime))
}

func maySkip(h *table.Heading, reader games.Seat) bool {
	return h.Overdue && !slices.Contains(h.Late, reader)
}

func (r Reader) resume(h *table.Heading) discord.Button {
	return Styled(discord.Success, r.Button("button.resume", route.Resume{Table: h.ID}))
}

func (r Reader) voteButton(key string, h *table.Heading, motion table.Motion) discord.Button {
	return r.Button(key, route.Vote{Table: h.ID, Motion: string(motion), Step: h.Step})
}

// waitButtons ends a row of controls with the way to wait less, or longer, if there is one.
func (r Reader) waitButtons(h *table.Heading, reader games.Seat) []discord.Button {
	_, otherVote := refusable(h)
	switch {
	case maySkip(h, reader):
		return []discord.Button{r.voteButton("button.vote_skip", h, table.Skip)}
	case h.Reason == table.Break && !otherVote:
		return []discord.Button{r.voteButton("button.pause_longer", h, table.Pause)}
	}
	return nil
}

// voteButtons is the row for a vote to end or to pause. Nothing else ever comes into it, so its buttons keep their places.
func (r Reader) voteButtons(h *table.Heading, reader games.Seat) []discord.Button {
	poll, open := refusable(h)
	agreed := slices.Contains(poll.For, reader)
	if !open || reader != games.Everyone && !agreed && !slices.Contains(poll.Missing, reader) {
		return nil
	}
	var no string // it never ends a pause, so it must not say that it does
	switch {
	case h.Status != table.Paused:
		no = "button.play_on"
	case poll.Motion == table.End:
		no = "button.keep_game"
	default:
		no = "button.keep_break"
	}
	yes := r.voteButton("button.vote_"+string(poll.Motion), h, poll.Motion)
	yes.Disabled = agreed
	return []discord.Button{r.Button(no, route.PlayOn{Table: h.ID}), yes}
}

// refusable finds the open vote that a player can turn down.
func refusable(h *table.Heading) (poll table.Poll, open bool) {
	for _, poll := range h.Polls {
		if poll.Motion.Refusable() {
			return poll, true
		}
	}
	return table.Poll{}, false
}

// askedToVote gives the key of the sentence that calls some seats, if it is to a vote.
func askedToVote(h *table.Heading, called []games.Seat) string {
	for _, poll := range h.Polls {
		switch {
		case !slices.ContainsFunc(called, func(seat games.Seat) bool { return slices.Contains(poll.Missing, seat) }):
		case poll.Motion.Refusable():
			return "call.vote"
		case poll.Motion == table.Resume:
			return "call.resume"
		}
	}
	return ""
}

// OnBreak confirms /table pause.
func (r Reader) OnBreak(terms table.Terms) Screen {
	return Plain(r.Say("done.break", words.Arg("time", r.Span(terms.BreakTime()))))
}

// HadBreak refuses a second /table pause, and offers the pause that all agree to.
func (r Reader) HadBreak(h *table.Heading) Screen {
	s := r.Refusal(table.ErrHadBreak)
	s.AddButtons(r.voteButton("button.pause_longer", h, table.Pause))
	return s
}

// Voted says what came of a vote by command.
func (r Reader) Voted(motion table.Motion, passed bool) Screen {
	if !passed {
		return Plain(r.Say("done.voted"))
	}
	return Plain(r.Say("passed." + string(motion)))
}
