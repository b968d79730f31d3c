package tickets

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"facedown/games"
)

// These tests read hints and recaps as a player does, and hold each sentence
// against the cards, the record, or what happens when the move is made.

var claimGames = flag.Int("claims", 100, "how many games to check the hints and recaps of")

func claimedGames() int {
	if testing.Short() {
		return *claimGames / 6
	}
	return *claimGames
}

// oddNumbers gives every third game of a series numbers drawn at random.
func oddNumbers(n int) games.Options {
	if n%3 != 0 {
		return nil
	}
	options, rng := games.Options{}, rand.New(rand.NewPCG(uint64(n), 0))
	for _, option := range game.Options[1:] {
		options[option.Name] = strconv.Itoa(option.Min + rng.IntN(option.Max-option.Min+1))
	}
	return options
}

// reading takes known sentences out of a text, until none may be left.
type reading struct {
	testing.TB
	whole, rest string
	met         map[string]int // how often each kind of claim was read
}

var patterns = map[string]*regexp.Regexp{}

// claim finds each sentence of a kind, in which # is a number and ~ a range, and asks whether it holds.
func (r *reading) claim(kind string, holds func(n []float64) bool) {
	r.Helper()
	if patterns[kind] == nil {
		const number = `\{?([−+]?\d+(?:\.\d+)?)\}?`
		patterns[kind] = regexp.MustCompile(strings.NewReplacer("#", number, "~", number+"%?(?:–"+number+"%?)?").Replace(kind))
	}
	r.met[kind] += 0
	for _, found := range patterns[kind].FindAllStringSubmatch(r.rest, -1) {
		var numbers []float64
		for _, text := range found[1:] {
			n, _ := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
			if text == "" { // a range of one figure
				n = numbers[len(numbers)-1]
			}
			numbers = append(numbers, n)
		}
		if r.met[kind]++; !holds(numbers) {
			r.Fatalf("untrue: %q in:\n%s", found[0], r.whole)
		}
	}
	r.rest = patterns[kind].ReplaceAllString(r.rest, "")
}

func (r *reading) read(text games.Text, claims func()) {
	r.Helper()
	r.whole, r.rest = string(text), string(text)
	if claims(); strings.TrimSpace(r.rest) != "" {
		r.Fatalf("no test knows the claim %q in:\n%s", r.rest, text)
	}
}

func (r *reading) metEveryKind() {
	r.Helper()
	for kind, times := range r.met {
		if times == 0 && *claimGames >= 1000 {
			r.Errorf("no game had the claim %q", kind)
		}
	}
}

// forecasts sets the cheaters that hints expected against those that were there, by fifths of the chance.
type forecasts [6]struct{ cards, low, high, found float64 }

func (f *forecasts) add(s *state, cards pile, low, high float64) {
	size := float64(cards.size())
	fifth := &f[int(5*(low+high)/2/size)]
	fifth.cards, fifth.low, fifth.high = fifth.cards+size, fifth.low+low, fifth.high+high
	for boarded, count := range cards {
		if down := tallyOf(s.Secrets.Riders[boarded]); count > 0 {
			fifth.found += float64(count*down.Cheaters) / float64(down.size())
		}
	}
}

// hold fails if cards were cheaters more or less often than hints said, beyond what chance explains.
func (f *forecasts) hold(t *testing.T, against games.Level) {
	t.Helper()
	for _, fifth := range f {
		if fifth.cards < 100 {
			continue
		}
		low, high, was := fifth.low/fifth.cards, fifth.high/fifth.cards, fifth.found/fifth.cards
		t.Logf("against %s, of %.0f cards said to be %.0f%% to %.0f%% cheaters, %.0f%% were", against, fifth.cards, 100*low, 100*high, 100*was)
		if chance := 0.02 + 1/math.Sqrt(fifth.cards); was < low-chance || was > high+chance {
			t.Error("that is too far off")
		}
	}
}

// One seat follows its hints, against those who bid where their cheaters are and against those who do not.
func TestHintsTellTheTruth(t *testing.T) {
	r := &reading{TB: t, met: map[string]int{}}
	opponents := []games.Level{games.Normal, games.Easy, games.Random}
	for _, against := range opponents {
		told, levels := new(forecasts), []games.Level{games.Hard, against, against, against}
		for n := range claimedGames() / len(opponents) {
			playOut(t, n, oddNumbers(n), levels, func(s *state, moves games.Moves) {
				for seat, move := range moves {
					if levels[(n/4+int(seat))%len(levels)] == games.Hard {
						r.read(s.view(seat).why(move), func() { r.hint(s, seat, move, told) })
					}
				}
			})
		}
		told.hold(t, against)
	}
	r.metEveryKind()
}

