package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func TestAMoveAtTheDeadlineIsPlayedOrRefusedButNotBoth(t *testing.T) {
	n := newRig(t)
	g := n.game("corners rounds:200", n.people(6)...)
	fay := g.people[5]
	for range 5 {
		g.move(fay)
	}
	n.wait(turnTime - time.Millisecond)
	n.together(fay.tapping(g.dm(fay), "100"), func() (standin.Answer, error) {
		n.clock.Advance(time.Millisecond)
		return standin.Answer{}, nil
	})
	equal(n, "steps played", g.steps(), 1)
	if n.telling("nothing was played") > 0 {
		n.says(g.board(), "a computer moved for ✚ Fay")
	} else {
		equal(n, "Fay's confirmed move", g.played(0, 5), "[100]")
		n.says(g.board(), "!a computer moved")
	}
}

func TestAnOldButtonOrADoubleTapPlaysNothingMore(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		ada, cleo := g.people[0], g.people[2]
		old := moves(g.dm(ada))[0]
		ada.click(old)
		g.people[1].choose(g.dm(g.people[1]), func(int) int { return 1 })
		lastIn := moves(g.dm(cleo))[0]
		n.together(cleo.clicking(lastIn), cleo.clicking(lastIn))
		equal(n, "steps played", g.steps(), 1)
		panel := ada.click(old)
		n.says(panel, "for an earlier move, so nothing was played", "!Sealed")
		equal(n, "the panel's step", stepOf(panel), 1)
		n.says(g.board(), "Thinking: ● Ada, ▲ Ben and ■ Cleo")
	})
}

func TestADoubleTapOnTheBoardPlaysOneMove(t *testing.T) {
	n := newRig(t)
	g := n.game("htu", n.people(2)...)
	p, tap := g.upNext(), moves(g.board())[0]
	n.together(p.clicking(tap), p.clicking(tap))
	equal(n, "steps played", g.steps(), 1)
	equal(n, "the board's step", stepOf(g.board()), 1)
	n.says(p.click(moves(g.board())[0]), "It is not your move")
}

func TestASealedMoveCanBeChangedAndTheLastCounts(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		ada := g.people[0]
		choices := moves(g.dm(ada))
		sealed := ada.click(choices[0])
		n.says(sealed, "Sealed", "[Change]")
		equal(n, "moves on a sealed panel", len(moves(sealed)), 0)
		reopened := ada.tap(sealed, "Change")
		n.says(reopened, "your sealed move stands")
		equal(n, "the reopened move's id", moves(reopened)[1].CustomID, choices[1].CustomID)
		ada.click(moves(reopened)[1])
		g.playUntil(func() bool { return g.steps() > 0 })
		equal(n, "Ada's move", g.played(0, 0), "["+strings.Split(choices[1].CustomID, "/")[3]+"]")
	})
}

func TestASpectatorsTapChangesNothingAndShowsNoSecret(t *testing.T) {
	inEachGame(t, []string{"corners", "tickets", "htu"}, func(n *rig, command string) {
		g, zed := n.game(command, n.people(3)...), n.person("Zed")
		before := g.board()
		for _, answer := range []*standin.Message{g.panel(zed), zed.forge(before, "move/1/0/1")} {
			n.says(answer, "You have no seat", "Round 1", "!🔒")
			equal(n, "who sees the answer", answer.Audience, zed.User)
			equal(n, "its buttons", len(answer.Rows), 0)
		}
		equal(n, "the board", g.board(), before)
	})
}

func TestNothingThatOthersSeeDependsOnASealedMove(t *testing.T) {
	long(t)
	inEachGame(t, append(secretGames, "corners secrets:channel"), func(n *rig, command string) {
		var seen [2][]string
		for i, n := range []*rig{n, another(n.t, withPictures)} {
			g := n.game(command, n.people(3)...)
			ada, cleo := g.people[0], g.people[2]
			for _, p := range g.people[:2] {
				p.choose(g.panel(p), []func(int) int{first, last}[i])
				n.wait(15 * time.Second)
			}
			if i == 1 {
				ada.choose(ada.tap(g.panel(ada), "Change"), first)
			}
			g.panel(cleo)
			cleo.run("/table show")
			for _, m := range n.history(func(c standin.Change) bool { return c.Message.Audience == nil || c.Message.Audience == cleo.User }) {
				seen[i] = append(seen[i], read(m))
				for _, file := range m.Attachments {
					seen[i] = append(seen[i], string(file.Data))
				}
			}
			slices.Sort(seen[i]) // lanes do not wait for each other
		}
		equal(n, "all that Cleo sees is the same", slices.Equal(seen[0], seen[1]), true)
	}, withPictures)
}
