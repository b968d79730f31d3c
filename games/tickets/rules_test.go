package tickets

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"facedown/games"
)

// Picks, as a record holds them.
const (
	pp, pc, cp, cc = 11, 12, 21, 22 // ride, then throw
	own1, own2     = 11, 12
	leftover1      = 21
	done           = 0
)

var game = Game()

// evening is a game played through the referee.
type evening struct {
	testing.TB
	*state
	match *games.Match
}

func sitDown(t *testing.T, players int, conductor games.Seat) *evening {
	t.Helper()
	return sitDownWith(t, players, conductor, nil)
}

func sitDownWith(t testing.TB, players int, conductor games.Seat, options games.Options) *evening {
	t.Helper()
	setup, err := game.Setup(players, conductor, options)
	if err != nil {
		t.Fatal(err)
	}
	s := deal(setup)
	return &evening{TB: t, state: s, match: &games.Match{State: s}}
}

// play makes one step and returns its events.
func (e *evening) play(moves games.Moves) []string {
	e.Helper()
	written, err := e.match.Play(moves)
	if err != nil {
		e.Fatal(err)
	}
	events := make([]string, len(written))
	for i, event := range written {
		events[i] = string(event)
	}
	return events
}

// all has every seat make the same one-pick move.
func (e *evening) all(pick int) {
	e.Helper()
	moves := games.Moves{}
	for _, seat := range e.Waiting() {
		moves[seat] = games.Move{pick}
	}
	e.play(moves)
}

// seat makes one-pick moves for one seat, and returns the events of the last.
func (e *evening) seat(seat games.Seat, picks ...int) (events []string) {
	e.Helper()
	for _, pick := range picks {
		events = e.play(games.Moves{seat: {pick}})
	}
	return events
}

// fill builds the bus, then stacks the first stops: "CPPC" is a cheater, two passengers and a cheater.
func (e *evening) fill(stacks ...string) *evening {
	e.Helper()
	for _, pick := range []int{cp, cp, pc, pc} {
		e.all(pick)
	}
	for at, stack := range stacks {
		for i, face := range stack {
			e.Secrets.Riders[at][i] = map[rune]card{'P': passenger, 'C': cheater}[face]
		}
	}
	return e
}

func (e *evening) picks() (picks []int) {
	for _, choice := range e.View(e.Waiting()[0]).Ask(nil).Choices {
		picks = append(picks, choice.Pick)
	}
	return picks
}

func (e *evening) says(text games.Text, want string) {
	e.Helper()
	if got := text.Fill(games.Examples()); !strings.Contains(got, want) {
		e.Errorf("want %q in:\n%s", want, got)
	}
}

func (e *evening) board() games.Scene { return e.View(games.Everyone).Scene() }

