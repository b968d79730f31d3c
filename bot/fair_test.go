package bot

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// rounds plays until a table has made so many steps.
func (g *game) rounds(steps int) *game {
	g.n.t.Helper()
	return g.playUntil(func() bool { return g.steps() >= steps })
}

// without is the game as those play it who are left.
func (g *game) without(gone *person) *game {
	rest := *g
	rest.people = nil
	for _, p := range g.people {
		if p != gone {
			rest.people = append(rest.people, p)
		}
	}
	return &rest
}

// winner is the first person whom a result crowns.
func (g *game) winner() *person {
	g.n.t.Helper()
	crown := regexp.MustCompile(`🏆.*`).FindString(read(g.board()))
	for _, p := range g.people {
		if strings.Contains(crown, p.Name) {
			return p
		}
	}
	g.n.t.Fatalf("nobody is crowned in:\n%s", read(g.board()))
	return nil
}

func TestAfterAnAgreedPauseNobodysClockRunsUntilTheyAreBack(t *testing.T) {
	long(t)
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		cleo := g.people[2]
		g.pause()
		n.wait(time.Hour)
		n.says(cleo.run("/table resume"), "Still to tap **Resume**: ● Ada and ▲ Ben")
		for range 3 {
			n.miss()
		}
		n.says(cleo.run("/table skip"), "half the players")
		n.restart(time.Hour)
		n.wait(24 * time.Hour)
		n.says(g.board(), "Paused", "!computer", "![Don't wait]")

		cleo.run("/table resume")
		g.comeBack()
		n.says(g.board(), n.closing(turnTime), "!⏸️")
		equal(n, "steps", g.steps(), 0)
	})
}

func TestStayingAwayAfterAPauseFreezesNothingAndCostsNoRating(t *testing.T) {
	n := newRig(t)
	g := n.game("prizes", n.people(3)...).rounds(2)
	back := g.without(g.people[2])
	g.pause()
	n.wait(time.Hour)
	for _, p := range back.people {
		n.says(p.tap(g.dm(p), "Resume"), "can play on without the rest "+n.closing(3*time.Minute))
	}
	n.wait(3 * time.Minute)
	for _, p := range back.people {
		n.says(g.dm(p), "If half of you tap", "the empty seats, which are then not rated")
		p.tap(g.dm(p), "Don't wait")
	}
	n.says(g.board(), "Not back from the pause, and so not rated: ■ Cleo")
	n.says(back.finish().board(), "Cleo: did not finish · not rated")
	n.says(g.people[0].run("/leaderboard"), "Ada", "Ben", "!Cleo")
}

func TestEndingAGameAloneSaysWhatIsLostAndAsks(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	g := n.game("corners", ada)
	for _, place := range []*standin.Channel{n.channel, ada.DM()} {
		n.says(ada.runIn(place, "/table end"), "End Corners, table 1?", "no result", "[Cancel]")
		n.says(g.board(), "[Play]")
	}
	n.says(ada.tap(ada.run("/table end"), "End the game"), "was ended", "![End the game]")
	n.says(g.board(), "was ended")
}

func TestLeavingNamesTheTableAndTheCostAndAsks(t *testing.T) {
	n := newRig(t)
	g := n.game("prizes", n.people(2)...).rounds(2)
	ada, ben := g.people[0], g.people[1]
	asked := ben.run("/table leave")
	n.says(asked, "Leave Prizes, table 1?", "placed last", "about **53 rating points**")
	equal(n, "private, with one quit button", asked.Ephemeral && len(buttons(asked, "quit")) == 1, true)
	n.says(ben.tap(asked, "Cancel"), "Nothing was changed")
	n.says(g.board(), "!left")

	n.lobby("htu", ben)
	asked = ben.pick(ben.run("/table leave"), "1")
	n.says(g.board(), "!left")
	n.says(ben.tap(asked, "Leave the table"), "You have left", "![Leave the table]")
	n.says(ben.tap(asked, "Leave the table"), "You have no seat")
	n.says(ada.run("/table leave"), "ends with no result")
	n.says(g.without(ben).finish().board(), "(-53)")
}

func TestLeavingAsksAgainIfTheCostHasRisen(t *testing.T) {
	n := newRig(t)
	g := n.lobby("prizes", n.people(2)...)
	ben := g.people[1]
	asked := ben.run("/table leave")
	n.says(asked, "costs nothing")
	g.start()
	asked = ben.tap(asked, "Leave the table")
	n.says(asked, "placed last", "No rating changes")
	g.rounds(2)
	n.says(ben.tap(asked, "Leave the table"), "53 rating points")
	n.says(g.board(), "!left")
}

