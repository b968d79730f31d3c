package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

// places are where no channel route reaches, each made for some people of whom only the first has added the application.
var places = map[string]func(*rig, []*person) *standin.Channel{
	"a group DM": func(n *rig, people []*person) *standin.Channel {
		return n.discord.AddGroupDM("Friends", users(people)...)
	},
	"a friend's DM": func(n *rig, people []*person) *standin.Channel {
		return n.discord.AddFriendDM(people[0].User, people[1].User)
	},
	"a server without the bot": func(n *rig, people []*person) *standin.Channel {
		return joined(n.discord.AddServerWithoutBot("Elsewhere"), people)
	},
	"a server with the commands alone": func(n *rig, people []*person) *standin.Channel {
		server := n.discord.AddServerWithoutBot("Elsewhere")
		server.AddCommands()
		return joined(server, people)
	},
	"a private thread": func(n *rig, people []*person) *standin.Channel {
		return n.channel.AddPrivateThread("Ours", users(people)...)
	},
	"a voice chat": func(n *rig, _ []*person) *standin.Channel { return n.server.AddVoice("Lounge") },
}

func users(people []*person) []*standin.User {
	all := make([]*standin.User, len(people))
	for i, p := range people {
		all[i] = p.User
	}
	return all
}

func joined(server *standin.Server, people []*person) *standin.Channel {
	for _, p := range people {
		p.Join(server, standin.Member{})
	}
	return server.AddChannel("games")
}

func (n *rig) gameIn(place, command string, players int) *game {
	n.t.Helper()
	people := n.people(players)
	people[0].Install()
	return n.lobbyIn(places[place](n, people), command, people...).start()
}

// comeBack has everyone tap Play, as they must when no token is left.
func (g *game) comeBack() {
	for _, p := range g.people {
		g.panel(p)
	}
}

func TestEveryGameIsPlayedOnTapsAloneInEveryPlace(t *testing.T) {
	long(t)
	t.Parallel()
	for place := range places {
		for _, command := range []string{"corners rounds:6", "tickets", "htu columns:tu"} {
			t.Run(place+" "+command, func(t *testing.T) {
				n := newRig(t)
				before := n.discord.Stats().Limited
				g := n.gameIn(place, command+" secrets:channel", 2)
				g.playUntil(func() bool { return g.steps() >= 1 })
				if g.channel.Server != n.server {
					equal(n, "requests by a channel's routes", n.discord.Stats().Limited, before)
				}
				n.restart(time.Minute)
				g.comeBack()
				g.playUntil(func() bool { return g.steps() >= 2 })
				n.stop()
				n.clock.Advance(time.Second)
				n.start()
				steps := g.steps()
				for range 16 {
					n.wait(time.Minute)
				}
				equal(n, "steps while nobody could be called", g.steps(), steps)
				g.comeBack()
				verified(n, g.finish().download())
				equal(n, "the table's public messages", len(g.messages()), 1)
				equal(n, "a rating is shown", strings.Contains(read(g.board()), "rating"), g.channel.Server == n.server)
				equal(n, "secrets in public", len(n.history(func(c standin.Change) bool {
					return c.Message.Audience == nil && strings.Contains(read(c.Message), "🔒")
				})), 0)
			})
		}
	}
}

func TestWherePostsCannotReachPlayersAreToldTheCauseAndTheCure(t *testing.T) {
	t.Parallel()
	for place, cure := range map[string]string{"a private thread": "Mention the bot", "a voice chat": "**Connect**"} {
		t.Run(place, func(t *testing.T) {
			n := newRig(t)
			g := n.gameIn(place, "tickets", 3)
			n.says(g.board(), cure, "Round 1")
			g.round()
			n.says(g.people[1].runIn(g.channel, "/table show"), cure, "Round 2")
			equal(n, "warnings", strings.Count(n.logged(), "Discord refuses"), 1)
			if g.channel.Kind == standin.Voice {
				g.channel.SetPermissions(standin.Everyday | standin.Connect)
			} else {
				g.channel.AddBot()
			}
			n.wait(20 * time.Second)
			messages := len(g.messages())
			g.round()
			n.says(g.board(), "!"+cure, "Round 3")
			equal(n, "the reveal is a new message again", len(g.messages()), messages+1)
		})
	}
}

func TestPlayGoesOnInAThreadThatIsLocked(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets thread:true secrets:channel", n.people(3)...)
	g.channel.LockOpen()
	g.round()
	n.says(g.board(), "Round 2", "This thread is locked")
}

