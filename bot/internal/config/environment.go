package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/joho/godotenv"
)

func (s *Settings) applyEnvironment(environ []string) error {
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		if err := s.applyVariable(name, value); err != nil {
			return err
		}
	}
	return nil
}

// applyVariable treats an empty variable as unset. Of unknown names it
// refuses only likely slips, since containers are given many of their own.
func (s *Settings) applyVariable(name, value string) error {
	upper := strings.ToUpper(name)
	if tidy(value) == "" || !strings.HasPrefix(upper, "FACEDOWN_") && upper != tokenVariable {
		return nil
	}
	for _, setting := range s.table() {
		if upper == setting.env {
			if err := setting.apply(value); err != nil {
				return fmt.Errorf("%s %w", name, err)
			}
		} else if resembles(upper, setting.env) {
			return fmt.Errorf("there is no setting %s: did you mean %s?", name, setting.env)
		}
	}
	return nil
}

var (
	// ownLine matches a line of .env that is meant for Facedown, and captures the variable's name.
	ownLine = regexp.MustCompile(`(?i)^[^#=]*?\b(DISCORD_TOKEN|FACEDOWN_\w+)\b`)
	// substituted matches a line whose value godotenv would change: "$HOME/x.db" to "/x.db", "C:\bots" to "C:bots".
	substituted = regexp.MustCompile(`^[^=]*=\s*("[^"]*[$\\]|[^'"#]*\$)`)
)

// applyEnvFile reads Facedown's lines alone, since other programs keep theirs in the same file.
func (s *Settings) applyEnvFile(text string) error {
	for i, line := range strings.Split(text, "\n") {
		if err := s.applyEnvLine(line); err != nil {
			return fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return nil
}

func (s *Settings) applyEnvLine(line string) error {
	own := ownLine.FindStringSubmatch(line)
	if own == nil {
		return nil
	}
	if substituted.MatchString(line) {
		return errors.New(`$ and \ would not be read as they are written: put the whole value in single quotes, with ~ for the home folder`)
	}
	// The library's error is dropped because it quotes the line, which can hold a token.
	variables, err := godotenv.Unmarshal(line)
	value, found := variables[own[1]]
	if err != nil || !found {
		return errors.New("write NAME=value, with nothing in front and any quotation marks in pairs")
	}
	return s.applyVariable(own[1], value)
}
