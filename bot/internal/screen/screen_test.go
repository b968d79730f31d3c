package screen

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/gametest"
	"facedown/games/words"
	"facedown/store/model"
)

var pictured = Reader{Pictures: true}

// still is a view that always shows one scene, and asks for one pick.
type still struct {
	games.View
	scene games.Scene
}

func (v still) Scene() games.Scene { return v.scene }

func (still) Describe(games.Move) games.Text { return "the 75" }

func (still) Ask(games.Move) *games.Step {
	return &games.Step{Prompt: "PROMPT", Places: []games.Text{"25", "75"}, Choices: []games.Choice{{Pick: 75, Label: "75!", Place: 2}}}
}

func sceneWith(complete bool) games.Scene {
	return games.Scene{
		Story: "STORY", Latest: "LATEST", Kept: "KEPT", Tip: "TIP", Phase: "PHASE", Position: "POSITION", Secrets: "SECRETS",
		Picture: &games.Picture{Alt: "ALT", Complete: complete, Draw: func([]string) image.Image { return nil }},
	}
}

func heading(names ...string) table.Heading {
	h := table.Heading{ID: 7, Game: games.Game{ID: "x", Name: "X"}, Status: table.Running, Timed: true, Deadline: time.Unix(1e9, 0)}
	for i, name := range names {
		h.Players = append(h.Players, table.Player{Person: table.Person{User: model.UserID(fmt.Sprint(i + 1)), Name: name}})
	}
	return h
}

func panelOf(scene games.Scene) *table.Panel {
	return &table.Panel{Heading: heading("Ada", "Ben"), View: still{scene: scene}, Secret: true, Asking: true}
}

// says fails unless a message holds each of the phrases. One that starts with ! must be absent.
func says(t *testing.T, m discord.Message, phrases ...string) {
	t.Helper()
	text := m.Content
	for _, embed := range m.Embeds {
		text += "\n" + embed.Description
	}
	for _, row := range m.Rows {
		for _, b := range row.Buttons {
			text += fmt.Sprintf("\n[%s](%s%s)", b.Label, b.ID, b.URL)
		}
	}
	for _, phrase := range phrases {
		if wanted, absent := strings.CutPrefix(phrase, "!"); strings.Contains(strings.ReplaceAll(text, "\u00a0", " "), wanted) == absent {
			t.Errorf("want %q of:\n%s", phrase, text)
		}
	}
}

func TestTheCatalogueHasWhatIsSaidAndNoMore(t *testing.T) {
	gametest.Catalogue(t, files, ".", "../..", "../core", "../table")
}

func TestEveryRefusalOfATableHasItsSentence(t *testing.T) {
	var codes [][]string
	for _, file := range []string{"../table/refusal.go", "refusals.go"} {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		codes = append(codes, regexp.MustCompile(`Refusal += "([\w.]+)"`).FindAllStringSubmatch(string(source), -1)...)
	}
	if len(codes) < 30 {
		t.Fatalf("found only %d refusals", len(codes))
	}
	for _, code := range codes {
		if said := pictured.Refusal(table.Refusal(code[1])).Content; words.Unfilled(said) != "" {
			t.Errorf("%s is said as %q", code[1], said)
		}
	}
}

func TestWordsDoNotRepeatACompletePictureUnlessItFails(t *testing.T) {
	s := pictured.Panel(panelOf(sceneWith(true)), Setting{}, "")
	says(t, s.Message, "LATEST", "PHASE", "PROMPT", "TIP", "!STORY", "!POSITION", "!SECRETS", "[25](nothing/0)\n[75!](move/7/0/75)", "(details/7)")
	says(t, s.Wordy(), "STORY", "PHASE", "POSITION", "SECRETS", "PROMPT", "(move/7/0/75)")
}

