package bot

import (
	"fmt"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// closing is how a board shows a deadline this long from now.
func (n *rig) closing(in time.Duration) string {
	return fmt.Sprintf("<t:%d:R>", n.clock.Now().Add(in).Unix())
}

// round has everyone but the idle make their sealed move.
func (g *game) round(idle ...*person) {
	for step := g.steps(); g.steps() == step && g.move(idle...); { //nolint:revive // the moves are the loop
	}
}

// pause has everyone agree to a long pause.
func (g *game) pause() {
	g.n.t.Helper()
	for _, p := range g.people {
		p.forge(g.board(), fmt.Sprintf("vote/%d/pause/0", g.id))
	}
}

func TestALiveTableCallsAtHalfTime(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		ada, ben, cleo := g.people[0], g.people[1], g.people[2]
		n.says(g.board(), n.closing(turnTime))
		g.move()
		cleo.tap(cleo.run("/settings"), "Turn reminders off")
		n.wait(turnTime/2 - time.Second)
		equal(n, "Ben's pings before half time", n.pings(ben), 0)
		n.wait(time.Second)
		equal(n, "pings", [3]int{n.pings(ada), n.pings(ben), n.pings(cleo)}, [3]int{0, 1, 0})
		call := ben.Last(n.channel)
		n.says(call, "your move", "table 1", n.closing(turnTime/2))
		n.says(ben.choose(ben.tap(call, "Play"), first), "Sealed")
		g.round()
		equal(n, "the call, once it is out of date", call.Latest(), nil)
	})
}

func TestASlowTableCallsAtOnceAndGivesADay(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	g := n.game("htu pace:slow first:"+people[1].ID, people...)
	mover := g.upNext()
	n.says(g.board(), n.closing(24*time.Hour))
	equal(n, "the first player's pings", n.pings(mover), 1)
	g.move()
	next := g.upNext()
	equal(n, "pings", [2]int{n.pings(mover), n.pings(next)}, [2]int{1, 1})
	n.wait(24*time.Hour - time.Second)
	equal(n, "steps within the day", g.steps(), 1)
	equal(n, "pings within the day", n.pings(next), 1)
	n.wait(time.Second)
	equal(n, "steps after it", g.steps() > 1, true)
}

func TestTwoMissesHandASeatOverUntilItIsTakenBack(t *testing.T) {
	inEachGame(t, []string{"corners", "tickets"}, func(n *rig, command string) {
		g := n.game(command, n.people(4)...)
		dev := g.people[3]
		g.round(dev)
		n.miss()
		n.says(g.board(), "a computer moved for ◆ Dev", "Thinking: ● Ada, ▲ Ben, ■ Cleo and ◆ Dev")
		g.round(dev)
		n.miss()
		n.says(g.board(), "a computer has taken over for ◆ Dev", "Thinking: ● Ada, ▲ Ben and ■ Cleo.")
		g.round(dev)
		equal(n, "steps, with no wait for Dev", g.steps(), 3)

		n.says(dev.tap(g.dm(dev), "Take my seat back"), "![Take my seat back]", "[Change]")
		g.round(dev)
		n.says(g.board(), "and ◆ Dev. Tap")
	})
}

func TestAMoveClearsAMiss(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	cleo := g.people[2]
	for range 2 {
		g.round(cleo)
		n.miss()
		n.says(g.board(), "a computer moved for ■ Cleo", "!taken over")
		g.round()
	}
}

func TestTheClockRunsFromTheBoardsDelivery(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{Status: 502})
	g.round()
	for range 5 {
		n.miss()
	}
	n.discord.SetFaults(nil)
	n.wait(30 * time.Second)
	n.says(g.board(), "Round 2", n.closing(turnTime))
	equal(n, "steps", g.steps(), 1)
}

func TestDowntimeIsAddedToTheClock(t *testing.T) {
	long(t)
	n := newRig(t)
	g := n.game("tickets pace:slow", n.people(3)...)
	n.wait(20 * time.Hour)
	n.restart(10 * time.Hour)
	n.says(g.board(), n.closing(4*time.Hour))
	n.wait(4*time.Hour - time.Second)
	equal(n, "steps before the rest of the day is over", g.steps(), 0)
	n.wait(time.Second)
	equal(n, "steps after it", g.steps(), 1)
}