func (r *reading) hint(s *state, seat games.Seat, move games.Move, told *forecasts) {
	r.Helper()
	switch s.Table.Phase {
	case building:
		p, here := playOf(move[0]), float64(s.Table.Stop.number())
		left := s.Table.Numbers.hand(s.Secrets.Plays[seat])
		r.claim(`Your cards are all alike.*`, func([]float64) bool { return left.Cheaters*left.Passengers == 0 })
		r.claim(`With a cheater at stop # .*`, func(n []float64) bool { return p.Ride == cheater && n[0] == here })
		r.claim(`You check at only two stops, so a passenger at stop # .*`, func(n []float64) bool { return p.Ride == passenger && n[0] == here })
	case bidding:
		r.bidHint(s, offerIn(move), told)
	case lining:
		place := func(number float64) (place, last int) {
			order := checkers(pickedLine(move[slices.Index(s.Table.toLine(seat), stop(number-1))]))
			return slices.Index(order, seat), len(order) - 1
		}
		r.claim(`At stop #, going first [^.]*\.`, func(n []float64) bool { at, _ := place(n[0]); return at == 0 })
		r.claim(`At stop #, a middle place [^.]*\.`, func(n []float64) bool { at, last := place(n[0]); return at > 0 && at < last })
		r.claim(`At stop #, going last [^.]*\.`, func(n []float64) bool { at, last := place(n[0]); return at == last })
	case splitting:
		groups, _ := s.Table.drafted(move)
		sizes := each(groups[:len(s.Table.line())], pile.size)
		r.claim(`The others pick first, and an even split .*`, func([]float64) bool { return slices.Min(sizes) == s.Table.bus().size()/len(sizes) })
		r.claim(`The largest group has # cards, and holds ~ cheaters on average\. What others leave of it costs you # coins? a card\.`, func(n []float64) bool {
			told.add(s, groups[slices.Index(sizes, slices.Max(sizes))], n[1], n[2])
			return int(n[0]) == slices.Max(sizes) && coins(n[3]) == s.Table.Numbers.Leftover
		})
	case taking:
		r.claim(`Group (?:A|B|C|D) has # cards?\. Going by all you have seen, it holds ~ cheaters on average\.`, func(n []float64) bool {
			told.add(s, s.Table.Groups[move[0]], n[1], n[2])
			return r.whole[len("Group ")] == byte('A'+move[0]) && int(n[0]) == s.Table.Groups[move[0]].size()
		})
	default:
		r.checkHint(s, seat, checkOf(move[0]), told)
	}
}

func (r *reading) bidHint(s *state, o offer, told *forecasts) {
	r.Helper()
	r.claim(`Going by your cards, about # of the # cards at stop # are cheaters, and about # at stop #\.`, func(n []float64) bool {
		for i, expected := range []float64{n[0], n[3]} {
			var cards pile
			cards[o[i].Stop] = len(s.Secrets.Riders[o[i].Stop])
			told.add(s, cards, expected, expected)
		}
		return int(n[1]) == len(s.Secrets.Riders[0]) && stop(n[2]-1) == o[0].Stop && stop(n[4]-1) == o[1].Stop
	})
	var worst coins
	for _, b := range o {
		var most coins
		for rival := range s.Table.Numbers.Purse + 1 {
			most = max(most, dues([]coins{b.Coins, rival})[0])
		}
		worst += most
	}
	r.claim(`These bids cannot cost you anything\.`, func([]float64) bool { return worst == 0 })
	r.claim(`These bids cost at most # coins?, and a higher bid has more say in the order\.`, func(n []float64) bool { return coins(n[0]) == worst })
}

