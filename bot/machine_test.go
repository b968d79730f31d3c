package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/table"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/games/example"
)

// failWrites makes the database refuse every change to a table, as a full disk would, until the returned function is called.
func (n *rig) failWrites() (mend func()) {
	db, ctx := n.database(), context.Background()
	must(db.ExecContext(ctx, `CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT RAISE(FAIL, 'database or disk is full'); END`))
	return func() { must(db.ExecContext(ctx, `DROP TRIGGER full`)) }
}

func TestAFailedCommitRefusesTheMoveAndLosesNothing(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		cleo := g.people[2]
		g.round(cleo)
		mend := n.failWrites()
		cleo.click(moves(g.dm(cleo))[0])
		n.says(cleo.Last(cleo.DM()), "could not be saved", "Try again")
		n.says(cleo.run("/play htu"), "could not be saved")
		n.miss()
		n.miss()
		mend()
		n.wait(time.Second)
		equal(n, "steps", g.steps(), 0)
		n.says(g.board(), "Thinking: ■ Cleo", "!computer")
		cleo.choose(g.dm(cleo), first)
		equal(n, "a step was played", g.steps() > 0, true)
	}, troubled)
}

func TestARevealIsNotRepeatedWhileItsReceiptCannotBeSaved(t *testing.T) {
	n := newRig(t, troubled)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{Status: 500})
	g.round()
	n.wait(100 * time.Millisecond)
	mend := n.failWrites()
	n.discord.SetFaults(nil)
	for range 3 {
		n.wait(5 * time.Minute) // longer than a nonce lasts
		g.people[0].click(moves(g.dm(g.people[0]))[0])
	}
	mend()
	n.wait(time.Second)
	n.restart(time.Hour)
	equal(n, "the table's messages", len(g.messages()), 3)
}

func TestARefusalThatCannotBeSavedIsNotAskedForAgain(t *testing.T) {
	n := newRig(t, troubled)
	g := n.lobby("prizes thread:true", n.people(2)...)
	n.fail(standin.StartThreadFromMessage, standin.Fault{Status: 500})
	g.start()
	n.failWrites()
	n.fail(standin.StartThreadFromMessage, standin.Fault{Code: standin.MissingPermissions})
	n.wait(time.Second)
	equal(n, "refusals", n.discord.Stats().Refused[standin.MissingPermissions], 1)
	n.says(g.board(), "so play stays here")
}

func TestAComputerWhoseMoveWasNotSavedTriesAgain(t *testing.T) {
	n := newRig(t, troubled, func(n *rig) { n.config.Settings.Play.ComputerDelay = 5 * time.Second })
	ada := n.person("Ada")
	g := n.game("htu first:"+ada.ID, ada)
	g.move()
	n.wait(time.Second)
	mend := n.failWrites()
	n.wait(5 * time.Second)
	n.wait(5 * time.Second)
	equal(n, "steps while the disk is full", g.steps(), 1)
	mend()
	n.wait(time.Second)
	equal(n, "the computer has moved", g.steps() > 1, true)
}

func TestAnUnreadableTableIsSetAside(t *testing.T) {
	long(t)
	t.Parallel()
	for _, damage := range []string{`sitting = '{"seats": 7'`, `state = 'null x'`, `state = '{}'`, `state = NULL`, `sitting = json_set(sitting, '$.game', 'chess')`} {
		t.Run(damage, func(t *testing.T) {
			n := newRig(t, troubled)
			people := n.people(3)
			broken, whole := n.game("tickets", people...), n.game("tickets", people...)
			n.stop()
			must(n.database().ExecContext(t.Context(), `UPDATE tables SET `+damage+` WHERE id = 1`))
			n.start()
			n.says(broken.panel(people[0]), "That table is gone")
			equal(n, "it is reported", strings.Count(n.logged(), "setting a table aside"), 1)
			n.says(people[0].run("/table show"), "table 2")
			whole.finish()
		})
	}
}

// brittle is a game whose rules panic.
type brittle struct{ games.State }

func (brittle) Apply(games.Moves, *rand.Rand) []games.Event { panic("a bug in the rules") }

