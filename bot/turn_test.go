package bot

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// asides lists a person's ephemeral messages of a table.
func (g *game) asides(p *person) []*standin.Message {
	return slices.DeleteFunc(p.Sees(g.channel), func(m *standin.Message) bool { return !m.Ephemeral || !g.owns(m) })
}

func TestALookOrARefusedTapLeavesPlayInTheDM(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(4)...)
		ada := g.people[0]
		stillInDM := func() { n.says(g.dm(ada), "Your move", "![Play here]") }
		details := ada.tap(g.board(), "Details")
		n.says(details, "SHA-256")
		stillInDM()
		n.says(ada.tap(details, "Hide details"), "!SHA-256")
		stillInDM()
		old := buttons(g.dm(ada), "move")[0].CustomID
		for _, p := range g.people {
			p.choose(g.dm(p), p.whim.IntN)
		}
		stillInDM()
		n.says(ada.forge(g.board(), old), "nothing was played")
		stillInDM()

		ada.choose(ada.tap(g.board(), "Details"), first)
		n.says(g.dm(ada), "[Play here]")
		ada.tap(g.board(), "Details")
		n.says(g.dm(ada), "[Play here]")
	})
}

func TestATapOutOfTurnLeavesPlayInTheDM(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	g.playUntil(func() bool { return g.upNext() != nil })
	early := g.without(g.upNext()).people[0]
	n.says(early.click(moves(g.board())[0]), "It is not your move")
	n.says(g.dm(early), "🔒", "![Play here]")
}

func TestADMSaysWherePlayWentAndBringsItBack(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		ada := g.people[0]
		ada.choose(g.dm(ada), first)
		aside := g.panel(ada)
		n.says(aside, "Sealed")
		n.says(g.dm(ada), "[Play here]", "!Sealed", "!Round")
		g.round()
		g.playUntil(func() bool { return stepOf(aside.Latest()) > 0 })

		back := ada.tap(g.dm(ada), "Play here")
		equal(n, "the DM's step", stepOf(back), g.steps())
		equal(n, "panels left in the channel", len(g.asides(ada)), 0)
		equal(n, "Ada's DMs", len(ada.Sees(ada.DM())), 1)
	})
}

func TestPlayComesBackToTheDMWhenTheChannelsPanelIsOutOfReach(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets pace:slow", n.people(3)...)
	ada := g.people[0]
	ada.choose(g.panel(ada), first)
	n.wait(time.Hour)
	g.round(ada)
	n.says(g.dm(ada), "Round 2", "![Play here]")
}

func TestTurningDMsOnAgainBringsTheNextMoveByDM(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		ada := g.people[0]
		settings := ada.tap(ada.run("/settings"), "Turn DMs off")
		ada.choose(g.panel(ada), first)
		ada.tap(settings, "Turn DMs on")
		n.says(g.dm(ada), "Sealed")
		equal(n, "panels left in the channel", len(g.asides(ada)), 0)
	})
}

func TestAWholeGameCanBePlayedByDM(t *testing.T) {
	inEachGame(t, []string{"corners rounds:4", "corners style:paper rounds:4", "tickets", "tickets order:bid"}, func(n *rig, command string) {
		g := n.game(command, n.people(4)...)
		for !g.over() {
			i := slices.IndexFunc(g.people, func(p *person) bool { return stepOf(g.dm(p)) >= 0 })
			if i < 0 {
				n.t.Fatalf("no DM has the move of:\n%s", read(g.board()))
			}
			p := g.people[i]
			equal(n, "the step that a DM offers", stepOf(g.dm(p)), g.steps())
			p.choose(g.dm(p), p.whim.IntN)
		}
		for _, p := range g.people {
			n.says(g.dm(p), "🏆", "rating")
			equal(n, "DMs", len(p.Sees(p.DM())), 1)
		}
	})
}

func TestSomeoneWhoPlaysInTheChannelHasOnePanel(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command+" secrets:channel", n.people(3)...)
		ada := g.people[0]
		for range 3 {
			n.together(ada.tapping(g.board(), "Play"), ada.tapping(g.board(), "Play"))
			equal(n, "Ada's panels", len(g.asides(ada)), 1)
			g.round()
			equal(n, "Ada's panels after a round", len(g.asides(ada)), 1)
		}
	})
}

