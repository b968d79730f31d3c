package words

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"facedown/games"
)

// StampsFile is where a catalogue keeps a language's stamps. Each line has a
// sentence's key and its stamp: a hash of the English that it was translated from.
func StampsFile(in games.Language) string { return folder + "/stamps/" + string(in) + ".txt" }

func stamp(english *i18n.Message) string {
	texts := formsOf(english)
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(strings.Join(texts[:], "\x00"))))
}

func (c *Catalogue) stamps(in games.Language) map[string]string {
	text, _ := fs.ReadFile(c.files, StampsFile(in)) // without the file, nothing is stamped
	stamps := map[string]string{}
	for line := range strings.Lines(string(text)) {
		key, hash, _ := strings.Cut(strings.TrimSpace(line), " ")
		stamps[key] = hash
	}
	return stamps
}

// text is a language's file, which is empty if there is none.
func (c *Catalogue) text(in games.Language) (string, error) {
	text, err := readText(c.files, in)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return text, err
}

// Stamps gives the text of a StampsFile that marks every sentence of the
// language as a translation of today's English. It is empty if there are none.
func (c *Catalogue) Stamps(in games.Language) (string, error) {
	english, errEnglish := readSheet(c.files, games.English)
	own, errOwn := readSheet(c.files, in)
	if err := errors.Join(errEnglish, errOwn); err != nil {
		return "", err
	}
	var b strings.Builder
	for _, key := range slices.Sorted(maps.Keys(own)) {
		if english[key] != nil {
			fmt.Fprintf(&b, "%s %s\n", key, stamp(english[key]))
		}
	}
	return b.String(), nil
}

// Skeleton gives a language's file with an empty place for each missing
// sentence, under its English. The places come first, where no [heading] changes their keys.
func (c *Catalogue) Skeleton(in games.Language) (string, error) {
	english, errEnglish := readSheet(c.files, games.English)
	_, errOwn := readSheet(c.files, in)
	text, err := c.text(in)
	if err := errors.Join(errEnglish, errOwn, err); err != nil {
		return "", err
	}
	written, _ := read(c.files, in) // it was read above, unless there is no file
	var b strings.Builder
	for _, finding := range c.Review(in) {
		if finding.Flaw == Missing && !slices.ContainsFunc(written, func(m *i18n.Message) bool { return m.ID == finding.Key }) {
			b.WriteString(place(english[finding.Key], in))
		}
	}
	return b.String() + text, nil
}

func place(english *i18n.Message, in games.Language) string {
	var comment strings.Builder
	var blanks []string
	texts, numbers := formsOf(english), uses(english.ID, tagOf(in))
	for i := range texts {
		form := (i + 1) % len(texts) // "other" comes last
		if texts[form] != "" {
			fmt.Fprintf(&comment, "# %s\n", strings.ReplaceAll(texts[form], "\n", "\n# "))
		}
		if numbers[form] > 0 {
			blanks = append(blanks, formNames[form]+` = ""`)
		}
	}
	if !hasForms(english) {
		return fmt.Sprintf("%s%q = \"\"\n\n", &comment, english.ID)
	}
	return fmt.Sprintf("%s%q = { %s }\n\n", &comment, english.ID, strings.Join(blanks, ", "))
}
