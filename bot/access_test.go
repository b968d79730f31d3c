package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func TestClosedDMsAreTriedOnceAndTheirOwnerToldOnce(t *testing.T) {
	inEachGame(t, []string{"corners rounds:3", "tickets", "htu turns:together"}, func(n *rig, command string) {
		people := n.people(3)
		ben := people[1]
		ben.CloseDMs()
		g := n.game(command, people...)
		n.says(ben.lastAside(), "Your DMs are closed", "[Play]")
		g.finish()
		n.game(command, people...)
		equal(n, "times told", n.telling("Your DMs are closed"), 1)
		equal(n, "DMs tried", n.discord.Stats().Refused[standin.CannotDM], 1)
	})
}

func TestDMsThatCloseInMidGameAreToldOfOnTheBoardOnce(t *testing.T) {
	n := newRig(t)
	g := n.game("corners rounds:4 pace:slow", n.people(3)...)
	ben := g.people[1]
	g.playUntil(func() bool { return g.steps() == 1 })
	ben.choose(g.dm(ben), first)
	n.wait(time.Hour) // no token is left to tell him in private
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		return standin.Fault{Code: map[bool]standin.Code{true: standin.NoSharedServer}[r.Channel == ben.DM()]}
	})
	g.playUntil(func() bool { return g.steps() == 2 })
	g.panel(ben)
	g.finish()
	equal(n, "DMs tried", n.discord.Stats().Refused[standin.NoSharedServer], 1)
	equal(n, "times told", n.telling("DMs do not reach ▲ Ben: tap **Play**"), 1)
}

func TestATableClosesWhenItsChannelOrServerIsGone(t *testing.T) {
	long(t)
	t.Parallel()
	for name, lose := range map[string]func(g *game){
		"the thread is deleted":  func(g *game) { g.channel.Delete() },
		"the channel is deleted": func(g *game) { g.n.channel.Delete() },
		"the bot is removed":     func(g *game) { g.n.server.RemoveBot() },
		"Discord knows no such server": func(g *game) {
			g.n.discord.SetFaults(failingIn(g.channel, standin.Fault{Code: standin.UnknownServer}))
			g.n.miss()
		},
		"deleted while the bot is down": func(g *game) {
			g.n.stop()
			g.n.channel.Delete()
			g.n.start()
			g.n.miss()
		},
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			g := n.game("corners thread:true", n.people(3)...)
			ada, elsewhere := g.people[0], n.discord.AddServer("Elsewhere")
			ada.Join(elsewhere, standin.Member{})
			lose(g)
			n.until("Ada's DM says so", func() bool { return strings.Contains(read(g.dm(ada)), "has closed") })
			n.says(g.dm(ada), "!🔒")
			n.says(ada.runIn(ada.DM(), "/table show"), "You are not at any table")
			n.says(n.lobbyIn(elsewhere.AddChannel("games"), "corners", ada).board(), "[Join]")
		})
	}
}

func TestATableWaitsForALostPermissionAndNamesIt(t *testing.T) {
	long(t)
	t.Parallel()
	for _, noticed := range []string{"by a click", "by a retry"} {
		t.Run(noticed, func(t *testing.T) {
			n := newRig(t)
			g := n.game("corners", n.people(3)...)
			n.channel.SetPermissions(standin.Invited &^ standin.Send)
			g.playUntil(func() bool { return g.steps() == 1 })
			n.says(g.panel(g.people[0]), "missing **Send Messages**")
			n.says(g.people[0].run("/play htu"), "missing **Send Messages**")
			for range 10 {
				n.miss()
			}
			equal(n, "steps while the clock waits", g.steps(), 1)
			n.says(g.board(), "!**Round 1:**")

			n.channel.SetPermissions(standin.Invited)
			if noticed == "by a click" {
				g.panel(g.people[0])
			} else {
				n.wait(10 * time.Minute)
			}
			n.says(g.board(), "**Round 1:**", "!missing", fmt.Sprintf("<t:%d:R>", n.clock.Now().Add(turnTime).Unix()))
		})
	}
}

func TestAnOpenMoveNamesTheMissingPermission(t *testing.T) {
	n := newRig(t)
	g := n.game("htu", n.people(2)...)
	n.channel.SetPermissions(standin.Invited &^ standin.Send)
	p := g.upNext()
	p.choose(g.board(), first)
	n.says(p.lastAside(), "missing **Send Messages**", "!Round")
}

func TestWithoutAttachFilesPlayGoesOnInWords(t *testing.T) {
	n := newRig(t, withPictures)
	g := n.game("corners", n.people(3)...)
	n.channel.SetPermissions(standin.Invited &^ standin.AttachFiles)
	g.playUntil(func() bool { return g.steps() == 1 })
	n.says(g.board(), "**Round 1:**", "Attach Files", "!.png")
	n.says(g.panel(g.people[0]), "missing **Attach Files**")
	n.channel.SetPermissions(standin.Invited)
	g.panel(g.people[0])
	n.says(g.board(), ".png", "!Attach Files")
}
