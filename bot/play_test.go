package bot

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"facedown/bot/internal/testbed/standin"
	"facedown/games/arena"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// verified replays a record as facedown verify does.
func verified(n *rig, record []byte) arena.Verified {
	n.t.Helper()
	var result arena.Verified
	err := arena.Verify(shelf, bytes.NewReader(record), func(v arena.Verified) error {
		result = v
		return nil
	})
	if err != nil {
		n.t.Fatalf("the record does not hold: %v", err)
	}
	return result
}

func TestEveryGamePlaysToItsResultAcrossARestart(t *testing.T) {
	long(t)
	t.Parallel()
	for _, table := range []struct {
		command string
		players []int
	}{
		{"corners rounds:6", []int{3, 6}},
		{"corners style:paper rounds:4", []int{3, 6}},
		{"tickets", []int{3, 4}},
		{"htu", []int{2, 6}},
		{"htu turns:together memory:on", []int{2, 6}},
		{"dice dice:2", []int{2, 4}},
		{"prizes", []int{2}},
	} {
		for _, players := range table.players {
			for _, secrets := range []string{"dm", "channel"} {
				t.Run(fmt.Sprint(table.command, " ", players, " ", secrets), func(t *testing.T) {
					playAcrossARestart(newRig(t), table.command, players, secrets)
				})
			}
		}
	}
}

func playAcrossARestart(n *rig, command string, players int, secrets string) {
	g := n.game(command+" secrets:"+secrets, n.people(players)...)
	g.playUntil(func() bool { return g.steps() >= 1 })
	g.move()
	n.restart(time.Minute)
	for _, p := range g.people {
		if secrets == "channel" && !g.over() {
			g.panel(p) // an ephemeral panel lapses with its token
		}
	}
	g.finish()
	n.says(g.board(), "🏆", "**1st**", "rating")
	equal(n, "players in the record", verified(n, g.download()).Players, players)
	for _, old := range g.messages()[:len(g.messages())-1] {
		equal(n, "buttons left on an old board", len(old.Rows), 0)
	}
	for _, p := range g.people {
		if dm := g.dm(p); dm != nil {
			equal(n, "secrets with a DM", secrets, "dm")
			n.says(dm, "This game is over", "🏆", "!🔒", "![Stop DMs]")
		}
	}
}

func TestOnePersonPlaysAloneWithPicturesAndACoach(t *testing.T) {
	t.Parallel()
	for command, level := range map[string]string{"corners rounds:3": "hard", "corners style:paper rounds:3": "easy", "tickets": "hard", "htu columns:tu": "hard"} {
		t.Run(command, func(t *testing.T) {
			n := newRig(t, withPictures)
			ada := n.person("Ada")
			g := n.lobby(command, ada)
			ada.pick(g.board(), level)
			g.start()
			n.says(g.board(), "Otto", "No hurry")
			n.says(ada.tap(g.board(), "Details"), "("+level+")")
			hinted := ada.tap(g.panel(ada), "Hint")
			n.says(hinted, "The coach's choice")
			n.wait(time.Hour)
			equal(n, "the step after an hour", stepOf(g.panel(ada)), stepOf(hinted))
			g.finish()
			n.says(g.board(), "🏆", "!rating")
			equal(n, "pings", n.pings(ada), 0)
			for _, m := range n.history(func(standin.Change) bool { return true }) {
				if len(m.Attachments) > 1 || len(m.Attachments) == 1 && m.Attachments[0].Description == "" {
					t.Fatalf("want at most one picture, with alt text:\n%s", read(m))
				}
			}
			equal(n, "pictures on the result", len(g.board().Attachments), 1)
		})
	}
}

func TestAHintKeepsTheDraft(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	g := n.game("tickets", ada)
	g.playUntil(func() bool { return g.steps() == 4 })
	hinted := ada.tap(ada.click(moves(g.dm(ada))[0]), "Hint")
	n.says(hinted, "The coach's choice")
	equal(n, "ways to bid", len(moves(hinted)), 21)
}

func TestHintsAreForThoseWhoPlayAlone(t *testing.T) {
	n := newRig(t)
	g := n.game("corners", n.people(2)...)
	ada := g.people[0]
	n.says(g.dm(ada), "![Hint]")
	n.says(ada.forge(g.dm(ada), fmt.Sprintf("hint/%d/0", g.id)), "Hints are for `practice` games", "!coach's")
}

func TestAMoveOfSeveralStepsCanGoBack(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	g.playUntil(func() bool { return g.steps() == 4 })
	ada := g.people[0]
	stops := g.dm(ada)
	bids := ada.click(moves(stops)[0])
	equal(n, "ways to bid", len(moves(bids)), 21)
	g.people[1].choose(g.dm(g.people[1]), first)
	equal(n, "the draft after another's move", read(g.dm(ada)), read(bids))
	equal(n, "the panel after Back", read(ada.tap(bids, "Back")), read(stops))
}

func TestAComputersOpenMoveWaitsForPeopleToFollow(t *testing.T) {
	n := newRig(t, func(n *rig) { n.config.Settings.Play.ComputerDelay = 3 * time.Second })
	ada := n.person("Ada")
	g := n.game("htu first:"+ada.ID, ada)
	ada.choose(g.board(), first)
	n.says(g.board(), "is thinking", "[My view]")
	n.wait(2 * time.Second)
	equal(n, "steps before the pause is over", g.steps(), 1)
	n.wait(time.Second)
	equal(n, "steps after it", g.steps(), 2)
}

