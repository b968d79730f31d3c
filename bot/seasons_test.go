package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
	"facedown/store"
	"facedown/store/model"
)

// rate gives a person a rating at HTU, as so many games would have.
func (n *rig) rate(p *person, points, games int) {
	err := n.bot.Store.Update(n.t.Context(), func(tx *store.Tx) error {
		tx.AddGuild(model.GuildID(n.server.ID))
		tx.Introduce(model.UserID(p.ID), store.Place(n.server.ID), p.Name)
		tx.Exec(`REPLACE INTO ratings VALUES (?1, 'htu', ?2, 25 + (?3 - 1000) / 20.0, 5, ?3, ?4, 0)`, n.server.ID, p.ID, points, games)
		return nil
	})
	equal(n, "rating someone", err, nil)
}

func TestARatingIsProvisionalUntilItsFifthGame(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(2)
	for range 5 - 1 {
		n.duel(people...)
	}
	n.says(people[0].run("/leaderboard"), "4 games†", "† Provisional", "!Season")
	n.says(people[0].run("/stats"), "here†", "† Provisional")
	n.says(n.admin().run("/admin season"), "Nobody has played 5 games")
	n.duel(people...)
	n.says(people[0].run("/leaderboard"), "5 games", "!†")
	n.says(people[0].run("/stats"), "!†")
}

func TestASeasonClosesOnceWithAPublicPodium(t *testing.T) {
	long(t)
	n := newRig(t)
	people, mod := n.people(6), n.admin()
	ada, ben := people[0], people[1]
	n.says(mod.run("/admin season"), "Nobody is rated in this season")
	n.duel(ada, ben)
	for i, points := range []int{1300, 1400, 1200, 1200, 1100} {
		n.rate(people[i], points, 5)
	}
	n.rate(ben, 1400, 4)

	n.says(mod.tap(mod.run("/admin season"), "Cancel"), "!Season")
	asked := mod.run("/admin season")
	n.says(asked, "season 1", "cannot be undone", "!Nobody")
	n.says(ada.forge(n.channel.Messages()[0], "closeseason/1"), "Manage Server")
	n.says(mod.tap(asked, "Close the season"), "Season 1 is closed", "!Cancel")
	podium := newest(n.channel.Messages())
	equal(n, "the podium is private", podium.Ephemeral, false)
	n.says(podium, "Season 1 is over", "🥇 Ada: **1300**", "🥈 Cleo", "🥈 "+people[3].Name, "!Ben", "!🥉", "Season 2 starts")
	n.says(ada.tap(podium, "HTU"), "Season 1", "**1st** Ben: **1400** · 4 games†", "**2nd** 🥇 Ada")
	n.says(ada.run("/leaderboard"), "HTU · Season 2", "Nobody is rated")

	n.duel(ada, ben)
	n.says(mod.tap(asked, "Close the season"), "Season 1 is closed")
	n.restart(0)
	now := ada.run("/leaderboard")
	n.says(now, "Season 2", "1 game", "!Cleo", "!🥇")
	past := ada.pick(now, "1")
	n.says(past, "Season 1", "🥇 Ada")
	n.says(ada.tap(past, "Corners"), "Season 1", "Nobody was rated")
	n.says(ada.pick(past.Latest(), "2"), "Corners", "Season 2")
	n.says(ada.run("/leaderboard season:1"), "HTU", "🥇 Ada")
	n.says(ada.run("/leaderboard season:3"), "no such season")
	n.says(ada.run("/leaderboard season:-1"), "no such season")
	n.says(mod.forge(mod.run("/help"), "closeseason/7"), "no such season")
	n.says(ada.run("/stats"), "🥇 HTU, season 1", "2 games", "rating over 1 game: from 1000")
	n.says(ben.run("/stats"), "!season 1")

	mod.tap(mod.run("/admin reset game:htu"), "Reset the leaderboard")
	n.says(ada.run("/leaderboard season:1"), "🥇 Ada")
}

func TestAGameInProgressCountsInTheSeasonInWhichItEnds(t *testing.T) {
	n := newRig(t)
	people, mod := n.people(2), n.admin()
	n.rate(people[0], 1500, 9)
	g := n.game("htu columns:tu", people...)
	mod.tap(mod.run("/admin season"), "Close the season")
	g.finish()
	equal(n, "rated games", n.count(`SELECT sum(games) FROM ratings WHERE points < 1100`), 2)
}

