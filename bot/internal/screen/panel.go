package screen

import (
	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/table"
	"facedown/games"
)

// Panel is a player's private message, the same by DM and in the channel. A
// notice, if any, goes last, where a phone shows it beside the buttons.
func Panel(p *table.Panel, notice games.Text) Screen {
	h := &p.Heading
	if p.Wiped {
		s, _ := tableCard(h, quietColor, farewell(p), notice)
		if p.InDM {
			s.buttons(discord.Button{Label: "Go to the board", URL: link(h)})
		}
		return s
	}
	// A panel is not kept fresh through open moves, so it leaves their position to the board.
	onBoard := !p.Secret && p.Ask == nil
	s, c := tableCard(h, privateColor,
		when(!onBoard || p.InDM, p.Scene.Story),
		when(!onBoard, games.Lines(bold(p.Scene.Phase), p.Scene.Position)),
		games.Lines(games.Say("🔒 You are **%v**.", p.Seat), p.Scene.Secrets),
		task(p), games.Lines(blocked(h), textOnly(h)), notice)
	if !onBoard && (p.InDM || !p.NoFiles) {
		s.Picture = c.picture(p.Scene.Picture)
	}
	s.choices(c, h, p.Ask, p.Draft)
	s.buttons(panelControls(p)...)
	if p.InDM {
		s.buttons(discord.Button{Label: "Go to the board", URL: link(h)}, button("Stop DMs", route.At(route.NoDMs, h.ID)))
	}
	return s
}

// task says what is wanted of the player now.
func task(p *table.Panel) games.Text {
	switch {
	case p.Status == table.Paused:
		return pauseLine(&p.Heading)
	case p.Players[p.Seat].Presence == table.Away:
		return "⏰ You missed two moves in a row, so a computer is playing your seat."
	case p.Ask != nil:
		stands := when(p.Sealed != "", games.Say("-# Until you choose again, your sealed move stands: %v.", p.Sealed))
		open := when(p.InDM && !p.Secret, games.Text("-# Play is on the board now, but you can make this move here."))
		return games.Lines("👉 "+p.Ask.Prompt, stands, open, clockLine(&p.Heading))
	case p.Forced:
		return games.Say("✅ **Sealed for you:** %v. It was your only move.", p.Sealed)
	case p.Sealed != "":
		return games.Say("✅ **Sealed:** %v.\nYou can change it until the last player is in.", p.Sealed)
	case p.Secret:
		return "Nothing to do yet: others are choosing."
	}
	return "👉 Play is on the board now."
}

// blocked says why nothing new appears in the table's channel.
func blocked(h *table.Heading) games.Text {
	if len(h.Lacks) > 0 {
		return games.Text("⚠️ " + Lacking(h.Lacks))
	}
	return when(h.Parked, games.Text("⚠️ The bot cannot post in the table's channel. The clock waits until an admin mends its permissions there."))
}

func panelControls(p *table.Panel) []discord.Button {
	var row []discord.Button
	switch {
	case p.Status == table.Paused:
		row = append(row, styled(discord.Success, button("Resume", route.At(route.Resume, p.ID))))
	case p.Players[p.Seat].Presence == table.Away:
		row = append(row, styled(discord.Success, button("Take my seat back", route.At(route.Play, p.ID))))
	case len(p.Draft) > 0:
		row = append(row, button("Back", route.At(route.Back, p.ID, append([]int{p.Step}, p.Draft[:len(p.Draft)-1]...)...)))
	case p.Ask == nil && p.Sealed != "" && !p.Forced:
		row = append(row, button("Change", route.At(route.Back, p.ID, p.Step)))
	}
	if p.Coached && p.Ask != nil {
		row = append(row, button("Hint", route.At(route.Hint, p.ID, append([]int{p.Step}, p.Draft...)...)))
	}
	return row
}

func farewell(p *table.Panel) games.Text {
	switch {
	case p.Result != nil:
		return games.Join("\n\n", p.Result.Scene.Story, ranking(p.Result), "This game is over. **Rematch** and **Recap** are on the board.")
	case p.Status == table.Closed:
		return ending(p.Reason)
	case p.Players[p.Seat].Presence == table.Left:
		return "You have left this table."
	}
	return "No more DMs. Tap **Play** on the board for your secret moves; `/settings` turns DMs on again."
}

// Refused is the notice in a panel whose tap did nothing.
func Refused(why table.Refusal) games.Text { return "🚫 " + games.Text(why) }

// Hint is the notice in a panel that a hint was asked of.
func Hint(hint table.Hint) games.Text {
	return games.Say("💡 **The coach's choice:** %v.\n%v", hint.Move, hint.Why)
}

// Unreached tells a player in private that their DMs are closed.
func Unreached(h *table.Heading) Screen {
	s := Say("Your DMs are closed to this bot, which is fine: tap **Play** for your secret moves, here or on the board. " +
		"`/settings` turns DMs on again.")
	s.buttons(styled(discord.Primary, button("Play", route.At(route.Play, h.ID))))
	return s
}
