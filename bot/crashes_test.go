package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func TestACrashKeepsTheMovesThatWereIn(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(4)...)
		old := g.dm(g.people[2])
		g.move()
		g.move()
		n.crash(time.Hour)
		equal(n, "steps after an hour's downtime", g.steps(), 0)
		n.says(g.board(), "Thinking: ■ Cleo and ◆ Dev", "!computer")
		n.says(g.people[2].choose(old, first), "Sealed")
		g.people[3].choose(g.dm(g.people[3]), first)
		equal(n, "steps played", g.steps() > 0, true)
	})
}

func TestACrashBetweenSavingAndAnnouncingLeavesOneReveal(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{"before the post": {Status: 503}, "before its receipt": {LoseReply: true, Status: 502}} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			g := n.game("corners", n.people(3)...)
			n.fail(standin.CreateMessage, fault)
			g.playUntil(func() bool { return g.steps() == 1 })
			n.crash(time.Minute)
			equal(n, "reveals", len(slices.DeleteFunc(g.messages(), func(m *standin.Message) bool { return !strings.Contains(read(m), "**Round 1:**") })), 1)
			n.says(g.board(), "Round 2", fmt.Sprintf("<t:%d:R>", n.clock.Now().Add(turnTime).Unix()))
		})
	}
}

func TestAPastBoardWhoseReplyWasLostIsKnownByItsWords(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{Status: 503})
	g.playUntil(func() bool { return g.steps() == 2 })
	n.fail(standin.CreateMessage, standin.Fault{LoseReply: true, Status: 502})
	n.wait(time.Minute)
	equal(n, "the lobby, and two boards", len(g.messages()), 3)
	n.crash(time.Hour) // for longer than a nonce is known
	n.wait(time.Minute)
	equal(n, "those, and the live board", len(g.messages()), 4)
}
