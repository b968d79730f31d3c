package config

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/url"
	"regexp"
	"slices"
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

func parseToken(text string) (string, error) {
	token := tidy(botPrefix.ReplaceAllString(text, ""))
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
	u.Host, u.Path = strings.ToLower(u.Host), apiVersion.ReplaceAllString(u.Path, "")
	if strings.EqualFold(u.Path, "/api") {
		u.Path = "/api"
	}
	return u.String(), nil
}

func parsePath(text string) (string, error) {
	if text == "" || text == ":memory:" {
		return "", errors.New(`must name a file, such as "facedown.db"`)
	}
	return text, nil
}

func parseRate(text string) (float64, error) {
	n, err := strconv.ParseFloat(text, 64)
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

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	default:
		return false, errors.New("must be true or false")
	}
}

var (
	timePart  = regexp.MustCompile(`^(\d+(?:\.\d+)?|\.\d+)\s*([a-z]*)\.?(?:,? and |, |\s*)`)
	timeUnits = map[time.Duration][]string{
		time.Millisecond: {"ms", "msec", "millisecond", "milliseconds"},
		time.Second:      {"s", "sec", "secs", "second", "seconds"},
		time.Minute:      {"m", "min", "mins", "minute", "minutes"},
		time.Hour:        {"h", "hr", "hrs", "hour", "hours"},
		24 * time.Hour:   {"d", "day", "days"},
	}
)

// parseTime reads "90", "90s", "2 min" or "1 minute 30 seconds", in nanoseconds.
func parseTime(text string) (total float64, ok bool) {
	if seconds, err := strconv.ParseFloat(text, 64); err == nil {
		return seconds * float64(time.Second), !math.IsNaN(seconds)
	}
	for rest := strings.ToLower(text); rest != ""; {
		part := timePart.FindStringSubmatch(rest)
		if part == nil {
			return 0, false
		}
		n, err := strconv.ParseFloat(part[1], 64)
		unit := unitNamed(part[2])
		if err != nil || unit == 0 {
			return 0, false
		}
		total += n * float64(unit)
		rest = rest[len(part[0]):]
	}
	return total, text != ""
}

func unitNamed(name string) time.Duration {
	for unit, names := range timeUnits {
		if slices.Contains(names, name) {
			return unit
		}
	}
	return 0
}

func timeBetween(least, most time.Duration) func(string) (time.Duration, error) {
	return func(text string) (time.Duration, error) {
		d, ok := parseTime(text)
		switch {
		case !ok:
			return 0, errors.New(`must be a time such as "90s", "2 min" or "1.5 seconds"`)
		case d < float64(least) || d > float64(most):
			return 0, fmt.Errorf("must be from %v to %gh", least, most.Hours())
		default:
			return time.Duration(math.Round(d)), nil
		}
	}
}

func parseLevel(text string) (slog.Level, error) {
	var level slog.Level
	if strings.EqualFold(text, "warning") {
		return slog.LevelWarn, nil
	}
	if level.UnmarshalText([]byte(text)) != nil {
		return 0, errors.New(`must be "debug", "info", "warn" or "error"`)
	}
	return level, nil
}

func parseFormat(text string) (LogFormat, error) {
	if format := LogFormat(strings.ToLower(text)); format == Text || format == JSON {
		return format, nil
	}
	return "", errors.New(`must be "text" or "json"`)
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
