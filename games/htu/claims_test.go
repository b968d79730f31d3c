package htu

import (
	"flag"
	"fmt"
	"hash/crc32"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"facedown/games"
)

var claimGames = flag.Int("claims", 16, "the `number` of games whose hints and recaps are checked")

// claim is a kind of sentence, and how to tell from the cards whether it is true.
// A pattern's # stands for a number or a seat, which holds receives in order.
type claim[T any] struct {
	pattern string
	holds   func(about T, n []int) bool
}

// judge strikes out each true claim of a text, and fails if anything is left.
type judge[T any] struct {
	claims   []claim[T]
	patterns []*regexp.Regexp
	seen     []int
}

// asNumbers turns words into the numbers that a pattern's # can match.
var asNumbers = strings.NewReplacer("*", "", "{", "", "}", "", "−", "-", "+", "",
	"Hundreds", "3", "Tens", "2", "Units", "1", "discarded (", "in 0 (", "best discarded", "best in 0")

var discarding = regexp.MustCompile(`discarding the (\d)`)

func newJudge[T any](claims []claim[T]) *judge[T] {
	j := &judge[T]{claims: claims, seen: make([]int, len(claims))}
	for _, c := range claims {
		j.patterns = append(j.patterns, regexp.MustCompile(`^\s*`+strings.ReplaceAll(c.pattern, "#", `(-?\d+)`)))
	}
	return j
}

func (j *judge[T]) check(t *testing.T, about T, text games.Text) {
	t.Helper()
	for rest := discarding.ReplaceAllString(asNumbers.Replace(string(text)), "the $1 in 0"); rest != ""; {
		kind := slices.IndexFunc(j.patterns, func(p *regexp.Regexp) bool { return p.MatchString(rest) })
		if kind < 0 {
			t.Fatalf("no check for %q", rest)
		}
		match := j.patterns[kind].FindStringSubmatch(rest)
		var numbers []int
		for _, found := range match[1:] {
			if n, err := strconv.Atoi(found); err == nil {
				numbers = append(numbers, n)
			}
		}
		if !j.claims[kind].holds(about, numbers) {
			t.Fatalf("%q is untrue in %q, of %+v", match[0], text, about)
		}
		j.seen[kind]++
		rest = rest[len(match[0]):]
	}
}

func (j *judge[T]) sawEveryKind(t *testing.T) {
	t.Helper()
	for kind, c := range j.claims {
		if t.Logf("%7d × %s", j.seen[kind], c.pattern); j.seen[kind] == 0 {
			t.Errorf("no game led to %q", c.pattern)
		}
	}
}

// advice is a hint's move, in the true position.
type advice struct {
	state
	seat games.Seat
	move column
}

func (a advice) card() int { return int(a.Piles[a.seat][0]) }
func (a advice) rest() int { return len(a.Piles[a.seat]) - 1 }

func (a advice) empty(c int) bool { return a.grid(a.seat).at(column(c)) == noDigit }

func (a advice) spaces() int { return a.Rules.width() - a.grid(a.seat).placed() }

func (a advice) canDiscard() bool {
	return a.Rules.Top == hundreds && grid(a.plays(a.seat)).at(discard) == noDigit
}

// higher counts the cards under the top one that beat it.
func (a advice) higher() int {
	return len(slices.DeleteFunc(slices.Clone(a.Piles[a.seat]), func(d digit) bool { return int(d) <= a.card() }))
}

func (a advice) top(seat int) int { return int(a.grid(games.Seat(seat)).at(a.Rules.Top)) }

// bestRival reports whether no rival has a higher card in the top column than a seat.
func (a advice) bestRival(seat, c int) bool {
	for rival := range a.players() {
		if rival != int(a.seat) && a.top(rival) > a.top(seat) {
			return false
		}
	}
	return column(c) == a.Rules.Top
}

// wins checks a quoted percentage by playing games out under the rules
// themselves. That is slow, so it takes only some positions.
func (a advice) wins(c column, percent int) bool {
	const every, tries = 40, 400
	if crc32.ChecksumIEEE(fmt.Append(nil, a.Piles))%every != 0 {
		return true
	}
	best, rng := 0.0, seeded(1)
	for _, thrifty := range []bool{false, true} {
		won := 0.0
		for range tries {
			won += a.finish(own(a.view(a.seat).Imagine(rng)), c, thrifty)
		}
		best = max(best, won/tries)
	}
	return math.Abs(100*best-float64(percent)) <= 10 // four standard errors
}

