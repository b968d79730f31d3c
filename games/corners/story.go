package corners

import (
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// latest is the last round in brief. Its picture shows who laid what.
func (v *view) latest(w *words.Voice) games.Text {
	r, played := v.last()
	if !played {
		return w.Say("latest.goal", words.N(v.now.set))
	}
	const room = 3 // for earlier rounds, above a picture on a phone
	brief := w.Sentences(r.brief(w, len(v.past)), v.loss(w), v.threat(w, r), v.departures(w, r))
	if v.now.over() {
		brief = w.Sentences(r.brief(w, len(v.past)), v.ending(w))
	}
	return games.Lines(v.missed(w, room), brief)
}

// loss tells a player that the last round cost them a corner.
func (v *view) loss(w *words.Voice) games.Text {
	r, played := v.last()
	if !played || v.seat < 0 || !r.transfer().from.has(v.seat) {
		return ""
	}
	return w.Say("latest.lost", r.bid().value().arg())
}

// missed tells some of the rounds before the last, back to the one in which the player last
// had a choice. Nothing waits for a player who has none, so those rounds may have gone by unread.
func (v *view) missed(w *words.Voice, most int) games.Text {
	if v.seat < 0 || len(v.past) == 0 {
		return ""
	}
	positions, last := v.positions(), len(v.past)-1
	first := last
	for first > max(0, last-most) && positions[first].held[v.seat].forced(v.paper) {
		first--
	}
	var lines []games.Text
	for n := first; n < last; n++ {
		lines = append(lines, v.logLine(w, n))
	}
	return games.Lines(lines...)
}

// logLine says what moved in a round, counted from 0.
func (v *view) logLine(w *words.Voice, n int) games.Text {
	t, number := v.past[n].transfer(), words.Arg("round", n+1)
	switch taken := t.from.count(); {
	case taken == 0:
		return w.Say("log.still", number)
	case t.from.has(v.seat):
		return w.Say("log.lost", number, words.Who(t.to), t.value.arg())
	case taken == 1:
		return w.Say("log.took", number, words.Who(t.to), t.value.arg())
	default:
		return w.Say("log.several", number, words.Who(t.to), words.Arg("corners", group(w, t.value, taken)))
	}
}

// story is the last round in full. r is that round, with or without its tears.
func (v *view) story(w *words.Voice, r round) games.Text {
	var answers []games.Text
	for _, seat := range r.answerers() {
		answers = append(answers, w.Say("story.answer", words.Who(seat), r.Played[seat].arg(w)))
	}
	var compelled games.Text
	if forced := v.positions()[len(v.past)-1].forced(v.paper); forced != 0 {
		compelled = w.Say("story.forced", forced.arg(w), words.N(forced.count()))
	}
	return games.Lines(
		w.Say("story.bid", words.Arg("round", len(v.past)), words.Who(r.Bidder), r.bid().arg(w)),
		w.Say("story.answers", words.Arg("answers", words.Series(w, answers))),
		compelled,
		r.outcome(w),
		v.departures(w, r),
		v.ending(w),
	)
}

// code names a verdict's sentences in the catalogue.
func (v verdict) code() string {
	return [...]string{oneMatch: "match", severalMatches: "matches", closestBelow: "closest", tieBelow: "tie", allAbove: "over"}[v]
}

// brief says what moved in round n, and why, naming only who gained.
func (r round) brief(w *words.Voice, n int) games.Text {
	verdict, closest := r.judge()
	return w.Say("latest."+verdict.code(), words.Arg("round", n), words.Who(r.transfer().to), r.bid().value().arg(), words.N(closest.count()))
}

// outcome says what moved, and why.
func (r round) outcome(w *words.Voice) games.Text {
	verdict, closest := r.judge()
	return w.Say("story."+verdict.code(), words.Who(r.transfer().to), r.bid().value().arg(), closest.arg(w))
}

// threat warns that a round has left its winner one corner short of a set.
func (v *view) threat(w *words.Voice, r round) games.Text {
	if t := r.transfer(); !v.paper && t.from != 0 && int(v.now.held[t.to][t.value.index()]) == v.now.set-1 {
		return w.Say("latest.threat", t.value.arg())
	}
	return ""
}

func (v *view) departures(w *words.Voice, r round) games.Text {
	gone := r.transfer().from &^ v.now.in()
	if gone == 0 {
		return ""
	}
	return w.Say("story.out", gone.arg(w), words.N(gone.count()))
}

// ending says why the game is over. It crowns nobody: only the host knows who stayed to the end.
func (v *view) ending(w *words.Voice) games.Text {
	if !v.now.over() {
		return ""
	}
	leaders := v.now.leaders()
	best := v.now.held[leaders.first()]
	level := func(seat games.Seat) bool { return v.now.held[seat].most() == best.most() }
	switch {
	case best.most() >= v.now.set:
		return w.Say("ending.set", best.largest().arg())
	case leaders.count() > 1:
		return w.Say("ending.level")
	case slices.ContainsFunc((v.now.in() &^ leaders).list(), level):
		return w.Say("ending.smaller")
	default:
		return w.Say("ending.largest")
	}
}
