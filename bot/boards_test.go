package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func TestADeletedBoardComesBackWithAFreshClock(t *testing.T) {
	long(t)
	t.Parallel()
	for name, bringBack := range map[string]func(g *game){
		"the next edit": func(g *game) {
			g.move()
			g.n.wait(6 * time.Second)
		},
		"the reminder": func(g *game) { g.n.wait(25 * time.Second) },
		"/table show":  func(g *game) { g.people[2].run("/table show") },
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			g := n.game("tickets", n.people(3)...)
			g.playUntil(func() bool { return g.steps() == 4 })
			g.move()
			n.wait(20 * time.Second)
			g.board().Delete()
			bringBack(g)
			n.says(g.board(), "auction", "[Play]", "!Thinking: ● Ada", fmt.Sprintf("<t:%d:R>", n.clock.Now().Add(turnTime).Unix()))
			n.says(g.dm(g.people[0]), "Sealed")
			n.wait(turnTime - time.Second)
			equal(n, "steps before the fresh clock runs out", g.steps(), 4)
		})
	}
}

func TestEveryMessageInASharedChannelNamesItsTable(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(8)
	one, two := n.game("tickets", people[:4]...), n.game("corners rounds:4", people[4:]...)
	for !one.over() || !two.over() {
		for _, g := range []*game{one, two} {
			if !g.over() && !g.move() {
				t.Fatalf("stalled at:\n%s", read(g.board()))
			}
		}
	}
	for _, m := range n.history(func(c standin.Change) bool { return !c.Message.Loading }) {
		if text := read(m); strings.Contains(text, "Ada's table 1") == strings.Contains(text, "Eli's table 2") {
			t.Fatalf("whose is this?\n%s", text)
		}
	}
}

func TestABuriedBoardAndALostPanelCanBeHadAgain(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command+" secrets:channel pace:slow", n.people(3)...)
		ada, buried := g.people[0], g.board()
		n.lobby("htu", n.person("Zed"))
		shown := ada.run("/table show")
		equal(n, "the channel's last message", newest(n.channel.Messages()), g.board())
		equal(n, "the answer", shown, g.board())
		equal(n, "the buried board", buried.Latest(), nil)

		ada.Dismiss(g.panel(ada))
		panel := g.panel(ada)
		n.wait(16 * time.Minute)
		n.says(ada.choose(panel, first), "Sealed")
	})
}

func TestWordsAloneTellAllThatPicturesDo(t *testing.T) {
	inEachGame(t, []string{"corners rounds:3", "corners style:paper rounds:3", "tickets", "htu"}, func(n *rig, command string) {
		plain := another(n.t)
		var details [2][]string
		for i, n := range []*rig{n, plain} {
			g, zed := n.game(command, n.people(3)...), n.person("Zed")
			g.playUntil(func() bool {
				if g.over() {
					return true
				}
				words, _, _ := strings.Cut(read(zed.tap(g.board(), "Details")), "\n-# ")
				if details[i] = append(details[i], words); n == plain {
					n.says(g.board(), strings.Split(words, "\n")...)
				}
				return false
			})
		}
		equal(n, "the details with and without pictures are the same", slices.Equal(details[0], details[1]), true)
		pictured := n.history(func(c standin.Change) bool { return len(c.Message.Attachments) > 0 })
		equal(n, "there are pictures", len(pictured) > 3, true)
		for _, m := range pictured {
			equal(n, "alt text", len(m.Attachments[0].Description) > 20, true)
		}
	}, withPictures)
}

func TestAnEndedTablesClockCannotTouchANewGame(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	old := n.game("corners", people...)
	n.wait(turnTime - 5*time.Second)
	for _, p := range people {
		p.run("/table end")
	}
	n.says(old.board(), "ended by its players")
	fresh := n.game("corners", people...)
	before := fresh.board()
	n.wait(10 * time.Second)
	equal(n, "the new board", fresh.board(), before)
	equal(n, "steps played", old.steps()+fresh.steps(), 0)
}
