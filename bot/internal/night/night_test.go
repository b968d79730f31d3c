package night

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/corners"
	"facedown/games/example"
	"facedown/games/htu"
	"facedown/games/tickets"
	"facedown/store/model"
)

var (
	start = clock.Moment{Now: time.Date(2027, time.January, 8, 20, 0, 0, 0, time.UTC)}
	host  = caller{user: person(0)}
)

const roomy = table.MaxPerChannel

func after(d time.Duration) clock.Moment { return clock.Moment{Now: start.Now.Add(d)} }

func person(i int) model.UserID { return model.UserID(fmt.Sprint(i)) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// begun is a night in its first round.
func begun(t *testing.T, game games.Game, people int) *Night {
	t.Helper()
	n := &Night{Game: game, Rounds: DefaultRounds, Lots: games.Seed{byte(people)}}
	check(t, n.open(person(0), 0, start))
	for i := range people {
		check(t, n.enter(person(i)))
	}
	check(t, n.begin(host, 1, start, roomy))
	return n
}

// finish ends a table with its seats in order.
func finish(n *Night, index int, at clock.Moment) {
	e := &table.Ending{}
	for seat := range n.current()[index].Seats {
		e.Players, e.Places = append(e.Players, table.Player{}), append(e.Places, seat+1)
	}
	n.takeResult(position{round: n.Round(), index: index}, hall.Ending{Ending: e, Seen: true}, at)
}

// bestSplit tries every number of tables.
func bestSplit(game games.Game, people int) (computers int, distance float64) {
	computers = math.MaxInt
	for tables := 1; tables <= people; tables++ {
		c, d := max(0, tables*game.Min-people), math.Abs(float64(people)/float64(tables)-float64(best(game)))
		if tables*game.Max >= people && (c < computers || c == computers && d < distance) {
			computers, distance = c, d
		}
	}
	return computers, distance
}

// checkSeating holds a round's tables to the rules, and lists the pairs who meet at them.
func checkSeating(t *testing.T, n *Night) (pairs [][2]int) {
	t.Helper()
	var seated, counts []int
	computers := 0
	for _, at := range n.current() {
		people := slices.DeleteFunc(slices.Sorted(slices.Values(at.Seats)), func(i int) bool { return i == Computer })
		seated, counts, computers = append(seated, people...), append(counts, len(people)), computers+len(at.Seats)-len(people)
		if len(at.Seats) < n.Game.Min || len(at.Seats) > n.Game.Max {
			t.Errorf("%s for %d has a table of %d", n.Game.ID, len(n.in()), len(at.Seats))
		}
		for i, a := range people {
			for _, b := range people[:i] {
				pairs = append(pairs, [2]int{a, b})
			}
		}
	}
	fewest, nearest := bestSplit(n.Game, len(n.in()))
	if slices.Sort(seated); !slices.Equal(seated, n.in()) || slices.Max(counts)-slices.Min(counts) > 1 || computers != fewest ||
		math.Abs(float64(len(seated))/float64(len(counts))-float64(best(n.Game))) != nearest {
		t.Errorf("%s for %d, round %d: %v", n.Game.ID, len(n.in()), n.Round(), n.current())
	}
	return pairs
}

func TestSeatingIsRightForEveryNumber(t *testing.T) {
	for _, game := range []games.Game{corners.Game(), tickets.Game(), htu.Game(), example.Game()} {
		for people := game.Min; people <= MaxPeople; people++ {
			n, met := begun(t, game, people), map[[2]int]bool{}
			for n.Stage != Over {
				for _, pair := range checkSeating(t, n) {
					if met[pair] && people >= 20 {
						t.Errorf("%s for %d: %v meet again", game.ID, people, pair)
					}
					met[pair] = true
				}
				for i := range n.current() {
					finish(n, i, start)
				}
				n.tick(after(time.Hour), roomy)
			}
		}
	}
}

func TestLaterRoundsSeatLeadersTogether(t *testing.T) {
	n := begun(t, corners.Game(), 16)
	for i := range n.current() {
		finish(n, i, start)
	}
	points := map[int]int{}
	for _, s := range n.Standings() {
		points[s.Entrant] = s.Points
	}
	check(t, n.begin(host, 2, start, roomy))
	for _, at := range n.current() {
		if slices.ContainsFunc(at.Seats, func(i int) bool { return points[i] != points[at.Seats[0]] }) {
			t.Errorf("%v are not level in %v", at.Seats, points)
		}
	}
}

func TestASeatAveragesTheSameAtEverySize(t *testing.T) {
	for size := 2; size <= games.MaxSeats; size++ {
		for ties := range 1 << (size - 1) { // a bit says that a seat is level with the one before
			at, sum := Table{Seats: make([]int, size), Places: []int{1}}, 0
			for seat := 1; seat < size; seat++ {
				if at.Places = append(at.Places, seat+1); ties>>(seat-1)&1 == 1 {
					at.Places[seat] = at.Places[seat-1]
				}
			}
			for seat := range size {
				sum += at.points(seat)
			}
			if sum != size*TopPoints/2 {
				t.Errorf("the places %v earn %d in all", at.Places, sum)
			}
		}
	}
}

func TestAPlaceDependsOnAPersonsOwnGamesAlone(t *testing.T) {
	beats := func(seats ...int) Table { return Table{Seats: seats, Places: []int{1, 2, 3}[:len(seats)]} }
	// 0 wins at the larger table, and 3 beats someone who then withdraws. 1 has their points without a win.
	n := &Night{Entrants: make([]Entrant, 6), Counted: 2, Tables: [][]Table{
		{beats(0, 1, 2), beats(3, 4)},
		{beats(5, 1, 0), beats(2, 3)},
	}}
	var got string
	for _, s := range n.Standings() {
		got += fmt.Sprintf("%d:%d:%d ", s.Place, s.Entrant, s.Points)
	}
	if want := "1:0:120 1:2:120 1:3:120 1:5:120 5:1:120 6:4:0 "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheSeatBesideAComputerGoesRound(t *testing.T) {
	for lots := range byte(20) {
		n := begun(t, tickets.Game(), 5)
		n.Rounds, n.Lots[1] = 5, lots
		times := make([]int, 5)
		for ; n.Stage != Over; n.tick(after(time.Hour), roomy) {
			for index, at := range n.current() {
				for _, i := range at.Seats {
					if i != Computer && slices.Contains(at.Seats, Computer) {
						times[i]++
					}
				}
				finish(n, index, start)
			}
			if slices.Max(times)-slices.Min(times) > 1 {
				t.Fatalf("after round %d, people have sat with a computer %v times", n.Round(), times)
			}
		}
	}
}

func TestAResultCountsOnce(t *testing.T) {
	n := begun(t, corners.Game(), 8)
	finish(n, 0, start)
	n.takeResult(position{round: 1}, hall.Ending{Ending: &table.Ending{Heading: table.Heading{Players: make([]table.Player, 4)}}, Seen: true}, start)
	if n.Stage != Playing || n.current()[0].Places == nil {
		t.Errorf("a second result made the table %+v", n.current()[0])
	}
}

func TestARoundsDeadlineIsNeverBroughtForward(t *testing.T) {
	n := begun(t, corners.Game(), 8)
	limit := n.Clock.At.Sub(start.Now)
	finish(n, 0, after(time.Minute))
	for _, step := range []struct {
		at             time.Duration
		warned, rushed bool
	}{{limit - warnTime - time.Second, false, false}, {limit - warnTime, true, false}, {limit - time.Second, true, false}, {limit, false, true}} {
		n.tick(after(step.at), roomy)
		if n.Clock.Warned != step.warned || n.Clock.Rushed != step.rushed {
			t.Fatalf("after %v: %+v", step.at, n.Clock)
		}
	}
}

func TestASetTimeOutlastsAnOutageAndALeapOfTheClock(t *testing.T) {
	const day = 24 * time.Hour
	for name, at := range map[string]clock.Moment{
		"an outage": {Now: start.Now.Add(time.Hour), Downtime: time.Hour},
		"a leap":    {Now: start.Now.Add(day + time.Hour), Downtime: day, Leap: day},
	} {
		n := &Night{Game: htu.Game(), Rounds: 1}
		check(t, n.open(person(0), 3*time.Hour, start))
		n.tick(at, roomy)
		if left := n.Clock.At.Sub(at.Now); n.Stage != SignUp || left != 2*time.Hour {
			t.Errorf("after %s, the night is at its %s, with %v to go", name, n.Stage, left)
		}
	}
}

func TestWhoeverEntersAgainIsNotDroppedForLeavingATable(t *testing.T) {
	n := begun(t, corners.Game(), 4)
	seats, left := n.current()[0].Seats, table.Player{Presence: table.Left}
	check(t, n.enter(person(seats[3])))
	e := &table.Ending{Heading: table.Heading{Players: []table.Player{{}, {}, left, left}}, Places: []int{1, 2, 5, 5}}
	n.takeResult(position{round: 1}, hall.Ending{Ending: e, Seen: true}, start)
	if n.Entrants[seats[2]].In || !n.Entrants[seats[3]].In {
		t.Errorf("of %v, these are in: %v", seats, n.in())
	}
}

func TestARoundKeepsToTheLimitsOnTables(t *testing.T) {
	for room, want := range map[int]Stage{1: Over, 2: Playing} {
		n := begun(t, corners.Game(), 8)
		for i := range n.current() {
			finish(n, i, start)
		}
		n.tick(after(breakTime), room)
		if n.Stage != want {
			t.Errorf("with room for %d tables, the night is %s", room, n.Stage)
		}
	}
}
