package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func TestGamesGoOnWhenTheDatabaseMovesToAnotherApplication(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	g.round()
	old := g.board()
	n.stop()
	n.discord.ChangeApplication()
	n.start()
	n.wait(turnTime / 2)
	if g.board().ID == old.ID {
		t.Fatal("the board is still the other application's")
	}
	n.wait(turnTime)
	g.comeBack() // their DM channels were the other application's, and none is opened without a tap
	n.says(g.finish().board(), "🏆", "!DMs do not reach")
	next := n.game("tickets", g.people...)
	for _, p := range g.people {
		n.says(next.dm(p), "Your move")
	}
	equal(n, "warnings of it", strings.Count(n.logged(), "another application"), 1)
	equal(n, "parked tables", n.count(`SELECT count(*) FROM tables WHERE parked`), 0)
}

func TestTablesCloseAtStartInAServerThatRemovedTheBotMeanwhile(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	n.game("tickets pace:slow", people...)
	n.lobby("htu", people[0])
	n.lobbyIn(joined(n.discord.AddServer("Other"), people), "htu", people[0])
	n.stop()
	n.server.RemoveBot()
	n.start()
	n.until("only the other server's table is open", func() bool { return n.openTables() == 1 })
	n.restart(0)
	equal(n, "lines in the log", strings.Count(n.logged(), "has removed the bot"), 1)
}

func TestADeletedChannelLeavesTheAllowedList(t *testing.T) {
	n := newRig(t)
	mod, one, other := n.admin(), n.server.AddChannel("one"), n.server.AddChannel("other")
	mod.run("/admin channels add:" + one.ID)
	mod.run("/admin channels add:" + other.ID)
	listed := func(want int) {
		n.until("the list is shorter", func() bool { return n.count(`SELECT count(*) FROM allowed_channels`) == want })
	}
	one.Delete()
	listed(1)
	n.says(mod.run("/play htu"), other.ID, "!"+one.ID)
	n.stop()
	other.Delete()
	n.start()
	listed(0)
	n.says(mod.run("/play htu"), "[Join]")
}

func TestForumsVoiceChatsAndAnnouncementChannelsCanBeAllowedAndPlayedIn(t *testing.T) {
	long(t)
	n := newRig(t)
	mod, forum, voice, news := n.admin(), n.server.AddForum("forum"), n.server.AddVoice("Lounge"), n.server.AddAnnouncements("news")
	voice.SetPermissions(standin.Everyday | standin.Connect)
	for _, channel := range []*standin.Channel{forum, voice, news} {
		n.says(mod.run("/admin channels add:"+channel.ID), channel.ID)
	}
	n.says(mod.run("/play htu"), "games are played in")
	people := n.people(2)
	for _, channel := range []*standin.Channel{forum.AddThread("post"), voice, news} {
		g := n.lobbyIn(channel, "prizes thread:true", people...).start().finish()
		equal(n, "play moved to a thread from "+channel.Name(), g.channel != channel, channel == news)
	}
}

func TestAThreadThatCannotBeStartedIsBlamedOnItsTrueCause(t *testing.T) {
	long(t)
	t.Parallel()
	for cause, arrange := range map[string]func(*standin.Server){
		"as many open threads as Discord allows": func(s *standin.Server) { s.LimitThreads(0) },
		"AutoMod refused the thread's name":      func(s *standin.Server) { s.BlockWords("Ada's") },
	} {
		t.Run(cause, func(t *testing.T) {
			n := newRig(t)
			people := n.people(3)
			lobbies := []*game{n.lobby("tickets thread:true", people...), n.lobby("tickets thread:true", people...)}
			arrange(n.server)
			for _, g := range lobbies {
				n.says(g.start().board(), cause, "Round 1", "!Create Public Threads")
			}
			equal(n, "warnings of it", strings.Count(n.logged(), "start thread"), 1)
		})
	}
}

func TestEveryCommandEndsInAnAnswerWhenAutoModRefusesAName(t *testing.T) {
	long(t)
	t.Parallel()
	for name, arrange := range map[string][]func(*rig){"in words": nil, "with pictures": {withPictures}} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t, arrange...)
			g := n.game("prizes", n.people(2)...).finish()
			ada := g.people[0]
			n.server.BlockWords("Ben")
			for _, command := range []string{"/leaderboard", "/stats"} {
				n.says(ada.run(command), "AutoMod refused", "An admin")
				n.says(ada.lastAside(), "Ben")
			}
			for _, m := range n.channel.Messages() {
				equal(n, "a message is still thinking", m.Loading, false)
			}
			equal(n, "warnings", strings.Count(n.logged(), "level=WARN"), 1)
		})
	}
}

func TestAnAnswerThatAutoModRefusesEvenInPrivateIsExplained(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	refusals := 1
	n.discord.SetFaults(func(standin.Request) standin.Fault {
		if refusals--; refusals >= 0 {
			return standin.Fault{Status: 400, Code: 200000}
		}
		return standin.Fault{}
	})
	n.says(ada.run("/history"), "AutoMod refused the answer")
}

