package night

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/corners"
	"facedown/games/example"
	"facedown/games/htu"
	"facedown/games/tickets"
	"facedown/store/model"
)

var start = table.Moment{Moment: clock.Moment{Now: time.Date(2027, time.January, 8, 20, 0, 0, 0, time.UTC)}}

func after(d time.Duration) table.Moment {
	return table.Moment{Moment: clock.Moment{Now: start.Now.Add(d)}}
}

func roomy() (Room, error) { return Room{Tables: table.MaxPerChannel}, nil }

func person(i int) table.Person { return table.Person{User: model.UserID(fmt.Sprint(i))} }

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
	check(t, n.Open(person(0), 0, start))
	for i := range people {
		check(t, n.Enter(person(i)))
	}
	check(t, n.Begin(person(0).User, 1, start, roomy))
	return n
}

// finish ends a table with its seats in order.
func finish(n *Night, index int, at table.Moment) {
	e := &table.Ending{}
	for seat := range n.Current()[index].Seats {
		e.Players, e.Places = append(e.Players, table.Player{}), append(e.Places, seat+1)
	}
	n.Hear(n.Round(), index, e, at)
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
	for _, at := range n.Current() {
		people := slices.DeleteFunc(slices.Sorted(slices.Values(at.Seats)), func(i int) bool { return i == Computer })
		seated, counts, computers = append(seated, people...), append(counts, len(people)), computers+len(at.Seats)-len(people)
		if len(at.Seats) < n.Game.Min || len(at.Seats) > n.Game.Max {
			t.Errorf("%s for %d has a table of %d", n.Game.ID, len(n.In()), len(at.Seats))
		}
		for i, a := range people {
			for _, b := range people[:i] {
				pairs = append(pairs, [2]int{a, b})
			}
		}
	}
	fewest, nearest := bestSplit(n.Game, len(n.In()))
	if slices.Sort(seated); !slices.Equal(seated, n.In()) || slices.Max(counts)-slices.Min(counts) > 1 || computers != fewest ||
		math.Abs(float64(len(seated))/float64(len(counts))-float64(best(n.Game))) != nearest {
		t.Errorf("%s for %d, round %d: %v", n.Game.ID, len(n.In()), n.Round(), n.Current())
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
				for i := range n.Current() {
					finish(n, i, start)
				}
				_, err := n.Tick(after(time.Hour), roomy)
				check(t, err)
			}
		}
	}
}

func TestLaterRoundsSeatLeadersTogether(t *testing.T) {
	n := begun(t, corners.Game(), 16)
	for i := range n.Current() {
		finish(n, i, start)
	}
	points := map[int]int{}
	for _, s := range n.Standings() {
		points[s.Entrant] = s.Points
	}
	check(t, n.Begin(person(0).User, 2, start, roomy))
	for _, at := range n.Current() {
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

func TestTiesGoToWinsThenToStrongerOpponents(t *testing.T) {
	beats := func(a, b int) Table { return Table{Seats: []int{a, b}, Places: []int{1, 2}} }
	n := &Night{Entrants: make([]Entrant, 8), Counted: 2, Tables: [][]Table{
		{beats(0, 1), beats(2, 3), {Seats: []int{4, 5}}, beats(6, 7)},
		{beats(0, 2), beats(1, 7), {Seats: []int{4, 5}}, beats(3, 6)},
	}}
	var got string
	for _, s := range n.Standings() {
		got += fmt.Sprintf("%d:%d:%d ", s.Place, s.Entrant, s.Points)
	}
	if want := "1:0:240 2:2:120 3:1:120 3:3:120 5:6:120 6:4:120 6:5:120 8:7:0 "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAResultCountsOnce(t *testing.T) {
	n := begun(t, corners.Game(), 8)
	finish(n, 0, start)
	n.Hear(1, 0, &table.Ending{Heading: table.Heading{Players: make([]table.Player, 4)}}, start)
	if n.Stage != Playing || n.Current()[0].Places == nil {
		t.Errorf("hearing a table again made it %+v", n.Current()[0])
	}
}

func TestTheLastTablesGetLessTimeAndThenNone(t *testing.T) {
	n := begun(t, corners.Game(), 8)
	usual := n.usual()
	finish(n, 0, after(usual))
	for _, step := range []struct {
		at     time.Duration
		rushed bool
		stuck  int
	}{{2*usual - time.Second, false, 0}, {2 * usual, true, 0}, {2*usual + rushTime, false, 1}} {
		stuck, err := n.Tick(after(step.at), roomy)
		if check(t, err); n.Clock.Rushed != step.rushed || len(stuck) != step.stuck {
			t.Fatalf("after %v: %+v, with %d stuck", step.at, n.Clock, len(stuck))
		}
	}
	if n.Stage != Break || len(n.Standings()) != 8 {
		t.Errorf("the night is at its %s, with %d ranked", n.Stage, len(n.Standings()))
	}
}

func TestWhoeverEntersAgainIsNotDroppedForLeavingATable(t *testing.T) {
	n := begun(t, corners.Game(), 4)
	seats := n.Current()[0].Seats
	check(t, n.Enter(person(seats[3])))
	n.Hear(1, 0, &table.Ending{Heading: table.Heading{Players: make([]table.Player, 4)}, Places: []int{1, 2, 5, 5}}, start)
	if n.Entrants[seats[2]].In || !n.Entrants[seats[3]].In {
		t.Errorf("of %v, these are in: %v", seats, n.In())
	}
}

func TestARoundKeepsToTheLimitsOnTables(t *testing.T) {
	for room, want := range map[int]Stage{1: Over, 2: Playing} {
		n := begun(t, corners.Game(), 9)
		for i := range n.Current() {
			finish(n, i, start)
		}
		_, err := n.Tick(after(breakTime), func() (Room, error) { return Room{Tables: room, Full: []model.UserID{"3"}}, nil })
		if check(t, err); n.Stage != want || n.Entrants[3].In {
			t.Errorf("with room for %d tables, the night is %s with %v in", room, n.Stage, n.In())
		}
	}
}
