package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func TestOnePersonsMovesAtTwoTablesAreKeptApart(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	ada := people[0]
	one, two := n.game("corners", people...), n.game("corners", people[1], ada, people[2])
	n.says(one.dm(ada), "Ada's table 1")
	n.says(two.dm(ada), "Ben's table 2")
	ada.tap(one.dm(ada), "25")
	n.says(two.dm(ada), "!Sealed")
	ada.tap(two.dm(ada), "100")
	one.playUntil(func() bool { return one.steps() == 1 })
	two.playUntil(func() bool { return two.steps() == 1 })
	equal(n, "Ada's moves", one.played(0, 0)+two.played(0, 1), "[25][100]")

	which := ada.run("/table leave")
	n.says(which, "Which one?")
	n.says(ada.tap(ada.pick(which, "2"), "Leave the table"), "You have left")
	n.says(two.board(), "Ada left")
	n.says(one.board(), "!left")
}

func TestALobbyStartsWithoutItsHostOrClosesInHalfAnHour(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	g := n.lobby("htu", people[:2]...)
	n.says(people[2].tap(g.board(), "Start"), "Tap **Join** first")
	people[1].tap(g.board(), "Start")
	n.says(g.board(), "Round 1")

	idle := n.lobby("tickets", people[2])
	n.wait(29 * time.Minute)
	n.says(idle.board(), "[Join]")
	n.wait(time.Minute)
	n.says(idle.board(), "has closed", "![Join]")
	n.says(n.lobby("tickets", people[2]).board(), "[Join]")
}

func TestPlayGoesOnAtOnceWhenTheLastWhoOwesAMoveLeaves(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		g.move()
		g.move()
		g.people[2].leave()
		equal(n, "steps played", g.steps() > 0, true)
		n.says(g.board(), "■ Cleo left, and a computer plays on")
		n.says(g.dm(g.people[2]), "You have left", "!🔒")
	}, func(n *rig) { n.config.Settings.Play.ComputerDelay = time.Minute })
}

func TestAGameEndsThoughItsSplitterLeavesTheServer(t *testing.T) {
	long(t)
	n := newRig(t)
	g := n.game("tickets", n.people(4)...)
	g.playUntil(func() bool { return strings.Contains(read(g.board()), "[Evenly") })
	splitter, steps := g.upNext(), g.steps()
	splitter.Leave(n.server)
	n.miss()
	equal(n, "the split was made", g.steps() > steps, true)
	n.says(g.board(), "a computer moved for", splitter.Name)
	for !g.over() {
		if !g.move(splitter) {
			n.miss()
		}
	}
	n.says(g.board(), splitter.Name+": did not finish")
}

func TestARaceForSeatsSeatsNobodyTwiceAndOverfillsNoTable(t *testing.T) {
	n := newRig(t)
	people := n.people(8)
	g := n.lobby("tickets", people[0])
	lobby := g.board()
	n.together(people[1].tapping(lobby, "Join"), people[1].tapping(lobby, "Join"))
	equal(n, "Ben's seats", strings.Count(g.board().Content, "Ben"), 1)
	var race []func() (standin.Answer, error)
	for _, p := range people[2:] {
		race = append(race, p.tapping(lobby, "Join"))
	}
	n.together(race...)
	n.says(g.board(), "◆", "!★", "The table is full")
	equal(n, "those turned away", n.telling("This table is full"), 4)
}

func TestALobbysButtonOnAPrivateMessageIsAnsweredWithTheLobby(t *testing.T) {
	n := newRig(t)
	g, ben := n.lobby("corners", n.person("Ada")), n.person("Ben")
	n.says(ben.forge(ben.run("/help"), fmt.Sprint("join/", g.id)), "▲ Ben", "[Start]")
	n.says(g.board(), "▲ Ben")
}

func TestADesertedTablePausesAndClosesAfterAWeek(t *testing.T) {
	inEachGame(t, []string{"corners", "tickets", "htu"}, func(n *rig, command string) {
		g := n.game(command, n.people(4)...)
		for range 8 {
			n.miss()
		}
		n.says(g.board(), "Paused, since nobody is playing", "[Resume]", "[My view]")
		steps := g.steps()
		n.wait(6 * 24 * time.Hour)
		equal(n, "steps while paused", g.steps(), steps)
		n.wait(24 * time.Hour)
		n.says(g.board(), "has closed", "![Resume]")
	})
}

func TestAComputerMakesUpTheNumbersAndIsNamedAsOne(t *testing.T) {
	inEachGame(t, []string{"corners rounds:3", "tickets"}, func(n *rig, command string) {
		g := n.lobby(command, n.people(2)...)
		n.says(g.board(), "with 1 computer")
		g.start()
		n.says(g.board(), "To make up the numbers, the computer plays ■ Otto", "■ Otto is a computer (normal)")
		verified(n, g.finish().download())
	})
}
