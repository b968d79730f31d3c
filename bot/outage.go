package bot

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/schedule"
)

// probeTime is the least between two requests that ask whether Discord is down.
const probeTime = 5 * time.Second

// outage is whether Discord's REST API is down. One failed request does not say so, since it
// may be one channel's trouble. It only has a probe ask for something that belongs to none.
type outage struct {
	probe     *schedule.Job
	suspected atomic.Bool
	down      atomic.Bool
	probed    time.Time // belongs to the probe
}

// online reports whether people can play: clicks arrive, they can be saved, and messages leave.
func (b *bot) online() bool {
	return b.Gateway.Connected() && b.Store.Writable() && !b.outage.down.Load()
}

func (b *bot) onDiscordError(e *discord.Error) {
	b.monitor.DiscordError(e)
	if isOutage(e) {
		b.outage.suspected.Store(true)
		b.outage.probe.WakeNow()
	}
}

func isOutage(err error) bool {
	e, failed := errors.AsType[*discord.Error](err)
	return failed && !e.Unsent && (e.Status == 0 || e.Status >= http.StatusInternalServerError)
}

func (b *bot) probeDiscord(ctx context.Context) (time.Time, error) {
	o, now := &b.outage, b.Time.Now()
	if next := o.probed.Add(probeTime); now.Before(next) {
		return next, nil
	}
	if !o.suspected.Swap(false) && !o.down.Load() {
		return time.Time{}, nil
	}
	o.probed = now
	_, err := b.client.Application(ctx)
	if ctx.Err() == nil {
		b.noteProbe(err)
	}
	return now.Add(probeTime), ctx.Err()
}

// noteProbe takes in how a probe went, and logs the start and the end of an outage.
func (b *bot) noteProbe(err error) {
	down := isOutage(err)
	wasDown := b.outage.down.Swap(down)
	switch {
	case down && !wasDown:
		b.Log.Warn("Discord is down, so all clocks wait", "error", err)
	case wasDown && !down:
		b.Log.Info("Discord is back")
	}
}
