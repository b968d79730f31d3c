package bot

import (
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func (n *rig) dmsOpened() int { return n.discord.Stats().Routes[standin.OpenDM] }

func TestAPlayerWhoseFirstDMIsHeldBackIsCalledInTheChannel(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{"an outage": {Status: 503}, "too many DMs": {Code: standin.OpeningDMsTooFast}} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			n.fail(standin.OpenDM, fault)
			g := n.lobby("corners", n.people(3)...)
			n.wait(30 * time.Second) // so that nobody is still looking
			g.start()
			ben := g.people[1]
			equal(n, "Ben's DM", g.dm(ben), nil)
			equal(n, "Ben's calls", n.pings(ben), 1)
			n.says(g.board(), "!DMs do not reach")
		})
	}
}

func TestADMChannelIsOpenedOnlyAfterItsPersonsOwnTap(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	g := n.deal("night/1", n.channel, dmTerms, people[1:]...)
	n.settle()
	equal(n, "DMs opened for people who have tapped nothing", n.dmsOpened(), 0)
	equal(n, "their calls", n.pings(g.people[0]), 1)

	n.lobby("corners secrets:channel", people...)
	n.person("Zed").run("/play corners with:" + people[0].ID)
	equal(n, "DMs opened for a table without them, and for one with an invitation", n.dmsOpened(), 1)

	g = n.lobby("corners", people...)
	n.wait(10 * time.Minute)
	g.start()
	n.says(g.dm(people[2]), "Your move")
	equal(n, "DMs opened in all", n.dmsOpened(), 4)
}

func TestDMChannelsAreOpenedWithinABudgetAndPlayServesTheRest(t *testing.T) {
	long(t)
	n := newRig(t, unchecked, func(n *rig) { n.config.Settings.Discord.RequestsPerSecond = 1000 })
	people := n.guests(20)
	var last *game
	for i := 0; i < len(people); i += 4 {
		last = n.game("corners rounds:3", people[i:i+4]...)
	}
	equal(n, "DMs opened", n.dmsOpened(), 15)
	n.says(last.finish().board(), "🏆", "!DMs do not reach")
}

func TestAnUnknownRefusalToOpenADMStopsAllOpeningAndBlamesNobody(t *testing.T) {
	n := newRig(t)
	n.fail(standin.OpenDM, standin.Fault{Status: 403, Code: 340002})
	people := n.guests(6)
	n.game("corners", people[:3]...).round()
	n.game("corners", people[3:]...).round()
	equal(n, "tries", n.dmsOpened(), 1)
	equal(n, "warnings", strings.Count(n.logged(), "refuses to open DMs"), 1)
	equal(n, "players who were blamed", n.telling("DMs are closed")+n.telling("DMs do not reach"), 0)

	n.discord.SetFaults(nil)
	n.wait(time.Hour)
	n.says(n.game("corners", people[:3]...).dm(people[0]), "Your move")
}

func TestADMsEditWaitsOutTheLimitOnOldMessages(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets pace:slow", n.people(3)...)
	ada := g.people[0]
	g.move()
	n.wait(2 * time.Hour)
	old := g.dm(ada)
	n.discord.SetFaults(failingIn(ada.DM(), standin.Fault{Code: standin.TooManyEdits, RetryAfter: 3 * time.Second}))
	g.round(ada)
	n.discord.SetFaults(nil)
	n.wait(4 * time.Second)
	n.says(old.Latest(), "Round 2", "!can change")
}

func TestAFailedDMWritesNobodyBackWhoWasForgottenMeanwhile(t *testing.T) {
	n := newRig(t)
	g := n.lobby("corners", n.people(3)...)
	cleo := g.people[2]
	cleo.CloseDMs()
	held, release := n.hold(func(r standin.Request) bool { return r.Channel == cleo.DM() })
	must(g.people[0].Tap(g.board(), "Start"))
	n.until("her DM is under way", func() bool { return held.Load() == 1 })
	must(cleo.Tap(must(cleo.Run(n.channel, "/privacy forget")).Message, "Forget me"))
	known := func() int { return n.count(`SELECT count(*) FROM users WHERE id = '` + cleo.ID + `'`) }
	n.until("she is forgotten", func() bool { return known() == 0 })
	release()
	equal(n, "her rows", known(), 0)
}

func TestTheDMOfSomeoneWhoIsForgottenIsWipedAndNoTableKeepsItsChannel(t *testing.T) {
	n := newRig(t)
	g := n.game("corners", n.people(3)...)
	cleo := g.people[2]
	n.restart(0)
	equal(n, "tables that have her DM's channel", n.count(`SELECT count(*) FROM tables WHERE instr(outbox, '`+cleo.DM().ID+`')`), 0)
	cleo.tap(cleo.run("/privacy forget"), "Forget me")
	n.says(g.dm(cleo), "!🔒")
}

func TestATablePickedInTheBotsDMComesToTheBottom(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	first := ada.runIn(ada.DM(), "/play htu")
	ada.runIn(ada.DM(), "/play corners")
	question := ada.runIn(ada.DM(), "/table show")
	menu := question.Components()[0]
	ada.click(standin.Click{Message: question, CustomID: menu.CustomID, Values: []string{menu.Options[0].Value}})
	equal(n, "the table at the bottom", tableOf(ada.Last(ada.DM())), tableOf(first))
	equal(n, "its old message", first.Latest(), nil)
}
