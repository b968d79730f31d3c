package config

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const tokenVariable = "DISCORD_TOKEN"

// setting ties a field of Settings to its names. The file and the environment
// both give it text, so the two accept the same forms.
type setting struct {
	key, env string
	set      func(text string) error
}

// table has a row for each setting. config.example.toml and docs/settings.md list them in the same order.
func (s *Settings) table() []setting {
	return []setting{
		{"discord.token", tokenVariable, into(&s.Discord.Token, ParseToken)},
		{"discord.api_url", "FACEDOWN_API_URL", into(&s.Discord.APIURL, parseURL)},
		{"discord.requests_per_second", "FACEDOWN_REQUESTS_PER_SECOND", into(&s.Discord.RequestsPerSecond, parseCount)},
		{"store.path", "FACEDOWN_DATABASE", into(&s.Store.Path, parsePath)},
		{"play.clicks_per_second", "FACEDOWN_CLICKS_PER_SECOND", into(&s.Play.ClicksPerSecond, parseRate)},
		{"play.turn_time", "FACEDOWN_TURN_TIME", into(&s.Play.TurnTime, timeBetween(2*time.Second, 24*time.Hour))},
		{"play.pictures", "FACEDOWN_PICTURES", into(&s.Play.Pictures, oneOf(switches, "true or false"))},
		{"play.computer_delay", "FACEDOWN_COMPUTER_DELAY", into(&s.Play.ComputerDelay, timeBetween(0, time.Hour))},
		{"log.level", "FACEDOWN_LOG_LEVEL", into(&s.Log.Level, oneOf(levels, `"debug", "info", "warn" or "error"`))},
		{"log.format", "FACEDOWN_LOG_FORMAT", into(&s.Log.Format, oneOf(formats, `"text" or "json"`))},
		{"metrics.listen", "FACEDOWN_METRICS_LISTEN", into(&s.Metrics.Listen, parseAddress)},
	}
}

func into[T any](field *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*field, err = parse(text)
		return err
	}
}

// apply returns an error that reads on from the setting's name.
func (st setting) apply(text string) error {
	if strings.ContainsRune(text, utf8.RuneError) {
		return errors.New("has a character that is not in UTF-8: save the file as UTF-8")
	}
	text = tidy(text)
	err := st.set(text)
	if err == nil || st.env == tokenVariable || !quotable(text) || errors.Is(err, errWindowsPath) {
		return err
	}
	return fmt.Errorf("is %q, but %w", text, err)
}

// quotable reports whether text is too short to be a token in the wrong place.
func quotable(text string) bool { return len(text) <= 40 }

// resembles reports whether what was written is a name, or a likely slip for it.
func resembles(written, name string) bool { return levenshtein.ComputeDistance(written, name) <= 2 }
