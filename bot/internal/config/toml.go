package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	// bareValue matches a line whose value is not in TOML's quotes: True, 90s, “text”.
	bareValue = regexp.MustCompile(`^(\s*[\w.-]+\s*=\s*)([^\s"'\[{#].*?)\s*(?:\s#.*)?$`)
	// backslashed matches a line with a backslash in a path in double quotes.
	backslashed = regexp.MustCompile(`(?i)^[^=]*path\s*=\s*"[^"]*\\`)
)

// document is a TOML file that is being read. It uses the library's parser and
// not its decoder, because only the parser tells the line of a key.
type document struct {
	parser unstable.Parser
	table  []setting
	seen   map[string]bool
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
	d := &document{table: s.table(), seen: map[string]bool{}}
	d.parser.Reset([]byte(strings.Join(lines, "\n")))

	section := ""
	for d.parser.NextExpression() {
		node := d.parser.Expression()
		if node.Kind != unstable.KeyValue {
			section = keyOf(node) + "."
		} else if err := d.apply(section+keyOf(node), node.Value()); err != nil {
			return fmt.Errorf("line %d: %w", d.parser.Shape(node.Raw).Start.Line, err)
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](d.parser.Error()); ok {
		line := d.parser.Shape(d.parser.Range(fault.Highlight)).Start.Line
		return fmt.Errorf("line %d: %w", line, syntaxError(fault, lines[line-1]))
	}
	return nil
}

// apply takes one value, or each of those in section = { ... }.
func (d *document) apply(key string, value *unstable.Node) error {
	if value.Kind == unstable.InlineTable && !strings.Contains(key, ".") {
		for pairs := value.Children(); pairs.Next(); {
			if err := d.apply(key+"."+keyOf(pairs.Node()), pairs.Node().Value()); err != nil {
				return err
			}
		}
		return nil
	}

	i := slices.IndexFunc(d.table, func(st setting) bool { return st.key == key })
	switch {
	case i < 0:
		return d.unknown(key)
	case d.seen[key]:
		return fmt.Errorf("%s is set twice: keep one", key)
	case value.Kind == unstable.Array || value.Kind == unstable.InlineTable:
		return fmt.Errorf("%s takes one plain value, not a list or a table", key)
	}
	d.seen[key] = true
	if err := d.table[i].apply(string(value.Data)); err != nil {
		return fmt.Errorf("%s %w", key, err)
	}
	return nil
}

// unknown also goes by the key's last part alone, since that is often right and in the wrong section.
func (d *document) unknown(key string) error {
	if !quotable(key) {
		return fmt.Errorf("there is no such setting: %s lists them all", exampleFile)
	}
	lastPart := key[strings.LastIndexByte(key, '.')+1:]
	for _, st := range d.table {
		section, name, _ := strings.Cut(st.key, ".")
		if resembles(lastPart, name) || resembles(lastPart, st.key) {
			return fmt.Errorf("there is no setting %s: did you mean %s, under [%s]?", key, name, section)
		}
	}
	return fmt.Errorf("there is no setting %s: %s lists them all", key, exampleFile)
}

// keyOf spells a node's key as the table of settings does.
func keyOf(node *unstable.Node) string {
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
	}
	return strings.ToLower(strings.ReplaceAll(strings.Join(parts, "."), "-", "_"))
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
