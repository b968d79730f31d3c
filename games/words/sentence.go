package words

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"facedown/games"
)

// ordinalKey is the one sentence whose forms go by rank, not by amount.
const ordinalKey = "ordinal"

// A sentence is a message cut up once, so that saying it only joins strings.
type sentence struct {
	tag   language.Tag // whose plural rules it follows
	rules *plural.Rules
	forms [][]part // by plural.Form, up to the last that it has: most have only the first, Other
}

// A part is some text and then, if arg is set, an argument.
type part struct {
	text string
	arg  string
	via  string // the sentence that words the argument, if any
}

var placeholder = regexp.MustCompile(`\{([a-zA-Z]\w*)(?::([\w.-]+))?\}`)

func tagOf(in games.Language) language.Tag { return language.Make(string(in)) }

// forms holds a text for each plural.Form.
type forms [plural.Many + 1]string

func formsOf(m *i18n.Message) forms {
	return forms{plural.Other: m.Other, plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many}
}

func parse(message *i18n.Message, tag language.Tag) *sentence {
	s, texts := &sentence{tag: tag, rules: plural.Cardinal}, formsOf(message)
	if message.ID == ordinalKey {
		s.rules = plural.Ordinal
	}
	count := len(texts)
	for count > 1 && texts[count-1] == "" {
		count--
	}
	s.forms = make([][]part, count)
	for form, text := range texts[:count] {
		for text != "" {
			at := placeholder.FindStringSubmatchIndex(text)
			if at == nil {
				s.forms[form] = append(s.forms[form], part{text: text})
				break
			}
			next := part{text: text[:at[0]], arg: text[at[2]:at[3]]}
			if at[4] >= 0 {
				next.via = text[at[4]:at[5]]
			}
			s.forms[form], text = append(s.forms[form], next), text[at[1]:]
		}
	}
	if s.forms[plural.Other] == nil { // in Russian, only fractions take it
		s.forms[plural.Other] = s.forms[count-1]
	}
	return s
}

func (s *sentence) form(count int) plural.Form {
	return s.rules.MatchPlural(s.tag, max(count, -count), 0, 0, 0, 0)
}

// counted gives the form for a number.
func (s *sentence) counted(n int) []part {
	if len(s.forms) > 1 {
		if form := int(s.form(n)); form < len(s.forms) && s.forms[form] != nil {
			return s.forms[form]
		}
	}
	return s.forms[plural.Other]
}

// disguises stand in for a to z. Each is about as wide as its letter, and pictures can draw it.
var disguises = []rune("áбçđéґğĥíĵķłмñóþφřšţúνŵχýž")

func (s *sentence) disguised() *sentence {
	made := &sentence{tag: s.tag, rules: s.rules, forms: make([][]part, len(s.forms))}
	for form, parts := range s.forms {
		for _, p := range parts {
			p.text = strings.Map(disguise, p.text)
			made.forms[form] = append(made.forms[form], p)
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
