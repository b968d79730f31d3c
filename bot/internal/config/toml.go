package config

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	// bareValue matches a line whose value is not in TOML's quotes: True, 90s, “text”.
	bareValue = regexp.MustCompile(`^(\s*[\w.-]+\s*=\s*)([^\s"'\[{#].*?)\s*(?:\s#.*)?$`)
	// backslashed matches a line with a backslash in a path in double quotes.
	backslashed = regexp.MustCompile(`(?i)^[^=]*path\s*=\s*"[^"]*\\`)
	// separators are what people write for the _ in a key.
	separators = strings.NewReplacer("-", "_", " ", "_")
)

// document is a TOML file that is being read. It uses the library's parser and
// not its decoder, because only the parser tells the line of a key.
type document struct {
	parser   unstable.Parser
	settings *Settings
	seen     map[string]bool
}

// applyTOML returns an error that starts with its line.
func (s *Settings) applyTOML(text string) error {
	// Every setting is read from text, so a value may as well have quotes if it lacks them.
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if bare := bareValue.FindStringSubmatch(line); bare != nil {
			lines[i] = bare[1] + strconv.Quote(bare[2])
		}
	}
	d := &document{settings: s, seen: map[string]bool{}}
	d.parser.Reset([]byte(strings.Join(lines, "\n")))

	section := ""
	for d.parser.NextExpression() {
		node := d.parser.Expression()
		if node.Kind == unstable.KeyValue {
			if err := d.applyPair(section, node); err != nil {
				return err
			}
			continue
		}
		section = keyOf("", node)
		if node.Kind != unstable.Table || !isSection(section) {
			return d.at(node, unknownSection(section))
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](d.parser.Error()); ok {
		line := d.parser.Shape(d.parser.Range(fault.Highlight)).Start.Line
		return fmt.Errorf("line %d: %w", line, syntaxError(fault, lines[line-1]))
	}
	return nil
}

// applyPair applies name = value, or each of the pairs in section = { ... }.
func (d *document) applyPair(section string, pair *unstable.Node) error {
	key, value := keyOf(section, pair), pair.Value()
	if value.Kind == unstable.InlineTable && isSection(key) {
		for pairs := value.Children(); pairs.Next(); {
			if err := d.applyPair(key, pairs.Node()); err != nil {
				return err
			}
		}
		return nil
	}

	i := slices.IndexFunc(table, func(st setting) bool { return st.key == key })
	switch {
	case isSection(key):
		return d.at(pair, unknownSection(key))
	case i < 0:
		return d.at(pair, unknownSetting(key))
	case d.seen[key]:
		return d.at(pair, fmt.Errorf("%s is set twice: keep one", key))
	case value.Kind == unstable.Array || value.Kind == unstable.InlineTable:
		return d.at(pair, fmt.Errorf("%s takes one plain value, not a list or a table", key))
	}
	d.seen[key] = true
	if err := table[i].apply(d.settings, string(value.Data)); err != nil {
		return d.at(pair, fmt.Errorf("%s %w", key, err))
	}
	return nil
}

// at puts the line of a node's key before an error.
func (d *document) at(node *unstable.Node, err error) error {
	key := node.Key()
	key.Next()
	return fmt.Errorf("line %d: %w", d.parser.Shape(key.Node().Raw).Start.Line, err)
}

// keyOf spells a node's key as the table of settings does.
func keyOf(section string, node *unstable.Node) string {
	var parts []string
	if section != "" {
		parts = append(parts, section)
	}
	for key := node.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
	}
	return strings.ToLower(separators.Replace(strings.Join(parts, ".")))
}

// syntaxError words a fault afresh, since the parser's own message can quote
// the line, and the line can hold a token.
func syntaxError(fault *unstable.ParserError, line string) error {
	switch {
	case backslashed.MatchString(line):
		return fmt.Errorf("this %w", errWindowsPath)
	case strings.Contains(fault.Message, "nested"):
		return errors.New("this is nested too deeply to be a setting: check that it is the right file")
	case strings.ContainsAny(line, "\u00a0\u200b\ufeff\x1a"):
		return errors.New("there is an invisible character here, such as a no-break space: type the line again")
	case strings.Count(line, `"`)%2 == 1:
		return errors.New(`a quotation mark is missing: write name = "value"`)
	default:
		return errors.New(`this is not TOML: a line is [section], name = "value", or a comment that starts with #`)
	}
}

func isSection(name string) bool {
	return slices.ContainsFunc(table, func(st setting) bool { return strings.HasPrefix(st.key, name+".") })
}

var errUnknown = errors.New("there is no such setting: " + exampleFile + " lists them all")

func unknownSection(name string) error {
	if !quotable(name) {
		return errUnknown
	}
	section, _ := nearest(func(section, _ string) int { return levenshtein.ComputeDistance(name, section) })
	return fmt.Errorf("%q is not a section: did you mean [%s], on a line of its own?", name, section)
}

// unknownSetting goes by the key's last part first, since that is often right and in the wrong section.
func unknownSetting(key string) error {
	if !quotable(key) {
		return errUnknown
	}
	written := key[strings.LastIndexByte(key, '.')+1:]
	section, name := nearest(func(section, name string) int {
		lastPart := min(levenshtein.ComputeDistance(written, name), levenshtein.ComputeDistance(written, section+"."+name))
		return 2*lastPart + min(levenshtein.ComputeDistance(strings.TrimSuffix(key, "."+written), section), 3)
	})
	return fmt.Errorf("there is no setting %s: did you mean %s, under [%s]?", key, name, section)
}

func nearest(distance func(section, name string) int) (section, name string) {
	of := func(st setting) int {
		section, name, _ := strings.Cut(st.key, ".")
		return distance(section, name)
	}
	best := slices.MinFunc(table, func(a, b setting) int { return cmp.Compare(of(a), of(b)) })
	section, name, _ = strings.Cut(best.key, ".")
	return section, name
}