func TestAPanicTakesNothingElseDown(t *testing.T) {
	long(t)
	n := newRig(t, troubled, func(n *rig) {
		game := example.Game()
		load := game.Load
		game.Load = func(saved []byte) (games.State, error) { return brittle{must(load(saved))}, nil }
		game.Rules, game.Translate = nil, nil
		n.config.Games = games.Shelf{game, shelf[1]}
	})
	people := n.people(3)
	ben := people[1]
	g, whole := n.game("prizes", people[:2]...), n.game("tickets", people...)
	g.move()
	n.restart(0)
	panel := g.dm(ben)
	for range 3 {
		equal(n, "the moves that Ben is still offered", len(moves(g.panel(ben))), len(moves(panel)))
		ben.click(moves(panel)[0])
		n.says(ben.Last(ben.DM()), "nothing was done")
	}
	n.says(g.panel(ben), "That table is gone")
	n.says(ben.run("/rules game:prizes"), "nothing was done")
	whole.finish()
}

func TestStoppingFinishesTheClicksInHand(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	cleo := g.people[2]
	g.round(cleo)
	n.wait(time.Second)
	db := n.database()
	must(db.ExecContext(t.Context(), "BEGIN IMMEDIATE"))
	answered, stopped := make(chan standin.Answer), make(chan struct{})
	go func() { answered <- cleo.hurry(g.dm(cleo)) }()
	n.until("the click is in hand", func() bool { return !n.bot.Courier.Idle() })
	go func() {
		n.stop()
		close(stopped)
	}()
	n.until("the bot has hung up", func() bool { return !n.discord.Connected() })
	must(db.ExecContext(t.Context(), "ROLLBACK"))
	n.says((<-answered).Message, "Round 2")
	<-stopped
	n.says(g.board(), "Round 2")
}

func TestTablesAreLimited(t *testing.T) {
	long(t)
	n := newRig(t)
	channel, opened := n.channel, 0
	for host := range table.MaxPerGuild / table.MaxPerPerson {
		p := n.person(fmt.Sprint("Host ", host))
		for range table.MaxPerPerson {
			if opened > 0 && opened%table.MaxPerChannel == 0 {
				n.says(p.runIn(channel, "/play htu"), "100 tables at once is the limit for one channel")
				channel = n.server.AddChannel("more")
			}
			must(p.Run(channel, "/play htu"))
			opened++
		}
		n.says(p.runIn(channel, "/play htu"), "25 tables at once is the limit for one person", "/table leave")
		if host == 1 {
			n.says(p.tap(n.channel.Messages()[0], "Join"), "limit for one person")
			equal(n, "tables listed", strings.Count(p.runIn(p.DM(), "/table show").Text(), "in the lobby"), table.MaxPerPerson)
		}
	}
	late := n.admin()
	n.says(late.runIn(n.server.AddChannel("empty"), "/play htu"), "500 tables at once is the limit for one server")
	n.says(late.run("/table show"), "Which one?")
	n.says(late.tap(late.run("/admin end"), "Next ›"), "table 11", "table 20")
}

func TestOnePersonsClicksAreLimited(t *testing.T) {
	n := newRig(t, func(n *rig) { n.config.Settings.Play.ClicksPerSecond = 5 })
	ada, ben := n.person("Ada"), n.person("Ben")
	for range 30 {
		n.says(ada.run("/help"), "/play")
	}
	n.says(ada.run("/play htu"), "too fast", "Wait a moment")
	n.says(ben.run("/play htu"), "Ben's table 1")
	n.wait(time.Second)
	n.says(ada.run("/play htu"), "Ada's table 2")
}

func TestTwoShardsServeTheirServers(t *testing.T) {
	n := newRig(t, func(n *rig) { n.options.Shards, n.options.MaxConcurrency = 2, 2 })
	people := n.people(2)
	for range 4 {
		server := n.discord.AddServer("Another")
		for _, p := range people {
			p.Join(server, standin.Member{})
		}
		n.lobbyIn(server.AddChannel("games"), "prizes", people...).start().finish()
	}
	equal(n, "identifies", n.discord.Stats().Identifies, 2)
}
