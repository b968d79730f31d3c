package bot

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/screen"
	"facedown/bot/internal/testbed/standin"
)

func (n *rig) openTables() int { return n.count(`SELECT count(*) FROM tables WHERE open`) }

func TestAFriendIsKeptASeatAndCalledOnce(t *testing.T) {
	n := newRig(t)
	people := n.people(5)
	ada, ben := people[0], people[1]
	g := n.gameOf(ada.run("/play tickets with:"+ben.ID), people[:4]...)
	n.says(g.board(), "will you play?", "A seat is kept for ▲ Ben", "!rematch")
	people[2].tap(g.board(), "Join")
	people[3].tap(g.board(), "Join")
	n.says(people[4].tap(g.board(), "Join"), "This table is full")
	ada.run("/table show")
	n.restart(time.Minute)
	ben.tap(g.board(), "Join")
	n.says(g.board(), "[Start]", "!not in yet")
	equal(n, "calls", n.pings(ben), 1)
}

func TestOnePersonsInvitationsToAnotherHaveARest(t *testing.T) {
	n := newRig(t)
	ada, ben, eve := n.person("Ada"), n.person("Ben"), n.person("Eve")
	invite := func(host *person) *standin.Message {
		lobby := host.run("/play htu with:" + eve.ID)
		host.tap(lobby, "Leave")
		return lobby
	}
	n.says(invite(ada), "!Not pinged")
	for range 3 {
		n.says(invite(ada), "Not pinged, so tell them yourself: ▲ Eve")
	}
	equal(n, "Eve's pings", n.pings(eve), 1)
	invite(ben)
	n.wait(invitationRest)
	invite(ada)
	equal(n, "her pings, from someone else and after the rest", n.pings(eve), 3)
}

func TestAGameStartsWithoutAFriendWhoDoesNotCome(t *testing.T) {
	n := newRig(t)
	ada, ben := n.person("Ada"), n.person("Ben")
	g := n.gameOf(ada.run("/play htu with:"+ben.ID), ada).start()
	n.says(g.board(), "!Ben")
	equal(n, "rows that name them", n.count(`SELECT count(*) FROM people WHERE user = '`+ben.ID+`'`), 0)
}

func TestAnInvitationThatNobodyCouldTakeIsRefusedInPrivate(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	for id, why := range map[string]string{ada.ID: "You get a seat anyway", standin.BotID: "A bot cannot be invited"} {
		refusal := ada.run("/play htu with:" + id)
		n.says(refusal, why)
		equal(n, "it is private", refusal.Ephemeral, true)
	}
	n.says(ada.runIn(ada.DM(), "/play htu with:"+n.person("Ben").ID), "Nobody else can see this DM")
	equal(n, "tables", n.openTables(), 0)
}

func TestANewLobbyCallsTheRoleOnceInAWhile(t *testing.T) {
	n := newRig(t)
	role, mod, ada, fan := n.server.AddRole("Players", true), n.admin(), n.person("Ada"), n.person("Fan")
	fan.Join(n.server, standin.Member{Roles: []*standin.Role{role}})
	n.restart(0)
	n.says(mod.run("/admin defaults role:"+n.server.ID), "Nothing was changed")
	n.says(mod.run("/admin defaults role:"+role.ID), "<@&"+role.ID+">, at most once in 30 minutes", "!cannot notify")
	n.says(ada.runIn(n.channel.AddPrivateThread("Ours", ada.User), "/play htu"), "!<@&")
	g := n.lobby("htu", ada)
	ada.run("/table show")
	n.restart(screen.RoleRest - time.Second)
	ada.run("/play corners")
	equal(n, "calls", n.pings(fan), 1)
	n.says(g.board(), "!<@&")
	n.wait(time.Second)
	ada.run("/play tickets")
	equal(n, "calls after a while", n.pings(fan), 2)

	n.wait(screen.RoleRest)
	n.says(mod.run("/admin defaults no_role:true"), "calls:** nobody")
	n.says(ada.run("/play tickets"), "!<@&")
	silent := n.server.AddRole("Staff", false)
	n.says(mod.run("/admin defaults role:"+silent.ID), "cannot notify", "allow anyone to @mention")
	n.says(ada.run("/play tickets"), "!<@&")
}

