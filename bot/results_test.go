package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/table"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/store/model"
)

// duel plays a game of HTU for two, which the clock and seed settle the same way every time.
func (n *rig) duel(people ...*person) *game {
	n.t.Helper()
	n.wait(time.Minute)
	return n.game("htu columns:tu", people...).finish()
}

// count runs a query of one number.
func (n *rig) count(query string) (count int) {
	n.t.Helper()
	if err := n.database().QueryRowContext(context.Background(), query).Scan(&count); err != nil {
		n.t.Fatal(err)
	}
	return count
}

func TestPeopleAreRatedAndComputersAreNot(t *testing.T) {
	n := newRig(t, withPictures)
	people := n.people(2)
	g := n.lobby("prizes", people...)
	people[0].tap(g.board(), "Add computer")
	g.start().finish()
	equal(n, "ratings shown", strings.Count(read(g.board()), "· rating "), 2)
	n.says(people[0].run("/leaderboard"), "Leaderboard · "+shelf[4].Name, "Ada", "Ben", "1 game", "!Otto")
	stats := people[1].run("/stats player:" + people[0].ID)
	n.says(stats, "Stats · Ada", "1 game", "Head to head", "Ben: won", "rating over 1 game: from 1000 to")
	equal(n, "charts", len(stats.Attachments), 1)
}

func TestAGameWithAChosenFirstPlayerIsNotRated(t *testing.T) {
	n := newRig(t)
	ada, ben, zed := n.person("Ada"), n.person("Ben"), n.person("{0} Zed")
	g := n.lobby("htu columns:tu first:"+ben.ID, ada, ben)
	n.says(g.board(), "▲ Ben goes first, so this game is not rated")
	equal(n, "who opens", g.start().upNext(), ben)
	n.says(g.finish().board(), "!rating")
	n.says(ada.run("/stats"), "1 game", "!rating **")

	g = n.lobby("htu columns:tu first:"+zed.ID, ada, ben)
	n.says(g.board(), "{0\\} Zed goes first")
	n.says(g.start().board(), "did not join, so the lot fell to")
}

func TestWhoeverDoesNotPlayToTheEndIsRatedLast(t *testing.T) {
	long(t)
	t.Parallel()
	for _, way := range []string{"leaves", "walks away"} {
		for quitter := range 2 { // the same deal, so one of the two would have won
			t.Run(fmt.Sprint(way, quitter), func(t *testing.T) {
				n := newRig(t)
				g := n.game("htu", n.people(2)...)
				p := g.people[quitter]
				g.playUntil(func() bool { return g.steps() >= 6 })
				if way == "leaves" {
					p.leave()
				}
				for !g.over() {
					if !g.move(p) {
						n.miss()
					}
				}
				n.says(g.board(), p.Name+": did not finish · rating 947 (-53)", "!"+p.Name+" wins")
				var record games.Record
				if err := json.Unmarshal(g.download(), &record); err != nil {
					t.Fatal(err)
				}
				explained := strings.Contains(g.board().Content, p.Name+" did not finish, and so cannot win")
				equal(n, "a seat that came first is told why it did not win", explained, record.Ranks[quitter] == 1)
				n.says(p.run("/history"), "did not finish")
				n.says(p.run("/stats"), "0 wins", "won 0, lost 1")
			})
		}
	}
}

func TestARatingIsAppliedOnceThoughTheBotDiesAsTheGameEnds(t *testing.T) {
	n := newRig(t)
	g := n.game("corners rounds:3", n.people(3)...)
	g.playUntil(func() bool { return g.steps() == 2 })
	n.fail(standin.CreateMessage, standin.Fault{Status: 500})
	lastIn := moves(g.dm(g.people[2]))[0]
	g.round()
	n.crash(time.Minute)
	g.people[2].click(lastIn)
	n.crash(time.Minute)
	n.says(g.board(), "🏆", "rating")
	equal(n, "rated games", n.count(`SELECT sum(games) FROM ratings`), 3)
}

func TestARematchKeepsSeatsAndScoreAndMovesTheFirstSeatOn(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(3)
	ada, ben, cleo := people[0], people[1], people[2]
	g := n.game("htu columns:tu first:"+ada.ID, people...).finish()
	result := g.board()
	n.says(n.person("Zed").tap(result, "Rematch"), "A rematch is for those who played")

	again := n.gameOf(cleo.tap(result, "Rematch"), people...)
	n.says(again.board(), "Columns: TU", "1 win", "▲ Ben", "goes first", "not in yet", "!not rated")
	equal(n, "pings", [3]int{n.pings(ada), n.pings(ben), n.pings(cleo)}, [3]int{1, 1, 0})
	n.says(cleo.tap(result, "Rematch"), "You already have a seat")
	ada.tap(result, "Rematch")
	ben.tap(again.board(), "Join")
	equal(n, "who opens", again.upNext(), ben)
	n.says(again.finish().board(), "Wins this evening")
	wins := 0
	for _, score := range regexp.MustCompile(`(?:Ada|Ben|Cleo) (\d)`).FindAllStringSubmatch(read(again.board()), -1) {
		wins += int(score[1][0] - '0')
	}
	equal(n, "wins this evening", wins, 2)
}

