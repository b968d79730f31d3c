package gametest

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"facedown/games"
)

// A fault is one way for a game to break the contract.
type fault string

// guess is a game with a fault. Two seats each guess a hidden digit once, in
// turn; each move is a digit and then a confirmation.
type guess struct {
	Fault   fault
	Digit   int
	Guesses [2]int
	Made    int
	unsaved int
}

type guessView struct {
	fault       fault
	asked       bool
	made, leak  int
	seat        games.Seat
	sharedState *[2]int
}

type guessed struct{ Digits []int }

func (guessed) Kind() string { return "guess" }

// unless gives right, or wrong if the game has a certain fault.
func unless[T any](has, certain fault, right, wrong T) T {
	if has == certain {
		return wrong
	}
	return right
}

func (g *guess) Waiting() []games.Seat {
	if g.Made >= 2 && g.Fault != "endless" {
		return nil
	}
	return unless(g.Fault, "two seats in an open move", []games.Seat{games.Seat(g.Made % 2)}, []games.Seat{0, 1})
}

func (g *guess) Secret() bool           { return g.Fault == "sealed move on the board" }
func (g *guess) Forced(games.Seat) bool { return g.Fault == "forced with a choice" }
func (g *guess) Ranks() []int           { return unless(g.Fault, "ranks from 0", []int{1, 1}, []int{0, 0}) }

func (g *guess) Recap() []games.Page {
	return unless(g.Fault, "no recap", []games.Page{{Title: "Recap", Body: "That was it."}}, nil)
}

func (g *guess) Apply(moves games.Moves, _ *rand.Rand) []games.Event {
	g.Guesses[g.Made%2] = moves[games.Seat(g.Made%2)][0] + g.unsaved
	g.unsaved = unless(g.Fault, "unsaved field", 0, 1)
	g.Made++
	return []games.Event{guessed{Digits: unless(g.Fault, "null in an event", g.Guesses[:], nil)}}
}

func (g *guess) View(seat games.Seat) games.View {
	return guessView{
		fault: g.Fault, seat: seat, made: g.Made,
		asked: slices.Contains(g.Waiting(), seat) ||
			seat == games.Everyone && len(g.Waiting()) > 0 && g.Fault != "open move off the board",
		leak:        unless(g.Fault, "secret in a view", 0, g.Digit),
		sharedState: unless(g.Fault, "view shares memory", nil, &g.Guesses),
	}
}

func (v guessView) Ask(draft games.Move) *games.Step {
	if !v.asked || len(draft) == 2 {
		return nil
	}
	if len(draft) == 1 {
		label := unless[games.Text](v.fault, "long label", "Yes", "{0} and {1}, are you sure?")
		return &games.Step{Prompt: "Sure?", Choices: unless(v.fault, "dead end", []games.Choice{{Label: label}}, nil)}
	}
	step := &games.Step{Prompt: unless[games.Text](v.fault, "stranger", "Which digit?", "Which digit, {2}?")}
	for digit := range unless(v.fault, "too many choices", 10, 26) {
		step.Choices = append(step.Choices, games.Choice{Pick: unless(v.fault, "twin picks", digit, 0), Label: games.Say("%d", digit)})
	}
	return step
}

func (v guessView) Scene() games.Scene {
	return games.Scene{
		Chapter:  unless(v.fault, "falling chapter", unless(v.fault, "no last chapter", v.made, 0), -v.made),
		Story:    unless(v.fault, "private story", "A guess.", games.Say("Seat %d.", int(v.seat)+2)),
		Phase:    "Guessing",
		Position: unless(v.fault, "long scene", "", games.Text(strings.Repeat("{0}", 61))),
		Scores:   unless(v.fault, "no scores", []games.Text{"a guess", "a guess"}, nil),
		Picture: &games.Picture{Alt: "A dot", Draw: func([]string) image.Image {
			return unless[image.Image](v.fault, "blank picture", image.NewGray(image.Rect(0, 0, 1, 1)), nil)
		}},
	}
}

func (v guessView) Describe(move games.Move) games.Text {
	return games.Say("the %d", move[unless(v.fault, "panic", 0, 2)])
}

