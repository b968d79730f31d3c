package games_test

import (
	"strings"
	"testing"

	"facedown/games"
)

func TestWording(t *testing.T) {
	for _, test := range []struct{ got, want games.Text }{
		{games.Say("%v bids %d", games.Seat(1), 75), "{1} bids 75"},
		{games.Join(", ", "", "a", "", "b"), "a, b"},
		{games.Lines("a", "", "b"), "a\nb"},
		{games.List([]int{}), ""},
		{games.List([]int{1}), "1"},
		{games.List([]int{1, 2}), "1 and 2"},
		{games.List([]games.Seat{0, 1, 2}), "{0}, {1} and {2}"},
		{games.Count(0, "coin"), "0 coins"},
		{games.Count(1, "coin"), "1 coin"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}

func TestFillNamesSeatsAndNothingElse(t *testing.T) {
	names := []string{"Ada", "{0}"}
	for text, want := range map[games.Text]string{
		"{0} beats {1}": "Ada beats {0}",
		"{0}{0}":        "AdaAda",
		"{{0}}":         "{Ada}",
		"{2} {-1} {/}":  "{2} {-1} {/}",
		"{0":            "{0",
	} {
		if got := text.Fill(names); got != want {
			t.Errorf("%q is filled as %q, want %q", text, got, want)
		}
	}
}

func FuzzFill(f *testing.F) {
	f.Add("{0} beats {1}", "Ada", "{0}")
	f.Add("{{1}{2}{", "{", "1}")
	f.Add("{\xff}{0", "", "%v")
	f.Fuzz(func(t *testing.T, text, first, second string) {
		want := strings.NewReplacer("{0}", first, "{1}", second).Replace(text)
		if got := games.Text(text).Fill([]string{first, second}); got != want {
			t.Errorf("%q is filled as %q, want %q", text, got, want)
		}
	})
}
