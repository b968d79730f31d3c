package screen

import (
	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
)

// private marks the title of a message that holds secrets.
const private games.Text = "🔒 "

// noticeLines is how long a notice may be before it takes the room of what has just happened, as a hint does.
const noticeLines = 4

// Panel is a player's private message, the same by DM and in the channel. A
// notice, if any, goes last, where a phone shows it nearest the buttons.
func (r Reader) Panel(p *table.Panel, at Setting, notice games.Text) Screen {
	if p.View == nil || at.Wiped || at.Elsewhere {
		return r.signpost(p, at, notice)
	}
	r.Pictures = r.Pictures && (at.InDM || !at.NoFiles)
	return r.either(func(r Reader) Screen { return r.panel(p, at, notice) })
}

func (r Reader) panel(p *table.Panel, at Setting, notice games.Text) Screen {
	h, sc, lead := &p.Heading, r.scene(p.View), private
	var step *games.Step
	if p.Asking {
		step = sc.view.Ask(p.Draft)
	}
	if step != nil && at.InDM { // a notification shows the first words
		lead += r.say("panel.your_move") + dot
	}
	told, where := sc.told(), sc.where()
	secrets := when(!sc.brief, games.Lines(r.say("panel.you_are", words.Who(p.Seat)), sc.Secrets))
	smallPrint := games.Lines(
		when((step != nil || sc.Out) && notice == "", sc.Tip),
		dotted(when(step != nil, r.clockLine(h)), when(changeable(p), r.say("panel.can_change")),
			when(at.InDM && !at.Solo, r.say("panel.board", words.Arg("link", at.link())))),
		when(!at.InDM, r.handicaps(h, at)))
	crowded := sc.brief && (len(p.Draft) > 0 || height(string(notice)) > noticeLines)
	s, c := r.about(h, at, lead, sc.stack(when(!crowded, games.Lines(small(r.earlier(at, scene.gist)), told)), where, secrets,
		games.Lines(r.task(p, sc, step), small(smallPrint)), r.blocked(at), notice))
	s.Picture = r.position(h, c, p.Seat, sc)
	r.choices(&s, c, h, step, p.Draft)
	s.buttons(r.panelControls(p, at, sc)...)
	return s
}

// task says what is wanted of the player now.
func (r Reader) task(p *table.Panel, sc scene, step *games.Step) games.Text {
	sealed := func(key string) games.Text {
		if p.Sealed == nil {
			return ""
		}
		return r.say(key, words.Arg("move", sc.view.Describe(p.Sealed)))
	}
	switch {
	case p.Status == table.Paused:
		return r.pauseLine(&p.Heading)
	case p.Players[p.Seat].Presence == table.Away:
		return r.say("panel.away")
	case step != nil:
		return games.Lines("👉 "+step.Prompt, small(sealed("panel.stands")))
	case p.Forced:
		return sealed("panel.forced")
	case p.Sealed != nil && p.Covered:
		return sealed("panel.covered")
	case p.Sealed != nil:
		return sealed("panel.sealed")
	case sc.Out:
		return r.say("panel.out")
	}
	return r.say("panel.wait")
}

func changeable(p *table.Panel) bool { return !p.Asking && p.Sealed != nil && !p.Forced }

// blocked says why nothing new appears in the table's channel.
func (r Reader) blocked(at Setting) games.Text {
	if len(at.Lacks) > 0 {
		return "⚠️ " + Lacking(at.Lacks).words(r)
	}
	return when(at.Parked, r.say("trouble.parked"))
}

// panelControls puts what comes and goes last, so that a second tap on its place finds nothing harmful.
func (r Reader) panelControls(p *table.Panel, at Setting, sc scene) []discord.Button {
	row := []discord.Button{r.button("details", route.At(route.Details, p.ID))}
	if at.InDM && !at.Solo {
		row = append(row, r.button("stop_dms", route.At(route.NoDMs, p.ID)))
	} else {
		row = append(row, r.button("rules", rulesPath(p.Game, p.Terms.Options, 0)))
	}
	sofar := append([]int{p.Step}, p.Draft...)
	if p.Coached && p.Asking {
		row = append(row, r.button("hint", route.At(route.Hint, p.ID, sofar...)))
	}
	switch {
	case p.Status == table.Paused:
		row = append(row, styled(discord.Success, r.button("resume", route.At(route.Resume, p.ID))))
	case sc.Out: // leaving costs nothing, so nothing is asked
		row = append(row, r.button("leave", route.At(route.Quit, p.ID, int(table.Nothing))))
	case p.Players[p.Seat].Presence == table.Away:
		row = append(row, styled(discord.Success, r.button("take_back", route.At(route.Play, p.ID))))
	case len(p.Draft) > 0:
		row = append(row, r.button("back", route.At(route.Back, p.ID, sofar[:len(p.Draft)]...)))
	case changeable(p):
		row = append(row, r.button("change", route.At(route.Back, p.ID, p.Step)))
	}
	return row
}

// signpost is a panel with no secrets or moves left in it. It stays true however play goes on.
func (r Reader) signpost(p *table.Panel, at Setting, notice games.Text) Screen {
	var text games.Text
	var row []discord.Button
	switch {
	case p.Result != nil:
		sc := r.scene(p.Result.View)
		text = sc.stack(sc.told(), r.ranking(p.Result, sc), r.afterwards(&p.Heading))
	case p.Status == table.Closed:
		text = r.ending(p.Reason)
	case p.Players[p.Seat].Presence == table.Left:
		text = r.say("panel.left")
	case at.Wiped:
		text = r.say("panel.no_dms")
	case at.InDM:
		text, row = r.say("panel.went_to_channel"), append(row, styled(discord.Primary, r.button("play_here", route.At(route.Play, p.ID))))
	default:
		text, row = r.say("panel.went_on"), append(row, r.button("play_here", route.At(route.Play, p.ID)))
	}
	if at.InDM && !at.Solo {
		row = append(row, r.toBoard(at))
	}
	s, _ := r.about(&p.Heading, at, "", paragraphs(text, notice))
	s.buttons(row...)
	return r.Survey(s, &p.Heading, p.Players[p.Seat].User)
}

// Details is the whole position in words. p is nil for someone with no seat.
func (r Reader) Details(b *table.Board, p *table.Panel, at Setting) Screen {
	h, sc := &b.Heading, Reader{Language: r.Language}.scene(b.View)
	var lead, own, result games.Text
	if p != nil && p.View != nil {
		sc = Reader{Language: r.Language}.scene(p.View)
		lead, own = private, games.Lines(r.say("panel.you_are", words.Who(p.Seat)), sc.Secrets)
	}
	if b.Status == table.Finished {
		result = r.ranking(b, sc)
	}
	s, _ := r.about(h, at, lead, paragraphs(games.Lines(r.notes(b.Notes), sc.Story), sc.where(), own, result,
		small(games.Lines(sc.Tip, r.computers(h), r.standIns(h), r.seed(h)))))
	s.buttons(r.button("how_to_play", rulesPath(h.Game, h.Terms.Options, 0)))
	return s
}

// Hint is the notice in a panel that a hint was asked of.
func (r Reader) Hint(hint table.Hint) games.Text {
	return games.Lines(r.say("panel.hint", words.Arg("move", hint.Move)), hint.Why)
}

// Unreached tells a player in private that their DMs are closed.
func (r Reader) Unreached(h *table.Heading) Screen {
	s := plain(r.say("trouble.dms_closed"))
	s.buttons(styled(discord.Primary, r.button("play", route.At(route.Play, h.ID))))
	return s
}