func TestDowntimeLeavesAMovesTimeOrTwoMinutesWhicheverIsLess(t *testing.T) {
	t.Parallel()
	for pace, times := range map[string]struct{ allowed, left time.Duration }{"live": {turnTime, turnTime}, "slow": {24 * time.Hour, 2 * time.Minute}} {
		t.Run(pace, func(t *testing.T) {
			n := newRig(t)
			g := n.game("tickets pace:"+pace, n.people(3)...)
			n.wait(times.allowed - 5*time.Second)
			n.restart(time.Hour)
			n.says(g.board(), n.closing(times.left))
			equal(n, "steps", g.steps(), 0)
		})
	}
}

// cutGateway drops the gateway, and leaves the bot's next handshake hanging.
func (n *rig) cutGateway() {
	connections := n.discord.Stats().Connections
	n.discord.SpoilHandshakes(standin.NoHello)
	n.discord.DropGateway()
	n.until("the bot tries again", func() bool { return n.discord.Stats().Connections > connections })
}

func TestTimeWithoutTheGatewayCostsNobodyATurn(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.cutGateway()
	n.wait(2 * turnTime)
	n.discord.DropGateway()
	n.until("the bot is back", func() bool {
		n.clock.Advance(time.Second)
		return n.bot.Gateway.Connected()
	})
	n.online()
	equal(n, "steps", g.steps(), 0)
	n.says(g.board(), "Thinking: ● Ada, ▲ Ben and ■ Cleo")
}

func TestTablePauseStartsOneShortBreakAndNothingElse(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada, ben := g.people[0], g.people[1]
	old := g.dm(ben)
	n.says(ada.run("/table pause"), "Short break", n.closing(5*time.Minute), "[Longer pause]", "!would like", "![Agree")
	n.says(ben.click(moves(old)[0]), "Tap **Resume**", "!Sealed")
	n.wait(5 * time.Minute)
	n.says(g.board(), "!break", n.closing(turnTime))
	equal(n, "pings to come back", [2]int{n.pings(ada), n.pings(ben)}, [2]int{1, 1})
	n.says(ben.run("/table resume"), "not paused")
	refusal := ada.run("/table pause")
	n.says(refusal, "You have had your break")
	n.says(g.board(), "!break", "!would like")
	ada.tap(refusal, "Longer pause")
	n.says(g.board(), "● Ada would like to pause", "Thinking")
}

func TestASlowTablesBreakIsAsLongAsATurn(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets pace:slow", n.people(3)...)
	ada := g.people[0]
	n.says(ada.runIn(ada.DM(), "/table pause"), "on a break for 24 hours")
	n.says(g.board(), "Short break", n.closing(24*time.Hour))
	n.wait(23 * time.Hour)
	n.says(g.board(), "Short break")
	n.wait(time.Hour)
	n.says(g.board(), "!break", n.closing(24*time.Hour))
}

func TestABreakInAGroupDMEndsOnScreen(t *testing.T) {
	long(t)
	t.Parallel()
	for _, pace := range []string{"live", "slow"} {
		t.Run(pace, func(t *testing.T) {
			n := newRig(t)
			g := n.gameIn("a group DM", "tickets pace:"+pace, 3)
			n.wait(30 * time.Second)
			n.says(g.people[0].runIn(g.channel, "/table pause"), "Short break")
			pings := n.pings(g.people[1])
			n.wait(5 * time.Minute)
			n.says(g.board(), "Thinking", "!break")
			equal(n, "Ben's calls", n.pings(g.people[1]), pings+1)
		})
	}
}

func TestALongerPauseIsAgreedAndResumedByDMAlone(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada, ben, cleo := g.people[0], g.people[1], g.people[2]
	n.says(ada.runIn(ada.DM(), "/table pause"), "on a break for 5 minutes")
	n.says(ada.tap(g.dm(ada), "Longer pause"), "Still to agree: ▲ Ben and ■ Cleo", "~[Agree to pause]~")
	for _, p := range []*person{ben, cleo} {
		n.says(g.dm(p), "pause for up to a week. **Do you agree?**")
		p.tap(g.dm(p), "Agree to pause")
	}
	n.wait(6 * 24 * time.Hour)
	n.says(g.dm(ben), "**Paused.**", "!would like")
	n.says(cleo.tap(g.dm(cleo), "Resume"), "Still to tap **Resume**: ● Ada and ▲ Ben")
	n.says(ben.Last(n.channel), "you are wanted at", "[Play]")
	n.says(g.dm(ben), "Ready: ■ Cleo. Tap **Resume** if you are too")
	ben.tap(g.dm(ben), "Resume")
	n.says(ada.tap(g.dm(ada), "Resume"), "Your move", n.closing(turnTime))
}

