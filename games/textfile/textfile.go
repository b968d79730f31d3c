// Package textfile turns the files that people save into UTF-8. It believes a
// byte-order mark, takes any other file to be UTF-8, and guesses nothing.
package textfile

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes of text that ReadAll takes.
const MaxSize = 1 << 20

// Why a file is refused.
var (
	ErrNotUTF8  = errors.New("this is not UTF-8 text: save the file as UTF-8")
	ErrTooLarge = errors.New("this is over 1 MiB: check that it is the right file")
)

// NewReader decodes a file as it is read. What is not UTF-8 reads as
// utf8.RuneError, and UTF-16 without its mark has zero bytes in it.
func NewReader(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// ReadAll decodes a small file. It leaves utf8.RuneError to the caller, who
// knows whether that stands where it matters.
func ReadAll(file io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(NewReader(file), MaxSize+1))
	text := string(data)
	switch {
	case err != nil:
		return "", err
	case len(text) > MaxSize:
		return "", ErrTooLarge
	case strings.ContainsRune(text, 0):
		return "", ErrNotUTF8
	default:
		return text, nil
	}
}