func TestTheListShowsOnlyTablesThatTheCallerIsKnownToSee(t *testing.T) {
	n := newRig(t)
	ada, ben, cleo := n.person("Ada"), n.person("Ben"), n.person("Cleo")
	n.says(ben.run("/table list"), "No table")
	club := n.server.AddRole("Club", false)
	for _, p := range []*person{ada, cleo} {
		p.Join(n.server, standin.Member{Roles: []*standin.Role{club}})
	}
	open, members, notBen, other := n.server.AddChannel("open"), n.server.AddChannel("members"), n.server.AddChannel("surprise"), n.discord.AddServer("Other")
	members.ShowOnlyTo(club)
	notBen.HideFrom(ben.User)
	private := open.AddPrivateThread("Ours", ada.User, cleo.User)
	places := []struct {
		channel   *standin.Channel
		ben, cleo bool
	}{
		{open, true, true}, {n.server.AddForum("forum").AddThread("post"), true, true}, {members, false, true}, {members.AddThread("inner"), false, true},
		{notBen, false, true}, {private, false, false}, {joined(other, []*person{ada, ben, cleo}), false, false},
	}
	for _, place := range places {
		n.lobbyIn(place.channel, "htu", ada)
	}
	for range 2 {
		for _, place := range places {
			for p, sees := range map[*person]bool{ben: place.ben, cleo: place.cleo} {
				equal(n, p.Name+" is shown "+place.channel.Name(), strings.Contains(p.run("/table list").Content, place.channel.ID), sees)
			}
		}
		n.restart(0)
	}
	n.says(cleo.runIn(private, "/table list"), private.ID)
	n.says(ada.run("/table list"), "No table")
}

func TestTheListLeavesOutTablesWithNoRoom(t *testing.T) {
	n := newRig(t)
	people, zed := n.people(4), n.person("Zed")
	n.lobby("tickets", people...)
	n.game("htu", people[:2]...)
	n.deal("night/1", n.channel, liveTerms, people[:2]...)
	n.says(zed.run("/table list"), "No table")
	for range screen.MostListed + 1 {
		n.lobby("corners", people[0])
	}
	list := zed.run("/table list")
	n.says(list, "5 free seats", "More are open")
	equal(n, "rows", strings.Count(list.Content, "free seats"), screen.MostListed)
}

func TestALatecomerTakesAComputersSeatAndIsNotRated(t *testing.T) {
	long(t)
	inEachGame(t, []string{"corners rounds:6", "tickets"}, func(n *rig, command string) {
		g := n.game(command, n.people(2)...)
		g.round()
		zed, yan := n.person("Zed"), n.person("Yan")
		offer, late := g.panel(zed), yan.run("/table list")
		n.says(offer, "not rated for you", "!🔒")
		panel := zed.tap(offer, "Take a computer's seat")
		n.says(panel, "You are **■ Zed**", "This seat is yours")
		equal(n, "the move is theirs to make", stepOf(panel), g.steps())
		n.says(g.board(), "■ Zed took a computer's seat")
		n.says(zed.forge(panel, fmt.Sprint("sit/", g.id)), "You are **■ Zed**")
		n.says(yan.tap(late, fmt.Sprint("Sit at table ", g.id)), "no seat to take")
		n.restart(time.Second)
		g.people = append(g.people, zed)
		g.comeBack()
		verified(n, g.finish().download())
		equal(n, "ratings", n.count(`SELECT count(*) FROM ratings`), 2)
		equal(n, "their ratings", n.count(`SELECT count(*) FROM ratings WHERE user = '`+zed.ID+`'`), 0)
		n.says(g.board(), "joined late", "!Zed wins")
		n.says(zed.run("/stats"), "!1 win", "!won 1")
		n.says(zed.run("/history"), fmt.Sprint("table ", g.id))
		for _, m := range n.history(func(c standin.Change) bool { return c.Message.Audience == zed.User }) {
			n.says(m, "!You are **●", "!You are **▲")
		}
	})
}

func TestNobodyGetsTwoSeatsSecrets(t *testing.T) {
	n := newRig(t)
	ada, ben := n.person("Ada"), n.person("Ben")
	g := n.lobby("tickets", ada, ben)
	ada.tap(ada.tap(g.board(), "Add computer"), "Add computer")
	sit := fmt.Sprint("sit/", g.start().id)
	n.says(ben.forge(g.board(), sit), "You are **▲ Ben**")
	ben.leave()
	n.says(ben.forge(g.board(), sit), "seen its secrets")
	ben.tap(ben.run("/privacy forget"), "Forget me")
	n.says(ben.forge(g.board(), sit), "no seat to take")
}

func TestASeatCannotBeTakenInAChannelThatHasBeenHidden(t *testing.T) {
	n := newRig(t)
	g, zed := n.lobbyIn(n.server.AddChannel("club"), "tickets", n.person("Ada")).start(), n.person("Zed")
	g.welcome()
	list := zed.run("/table list")
	g.channel.HideFrom(zed.User)
	n.says(zed.tap(list, fmt.Sprint("Sit at table ", g.id)), "no seat to take")
}

func TestATableWithNoSeatToOfferSaysWhyWithoutAskingFirst(t *testing.T) {
	n := newRig(t)
	g := n.game("htu", n.people(2)...)
	g.people[1].leave()
	n.says(g.people[0].run("/table open"), "a computer's from the start", "![Let others in]")

	zed := n.person("Zed")
	zed.tap(zed.runIn(zed.DM(), "/play htu"), "Start")
	n.says(zed.runIn(zed.DM(), "/table open"), "Nobody else can see this DM")
}

// welcome has someone who plays alone let others in.
func (g *game) welcome() {
	g.n.t.Helper()
	host := g.people[0]
	host.tap(host.runIn(g.channel, "/table open"), "Let others in")
}

