package monitor

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"facedown/bot/internal/expiring"
)

// repeatTime is the least between two lines about one failure.
const repeatTime = time.Minute

// WithoutRepeats is a log that tells of one failure only now and then, so that a full
// disk does not fill it. Two errors are one failure if their innermost cause is the same.
func WithoutRepeats(log *slog.Logger, now func() time.Time) *slog.Logger {
	return slog.New(sparing{Handler: log.Handler(), now: now, told: new(expiring.Set[string])})
}

type sparing struct {
	slog.Handler
	now  func() time.Time
	told *expiring.Set[string]
}

func (s sparing) Handle(ctx context.Context, line slog.Record) error {
	for attribute := range line.Attrs {
		cause, isError := attribute.Value.Any().(error)
		if !isError || line.Level < slog.LevelError {
			continue
		}
		for errors.Unwrap(cause) != nil {
			cause = errors.Unwrap(cause)
		}
		if !s.told.Add(cause.Error(), s.now(), repeatTime) {
			return nil
		}
	}
	return s.Handler.Handle(ctx, line)
}