func TestSomeoneWhoHasWaitedIsCalledWhenTheirTurnComes(t *testing.T) {
	n := newRig(t)
	g := n.game("htu", n.people(2)...)
	one := g.upNext()
	n.wait(10 * time.Second)
	g.move()
	two := g.upNext()
	equal(n, "calls for someone who tapped 10 s ago", n.pings(two), 0)
	n.wait(25 * time.Second)
	limited := n.discord.Stats().Limited
	g.move()
	equal(n, "calls for someone who has waited 25 s", n.pings(one), 1)
	call := newest(n.channel.Messages())
	n.says(call, "your move")
	n.wait(turnTime / 2)
	equal(n, "calls by half time", n.pings(one), 1)
	g.move()
	equal(n, "the call, once it is out of date", call.Latest(), nil)
	equal(n, "counted requests", n.discord.Stats().Limited, limited)
}

func TestANewBoardCarriesTheCall(t *testing.T) {
	inEachGame(t, []string{"corners", "tickets"}, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		ada, cleo := g.people[0], g.people[2]
		g.move()
		n.wait(25 * time.Second)
		g.round()
		equal(n, "whom the board calls", slices.Equal(g.board().Pings, []*standin.User{ada.User}), true)
		equal(n, "the newest message", newest(n.channel.Messages()), g.board())
		n.wait(turnTime / 2)
		equal(n, "calls by half time", [2]int{n.pings(ada), n.pings(cleo)}, [2]int{1, 1})
	})
}

func TestResumingCallsWithARealPing(t *testing.T) {
	n := newRig(t, withPictures)
	g := n.game("tickets", n.people(3)...)
	ada, ben := g.people[0], g.people[1]
	ada.run("/table pause")
	n.wait(time.Minute)
	n.says(ada.run("/table resume"), ".png")
	equal(n, "calls", [2]int{n.pings(ada), n.pings(ben)}, [2]int{0, 1})
}

func TestASecondTapOnTheSameSpotPlaysNothing(t *testing.T) {
	guarded := func(n *rig) { n.config.Settings.Play.ClicksPerSecond = 5 }
	inEachGame(t, []string{"corners", "tickets", "htu turns:together"}, func(n *rig, command string) {
		ada := n.person("Ada")
		g := n.game(command, ada)
		n.wait(time.Second)
		panel := ada.click(moves(g.dm(ada))[0])
		steps := g.steps()
		n.wait(200 * time.Millisecond)
		ada.click(moves(panel)[0])
		equal(n, "steps", g.steps(), steps)
		n.wait(400 * time.Millisecond)
		ada.click(moves(panel)[0])
		equal(n, "a move is made once it can have been read", g.steps() > steps, true)
	}, guarded)
}

func TestADoubleTapThatEndsAStepIsNotToldThatNothingWasPlayed(t *testing.T) {
	n := newRig(t, func(n *rig) { n.config.Settings.Play.ClicksPerSecond = 5 })
	g := n.game("tickets", n.people(3)...)
	ada := g.people[0]
	n.wait(time.Second)
	for g.move(ada) {
	}
	tap := moves(g.dm(ada))[0]
	ada.click(tap)
	tap.Forged = true
	ada.click(tap)
	n.says(g.dm(ada), "Round 2", "!nothing was played", "!Sealed")
	n.wait(time.Second)
	n.says(ada.click(tap), "for an earlier move")
	equal(n, "steps", g.steps(), 1)
}

func TestASlipOnTheBoardDoesNotDiscardAndPlace(t *testing.T) {
	n := newRig(t, func(n *rig) { n.config.Settings.Play.ClicksPerSecond = 5 })
	g := n.game("htu", n.people(2)...)
	n.wait(time.Second)
	p, offered := g.upNext(), moves(g.board())
	p.click(offered[len(offered)-1])
	equal(n, "who is to move after a discard", g.upNext(), p)
	n.wait(200 * time.Millisecond)
	p.click(moves(g.board())[0])
	equal(n, "steps", g.steps(), 1)
}

func TestSealingAMoveUploadsNothing(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		ada, ben := g.people[0], g.people[1]
		aside := g.panel(ben)
		var uploaded atomic.Int64
		n.discord.SetFaults(func(r standin.Request) standin.Fault {
			uploaded.Add(int64(r.Uploaded))
			return standin.Fault{}
		})
		n.says(ada.choose(g.dm(ada), first), "Sealed", ".png")
		n.says(ben.choose(aside, first), "Sealed", ".png")
		equal(n, "bytes uploaded", uploaded.Load(), 0)
	}, withPictures)
}

func TestASeatThatIsTakenBackSaysWhoChose(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	cleo := g.people[2]
	for range 2 {
		g.round(cleo)
		n.miss()
	}
	panel := cleo.tap(g.dm(cleo), "Take my seat back")
	equal(n, "it says that a computer chose", strings.Contains(read(panel), "computer"), true)
	n.says(cleo.choose(cleo.tap(panel, "Change"), first), "Sealed", "!computer chose")
}
