package arena

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"facedown/games/textfile"
)

// maxRecord is the most bytes that one record may have. The longest game's is far smaller.
const maxRecord = 1 << 20

// between is what may stand between records: space, the punctuation of a JSON
// list, and the marks that joining files on Windows leaves behind.
const between = " \t\r\n[,]\uFEFF\x1A"

// recordFile cuts a file into its records, however they are spread over lines.
type recordFile struct {
	records *bufio.Scanner
	line    int // where the latest record starts, and then where it ends
}

func newRecordFile(file io.Reader) *recordFile {
	f := &recordFile{records: bufio.NewScanner(textfile.NewReader(file)), line: 1}
	f.records.Buffer(nil, maxRecord)
	f.records.Split(f.split)
	return f
}

// next returns the next record and the line that it starts on, or io.EOF. The
// text is good until the next call.
func (f *recordFile) next() (text []byte, line int, err error) {
	if !f.records.Scan() {
		err = cmp.Or(f.records.Err(), io.EOF)
		if errors.Is(err, bufio.ErrTooLong) {
			err = fmt.Errorf("line %d: this record is over 1 MiB, which no game's is", f.line)
		}
		return nil, f.line, err
	}
	text, line = f.records.Bytes(), f.line
	f.line += bytes.Count(text, []byte("\n"))
	return text, line, nil
}

// split is a bufio.SplitFunc that finds one JSON object. If that is broken, it
// gives all that it has, for the parser to say what is wrong.
func (f *recordFile) split(data []byte, atEOF bool) (advance int, record []byte, err error) {
	rest := bytes.TrimLeft(data, between)
	skipped := len(data) - len(rest)
	f.line += bytes.Count(data[:skipped], []byte("\n"))
	if !utf8.FullRune(rest) && (!atEOF || len(rest) == 0) {
		return skipped, nil, nil
	}
	if bytes.IndexByte(rest[:min(len(rest), 2)], 0) >= 0 {
		return 0, nil, fmt.Errorf("line %d: %w", f.line, textfile.ErrNotUTF8)
	}
	first, _ := utf8.DecodeRune(rest)
	if first != '{' {
		return 0, nil, fmt.Errorf("line %d: this is not a game record, which is JSON and starts with '{', not %q", f.line, first)
	}

	decoder := json.NewDecoder(bytes.NewReader(rest))
	err = decoder.Decode(new(json.RawMessage))
	switch {
	case err == nil:
		length := int(decoder.InputOffset())
		return skipped + length, rest[:length], nil
	case errors.Is(err, io.ErrUnexpectedEOF) && !atEOF:
		return skipped, nil, nil
	default:
		return len(data), rest, nil
	}
}
