package arena

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// node is a JSON value that knows where it stands, so that a complaint about
// it can name the line and the place. Keys and strings are in lower case, and
// strings have no space around them.
type node struct {
	parent *node
	key    string // in an object
	index  int    // in a list
	line   int

	token    json.Token // the value; '{' or '[' if it has children; nil if null or missing
	children []*node
}

const (
	anObject json.Delim = '{'
	aList    json.Delim = '['
)

// parse reads one JSON value that starts on a line.
func parse(text []byte, line int) (*node, error) {
	text = bytes.ToLower(text)
	if err := checkSyntax(text, line); err != nil {
		return nil, err
	}
	p := parser{Decoder: json.NewDecoder(bytes.NewReader(text)), text: text, line: line}
	root := &node{}
	return root, p.fill(root)
}

func checkSyntax(text []byte, line int) error {
	err := json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := line + bytes.Count(text[:syntax.Offset-1], []byte("\n"))
		if at > line {
			return fmt.Errorf("line %d: the record that starts on line %d is not valid JSON: %w", at, line, err)
		}
		return fmt.Errorf("line %d: the record is not valid JSON: %w", at, err)
	} else if err != nil {
		return fmt.Errorf("line %d: the record is cut off before its end; save or download it again", line)
	}
	return nil
}

type parser struct {
	*json.Decoder
	text    []byte
	counted int64 // how much of the text line takes into account
	line    int
}

func (p *parser) fill(n *node) (err error) {
	n.token, err = p.Token()
	p.line += bytes.Count(p.text[p.counted:p.InputOffset()], []byte("\n"))
	p.counted, n.line = p.InputOffset(), p.line
	if err != nil {
		return n.errorf("cannot be read: %w", err)
	}
	if text, ok := n.token.(string); ok {
		n.token = strings.TrimSpace(text)
	}
	if n.token != anObject && n.token != aList {
		return nil
	}
	keys := map[string]bool{}
	for p.More() {
		child := &node{parent: n, index: len(n.children)}
		n.children = append(n.children, child)
		if n.token == anObject {
			key, err := p.Token()
			if err != nil {
				return err
			}
			child.key, _ = key.(string)
		}
		if err := p.fill(child); err != nil {
			return err
		}
		if n.token == anObject {
			// Readers differ on which of two values counts, so neither can be vouched for.
			if keys[child.key] {
				return child.errorf("is given twice; keep one")
			}
			keys[child.key] = true
		}
	}
	_, err = p.Token()
	return err
}

// get gives a key's value, or a node with no token if there is none.
func (n *node) get(key string) *node {
	for _, child := range n.children {
		if child.key == key {
			return child
		}
	}
	return &node{parent: n, key: key, line: n.line}
}

// place is the path from the record to the node: "events[3].coins".
func (n *node) place() string {
	switch {
	case n.parent == nil:
		return ""
	case n.parent.token == aList:
		return fmt.Sprintf("%s[%d]", n.parent.place(), n.index)
	default:
		key := strings.Trim(fmt.Sprintf("%.40q", n.key), `"`)
		return strings.TrimPrefix(n.parent.place()+"."+key, ".")
	}
}

// String words the value, briefly and with nothing that a terminal would obey.
func (n *node) String() string {
	switch n.token {
	case nil:
		return "missing"
	case anObject:
		return "an object"
	case aList:
		return "a list of " + strconv.Itoa(len(n.children))
	}
	if text, ok := n.token.(string); ok {
		return fmt.Sprintf("%.80q", text)
	}
	return fmt.Sprint(n.token)
}

func (n *node) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s %w", n.line, n.place(), fmt.Errorf(format, args...))
}

// expected complains that the node is not what a record has in its place.
func (n *node) expected(what string) error {
	return n.errorf("is %v, but must be %s", n, what)
}

func (n *node) number() (int, error) {
	number, ok := n.token.(float64)
	if !ok || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return 0, n.expected("a whole number")
	}
	return int(number), nil
}

// text gives a string, or "" for any other value.
func (n *node) text() string {
	text, _ := n.token.(string)
	return text
}

func (n *node) numbers() ([]int, error) {
	if n.token != aList {
		return nil, n.expected("a list of numbers")
	}
	numbers := make([]int, len(n.children))
	for i, child := range n.children {
		var err error
		if numbers[i], err = child.number(); err != nil {
			return nil, err
		}
	}
	return numbers, nil
}

// differ finds the first place where got is not like want, if there is one.
// Keys that only got has are skipped.
func differ(got, want *node) (gotAt, wantAt *node) {
	if got.token != want.token || want.token == aList && len(got.children) != len(want.children) {
		return got, want
	}
	for i, child := range want.children {
		var other *node
		if want.token == aList {
			other = got.children[i]
		} else {
			other = got.get(child.key)
		}
		if gotAt, wantAt = differ(other, child); gotAt != nil {
			return gotAt, wantAt
		}
	}
	return nil, nil
}
