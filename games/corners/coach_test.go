package corners

import (
	"flag"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/words"
)

var coachedGames = flag.Int("coached", 48, "check every claim of the hints and recaps in this `number` of games")

// A claim is one kind of sentence, and what makes it true. In a pattern, #
// stands for a number and @ for a seat; holds gets them in order.
type claim[T any] struct {
	pattern string
	holds   func(facts T, n []int) bool
}

// auditor holds English words to a list of claims.
type auditor[T any] struct {
	claims []claim[T]
	forms  []*regexp.Regexp
	met    []int
}

func audit[T any](claims ...claim[T]) *auditor[T] {
	a := &auditor[T]{claims: claims, met: make([]int, len(claims))}
	slots := strings.NewReplacer("#%", `(?:about |nearly )?(\d+)%`, "#", `(\d+)`, "@", `\{(\d)\}`, `\(s\)`, "s?")
	for _, c := range claims {
		a.forms = append(a.forms, regexp.MustCompile(`^`+slots.Replace(regexp.QuoteMeta(c.pattern))+`\s*`))
	}
	return a
}

// check fails on a sentence that is false, or of no known kind.
func (a *auditor[T]) check(t *testing.T, said games.Text, facts T) {
	t.Helper()
	for rest := strings.ReplaceAll(string(said), "**", ""); rest != ""; {
		i := slices.IndexFunc(a.forms, func(form *regexp.Regexp) bool { return form.MatchString(rest) })
		if i < 0 {
			t.Fatalf("nothing checks %q", rest)
		}
		found := a.forms[i].FindStringSubmatch(rest)
		numbers := make([]int, len(found)-1)
		for j := range numbers {
			numbers[j], _ = strconv.Atoi(found[j+1])
		}
		if !a.claims[i].holds(facts, numbers) {
			t.Fatalf("%q is false in %q, of %+v", found[0], said, facts)
		}
		a.met[i]++
		rest = rest[len(found[0]):]
	}
}

// tally tells how often each claim was made. A long run must have met them all.
func (a *auditor[T]) tally(t *testing.T) {
	t.Helper()
	for i, c := range a.claims {
		if t.Logf("%7d %s", a.met[i], c.pattern); a.met[i] == 0 && *coachedGames >= 1000 {
			t.Errorf("%q was never said", c.pattern)
		}
	}
}

// ending is one way that a round can go, found by playing it.
type ending struct {
	chance        float64
	laid          []value
	before, after position
}

func (e ending) gain(seat games.Seat) int {
	return e.after.held[seat].size() - e.before.held[seat].size()
}

func (e ending) gainOf(seat games.Seat, v int) int {
	return int(e.after.held[seat][value(v).index()] - e.before.held[seat][value(v).index()])
}

func (e ending) set(seat games.Seat) bool { return e.after.held[seat].most() >= e.after.set }
func (e ending) bid() int                 { return int(e.laid[e.before.bidder]) }

// endingOf plays one round from a position, with tokens.
func endingOf(p position, laid []value) ending {
	s, _ := (&view{now: p}).Imagine(nil).(*state)
	moves := games.Moves{}
	for _, seat := range s.Waiting() {
		moves[seat] = games.Move{int(laid[seat])}
	}
	s.Apply(moves, nil)
	return ending{laid: slices.Clone(laid), before: p, after: s.position()}
}

// TestTheCoachTellsTheTruth has one seat follow every hint, against Normal computers.
func TestTheCoachTellsTheTruth(t *testing.T) {
	hints, recaps := hintClaims(), recapClaims()
	count := *coachedGames
	if testing.Short() {
		count /= 7
	}
	for n := range count {
		options := games.Options{"style": "tokens"}
		if n%3 == 0 {
			options = maps.Clone(paper)
		}
		if n%5 == 0 {
			options["rounds"] = "3"
		}
		if n%7 < 2 {
			options["set"] = strconv.Itoa(3 + n%7)
		}
		game := sitWith(t, []int{3, 4, 3, 4, 3, 5, 3, 6}[n%8], options, n)
		dealt := slices.Clone(game.Hands)
		noted := game.coach(games.Seat(n/8%len(dealt)), hints)
		pages := game.Recap()
		if game.Paper {
			for seat, h := range dealt {
				wantWords(t, pages[len(pages)-1].Body, english.Say("recap.dealt", words.Who(games.Seat(seat)), h.arg(english)).Fill(games.Examples()))
			}
			pages = pages[:len(pages)-1]
		}
		for _, page := range pages {
			recaps.check(t, page.Body, noted)
		}
	}
	hints.tally(t)
	recaps.tally(t)
}

// coach plays a game to its end, and checks each hint that a seat gets.
func (t *table) coach(pupil games.Seat, hints *auditor[advice]) *history {
	t.Helper()
	noted, laid := new(history), make([]value, len(t.Hands))
	for !t.match.Over() {
		before, moves := t.position(), games.Moves{}
		for _, seat := range t.Waiting() {
			if seat == pupil {
				moves[seat] = t.checkHint(seat, hints)
			} else {
				moves[seat] = games.Normal.Choose(t.View(seat), t.match.Whim(seat))
			}
			laid[seat] = corner(moves[seat][0]).value()
		}
		if _, err := t.match.Play(moves); err != nil {
			t.Fatal(err)
		}
		if len(t.Past) > len(noted.rounds) {
			noted.rounds = append(noted.rounds, ending{laid: laid, before: before, after: t.position()})
			laid = make([]value, len(laid))
		}
	}
	return noted
}
