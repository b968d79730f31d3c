package bot

import (
	"bytes"
	"testing"

	"facedown/bot/internal/testbed/standin"
)

func TestATurnFromAHiddenHandIsOneTapAndEditsTheBoard(t *testing.T) {
	inEachGame(t, []string{"dice secrets:dm", "dice secrets:channel"}, func(n *rig, command string) {
		people := n.people(3)
		g := n.game(command+" first:"+people[0].ID, people...)
		board, panel := g.board(), g.lastPanel(people[0])
		if panel == nil {
			panel = g.panel(people[0])
		}
		n.says(panel, "Your dice", "Open the bidding")
		n.says(board, "!Your dice")

		n.says(people[0].click(moves(panel)[0]), "Your dice", "!Sealed")
		equal(n, "steps after one tap", g.steps(), 1)
		equal(n, "the board's message", g.board().ID, board.ID)
		n.says(g.board(), "Ada bids")

		people[1].tap(g.panel(people[1]), "Liar!")
		equal(n, "a call makes a new message", g.board().ID != board.ID, true)
		n.says(g.board(), "Ben calls", "loses a die")
	})
}

func TestFourPlayersOfDiceMakeOneMessageARound(t *testing.T) {
	long(t)
	n := newRig(t)
	g := n.game("dice dice:2", n.people(4)...).finish()
	posts := n.history(func(c standin.Change) bool { return c.What == standin.Posted && c.Message.Audience == nil })
	rounds := bytes.Count(g.download(), []byte(`"found"`))
	const lobbyAndResult = 2
	equal(n, "messages in the channel", len(posts), rounds+lobbyAndResult)
}
