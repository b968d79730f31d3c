package words

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"facedown/games"
)

// Flaw is what is wrong with a sentence.
type Flaw string

// The flaws, the worst first.
const (
	Broken    Flaw = "broken"    // it would be said wrongly
	Missing   Flaw = "missing"   // it is said in English
	Stale     Flaw = "stale"     // the English changed after it was stamped
	Unused    Flaw = "unused"    // the English has no such key
	Unstamped Flaw = "unstamped" // nothing tells which English it translates
)

// Finding is one flaw in a language's file.
type Finding struct {
	Flaw   Flaw
	Key    string // empty if the file cannot be read
	Detail string
}

func (f Finding) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%-9s %s: %s", f.Flaw, f.Key, f.Detail), ": ")
}

// A sheet is one file's sentences by key.
type sheet map[string]*i18n.Message

// readSheet leaves out empty sentences, and takes a missing file for an empty one.
func readSheet(files fs.FS, in games.Language) (sheet, error) {
	messages, err := read(files, in)
	if err != nil && (in == games.English || !errors.Is(err, fs.ErrNotExist)) {
		return nil, err
	}
	s := sheet{}
	for _, message := range messages {
		if formsOf(message) == (forms{}) {
			continue
		}
		if s[message.ID] != nil {
			return nil, fmt.Errorf("%s: %s is there twice: delete one", FileOf(in), message.ID)
		}
		s[message.ID] = message
	}
	return s, nil
}

// Review compares a language's file with the English one, which it takes to be
// right unless it is the one under review.
func (c *Catalogue) Review(in games.Language) []Finding {
	english, errEnglish := readSheet(c.files, games.English)
	own, err := readSheet(c.files, in)
	inherited, errBase := readSheet(c.files, base(in))
	if err := cmp.Or(errEnglish, err, errBase); err != nil {
		return []Finding{{Flaw: Broken, Detail: err.Error()}}
	}
	shared, _ := readSheet(sharedFiles, games.English) // this package's tests read it
	r := review{tag: tagOf(in), known: []sheet{own, inherited, english, shared}}
	stamps, helpers := c.stamps(in), own.helpers()
	var found []Finding
	for _, key := range slices.Sorted(maps.Keys(own)) {
		source := cmp.Or(english[key], shared[key])
		switch err := r.check(own[key], source); {
		case source == nil && !helpers[key]:
			found = append(found, Finding{Unused, key, "delete it, or mend its key"})
		case err != nil:
			found = append(found, Finding{Broken, key, err.Error()})
		case in == games.English || english[key] == nil:
		case stamps[key] == "":
			found = append(found, Finding{Flaw: Unstamped, Key: key})
		case stamps[key] != stamp(source):
			found = append(found, Finding{Stale, key, fmt.Sprintf("the English is now %q", source.Other)})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(english)) {
		if own[key] == nil && (inherited[key] == nil || base(in) == games.English) {
			found = append(found, Finding{Missing, key, fmt.Sprintf("%q", english[key].Other)})
		}
	}
	order := []Flaw{Broken, Missing, Stale, Unused, Unstamped}
	slices.SortStableFunc(found, func(a, b Finding) int { return slices.Index(order, a.Flaw) - slices.Index(order, b.Flaw) })
	return found
}

// helpers is the keys that the sheet's sentences word an argument by.
func (s sheet) helpers() map[string]bool {
	keys := map[string]bool{}
	for _, message := range s {
		for _, text := range formsOf(message) {
			for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
				keys[match[2]] = true
			}
		}
	}
	return keys
}

// Sentence is what a program has to know to say one of a catalogue's sentences.
type Sentence struct {
	Arguments []string
	Helper    bool // other sentences word an argument by it
}

// Sentences lists the English sentences by key.
func (c *Catalogue) Sentences() (map[string]Sentence, error) {
	english, err := readSheet(c.files, games.English)
	all, helpers := map[string]Sentence{}, english.helpers()
	for key, message := range english {
		all[key] = Sentence{Arguments: slices.DeleteFunc(takes(message), isSeat), Helper: helpers[key]}
	}
	return all, err
}