func TestAllTheWordsShowWhereNoPictureSaysThem(t *testing.T) {
	detailed := panelOf(sceneWith(true))
	detailed.Details = true
	for name, s := range map[string]Screen{
		"an incomplete picture": pictured.Panel(panelOf(sceneWith(false)), Setting{}, ""),
		"pictures off":          Reader{}.Panel(panelOf(sceneWith(true)), Setting{}, ""),
		"pictures refused":      pictured.Panel(panelOf(sceneWith(true)), Setting{NoFiles: true}, ""),
		"details":               pictured.Panel(detailed, Setting{}, ""),
	} {
		says(t, s.Message, "STORY", "PHASE", "POSITION", "SECRETS", "You are **● Ada**")
		if (s.Picture != nil) != (name == "an incomplete picture") {
			t.Errorf("%s: the picture is %v", name, s.Picture)
		}
	}
}

func TestWordsBeyondAMessagesContentAreNotLost(t *testing.T) {
	scene := sceneWith(false)
	scene.Position = games.Text(strings.Repeat("{0} and {1} have as much to say as an embed can hold.\n", 60))
	p := panelOf(scene)
	p.Heading = heading(strings.Repeat("*", 32), strings.Repeat("🎲", 32))
	s := pictured.Panel(p, Setting{}, "")
	says(t, s.Message, "STORY", "SECRETS", "PROMPT")
	said := strings.Count(s.Content, "can hold.")
	for _, embed := range s.Embeds {
		said += strings.Count(embed.Description, "can hold.")
	}
	if said != 60 || !fits(s.Content, maxContent) || !fits(s.Embeds[0].Description, maxDescription) {
		t.Errorf("%d of 60 lines are shown, with %d bytes of content", said, len(s.Content))
	}
}

func TestAPictureKeepsItsKeyUntilTheStepOrANameChanges(t *testing.T) {
	key := func(change func(*table.Panel)) uint64 {
		p := panelOf(sceneWith(true))
		change(p)
		return pictured.Panel(p, Setting{}, "").Picture.Key
	}
	asked := key(func(*table.Panel) {})
	if key(func(p *table.Panel) { p.Asking, p.Sealed = false, games.Move{75} }) != asked {
		t.Error("sealing a move needs a new picture")
	}
	if key(func(p *table.Panel) { p.Step++ }) == asked || key(func(p *table.Panel) { p.Players[1].Name = "Bo" }) == asked {
		t.Error("an outdated picture would be kept")
	}
}

func TestAPanelSaysWhatIsSoForItsPlayer(t *testing.T) {
	dm := Setting{Guild: "1", Channel: "2", Message: "3", InDM: true}
	for name, test := range map[string]struct {
		arrange func(*table.Panel, *Setting)
		want    []string
	}{
		"a DM begins with whose move it is": {func(*table.Panel, *Setting) {}, []string{"-# 🔒 Your move · X", "channels/1/2/3", "(nodms/7)"}},
		"a computer sealed": {
			func(p *table.Panel, _ *Setting) { p.Asking, p.Sealed, p.Covered = false, games.Move{75}, true },
			[]string{"A computer sealed for you:** the 75", "[Change]", "!Your move"},
		},
		"play went to the channel": {
			func(_ *table.Panel, at *Setting) { at.Elsewhere = true },
			[]string{"Play went to the channel", "[Play here](play/7)", "!PHASE", "!LATEST", "!move/"},
		},
		"knocked out": {
			func(p *table.Panel, _ *Setting) {
				p.Asking, p.View = false, still{scene: games.Scene{Out: true, Tip: "TIP"}}
			},
			[]string{"no move left", "/play", "TIP", "[Leave](quit/7/"},
		},
		"the table's only message": {func(_ *table.Panel, at *Setting) { at.Solo = true }, []string{"[Rules]", "!channels/", "!nodms"}},
	} {
		t.Run(name, func(t *testing.T) {
			p, at := panelOf(sceneWith(true)), dm
			test.arrange(p, &at)
			says(t, pictured.Panel(p, at, "").Message, test.want...)
		})
	}
}

