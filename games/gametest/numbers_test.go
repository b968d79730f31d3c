package gametest

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"facedown/games"
)

func number(name string, least, usual, most int) games.Option {
	return games.Option{Name: name, About: "A number", Min: least, Max: most, Default: func(int) int { return usual }}
}

// withPrize is a sound game whose rules take its two numbers from the table.
func withPrize() Subject {
	subject := subjectWith("")
	subject.Game.Options = []games.Option{number("prize", 1, 5, 9), number("tries", 1, 3, 4)}
	subject.Game.RulesWith = func(options games.Options) []games.Page {
		return []games.Page{{Title: "Rules", Body: games.Say("Win **%s coins** in %s tries.", options["prize"], options["tries"])}}
	}
	subject.Game.Rules = subject.Game.RulesWith(games.Options{"prize": "5", "tries": "3"})
	return subject
}

func TestWordsMayNotKeepANumberThatAnOptionChanges(t *testing.T) {
	if err := withPrize().check(1); err != nil {
		t.Fatalf("with no fault: %v", err)
	}
	for want, slip := range map[string]func(*games.Game){
		`"Win 5 coins" keeps its 5 when the option prize`: func(g *games.Game) { g.RulesWith = nil },
		`"for 5 coins" keeps its 5 when the option prize`: func(g *games.Game) { g.Pitch = "Guess for 5 coins." },
		`"in 3 tries" keeps its 3 when the option tries`: func(g *games.Game) {
			g.RulesWith = func(options games.Options) []games.Page {
				return []games.Page{{Title: "Rules", Body: games.Say("Win **%s coins** in 3 tries.", options["prize"])}}
			}
		},
		`"gets 5" keeps its 5 when the option prize`: func(g *games.Game) {
			g.Words = fstest.MapFS{"words/en.toml": {Data: []byte(`won = "{who} gets 5."`)}}
		},
	} {
		subject := withPrize()
		slip(&subject.Game)
		if err := subject.checkNumbers(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestANumberThatMeansSomethingElseCanBeListed(t *testing.T) {
	subject := withPrize()
	subject.Game.Pitch, subject.Fixed = "Guess a digit in 5 minutes.", []string{"5 minutes"}
	if err := subject.check(1); err != nil {
		t.Error(err)
	}
}

func TestSetupsHaveEverySizeValueAndEndAndThenMixes(t *testing.T) {
	game := games.Game{Min: 2, Max: 4, Options: []games.Option{{Name: "style", Values: []games.Value{{Name: "plain"}, {Name: "fancy"}}}}}
	for i := range 10 {
		game.Options = append(game.Options, number("n"+strconv.Itoa(i), 1, 5, 9))
	}
	all, err := setups(game, 40)
	if err != nil || len(all) != 40 {
		t.Fatalf("got %d setups, want 40: %v", len(all), err)
	}
	for what, holds := range map[string]func(games.Setup) bool{
		"the smallest table":   func(s games.Setup) bool { return s.Players == 2 },
		"the largest table":    func(s games.Setup) bool { return s.Players == 4 },
		"one number at an end": func(s games.Setup) bool { return s.Options["n9"] == "9" && s.Options["n0"] == "5" },
		"all at the least":     func(s games.Setup) bool { return s.Options["n9"] == "1" && s.Options["n0"] == "1" },
		"a mix":                func(s games.Setup) bool { return s.Options["style"] == "fancy" && s.Options.Int("n0")%4 != 1 },
	} {
		if !slices.ContainsFunc(all, holds) {
			t.Errorf("no setup has %s", what)
		}
	}
}
