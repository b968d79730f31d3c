package bot

import (
	"fmt"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func TestOutsideTheBotsServersTheLobbyAndResultSayWhatDiffers(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	people[0].Install()
	g := n.lobbyIn(n.discord.AddGroupDM("Friends", users(people)...), "prizes", people...)
	n.says(g.board(), "not rated", "30 days", "No DMs")
	n.says(g.start().finish().board(), "Not rated", "`/history` for 30 days")
	n.says(n.lobby("prizes", people...).board(), "!not rated", "!No DMs")
}

func TestHistoryShowsOnlyTheGamesOfThePlaceWhereItIsAsked(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(2)
	ada, ben := people[0], people[1]
	ada.Install()
	home := n.game("prizes", people...).finish()
	var outside []*game
	for _, place := range []string{"a group DM", "a friend's DM", "a server without the bot"} {
		outside = append(outside, n.lobbyIn(places[place](n, people), "prizes", people...).start().finish())
	}
	for _, here := range append(outside, home) {
		history := ada.runIn(here.channel, "/history")
		for _, g := range append(outside, home) {
			row := fmt.Sprintf("table %d**", g.id)
			if g != here {
				row = "!" + row
				n.says(ada.forge(history, "game/menu", fmt.Sprint(g.id)), "That table is gone")
			}
			n.says(ada.runIn(here.channel, "/history"), row)
		}
		n.says(ada.pick(ada.runIn(here.channel, "/history"), fmt.Sprint(here.id)), "[Download record]")
	}
	n.says(ada.runIn(outside[2].channel.Server.AddChannel("other"), "/history"), "no finished game to replay here")
	for _, g := range outside {
		own := ben.runIn(ben.DM(), "/history")
		n.says(own, fmt.Sprintf("!table %d**", home.id))
		n.says(ben.pick(own, fmt.Sprint(g.id)), "[Download record]")
	}
	zed := n.person("Zed")
	n.says(zed.forge(zed.runIn(zed.DM(), "/help"), "history/"+ada.ID+"/0"), "no finished game")
}

func TestALobbyThatDiscordWouldKeepPrivateIsExplainedAndLeavesNoTable(t *testing.T) {
	t.Parallel()
	for name, member := range map[string]standin.Member{"known beforehand": {NoExternalApps: true}, "found out afterwards": {Muted: true}} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			ada, server := n.person("Ada"), n.discord.AddServerWithoutBot("Elsewhere")
			ada.Install()
			ada.Join(server, member)
			channel := server.AddChannel("games")
			n.says(ada.runIn(channel, "/play htu"), "only to you", "**Use External Apps**", "![Start]")
			n.miss()
			equal(n, "messages and tables", [2]int{len(channel.Messages()), n.openTables()}, [2]int{1, 0})
		})
	}
}

func TestABoardIsNotLostToAPlayerWhoseMessagesDiscordKeepsPrivate(t *testing.T) {
	n := newRig(t)
	g := n.gameIn("a server without the bot", "tickets", 2)
	ada, ben := g.people[0], g.people[1]
	ben.Join(g.channel.Server, standin.Member{Muted: true})
	g.round(ben)
	panel := g.panel(ben)
	n.restart(time.Second)
	ben.choose(panel, first)
	n.says(ben.Last(g.channel), "Round 2", "!🔒")
	equal(n, "their copy of the board is private", ben.Last(g.channel).Ephemeral, true)
	g.panel(ada)
	n.says(g.board(), "Round 2")
}

func TestCommandsThatNeedTheBotSayHowToAddIt(t *testing.T) {
	n := newRig(t)
	mod, server := n.person("Mod"), n.discord.AddServerWithoutBot("Elsewhere")
	server.AddCommands()
	mod.Join(server, standin.Member{ManageServer: true})
	channel := server.AddChannel("games")
	for _, command := range []string{"/stats", "/leaderboard", "/admin defaults time:20", "/admin channels add:" + channel.ID} {
		n.says(mod.runIn(channel, command), "only its commands are here", "scope=bot")
	}
	equal(n, "servers stored", n.count(`SELECT count(*) FROM guilds`), 0)
}

func TestAServersSettingsHoldOnlyWhereItHasTheBot(t *testing.T) {
	n := newRig(t)
	mod := n.admin()
	mod.Install()
	mod.run("/admin channels add:" + n.server.AddChannel("only").ID)
	mod.run("/admin defaults time:20 threads:true")
	n.says(mod.runIn(mod.DM(), "/play htu"), "[Start]")
	n.says(mod.runIn(n.discord.AddGroupDM("Friends", mod.User), "/play htu"), "90 seconds a move", "!thread")
	n.server.RemoveBot()
	n.says(mod.run("/play htu"), "90 seconds a move", "not rated")
}

func TestAStrangersTapsInAGroupDMChangeNothing(t *testing.T) {
	n := newRig(t)
	people := n.people(4)
	people[0].Install()
	stranger := people[3]
	g := n.lobbyIn(n.discord.AddGroupDM("Friends", users(people)...), "tickets", people[:3]...).start()
	board := read(g.board())
	for _, id := range []string{"play/%d", "details/%d", "move/%d/0/0", "back/%d/0", "hint/%d/0", "vote/%d/end/0", "start/%d", "join/%d", "sit/%d", "switch/%d/htu", "rematch/%d", "record/%d"} {
		stranger.forge(g.board(), fmt.Sprintf(id, g.id))
		answer := stranger.Last(g.channel)
		n.says(answer, "!🔒")
		equal(n, id+" is answered in private", answer.Ephemeral, true)
		equal(n, "the board after "+id, read(g.board()), board)
	}
	equal(n, "public messages", len(g.messages()), 1)
}
