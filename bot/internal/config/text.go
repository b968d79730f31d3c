package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFile = 1 << 20

// editorMarks undoes what editors and web pages do to plain text.
var editorMarks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "", "\x1a", "")

// readText returns a file as UTF-8 with Unix line ends, however it was saved.
func readText(path string) (string, error) {
	data, err := readAtMost(path, maxFile+1)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	if err != nil {
		return "", fmt.Errorf("cannot read the settings in %s: %w", path, err)
	}
	if len(data) > maxFile {
		return "", fmt.Errorf("%s is over 1 MiB, too large to be settings: check that it is the right file", path)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(guessEncoding(data).NewDecoder()), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", fmt.Errorf("%s is not plain text: save it as UTF-8", path)
	}
	return editorMarks.Replace(string(data)), nil
}

func readAtMost(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, limit))
}

// guessEncoding serves when there is no byte-order mark. Settings start with
// an ASCII character, one of whose bytes is zero in UTF-16.
func guessEncoding(data []byte) encoding.Encoding {
	switch zero := bytes.IndexByte(data, 0); {
	case zero == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zero == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return encoding.Nop
	default:
		return charmap.Windows1252
	}
}
