package tickets

import (
	"slices"

	"facedown/games"
)

func (v *view) Scene() games.Scene {
	scene := games.Scene{
		Chapter: v.Chapter, Story: v.story(), Phase: v.heading(), Position: v.position(), Secrets: v.secretWords(),
	}
	if v.me == games.Everyone || v.me == games.Hindsight {
		scene.Picture = v.picture()
	} else if v.Phase == building {
		scene.Position = "" // the prompt says the same
	}
	if v.Phase == over {
		for _, has := range v.Coins[:v.Players] {
			scene.Scores = append(scene.Scores, games.Count(has, "coin"))
		}
	}
	return scene
}

func (t *table) heading() games.Text {
	switch t.Phase {
	case building:
		return games.Say("Round %d of %d: filling %v", t.Stop.round()+1, stops, t.Stop)
	case bidding:
		return "The auction"
	case lining:
		return "Setting the order"
	case over:
		return "Game over"
	default:
		return games.Say("At %v of %d", t.Stop, stops)
	}
}

func (t *table) position() games.Text {
	switch t.Phase {
	case building:
		return games.Say("Everyone picks a card to ride from %v and one to throw away. One thrown card, drawn blind, rides too.", t.Stop)
	case bidding:
		return games.Say("Everyone picks two stops to check at, and bids up to %d coins in all. Cards that nobody checks ride on to the next stop.\n"+
			"Tied bids go to the conductor, %v, then to %s.", purse, t.Conductor, t.afterConductor())
	case lining:
		return games.Lines("Each stop's winner decides in what order its bidders check.", t.coinWords())
	case over:
		return ""
	default:
		return games.Lines(t.busWords(), t.turnedWords(), t.aheadWords(), t.coinWords())
	}
}

// afterConductor names the other seats clockwise, since a chat has no table to look round.
func (t *table) afterConductor() games.Text {
	var names []games.Text
	for i := games.Seat(1); i < t.seats(); i++ {
		names = append(names, games.Say("%v", (t.Conductor+i)%t.seats()))
	}
	return games.Join(", then ", names...)
}

func (t *table) coinWords() games.Text {
	var parts []games.Text
	for seat := range t.seats() {
		parts = append(parts, games.Say("%v %d", seat, t.Coins[seat]))
	}
	return "**Coins:** " + games.Join(", ", parts...)
}

// busWords says who checks at this stop and where its face-down cards lie.
func (t *table) busWords() games.Text {
	lines := []games.Text{"**Order:** " + lineWords(t.line())}
	if t.Phase == splitting {
		return games.Lines(lines[0], "**On the bus:** "+pileWords(t.bus()))
	}
	for group := range t.line() {
		switch cards := pileWords(t.Groups[group]); {
		case t.Phase == checking && group == t.Takes[t.Turn]:
			lines = slices.Insert(lines, 1, games.Say("**%v's group:** %s", t.mover(), cards))
		case t.untaken(group):
			lines = append(lines, games.Say("**Group %s:** %s", letter(group), cards))
		}
	}
	if leftovers := t.pile(leftover); leftovers.size() > 0 {
		lines = append(lines, games.Say("**Leftovers** (%s each): %s", priceWords(leftoverPrice), pileWords(leftovers)))
	}
	return games.Lines(lines...)
}

// turnedWords tallies the turned cards of each stop that still has some face down.
func (t *table) turnedWords() games.Text {
	var parts []games.Text
	for boarded, left := range t.bus() {
		if turned := t.Turned[boarded]; left > 0 && turned.size() > 0 {
			parts = append(parts, games.Say("%s from %v", tallyWords(turned), stop(boarded)))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return "**Seen:** " + games.Join("; ", parts...)
}

func (t *table) aheadWords() games.Text {
	var lines []games.Text
	for at := t.Stop + 1; at < stops; at++ {
		order := games.Text("nobody")
		if line := t.Lines[at]; len(line) > 0 {
			order = orderWords(checkers(line), games.Everyone)
		}
		lines = append(lines, games.Say("Then %v: %s", at, order))
	}
	return games.Lines(lines...)
}

// secretWords lets a player look up what they put where, all game long.
func (v *view) secretWords() games.Text {
	if v.all != nil {
		return v.all.words(v.Players)
	}
	var lines []games.Text
	if len(v.mine) > 0 {
		lines = append(lines, "You put on the bus:")
	}
	for round, p := range slices.Backward(v.mine) {
		lines = append(lines, games.Say("Stop %d: **%v** (threw a %v)", filledIn(round).number(), p.Ride, p.Throw))
	}
	if v.Phase == building && v.me != games.Everyone {
		lines = append(lines, "In your hand: "+tallyWords(hand(v.mine)))
	}
	return games.Lines(lines...)
}

// words says who put the cheaters where, and how many are still face down.
func (h *secrets) words(players int) games.Text {
	var lines []games.Text
	for round := range slices.Backward(h.Drawn) {
		at := filledIn(round)
		line := games.Say("**Stop %d:** %s", at.number(), h.planted(at, players))
		if uncaught := tallyOf(h.Riders[at]).Cheaters; uncaught > 0 {
			line += games.Say("; %d not caught", uncaught)
		}
		lines = append(lines, line+".")
	}
	return games.Lines(lines...)
}

// planted says whose cheaters boarded at a stop.
func (h *secrets) planted(at stop, players int) games.Text {
	var from []games.Text
	for seat := range games.Seat(players) {
		if h.Plays[seat][at.round()].Ride == cheater {
			from = append(from, games.Say("%v", seat))
		}
	}
	if h.Drawn[at.round()] == cheater {
		from = append(from, "the blind draw")
	}
	if len(from) == 0 {
		return "no cheaters"
	}
	return games.Say("%s, from %s", games.Count(len(from), "cheater"), games.List(from))
}
