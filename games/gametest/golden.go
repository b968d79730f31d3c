package gametest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"facedown/games"
)

// Playthrough is one game between Normal computers, told as the channel and
// the player in seat 0 see it, from the rules to the recap.
type Playthrough struct {
	Game    games.Game
	Players int
	Options games.Options // those left out get their defaults
	Seed    int           // picks the game
}

// Golden compares a playthrough with a file, which the flag -update rewrites.
// With the flag -language, it prints the playthrough in that language instead.
func Golden(t *testing.T, file string, playthrough Playthrough) {
	t.Helper()
	language := games.Language(*languageFlag)
	got, err := playthrough.tell(language)
	if err != nil {
		t.Fatal(err)
	}
	if language != "" {
		t.Skip("\n" + got)
	}
	if *updateFlag {
		if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(filepath.Clean(file))
	if err != nil {
		t.Fatalf("%v; run this test with -update to write it", err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r\n", "\n"), got); diff != "" {
		t.Errorf("%s differs (-file +game); if the game is right, run this test with -update:\n%s", file, diff)
	}
}

func (p Playthrough) tell(language games.Language) (string, error) {
	p.Game = p.Game.In(language)
	seed := seedOf(p.Seed)
	setup, err := p.Game.Setup(p.Players, seed.First(max(p.Players, 1)), p.Options)
	if err != nil {
		return "", err
	}
	teller := teller{match: p.Game.Deal(setup, seed), language: language}
	for seat, name := range games.Examples() {
		teller.names = append(teller.names, games.Seat(seat).Symbol()+" "+name)
	}
	teller.say("", games.Say("%s for %d players, as %v sees it", p.Game.Name, p.Players, reader))
	for _, option := range p.Game.Options {
		teller.say("", games.Say("%s: %s", option.Name, setup.Options[option.Name]))
	}
	teller.pages("Rules", p.Game.RulesFor(p.Options))
	for teller.board(); !teller.match.Over(); teller.board() {
		moves := games.Moves{}
		for _, seat := range teller.match.State.Waiting() {
			moves[seat] = teller.move(seat)
		}
		if _, err := teller.match.Play(moves); err != nil {
			return "", err
		}
	}
	for seat, rank := range teller.match.State.Ranks() {
		teller.say("", games.Say("Place %d: %v, %s", rank, games.Seat(seat), teller.last.Scores[seat]))
	}
	teller.pages("Recap", games.In(teller.match.State, language).Recap())
	return teller.told.String(), nil
}

// reader is the seat whose private panels a playthrough shows.
const reader games.Seat = 0

// panelMargin sets the reader's panel apart from what the channel sees.
const panelMargin = "    | "

type teller struct {
	match    *games.Match
	language games.Language
	names    []string
	last     games.Scene // the board as last told
	told     strings.Builder
}

func (t *teller) say(margin string, parts ...games.Text) {
	for line := range strings.Lines(games.Lines(parts...).Fill(t.names)) {
		t.told.WriteString(strings.TrimRight(margin+line, " \n") + "\n")
	}
}

func (t *teller) heading(rule, title string) {
	fmt.Fprintf(&t.told, "\n%s %s %[1]s\n", strings.Repeat(rule, 8), title)
}

func (t *teller) pages(what string, pages []games.Page) {
	for _, page := range pages {
		t.heading("=", what+": "+page.Title)
		t.say("", page.Body, alt(page.Picture))
	}
}

// board tells the channel's message. An edit repeats the story only if it has changed.
func (t *teller) board() {
	scene := games.In(t.match.State.View(games.Everyone), t.language).Scene()
	story := scene.Story
	if t.match.Step == 0 || scene.Chapter > t.last.Chapter {
		t.heading("=", "New message")
	} else {
		t.heading("-", "edited")
		if story == t.last.Story {
			story = ""
		}
	}
	t.say("", games.Join("\n\n", story, games.Lines("**"+scene.Phase+"**", scene.Position, alt(scene.Picture))))
	t.say("", aside("Latest", scene.Latest), aside("Tip", scene.Tip))
	if scene.Kept != t.last.Kept {
		t.say("", aside("Kept", scene.Kept))
	}
	t.last = scene
}

// move chooses a seat's move, and tells as much of the choosing as the reader sees.
func (t *teller) move(seat games.Seat) games.Move {
	state := t.match.State
	view := games.In(state.View(seat), t.language)
	if state.Forced(seat) {
		move := games.OnlyMove(view)
		t.say("  > ", games.Say("%v, forced: %s", seat, view.Describe(move)))
		return move
	}
	move := games.Normal.Choose(view, t.match.Whim(seat))
	asked := 0
	if !state.Secret() {
		t.say("", games.Say("%v: ", seat)+offer(view.Ask(nil), move[0]))
		asked = 1
	}
	if seat == reader && asked < len(move) {
		scene := view.Scene()
		if scene.Position == t.last.Position {
			scene.Position = ""
		}
		if scene.Tip == t.last.Tip {
			scene.Tip = ""
		}
		t.say(panelMargin, games.Say("Panel of %v", seat), scene.Position, scene.Secrets, alt(scene.Picture), aside("Tip", scene.Tip))
		for ; asked < len(move); asked++ {
			t.say(panelMargin, offer(view.Ask(slices.Clone(move[:asked])), move[asked]))
		}
	}
	t.say("  > ", games.Say("%v: %s", seat, view.Describe(move)))
	return move
}

// offer tells a step, with the choice that is taken in double brackets.
func offer(step *games.Step, pick int) games.Text {
	told := step.Prompt
	for i, choice := range step.Choices {
		label := "[" + games.Join(" · ", choice.Label, choice.Detail) + "]"
		if choice.Pick == pick {
			label = "[" + label + "]"
		}
		if i == 0 || choice.NewRow || step.Menu {
			told += "\n" + label
		} else {
			told += " " + label
		}
	}
	return told
}

func alt(picture *games.Picture) games.Text {
	if picture == nil {
		return ""
	}
	return aside("Picture", picture.Alt)
}

func aside(what, text games.Text) games.Text {
	if text == "" {
		return ""
	}
	return "(" + what + ": " + text + ")"
}
