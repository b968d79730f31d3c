package screen

import (
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

// Private marks the title of a message that holds secrets.
const Private games.Text = "🔒 "

// noticeLines is how long a notice may be before it takes the room of what has just happened, as a hint does.
const noticeLines = 4

// Panel is a player's private message, the same by DM and in the channel. A
// notice, if any, goes last, where a phone shows it nearest the buttons.
func (r Reader) Panel(p *table.Panel, at Setting, notice games.Text) Screen {
	r.Pictures = r.Pictures && !p.Details && (at.InDM || !at.NoFiles)
	switch {
	case p.Result != nil:
		return r.Either(func(r Reader) Screen { return r.lastPanel(p, at, notice) })
	case p.View == nil || at.Wiped || at.Elsewhere:
		return r.emptyPanel(p, at, notice)
	}
	return r.Either(func(r Reader) Screen { return r.panel(p, at, notice) })
}

func (r Reader) panel(p *table.Panel, at Setting, notice games.Text) Screen {
	h, sc, lead := &p.Heading, r.scene(p.View), Private
	var step *games.Step
	if p.Asking {
		step = sc.view.Ask(p.Draft)
	}
	if step != nil && at.InDM { // a notification shows the first words
		lead += r.Say("panel.your_move") + dot
	}
	told, where := sc.told(), sc.where()
	secrets := When(!sc.brief, games.Lines(r.Say("panel.you_are", words.Who(p.Seat)), sc.Secrets))
	smallPrint := games.Lines(
		When(p.Details || (step != nil || sc.Out) && notice == "" && !voting(h), sc.Tip),
		Dotted(When(step != nil, r.clockLine(h)), When(changeable(p), r.Say("panel.can_change")),
			When(at.InDM && !at.Solo, r.Say("panel.board", words.Arg("link", at.Link())))),
		r.dealerNote(h),
		When(!at.InDM, r.channelTrouble(h, at)),
		When(p.Details, games.Lines(r.computers(h), r.standIns(h), r.seed(h))))
	crowded := sc.brief && (len(p.Draft) > 0 || height(string(notice)) > noticeLines)
	poll, _ := refusable(h)
	if sc.brief && (p.Status == table.Paused && voting(h) || slices.Contains(poll.Missing, p.Seat)) {
		told = "" // the vote takes its room
	}
	past := When(!crowded, games.Lines(Small(games.Lines(r.earlier(at, scene.gist), r.ownNotes(p))), told))
	now := games.Lines(r.task(p, sc, step), Small(smallPrint), r.polls(h, at, sc, p.Seat), Small(r.undrawn(h, sc)))
	s, c := r.About(h, at, lead, sc.stack(past, where, secrets, now, r.blocked(at), notice))
	s.Picture = r.position(h, c, p.Seat, sc)
	r.choices(&s, c, h, step, p.Draft)
	s.AddButtons(r.panelControls(p, at, sc)...)
	if step == nil || slices.Contains(poll.Missing, p.Seat) { // whoever has agreed needs the room for their move
		s.AddButtons(r.voteButtons(h, p.Seat)...)
	}
	return s
}

// ownNotes words those of a table's notes that concern a player.
func (r Reader) ownNotes(p *table.Panel) games.Text {
	var missed bool
	var shared []table.Note
	for _, note := range p.Notes {
		switch {
		case p.Details || note.Kind.EndsVote() || note.Kind == table.Forfeited || note.Kind == table.Sat && note.Seat != p.Seat:
			shared = append(shared, note)
		case note.Kind == table.Late || note.Kind == table.Skipped:
			missed = missed || note.Seat == p.Seat
		}
	}
	return games.Lines(r.notes(shared), When(missed, r.Say("panel.missed")))
}

// task says what is wanted of the player now.
func (r Reader) task(p *table.Panel, sc scene, step *games.Step) games.Text {
	sealed := func(key string) games.Text {
		if p.Sealed == nil {
			return ""
		}
		return r.Say(key, words.Arg("move", sc.view.Describe(p.Sealed)))
	}
	switch {
	case p.Status == table.Paused:
		return r.pauseLine(&p.Heading)
	case p.Players[p.Seat].Presence == table.Away:
		return r.Say("panel.away")
	case step != nil:
		return games.Lines("👉 "+step.Prompt, Small(sealed("panel.stands")))
	case p.Forced:
		return sealed("panel.forced")
	case p.Sealed != nil && p.Covered:
		return sealed("panel.covered")
	case p.Sealed != nil:
		return sealed("panel.sealed")
	case sc.Out:
		return r.Say("panel.out")
	}
	others := slices.DeleteFunc(slices.Clone(p.Movers), func(seat games.Seat) bool { return seat == p.Seat })
	return r.of(others, "panel.wait")
}

func changeable(p *table.Panel) bool { return !p.Asking && p.Sealed != nil && !p.Forced }

// blocked says why nothing new appears in the table's channel.
func (r Reader) blocked(at Setting) games.Text {
	if len(at.Lacks) > 0 {
		return "⚠️ " + Lacking(at.Lacks).words(r)
	}
	return When(at.Parked, r.Say("trouble.parked"))
}

// panelControls puts what comes and goes last, so that a second tap on its place finds nothing harmful.
func (r Reader) panelControls(p *table.Panel, at Setting, sc scene) []discord.Button {
	row := []discord.Button{r.Button("button.details", route.Details{Table: p.ID})}
	if p.Details {
		row[0] = r.Button("button.hide_details", route.Play{Table: p.ID})
	}
	if at.InDM && !at.Solo {
		row = append(row, r.Button("button.stop_dms", route.NoDMs{Table: p.ID}))
	} else {
		row = append(row, r.Button("button.rules", RulesButton(p.Game, p.Terms.Options, 0)))
	}
	if p.Coached && p.Asking {
		row = append(row, r.Button("button.hint", route.Hint{Table: p.ID, Step: p.Step, Picks: p.Draft}))
	}
	switch {
	case p.Status == table.Paused:
		row = append(row, r.resume(&p.Heading))
	case sc.Out: // leaving costs nothing, so nothing is asked
		row = append(row, r.Button("button.leave", route.Quit{Table: p.ID, Stake: int(table.Nothing)}))
	case p.Players[p.Seat].Presence == table.Away && !p.Details:
		row = append(row, Styled(discord.Success, r.Button("button.take_back", route.Play{Table: p.ID})))
	case len(p.Draft) > 0:
		row = append(row, r.Button("button.back", route.Back{Table: p.ID, Step: p.Step, Picks: p.Draft[:len(p.Draft)-1]}))
	case changeable(p):
		row = append(row, r.Button("button.change", route.Back{Table: p.ID, Step: p.Step}))
	}
	if p.Asking || sc.Out {
		return row
	}
	return append(row, r.waitButtons(&p.Heading, p.Seat)...)
}

// lastPanel shows a finished game as its board does, so that the deciding moment reaches those who played by DM.
func (r Reader) lastPanel(p *table.Panel, at Setting, notice games.Text) Screen {
	h := &p.Heading
	afterwards := Small(r.afterwards(h, p.Seat, When(at.InDM, r.Say("panel.over"))))
	s, _, _ := r.board(p.Result, at, p.Seat, "", games.Lines(afterwards, notice))
	row := []discord.Button{r.Button("button.details", route.Details{Table: p.ID})}
	if at.InDM && !at.Solo {
		row = append(row, r.toBoard(at))
	}
	s.AddButtons(row...)
	return r.Survey(s, h, p.Players[p.Seat].User)
}

// emptyPanel is a panel with no secrets or moves left in it. It stays true however play goes on.
func (r Reader) emptyPanel(p *table.Panel, at Setting, notice games.Text) Screen {
	var text games.Text
	var row []discord.Button
	switch {
	case p.Status == table.Closed:
		text = r.ending(&p.Heading, p.Seat)
	case p.Players[p.Seat].Presence == table.Left:
		text = r.Voice().Sentences(r.Say("panel.left"), r.afterwards(&p.Heading, p.Seat, ""))
	case at.Wiped:
		text = r.Say("panel.no_dms")
	case at.InDM:
		text, row = r.Say("panel.went_to_channel"), append(row, Styled(discord.Primary, r.Button("button.play_here", route.Play{Table: p.ID})))
	default:
		text, row = r.Say("panel.went_on"), append(row, r.Button("button.play_here", route.Play{Table: p.ID}))
	}
	if at.InDM && !at.Solo {
		row = append(row, r.toBoard(at))
	}
	s, _ := r.About(&p.Heading, at, "", Paragraphs(text, notice))
	s.AddButtons(row...)
	return s
}

// Details is the whole position in words, for someone who has no panel to show it in.
func (r Reader) Details(b *table.Board, at Setting) Screen {
	h := &b.Heading
	if b.Embargoed { // its deal is not to be passed on
		s, _ := r.About(h, at, "", r.seed(h))
		return s
	}
	sc := r.InWords().scene(b.View)
	var result games.Text
	if b.Status == table.Finished {
		result = r.ranking(b, sc, games.Everyone)
	}
	s, _ := r.About(h, at, "", Paragraphs(games.Lines(r.notes(b.Notes), sc.Story), sc.where(), result,
		Small(games.Lines(sc.Tip, r.dealerNote(h), r.computers(h), r.standIns(h), r.seed(h)))))
	s.AddButtons(r.Button("button.how_to_play", RulesButton(h.Game, h.Terms.Options, 0)))
	return s
}

// Hint is the notice in a panel that a hint was asked of.
func (r Reader) Hint(move, why games.Text) games.Text {
	return games.Lines(r.Say("panel.hint", words.Arg("move", move)), why)
}

// Unreached tells a player in private that their DMs are closed.
func (r Reader) Unreached(h *table.Heading) Screen {
	s := Plain(r.Say("trouble.dms_closed"))
	s.AddButtons(Styled(discord.Primary, r.Button("button.play", route.Play{Table: h.ID})))
	return s
}
