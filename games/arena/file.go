package arena

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxRecord is the most bytes that one record may have. The longest game's is far smaller.
const maxRecord = 1 << 20

// between is what may stand between records besides space: the punctuation of
// a JSON list, and the marks that joining files on Windows leaves behind.
const between = "[,]\uFEFF\x1A"

// recordFile cuts a file into its records, however they are spread over lines.
type recordFile struct {
	text *bufio.Reader
	line int // of the next character
}

func newRecordFile(file io.Reader) *recordFile {
	return &recordFile{text: bufio.NewReader(asUTF8(file)), line: 1}
}

// asUTF8 decodes UTF-16, which it knows by a byte-order mark or, since JSON
// starts with an ASCII character, by a zero among the first two bytes.
func asUTF8(file io.Reader) io.Reader {
	raw := bufio.NewReader(file)
	start, err := raw.Peek(2)
	encoding := utf.UTF8
	switch {
	case err != nil: // the next read meets it again
	case start[0] == 0:
		encoding = utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case start[1] == 0:
		encoding = utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	}
	return transform.NewReader(raw, utf.BOMOverride(encoding.NewDecoder()))
}

// next returns the next record and the line that it starts on, or io.EOF.
func (f *recordFile) next() (text []byte, line int, err error) {
	for {
		r, _, err := f.text.ReadRune()
		switch {
		case err != nil:
			return nil, f.line, err
		case r == '{':
			line = f.line
			text, err = f.object()
			return text, line, err
		case r == '\n':
			f.line++
		case !unicode.IsSpace(r) && !strings.ContainsRune(between, r):
			return nil, f.line, fmt.Errorf("line %d: this is not a game record, which is JSON and starts with '{', not %q", f.line, r)
		}
	}
}

// object reads to the brace that closes the one just read. If the text breaks
// off before it, it returns what it has, for the parser to say what is wrong.
func (f *recordFile) object() ([]byte, error) {
	text, start := []byte{'{'}, f.line
	var quoted, escaped bool
	for depth := 1; depth > 0; {
		c, err := f.text.ReadByte()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if text = append(text, c); len(text) > maxRecord {
			if brokenEarly(text) {
				break
			}
			return nil, fmt.Errorf("line %d: this record is over 1 MiB, which no game's is", start)
		}
		switch {
		case c == '\n':
			f.line++
		case escaped:
			escaped = false
		case c == '"':
			quoted = !quoted
		case quoted:
			escaped = c == '\\'
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
	}
	return text, nil
}