func TestTheFirstBackAtADesertedTableDoesNotHaveItToThemselves(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada, ben := g.people[0], g.people[1]
	n.miss()
	n.miss()
	pings := n.pings(ben)
	ada.tap(g.board(), "Resume")
	equal(n, "Ben is called", n.pings(ben), pings+1)
	n.wait(3 * time.Minute)
	n.says(g.board(), "Still to tap **Resume**: ▲ Ben and ■ Cleo", "![Don't wait]")
	n.says(ada.run("/table end"), "Still to agree: ▲ Ben and ■ Cleo")
}

func TestEndingTakesEveryone(t *testing.T) {
	n := newRig(t)
	g, zed := n.game("tickets pace:slow", n.people(3)...), n.person("Zed")
	ada, ben, cleo := g.people[0], g.people[1], g.people[2]
	n.says(ada.run("/table end"), "● Ada would like to end the game with no result. Still to agree: ▲ Ben and ■ Cleo")
	n.says(zed.tap(g.board(), "Agree to end"), "You have no seat")
	n.says(zed.run("/table end"), "You have no table")
	ada.tap(g.board(), "Agree to end")
	ben.tap(g.board(), "Agree to end")
	n.says(g.board(), "Still to agree: ■ Cleo", "[Play]")
	cleo.leave()
	n.says(g.board(), "ended by its players", "![Play]")
	n.says(g.dm(ada), "ended", "!🔒")
	n.says(ada.forge(g.board(), "record/1"), "its secrets stay secret")

	n.wait(7 * 24 * time.Hour)
	n.says(ada.forge(g.board(), "play/1"), "That table is gone")
}

func TestAVoteIsPutToEachVoterWhereTheyPlayAndAllHearWhoRefused(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada, ben, cleo := g.people[0], g.people[1], g.people[2]
	aside := g.panel(cleo)
	n.says(ada.run("/table end"), "please vote")
	equal(n, "calls", [3]int{n.pings(ada), n.pings(ben), n.pings(cleo)}, [3]int{0, 1, 1})
	n.says(g.dm(ben), "● Ada would like to end the game with no result. **Do you agree?**")
	n.says(ben.tap(g.dm(ben), "Agree to end"), "Still to agree: ■ Cleo")
	cleo.tap(aside.Latest(), "No, play on")
	for _, m := range []*standin.Message{g.board(), g.dm(ada), g.dm(ben), aside.Latest()} {
		n.says(m, "■ Cleo voted no", "!would like", "![Agree to end]")
	}
	n.says(cleo.run("/table end"), "Still to agree: ● Ada and ▲ Ben", "!voted no")
	equal(n, "Ben's calls, after it was put again", n.pings(ben), 1)
}

func TestTakingBackAVoteIsNotVotingNo(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada, ben := g.people[0], g.people[1]
	ada.run("/table end")
	ada.tap(g.board(), "No, play on")
	for _, m := range []*standin.Message{g.board(), g.dm(ben)} {
		n.says(m, "● Ada withdrew their vote", "!voted no", "!would like")
	}
	n.says(ben.run("/table end"), "would like", "!withdrew")
}

func TestNoToALongerPauseDoesNotPromiseToEndTheBreak(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(2)...)
	ada, ben := g.people[0], g.people[1]
	ada.run("/table pause")
	n.says(ada.tap(g.dm(ada), "Longer pause"), "![No, play on]")
	n.says(ben.tap(g.dm(ben), "No, keep it short"), "Short break", "!would like")
}

func TestALapsedVoteLeavesTheBoardAndThePanels(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(2)...)
	ada, ben := g.people[0], g.people[1]
	g.pause()
	asking := ada.run("/table end")
	n.wait(10 * time.Minute)
	for _, m := range []*standin.Message{g.board(), g.dm(ben)} {
		n.says(m, "Paused", "!would like", "![Agree to end]")
	}
	n.says(ben.forge(asking.Latest(), "vote/1/end/0"), "That vote is over")
}

