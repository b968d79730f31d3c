// Package config reads the operator's settings: defaults, then a TOML file,
// then the environment. It touches that one file and nothing else, takes
// settings in whatever form people write them, and never quotes a token.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"
)

// defaultFile is read when no other is named, and need not exist.
const defaultFile = "config.toml"

// Settings is all that an operator can set.
type Settings struct {
	Discord Discord
	Store   Store
	Play    Play
	Log     Log
	Metrics Metrics
}

// Discord says how to reach Discord.
type Discord struct {
	Token             string // without "Bot " in front
	APIURL            string // without a version
	RequestsPerSecond int    // zero turns pacing off
}

// Store says where all lasting state is kept.
type Store struct {
	Path string
}

// Play sets the pace and look of games.
type Play struct {
	ClicksPerSecond float64 // for each person; zero is no limit
	TurnTime        time.Duration
	Pictures        bool
	ComputerDelay   time.Duration
}

// Log says what is logged, and how.
type Log struct {
	Level  slog.Level
	Format LogFormat
}

// LogFormat is the shape of a log line.
type LogFormat string

// The log formats.
const (
	Text LogFormat = "text"
	JSON LogFormat = "json"
)

// Metrics says where health and metrics are served.
type Metrics struct {
	Listen string // empty for nowhere
}

// Default returns the settings of an operator who sets nothing.
func Default() Settings {
	return Settings{
		Discord: Discord{APIURL: "https://discord.com/api", RequestsPerSecond: 50},
		Store:   Store{Path: "facedown.db"},
		Play:    Play{ClicksPerSecond: 5, TurnTime: 90 * time.Second, Pictures: true, ComputerDelay: time.Second},
		Log:     Log{Level: slog.LevelInfo, Format: Text},
	}
}

// Load returns the defaults, overridden by a file and then by environ, whose
// entries read NAME=VALUE. With no path it reads config.toml if there is one.
// A missing token is no error here, since not every command needs one.
func Load(path string, environ []string) (Settings, error) {
	settings := Default()
	optional := path == ""
	if optional {
		path = defaultFile
	}
	text, err := readText(path)
	switch {
	case optional && errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return Settings{}, err
	default:
		if err := settings.applyFile(text); err != nil {
			return Settings{}, fmt.Errorf("%s, %w", path, err)
		}
	}
	if err := settings.applyEnvironment(environ); err != nil {
		return Settings{}, err
	}
	return settings, nil
}

// applyEnvironment treats an empty variable as unset. Of unknown names it
// refuses only likely slips, since containers are given many of their own.
func (s *Settings) applyEnvironment(environ []string) error {
	const slip = 2
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		upper := strings.ToUpper(name)
		if tidy(value) == "" || !strings.HasPrefix(upper, "FACEDOWN_") && upper != tokenVariable {
			continue
		}
		for _, setting := range table {
			if upper == setting.env {
				if err := setting.apply(s, value); err != nil {
					return fmt.Errorf("%s %w", name, err)
				}
			} else if levenshtein.ComputeDistance(upper, setting.env) <= slip {
				return fmt.Errorf("there is no setting %s: did you mean %s?", name, setting.env)
			}
		}
	}
	return nil
}
