package bot

import (
	"slices"
	"strings"
	"testing"

	"facedown/bot/internal/testbed/standin"
)

func TestAwkwardNicknamesAreShownLiterallyAndMentionNobody(t *testing.T) {
	nicks := []string{"`@everyone", "<@&1> ||x|| {0}", "[a](https://b.example)", strings.Repeat("龍", 32), "\u202eevil", strings.Repeat("*", 32)}
	shown := []string{"\\`\\@everyone", "\\<\\@&1\\> \\|\\|x\\|\\| {0}", "\\[a\\](https\\://b.example)", nicks[3], "★ evil", strings.Repeat("\\*", 32)}
	inEachGame(t, []string{"corners rounds:200", "corners style:paper rounds:5", "tickets", "htu turns:together"}, func(n *rig, command string) {
		game, _ := shelf.Find(strings.Fields(command)[0])
		people := n.people(game.Max)
		for i, p := range people {
			p.Join(n.server, standin.Member{Nick: nicks[i]})
		}
		g := n.lobby(command, people...)
		n.says(g.board(), shown[:game.Max]...)
		g.start()
		for !g.over() {
			if stepOf(g.board()) < 0 {
				g.move()
				continue
			}
			asked := slices.IndexFunc(shown, func(name string) bool { return strings.Contains(read(g.board()), name+"**: ") })
			people[asked].choose(g.board(), people[asked].whim.IntN)
		}
		n.says(g.board(), append(shown[:game.Max:game.Max], "!\u202e")...)
		equal(n, "something is cut short", strings.Contains(g.board().Content, "…"), false)
		n.says(people[0].run("/leaderboard"), shown[0], shown[1])
		people[0].tap(people[0].tap(g.board(), "Replay"), "»")
		pinging := n.history(func(c standin.Change) bool { return c.Message.MentionsEveryone || len(c.Message.Mentions) > 0 })
		equal(n, "messages that mention someone", len(pinging), 0)
	})
}

func TestTwoPlayersOfOneNameAreToldApart(t *testing.T) {
	n := newRig(t)
	n.says(n.game("htu", n.person("Sam"), n.person("sam")).board(), "● Sam\n", "▲ sam 2")
}

func TestEveryListTellsItsPeopleApart(t *testing.T) {
	long(t)
	n := newRig(t, withPictures)
	n.admin().run("/admin daily")
	for _, name := range []string{"Sam", "Sam", "[Tuesday Club of Leeds] Alice", "[Tuesday Club of Leeds] Bruno", "민준", "سارة", "Nguyễn Thảo"} {
		p := n.person(name)
		p.daily()
		n.rate(p, 1100, 5)
	}
	n.nextDay()
	for _, list := range []*standin.Message{newest(n.dailyPosts()), n.admin().run("/leaderboard")} {
		n.says(list, "Sam:", "Sam 2:", "Alice:", "Bruno:", "민준", "سارة", "Nguyễn Thảo")
	}
}
