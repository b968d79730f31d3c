package corners

import (
	"cmp"
	"image"
	"math"
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// highlights is the most turning points, and the most missed wins, that a recap tells.
const highlights = 3

func (s *state) Recap() []games.Page {
	v, w := s.view(games.Hindsight), catalogue.In(s.language)
	pages := []games.Page{v.turningPoints(w), v.ledger(w)}
	if missed := v.missedWins(w); missed != "" {
		pages = append(pages, games.Page{Title: w.Plain("recap.missed"), Body: games.Lines(missed, w.Say("recap.hindsight"))})
	}
	if v.paper {
		pages = append(pages, v.dealPage(w))
	}
	return pages
}

// inHalves makes two paragraphs of the players' lines. A host turns a long page
// over between paragraphs, and this leaves no line on a page of its own.
func inHalves(lines []games.Text) games.Text {
	const fewest = 4
	if len(lines) < fewest {
		return games.Lines(lines...)
	}
	half := len(lines) / 2
	return games.Join("\n\n", games.Lines(lines[:half]...), games.Lines(lines[half:]...))
}

// course is Hard's estimate of everyone's chance at the start and after each round.
func (v *view) course() []chances {
	var course []chances
	for _, p := range v.positions() {
		course = append(course, p.outlook(byExperience))
	}
	return course
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }

// turningPoints tells the rounds that did most for whoever took corners in them.
func (v *view) turningPoints(w *words.Voice) games.Page {
	course := v.course()
	swing := func(n int) float64 {
		taker := v.past[n].transfer().to
		return course[n+1][taker] - course[n][taker]
	}
	var turns []int
	for n, r := range v.past {
		if r.transfer().from != 0 && percent(swing(n)) > 1 {
			turns = append(turns, n)
		}
	}
	slices.SortStableFunc(turns, func(a, b int) int { return cmp.Compare(swing(b), swing(a)) })
	turns = turns[:min(len(turns), highlights)]
	slices.Sort(turns)
	var told []games.Text
	for _, n := range turns {
		r, taker := v.past[n], v.past[n].transfer().to
		told = append(told, w.Sentences(r.brief(w, n+1), w.Say("recap.swing", words.Who(taker),
			words.Arg("before", w.Percent(course[n][taker])), words.Arg("after", w.Percent(course[n+1][taker])))))
	}
	if len(told) == 0 {
		told = append(told, w.Say("recap.steady"))
	}
	return games.Page{
		Title: w.Plain("recap.turns"),
		Body:  games.Join("\n\n", games.Lines(told[0], w.Say("recap.estimates")), games.Lines(told[1:]...)),
		Picture: &games.Picture{
			Alt:  w.Say("alt.chart", v.now.leaders().arg(w)),
			Draw: func(names []string) image.Image { return drawChart(w, course, names[:v.now.players]) },
		},
	}
}

// ledger tells whose bids and answers paid off.
func (v *view) ledger(w *words.Voice) games.Page {
	type account struct{ laid, won, lost int }
	var bids, answers [games.MaxSeats]account
	for _, r := range v.past {
		t := r.transfer()
		for _, seat := range append(r.answerers(), r.Bidder) {
			a := &answers[seat]
			if seat == r.Bidder {
				a = &bids[seat]
			}
			a.laid++
			if t.from.has(seat) {
				a.lost++
			} else if seat == t.to {
				a.won += t.from.count()
			}
		}
	}
	var lines []games.Text
	for seat := range games.Seat(v.now.players) {
		b, a := bids[seat], answers[seat]
		lines = append(lines, w.Say("recap.account", words.Who(seat),
			words.Arg("bids", b.laid), words.Arg("bidsWon", b.won), words.Arg("bidsLost", b.lost),
			words.Arg("answers", a.laid), words.Arg("answersWon", a.won), words.Arg("answersLost", a.lost)))
	}
	return games.Page{Title: w.Plain("recap.ledger"), Body: games.Lines(w.Say("recap.ledger-head"), inHalves(lines))}
}

// missedWins tells the latest rounds in which another corner would have
// completed a set, had everyone else laid the same.
func (v *view) missedWins(w *words.Voice) games.Text {
	var told []games.Text
	positions := v.positions()
	for n, r := range v.past {
		for _, seat := range positions[n].in().list() {
			if better, found := winningValue(positions[n], r, seat); found && !v.now.leaders().has(seat) {
				sentence := "recap.missed-answer"
				if seat == r.Bidder {
					sentence = "recap.missed-bid"
				}
				told = append(told, w.Say(sentence, words.Arg("round", n+1), words.Who(seat), better.arg(),
					words.Arg("laid", r.Played[seat].value()), words.Arg("bid", r.bid().value())))
			}
		}
	}
	return games.Join("\n\n", told[max(0, len(told)-highlights):]...)
}

func winningValue(p position, r round, seat games.Seat) (value, bool) {
	for i, n := range p.held[seat] {
		r.Played[seat] = corner(values[i])
		if n > 0 && p.after(r.transfer()).held[seat].most() >= p.set {
			return values[i], true
		}
	}
	return 0, false
}

// dealt finds the first hands of a paper game, by handing back all that was taken.
func (v *view) dealt() []hand {
	hands := slices.Clone(v.hands[:v.now.players])
	for _, r := range slices.Backward(v.past) {
		t := r.transfer()
		for _, from := range t.from.list() {
			hands[t.to], hands[from] = hands[t.to].without(r.Played[from]), hands[from].with(r.Played[from])
		}
	}
	return hands
}

func (v *view) dealPage(w *words.Voice) games.Page {
	hands := v.dealt()
	var lines []games.Text
	for seat, h := range hands {
		lines = append(lines, w.Say("recap.dealt", words.Who(games.Seat(seat)), h.arg(w)))
	}
	return games.Page{Title: w.Plain("recap.tears"), Body: inHalves(lines), Picture: &games.Picture{
		Alt:  w.Say("alt.deal"),
		Draw: func(names []string) image.Image { return drawDeal(hands, names) },
	}}
}