func (r *reading) checkHint(s *state, seat games.Seat, advised check, told *forecasts) {
	r.Helper()
	var about check
	var least, most, price float64
	r.claim(`A card from stop # is a cheater about ~ of the time, so it is worth ~ coins\.`, func(n []float64) bool {
		var one pile
		about.Boarded, least, most = stop(n[0]-1), n[3], n[4]
		one[about.Boarded] = 1
		told.add(s, one, n[1]/100, n[2]/100)
		down, worth := tallyOf(s.Secrets.Riders[about.Boarded]), s.Table.Numbers.worth
		impossible := n[2] == 0 && down.Cheaters > 0 || n[1] == 100 && down.Passengers > 0
		return !impossible && math.Abs(least-worth(n[1]/100)) < 0.06 && math.Abs(most-worth(n[2]/100)) < 0.06
	})
	onOffer := func() bool {
		return slices.ContainsFunc(s.Table.checks(), func(c check) bool {
			return c.Boarded == about.Boarded && float64(s.Table.price(c.From)) == price && (advised.isPass() || c == advised)
		})
	}
	r.claim(`Checking it is free\.`, func([]float64) bool { return onOffer() })
	r.claim(`Checking it costs # coins?\.`, func(n []float64) bool { price = n[0]; return onOffer() })
	if strings.TrimSpace(r.rest) == "" && (advised.isPass() || most < price) {
		r.Fatalf("the advice goes against its figures, with no reason: %s", r.whole)
	}
	r.claim(`No check is a better buy\.`, func([]float64) bool { return advised.isPass() && least <= price })
	r.claim(`Even so, keeping your coins .*`, func([]float64) bool { return advised.isPass() && most >= price })
	r.claim(`Even so, the gamble .*`, func([]float64) bool { return !advised.isPass() && least <= price })

	o := s.view(seat).believe().outlook(&s.Table)
	for _, c := range s.Table.checks() {
		likelier := o.chance(&s.Table, c.Boarded) > o.chance(&s.Table, about.Boarded)+0.001
		if !advised.isPass() && likelier && float64(s.Table.price(c.From)) <= price {
			r.Fatalf("a card from stop %d is a likelier cheater, and no dearer: %s", c.Boarded.number(), r.whole)
		}
	}
}

// ledger is a finished game as its record's events tell it.
type ledger struct {
	numbers  numbers
	rode     map[int][]string // by stop: a card a seat, then the blind draw
	bids     map[int]map[int]int
	order    map[int][]int // splitter first
	checks   []entry
	opening  []int // coins after the auction
	closing  []int
	luck     [maxPlayers]float64
	uncaught map[int]int
}

type entry struct {
	Kind, Card, Drawn          string
	Stop, Seat, Boarded, Price int
	Ride                       []string
	Order                      []int
	Bids                       [][2]struct{ Stop, Coins int }
	Coins                      json.RawMessage
	after                      []int
}

