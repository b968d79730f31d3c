//go:build !windows

package cli

import (
	"io"
	"os"

	"golang.org/x/term"
)

// readHidden turns the echo off before it prompts, so that even an answer which
// comes at once is not shown. The caller restores the terminal.
func readHidden(terminal *os.File, out io.Writer, prompt string) (string, error) {
	if _, err := term.MakeRaw(int(terminal.Fd())); err != nil {
		return "", err
	}
	screen := struct {
		io.Reader
		io.Writer
	}{terminal, out}
	return term.NewTerminal(screen, "").ReadPassword(prompt)
}

// windowClosesOnExit is true only on Windows.
func windowClosesOnExit() bool { return false }
