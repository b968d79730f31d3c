package bot

import (
	"facedown/bot/internal/core"
	"facedown/bot/internal/daily"
	"facedown/bot/internal/night"
	"facedown/bot/internal/playtest"
	"facedown/bot/internal/rating"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/variant"
)

// features lists all that the bot does beside its tables. No other file of the bot's names one.
func features(c *core.Core) []core.Feature {
	return []core.Feature{rating.New(c), night.New(c), daily.New(c), playtest.New(c), variant.New(c)}
}

// readerOf is the plain reader of a bot with some features.
func readerOf(features []core.Feature, pictures bool) screen.Reader {
	r := screen.Reader{Pictures: pictures}
	for _, feature := range features {
		r.Features = append(r.Features, feature.Screens)
	}
	return r
}
