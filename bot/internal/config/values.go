package config

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// The errors in this file read on from a setting's name.

const (
	quotes  = "\"'`“”„‘’«»"
	maxRate = 100_000
)

var errWindowsPath = errors.New(`looks like a Windows path in double quotes, where a backslash starts an escape: ` +
	`use single quotes, as in 'C:\bots\facedown.db', or forward slashes`)

// tidy strips what pasting leaves around a value.
func tidy(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(quotes, r)
	})
}

var botPrefix = regexp.MustCompile(`^(?i:bot)[\s\p{Zs}]+`)

// ParseToken takes a token as it was pasted. Its error reads on from the token's name.
func ParseToken(text string) (string, error) {
	token := tidy(botPrefix.ReplaceAllString(tidy(text), ""))
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", errors.New("has a space or a stray character inside: copy the token again, in one piece")
	}
	return token, nil
}

var apiVersion = regexp.MustCompile(`(?i)(/v\d+)?/*$`)

func parseURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.RawQuery != "" || u.Fragment != "" {
		return "", errors.New(`must be an address such as "https://discord.com/api"`)
	}
	u.Path = apiVersion.ReplaceAllString(u.Path, "")
	return u.String(), nil
}

func parsePath(text string) (string, error) {
	if text == "" || text == ":memory:" {
		return "", errors.New(`must name a file, such as "facedown.db"`)
	}
	// "C:\new\facedown.db" is valid TOML, with a line feed and a form feed in it.
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", errWindowsPath
	}
	return ExpandHome(text)
}

// ExpandHome puts the user's home folder in place of a path's leading "~".
func ExpandHome(path string) (string, error) {
	first, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	if first != "~" {
		return path, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", errors.New("starts with ~, and this user has no home folder: write the whole path")
	}
	return filepath.Join(home, rest), nil
}

func parseRate(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	if err != nil || math.IsNaN(n) || n < 0 || n > maxRate {
		return 0, fmt.Errorf("must be a number up to %d, or 0 for no limit", maxRate)
	}
	return n, nil
}

func parseCount(text string) (int, error) {
	n, err := parseRate(text)
	if err != nil || n != math.Trunc(n) {
		return 0, fmt.Errorf("must be a whole number up to %d, or 0 for no limit", maxRate)
	}
	return int(n), nil
}

// The words that a setting with few values takes.
var (
	switches = map[string]bool{"true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false, "0": false}
	levels   = map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "warning": slog.LevelWarn, "error": slog.LevelError}
	formats  = map[string]LogFormat{"text": Text, "json": JSON}
)

func oneOf[T any](words map[string]T, choices string) func(string) (T, error) {
	return func(text string) (T, error) {
		value, known := words[strings.ToLower(text)]
		if !known {
			return value, errors.New("must be " + choices)
		}
		return value, nil
	}
}

var (
	timeUnit = regexp.MustCompile(`\s*[a-z]+\s*`)
	// shortUnits spells units as time.ParseDuration does. Longer names come first.
	shortUnits = strings.NewReplacer(" ", "", "seconds", "s", "second", "s", "secs", "s", "sec", "s",
		"minutes", "m", "minute", "m", "mins", "m", "min", "m", "hours", "h", "hour", "h")
)

// parseTime reads "90", "90s", "2 min" or "1m30s".
func parseTime(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	return time.ParseDuration(timeUnit.ReplaceAllStringFunc(strings.ToLower(text), shortUnits.Replace))
}

func timeBetween(least, most time.Duration) func(string) (time.Duration, error) {
	return func(text string) (time.Duration, error) {
		d, err := parseTime(text)
		switch {
		case err != nil:
			return 0, errors.New(`must be a time such as "90s", "2 min" or "1.5 seconds"`)
		case d < least || d > most:
			return 0, fmt.Errorf("must be from %v to %gh", least, most.Hours())
		default:
			return d, nil
		}
	}
}

// parseAddress takes a port alone to mean this machine only.
func parseAddress(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	if !strings.Contains(text, ":") {
		text = "127.0.0.1:" + text
	}
	_, port, err := net.SplitHostPort(text)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", errors.New(`must be an address such as "127.0.0.1:9090"`)
	}
	return text, nil
}
