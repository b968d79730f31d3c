package bot

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/night"
	"facedown/bot/internal/table"
	"facedown/bot/internal/testbed/standin"
)

func playAll(tables []*game) {
	for _, g := range tables {
		g.playOut()
	}
}

func TestANightFromSignUpToAnother(t *testing.T) {
	long(t)
	n := newRig(t, withPictures, brief)
	people := n.guests(5)
	host := people[0]
	e := n.night("game:tickets rounds:2", people[:2]...)
	e.people = people
	n.says(e.card(), "**2 in:** Guest00, Guest01", "needs 1 more", "when Guest00 taps **Begin**")
	n.says(host.tap(e.card(), "Begin"), "Too few")
	n.says(people[1].tap(e.card(), "Begin"), "only the host")
	n.says(people[2].tap(e.card(), "Withdraw"), "You are not in")
	n.says(people[1].run("/night start game:htu"), "already on")
	n.says(people[1].run("/night end"), "host or an admin")
	for _, p := range append(people, people...) {
		p.tap(e.card(), "Enter")
	}
	signUp := e.card()
	n.says(signUp, "**5 in:**")
	tables := e.begin()
	n.says(host.tap(signUp, "Begin"), "already begun")
	equal(n, "the card is edited", e.card().ID, signUp.ID)
	n.says(tables[0].people[0].runIn(tables[0].channel, "/night show"), "Go to your table", tables[0].channel.ID)
	playAll(tables)
	n.says(tables[0].board(), "![Rematch]")
	n.says(host.tap(tables[0].board(), "Standings"), "after round 1", "You are in for round 2")

	n.says(e.card(), "Standings after round 1 of 2")
	equal(n, "pictures", len(e.card().Attachments), 1)
	n.says(host.forge(e.card(), buttons(signUp, "begin")[0].CustomID), "already begun")
	n.wait(breakTime)
	n.says(host.forge(e.card(), buttons(signUp, "enter")[0].CustomID), "last round")
	playAll(e.tables())
	podium := e.card()
	n.says(podium, "🥇", "![Enter]")
	n.says(people[3].tap(podium, "Standings"), "You are **", "Ties go to")
	n.says(host.run("/night end"), "night is over")

	n.says(people[2].tap(podium, "Another night"), "**1 in:** Guest02", "2 rounds")
	n.says(people[3].tap(podium, "Another night"), "You are in for round 1")
	equal(n, "cards", len(e.cards()), 2)
}

func TestANightGoesOnWithoutItsHost(t *testing.T) {
	n := newRig(t)
	people := n.guests(4)
	e := n.night("game:htu", people...)
	n.wait(10 * time.Minute)
	n.says(n.person("Onlooker").tap(e.card(), "Begin"), "only the host")
	people[0].tap(e.card(), "Withdraw")
	people[3].tap(e.card(), "Begin")
	equal(n, "people seated", len(e.tables()[0].people), 3)
}

func TestANightBeginsAtItsTimeOrIsCalledOff(t *testing.T) {
	n := newRig(t)
	people := n.guests(3)
	e := n.night("game:corners in:30", people[:2]...)
	n.wait(30 * time.Minute)
	n.says(e.card(), "too few were in", "no podium")

	e = n.night("game:corners", people...)
	n.wait(6 * time.Hour)
	n.says(e.card(), "Nobody began")

	e = n.night("game:corners in:30", people...)
	n.restart(time.Hour)
	equal(n, "tables dealt the moment that the bot is back", len(e.tables()), 0)
	n.wait(2 * time.Minute)
	equal(n, "tables", len(e.tables()), 1)
}

