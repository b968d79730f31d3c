package screen

import (
	"cmp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestNamesAreShownLiterally(t *testing.T) {
	for written, want := range map[string]string{
		"Ada":                       "Ada",
		"**bold** _it_":             `\*\*bold\*\* \_it\_`,
		`back\slash`:                `back\\slash`,
		"<t:1:R> :smile:":           `\<t\:1\:R\> \:smile\:`,
		"two\nlines":                "two lines",
		"\u202eevil":                "evil",
		"\u200b\u2066":              "Someone",
		"\u3164\u2800 \u200d\u0301": "Someone",
		"Ada\u200d":                 "Ada",
		"Ben (he/him)":              "Ben (he/him)",
		"discord.gg/x":              `discord.gg\/x`,
		"👩\u200d🚀":                  "👩\u200d🚀",
		"שרה":                       "\u2068שרה\u2069",
	} {
		if got := string(Reader{}.Name(written)); got != want {
			t.Errorf("%q is shown as %q, want %q", written, got, want)
		}
	}
}

func TestClipCountsAsDiscordDoes(t *testing.T) {
	for _, test := range []struct {
		text  string
		limit int
		want  string
	}{{"abcd", 4, "abcd"}, {"abcde", 4, "abc…"}, {"龍龍龍龍", 4, "龍龍龍龍"}, {"🎲🎲🎲", 4, "🎲…"}} {
		if got := Clip(test.text, test.limit); got != test.want {
			t.Errorf("%q within %d is %q, want %q", test.text, test.limit, got, test.want)
		}
	}
}

// A name never brings live Markdown, a line break or a change of direction with it, and reads back as it was cleaned.
func FuzzName(f *testing.F) {
	for _, seed := range []string{"`@everyone", "<@&1>", "||x||", "[a](https://b.example)", "\\*", "\u202e", "\xff", strings.Repeat("🎲", 40)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		var read strings.Builder
		escaped := false
		for _, r := range strings.TrimSuffix(strings.TrimPrefix(string(Reader{}.Name(written)), "\u2068"), "\u2069") {
			switch {
			case !escaped && r == '\\':
				escaped = true
				continue
			case !escaped && strings.ContainsRune("*_~`|<>[]@:#", r), unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\u2028':
				t.Fatalf("%q is shown with a live %q", written, r)
			}
			escaped = false
			read.WriteRune(r)
		}
		if got := read.String(); got != cmp.Or(Clean(written), "Someone") || got == "" || !utf8.ValidString(got) || !fits(got, maxName) {
			t.Errorf("%q reads back as %q", written, got)
		}
	})
}
