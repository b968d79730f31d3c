package bot

import (
	"fmt"
	"testing"
	"time"

	"facedown/bot/internal/night"
	"facedown/bot/internal/table"
	"facedown/bot/internal/testbed/standin"
)

// organised is a night whose host, the first of its people, does not play.
func (n *rig) organised(options string, players int) *party {
	n.t.Helper()
	e := n.night(options, n.guests(1+players)...)
	n.says(e.people[0].tap(e.card(), "Withdraw"), "off the list", "!points", "You are still the host")
	return e
}

func (e *party) hostPage() *standin.Message { return e.people[0].tap(e.card(), "Host") }

// points is what a person has in the standings.
func (e *party) points(p *person) int {
	state := e.state()
	for _, s := range state.Standings() {
		if string(state.Entrants[s.Entrant].User) == p.ID {
			return s.Points
		}
	}
	return -1
}

func TestAnOrganiserNeedNotPlayAndSeesWhoSitsWhere(t *testing.T) {
	n := newRig(t, brief)
	e := n.organised("game:corners", 8)
	n.says(e.card(), "**8 in:**", "when Guest00 taps")
	tables := e.begin()
	tables[0].playOut()
	n.says(e.card(), "1 table is playing", "!Guest00",
		fmt.Sprintf("✅ **Table %d**, done: %s", tables[0].id, tables[0].people[0].Name),
		fmt.Sprintf("⏳ **Table %d**: %s", tables[1].id, tables[1].people[0].Name))
	n.says(e.people[0].tap(e.card(), "Tables"), tables[1].channel.ID, "!Go to your table")
	n.says(tables[1].people[0].tap(e.card(), "Tables"), "Go to your table")
	tables[1].playOut()
	equal(n, "tables of round 2", len(e.begin()), 2)
}

func TestAHostWhoLeavesATableStaysHost(t *testing.T) {
	long(t)
	n := newRig(t, brief)
	e := n.night("game:corners", n.guests(4)...)
	host, g := e.people[0], e.begin()[0]
	host.tap(host.runIn(g.channel, "/table leave"), "Leave the table")
	g.without(host).playOut()
	n.says(e.card(), "3 are in", "when Guest00 taps")
	n.says(e.people[1].tap(e.card(), "Begin"), "only the host")
	equal(n, "people at the next table", len(e.begin()[0].people), 3)
}

func TestAnAdminCanDoAllThatAHostCanAndNobodyElseCan(t *testing.T) {
	n := newRig(t, brief)
	e, mod := n.night("game:corners", n.guests(4)...), n.admin()
	mod.tap(e.card(), "Begin")
	page, guest, before := mod.tap(e.card(), "Host"), e.people[1], e.state()
	n.says(guest.tap(e.card(), "Host"), "host or an admin")
	for _, id := range []string{"nighttime/%d", "nightlast/%d/yes/1", "nightend/%d/yes/1/1", "nightout/%d/yes/1/2"} {
		n.says(guest.forge(e.card(), fmt.Sprintf(id, e.id)), "host or an admin")
	}
	n.says(mod.forge(e.card(), fmt.Sprintf("nightout/%d/yes/1/99", e.id)), "nothing was changed")
	equal(n, "the night after all that", fmt.Sprint(e.state().Clock, e.state().Entrants, e.state().Rounds), fmt.Sprint(before.Clock, before.Entrants, 3))

	page = mod.tap(page, "+5 min")
	equal(n, "time added", e.state().Clock.At.Sub(before.Clock.At), 5*time.Minute)
	page = mod.tap(mod.pick(page, guest.Name), "Take them out")
	mod.tap(mod.tap(page, "End the night"), "End the night")
	n.says(e.card(), "An admin ended", "no podium")
}

func TestTheHostTakesOutSomeoneWhoIsHoldingATableUp(t *testing.T) {
	long(t)
	n := newRig(t, brief)
	e := n.organised("game:corners", 4)
	host, g := e.people[0], e.begin()[0]
	absent := g.people[1]
	called := n.pings(absent)
	question := host.pick(e.hostPage(), absent.Name)
	n.says(question, "Take "+absent.Name+" out", "leave their game")
	n.says(g.board(), "!left")
	n.says(host.tap(question, "Take them out"), "!"+absent.Name)
	equal(n, "calls that tell them", n.pings(absent), called+1)
	n.says(absent.Last(n.channel), "taken you out", "tap **Enter**")
	n.says(g.dm(absent), "not in for the next round")
	n.says(e.card(), g.people[0].Name, "!"+absent.Name)
	n.says(host.tap(e.card(), "Tables"), g.people[0].Name, "!"+absent.Name)
	g.without(absent).playOut()
	equal(n, "their points", e.points(absent), 0)
	n.says(e.card(), "3 are in")
	n.says(absent.tap(e.card(), "Enter"), "You are in for round 2", "by DM")
}

func TestTheHostMakesThisTheLastRound(t *testing.T) {
	n := newRig(t, brief)
	e := n.organised("game:corners rounds:4", 3)
	host := e.people[0]
	tables := e.begin()
	stale := host.tap(e.hostPage(), "Last round")
	n.says(stale, "Make round 1 the last")
	playAll(tables)
	n.says(host.tap(stale, "Make it the last"), "nothing was changed")
	tables = e.begin()
	host.tap(host.tap(e.hostPage(), "Last round"), "Make it the last")
	n.says(e.card(), "Round 2 of 2", "![Enter]")
	playAll(tables)
	n.says(e.card(), "🏆", "!ended")
}