func TestABoardWhoseTokensGrowOldIsPostedAnewAndTheOldOneRetired(t *testing.T) {
	n := newRig(t)
	g := n.gameIn("a group DM", "corners rounds:200", 6)
	for range 12 {
		n.wait(85 * time.Second)
		g.round()
		n.says(g.board(), fmt.Sprintf("Round %d of", g.steps()+1))
	}
	messages := g.messages()
	equal(n, "boards in 17 minutes", len(messages), 2)
	equal(n, "buttons on the old one", len(messages[0].Rows), 0)
}

func TestABoardThatIsWrittenOverTellsTheChaptersInBetween(t *testing.T) {
	n := newRig(t)
	g := n.gameIn("a group DM", "tickets", 3)
	g.comeBack()
	n.fail(standin.EditOriginal, standin.Fault{Status: 503})
	for range 2 {
		for _, p := range g.people {
			p.choose(g.panel(p), first)
		}
	}
	n.discord.SetFaults(nil)
	n.wait(30 * time.Second)
	n.says(g.board(), "**Stop 4** has", "**Stop 3** has", "Round 3")
}

func TestOnTapsAloneTheClockRunsOnlyWhileAPlayerCanBeCalled(t *testing.T) {
	n := newRig(t)
	g := n.gameIn("a group DM", "tickets", 3)
	ada, ben, cleo := g.people[0], g.people[1], g.people[2]
	g.round(cleo)
	n.miss()
	equal(n, "calls and steps while a token lives", [2]int{n.pings(cleo), g.steps()}, [2]int{2, 1})
	g.round()
	g.round(cleo)
	n.restart(0)
	for range 10 {
		n.miss()
	}
	equal(n, "calls and steps with no token", [2]int{n.pings(cleo), g.steps()}, [2]int{2, 2})
	g.panel(ada)
	equal(n, "calls after a tap", n.pings(cleo), 3)
	n.says(g.board(), n.closing(turnTime))
	ada.tap(g.board(), "Don't wait")
	ben.tap(g.board(), "Don't wait")
	equal(n, "steps", g.steps(), 3)
}

func TestATableOnTapsAloneIsErasedAMonthAfterItsEnd(t *testing.T) {
	n := newRig(t)
	g := n.gameIn("a group DM", "prizes", 2).finish()
	n.wait(30*24*time.Hour - time.Second)
	n.says(g.people[1].tap(g.board(), "Replay"), "[Download record]")
	n.wait(time.Second)
	n.says(g.people[1].tap(g.board(), "Replay"), "That table is gone")
	equal(n, "rows left", n.count(`SELECT (SELECT count(*) FROM tables) + (SELECT count(*) FROM results) + (SELECT count(*) FROM guilds)`), 0)
}

func TestOneDMsGameIsOutOfReachFromAnother(t *testing.T) {
	n := newRig(t)
	g := n.gameIn("a group DM", "tickets", 3)
	ada, zed := g.people[0], n.person("Zed")
	other := ada.runIn(n.discord.AddFriendDM(ada.User, zed.User), "/play htu")
	for _, verb := range []string{"play", "details", "record", "join"} {
		n.says(ada.forge(other, fmt.Sprint(verb, "/", g.id)), "That table is gone")
		n.says(zed.forge(zed.runIn(zed.DM(), "/help"), fmt.Sprint(verb, "/", g.id)), "That table is gone")
	}
	n.says(other.Latest(), "[Join]")
}

func TestAloneInTheBotsDMAGameIsOneMessage(t *testing.T) {
	inEachGame(t, []string{"corners rounds:5", "corners style:paper rounds:3", "tickets", "htu"}, func(n *rig, command string) {
		ada := n.person("Ada")
		n.says(ada.runIn(ada.DM(), "/play "+command), "![Join]")
		only := func() *standin.Message {
			equal(n, "messages", len(ada.Sees(ada.DM())), 1)
			return ada.Last(ada.DM())
		}
		ada.tap(ada.pick(only(), "easy"), "Start")
		for moved := 0; len(buttons(only(), "rematch")) == 0; moved++ {
			if moved == 2 {
				n.restart(16 * time.Minute)
			}
			ada.choose(only(), ada.whim.IntN)
		}
		result := only()
		n.says(result, "🏆", ".png")
		ada.tap(result, "Rematch")
		equal(n, "the result after a rematch", result.Latest(), result)
		equal(n, "the rematch asks for a move", stepOf(ada.Last(ada.DM())) >= 0, true)
		ada.runIn(ada.DM(), "/table show")
		equal(n, "messages with the rematch brought down", len(ada.Sees(ada.DM())), 2)
	}, withPictures)
}