func TestWithNoPauseOnlyTheBoardAfterAComputersReplyIsSent(t *testing.T) {
	n := newRig(t, withPictures)
	ada := n.person("Ada")
	g := n.game("htu first:"+ada.ID, ada)
	edits := func() int {
		return len(n.history(func(c standin.Change) bool { return c.What == standin.Edited && c.Message.Audience == nil }))
	}
	before := edits()
	ada.choose(g.board(), first)
	equal(n, "steps", g.steps(), 2)
	equal(n, "boards sent", edits()-before, 1)
}

func TestBadButtonsChangeNothingAndGetAPrivateAnswer(t *testing.T) {
	n := newRig(t)
	g := n.game("corners", n.people(3)...)
	ada, before := g.people[0], read(g.board())
	for _, id := range []string{
		"", "/", "move", "move/1", "move/1/0", "move/1/0/7", "move/1/0/25/25", "move/1/9/25", "move/x/0/25", "move/1/0/-25",
		"move/99/0/25", "move/1/0/menu", "back/1/0/25", "join/1", "start/1", "leave/1", "rematch/1", "record/1", "recap/1/0",
		"replay/1/0", "vote/1/end/0", "vote/1/coup/0", "resume/1", "rules/chess/0", "settings/root/1", "endtable/1", "reset/corners",
		"table/explode/1", "game/1", "someone-elses-button", strings.Repeat("9", 100),
	} {
		if answer := ada.forge(g.board(), id); !answer.Ephemeral || strings.Contains(read(answer), "Sealed") || len(answer.Attachments) > 0 {
			t.Errorf("%q was answered with:\n%s", id, read(answer))
		}
	}
	n.wait(20 * time.Second)
	equal(n, "the board", read(g.board()), before)
}

func TestAnotherServersTableIsOutOfReach(t *testing.T) {
	n := newRig(t)
	g := n.game("prizes", n.people(2)...).finish()
	ada, elsewhere := g.people[0], n.discord.AddServer("Elsewhere")
	ada.Join(elsewhere, standin.Member{ManageServer: true})
	channel := elsewhere.AddChannel("games")
	help := ada.runIn(channel, "/help")
	for _, id := range []string{"play/1", "record/1", "recap/1/0", "replay/1/0", "rematch/1", "game/1", "endtable/1"} {
		n.says(ada.forge(help, id), "That table is gone")
	}
	n.says(ada.runIn(channel, "/history"), "**Ada** has not finished a game", "/play")
	n.says(ada.runIn(channel, "/stats"), "has not finished a game", "/play")
	n.says(ada.runIn(channel, "/leaderboard"), "Nobody is rated", "/play")
}

func TestHelpBeginsWithOnlyWhatOneGameNeeds(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	help := ada.run("/help")
	n.says(help, "/play htu", shelf[2].Pitch, "!/table", "!/night", "!/admin")
	more := ada.tap(help, "More commands")
	n.says(more, "/daily", "/table", "/night", "/settings", "/privacy", "/admin")
	equal(n, "the message", more.ID, help.ID)
	n.says(ada.tap(more, "Back"), "/play htu")
}

func TestRulesAndHelpArePrivatePages(t *testing.T) {
	n := newRig(t, withPictures)
	ada := n.person("Ada")
	n.says(ada.runIn(ada.DM(), "/help"), "/play corners", "/play tickets", "/play htu")
	for _, game := range shelf[:4] {
		page, pictures := ada.tap(ada.run("/rules"), "Rules: "+game.Name), 0
		for !strings.Contains(read(page), "Ready?") {
			pictures += len(page.Attachments)
			page = ada.tap(page, "Next ›")
		}
		n.says(page, game.Credit, "~[Next ›]~")
		equal(n, "private", page.Ephemeral, true)
		equal(n, "pictured", pictures+len(page.Attachments) > 0, true)
	}
}

func TestTheInviteLinkIsLogged(t *testing.T) {
	n := newRig(t)
	if want := "client_id=" + standin.BotID + "&scope=bot%20applications.commands&integration_type=0&permissions=309237697536"; !strings.Contains(n.logged(), want) {
		t.Errorf("want %s in:\n%s", want, n.logged())
	}
}

// TestWhatPlayersSee keeps, for each game, all that Ada is shown from /play to the result.
func TestWhatPlayersSee(t *testing.T) {
	t.Parallel()
	for name, command := range map[string]string{"corners": "corners rounds:3", "tickets": "tickets", "htu": "htu"} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			ada, ben := n.person("Ada"), n.person("Ben")
			var seen strings.Builder
			shown := map[string]string{}
			look := func() {
				n.wait(time.Second) // a panel that only watches may be that far behind a computer's run of moves
				for _, m := range append(ada.Sees(n.channel), ada.Sees(ada.DM())...) {
					text, place := read(m), "channel"
					if m.Audience != nil {
						place = "private"
					}
					switch before, known := shown[m.ID]; {
					case !known:
						fmt.Fprintf(&seen, "──── new in %s ────\n%s\n\n", place, text)
					case before != text && len(m.Rows) > 0:
						fmt.Fprintf(&seen, "──── edited in %s ────\n%s\n\n", place, text)
					}
					shown[m.ID] = text
				}
			}
			g := n.lobby(command, ada, ben)
			look()
			g.start().playUntil(func() bool {
				look()
				return g.over()
			})
			golden(t, name+".txt", regexp.MustCompile(`<t:\d+:R>`).ReplaceAllString(seen.String(), "<countdown>"))
		})
	}
}

func golden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(must(os.ReadFile(path))), got); diff != "" {
		t.Errorf("%s differs; if that is meant, run the test with -update:\n%s", path, diff)
	}
}
