package words_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"facedown/games"
	"facedown/games/words"
)

const english = `
coins = { one = "a coin", other = "{n} coins" }
[bid]
won = "{who} pays {price:coins}, as {0} did."`

const (
	coins = "coins = { one = '{n} монета', few = '{n} монеты', many = '{n} монет' }\n"
	won   = "bid.won = '{0}, {who}: {price:coins}'\n"
)

func review(russian string) string {
	return fmt.Sprint(catalogue(map[string]string{"en": english, "ru": russian}).Review("ru"))
}

func TestAWrongTranslationIsFound(t *testing.T) {
	for russian, want := range map[string]string{
		coins:                                           "missing   bid.won",
		coins + won + "old = 'x'":                       "unused    old",
		coins + won + `"bid.won" = 'x'`:                 "there twice",
		coins + "bid.won = ":                            "words/ru.toml: line 2",
		coins + "bid.won = '{0} {who}'":                 "{price} is left out",
		coins + "bid.won = '{who} {price}'":             "{0} is left out",
		coins + "bid.won = '{0} {who} {price} {n}'":     "there is no {n}",
		coins + "bid.won = '{0} {who} {price} {кто}'":   "a brace",
		coins + "bid.won = '{0} **{who} {price}'":       "open",
		coins + "bid.won = '{0} {who} {price:money}'":   "there is no sentence money",
		coins + "bid.won = '{0} {who} {price:bid.won}'": "can hold only {n}",
		coins + "bid.won = { one = 'x', other = 'y' }":  "no {n} to choose by",
		won + "coins = '{n} монет'":                     `needs the plural form "one"`,
		won + strings.Replace(coins, "{n} ", "", 1):     `{n} is left out of "монета"`,
		won + strings.Replace(coins, "few", "two", 1):   `no number takes the plural form "two"`,
	} {
		if got := review(russian); !strings.Contains(got, want) {
			t.Errorf("%s\ngot %s, want %q", russian, got, want)
		}
	}
}

func TestATranslationMayHaveNounsOfItsOwn(t *testing.T) {
	russian := coins + strings.Replace(won, ":coins", ":paid", 1) + "paid = { one = '{n} монету', few = '{n} монеты', many = '{n} монет' }"
	if got := review(russian); got != "[unstamped bid.won unstamped coins]" {
		t.Errorf("got %s", got)
	}
	w := catalogue(map[string]string{"en": english, "ru": russian}).In("ru")
	if got := w.Say("bid.won", words.Who(1), words.Arg("price", 21)); got != "{0}, {1}: 21 монету" {
		t.Errorf("got %s", got)
	}
}

func TestASentenceGoesStaleWhenItsEnglishChanges(t *testing.T) {
	russian := coins + won
	stamps, err := catalogue(map[string]string{"en": english, "ru": russian}).Stamps("ru")
	if err != nil {
		t.Fatal(err)
	}
	reviewAgainst := func(english string) string {
		return fmt.Sprint(words.Load(fstest.MapFS{
			words.FileOf("en"):     {Data: []byte(english)},
			words.FileOf("ru"):     {Data: []byte(russian)},
			words.StampsFile("ru"): {Data: []byte(stamps)},
		}).Review("ru"))
	}
	if got := reviewAgainst(english); got != "[]" {
		t.Errorf("got %s", got)
	}
	got := reviewAgainst(strings.Replace(english, "a coin", "one coin", 1))
	if !strings.HasPrefix(got, "[stale     coins") || strings.Contains(got, "bid") {
		t.Errorf("got %s", got)
	}
}

func TestASkeletonHasAPlaceForWhatIsMissingAndIsSaidInEnglish(t *testing.T) {
	russian := "[bid]\nwon = '{0}, {who}: {price:coins}'\n"
	want := "# a coin\n# {n} coins\n\"coins\" = { one = \"\", few = \"\", many = \"\" }\n\n" + russian
	for _, text := range []string{russian, want} {
		c := catalogue(map[string]string{"en": english, "ru": text})
		if got, err := c.Skeleton("ru"); got != want || err != nil {
			t.Errorf("got %v,\n%s", err, got)
		}
		if got := c.In("ru").Say("coins", words.N(2)); got != "2 coins" {
			t.Errorf("got %q", got)
		}
	}
}

func TestARegionNeedsOnlyWhatDiffersFromItsLanguage(t *testing.T) {
	if got := fmt.Sprint(sample.Review("es-419")); strings.Contains(got, "coins:") || !strings.Contains(got, "missing   cards") {
		t.Errorf("got %s", got)
	}
}

func TestTheSharedSentencesAreSound(t *testing.T) {
	for _, language := range words.Shared.Languages() {
		for _, finding := range words.Shared.Review(language) {
			if finding.Flaw == words.Broken || language == games.English {
				t.Errorf("%s: %v", language, finding)
			}
		}
	}
}