func (a advice) finish(s *state, first column, thrifty bool) (won float64) {
	for !s.full() {
		moves := games.Moves{}
		for _, seat := range s.Waiting() {
			moves[seat] = s.view(seat).Choose(games.Normal, nil)
			if seat == a.seat && len(s.Piles[seat]) > a.rest() {
				moves[seat] = first.move()
			} else if seat == a.seat && thrifty && s.round() == a.round() && !s.lastRound() {
				moves[seat] = planFor(s.Rules).placing(s.hand(seat), s.Piles[seat][0]).move()
			}
		}
		s.Apply(moves, nil)
	}
	ranks := s.Ranks()
	if ranks[a.seat] > 1 {
		return 0
	}
	return 1 / float64(len(slices.DeleteFunc(ranks, func(rank int) bool { return rank > 1 })))
}

func (a advice) alternative(d, c int) bool {
	return d == a.card() && column(c) != a.move && games.Legal(a.view(a.seat), games.Move{c})
}

var hintClaims = []claim[advice]{
	{`It is your last space\.`, func(a advice, _ []int) bool { return a.spaces() == 1 && !a.canDiscard() }},
	{`Try your next card instead\.`, func(a advice, _ []int) bool { return a.move == discard }},
	{`Keep # open\.`, func(a advice, n []int) bool { return a.empty(n[0]) && a.move != discard && int(a.move) < n[0] }},
	{`Take the sure #\.`, func(a advice, n []int) bool { return n[0] == a.card()*int(math.Pow10(int(a.move)-1)) }},
	{`Put it in # now\.`, func(a advice, n []int) bool { return int(a.move) == n[0] }},
	{`Stick with the #\.`, func(a advice, n []int) bool { return n[0] == a.card() && a.move != discard && a.canDiscard() }},
	{`Save your discard for a later round\.`, func(a advice, _ []int) bool { return a.canDiscard() && a.move != discard && !a.lastRound() }},
	{`Your last digit is the #\.`, func(a advice, n []int) bool {
		return !a.Rules.Memory && a.rest() == 1 && int(a.Piles[a.seat][1]) == n[0]
	}},
	{`No digit that you have left beats the #\.`, func(a advice, n []int) bool { return !a.Rules.Memory && n[0] == a.card() && a.higher() == 0 }},
	{`Every digit that you have left beats the #\.`, func(a advice, n []int) bool {
		return !a.Rules.Memory && n[0] == a.card() && a.higher() == a.rest()
	}},
	{`# of your # digits left beats? the #\.`, func(a advice, n []int) bool {
		return !a.Rules.Memory && slices.Equal(n, []int{a.higher(), a.rest(), a.card()})
	}},
	{`# has the # in #\.`, func(a advice, n []int) bool { return a.top(n[0]) == n[1] && a.bestRival(n[0], n[2]) }},
	{`So far you lead in #\.`, func(a advice, n []int) bool { return !a.empty(n[0]) && a.bestRival(int(a.seat), n[0]) }},
	{`You are level with # in #\.`, func(a advice, n []int) bool {
		return n[0] != int(a.seat) && a.top(n[0]) == a.top(int(a.seat)) && a.bestRival(n[0], n[1])
	}},
	{`# is ahead in #\.`, func(a advice, n []int) bool { return !a.empty(n[1]) && a.top(n[0]) > a.top(int(a.seat)) }},
	{`A win is all but out of reach\.`, func(a advice, _ []int) bool { return a.wins(a.move, 0) }},
	{`You should win either way\.`, func(a advice, _ []int) bool { return a.wins(a.move, 100) }},
	{`You win about #% of games\. Just as good: the # in #\.`, func(a advice, n []int) bool {
		return a.alternative(n[1], n[2]) && a.wins(a.move, n[0]) && a.wins(column(n[2]), n[0])
	}},
	{`You should then win\. Next best, at about #%: the # in #\.`, func(a advice, n []int) bool {
		return a.alternative(n[1], n[2]) && a.wins(a.move, 100) && a.wins(column(n[2]), n[0])
	}},
	{`You then win about #% of games\. Next best, at #%: the # in #\.`, func(a advice, n []int) bool {
		return n[0] > n[1] && a.alternative(n[2], n[3]) && a.wins(a.move, n[0]) && a.wins(column(n[3]), n[1])
	}},
}

// review is a finished game, and the round that its recap has come to.
type review struct {
	state
	hints map[games.Seat][]games.Move // one for each card played
	round int
}

func (r *review) placed(seat int) (cards []int) {
	for _, p := range r.Grids[r.round][seat] {
		if p.Column != discard {
			cards = append(cards, int(p.Digit))
		}
	}
	return cards
}

// losses gives what each of a seat's cards cost, apart for those played as hinted.
func (r *review) losses(seat games.Seat) (hinted, others []int) {
	plan, h := planFor(r.Rules), r.Rules.newHand()
	for i, p := range r.plays(seat) {
		best := 0.0
		for c := range h.open.each {
			best = max(best, plan.outlook(h, play{p.Digit, c}))
		}
		if loss := whole(best - plan.outlook(h, p)); slices.Equal(r.hints[seat][i], p.Column.move()) {
			hinted = append(hinted, loss)
		} else {
			others = append(others, loss)
		}
		h = r.Rules.after(h, p)
	}
	return hinted, others
}

