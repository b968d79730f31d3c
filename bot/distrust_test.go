package bot

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/games/example"
)

// These tests are of what the bot cannot trust: a game's code, and the machine's clock.

// blind is a game that panics when a seat's view is asked for.
type blind struct {
	games.State
	seat games.Seat
}

func (b blind) View(seat games.Seat) games.View {
	if seat == b.seat {
		panic("a bug in the view")
	}
	return b.State.View(seat)
}

// prizesWith puts Prizes on the shelf with its state wrapped, beside Tickets.
func prizesWith(wrap func(games.State) games.State) func(*rig) {
	return func(n *rig) {
		game := example.Game()
		deal, load := game.New, game.Load
		game.New = func(setup games.Setup, rng *rand.Rand) games.State { return wrap(deal(setup, rng)) }
		game.Load = func(saved []byte) (games.State, error) {
			// A wrapped state is saved under the name of its embedded field.
			inner := strings.TrimSuffix(strings.TrimPrefix(string(saved), `{"State":`), "}")
			return wrap(must(load([]byte(inner)))), nil
		}
		n.config.Games = games.Shelf{game, shelf[1]}
	}
}

func TestAViewThatPanicsForAComputerHurtsOnlyItsTable(t *testing.T) {
	n := newRig(t, troubled, prizesWith(func(s games.State) games.State { return blind{s, 1} }))
	people := n.people(3)
	whole := n.game("tickets", people...)
	n.game("prizes", people[0])
	for range 4 {
		n.wait(time.Second)
	}
	equal(n, "tables set aside", n.count(`SELECT count(*) FROM tables WHERE fault IS NOT NULL`), 1)
	whole.finish()
}

func TestAComputerThatNeverReturnsGetsALegalMove(t *testing.T) {
	never := make(chan struct{})
	defer close(never)
	n := newRig(t, troubled, prizesWith(func(s games.State) games.State { return ponderous{s, never} }))
	ada := n.person("Ada")
	stuck, other := n.lobby("prizes", ada), n.lobby("tickets", ada)
	for _, g := range []*game{stuck, other} {
		must(ada.Tap(g.board(), "Start"))
		n.until("Ada has her DM", func() bool { return g.dm(ada) != nil })
		ada.hurry(g.dm(ada))
	}
	n.until("the other table's computers have moved", func() bool { return other.steps() == 1 })
	n.until("a move is made for it", func() bool {
		n.clock.Advance(100 * time.Millisecond)
		return stuck.steps() == 1
	})
	equal(n, "it is logged", strings.Contains(n.logged(), "its move is drawn by lot"), true)
	n.stop() // while it thinks about the next
}

// rash is a game whose computers panic.
type (
	rash     struct{ games.State }
	rashView struct{ games.View }
)

func (r rash) View(seat games.Seat) games.View             { return rashView{r.State.View(seat)} }
func (rashView) Choose(games.Level, *rand.Rand) games.Move { panic("a bug in the computer") }

func TestAComputerThatPanicsHasItsMoveDrawnByLot(t *testing.T) {
	n := newRig(t, troubled, prizesWith(func(s games.State) games.State { return rash{s} }))
	verified(n, n.game("prizes", n.person("Ada")).finish().download())
	equal(n, "it is logged", strings.Contains(n.logged(), "its move is drawn by lot"), true)
}

func TestTablesWaitForAGameThatIsMissing(t *testing.T) {
	long(t)
	n := newRig(t, troubled)
	g := n.game("tickets pace:slow", n.people(3)...)
	g.move()
	n.config.Games = shelf[:1]
	n.restart(0)
	n.says(g.panel(g.people[1]), "That table is gone")
	n.wait(72 * time.Hour)
	n.config.Games = shelf
	n.restart(0)
	n.says(g.board(), "Round 1", n.closing(24*time.Hour))
	n.says(g.dm(g.people[0]), "Sealed")
	for _, p := range g.people {
		g.panel(p)
	}
	verified(n, g.finish().download())
}

// wayward is a clock whose date can be set, as a machine's can. Its timers run on regardless.
type wayward struct {
	clockwork.Clock
	off atomic.Int64
}

func (w *wayward) Now() time.Time                  { return w.Clock.Now().Add(time.Duration(w.off.Load())) }
func (w *wayward) Since(t time.Time) time.Duration { return w.Now().Sub(t) }
func (w *wayward) Until(t time.Time) time.Duration { return t.Sub(w.Now()) }

func TestSettingTheMachinesClockMovesNoDeadline(t *testing.T) {
	long(t)
	t.Parallel()
	for name, leaps := range map[string][]time.Duration{"back an hour": {-time.Hour}, "on a day and back": {24 * time.Hour, -24 * time.Hour}} {
		t.Run(name, func(t *testing.T) {
			var machine wayward
			n := newRig(t, func(n *rig) {
				machine.Clock = n.clock
				n.world.clock, n.world.longestGap = &machine, 10*time.Second
			})
			pass := func(seconds int) {
				for range seconds / 5 {
					n.wait(5 * time.Second)
				}
			}
			g := n.game("tickets", n.people(3)...)
			for _, leap := range leaps {
				machine.off.Add(int64(leap))
				n.bot.schedule.WakeAll()
				n.settle()
			}
			pass(40)
			n.restart(0)
			pass(45)
			equal(n, "steps before the time is up", g.steps(), 0)
			pass(50) // a restart grants a little more
			equal(n, "steps after it", g.steps(), 1)
			n.says(g.board(), strings.Replace(n.closing(time.Duration(machine.off.Load())), ":R>", "", 1)[:len("<t:1234567")])
		})
	}
}

func TestAListenerHearsOfAnEndingOnceOrTheMoveIsRefused(t *testing.T) {
	n := newRig(t, troubled)
	g := n.game("prizes", n.people(2)...)
	g.playUntil(func() bool { return g.steps() == 3 })
	g.move()
	ben, db := g.people[1], n.database()
	must(db.ExecContext(context.Background(), `CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT RAISE(FAIL, 'full'); END`))
	ben.click(moves(g.dm(ben))[0])
	n.says(ben.Last(ben.DM()), "could not be saved")
	equal(n, "steps", g.steps(), 3)
	must(db.ExecContext(context.Background(), `DROP TRIGGER full`))
	n.fail(standin.CreateMessage, standin.Fault{Status: 503})
	ben.click(moves(g.dm(ben))[0])
	n.crash(time.Minute)
	n.says(g.board(), "🏆", "rating")
	equal(n, "games rated", n.count(`SELECT sum(games) FROM ratings`), 2)
}
