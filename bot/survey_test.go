package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"facedown/bot/internal/testbed/standin"
)

func (p *person) comment(g *game, text string) {
	p.n.t.Helper()
	must(p.Pick(g.board(), "comment"))
	p.answer(p.Submit(context.Background(), text))
}

func TestEveryGamesResultOffersTheSurvey(t *testing.T) {
	inEachGame(t, []string{"corners rounds:3", "tickets", "htu columns:tu", "dice dice:1"}, func(n *rig, command string) {
		ada := n.person("Ada")
		g := n.game(command, ada).finish()
		n.says(ada.pick(g.board(), "fun"), "You said: **Fun**")
	})
}

func TestSharesOfSeveralAnswersDivideByThoseWhoAnswered(t *testing.T) {
	n := newRig(t)
	people := n.people(4)
	g := n.duel(people...)
	n.says(people[0].answer(people[0].Pick(g.board(), "too_long", "fun")), "**Fun, Too long**")
	people[0].comment(g, "Shorter, please")
	people[1].answer(people[1].Pick(g.board(), "too_mean", "too_long"))
	people[1].pick(g.board(), "fun")
	people[2].comment(g, "Only this")
	report, _ := n.report("htu")
	all := report.People.All
	equal(n, "players who answered", all.Answers, 3)
	n.is(all.Opinions[0].Share, 2.0/3, 1)
	n.is(all.Opinions[2].Share, 0, 1)
	n.is(all.Opinions[4].Share, 1.0/3, 1)
}

func TestWhoeverWritesIsToldWhoReadsIt(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	g := n.duel(ada, n.person("Ben"))
	form := must(ada.Tap(ada.pick(g.board(), "fun"), "Write a comment")).Modal
	equal(n, "the admins are named", strings.HasPrefix(form.Parts[0].Content, "This server's admins and whoever runs the bot can read this"), true)
	ada.answer(ada.Submit(t.Context(), "First thoughts"))
	form = must(ada.Pick(g.board(), "comment")).Modal
	equal(n, "what the form starts with", form.Parts[1].Input.Value, "First thoughts")
	n.says(ada.answer(ada.Submit(t.Context(), "")), "No comment of yours")
	equal(n, "comments, and opinions", [2]int{n.count(`SELECT count(*) FROM comments`), n.count(`SELECT count(*) FROM opinions`)}, [2]int{0, 1})

	cleo := n.person("Cleo")
	n.says(cleo.pick(g.board(), "comment"), "Only those who played")
	n.says(cleo.forge(g.board(), fmt.Sprint("comment/", g.id)), "Only those who played")
}

func TestCommentsStayTextAndHaveNoNames(t *testing.T) {
	n := newRig(t)
	people, mod := n.people(2), n.admin()
	g := n.duel(people...)
	people[0].comment(g, "# @everyone\n[a](https://b.c) {0}\x1b[2J '); --")
	people[1].comment(g, strings.Repeat("*", 300))
	page := mod.tap(mod.run("/admin playtest"), "Comments")
	n.says(page, `“\# \@everyone \[a\](https\://b.c) {0}\[2J '); --”`, strings.Repeat(`\*`, 300), "2 players · Columns: TU", "!Ada", "!Ben")
	report, _ := n.report("htu")
	told := report.Text(false) + string(must(json.Marshal(report)))
	equal(n, "in the report's text and JSON", strings.Count(told, "# @everyone [a](https://b.c) {0}[2J"), 2)
	equal(n, "a name or an id", strings.Contains(told, "Ada") || strings.Contains(told, people[0].ID), false)
}

func TestACommentIsExportedAndGoesWithItsWriterOrByItsServersAdmin(t *testing.T) {
	n := newRig(t)
	people, mod := n.people(4), n.admin()
	g := n.duel(people...)
	for i, text := range []string{"Oldest", "Rude", "Forgotten", "Newest"} {
		people[i].comment(g, text)
	}
	page := mod.tap(mod.run("/admin playtest"), "Comments")
	n.says(page, "Newest", "!Oldest")
	n.says(mod.tap(page, "Next ›"), "Oldest", "!Newest")

	export := people[2].run("/privacy export").Attachments[0].Data
	equal(n, "their own in the export, and another's", [2]int{bytes.Count(export, []byte("Forgotten")), bytes.Count(export, []byte("Rude"))}, [2]int{1, 0})
	people[2].tap(people[2].run("/privacy forget"), "Forget me")

	stranger, elsewhere := people[0], n.discord.AddServer("Others")
	stranger.Join(elsewhere, standin.Member{ManageServer: true})
	there := stranger.runIn(elsewhere.AddChannel("games"), "/help")
	n.says(stranger.forge(there, "askuncomment/htu/0/2"), "no longer there")
	n.says(stranger.forge(there, "uncomment/htu/0/2"), "There are none")
	stranger.forge(g.board(), "uncomment/htu/0/2")

	page = mod.tap(mod.run("/admin playtest"), "Comments")
	n.says(page, "Rude", "!Forgotten")
	n.says(mod.tap(mod.pick(page, "2. Rude"), "Remove"), "Newest", "Oldest", "!Rude")
	equal(n, "comments", n.count(`SELECT count(*) FROM comments`), 2)
}

func TestTheSurveyAndAReportsPhasesAndFiguresAreInTheReadersLanguage(t *testing.T) {
	inEachGame(t, []string{"corners rounds:3", "tickets", "htu columns:tu"}, func(n *rig, command string) {
		id, mod := strings.Fields(command)[0], n.speaker("Ада", "ru")
		mod.Join(n.server, standin.Member{ManageServer: true})
		g := n.lobbyByIDs(command, mod)
		g.playByIDs()
		form := must(mod.Pick(g.board(), "comment")).Modal
		said := form.Title + form.Parts[0].Content + form.Parts[1].Label
		for _, page := range []int{1, 3} {
			said += mod.forge(mod.run("/help"), fmt.Sprintf("playtest/%s/%d/0", id, page)).Content
		}
		said = strings.ReplaceAll(said, must(n.bot.Game(id)).In("ru").Name, "")
		for _, word := range latinWords(said) {
			equal(n, "English in "+said, word, strings.ToUpper(word)) // HTU's columns are letters
		}
	})
}