func TestARematchAsksOnceAndHeedsSettings(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	ada, ben, cleo := people[0], people[1], people[2]
	result := n.game("prizes", people...).finish().board()
	ben.tap(ben.run("/settings"), "Turn reminders off")
	for range 3 {
		ada.tap(ada.tap(result, "Rematch"), "Leave")
	}
	equal(n, "pings", [2]int{n.pings(ben), n.pings(cleo)}, [2]int{0, 1})
}

func TestBeingForgottenDoesNotSaveALoserFromARating(t *testing.T) {
	n := newRig(t)
	g := n.game("prizes", n.people(2)...)
	ben := g.people[1]
	g.playUntil(func() bool { return g.steps() == 2 })
	ben.tap(ben.run("/privacy forget"), "Forget me")
	g.people = g.people[:1]
	n.says(g.finish().board(), "rating 1053 (+53)")
	equal(n, "ratings", n.count(`SELECT count(*) FROM ratings`), 1)
}

func TestARematchAloneStartsAtOnce(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	g := n.game("prizes", ada).finish()
	messages := len(g.channel.Messages())
	again := n.gameOf(ada.tap(g.board(), "Rematch"), ada)
	n.says(again.board(), "[Play]", "Otto")
	equal(n, "new messages", len(g.channel.Messages())-messages, 1)
}

func TestALeaderboardOfAThousandPages(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	must(n.database().ExecContext(t.Context(), `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
		INSERT INTO users (id) SELECT i FROM n;
		INSERT INTO guilds (id) VALUES (?);
		INSERT INTO names SELECT users.id, guilds.id, printf('%.28c%04d', '_', users.id) FROM users, guilds;
		INSERT INTO ratings SELECT place, 'htu', user, 25, 8, 2000 - user / 2, user, 0 FROM names`, n.server.ID))
	page, seen := ada.run("/leaderboard"), map[string]bool{}
	n.says(page, "**1st**", "**2nd**", "!**3rd**", "**4th**")
	for {
		for _, name := range regexp.MustCompile(`_(\d{4}):`).FindAllString(read(page), -1) {
			seen[name] = true
		}
		if strings.Contains(read(page), "~[Next ›]~") {
			break
		}
		page = ada.tap(page, "Next ›")
	}
	equal(n, "players listed", len(seen), 1000)
	n.says(page, "**990th**", "**1000th**")
	n.says(ada.tap(page, "Corners"), "Nobody is rated here yet")
}

func TestHistoryPagesReplaysAndDownloads(t *testing.T) {
	long(t)
	n := newRig(t, withPictures)
	people := n.people(3)
	ada := people[0]
	g := n.game("tickets", people...)
	hash := regexp.MustCompile("[0-9a-f]{64}").FindString(read(ada.tap(g.board(), "Details")))
	g.panel(ada)
	g.finish()
	for range 10 {
		n.wait(time.Minute)
		n.game("prizes", people[:2]...).finish()
	}
	page := ada.run("/history")
	n.says(page, "table 11", "table 2**", "!Tickets")
	replay := ada.pick(ada.tap(page, "Next ›"), "1")
	n.says(replay, "The start", "~[‹]~")
	for range 4 {
		replay = ada.tap(replay, "›")
	}
	n.says(replay, "After step 4 of", "Ben", "cheater", ".png")
	equal(n, "private", replay.Ephemeral, true)
	n.says(ada.tap(replay, "»"), "🏆")
	n.says(ada.tap(replay.Latest(), "Recap"), "Page 1 of")

	ada.tap(replay.Latest(), "Download record")
	var record games.Record
	file := ada.Last(n.channel).Attachments[0]
	if err := json.Unmarshal(file.Data, &record); err != nil {
		t.Fatal(err)
	}
	verified(n, file.Data)
	equal(n, "the hash shown before the first move", hash, record.Seed.Hash())
	n.says(ada.tap(g.board(), "Replay"), hash)
}

