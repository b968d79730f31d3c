package config

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"
	"unicode/utf8"
)

const tokenVariable = "DISCORD_TOKEN"

// setting ties a field of Settings to its names. The file and the environment
// both give it text, so the two accept the same forms.
type setting struct {
	key, env string
	set      func(s *Settings, text string) error
}

var table = []setting{
	{"discord.token", tokenVariable, field(ParseToken, func(s *Settings) *string { return &s.Discord.Token })},
	{"discord.api_url", "FACEDOWN_API_URL", field(parseURL, func(s *Settings) *string { return &s.Discord.APIURL })},
	{"discord.requests_per_second", "FACEDOWN_REQUESTS_PER_SECOND", field(parseCount, func(s *Settings) *int { return &s.Discord.RequestsPerSecond })},
	{"store.path", "FACEDOWN_DATABASE", field(parsePath, func(s *Settings) *string { return &s.Store.Path })},
	{"play.clicks_per_second", "FACEDOWN_CLICKS_PER_SECOND", field(parseRate, func(s *Settings) *float64 { return &s.Play.ClicksPerSecond })},
	{"play.turn_time", "FACEDOWN_TURN_TIME", field(timeBetween(2*time.Second, 24*time.Hour), func(s *Settings) *time.Duration { return &s.Play.TurnTime })},
	{"play.pictures", "FACEDOWN_PICTURES", field(parseSwitch, func(s *Settings) *bool { return &s.Play.Pictures })},
	{"play.computer_delay", "FACEDOWN_COMPUTER_DELAY", field(timeBetween(0, time.Hour), func(s *Settings) *time.Duration { return &s.Play.ComputerDelay })},
	{"log.level", "FACEDOWN_LOG_LEVEL", field(parseLevel, func(s *Settings) *slog.Level { return &s.Log.Level })},
	{"log.format", "FACEDOWN_LOG_FORMAT", field(parseFormat, func(s *Settings) *LogFormat { return &s.Log.Format })},
	{"metrics.listen", "FACEDOWN_METRICS_LISTEN", field(parseAddress, func(s *Settings) *string { return &s.Metrics.Listen })},
}

func field[T any](parse func(string) (T, error), of func(*Settings) *T) func(*Settings, string) error {
	return func(s *Settings, text string) (err error) {
		*of(s), err = parse(text)
		return err
	}
}

// apply returns an error that reads on from the setting's name.
func (st setting) apply(s *Settings, text string) error {
	if strings.ContainsRune(text, utf8.RuneError) {
		return errors.New("has a character that is not in UTF-8: save the file as UTF-8")
	}
	text = tidy(text)
	err := st.set(s, text)
	if err == nil || st.env == tokenVariable || !quotable(text) || errors.Is(err, errWindowsPath) {
		return err
	}
	return fmt.Errorf("is %q, but %w", text, err)
}

// quotable reports whether text is too short to be a token in the wrong place.
func quotable(text string) bool { return len(text) <= 40 }