func ledgerOf(t testing.TB, n numbers, events []string) *ledger {
	t.Helper()
	l := &ledger{numbers: n, rode: map[int][]string{}, bids: map[int]map[int]int{1: {}, 2: {}, 3: {}, 4: {}}, order: map[int][]int{}, uncaught: map[int]int{}}
	at := 0
	for _, event := range events {
		var e entry
		err := json.Unmarshal([]byte(event), &e)
		switch e.Kind {
		case "board":
			l.rode[e.Stop] = append(e.Ride, e.Drawn)
			l.uncaught[e.Stop] = strings.Count(fmt.Sprint(l.rode[e.Stop]), "cheater")
		case "auction":
			err = json.Unmarshal(e.Coins, &l.opening)
			l.closing = slices.Clone(l.opening)
			for seat, bids := range e.Bids {
				l.bids[bids[0].Stop][seat], l.bids[bids[1].Stop][seat] = bids[0].Coins, bids[1].Coins
			}
		case "line":
			l.order[e.Stop] = e.Order
		case "split":
			at = e.Stop
		case "check":
			err = json.Unmarshal(e.Coins, &l.closing[e.Seat])
			rode := l.rode[e.Boarded]
			l.luck[e.Seat] -= float64(n.Fine) * float64(strings.Count(fmt.Sprint(rode), "cheater")) / float64(len(rode))
			if e.Card == "cheater" {
				l.uncaught[e.Boarded]--
				l.luck[e.Seat] += float64(n.Fine)
			}
			e.Stop, e.after = at, slices.Clone(l.closing)
			l.checks = append(l.checks, e)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return l
}

func TestRecapsTellTheTruth(t *testing.T) {
	r := &reading{TB: t, met: map[string]int{}}
	for n := range claimedGames() {
		end, events := playOut(t, n, oddNumbers(n), careless, func(*state, games.Moves) {})
		l, pages := ledgerOf(t, end.Table.Numbers, events), end.Recap()
		for i, line := range strings.FieldsFunc(string(pages[0].Body), func(r rune) bool { return r == '\n' }) {
			r.read(games.Text(line), func() { r.planted(l, i+1) })
		}
		for seat, block := range strings.Split(string(pages[1].Body), "\n\n") {
			r.read(games.Text(block), func() { r.returns(l, seat) })
		}
		r.read(pages[2].Body, func() { r.luck(l) })
	}
	r.metEveryKind()
}

func (r *reading) planted(l *ledger, at int) {
	r.Helper()
	rode := l.rode[at]
	for seat, face := range rode[:len(rode)-1] {
		expect(r, "a planter is named in "+r.whole, strings.Contains(r.whole, games.Seat(seat).String()), face == "cheater")
	}
	expect(r, "the blind draw is named", strings.Contains(r.whole, "blind draw"), rode[len(rode)-1] == "cheater")
	expect(r, "some got away", strings.Contains(r.whole, "not caught"), l.uncaught[at] > 0)
	r.claim(`\*\*Stop #:\*\* (?:No player|\{.*) put a cheater on\.(?: The blind draw added a cheater\.)?`, func(n []float64) bool { return int(n[0]) == at })
	r.claim(`# (?:was|were) not caught\.`, func(n []float64) bool { return int(n[0]) == l.uncaught[at] })
}

func (r *reading) returns(l *ledger, seat int) {
	r.Helper()
	total := float64(l.numbers.Purse)
	holds := func(at int, net, bid, paid float64, place int, caught, checks float64) bool {
		total += net
		for _, c := range l.checks {
			if c.Stop == at && c.Seat == seat {
				checks, net = checks-1, net+float64(c.Price)
				if c.Card == "cheater" {
					caught, net = caught-1, net-float64(l.numbers.Fine)
				}
			}
		}
		order := l.order[at]
		return checks == 0 && caught == 0 && net == -paid && int(bid) == l.bids[at][seat] && order[place%len(order)] == seat
	}
	r.claim(`Stop #, \*\*#\*\*: bid #, paid #, went alone, caught # in # checks?`, func(n []float64) bool {
		return len(l.order[int(n[0])]) == 1 && holds(int(n[0]), n[1], n[2], n[3], 1, n[4], n[5])
	})
	r.claim(`Stop #, \*\*#\*\*: bid #, paid #, went #\w\w, caught # in # checks?`, func(n []float64) bool {
		return holds(int(n[0]), n[1], n[2], n[3], int(n[4]), n[5], n[6])
	})
	r.claim(`# ended with \*\*# coins?\*\*\.`, func(n []float64) bool { return int(n[0]) == seat && int(n[1]) == l.closing[seat] && n[1] == total })
}

func (r *reading) luck(l *ledger) {
	r.Helper()
	total := 0.0
	leads := func(seat float64, purses []int) bool {
		return slices.Max(slices.Delete(slices.Clone(purses), int(seat), int(seat)+1)) < purses[int(seat)]
	}
	// turn is the check since which a seat has led alone, if it has not always.
	turn := func(seat float64) (last entry, found bool) {
		before := l.opening
		for _, c := range l.checks {
			if !leads(seat, before) {
				last, found = c, true
			}
			before = c.after
		}
		return last, found
	}
	r.claim(`\*\*Turning point:\*\* none, since first place was shared\.`, func([]float64) bool {
		return !leads(float64(slices.Index(l.closing, slices.Max(l.closing))), l.closing)
	})
	r.claim(`\*\*Turning point:\*\* the auction\. # came out of it with the most coins, and stayed ahead\.`, func(n []float64) bool {
		_, found := turn(n[0])
		return leads(n[0], l.closing) && !found
	})
	r.claim(`\*\*Turning point:\*\* at stop #, # caught a cheater, and led alone from then on\.`, func(n []float64) bool {
		c, _ := turn(n[1])
		return leads(n[1], l.closing) && c.Stop == int(n[0]) && c.Seat == int(n[1]) && c.Card == "cheater"
	})
	r.claim(`\*\*Turning point:\*\* at stop #, # paid # coins? and found a passenger\. From then on # led alone\.`, func(n []float64) bool {
		c, _ := turn(n[3])
		return leads(n[3], l.closing) && c.Stop == int(n[0]) && c.Seat == int(n[1]) && c.Price == int(n[2]) && c.Card == "passenger"
	})
	r.claim(`\*\*Turning point:\*\* at stop #, # paid # coins for a cheater worth less\. From then on # led alone\.`, func(n []float64) bool {
		c, _ := turn(n[3])
		return c.Stop == int(n[0]) && c.Seat == int(n[1]) && c.Price == int(n[2]) && c.Card == "cheater" && c.Price > int(l.numbers.Fine)
	})
	r.claim(`(?:\*\*Luck of the draw.*\n)?#: #`, func(n []float64) bool {
		total += n[1]
		return math.Abs(n[1]-l.luck[int(n[0])]) < 0.001
	})
	if len(l.checks) == stops*len(l.rode[1]) && math.Abs(total) > 0.001 {
		r.Fatalf("every card was checked, and the luck adds up to %v in:\n%s", total, r.whole)
	}
}