func TestATableInItsOwnThread(t *testing.T) {
	long(t)
	n := newRig(t)
	g := n.game("tickets thread:true pace:slow", n.people(3)...)
	ada := g.people[0]
	equal(n, "the thread's name", g.channel.Name(), "Tickets, please · Ada's table 1")
	n.says(n.channel.Messages()[0], "Playing in <#"+g.channel.ID+">")
	equal(n, "pings that bring Ada in", n.pings(ada), 1)
	n.says(ada.run("/table show"), "<#"+g.channel.ID+">")
	for range 2 {
		n.wait(time.Hour)
		g.channel.Archive()
		g.round(g.people[2])
		n.wait(6 * time.Second)
		n.says(g.board(), "Thinking: ■ Cleo.")
		g.channel.Archive()
		g.round()
	}
	n.says(g.board(), "Round 3")
	again := n.gameOf(ada.tap(g.finish().board(), "Rematch"), g.people...)
	equal(n, "where the rematch is", again.start().channel, g.channel)
	n.says(again.board(), "Round 1")
	equal(n, "threads", len(n.channel.Threads()), 1)
}

func TestATableInsideAThreadOrAForumPostStaysThere(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	for _, place := range []*standin.Channel{n.channel.AddThread("chat"), n.server.AddForum("forum").AddThread("post")} {
		g := n.lobbyIn(place, "prizes thread:true", people...).start().finish()
		equal(n, "where it was played", g.channel, place)
	}
}

func TestWithoutTheRightToOpenAThreadPlayStaysInTheChannel(t *testing.T) {
	n := newRig(t)
	n.channel.SetPermissions(standin.Invited &^ standin.CreatePublicThreads)
	g := n.game("prizes thread:true", n.people(2)...)
	n.says(g.board(), "Create Public Threads", "so play stays here.\n")
	g.finish()
}

func TestTableShowElsewhereListsYourTables(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	ada := people[0]
	mine, theirs := n.game("corners", people...), n.game("tickets", people...)
	theirs.round(people[1])
	n.lobby("htu", ada)
	n.says(ada.runIn(n.server.AddChannel("chat"), "/table show"),
		"[Corners, table 1](https://discord.com/channels/"+n.server.ID+"/"+n.channel.ID+"/"+mine.board().ID+"): **your move**",
		"waiting for ▲ Ben", "in the lobby")
}

func TestAdminNeedsManageServerEveryTime(t *testing.T) {
	n := newRig(t)
	mod, people := n.admin(), n.people(2)
	n.duel(people...)
	g := n.game("htu", people...)
	for _, path := range []string{"admin channels", "admin defaults", "admin end", "admin reset"} {
		call := standin.Invocation{Channel: n.channel, Path: path, Override: true}
		if path == "admin reset" {
			call.Options = map[string]string{"game": "htu"}
		}
		n.says(people[0].answer(people[0].Invoke(t.Context(), call)), "Manage Server")
	}
	reset, tables := mod.run("/admin reset game:htu"), mod.run("/admin end")
	mod.Join(n.server, standin.Member{})
	n.says(mod.tap(reset, "Reset the leaderboard"), "Manage Server")
	n.says(mod.pick(tables, "2"), "Manage Server")
	n.says(mod.run("/leaderboard"), "Ada")
	n.says(g.board(), "[Hundreds]")

	mod.Join(n.server, standin.Member{ManageServer: true})
	n.says(mod.tap(mod.run("/admin reset game:htu"), "Cancel"), "Nothing was changed")
	n.says(mod.run("/leaderboard"), "Ada")
	n.says(mod.tap(reset, "Reset the leaderboard"), "starts afresh")
	n.says(mod.run("/leaderboard"), "Nobody is rated")
	n.says(people[0].run("/history"), "table 1")
	n.says(mod.pick(tables, "2"), "has been ended")
	n.says(g.board(), "An admin ended")
	n.says(mod.run("/admin end table:2"), "That game is over")
}

func TestAdminSetsChannelsAndDefaults(t *testing.T) {
	n := newRig(t)
	mod, ada, chat := n.admin(), n.person("Ada"), n.server.AddChannel("chat")
	n.says(mod.run("/admin channels add:"+n.channel.ID), "<#"+n.channel.ID+">")
	n.says(mod.run("/admin channels remove:"+chat.ID), "not on the list")
	n.says(ada.runIn(chat, "/play htu"), "games are played in <#"+n.channel.ID+">")
	n.says(ada.runIn(n.channel.AddThread("side"), "/play htu"), "[Join]")
	n.says(mod.run("/admin channels everywhere:true"), "everywhere")

	mod.run("/admin defaults threads:true time:300")
	n.says(mod.run("/admin defaults secrets:channel"), "table:** on", "5 minutes", "in the channel")
	n.says(ada.runIn(chat, "/play corners"), "5 minutes a move", "to a thread", "made here", "!DM")
	n.says(ada.runIn(chat, "/play htu turns:together thread:false secrets:dm"), "!thread", "by DM")
}