var seatMark = regexp.MustCompile(`\{([0-5])\}`)

func isSeat(name string) bool { return name[0] <= '9' }

// names lists the arguments and the seats in a text.
func names(text string) (all []string) {
	for _, match := range slices.Concat(placeholder.FindAllStringSubmatch(text, -1), seatMark.FindAllStringSubmatch(text, -1)) {
		all = append(all, match[1])
	}
	return all
}

// takes lists all that a sentence can put in: the names in any of its forms, and the count that chooses one.
func takes(message *i18n.Message) []string {
	texts := formsOf(message)
	all := names(strings.Join(texts[:], " "))
	if hasForms(message) {
		all = append(all, countName)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func hasForms(m *i18n.Message) bool { return m.Zero+m.One+m.Two+m.Few+m.Many != "" }

var formNames = forms{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

// uses counts how many of the numbers up to 200 take each form of a sentence.
func uses(key string, tag language.Tag) (numbers [len(forms{})]int) {
	s := parse(&i18n.Message{ID: key}, &tag)
	for n := range 201 {
		numbers[s.form(n)]++
	}
	return numbers
}

type review struct {
	tag   language.Tag
	known []sheet // in the order in which a key is looked up
}

// check holds a sentence to its English source, or with none to being a helper, which gets only a count.
func (r review) check(message, source *i18n.Message) error {
	may, must := []string{countName}, []string(nil)
	if source != nil {
		may, must = takes(source), names(source.Other)
	}
	if hasForms(message) && !slices.Contains(may, countName) {
		return errors.New("it has plural forms, but no {n} to choose by: write one text, and word an amount as {amount:some_key}")
	}
	counted := hasForms(message) || source != nil && hasForms(source)
	numbers := uses(message.ID, r.tag)
	for form, text := range formsOf(message) {
		switch {
		case text == "" && counted && numbers[form] > 0:
			return fmt.Errorf("this language needs the plural form %q too", formNames[form])
		case text == "":
			continue
		case numbers[form] == 0 && plural.Form(form) != plural.Other:
			return fmt.Errorf("no number takes the plural form %q in this language", formNames[form])
		}
		needed := must
		if counted && numbers[form] <= 2 { // "a coin" says how many
			needed = slices.DeleteFunc(slices.Clone(must), func(name string) bool { return name == countName })
		}
		if source != nil && formsOf(source)[form] != "" && numbers[form] <= 2 {
			needed = slices.DeleteFunc(slices.Clone(needed), func(name string) bool { return !slices.Contains(names(formsOf(source)[form]), name) })
		}
		if err := r.checkText(text, may, needed); err != nil {
			return err
		}
	}
	return nil
}

func (r review) checkText(text string, may, must []string) error {
	has := names(text)
	for _, name := range has {
		if !slices.Contains(may, name) {
			return fmt.Errorf("there is no {%s} here; it may have %v", name, may)
		}
	}
	for _, name := range must {
		if !slices.Contains(has, name) {
			return fmt.Errorf("{%s} is left out of %q", name, text)
		}
	}
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		if err := r.checkHelper(match[2]); err != nil {
			return fmt.Errorf("%s: %w", match[0], err)
		}
	}
	if rest := seatMark.ReplaceAllString(placeholder.ReplaceAllString(text, ""), ""); strings.ContainsAny(rest, "{}") {
		return fmt.Errorf("a brace in %q is no argument: keep the English names", text)
	}
	if strings.Count(text, "**")%2 != 0 || strings.Count(text, "`")%2 != 0 {
		return fmt.Errorf("%q leaves ** or ` open", text)
	}
	return nil
}

func (r review) checkHelper(key string) error {
	if key == "" {
		return nil
	}
	for _, s := range r.known {
		if s[key] == nil {
			continue
		}
		texts := formsOf(s[key])
		for _, match := range placeholder.FindAllStringSubmatch(strings.Join(texts[:], " "), -1) {
			if match[1] != countName || match[2] != "" {
				return fmt.Errorf("%s words an amount, so it can hold only {n}, not %s", key, match[0])
			}
		}
		return nil
	}
	return fmt.Errorf("there is no sentence %s", key)
}