func TestAHintTakesTheRoomOfTheLatestNewsAndARefusalDoesNot(t *testing.T) {
	p := panelOf(sceneWith(true))
	hint := pictured.Hint("the 75", games.Text(strings.Repeat("WHY ", 30)))
	says(t, pictured.Panel(p, Setting{}, hint).Message, "WHY", "PROMPT", "!LATEST")
	says(t, pictured.Panel(p, Setting{}, pictured.Refused(table.ErrIllegal)).Message, "not one of your choices", "LATEST")
}

func TestAVoteGivesLongNamesAsSymbolsOnlyBesideAPicture(t *testing.T) {
	b := &table.Board{Heading: heading("Ada", "Benjamin Franklin", "Cleopatra the Seventh"), View: still{scene: sceneWith(true)}}
	b.Thinking, b.Secret = []games.Seat{0}, true
	b.Polls = []table.Poll{{Motion: table.End, For: []games.Seat{0}, Missing: []games.Seat{1, 2}}}
	s := pictured.Board(b, Setting{})
	says(t, s.Message, "● Ada would like to end the game with no result. Still to agree: ▲ ■.", "!TIP")
	says(t, s.Wordy(), "Still to agree: ▲ Benjamin", "TIP")
}

func TestARetiredBoardKeepsOnlyWhatMayStay(t *testing.T) {
	b := &table.Board{Heading: heading("Ada"), Past: true, View: still{scene: sceneWith(true)}, Story: "STORED"}
	s := pictured.Board(b, Setting{})
	if says(t, s.Message, "KEPT", "!STORY", "!STORED"); s.Picture != nil || len(s.Rows) > 0 {
		t.Error("it has a picture or buttons")
	}
	b.View = nil
	says(t, pictured.Board(b, Setting{}).Message, "STORED")
}

func TestEveryNameAtATableIsVisibleAndDiffers(t *testing.T) {
	h := heading("Ada", "Ada\u200d", "\uff21da\ufe0f", "\u3164", "\u2800", "Player 4")
	got := strings.Join(pictured.cast(&h, Setting{}, maxName).bare, "|")
	if want := "Ada|Ada 2|\uff21da\ufe0f 3|Player 4|Player 5|Player 4 2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesAreEscapedOnlyInMarkdown(t *testing.T) {
	b := &table.Board{Heading: heading("xX_a_Xx", "b_b")}
	b.Status = table.Lobby
	lobby := pictured.Board(b, Setting{})
	says(t, lobby.Message, `xX\_a\_Xx's table 7`)
	plain := pictured.ThreadName(&b.Heading, Setting{}) + lobby.Rows[len(lobby.Rows)-1].Menu.Options[0].Label
	if want := "X · xX_a_Xx's table 7▲\u00a0b_b"; plain != want {
		t.Errorf("got %q, want %q", plain, want)
	}
}

func TestASharedMessagesLanguage(t *testing.T) {
	const caller games.Language = "caller's"
	for _, test := range []struct {
		chosen, guild string
		want          games.Language
	}{{"en", string(words.MadeUp), games.English}, {"", string(words.MadeUp), words.MadeUp}, {"", "en-US", caller}, {"", "tlh", caller}} {
		if got := SharedLanguage(test.chosen, test.guild, caller); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestALongRecapPageIsCutBetweenItsParagraphs(t *testing.T) {
	paragraph := games.Text("{0}\n2\n3\n4\n5\n6")
	page := games.Page{Title: "T", Body: Paragraphs(paragraph, paragraph, paragraph, paragraph), Picture: &games.Picture{}}
	got := Each(pictured.screenfuls([]games.Page{page}, castNamed([]string{"Ada"})), func(p games.Page) string {
		return fmt.Sprint(p.Title, strings.Count(string(p.Body), "{0}"), p.Picture != nil)
	})
	if want := "[T1 true T2 false T1 false]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
