package bot

import (
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func TestARunOfChecksBringsAtMostOnePing(t *testing.T) {
	inEachGame(t, []string{"tickets", "tickets pace:slow"}, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		before, checks := map[*person]int{}, 0
		var checker *person
		g.playUntil(func() bool {
			p := g.upNext()
			if p != checker {
				checker, checks = p, 0
			}
			for _, other := range g.people {
				if other != p && p != nil {
					before[other] = n.pings(other)
				}
			}
			for p != nil && g.upNext() == p && strings.Contains(read(g.board()), "[Check") {
				n.wait(turnTime - time.Second)
				p.choose(g.board(), first)
				checks++
			}
			return checks >= 3 || g.over()
		})
		equal(n, "someone checked three cards", checks >= 3, true)
		equal(n, "pings for those checks are at most one", n.pings(checker)-before[checker] <= 1, true)
	})
}

func TestNobodyIsPingedOnceTheirMoveIsMade(t *testing.T) {
	n := newRig(t)
	g := n.game("corners", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{Status: 500})
	n.wait(turnTime / 2)
	g.move()
	n.discord.SetFaults(nil)
	n.wait(time.Second)
	equal(n, "pings", [3]int{n.pings(g.people[0]), n.pings(g.people[1]), n.pings(g.people[2])}, [3]int{0, 1, 1})
}

func TestACallNamesOnlyThoseWhoHaveYetToMove(t *testing.T) {
	n := newRig(t)
	g := n.game("corners", n.people(4)...)
	ada, ben, cleo, dev := g.people[0], g.people[1], g.people[2], g.people[3]
	dev.tap(dev.run("/settings"), "Turn reminders off")
	n.wait(turnTime / 2)
	call := newest(n.channel.Messages())
	n.says(call, ada.ID, ben.ID, cleo.ID, "your move")
	g.move()
	n.wait(20 * time.Second)
	n.says(call.Latest(), "!"+ada.ID, ben.ID, cleo.ID)
	g.move()
	g.move()
	equal(n, "the call is gone while Dev thinks", call.Latest() == nil && g.steps() == 0, true)
	equal(n, "Ben's pings", n.pings(ben), 1)
}

func TestACallThatCanNoLongerBeEditedHoldsNoClock(t *testing.T) {
	n := newRig(t)
	g := n.gameIn("a group DM", "tickets", 3)
	ada, ben := g.people[0], g.people[1]
	ada.choose(g.panel(ada), first)
	n.wait(turnTime / 2)
	equal(n, "Ben is called", n.pings(ben), 1)
	ben.choose(g.panel(ben), first)
	n.discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Status: 503} })
	for range 40 { // the call's edit fails until its token has lapsed
		n.wait(30 * time.Second)
	}
	n.discord.SetFaults(nil)
	n.wait(time.Minute)
	g.panel(ada)
	n.miss()
	n.miss()
	equal(n, "a computer has moved for Cleo", g.steps() > 0, true)
}