func expect[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// crowded has three players line up at stops 1 and 2. Seat 0 splits; seat 1 checks first.
func crowded(t *testing.T, stacks ...string) *evening {
	t.Helper()
	e := sitDown(t, 3, 0).fill(stacks...)
	e.play(games.Moves{0: {12, 0}, 1: {12, 0}, 2: {12, 0}})
	e.play(games.Moves{0: {123, 123}})
	return e
}

func TestTheBusIsBuiltFromItsLastStop(t *testing.T) {
	e := sitDown(t, 3, 0)
	e.says(e.View(0).Ask(nil).Prompt, "stop 4")
	expect(t, "round 1", e.play(games.Moves{0: {cp}, 1: {pp}, 2: {cp}}), []string{
		`{"kind":"board","stop":4,"ride":["cheater","passenger","cheater"],"discard":["passenger","passenger","passenger"],"drawn":"passenger"}`,
	})
	for _, want := range []string{"stop 3", "stop 2", "stop 1"} {
		e.says(e.View(0).Ask(nil).Prompt, want)
		e.play(games.Moves{0: games.OnlyMove(e.View(0)), 1: games.OnlyMove(e.View(1)), 2: games.OnlyMove(e.View(2))})
	}
}

func TestAStopGetsOneCardMoreThanThereArePlayers(t *testing.T) {
	for players, want := range map[int]int{3: 4, 4: 5} {
		for _, riders := range sitDown(t, players, 0).fill().Secrets.Riders {
			expect(t, "cards at a stop", len(riders), want)
		}
	}
}

func TestThrownCardsPoolAcrossRounds(t *testing.T) {
	const trials = 1000
	drawn := 0
	for i := range trials {
		e := sitDown(t, 3, 0)
		e.match.Seed = games.Seed{byte(i), byte(i >> 8)}
		e.all(pc)
		e.all(cp)
		drawn += tallyOf(e.Secrets.Drawn[1:]).Cheaters
	}
	// Of three cheaters thrown first, one has left; three passengers join the other two.
	if share := float64(drawn) / trials; share < 0.36 || share > 0.44 {
		t.Errorf("round 2 drew a cheater in %.3f of games, want about 2 in 5", share)
	}
}

func TestMatchingLastCardsAreStillConfirmed(t *testing.T) {
	e := sitDown(t, 3, 0)
	for _, pick := range []int{cc, cc, pp} {
		e.all(pick)
	}
	expect(t, "choices", e.picks(), []int{pp})
	expect(t, "waiting", e.Waiting(), []games.Seat{0, 1, 2})
	expect(t, "forced", e.Forced(0), false)
}

func TestPlayersCanAlwaysLookUpTheirCards(t *testing.T) {
	e := crowded(t)
	e.says(e.View(2).Scene().Secrets, "Stop 1: your **passenger** (tossed a cheater)")
	e.says(e.View(2).Scene().Secrets, "Stop 4: your **cheater** (tossed a passenger)")
}

func TestDues(t *testing.T) {
	for _, c := range []struct {
		name      string
		bids, pay []coins
	}{
		{name: "the bid less the lowest", bids: []coins{5, 2}, pay: []coins{3, 0}},
		{name: "equal bids are free", bids: []coins{2, 2}, pay: []coins{0, 0}},
		{name: "a zero bid excuses the winner", bids: []coins{5, 0}, pay: []coins{0, 0}},
		{name: "losers pay too", bids: []coins{4, 2, 1}, pay: []coins{3, 1, 0}},
		{name: "a zero bid excuses everyone", bids: []coins{5, 2, 0}, pay: []coins{0, 0, 0}},
		{name: "a lone bid is its own lowest", bids: []coins{3}, pay: []coins{0}},
	} {
		expect(t, c.name, dues(c.bids), c.pay)
	}
}

func TestTheAuctionIsSealedAndTakesTwoMenus(t *testing.T) {
	e := sitDown(t, 4, 0).fill()
	expect(t, "sealed", e.Secret(), true)
	expect(t, "pairs of stops", e.picks(), []int{12, 13, 14, 23, 24, 34})
	expect(t, "ways to bid", len(e.View(0).Ask(games.Move{24}).Choices), 21)
	expect(t, "a bid of 3 and 3 is legal", games.Legal(e.View(0), games.Move{24, 33}), false)
}

func TestTheAuctionIsToldWithItsReasons(t *testing.T) {
	e := sitDown(t, 3, 0).fill()
	expect(t, "events", e.play(games.Moves{0: {12, 14}, 1: {12, 2}, 2: {24, 13}}), []string{`{"kind":"auction","bids":[` +
		`[{"stop":1,"coins":1},{"stop":2,"coins":4}],[{"stop":1,"coins":0},{"stop":2,"coins":2}],[{"stop":2,"coins":1},{"stop":4,"coins":3}]` +
		`],"coins":[2,4,5]}`})
	e.says(e.board().Story, "With a bid of 0, nobody pays.")
	e.says(e.board().Story, "The lowest bid was 1, so Ada pays 3 and Ben pays 1.")
}

func TestATieGoesClockwiseFromTheConductor(t *testing.T) {
	for conductor, winner := range []games.Seat{1, 1, 3, 3} {
		e := sitDown(t, 4, games.Seat(conductor)).fill()
		e.play(games.Moves{0: {12, 11}, 1: {12, 22}, 2: {12, 11}, 3: {12, 22}})
		expect(t, fmt.Sprint("the winner with conductor ", conductor), e.Waiting(), []games.Seat{winner})
		expect(t, "orders of four", len(e.picks()), 24)
	}
}

func TestAllLinesAreSetAtOnceInPrivate(t *testing.T) {
	e := sitDown(t, 4, 0).fill()
	e.play(games.Moves{0: {12, 22}, 1: {13, 12}, 2: {23, 11}, 3: {34, 10}})
	expect(t, "sealed", e.Secret(), true)
	expect(t, "waiting", e.Waiting(), []games.Seat{0, 1})
	expect(t, "one line of two is a move", games.Legal(e.View(0), games.Move{21}), false)
	expect(t, "events", e.play(games.Moves{0: {21, 13}, 1: {423}}), []string{
		`{"kind":"line","stop":1,"seat":0,"order":[1,0]}`,
		`{"kind":"line","stop":2,"seat":0,"order":[0,2]}`,
		`{"kind":"line","stop":3,"seat":1,"order":[3,1,2]}`,
		`{"kind":"line","stop":4,"seat":3,"order":[3]}`,
	})
}

func TestTheBusDrivesOnAndALonePlayerGetsItAll(t *testing.T) {
	e := sitDown(t, 3, 0).fill()
	e.play(games.Moves{0: {34, 0}, 1: {23, 0}, 2: {34, 0}})
	expect(t, "events", e.play(games.Moves{0: {123, 13}})[3:], []string{
		`{"kind":"split","stop":2,"seat":1,"groups":[[1,1,1,1,2,2,2,2]]}`,
		`{"kind":"take","seat":1,"group":0}`,
	})
	e.seat(1, done)
	e.says(e.board().Story, "Only Ben bid on stop 2, and gets all 8 cards.")
}

// TestEverySplitCanBeMade compares what the menus reach with every way to put
// each stop's cards in groups, none of them empty.
func TestEverySplitCanBeMade(t *testing.T) {
	for _, c := range []struct {
		bus    pile
		groups int
	}{{pile{5}, 4}, {pile{0, 0, 0, 5}, 2}, {pile{1, 0, 5}, 4}, {pile{2, 5}, 3}, {pile{1, 1, 2, 5}, 3}, {pile{5, 5, 5, 5}, 2}} {
		v := &view{table: table{Players: 4, Phase: splitting}}
		for at, down := range c.bus {
			v.Turned[at].Passengers = v.load() - down
			if down > 0 {
				v.Stop = stop(at)
			}
		}
		v.Lines[v.Stop] = []games.Seat{0, 1, 2, 3}[:c.groups]
		reached := map[split]bool{}
		var walk func(games.Move)
		walk = func(draft games.Move) {
			step := v.Ask(draft)
			if step == nil {
				groups, _ := v.drafted(draft)
				reached[groups] = true
				if again, _ := v.drafted(v.splitMove(groups)); again != groups {
					t.Errorf("the move for %v makes %v", groups, again)
				}
				return
			}
			if len(step.Choices) < 2 {
				t.Errorf("%v asks a question with %d answers", draft, len(step.Choices))
			}
			for _, choice := range step.Choices {
				walk(append(slices.Clip(draft), choice.Pick))
			}
		}
		walk(nil)
		expect(t, fmt.Sprint("splits of ", c), reached, everySplit(c.bus, c.groups))
	}
}

func everySplit(bus pile, n int) map[split]bool {
	all := map[split]bool{{}: true}
	for boarded, cards := range bus {
		for range cards {
			wider := map[split]bool{}
			for groups := range all {
				for group := range n {
					with := groups
					with[group][boarded]++
					wider[with] = true
				}
			}
			all = wider
		}
	}
	for groups := range all {
		if slices.Contains(groups[:n], pile{}) {
			delete(all, groups)
		}
	}
	return all
}

func TestAnEvenSplitIsOneTap(t *testing.T) {
	expect(t, "events", crowded(t).seat(0, evenSplit), []string{`{"kind":"split","stop":1,"seat":0,"groups":[[1,1],[1],[1]]}`})
}

func TestTheSplitterChecksLastAndLeftoversPileUp(t *testing.T) {
	e := crowded(t, "PPPP")
	e.seat(0, evenSplit)
	e.seat(1, 0, done)
	expect(t, "groups for the third in line", e.picks(), []int{1, 2})
	expect(t, "events", e.seat(2, 2, done), []string{`{"kind":"pass","seat":2}`, `{"kind":"take","seat":0,"group":1}`})
	expect(t, "leftovers", e.Table.pile(leftover), pile{3})
	e.seat(0, leftover1, leftover1, leftover1)
	expect(t, "coins", e.Table.Coins[0], 2)
	expect(t, "the free check outlasts the leftovers", e.seat(0, own1)[0],
		`{"kind":"check","seat":0,"from":"own","boarded":1,"price":0,"card":"passenger","coins":2}`)
}

func TestTheFirstCheckIsFreeOncePerStop(t *testing.T) {
	e := crowded(t, "CPPP", "PPPP")
	e.seat(0, evenSplit)
	e.seat(1, 0, own1)
	expect(t, "coins after a free cheater", e.Table.Coins[1], 10)
	e.seat(1, own1)
	expect(t, "coins after a second check", e.Table.Coins[1], 8)
	e.seat(2, 1, own1)
	e.seat(0, own1, evenSplit)
	e.seat(1, 0, own2)
	expect(t, "coins after a free check at the next stop", e.Table.Coins[1], 8)
}

func TestThePriceIsPaidFirstAndACheaterBuysTheNextCheck(t *testing.T) {
	for stack, want := range map[string]games.Seat{"PPPPP": 0, "PPCPP": 1} {
		e := sitDown(t, 4, 0).fill(stack)
		e.play(games.Moves{0: {12, 10}, 1: {12, 40}, 2: {34, 0}, 3: {34, 0}})
		e.play(games.Moves{0: {12}, 1: {12}, 2: {34, 34}})
		e.play(games.Moves{0: {freeSplit, 4}})
		e.Table.Coins[1] = 5
		e.seat(1, 0, own1, own1, own1) // the third leaves 1 coin, or 6 with a cheater
		expect(t, "who moves after "+stack, e.Waiting(), []games.Seat{want})
		if want == 0 {
			e.says(e.board().Latest, "Ben paid 2 coins for nothing. Ben cannot pay for more.")
		}
	}
}

func TestWhatTheSplitterLeavesRidesOnAsOrdinaryCards(t *testing.T) {
	e := crowded(t, "PPPP")
	e.seat(0, evenSplit)
	e.seat(1, 0, own1, done)
	e.seat(2, 1, done)
	e.seat(0, done)
	expect(t, "the next split", e.seat(0, evenSplit), []string{`{"kind":"split","stop":2,"seat":0,"groups":[[1,2,2],[1,2],[1,2]]}`})
	e.seat(1, 0)
	expect(t, "checks", e.picks(), []int{own1, own2, done})
}

func TestAStopIsOneChapterAndKeepsItsLastMove(t *testing.T) {
	e := crowded(t, "PPPC")
	e.seat(0, evenSplit)
	chapter := e.board().Chapter
	e.seat(1, 0, done)
	e.seat(2, 1, done)
	e.seat(0, own1, done)
	expect(t, "chapter at the end of the stop", e.board().Chapter, chapter)
	e.says(e.board().Kept, "Cleo checked nothing.\nAda caught 1 in 1 check: **+5**")
	e.says(e.board().Latest, "Ada is done. 3 unchecked cards ride on to stop 2.")
	e.seat(0, evenSplit)
	expect(t, "chapter after the next split", e.board().Chapter, chapter+1)
}

func TestEqualCoinsShareAPlace(t *testing.T) {
	e := crowded(t, "CPCP", "PPPP")
	e.seat(0, evenSplit)
	e.seat(1, 0, own1, done)
	e.seat(2, 1, own1, done)
	e.seat(0, done, evenSplit)
	e.seat(1, 0, done)
	e.seat(2, 1, done)
	e.seat(0, done)
	expect(t, "over", e.match.Over(), true)
	expect(t, "ranks", e.Ranks(), []int{3, 1, 1})
	e.says(e.board().Story, "Together you caught 2 cheaters. 14 cards were never checked.")
	// Each drew a cheater from a stop that had two in four.
	e.says(e.Recap()[2].Body, "Ada: 0\nBen: +2.50\nCleo: +2.50")
	e.says(e.Recap()[1].Body, "Ben ended with **10 coins**.\nStop 1, **+5**: bid 0, paid 0, went 1st, caught 1 in 1 check")
}

func TestByBidTheHighestChecksFirstAndTheLastSplits(t *testing.T) {
	e := sitDown(t, 4, 2).byBid().fill()
	expect(t, "events", e.play(games.Moves{0: {12, 12}, 1: {12, 31}, 2: {14, 10}, 3: {12, 11}})[1:], []string{
		`{"kind":"line","stop":1,"seat":1,"order":[0,1,2,3]}`, // 3, then the bids of 1 from the conductor on
		`{"kind":"line","stop":2,"seat":0,"order":[1,0,3]}`,
		`{"kind":"line","stop":4,"seat":2,"order":[2]}`,
	})
	expect(t, "sealed", e.Secret(), false)
	expect(t, "who splits", e.Waiting(), []games.Seat{0})
	expect(t, "coins", e.Table.Coins, [maxPlayers]coins{4, 3, 5, 5})
}

func TestByBidLinesAreRecordedBeforeALonePlayersSplit(t *testing.T) {
	e := sitDown(t, 3, 0).byBid().fill()
	expect(t, "events", e.play(games.Moves{0: {13, 0}, 1: {34, 0}, 2: {34, 1}})[1:], []string{
		`{"kind":"line","stop":1,"seat":0,"order":[0]}`,
		`{"kind":"line","stop":3,"seat":0,"order":[2,0,1]}`,
		`{"kind":"line","stop":4,"seat":2,"order":[1,2]}`,
		`{"kind":"split","stop":1,"seat":0,"groups":[[1,1,1,1]]}`,
		`{"kind":"take","seat":0,"group":0}`,
	})
}

func (e *evening) byBid() *evening {
	e.Table.ByBid = true
	return e
}

func TestFiguresOfAKnownGame(t *testing.T) {
	e := sitDown(t, 3, 0).byBid().fill("CPCP", "PPPP", "CCPP", "PPPP")
	e.play(games.Moves{0: {12, 11}, 1: {12, 31}, 2: {12, 11}}) // stop 1 is checked by 1, 0, 2, and stop 2 by 0, 1, 2
	e.seat(2, evenSplit)
	e.seat(1, 0, own1, done)
	e.seat(0, 2, done)
	e.seat(2, done, evenSplit)
	e.seat(0, 0, done)
	e.seat(1, 1, done)
	e.seat(2, done)
	var got []string
	for _, figure := range Game().Figures {
		total, count := figure.Of(e.state)
		got = append(got, fmt.Sprintf("%.2f/%v", total, count))
	}
	expect(t, "figures", got, []string{"3.33/2", "-1.67/2", "-1.67/2", "2.00/3", "2.00/4", "2.00/2", "1.00/4"})
}
