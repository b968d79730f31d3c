package bot

import (
	"flag"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

var requestGames = flag.Int("request-games", 1, "how many games of each kind are played to count requests")

// Discord's global limit, and not the machine, caps how many tables one bot
// carries.
func TestAMoveCostsAtMostOneLimitedRequest(t *testing.T) {
	long(t)
	t.Parallel()
	for _, command := range []string{"corners style:tokens", "corners style:paper", "tickets", "htu turns:order", "htu turns:together"} {
		for _, secrets := range []string{"dm", "channel"} {
			line := command + " secrets:" + secrets
			t.Run(line, func(t *testing.T) {
				n := newRig(t)
				before := n.discord.Stats().Limited
				var moves, taps int
				for range *requestGames {
					people := n.people(4) // new to the bot, so their DMs have to be opened
					moves += n.game(line, people...).playAtLeisure()
					for _, p := range people {
						taps += p.taps
					}
				}
				posts := n.history(func(c standin.Change) bool { return c.What == standin.Posted && c.Message.Audience == nil })
				stats := n.discord.Stats()
				perMove := float64(stats.Limited-before) / float64(moves)
				each := func(total int) float64 { return float64(total) / float64(*requestGames) }
				t.Logf("%.3f requests a move; a game has %.0f moves, %.0f taps a player, %.0f channel messages, %.0f posts, %.0f edits: %s",
					perMove, each(moves), each(taps)/4, each(len(posts)),
					each(stats.Routes[standin.CreateMessage]), each(stats.Routes[standin.EditMessage]), line)
				if perMove > 1 {
					t.Errorf("a move costs %.2f requests under the global limit, want at most 1", perMove)
				}
			})
		}
	}
}

// playAtLeisure finishes a game with five seconds between moves, and counts those that people made.
func (g *game) playAtLeisure() (moves int) {
	g.n.t.Helper()
	for ; !g.over(); moves++ {
		for range 5 { // what falls due meanwhile is sent at its own second
			g.n.wait(time.Second)
		}
		if !g.move() {
			g.n.t.Fatalf("the table has stalled at:\n%s", g.board().Text())
		}
	}
	g.n.wait(time.Minute) // for whatever was put off
	return moves
}

func TestASealedRoundsLastMoveVisitsItsTableOnceAMessageAndTwiceMore(t *testing.T) {
	lines := []string{"tickets secrets:dm", "tickets secrets:channel", "corners secrets:dm", "corners secrets:channel"}
	inEachGame(t, lines, func(n *rig, line string) {
		g := n.game(line, n.people(4)...)
		dev := g.people[3]
		g.round()
		g.round(dev)
		n.wait(2 * time.Second)
		changes := func() int { return len(n.history(func(standin.Change) bool { return true })) }
		visitsBefore, changesBefore, step := n.bot.Hall.Visits(), changes(), g.steps()
		dev.click(moves(g.lastPanel(dev))[0])
		n.wait(2 * time.Second) // for the receipts to be saved
		equal(n, "the round is over", g.steps() > step, true)
		visits, messages := n.bot.Hall.Visits()-visitsBefore, changes()-changesBefore
		n.t.Logf("%d visits for %d messages", visits, messages)
		if visits > messages+2 {
			n.t.Errorf("%d visits, want at most %d", visits, messages+2)
		}
	})
}