func TestAnExportHoldsOnlyWhatItsOwnerMayKnow(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	ada := people[0]
	n.duel(people[:2]...)
	var exports [2]string
	g := n.game("corners", people...)
	ada.tap(g.dm(ada), "50")
	for i, bid := range []string{"25", "100"} {
		people[1].forge(g.dm(people[1]), "move/2/0/"+bid)
		exports[i] = string(ada.run("/privacy export").Attachments[0].Data)
	}
	equal(n, "the export, whatever Ben has sealed", exports[0], exports[1])
	var export struct {
		User    string
		Ratings []struct{ Game string }
		Tables  []struct {
			Sealed string `json:"your_sealed_move"`
			Record json.RawMessage
		}
	}
	if err := json.Unmarshal([]byte(exports[0]), &export); err != nil {
		t.Fatal(err)
	}
	equal(n, "whose", export.User+export.Ratings[0].Game, ada.ID+"htu")
	verified(n, export.Tables[0].Record)
	equal(n, "her sealed move", strings.Contains(export.Tables[1].Sealed, "50"), true)
	equal(n, "seeds", strings.Count(exports[0], `"seed"`), 1)
	equal(n, "others' names and ids", strings.Contains(exports[0], "Ben") || strings.Contains(exports[0], people[1].ID), false)
}

func TestForgetErasesAPersonAndLeavesOthersGamesWhole(t *testing.T) {
	n := newRig(t)
	zed, ben, cleo := n.person("Zebedee"), n.person("Ben"), n.person("Cleo")
	finished, running := n.duel(zed, ben), n.game("tickets", zed, ben, cleo)
	ben.tap(finished.board(), "Rematch")
	n.lobby("htu first:"+zed.ID, cleo)
	n.lobby("htu", zed)
	zed.tap(zed.run("/settings"), "Turn reminders off")

	asked := zed.runIn(zed.DM(), "/privacy forget")
	n.says(zed.run("/stats"), "1 game")
	n.says(zed.tap(asked, "Forget me"), "no longer knows you")
	n.says(running.board(), "● Player 1 left", "!Zebedee")
	n.says(running.dm(zed), "You have left", "!🔒")
	running.people = running.people[1:]
	verified(n, running.finish().download())
	n.says(ben.tap(ben.pick(ben.run("/history"), "1"), "»"), "● Player 1", "▲ Ben")
	n.says(ben.run("/leaderboard game:htu"), "Ben", "!Zebedee")

	n.stop()
	for _, path := range must(filepath.Glob(n.config.Settings.Store.Path + "*")) {
		for _, trace := range []string{"Zebedee", zed.ID, zed.DM().ID} {
			equal(n, trace+" is in "+filepath.Base(path), strings.Contains(string(must(os.ReadFile(path))), trace), false)
		}
	}
}

func TestAServersDataGoesThirtyDaysAfterTheBot(t *testing.T) {
	long(t)
	t.Parallel()
	for name, test := range map[string]struct {
		remove func(n *rig)
		kept   int
	}{
		"removed": {remove: func(n *rig) { n.server.RemoveBot() }},
		"removed while the bot was down": {remove: func(n *rig) {
			n.stop()
			n.server.RemoveBot()
			n.start()
		}},
		"invited back": {kept: 1, remove: func(n *rig) { n.server.RemoveBot() }},
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			n.duel(n.people(2)...)
			removed := func() bool { return must(n.bot.Store.Guilds(t.Context()))[0].Removed }
			test.remove(n)
			n.until("the removal is noted", removed)
			if test.kept > 0 {
				n.server.AddBot()
				n.until("the return is noted", func() bool { return !removed() })
			}
			n.wait(30*24*time.Hour - time.Minute)
			equal(n, "tables a minute before", n.count(`SELECT count(*) FROM tables`), 1)
			n.wait(time.Hour)
			for _, rows := range []string{"tables", "steps", "people", "results", "ratings", "guilds"} {
				equal(n, rows+" kept", min(n.count(`SELECT count(*) FROM `+rows), 1), test.kept)
			}
		})
	}
}

func TestAPlaceThatComputersPlayedForIsNoWin(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	ada, ben := people[0], people[1]
	firsts := func() int { return n.count(`SELECT count(*) FROM results WHERE place = 1 AND user = '` + ben.ID + `'`) }
	for firsts() == 0 {
		g := n.game("prizes", ada, ben)
		g.move(ben)
		must(0, n.bot.Hall.ActOnEach(t.Context(), []model.TableID{g.id}, (*table.Table).Rush))
		n.settle()
		equal(n, "computers have finished the game", g.over(), true)
	}
	n.says(ben.run("/stats"), "0 wins")

	g := n.game("prizes", ada, ben)
	must(0, n.bot.Hall.ActOnEach(t.Context(), []model.TableID{g.id}, (*table.Table).Rush))
	equal(n, "results of a game in which nobody moved", n.count(fmt.Sprint(`SELECT count(*) FROM results WHERE table_id = `, g.id)), 0)
}