func total(numbers []int) (sum int) {
	for _, n := range numbers {
		sum += n
	}
	return sum
}

func (r *review) average() int { return map[column]int{hundreds: 2361, tens: 315}[r.Rules.Top] }

var recapClaims = []claim[*review]{
	{`Round #: #(?:, #)?(?:, #)?(?:, #)?(?: and #)?(?: each)? scored with #\.`, func(r *review, n []int) bool {
		r.round = n[0] - 1
		numbers, highest, named := r.numbers(r.round), n[len(n)-1], n[1:len(n)-1]
		for seat, number := range numbers {
			if number > highest || (number == highest) != slices.Contains(named, seat) {
				return false
			}
		}
		return true
	}},
	{`# made # from cards that could have made #\.`, func(r *review, n []int) bool {
		ideal := 0
		for i, card := range slices.Sorted(slices.Values(r.placed(n[0]))) {
			ideal += card * int(math.Pow10(i))
		}
		highest := slices.Max(r.numbers(r.round))
		return n[1] == r.numbers(r.round)[n[0]] && n[2] == ideal && n[1] < highest && highest < ideal
	}},
	{`# discarded the # and got the #\.`, func(r *review, n []int) bool {
		pile := r.dealt(games.Seat(n[0]))
		return int(r.Grids[r.round][n[0]].at(discard)) == n[1] && int(pile[slices.Index(pile, digit(n[1]))+1]) == n[2]
	}},
	{`Best play makes a sum of # on average\.[^.]*\.`, func(r *review, n []int) bool { return n[0] == r.average() }},
	{`#: sum #\nLuck #, choices #\.`, func(r *review, n []int) bool {
		seat := games.Seat(n[0])
		hinted, others := r.losses(seat)
		return n[1] == grid(r.plays(seat)).number() && n[1] == r.average()+n[2]+n[3] && -n[3] == total(hinted)+total(others)
	}},
	{`Each figure is what a choice took off its player's sum, on average\.`, func(*review, []int) bool { return true }},
	{`Every choice was a best one for the sum\.`, func(r *review, _ []int) bool {
		return !slices.ContainsFunc(r.order(0), func(seat games.Seat) bool { return total(slices.Concat(r.losses(seat))) > 0 })
	}},
	{`# played for the win, not the sum, as the hints advise: #`, func(r *review, n []int) bool {
		hinted, _ := r.losses(games.Seat(n[0]))
		return -n[1] == total(hinted)
	}},
	{`#, in round #:\n# in # \(best in #\): #`, func(r *review, n []int) bool {
		seat, played, h := games.Seat(n[0]), play{digit(n[2]), column(n[3])}, r.Rules.newHand()
		at := slices.Index(r.plays(seat), played)
		for _, p := range r.plays(seat)[:at] {
			h = r.Rules.after(h, p)
		}
		gain := planFor(r.Rules).outlook(h, play{played.Digit, column(n[4])}) - planFor(r.Rules).outlook(h, played)
		_, others := r.losses(seat)
		return slices.Contains(r.Grids[n[1]-1][seat], played) && -n[5] == whole(gain) && -n[5] == slices.Max(others) &&
			!slices.Equal(r.hints[seat][at], played.Column.move())
	}},
}

// Where every hint is followed, the recap may blame nothing.
func TestHintsAndRecapsTellTheTruth(t *testing.T) {
	hints, recaps, options := newJudge(hintClaims), newJudge(recapClaims), everyOption()
	count := *claimGames
	if testing.Short() {
		count /= 5
	}
	for n := range count {
		level, given := []games.Level{games.Hard, games.Easy, games.Normal}[n%3], map[games.Seat][]games.Move{}
		end := playOut(t, 2+n%5, options[n%len(options)], level, n, func(s *state) {
			for _, seat := range s.Waiting() {
				move, why := s.View(seat).Hint(seeded(uint64(n)))
				hints.check(t, advice{*s, seat, column(move[0])}, why)
				given[seat] = append(given[seat], move)
			}
		})
		pages := end.Recap()
		var told games.Text
		for _, page := range pages[:len(pages)-1] { // the last only lists the piles
			told = games.Lines(told, page.Body)
		}
		recaps.check(t, &review{state: *end, hints: given}, told)
		if level == games.Hard && strings.Contains(string(told), "(best ") {
			t.Fatalf("the recap blames a hint: %s", told)
		}
	}
	if !testing.Short() {
		hints.sawEveryKind(t)
		recaps.sawEveryKind(t)
	}
}
