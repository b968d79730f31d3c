package corners

import (
	"cmp"
	"image"
	"math"
	"slices"

	"facedown/games"
)

// highlights is the most turning points, and the most missed wins, that a recap tells.
const highlights = 3

func (s *state) Recap() []games.Page {
	v := s.view(games.Hindsight)
	pages := []games.Page{v.turningPoints(), v.ledger()}
	if missed := v.missedWins(); missed != "" {
		pages = append(pages, games.Page{Title: "So close", Body: missed})
	}
	if v.paper {
		pages = append(pages, v.dealPage())
	}
	return pages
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
func (v *view) turningPoints() games.Page {
	course := v.course()
	swing := func(n int) float64 {
		taker := v.past[n].transfer().to
		return course[n+1][taker] - course[n][taker]
	}
	var turns []int
	for n, r := range v.past {
		if r.transfer().from != 0 && percent(swing(n)) > 0 {
			turns = append(turns, n)
		}
	}
	slices.SortStableFunc(turns, func(a, b int) int { return cmp.Compare(swing(b), swing(a)) })
	turns = turns[:min(len(turns), highlights)]
	slices.Sort(turns)
	var told []games.Text
	for _, n := range turns {
		r, taker := v.past[n], v.past[n].transfer().to
		told = append(told, games.Say("**Round %d:** %v bid %v. %s %v's chance rose from %d%% to %d%%.",
			n+1, r.Bidder, r.bid(), r.outcome(), taker, percent(course[n][taker]), percent(course[n+1][taker])))
	}
	if len(told) == 0 {
		told = append(told, "No single round turned this game.")
	}
	return games.Page{
		Title: "Turning points",
		Body:  games.Join("\n\n", append(told, "The chances are the hard computer's estimates.")...),
		Picture: &games.Picture{
			Alt:  "A chart of each player's chance of winning, round by round.",
			Draw: func(names []string) image.Image { return drawChart(course, names[:v.now.players]) },
		},
	}
}

// ledger tells whose bids and answers paid off.
func (v *view) ledger() games.Page {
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
	lines := []games.Text{"Corners won and lost:"}
	for seat := range games.Seat(v.now.players) {
		b, a := bids[seat], answers[seat]
		lines = append(lines, games.Say("%v\n%s: won %d, lost %d\n%s: won %d, lost %d",
			seat, games.Count(b.laid, "bid"), b.won, b.lost, games.Count(a.laid, "answer"), a.won, a.lost))
	}
	return games.Page{Title: "What paid off", Body: games.Join("\n\n", lines...)}
}

// missedWins tells the latest rounds in which another corner would have
// completed a set, had everyone else laid the same.
func (v *view) missedWins() games.Text {
	var told []games.Text
	positions := v.positions()
	for n, r := range v.past {
		for _, seat := range positions[n].in().list() {
			if better, found := winningValue(positions[n], r, seat); found && !v.now.leaders().has(seat) {
				laid := games.Say("answered %d to a bid of %d", r.Played[seat].value(), r.bid().value())
				if seat == r.Bidder {
					laid = games.Say("bid %d", r.bid().value())
				}
				told = append(told, games.Say("**Round %d:** %v %s. A **%d** would have won on the spot.", n+1, seat, laid, better))
			}
		}
	}
	return games.Join("\n\n", told[max(0, len(told)-highlights):]...)
}

func winningValue(p position, r round, seat games.Seat) (value, bool) {
	for i, n := range p.held[seat] {
		r.Played[seat] = corner(values[i])
		if n > 0 && p.after(r.transfer()).held[seat].most() == p.players {
			return values[i], true
		}
	}
	return 0, false
}

// dealt finds the first hands of a paper game, by handing back all that was taken.
func (v *view) dealt() []hand {
	hands := make([]hand, v.now.players)
	for seat := range hands {
		hands[seat] = slices.Clone(v.hands[seat])
	}
	for _, r := range slices.Backward(v.past) {
		t := r.transfer()
		for _, from := range t.from.list() {
			hands[t.to], hands[from] = hands[t.to].without(r.Played[from]), hands[from].with(r.Played[from])
		}
	}
	return hands
}

func (v *view) dealPage() games.Page {
	hands := v.dealt()
	var lines []games.Text
	for seat, h := range hands {
		lines = append(lines, games.Say("%v was dealt %s.", games.Seat(seat), games.List(h)))
	}
	return games.Page{Title: "Every tear", Body: games.Lines(lines...), Picture: &games.Picture{
		Alt:  "The four corners that each player was dealt, face up.",
		Draw: func(names []string) image.Image { return drawDeal(hands, names) },
	}}
}