func TestASoloGameIsItsPlayersToOpen(t *testing.T) {
	n := newRig(t)
	ada, zed := n.person("Ada"), n.person("Zed")
	g := n.game("tickets", ada)
	n.says(g.panel(zed), "● Ada is playing alone", "`/table open`", "![Take a computer's seat]")
	n.says(zed.run("/table list"), "No table")
	zed.forge(g.board(), "sit/1")
	n.says(g.dm(ada), "[Hint]", "No hurry")

	n.says(ada.run("/table open"), "moves are timed and **Hint** is gone", "[Cancel]")
	g.welcome()
	n.wait(time.Hour)
	zed.tap(g.panel(zed), "Take a computer's seat")
	n.says(g.dm(ada), "▲ Zed took a computer's seat", n.closing(turnTime))
	equal(n, "Ada's calls", n.pings(ada), 1)
}

func TestARematchCanChangeTheGame(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	ada, ben, cleo := people[0], people[1], people[2]
	result := n.game("corners rounds:3", people...).finish().board()
	g := n.gameOf(ada.tap(result, "Rematch"), people...)
	n.says(n.person("Zed").pick(g.board(), "htu"), "Tap **Join** first")
	n.says(ada.pick(g.board(), "htu"), "HTU", "1 win", "!rounds")
	n.says(ben.tap(result, "Rematch"), "at another game")
	n.restart(time.Second)
	ben.tap(g.board(), "Join")
	cleo.tap(g.board(), "Join")
	n.says(g.finish().board(), "HTU", "Wins this evening")
}

func TestARematchChangesOnlyToAGameWithRoomForItsPeople(t *testing.T) {
	n := newRig(t)
	people := n.people(5)
	ada := people[0]
	lobby := ada.tap(n.game("corners rounds:3", people...).finish().board(), "Rematch")
	n.says(lobby, "!Tickets")
	n.says(ada.forge(lobby, fmt.Sprintf("switch/%d/tickets", tableOf(lobby))), "too few seats")

	g := n.lobby("corners rounds:3", ada, people[1])
	for range 4 {
		ada.tap(g.board(), "Add computer")
	}
	n.says(ada.pick(ada.tap(g.start().finish().board(), "Rematch"), "tickets"), "Tickets", "Ben", "Pixel", "!Bolt")
}

func TestAloneARematchAtAnotherGameIsOneTap(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	next := ada.pick(n.game("corners rounds:3", ada).finish().board(), "tickets")
	n.says(next, "Tickets", "Round 1")
}

func TestPracticeIsUnratedHasNoClockAndGivesEveryoneHints(t *testing.T) {
	long(t)
	n := newRig(t)
	g := n.lobby("tickets practice:true", n.people(3)...)
	ada, ben, cleo := g.people[0], g.people[1], g.people[2]
	n.says(g.board(), "Practice: not rated", "!a move.")
	g.start()
	for _, p := range g.people {
		n.says(p.tap(g.panel(p), "Hint"), "The coach's choice")
	}
	g.round(cleo)
	for range 5 {
		n.miss()
	}
	n.says(g.board(), "Round 1", "!Time is up")
	equal(n, "calls", n.pings(cleo), 1)
	ada.tap(g.board(), "Don't wait")
	ben.tap(g.board(), "Don't wait")
	equal(n, "steps once the others would not wait", g.steps(), 1)
	g.comeBack()
	n.says(g.finish().board(), "Practice, so not rated")
	equal(n, "ratings", n.count(`SELECT count(*) FROM ratings`), 0)
	n.says(ada.tap(g.board(), "Rematch"), "Practice: not rated")
}

// TestPhoneCompany writes the tallest screens for finding a seat to the folder "pages".
func TestPhoneCompany(t *testing.T) {
	if *phoneFolder == "" {
		t.Skip("needs -phone FOLDER")
	}
	n := newRig(t, withPictures)
	people := make([]*person, len(nicknames))
	for i, name := range nicknames {
		people[i] = n.person(name)
	}
	host, zed := people[0], n.person("Zed")
	host.Install()
	n.admin().run("/admin defaults role:" + n.server.AddRole("Players", true).ID)
	pages := []*standin.Message{
		host.run("/play corners practice:true with:" + people[1].ID),
		n.lobbyIn(n.discord.AddGroupDM("Friends", users(people)...), "corners", people...).board(),
	}
	for _, players := range []int{1, len(people)} {
		g := n.game("corners rounds:3", people[:players]...)
		pages = append(pages, g.panel(zed))
		for !g.over() {
			g.moveByIDs()
		}
		pages = append(pages, g.board(), host.tap(g.board(), "Rematch"))
	}
	for range screen.MostListed {
		g := n.game("tickets", host)
		host.forge(g.board(), fmt.Sprint("welcome/", g.id))
	}
	list := zed.run("/table list")
	pages = append(pages, list, zed.click(byVerb(list, "sit")), zed.run("/help"))
	writePhone(n, filepath.Join(*phoneFolder, "pages"), "company", pages)
}