func TestTurningARematchDownDoesNotLeaveAnotherGame(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	ada, ben := people[0], people[1]
	result := n.game("prizes", people...).finish().board()
	running, again := n.game("htu", people...), n.gameOf(ada.tap(result, "Rematch"), people...)
	asked := ben.pick(ben.run("/table leave"), fmt.Sprint(again.id))
	n.says(ben.tap(asked, "Leave the table"), "You have left", "![Leave the table]")
	n.says(again.board(), "!Ben")
	n.says(running.board(), "!left,")
}

func TestEveryScreenTellsOneRanking(t *testing.T) {
	long(t)
	t.Parallel()
	for leaver := range 2 { // the same deal, so the computer wins in one of the two seats
		t.Run(fmt.Sprint(leaver), func(t *testing.T) {
			n := newRig(t)
			g := n.game("prizes", n.people(2)...).rounds(3)
			gone, stayer := g.people[leaver], g.people[1-leaver]
			n.says(gone.leave(), "You have left")
			g = g.without(gone).finish()
			for _, m := range []*standin.Message{g.board(), g.dm(stayer), stayer.tap(stayer.tap(g.board(), "Replay"), "»")} {
				n.says(m, stayer.Name+" wins!", gone.Name+": did not finish", "!**2nd**")
			}
			n.says(stayer.run("/history"), "1st of 2")
			n.says(gone.run("/history"), "did not finish")
			n.says(stayer.run("/stats"), "1 win", "won 1, lost 0")
			verified(n, g.download())
		})
	}
}

func TestASeatGivenUpBeforeItsSecondMoveIsUnratedForEveryone(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(3)
	ada, ben, friend := people[0], people[1], people[2]
	g := n.game("prizes", ada, friend).rounds(1)
	friend.leave()
	n.says(g.without(friend).finish().board(), "not rated", "!rating")

	g = n.game("prizes", ada, friend)
	for !g.over() {
		if !g.move(friend) {
			n.miss()
		}
	}
	n.says(ada.run("/leaderboard"), "Nobody is rated")

	g = n.game("prizes", people...)
	friend.leave()
	g.without(friend).finish()
	n.says(ben.run("/leaderboard"), "Ada", "Ben", "!Cleo")
}

func TestAVotePassesOnlyByATap(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada, ben, cleo := g.people[0], g.people[1], g.people[2]
	ben.run("/table end")
	for range 2 {
		g.round(ada, cleo)
		n.miss()
	}
	n.says(g.board(), "taken over", "!ended")
	ben.run("/table end")
	n.says(g.board(), "Still to agree: ● Ada and ■ Cleo")
}

func TestAVoteToEndAPausedTableCanBeTurnedDown(t *testing.T) {
	n := newRig(t)
	g := n.game("htu", n.people(2)...)
	ada, ben := g.people[0], g.people[1]
	g.pause()
	n.says(ben.tap(ada.run("/table end"), "No, keep it"), "Paused", "!would like", "![Agree to end]")
}

func TestTableCommandsWorkInTheDMWhereYouPlay(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada, ben, cleo := g.people[0], g.people[1], g.people[2]
	fromDM := func(p *person, subcommand string) *standin.Message { return p.runIn(p.DM(), "/table "+subcommand) }
	n.says(fromDM(ada, "pause"), "!no table")
	n.says(g.board(), "Short break")
	fromDM(ben, "resume")
	n.says(fromDM(cleo, "resume"), "Your vote is in")
	n.says(fromDM(ada, "resume"), "The game goes on")
	g.panel(cleo)
	g.round(cleo)
	n.wait(turnTime / 2)
	fromDM(ada, "skip")
	n.says(fromDM(ben, "skip"), "without waiting")
	n.says(ben.tap(fromDM(ben, "leave"), "Leave the table"), "You have left")
	n.says(g.board(), "Ben left")
	n.says(fromDM(ben, "end"), "You have no table")

	n.lobby("htu", ada)
	ada.pick(fromDM(ada, "end"), "1")
	n.says(g.board(), "Ada would like to end")
}

func TestAFreedPlayerStaysOutOfThatLobby(t *testing.T) {
	n := newRig(t)
	g := n.lobby("htu", n.people(2)...)
	ada, ben := g.people[0], g.people[1]
	ada.tap(ada.pick(g.board(), ben.ID), "Free the seat")
	n.restart(time.Second)
	n.says(ben.tap(g.board(), "Join"), "The host has freed your seat")
	n.says(ben.tap(g.board(), "Start"), "Tap **Join** first")
	ben.tap(ben.run("/privacy forget"), "Forget me")
	equal(n, "tables that name Ben", n.count(`SELECT count(*) FROM tables WHERE sitting LIKE '%`+ben.ID+`%'`), 0)
}