func TestNamesComeBackAtATableOnceAutoModAllowsThem(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	n.server.BlockWords("Ada")
	people[0].run("/play tickets")
	n.wait(time.Second)
	g := n.gameOf(n.person("Zed").Last(n.channel), people...)
	n.says(g.board(), "Player 1", "AutoMod", "[Join]")
	for _, p := range people[1:] {
		p.tap(g.board(), "Join")
	}
	g.start().round()
	n.says(g.board(), "Round 2", "Player 1", "AutoMod")
	n.server.BlockWords()
	g.round()
	n.says(g.board(), "Round 3", "Ada", "!Player 1", "!AutoMod")
}

func TestHiddenEmbedsHideNothing(t *testing.T) {
	inEachGame(t, secretGames, func(n *rig, command string) {
		g := n.lobby(command, n.people(3)...)
		g.board().SuppressEmbeds()
		g.start().board().SuppressEmbeds()
		g.playUntil(func() bool { return g.steps() >= 2 })
		for _, page := range []string{"/help", "/rules", "/settings", "/table list", "/history"} {
			g.people[0].run(page)
		}
		n.says(g.board().WithoutEmbeds(), ".png")
		for _, m := range n.history(func(standin.Change) bool { return true }) {
			equal(n, "a message without its embeds", read(m.WithoutEmbeds()), read(m))
		}
	}, withPictures)
}

func TestARefusedPictureGoesInWordsAndNoTapBringsItBack(t *testing.T) {
	long(t)
	t.Parallel()
	for _, code := range []standin.Code{standin.UploadsLimited, standin.ExplicitContent, 99999} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			n := newRig(t, withPictures)
			n.discord.SetFaults(func(r standin.Request) standin.Fault {
				return standin.Fault{Code: code * standin.Code(min(r.Uploaded, 1))}
			})
			g := n.game("tickets", n.people(3)...)
			n.says(g.board(), "Round 1", "!.png", "!Attach Files")
			n.says(g.dm(g.people[0]), "Your move")
			refused := n.discord.Stats().Refused[code]
			g.round()
			g.panel(g.people[0])
			n.says(g.board(), "Round 2", "!DMs do not reach")
			equal(n, "refusals since", n.discord.Stats().Refused[code], refused)
		})
	}
}

func TestAGameDoesNotWaitForItsThread(t *testing.T) {
	long(t)
	t.Parallel()
	for name, spoil := range map[string]func(*rig){
		"a long rate limit": func(n *rig) { n.fail(standin.StartThreadFromMessage, standin.Fault{RetryAfter: 140 * time.Second}) },
		"a server error":    func(n *rig) { n.fail(standin.StartThreadFromMessage, standin.Fault{Status: 500}) },
		"an unknown code":   func(n *rig) { n.fail(standin.StartThreadFromMessage, standin.Fault{Code: 99999}) },
		"no right to post":  func(n *rig) { n.channel.SetPermissions(standin.Invited &^ standin.SendInThreads) },
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			g := n.lobby("tickets thread:true", n.people(3)...)
			spoil(n)
			g.people[0].tap(g.board(), "Start")
			for range 16 {
				n.wait(500 * time.Millisecond)
			}
			n.says(g.board(), "Round 1", "play stays here", "!AutoMod")
		})
	}
}

func TestAGameDoesNotWaitForAThreadWhoseRequestHangs(t *testing.T) {
	n := newRig(t)
	g := n.lobby("tickets thread:true", n.people(3)...)
	held, release := n.hold(func(r standin.Request) bool { return r.Route == standin.StartThreadFromMessage })
	defer release()
	must(g.people[0].Tap(g.board(), "Start"))
	n.until("the request hangs", func() bool { return held.Load() == 1 })
	n.wait(5 * time.Second)
	n.says(g.board(), "Round 1", "play stays here")
}

func TestABoardThatIsDeletedBeforeItsReplyCameIsPostedWithANewNonce(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{LoseReply: true, Status: 502})
	g.round()
	g.board().Delete()
	n.discord.SetFaults(nil)
	n.wait(time.Second)
	n.wait(time.Second)
	n.says(g.board(), "Round 2", n.closing(turnTime))
}

func TestOnlyAPingThatWasSentStartsARolesRest(t *testing.T) {
	n := newRig(t)
	role, staff, ada, fan := n.server.AddRole("Players", true), n.server.AddRole("Staff", false), n.person("Ada"), n.person("Fan")
	fan.Join(n.server, standin.Member{Roles: []*standin.Role{role}})
	ada.Join(n.server, standin.Member{Roles: []*standin.Role{staff}})
	hidden := n.server.AddChannel("staff")
	hidden.ShowOnlyTo(staff)
	n.restart(0)
	n.admin().run("/admin defaults role:" + role.ID)
	n.says(ada.runIn(hidden, "/play htu"), "!<@&")
	n.fail(standin.AnswerInteraction, standin.Fault{Code: standin.UnknownInteraction})
	ada.abandon(n.channel, "/play htu")
	n.discord.SetFaults(nil)
	ada.run("/play htu")
	equal(n, "calls", n.pings(fan), 1)
}

func TestACardHasTheLimitsAndRemediesOfABoard(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	e := n.night("game:corners", people[:2]...)
	for range 20 {
		people[0].run("/night show")
	}
	equal(n, "cards that were posted", n.telling("### Game night"), 4)

	n.server.BlockWords("Ben")
	people[2].tap(e.card(), "Enter")
	n.says(e.card(), "!Ben")
	n.server.BlockWords()
	people[2].tap(e.card(), "Withdraw")
	n.says(e.card(), "Ben")
}
