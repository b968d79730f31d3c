package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"facedown/games"
)

// ordinalKey is the one sentence whose forms go by rank, not by amount.
const ordinalKey = "ordinal"

// A sentence is a message's texts. A process holds every language's, so it is kept small.
type sentence struct {
	tag   *language.Tag // whose plural rules it follows
	rules *plural.Rules
	forms []string // by plural.Form, up to the last that it has: most have only the first, Other
}

var placeholder = regexp.MustCompile(`\{([a-zA-Z]\w*)(?::([\w.-]+))?\}`)

func tagOf(in games.Language) language.Tag { return language.Make(string(in)) }

// forms holds a text for each plural.Form.
type forms [plural.Many + 1]string

func formsOf(m *i18n.Message) forms {
	return forms{plural.Other: m.Other, plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many}
}

func parse(message *i18n.Message, tag *language.Tag) *sentence {
	s, texts := &sentence{tag: tag, rules: plural.Cardinal}, formsOf(message)
	if message.ID == ordinalKey {
		s.rules = plural.Ordinal
	}
	count := len(texts)
	for count > 1 && texts[count-1] == "" {
		count--
	}
	s.forms = slices.Clone(texts[:count])
	if s.forms[plural.Other] == "" { // in Russian, only fractions take it
		s.forms[plural.Other] = s.forms[count-1]
	}
	return s
}

func (s *sentence) form(count int) plural.Form {
	return s.rules.MatchPlural(*s.tag, max(count, -count), 0, 0, 0, 0)
}

// counted gives the form for a number.
func (s *sentence) counted(n int) string {
	if len(s.forms) > 1 {
		if form := int(s.form(n)); form < len(s.forms) && s.forms[form] != "" {
			return s.forms[form]
		}
	}
	return s.forms[plural.Other]
}

// cutAtBraces splits a text around the first words in braces.
func cutAtBraces(text string) (before, inside, after string, found bool) {
	head, after, found := strings.Cut(text, "}")
	open := strings.LastIndexByte(head, '{')
	if !found || open < 0 {
		return text[:len(text)-len(after)], "", after, false
	}
	return head[:open], head[open+1:], after, true
}

// disguises stand in for a to z. Each is about as wide as its letter, and pictures can draw it.
var disguises = []rune("áбçđéґğĥíĵķłмñóþφřšţúνŵχýž")

func (s *sentence) disguised() *sentence {
	made := &sentence{tag: s.tag, rules: s.rules, forms: make([]string, len(s.forms))}
	for form, text := range s.forms {
		arguments := append(placeholder.FindAllString(text, -1), "")
		for i, words := range placeholder.Split(text, -1) {
			made.forms[form] += strings.Map(disguise, words) + arguments[i]
		}
	}
	return made
}

func disguise(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z':
		return disguises[r-'a']
	case r >= 'A' && r <= 'Z':
		return unicode.ToUpper(disguises[r-'A'])
	}
	return r
}