func TestOneEveningHasOneScore(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	ada, ben := people[0], people[1]
	g := n.game("prizes", people...).finish()
	firstResult, wins := g.board(), map[*person]int{}
	for game := range 4 {
		if game > 0 {
			g = n.gameOf(ben.tap(g.board(), "Rematch"), people...)
			ada.tap(g.board(), "Join")
			n.says(g.finish().board(), "Ben's table")
		}
		for _, p := range people {
			wins[p] += len(regexp.MustCompile(`\*\*1st\*\* . `+p.Name).FindAllString(read(g.board()), -1))
		}
	}
	g = n.gameOf(ben.tap(firstResult, "Rematch"), people...)
	score := []string{fmt.Sprintf("Ada · %d win", wins[ada]), fmt.Sprintf("Ben · host · %d win", wins[ben])}
	n.says(g.board(), score...)
	ada.tap(g.board(), "Leave")
	n.says(ada.tap(g.board(), "Join"), score...)
}

func TestForgettingAWinnerTakesOnlyTheirName(t *testing.T) {
	n := newRig(t)
	g := n.duel(n.person("Cleopatra"), n.person("Benedict"))
	winner := g.winner()
	other := g.without(winner).people[0]
	winner.tap(winner.run("/privacy forget"), "Forget me")
	n.says(other.tap(other.tap(g.board(), "Replay"), "»"), "wins!", "Player ", "**2nd**", "!did not finish", "!"+winner.Name)
	n.says(other.tap(g.board(), "Rematch"), "!Player ")
	for _, path := range must(filepath.Glob(n.config.Settings.Store.Path + "*")) {
		for _, trace := range []string{winner.Name, winner.ID} {
			equal(n, trace+" is in the live "+filepath.Base(path), strings.Contains(string(must(os.ReadFile(path))), trace), false)
		}
	}
}

func TestANewNicknameReachesEveryScreen(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	ada, ben := people[0], people[1]
	g := n.game("prizes", people...)
	ben.Join(n.server, standin.Member{Nick: "Benji"})
	g.panel(ben)
	n.says(g.board(), "▲ Benji")
	n.says(g.dm(ada), "▲ Benji")
	ben.runIn(ben.DM(), "/help") // a DM knows no nickname
	ben.Join(n.discord.AddServer("Work"), standin.Member{Nick: "Benjamin"})
	n.says(g.finish().board(), "▲ Benji")

	ben.Join(n.server, standin.Member{Nick: "Big B"})
	ben.run("/help")
	for _, m := range []*standin.Message{ada.run("/leaderboard"), ada.run("/stats"), ada.tap(g.board(), "Rematch")} {
		n.says(m, "Big B", "!Benji")
	}
}

func TestAnUnchangedNameCostsNoWrite(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	n.duel(people...)
	n.game("htu", people...)
	n.restart(time.Second)
	db := n.database()
	version := func() (v int) {
		if err := db.QueryRowContext(t.Context(), `PRAGMA data_version`).Scan(&v); err != nil {
			t.Fatal(err)
		}
		return v
	}
	before := version()
	people[0].run("/help")
	equal(n, "the database has changed", version() != before, false)
	people[0].Join(n.server, standin.Member{Nick: "Addie"})
	people[0].run("/help")
	equal(n, "the database has changed", version() != before, true)
}

func TestWhoeverIsOutOfCornersLeavesAtNoCost(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(6)
	var out *person
	var g *game
	for out == nil {
		g = n.game("corners", people...)
		g.playUntil(func() bool {
			for _, p := range people {
				if out == nil && strings.Contains(read(g.dm(p)), "no move left") {
					out = p
				}
			}
			return out != nil || g.over()
		})
	}
	n.says(out.run("/table leave"), "you keep your place", "!rating")
	n.says(out.tap(g.dm(out), "Leave"), "You have left")
	n.says(g.without(out).finish().board(), "!did not finish", "!computer")
	n.says(out.run("/history"), " of 6", "!did not finish")
}

func TestEveryNameIsVisibleAndUnlikeTheOthers(t *testing.T) {
	n := newRig(t)
	g := n.game("corners", n.person("\u3164"), n.person("\u2800"), n.person("Ada"), n.person("Ada\u200d"))
	n.says(g.board(), "● Player 1", "▲ Player 2", "■ Ada", "◆ Ada 2")
}

func TestAnEmptyHistorySpeaksOfThatPerson(t *testing.T) {
	n := newRig(t)
	g := n.duel(n.people(2)...)
	n.says(g.people[0].run("/history player:"+n.person("Zed").ID), "**Zed** has not finished a game")
}
