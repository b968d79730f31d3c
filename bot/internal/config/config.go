// Package config reads the operator's settings: defaults, then a TOML file,
// then .env, then the environment. No message of its own quotes a token.
package config

import (
	"log/slog"
	"time"
)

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