func (v guessView) Choose(level games.Level, rng *rand.Rand) games.Move {
	if level != games.Hard {
		return games.Move{rng.IntN(10), 0}
	}
	return games.Move{unless(v.fault, "moody computer", 5, rand.IntN(10)), unless(v.fault, "illegal computer", 0, 1)}
}

func (v guessView) Hint(*rand.Rand) (games.Move, games.Text) {
	return unless(v.fault, "illegal hint", games.Move{5, 0}, games.Move{5}), "It is in the middle."
}

func subjectWith(f fault) Subject {
	return Subject{
		Game: games.Game{
			ID: "guess", Name: "Guess", Pitch: "Guess a digit.", Credit: "traditional", Min: 2, Max: 2,
			Rules: []games.Page{{Title: "Rules", Body: "Guess."}},
			New:   func(_ games.Setup, chance *rand.Rand) games.State { return &guess{Fault: f, Digit: chance.IntN(10)} },
			Load:  games.FromJSON[guess],
		},
		Conserved: func(games.State) error { return unless(f, "lost card", nil, errors.New("a card is missing")) },
		Redraw: func(state games.State, _ games.Seat, rng *rand.Rand) {
			g, _ := state.(*guess)
			g.Digit = unless(f, "idle redraw", rng.IntN(10), g.Digit)
		},
	}
}

func TestASoundGamePasses(t *testing.T) { Check(t, subjectWith("")) }

func TestEveryFaultIsFound(t *testing.T) {
	for f, want := range map[fault]string{
		"endless":                   "does not end",
		"lost card":                 "a card is missing",
		"unsaved field":             "saving and loading changed the events",
		"null in an event":          "no null",
		"panic":                     "panic: runtime error",
		"two seats in an open move": "an open move waits for",
		"sealed move on the board":  "Everyone: asked for a move",
		"open move off the board":   "not asked the same",
		"forced with a choice":      "forced, but has 10 choices",
		"dead end":                  "a dead end",
		"twin picks":                "offered twice",
		"too many choices":          "26 choices",
		"secret in a view":          "a secret changed the view",
		"view shares memory":        "Apply changed an earlier view",
		"idle redraw":               "too little was redrawn",
		"moody computer":            "look the same",
		"illegal computer":          "hard chose the illegal move",
		"illegal hint":              "the hint for seat",
		"falling chapter":           "the chapter fell",
		"no last chapter":           "did not rise",
		"private story":             "is not the board's chapter",
		"stranger":                  "not at the table",
		"long label":                "80 fit",
		"long scene":                "4000 fit",
		"blank picture":             "the picture is empty",
		"no scores":                 "a score a seat",
		"ranks from 0":              "should be written [1 1]",
		"no recap":                  "the recap must have",
	} {
		if err := subjectWith(f).check(100); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a complaint with %q", f, err, want)
		}
	}
}

func TestOnlyAGameWithSecretsNeedsARedraw(t *testing.T) {
	subject := subjectWith("")
	subject.Redraw = nil
	if err := subject.check(4); err == nil || !strings.Contains(err.Error(), "set Subject.Redraw") {
		t.Errorf("with a secret: got %v", err)
	}
	subject.Game.New = func(games.Setup, *rand.Rand) games.State { return &guess{} }
	Check(t, subject)
	subject.Redraw = func(games.State, games.Seat, *rand.Rand) {}
	Check(t, subject)
}

func TestAnAuthorsSlipGetsAMessageThatSaysWhatToDo(t *testing.T) {
	for want, slip := range map[string]func(*Subject){
		"set Subject.Conserved": func(s *Subject) { s.Conserved = nil },
		"at most 6 seats":       func(s *Subject) { s.Game.Max = 8 },
		"small letters":         func(s *Subject) { s.Game.ID = "My/Game" },
		"though FaceUp says": func(s *Subject) {
			*s = subjectWith("sealed move on the board")
			s.Game.FaceUp = func(games.Setup) bool { return true }
		},
	} {
		subject := subjectWith("")
		slip(&subject)
		if err := subject.check(1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
