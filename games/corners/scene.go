package corners

import (
	"cmp"
	"slices"
	"strings"

	"facedown/games"
	"facedown/games/words"
)

// loggedRounds is the most earlier rounds that the position in words tells of.
const loggedRounds = 12

func (v *view) Scene() games.Scene {
	w := v.voice()
	scene := games.Scene{
		Chapter:  len(v.past),
		Latest:   v.latest(w),
		Phase:    v.phase(w),
		Position: v.standing(w),
		Secrets:  games.Lines(v.missed(w, loggedRounds), v.loss(w), v.secrets(w)),
		Tip:      v.tip(w),
		Out:      v.out(),
		Scores:   v.scores(w),
	}
	scene.Story = scene.Latest
	if r, played := v.last(); played {
		scene.Story = v.story(w, r)
		if v.paper {
			scene.Kept = v.story(w, r.untorn())
		}
	}
	scene.Picture = &games.Picture{Alt: v.alt(scene), Draw: v.draw, Complete: true}
	return scene
}

// alt tells what the picture shows and the words beside it leave out, as far as there is room.
func (v *view) alt(scene games.Scene) games.Text {
	const room = 1024
	parts := []games.Text{scene.Position}
	if v.seat >= 0 {
		parts = append(parts, scene.Secrets)
	}
	if len(v.past) > 0 {
		parts = append(parts, scene.Story)
	}
	longest := slices.Repeat([]string{strings.Repeat("W", 34)}, v.now.players)
	for len(parts) > 1 && len([]rune(games.Lines(parts...).Fill(longest))) > room {
		parts = parts[:len(parts)-1]
	}
	return games.Text(strings.ReplaceAll(string(games.Lines(parts...)), "**", ""))
}

func (v *view) phase(w *words.Voice) games.Text {
	switch next := words.Arg("round", len(v.past)+1); {
	case v.now.over():
		return w.Say("phase.over")
	case v.now.left == 1:
		return w.Say("phase.last", next)
	default:
		return w.Say("phase.round", next, words.Arg("rounds", v.rounds()))
	}
}

// notice is how many rounds before the end players are first told what then wins.
const notice = 3

// tip tells everyone to remember the tears when the first ones have been turned
// over, whatever else is new to them then.
func (v *view) tip(w *words.Voice) games.Text {
	switch {
	case v.now.over() || v.out():
		return ""
	case v.paper && len(v.past) == 1:
		return w.Sentences(w.Say("tip.tears"), v.newRule(w))
	default:
		return v.newRule(w)
	}
}

// newRule is the most pressing of the rules that are new to the viewer, if any is.
func (v *view) newRule(w *words.Voice) games.Text {
	before := v.positions()[:len(v.past)]
	first := func(holds func(position) bool) bool { return holds(v.now) && !slices.ContainsFunc(before, holds) }
	switch {
	case first(func(p position) bool { return p.in().count() == 2 }):
		return w.Say("tip.duel")
	case v.owes && first(func(p position) bool { return p.bidder == v.seat }):
		return w.Say("tip.bid")
	case v.owes && first(func(p position) bool { return p.bidder != v.seat }):
		return w.Say("tip.answer")
	case v.seat < 0 && len(v.past) == 0:
		return w.Say("tip.board")
	case v.paper && len(v.past) == 0:
		return w.Say("tip.tears")
	case v.now.left == notice || v.now.left == 1:
		return w.Say("tip.closing", words.Arg("rounds", v.rounds()))
	case first(func(p position) bool { return p.forced(v.paper) != 0 }):
		return w.Say("tip.forced")
	default:
		return ""
	}
}

func (v *view) standing(w *words.Voice) games.Text {
	lines := []games.Text{v.turn(w)}
	for seat := range games.Seat(v.now.players) {
		lines = append(lines, v.holdings(w, seat))
	}
	return games.Lines(lines...)
}