func TestAPastSeasonHasPagesAndACrowdedPodiumIsCut(t *testing.T) {
	n := newRig(t)
	mod := n.admin()
	for i := range 12 {
		n.rate(n.person(fmt.Sprint("Twin ", i)), 1100, 5)
	}
	mod.tap(mod.run("/admin season"), "Close the season")
	podium := newest(n.channel.Messages())
	n.says(podium, "and 9 more")
	page := mod.tap(mod.tap(podium, "HTU"), "Next ›")
	equal(n, "champions on the second page", strings.Count(read(page), "**1st** 🥇"), 2)
}

func TestSeasonsAreExportedForgottenAndKeptToTheirServer(t *testing.T) {
	n := newRig(t)
	zed, ben, mod := n.person("Zebedee"), n.person("Ben"), n.admin()
	n.rate(zed, 1200, 5)
	n.rate(ben, 1100, 5)
	mod.tap(mod.run("/admin season"), "Close the season")
	elsewhere := n.discord.AddServer("Another")
	zed.Join(elsewhere, standin.Member{})
	n.says(zed.runIn(elsewhere.AddChannel("games"), "/leaderboard season:1"), "Nobody is rated", "!Zebedee")

	export := string(zed.run("/privacy export").Attachments[0].Data)
	equal(n, "a title is in "+export, strings.Contains(export, `"season":1,"game":"htu","name":"Zebedee","place":1,"points":1200,"games":5,"title":1`), true)

	zed.tap(zed.run("/privacy forget"), "Forget me")
	n.holdsNothingOf(zed)
	n.says(ben.run("/leaderboard season:1"), "**2nd** 🥈 Ben", "!🥇")
}

func TestAResetQuestionAnswersOnlyForItsSeason(t *testing.T) {
	n := newRig(t)
	ada, mod := n.person("Ada"), n.admin()
	n.rate(ada, 1200, 5)
	asked := mod.run("/admin reset game:htu")
	mod.tap(mod.run("/admin season"), "Close the season")
	n.rate(ada, 1300, 5)
	n.says(mod.tap(asked, "Reset the leaderboard"), "nothing was erased")
	n.says(ada.run("/leaderboard"), "Season 2", "1300")
}

func TestAnAdminStrikesSomeoneWhoHasLeftFromEverySeason(t *testing.T) {
	n := newRig(t)
	rude, ben, mod := n.person("Rude"), n.person("Ben"), n.admin()
	playSeason := func() {
		n.rate(rude, 1400, 5)
		n.rate(ben, 1100, 5)
	}
	playSeason()
	mod.tap(mod.run("/admin season"), "Close the season")
	playSeason()
	rude.Leave(n.server)
	asked := mod.pick(mod.run("/admin strike"), "Rude")
	n.says(asked, "**Rude**", "cannot be undone")
	n.says(ben.run("/leaderboard"), "Rude")
	mod.tap(asked, "Strike from the lists")
	n.says(ben.run("/leaderboard"), "**1st** Ben", "!Rude")
	n.says(ben.run("/leaderboard season:1"), "Ben", "!Rude")
}

func TestAFriendsForfeitsEarnOnceASeasonAndNoTitle(t *testing.T) {
	long(t)
	n := newRig(t)
	ada, friend := n.person("Ada"), n.person("Ben")
	for range 6 {
		n.wait(time.Minute)
		g := n.game("htu", ada, friend)
		g.playUntil(func() bool { return g.steps() >= 6 })
		friend.leave()
		g.finish()
	}
	n.says(ada.run("/leaderboard"), "Ada: **1053** · 6 games†")
	n.says(n.admin().run("/admin season"), "Nobody has played 5 games")
}

func TestAFriendWhoLeavesByBeingForgottenAlsoEarnsOnlyOnce(t *testing.T) {
	long(t)
	n := newRig(t)
	ada, friend := n.person("Ada"), n.person("Ben")
	for range 2 {
		n.wait(time.Minute)
		g := n.game("htu", ada, friend)
		g.playUntil(func() bool { return g.steps() >= 6 })
		friend.tap(friend.run("/privacy forget"), "Forget me")
		g.people = g.people[:1]
		g.finish()
	}
	n.says(ada.run("/leaderboard"), "Ada: **1053** · 2 games†")
}