func TestALatecomerIsToldThatTheirRoundIsDropped(t *testing.T) {
	long(t)
	t.Parallel()
	for control, yes := range map[string]string{"Last round": "Make it the last", "End the night": "End the night"} {
		t.Run(control, func(t *testing.T) {
			n := newRig(t)
			e, latecomer := n.organised("game:corners", 3), n.person("Late")
			host := e.people[0]
			e.begin()
			n.says(latecomer.tap(e.card(), "Enter"), "You are in for round 2")
			question := host.tap(e.hostPage(), control)
			equal(n, "calls before the host is sure", n.pings(latecomer), 0)
			host.tap(question, yes)
			host.tap(question, yes)
			equal(n, "calls", n.pings(latecomer), 1)
			equal(n, "messages that say so", n.telling("<@"+latecomer.ID+">, the night has been cut short, so round 2 will not be played"), 1)
		})
	}
}

func TestEndingANightSaysWhatIsLostAndFinishedGamesCount(t *testing.T) {
	long(t)
	n := newRig(t, brief)
	e := n.organised("game:corners", 8)
	host, tables := e.people[0], e.begin()
	question := host.runIn(tables[1].channel, "/night end")
	n.says(question, "no podium", "Games still on: 2", "do not count", "will not be played: 2")
	tables[0].playOut()
	question = host.tap(question, "End the night")
	n.says(question, "counts every game that has finished", "Games still on: 1", "60 points each")
	equal(n, "a night whose question was out of date", e.state().Stage, night.Playing)

	n.says(host.tap(question, "End the night"), "has been ended")
	n.says(e.card(), "🥇", "Its host ended", "1 of 3")
	n.says(tables[1].board(), "no longer counts")
	tables[1].playOut()
	sum := 0
	for i := range 4 {
		sum += e.points(tables[0].people[i])
		equal(n, "points for a game that was still on", e.points(tables[1].people[i]), 60)
	}
	equal(n, "the points of the finished game", sum, 240)
	n.says(host.forge(e.card(), fmt.Sprint("enter/", e.id)), "night is over")
	n.says(host.forge(e.card(), "enter/999"), "night is gone")
}

func TestABoardShowsTheRoundsDeadlineAndWarnsAndTheHostAddsTime(t *testing.T) {
	long(t)
	n := newRig(t, func(n *rig) { n.config.Settings.Play.TurnTime = night.MaxTurnTime })
	e := n.organised("game:corners", 3)
	g := e.begin()[0]
	deadline := func() string { return fmt.Sprintf("<t:%d:R>", e.state().Clock.At.Unix()) }
	playFor := func(d time.Duration) {
		for end := n.clock.Now().Add(d); n.clock.Now().Before(end); {
			n.wait(min(n.clock.Until(end), night.MaxTurnTime-time.Second))
			step := g.steps()
			g.playUntil(func() bool { return g.steps() > step })
		}
	}
	n.says(g.board(), "Night round 1", "Up to 120 points", deadline())
	n.says(g.dm(g.people[0]), "Night round 1", "Up to 120 points", deadline())

	playFor(e.state().Clock.At.Sub(n.clock.Now()) - 3*time.Minute)
	n.says(g.board(), "Computers take over "+deadline())
	n.says(g.lastPanel(g.people[1]), "Computers take over "+deadline())
	e.people[0].tap(e.hostPage(), "+5 min")
	n.says(g.board(), "!take over", deadline())
	n.says(e.card(), deadline())

	playFor(7 * time.Minute)
	equal(n, "the game is on before the new deadline", g.status().Open(), true)
	n.wait(time.Minute)
	equal(n, "the game at the deadline", g.status(), table.Finished)
	n.says(g.board(), "computers finish this game", "Night points, by place: 120", "!rating")
}

func TestTheServersRoleIsCalledToANightOnce(t *testing.T) {
	n := newRig(t)
	role, fan := n.server.AddRole("Players", true), n.person("Fan")
	fan.Join(n.server, standin.Member{Roles: []*standin.Role{role}})
	n.restart(0)
	n.admin().run("/admin defaults role:" + role.ID)
	e := n.night("game:htu", n.guests(2)...)
	e.people[0].run("/night show")
	equal(n, "calls", n.pings(fan), 1)
}

func TestShowBringsBackTheLastPodium(t *testing.T) {
	n := newRig(t, brief)
	e := n.night("game:corners rounds:1", n.guests(3)...)
	host := e.people[0]
	n.says(host.runIn(n.server.AddChannel("other"), "/night show"), "No game night")
	playAll(e.begin())
	n.restart(48 * time.Hour)
	podium := e.card()
	for range 20 {
		e.people[1].run("/night show")
	}
	equal(n, "podiums that were posted", n.telling("🥇"), 1+4)
	equal(n, "podiums in the channel", len(e.cards()), 1)
	equal(n, "it has moved", e.card().ID != podium.ID, true)

	host.tap(e.card(), "Another night")
	host.tap(host.run("/night end"), "End the night")
	n.says(host.run("/night show"), "🥇")
}
