package words

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"

	"facedown/games"
	"facedown/games/textfile"
)

// Reading takes a time that grows with the square of a file's keys, and of their depth.
const (
	maxMarks = 20_000 // each key comes with one of keyMarks; the largest catalogue has under 3,000
	maxDepth = 16
	keyMarks = "=.["
)

var errTooLarge = errors.New("this is too large or too deeply nested to be sentences: check that it is the right file")

// read returns the sentences of a language's file.
func read(files fs.FS, in games.Language) ([]*i18n.Message, error) {
	text, err := readText(files, in)
	if err != nil {
		return nil, err
	}
	messages, err := i18n.ParseMessageBytes([]byte(text), unmarshal)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", FileOf(in), err)
	}
	return messages, nil
}

func readText(files fs.FS, in games.Language) (string, error) {
	file, err := files.Open(FileOf(in))
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := textfile.ReadAll(file)
	if err == nil && strings.ContainsRune(text, utf8.RuneError) {
		err = textfile.ErrNotUTF8
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", FileOf(in), err)
	}
	return text, nil
}

// unmarshal is an i18n.UnmarshalFunc, which is always given an *any.
func unmarshal(text []byte, into any) error {
	marks := 0
	for _, mark := range []byte(keyMarks) {
		marks += bytes.Count(text, []byte{mark})
	}
	if marks > maxMarks {
		return errTooLarge
	}
	err := toml.Unmarshal(text, into)
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := fault.Position()
		return fmt.Errorf("line %d: %w", line, err)
	}
	if document, ok := into.(*any); ok && deeperThan(maxDepth, *document) {
		return errTooLarge
	}
	return err
}

func deeperThan(depth int, value any) bool {
	var children []any
	switch value := value.(type) {
	case []any:
		children = value
	case map[string]any:
		children = slices.Collect(maps.Values(value))
	}
	return slices.ContainsFunc(children, func(child any) bool { return depth == 0 || deeperThan(depth-1, child) })
}
