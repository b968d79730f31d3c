package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
)

// SaveToken keeps a token where the next Load finds it, in a file that only
// its owner can read, and returns the file's name. An operator's TOML file is
// never written to: if there is one, the token is added to the end of .env.
func SaveToken(sources Sources, token string) (string, error) {
	if sources.File != "" {
		return envFile, appendPrivately(envFile, 0, fmt.Sprintf("%s='%s'\n", tokenVariable, token))
	}
	text := fmt.Sprintf("# Facedown's settings. %s lists the others.\n\n[discord]\ntoken = %s\n", exampleFile, strconv.Quote(token))
	return defaultFile, appendPrivately(defaultFile, os.O_EXCL, text)
}

// appendPrivately adds lines to a file, once nobody else can read it.
func appendPrivately(path string, flag int, lines string) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE|flag, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()

	before, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	if slices.Contains(before, 0) {
		return fmt.Errorf("%s is not in UTF-8, so nothing can be added to it", path)
	}
	if len(before) > 0 && before[len(before)-1] != '\n' {
		lines = "\n" + lines
	}
	if err := restrictToOwner(path); err != nil {
		return err
	}
	_, err = file.WriteString(lines)
	return err
}