func (v *view) turn(w *words.Voice) games.Text {
	switch bidder := words.Who(v.now.bidder); {
	case v.now.over():
		return ""
	case !v.paper:
		return w.Say("position.bids", bidder)
	case v.bid == 0:
		return w.Say("position.bids-first", bidder)
	default:
		return w.Say("position.laid", bidder, v.bid.mark().arg(w))
	}
}

// holdings words what everyone is shown of a seat's corners.
func (v *view) holdings(w *words.Voice, seat games.Seat) games.Text {
	held, who := v.now.held[seat], words.Who(seat)
	switch {
	case v.now.out(seat):
		return w.Say("position.out", who)
	case v.hidesHands():
		return w.Say("position.hidden", who, words.N(held.size()))
	}
	var groups []games.Text
	var wanted []value
	for i, n := range held {
		if n > 0 {
			groups = append(groups, group(w, values[i], int(n)))
		}
		if int(n) == v.now.set-1 && !v.now.over() {
			wanted = append(wanted, values[i])
		}
	}
	corners := words.Arg("corners", words.Series(w, groups))
	if len(wanted) > 0 {
		return w.Say("position.threat", who, corners, words.Arg("wanted", words.Either(w, wanted)))
	}
	return w.Say("position.holds", who, corners)
}

// secrets has no corners with tokens, whose only secret is a sealed move.
func (v *view) secrets(w *words.Voice) games.Text {
	if v.out() {
		var told []games.Text
		for _, f := range v.now.favourites() {
			told = append(told, w.Say("secret.favourite", words.Who(f.seat), words.Arg("percent", w.Percent(f.chance))))
		}
		return w.Say("secret.favourites", words.Arg("chances", words.Series(w, told)))
	}
	if !v.hidesHands() {
		return ""
	}
	var lines []games.Text
	for seat := range games.Seat(v.now.players) {
		switch h := v.hands[seat]; {
		case len(h) == 0:
		case seat == v.seat:
			lines = append(lines, w.Say("secret.own", h.arg(w)))
		default:
			lines = append(lines, w.Say("secret.hand", words.Who(seat), h.arg(w)))
		}
	}
	if v.bid.value() != 0 {
		lines = append(lines, w.Say("secret.bid", v.bid.arg(w)))
	}
	return games.Lines(lines...)
}

// favourite is a seat with Hard's estimate of its chance.
type favourite struct {
	seat   games.Seat
	chance float64
}

// favourites is what a player who is out gets to follow: the likeliest winners, the best first.
func (p position) favourites() []favourite {
	const most = 3
	var all []favourite
	outlook := p.outlook(byExperience)
	for _, seat := range p.in().list() {
		all = append(all, favourite{seat, outlook[seat]})
	}
	slices.SortStableFunc(all, func(a, b favourite) int { return cmp.Compare(b.chance, a.chance) })
	return all[:min(len(all), most)]
}

func (v *view) scores(w *words.Voice) []games.Text {
	if !v.now.over() {
		return nil
	}
	scores := make([]games.Text, v.now.players)
	for seat := range games.Seat(v.now.players) {
		if v.now.out(seat) {
			scores[seat] = w.Say("score.out", words.Arg("round", lasted(v.past, seat)))
		} else {
			scores[seat] = v.score(w, seat)
		}
	}
	return scores
}

// score words a seat's groups from the largest down, as many as it takes to
// tell its place from every other: "75×3", or "75×3, 25×2". If that comes to
// single corners it lists them all, since a few would read as the whole hand.
func (v *view) score(w *words.Voice, seat games.Seat) games.Text {
	held := v.now.held[seat]
	var groups []games.Text
	level := v.now.in() &^ only(seat)
	for rank, size := range held.groups() {
		if size == 0 {
			break
		}
		largest := held.largest()
		groups, held[largest.index()] = append(groups, group(w, largest, int(size))), 0
		for _, other := range level.list() {
			if v.now.held[other].groups()[rank] != size {
				level &^= only(other)
			}
		}
		if level == 0 && size > 1 {
			break
		}
	}
	return words.Series(w, groups)
}
