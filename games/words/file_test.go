package words_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestATranslationIsReadAsItWasSavedOrRefused(t *testing.T) {
	for saved, want := range map[encoding.Encoding]string{
		unicode.UTF8BOM: review(coins + won),
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM): review(coins + won),
		charmap.Windows1251: "save the file as UTF-8",
	} {
		russian, err := saved.NewEncoder().String(coins + won)
		if err != nil {
			t.Fatal(err)
		}
		if got := review(russian); !strings.Contains(got, want) {
			t.Errorf("in %v: got %s, want %q", saved, got, want)
		}
	}
}

func TestAFileThatIsDeeplyNestedOrHugeIsRefused(t *testing.T) {
	for russian, want := range map[string]string{
		"a = " + strings.Repeat("[", 20_000):                                     "nested",
		"a = " + strings.Repeat("[", 9000) + strings.Repeat("]", 9000):           "nested",
		"a = " + strings.Repeat("{a=", 9000) + "'x'" + strings.Repeat("}", 9000): "nested",
		strings.Repeat("a.", 20_000) + "a = 'x'":                                 "nested",
		strings.Repeat("a = 'x'\n", 50_000):                                      "too large",
		strings.Repeat("#", 1<<20+1):                                             "over 1 MiB",
	} {
		if got := review(russian); !strings.Contains(got, want) {
			t.Errorf("%.20s: got %.200s, want %q", russian, got, want)
		}
	}
}
