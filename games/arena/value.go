package arena

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// value is a part of a decoded record. It knows where it stands, so that a
// complaint about it can name the line and the place.
type value struct {
	data    any // as JSON decodes, in lower case; nil if null or missing
	source  *source
	pointer jsontext.Pointer
	place   string // "events[3].coins"
}

// source is the text of a record, and the line of its file that it starts on.
type source struct {
	text []byte
	line int
}

// parse decodes a record. A key that is given twice is refused: readers differ
// on which value counts, so neither can be vouched for.
func parse(text []byte, line int) (value, error) {
	root := value{source: &source{text: bytes.ToLower(text), line: line}}
	err := json.Unmarshal(root.source.text, &root.data, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return root, root.source.explain(err)
	}
	return root, nil
}

func (s *source) explain(err error) error {
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return fmt.Errorf("line %d: %s cannot be read: %w", s.lineAt(semantic.ByteOffset), brief(semantic.JSONPointer.LastToken()), semantic.Err)
	}
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("line %d: the record is cut off before its end; save or download it again", s.line)
	}
	line := s.lineAt(syntax.ByteOffset)
	switch {
	case errors.Is(err, jsontext.ErrDuplicateName):
		return fmt.Errorf("line %d: %s is given twice; keep one", line, brief(syntax.JSONPointer.LastToken()))
	case line > s.line:
		return fmt.Errorf("line %d: the record that starts on line %d is not valid JSON: %w", line, s.line, syntax.Err)
	}
	return fmt.Errorf("line %d: the record is not valid JSON: %w", line, syntax.Err)
}

func (s *source) lineAt(offset int64) int { return s.line + bytes.Count(s.text[:offset], []byte("\n")) }

// line finds the value in its text or, if it is missing, the object that lacks it.
func (v value) line() int {
	decoder := jsontext.NewDecoder(bytes.NewReader(v.source.text), jsontext.AllowInvalidUTF8(true))
	var nearest jsontext.Pointer
	var offset int64
	for nearest != v.pointer {
		if _, err := decoder.ReadToken(); err != nil {
			break
		}
		if at := decoder.StackPointer(); len(at) > len(nearest) && at.Contains(v.pointer) {
			nearest, offset = at, decoder.InputOffset()
		}
	}
	return v.source.lineAt(offset)
}

// brief gives a key with nothing that a terminal would obey.
func brief(key string) string { return strings.Trim(fmt.Sprintf("%.40q", key), `"`) }

// keys lists an object's keys in order, and reports whether the value is one.
func (v value) keys() ([]string, bool) {
	object, ok := v.data.(map[string]any)
	return slices.Sorted(maps.Keys(object)), ok
}

// get gives a key's value, which has no data if there is none.
func (v value) get(key string) value {
	object, _ := v.data.(map[string]any)
	return value{object[key], v.source, v.pointer.AppendToken(key), strings.TrimPrefix(v.place+"."+brief(key), ".")}
}

func (v value) list() ([]value, error) {
	list, ok := v.data.([]any)
	if !ok {
		return nil, v.expected("a list")
	}
	items := make([]value, len(list))
	for i, item := range list {
		index := strconv.Itoa(i)
		items[i] = value{item, v.source, v.pointer.AppendToken(index), v.place + "[" + index + "]"}
	}
	return items, nil
}

// text gives a string without the space around it, or "" for any other value.
func (v value) text() string {
	text, _ := v.data.(string)
	return strings.TrimSpace(text)
}

func (v value) number() (int, error) {
	number, ok := v.data.(float64)
	if !ok || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return 0, v.expected("a whole number")
	}
	return int(number), nil
}

func (v value) numbers() ([]int, error) {
	items, err := v.list()
	numbers := make([]int, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		numbers[i], err = items[i].number()
	}
	return numbers, err
}

// String words the value, briefly and with nothing that a terminal would obey.
func (v value) String() string {
	switch data := v.data.(type) {
	case nil:
		return "missing"
	case map[string]any:
		return "an object"
	case []any:
		return "a list of " + strconv.Itoa(len(data))
	case string:
		return fmt.Sprintf("%.80q", v.text())
	}
	return fmt.Sprint(v.data)
}

func (v value) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s %w", v.line(), v.place, fmt.Errorf(format, args...))
}

// expected complains that the value is not what a record has in its place.
func (v value) expected(what string) error { return v.errorf("is %v, but must be %s", v, what) }