func TestANightsCardSurvivesDiscord(t *testing.T) {
	long(t)
	n := newRig(t, withPictures, brief)
	people := n.guests(4)
	e := n.night("game:corners rounds:4", people[:3]...)
	e.people = people
	n.restart(0) // so that no token edits the card
	deleted := e.card()
	n.discord.SetFaults(failingIn(n.channel, standin.Fault{Status: 502}))
	people[3].tap(deleted, "Enter")
	deleted.Delete()
	n.discord.SetFaults(nil)
	n.wait(time.Second)
	n.says(e.card(), "**4 in:**")
	people[1].run("/night show")
	equal(n, "cards after /night show", len(e.cards()), 1)

	tables := e.begin()
	n.discord.SetFaults(failingIn(n.channel, standin.Fault{Status: 502, LoseReply: true}))
	playAll(tables)
	n.crash(time.Hour) // so that the nonce has lapsed
	equal(n, "cards after a lost reply", len(e.cards()), 1)
	equal(n, "standings posted", len(n.history(func(c standin.Change) bool {
		return c.What == standin.Posted && strings.Contains(c.Message.Content, "after round 1")
	})), 1)

	n.channel.SetPermissions(standin.Everyday &^ standin.AttachFiles)
	playAll(e.begin())
	n.says(e.card(), "after round 2", "**1st** Guest")

	n.server.BlockWords("Guest00")
	people[1].tap(e.card(), "Withdraw")
	n.says(e.card(), "3 are in", "Player 1", "!Guest")

	n.channel.Delete()
	n.until("the night has ended", func() bool { return e.state().Reason == night.NoChannel })
}

func TestANightEndsWhenItsServerRemovesTheBot(t *testing.T) {
	n := newRig(t)
	e := n.night("game:htu in:5", n.guests(2)...)
	n.server.RemoveBot()
	n.until("the night has ended", func() bool { return e.state().Stage == night.Over })
	n.wait(5 * time.Minute)
	equal(n, "rounds", e.state().Round(), 0)
}

func TestANightKeepsToItsLimits(t *testing.T) {
	long(t)
	n := newRig(t, unchecked)
	people := n.guests(61)
	e := n.night("game:corners", people[:60]...)
	n.says(people[60].tap(e.card(), "Enter"), "60 people is the limit")
	n.says(e.card(), "**60 in:**", "Guest59", "and 52 more")
	host := people[0]
	n.says(host.pick(host.tap(host.tap(e.hostPage(), "Next ›"), "Next ›"), "Guest59"), "Take Guest59 out")
	for i := range table.MaxPerChannel - 14 {
		n.deal(fmt.Sprint("other/", i), n.channel, slowTerms, n.people(2)...)
	}
	n.says(people[0].tap(e.card(), "Begin"), "more than this channel")

	for i := range night.MaxPerGuild - 1 {
		n.says(people[0].runIn(n.server.AddChannel(fmt.Sprint("room", i)), "/night start game:htu"), "Game night")
	}
	spare := n.server.AddChannel("spare")
	n.says(people[0].runIn(spare, "/night start game:htu"), "5 game nights at once")
	n.admin().run("/admin channels add:" + n.channel.ID)
	n.says(people[0].runIn(spare, "/night start game:htu"), "games are played in")
}

func TestForgettingSomeoneTakesThemOutOfANight(t *testing.T) {
	long(t)
	n := newRig(t, brief)
	e := n.night("game:corners rounds:2", n.guests(4)...)
	host := e.people[0]
	playAll(e.begin())
	export := string(host.run("/privacy export").Attachments[0].Data)
	equal(n, "the export has the night", strings.Contains(export, `"night"`), true)
	host.tap(host.run("/privacy forget"), "Forget me")
	n.says(e.card(), "!Guest00", "Player 1", "3 are in")
	n.wait(breakTime)
	playAll(e.tables())
	n.says(e.card(), "🏆", "!Guest00")
	var rows int
	if err := n.database().QueryRowContext(context.Background(), `SELECT count(*) FROM entrants WHERE user = ?`, host.ID).Scan(&rows); err != nil || rows > 0 {
		t.Errorf("%d rows are left (%v)", rows, err)
	}
}
