package bot

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/screen"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/games/words"
)

// speaker is a person whose Discord has a locale.
func (n *rig) speaker(name, locale string) *person {
	p := n.person(name)
	p.SetLocale(locale)
	return p
}

// isIn fails unless a message of the table has its title, and every word, in a language.
func (g *game) isIn(language games.Language, m *standin.Message) {
	g.n.t.Helper()
	voice := screen.Catalogue.In(language)
	got, _, _ := strings.Cut(read(m), "\n")
	titled := false
	for _, game := range shelf {
		for _, key := range []string{"table.title", "table.title_host"} {
			title := voice.Plain(key, words.Arg("game", game.In(language).Name), words.Arg("host", g.people[0].Name), words.Arg("table", int(g.id)))
			titled = titled || strings.HasSuffix(got, strings.ReplaceAll(title, "\u00a0", " "))
		}
	}
	if strays := vocabularyOf(language).strays(m.Text()); !titled || len(strays) > 0 {
		g.n.t.Fatalf("want %s, with none of %q, in:\n%s", language, strays, read(m))
	}
}

func TestThreeLanguagesShareOneBoardAndHaveThreePanels(t *testing.T) {
	n := newRig(t, withoutSchema)
	languages := []games.Language{"de", "ru", "ja"}
	people := []*person{n.speaker("Ada", "de"), n.speaker("Ben", "ru"), n.speaker("Cleo", "ja")}
	g := n.lobbyByIDs("tickets", people...)
	g.playByIDs()
	for _, m := range g.messages() {
		g.isIn("de", m)
	}
	equal(n, "boards with buttons", len(slices.DeleteFunc(g.messages(), func(m *standin.Message) bool { return len(m.Rows) == 0 })), 1)
	for i, p := range people {
		panels := n.history(func(c standin.Change) bool { return c.Message.Audience == p.User && g.owns(c.Message) })
		equal(n, p.Name+" had a panel for every round", len(panels) > 4, true)
		for _, m := range panels {
			g.isIn(languages[i], m)
		}
	}
}

func TestAPlayerReadsTheirChoiceElseTheirDiscordsLanguage(t *testing.T) {
	long(t)
	n := newRig(t, withoutSchema)
	for _, test := range []struct {
		locale  string
		choices []string
		want    games.Language
	}{
		{"fr", nil, "fr"},
		{"pt-BR", nil, "pt-BR"},
		{"es-ES", nil, "es"},
		{"es-419", nil, "es-419"},
		{"en-GB", nil, "en"},
		{"tlh", nil, "en"},
		{"fr", []string{"ja"}, "ja"},
		{"fr", []string{"en"}, "en"},
		{"fr", []string{"ja", screen.AnyLanguage}, "fr"},
	} {
		t.Log(test)
		ben := n.speaker("Ben", test.locale)
		for _, choice := range test.choices {
			ben.click(standin.Click{Message: ben.run("/settings"), CustomID: "language/menu", Values: []string{choice}})
		}
		g := n.game("prizes", n.person("Ada"), ben)
		g.isIn("en", g.board())
		g.isIn(test.want, g.dm(ben))
		g.isIn(test.want, g.panel(ben))
	}
}

func TestADMRemembersItsReadersLanguageAcrossARestart(t *testing.T) {
	n := newRig(t, withoutSchema)
	ada, ben := n.person("Ada"), n.speaker("Ben", "ja")
	g := n.lobby("prizes", ada, ben)
	n.restart(time.Second)
	g.isIn("ja", g.start().dm(ben))
	ben.SetLocale("tr")
	next := n.game("prizes", ada, ben)
	next.isIn("tr", next.dm(ben))
}

func TestATableIsInItsOptionElseTheDefaultElseTheServersElseItsHostsLanguage(t *testing.T) {
	long(t)
	n := newRig(t, withoutSchema)
	admin := n.admin()
	for _, test := range []struct {
		option, fallback, server, host string
		want                           games.Language
	}{
		{" language:ja", "ru", "de", "fr", "ja"},
		{" language:en", "ru", "de", "fr", "en"},
		{"", "ru", "de", "fr", "ru"},
		{"", "en", "de", "fr", "en"},
		{"", "auto", "de", "fr", "de"},
		{"", "auto", "es-419", "fr", "es-419"},
		{"", "auto", "en-GB", "fr", "fr"},
		{"", "auto", "tlh", "fr", "fr"},
		{"", "auto", "en-US", "tlh", "en"},
	} {
		t.Log(test)
		n.server.SetLocale(test.server)
		admin.run("/admin defaults language:" + test.fallback)
		g := n.lobbyByIDs("prizes"+test.option, n.speaker("Ada", test.host), n.speaker("Ben", "tr"))
		g.isIn(test.want, g.board())
		n.server.SetLocale("pt-BR") // an open table keeps its language
		g.people[1].click(byVerb(g.board(), "start"))
		g.isIn(test.want, g.board())
	}
}

func TestATableFromTheFirstReleaseStaysEnglishInTheChannel(t *testing.T) {
	long(t)
	n := newRig(t, withoutSchema)
	var was frozen
	if err := json.Unmarshal(must(os.ReadFile("testdata/format1/tables.json")), &was); err != nil {
		t.Fatal(err)
	}
	n.server.SetLocale("ja")
	people := n.people(4)
	for _, p := range people {
		p.SetLocale("ja")
	}
	n.thaw("format1", was.IDs, idsOf(n, people), 0)
	n.wait(time.Second)
	n.admin().run("/admin defaults language:ja")
	old := was.Tables[slices.IndexFunc(was.Tables, func(table frozenTable) bool { return table.Step > 0 && table.Record == nil })]
	g := &game{n: n, id: old.ID, channel: n.channel, people: people[:old.People]}
	people[0].forge(people[0].run("/help"), fmt.Sprint("table/show/", g.id))
	g.isIn("ja", g.panel(people[1]))
	for !g.over() {
		g.isIn("en", g.board())
		g.moveByIDs()
	}
	g.isIn("en", g.board())
}

func TestEachPanelIsInItsPlayersLanguageAndWithTheirChoiceOfPictures(t *testing.T) {
	n := newRig(t, withPictures)
	ada, ben, cleo := n.person("Ada"), n.polyglots(words.MadeUp, 1)[0], n.person("Cleo")
	cleo.tap(cleo.run("/settings"), "Words in place of pictures")
	g := n.game("tickets", ada, ben, cleo)
	n.says(g.board(), "Round 1", ".png")
	n.says(g.dm(ada), "Round 1", ".png", "!You are **")
	n.says(g.dm(ben), "!Round", ".png")
	n.says(g.dm(cleo), "Round 1", "!.png", "You are **■ Cleo", "4 cheaters")
	n.says(ada.forge(ada.run("/settings"), "language/menu", string(words.MadeUp)), "!settings")
	n.says(g.panel(ada), "!Round")
}

func TestWhatAChannelSeesIsInTheServersLanguage(t *testing.T) {
	n := newRig(t)
	g := n.game("prizes", n.people(2)...).finish()
	n.server.SetLocale(string(words.MadeUp))
	ada := g.people[0]
	n.says(ada.run("/leaderboard"), "Ada", "!Leaderboard")
	n.says(ada.run("/history"), "History")
	n.admin().run("/admin defaults language:en")
	n.says(ada.run("/stats"), "Stats")
}
