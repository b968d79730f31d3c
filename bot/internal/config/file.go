package config

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
	"github.com/agnivade/levenshtein"
)

// document is a parsed settings file. Its errors start with their line.
type document struct {
	meta toml.MetaData
	root map[string]toml.Primitive
}

func (s *Settings) applyFile(text string) error {
	doc, err := parse(text)
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, key := range doc.meta.Keys() {
		name := strings.ToLower(strings.NewReplacer("-", "_", " ", "_").Replace(strings.Join(key, ".")))
		if doc.meta.Type(key...) == "Hash" && isSection(name) {
			continue
		}
		value, line := doc.lookUp(key)
		i := slices.IndexFunc(table, func(st setting) bool { return st.key == name })
		switch {
		case i < 0:
			return fmt.Errorf("line %d: %w", line, unknown(key, name, doc.meta.Type(key...)))
		case seen[name]:
			return fmt.Errorf("line %d: %s is set twice: keep one", line, name)
		}
		seen[name] = true
		if err := applyValue(s, table[i], value); err != nil {
			return fmt.Errorf("line %d: %s %w", line, name, err)
		}
	}
	return nil
}

func applyValue(s *Settings, st setting, value any) error {
	switch value := value.(type) {
	case string:
		// "C:\new\facedown.db" is valid TOML, with a line feed and a form feed in it.
		if st.key == "store.path" && strings.ContainsFunc(value, unicode.IsControl) {
			return errWindowsPath
		}
		return st.apply(s, value)
	case int64, float64, bool:
		return st.apply(s, fmt.Sprint(value))
	default:
		return errors.New("takes one plain value, not a list, table or date")
	}
}

var (
	// bareValue matches a line whose value lacks TOML's quotes: True, 90s, “text”.
	bareValue = regexp.MustCompile(`^(\s*[\w.-]+\s*=\s*)([^\s"'\[{#].*?)\s*(?:\s#.*)?$`)
	// codeFence matches the lines that come along when settings are copied from a chat.
	codeFence = regexp.MustCompile("(?m)^```\\w*$")
	// backslashed matches a line with a backslash in a value in double quotes.
	backslashed = regexp.MustCompile(`(?i)^[^=]*path\s*=\s*"[^"]*\\`)
)

// parse reads TOML, putting quotes round the values that lack them.
func parse(text string) (*document, error) {
	lines := strings.Split(codeFence.ReplaceAllString(text, ""), "\n")
	// The parser's memory grows with the square of the dots in a key.
	const maxDots = 200
	if i := slices.IndexFunc(lines, func(line string) bool { return strings.Count(line, ".") > maxDots }); i >= 0 {
		return nil, fmt.Errorf("line %d: this is too long to be a setting: check that it is the right file", i+1)
	}
	for repairs := 0; ; repairs++ {
		doc := &document{}
		var err error
		if doc.meta, err = toml.Decode(strings.Join(lines, "\n"), &doc.root); err == nil {
			return doc, nil
		}
		fault, _ := errors.AsType[toml.ParseError](err)
		at := min(max(fault.Position.Line, 1), len(lines)) - 1
		bare := bareValue.FindStringSubmatch(lines[at])
		if bare == nil || repairs > len(table) {
			return nil, fmt.Errorf("line %d: %w", at+1, syntaxError(fault, lines[at]))
		}
		lines[at] = bare[1] + strconv.Quote(bare[2])
	}
}

// syntaxError words a fault afresh, since the parser's own message can quote
// the line, and the line can hold a token.
func syntaxError(fault toml.ParseError, line string) error {
	switch {
	case backslashed.MatchString(line):
		return fmt.Errorf("this %w", errWindowsPath)
	case strings.Contains(fault.Message, "already"):
		return errors.New("this setting or section appears twice: keep one")
	case strings.Count(line, `"`)%2 == 1:
		return errors.New(`a quotation mark is missing: write name = "value"`)
	default:
		return errors.New(`this is not TOML: a line is [section], name = "value", or a comment that starts with #`)
	}
}

// lookUp returns a key's value and line.
func (d *document) lookUp(key toml.Key) (value any, line int) {
	at := d.root[key[0]]
	for _, part := range key[1:] {
		var section map[string]toml.Primitive
		_ = d.meta.PrimitiveDecode(at, &section) // the parser listed this key
		at = section[part]
	}
	var p probe
	fault, _ := errors.AsType[toml.ParseError](d.meta.PrimitiveDecode(at, &p))
	return p.value, fault.Position.Line
}

// probe takes a value and fails, because the parser tells lines only in errors.
type probe struct{ value any }

func (p *probe) UnmarshalTOML(value any) error {
	p.value = value
	return errors.ErrUnsupported
}

func isSection(name string) bool {
	return slices.ContainsFunc(table, func(st setting) bool { return strings.HasPrefix(st.key, name+".") })
}

// unknown names the setting or section that was most likely meant.
func unknown(key toml.Key, name, kind string) error {
	written := strings.Join(key, ".")
	if !quotable(written) {
		return errors.New("there is no such setting: config.example.toml lists them all")
	}
	if kind == "Hash" || kind == "ArrayHash" || isSection(name) {
		section, _ := nearest(func(section, _ string) int { return levenshtein.ComputeDistance(name, section) })
		return fmt.Errorf("%s is not a section: did you mean [%s], on a line of its own?", written, section)
	}
	leaf := name[strings.LastIndexByte(name, '.')+1:]
	section, meant := nearest(func(section, candidate string) int {
		whole := section + "." + candidate
		return 2*min(levenshtein.ComputeDistance(leaf, candidate), levenshtein.ComputeDistance(leaf, whole)) +
			min(levenshtein.ComputeDistance(strings.TrimSuffix(name, "."+leaf), section), 3)
	})
	return fmt.Errorf("there is no setting %s: did you mean %s, under [%s]?", written, meant, section)
}

func nearest(distance func(section, leaf string) int) (section, leaf string) {
	of := func(st setting) int {
		section, leaf, _ := strings.Cut(st.key, ".")
		return distance(section, leaf)
	}
	best := slices.MinFunc(table, func(a, b setting) int { return cmp.Compare(of(a), of(b)) })
	section, leaf, _ = strings.Cut(best.key, ".")
	return section, leaf
}