// squeeze uses the second's counted requests up.
func (n *rig) squeeze() {
	for i := 0; !n.bot.client.Busy(); i++ {
		n.deal(fmt.Sprint("squeeze/", n.clock.Now(), i), n.server.AddChannel("busy"), slowTerms, n.people(2)...)
		n.wait(25 * time.Millisecond)
		n.deal(fmt.Sprint("squeezed/", n.clock.Now(), i), n.server.AddChannel("busy"), liveTerms, n.people(2)...)
		n.settle()
	}
}

func TestWhenRequestsAreScarceRevealsGoByTokenAndNothingIsDoubledOrSkipped(t *testing.T) {
	n := newRig(t, func(n *rig) { n.config.Settings.Discord.RequestsPerSecond = 20 })
	g := n.lobby("tickets", n.people(3)...)
	n.squeeze()
	limited := n.discord.Stats().Limited
	g.start()
	equal(n, "a first DM", g.dm(g.people[0]), nil)
	g.round()
	n.says(g.board(), "**Stop 4** has")
	equal(n, "messages and counted requests", [2]int{len(g.messages()), n.discord.Stats().Limited}, [2]int{1, limited})

	n.wait(10 * time.Second)
	n.wait(10 * time.Second)
	g.round()
	equal(n, "messages in calm times", len(g.messages()), 2)
	n.squeeze()
	g.round()
	equal(n, "messages, since no token reaches a board that was posted", len(g.messages()), 3)
	for i, stop := range []string{"**Stop 4** has", "**Stop 3** has", "**Stop 2** has"} {
		n.says(g.messages()[i], stop)
		equal(n, "messages that told of "+stop, len(slices.DeleteFunc(g.messages(), func(m *standin.Message) bool { return !strings.Contains(read(m), stop) })), 1)
	}
}

func TestAtItsChannelsLimitARevealDoesNotWait(t *testing.T) {
	n := newRig(t, func(n *rig) { n.options.ChannelLimit, n.options.NetworkClock = 2, n.clock })
	g := n.game("tickets", n.people(3)...)
	for _, p := range g.people {
		g.panel(p)
	}
	for round := 2; round <= 4; round++ {
		g.round()
		n.says(g.board(), fmt.Sprint("Round ", round))
	}
	equal(n, "answers of 429", n.discord.Stats().RateLimited, 0)
}

func TestInACrowdedChannelATableKeepsTheTokenOfItsBoard(t *testing.T) {
	n := newRig(t, func(n *rig) { n.options.ChannelLimit, n.options.NetworkClock = 2, n.clock })
	g := n.game("tickets secrets:channel", n.people(3)...)
	g.round()
	g.round()
	posts := n.posts()
	n.wait(10 * time.Second)
	g.round()
	n.says(g.board(), "Round 4")
	equal(n, "posts while the channel may fill again", n.posts(), posts)
	n.wait(30 * time.Second)
	g.round()
	equal(n, "posts once it is calm", n.posts(), posts+1)
}

// A board that is posted has no token. If the channel's follow-ups then run out, its table waits for the limit on posts at every reveal.
func TestAChannelStaysCrowdedForAsLongAsItIsBusy(t *testing.T) {
	n := newRig(t, func(n *rig) { n.options.ChannelLimit, n.options.NetworkClock = 2, n.clock })
	people := n.guests(9)
	var tables []*game
	for some := range slices.Chunk(people, 3) {
		tables = append(tables, n.game("tickets secrets:channel", some...))
	}
	posts := n.posts()
	for range 2 {
		n.wait(20 * time.Second)
		for _, g := range slices.Concat(tables, tables) {
			g.round()
		}
	}
	n.says(tables[2].board(), "The auction")
	equal(n, "posts", n.posts(), posts)
}

func TestAChannelThatIsOutOfFollowUpsIsAskedForNoMore(t *testing.T) {
	n := newRig(t, func(n *rig) { n.options.FollowUpLimit, n.options.NetworkClock = 1, n.clock })
	var tables []*game
	for range 4 {
		tables = append(tables, n.game("htu", n.people(2)...))
	}
	n.wait(25 * time.Second)
	for _, g := range tables {
		g.move()
		equal(n, "calls for the next player", n.pings(g.upNext()), 1)
	}
	equal(n, "answers of 429", n.discord.Stats().RateLimited, 1)
}