func TestButtonsKeepTheirPlacesWhenHalfTimeComesDuringAVote(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada, ben, cleo := g.people[0], g.people[1], g.people[2]
	g.round(cleo)
	ada.run("/table end")
	before := []*standin.Message{g.board(), g.dm(ben)}
	n.wait(turnTime / 2)
	for _, was := range before {
		is := was.Latest()
		n.says(is, "[Don't wait]")
		for y, row := range was.Rows {
			for x, button := range row.Components {
				equal(n, "the button where "+button.Label+" was", is.Rows[y].Components[x].CustomID, button.CustomID)
			}
		}
	}
}

func TestHalfTheTableCanCutAWaitShort(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada, ben, cleo := g.people[0], g.people[1], g.people[2]
	g.round(cleo)
	n.says(ada.run("/table skip"), "Give them a little longer")
	n.wait(turnTime / 2)
	n.says(cleo.tap(g.board(), "Don't wait"), "Nobody else")
	n.says(g.dm(cleo), "![Don't wait]")
	n.says(g.dm(ada), "If half of you tap **Don't wait**")
	n.says(ada.tap(g.dm(ada), "Don't wait"), "It takes 1 more player")
	equal(n, "steps after one vote", g.steps(), 0)
	ben.run("/table skip")
	n.says(g.board(), "did not wait, so a computer moved for ■ Cleo", "Round 2", "![Don't wait]")
	n.says(g.dm(cleo), "A computer moved for you")
}

func TestNotWaitingTwiceHandsASeatOver(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada := g.people[0]
	g.move()
	n.wait(turnTime / 2)
	n.says(ada.run("/table skip"), "only when half the players are ready")
	n.says(g.board(), "![Don't wait]")

	g = n.game("tickets", ada, n.person("Zed"))
	for range 2 {
		g.move()
		n.wait(turnTime / 2)
		ada.tap(g.board(), "Don't wait")
	}
	n.says(g.board(), "Round 3", "taken over for ▲ Zed", "Thinking: ● Ada.")
}

func TestAMachineThatSleptCostsNobodyATurn(t *testing.T) {
	n := newRig(t, func(n *rig) { n.world.longestGap = 10 * time.Second })
	g := n.game("tickets", n.people(3)...)
	n.wait(time.Hour)
	n.says(g.board(), "Round 1", n.closing(turnTime))
}

func TestDeletingBoardsBuysOneFreshClock(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	for range 3 {
		g.board().Delete()
		n.wait(turnTime / 2)
	}
	equal(n, "steps", g.steps(), 1)
}

func TestTheBoardCannotBeKeptOnTheMove(t *testing.T) {
	n := newRig(t)
	g, zed := n.game("htu", n.people(2)...), n.person("Zed")
	for range 4 {
		equal(n, "the answer", zed.run("/table show"), g.board())
	}
	n.says(zed.run("/table show"), "only just been brought back")
	n.wait(15 * time.Second)
	equal(n, "the answer", zed.run("/table show"), g.board())
}

func TestTheHostArrangesTheLobby(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	ada, ben, cleo := people[0], people[1], people[2]
	g := n.lobby("tickets", people...)
	ben.tap(g.board(), "Add computer")
	n.says(g.board(), "Otto", "~[Join]~", "~[Add computer]~")
	n.says(ben.pick(g.board(), cleo.ID), "Only the host")
	n.says(ben.run("/table end"), "Only the host")
	asked := ada.pick(g.board(), cleo.ID)
	n.says(asked, "Free the seat of ■ Cleo?", "cannot join this table again")
	n.says(g.board(), "Cleo")
	n.says(ada.tap(asked, "Free the seat"), "The seat is free")
	ada.tap(g.board(), "Leave")
	n.says(g.board(), "Ben's table 1", "!Ada", "!Cleo")
	ben.tap(g.board(), "Leave")
	n.says(g.board(), "Everyone has left", "![Join]")
}

func TestALateLeaveDoesNotGiveAGameAway(t *testing.T) {
	n := newRig(t)
	g := n.lobby("htu", n.people(2)...)
	lobby := g.board()
	g.start()
	n.says(g.people[1].tap(lobby, "Leave"), "already started")
	n.says(g.board(), "!left,")
}

func TestAGameAloneExpiresInTheEnd(t *testing.T) {
	n := newRig(t)
	g := n.game("corners", n.person("Ada"))
	n.wait(7*24*time.Hour - time.Second)
	n.says(g.board(), "[Play]", "Round 1")
	n.wait(time.Second)
	n.says(g.board(), "has closed")
}
