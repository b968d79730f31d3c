package tickets

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

func (v *view) Scene() games.Scene {
	scene := games.Scene{
		Chapter: v.Chapter, Latest: v.latest(), Phase: v.heading(), Tip: v.tip(),
		Position: v.position(), Secrets: v.secretWords(), Picture: v.picture(),
	}
	scene.Story, scene.Kept = v.story(scene.Latest)
	if v.Phase == over {
		for _, has := range v.Coins[:v.Players] {
			scene.Scores = append(scene.Scores, v.say("coins", words.N(has)))
		}
	}
	return scene
}

func (v *view) heading() games.Text {
	switch v.Phase {
	case building:
		return v.say("phase.fill", words.Arg("round", v.Stop.round()+1), v.Stop.arg())
	case bidding:
		return v.say("phase.auction")
	case lining:
		return v.say("phase.line")
	case over:
		return v.say("phase.over")
	default:
		return v.say("phase.stop", v.Stop.arg())
	}
}

// tip is the rule that the awaited move is the first to need. In open moves
// that goes by the mover, since the others may not have been watching.
func (v *view) tip() games.Text {
	switch {
	case v.Chapter == 0:
		return v.say("tip.fill")
	case v.Phase == bidding:
		return v.say("tip.auction")
	case v.Phase == lining && !v.asked():
		return v.say("tip.line")
	case v.sealed() || v.Phase == over:
		return ""
	case v.ByBid && v.settingOff() && v.Phase == splitting:
		return v.say("tip.byBid")
	}
	mover := v.mover()
	done := func(like func(deed) bool) bool {
		return v.has(func(d deed) bool { return d.Seat == mover && !d.Forced && like(d) })
	}
	switch {
	case v.Phase == splitting && !done(func(d deed) bool { return d.Phase == splitting }):
		return v.say("tip.split", v.Numbers.leftoverArg())
	case v.Phase == splitting:
		return ""
	case v.Phase == checking && v.mixed() && !done(func(d deed) bool { return d.Face != 0 && (d.At == v.Stop || d.Check.Boarded < d.At) }):
		return v.say("tip.backs")
	case v.Phase == checking && v.pile(leftover).size() > 0 && !done(func(d deed) bool { return d.Check.From == leftover }):
		return v.say("tip.leftovers")
	case !done(func(d deed) bool { return d.Phase == checking }):
		return v.say("tip.prices", v.Numbers.checkArg())
	}
	return ""
}

func (v *view) position() games.Text {
	switch v.Phase {
	case building:
		return v.say("position.fill", words.N(v.load()))
	case bidding:
		return games.Lines(v.say("position.auction", words.N(v.load()), v.Numbers.purseArg()), v.tieWords())
	case lining:
		return v.coinWords()
	case over:
		return ""
	default:
		return games.Lines(v.busWords(), v.turnedWords(), v.aheadWords(), v.coinWords())
	}
}

// tieWords names the seats clockwise from the conductor, since a chat has no table to look round.
func (v *view) tieWords() games.Text {
	var others []games.Seat
	for seat := v.Conductor.Next(v.Players); seat != v.Conductor; seat = seat.Next(v.Players) {
		others = append(others, seat)
	}
	return v.say("position.ties", words.Who(v.Conductor), words.Arg("others", words.Series(v.voice(), others)))
}

func (v *view) coinWords() games.Text {
	var purses []games.Text
	for seat := range v.seats() {
		purses = append(purses, v.say("position.purse", words.Who(seat), words.N(v.Coins[seat])))
	}
	return v.say("position.coins", words.Arg("purses", words.Series(v.voice(), purses)))
}

// busWords says who checks at this stop and where its face-down cards lie.
func (v *view) busWords() games.Text {
	cards := func(p pile) words.Argument { return words.Arg("cards", v.pileWords(p)) }
	lines := []games.Text{v.say("position.order", words.Arg("order", v.lineWords(v.line())))}
	if v.Phase == splitting {
		return games.Lines(lines[0], v.say("position.bus", cards(v.bus())))
	}
	for group := range v.line() {
		switch {
		case v.holds(group):
			lines = slices.Insert(lines, 1, v.say("position.held", words.Who(v.mover()), cards(v.Groups[group])))
		case v.untaken(group):
			lines = append(lines, v.say("position.group", groupArg(group), cards(v.Groups[group])))
		}
	}
	if leftovers := v.pile(leftover); leftovers.size() > 0 {
		lines = append(lines, v.say("position.leftovers", cards(leftovers)))
	}
	return games.Lines(lines...)
}

// turnedWords tallies the turned cards of each stop that still has some face down.
func (v *view) turnedWords() games.Text {
	var lines []games.Text
	for boarded, left := range v.bus() {
		if turned := v.Turned[boarded]; left > 0 && turned.size() > 0 {
			lines = append(lines, v.say("position.seen", append(turned.args(), stop(boarded).arg())...))
		}
	}
	return games.Lines(lines...)
}

func (v *view) aheadWords() games.Text {
	var lines []games.Text
	for at := v.Stop + 1; at < stops; at++ {
		lines = append(lines, v.say("position.ahead", at.arg(), words.Arg("order", v.lineWords(v.Lines[at]))))
	}
	return games.Lines(lines...)
}

// secretWords lets a player look up what they put where, all game long.
func (v *view) secretWords() games.Text {
	if v.all != nil {
		return v.plantedWords()
	}
	var lines []games.Text
	for round, p := range slices.Backward(v.mine) {
		lines = append(lines, v.say("secrets."+p.key(), filledIn(round).arg()))
	}
	if v.Phase == building && v.seated() {
		lines = append(lines, v.say("secrets.hand", v.hand().args()...))
	}
	return games.Lines(lines...)
}
