package standin

import (
	"hash/crc32"
	"math"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"
)

// Discord publishes neither window: these are what other bots have met.
const (
	tokenWindow    = 2 * time.Second
	followUpWindow = time.Minute
)

// Realistic adds a distant host's delay, a 20 Mbit/s upload, and every rate
// limit that Discord documents or that other bots have reported.
func (o Options) Realistic() Options {
	o.MinDelay, o.MaxDelay, o.UploadRate = 100*time.Millisecond, 300*time.Millisecond, 2_500_000
	o.GlobalLimit, o.ChannelLimit, o.TokenLimit, o.FollowUpLimit = 50, 5, 5, 30
	return o
}

// journey is the time that a request takes to arrive, and its reply to come back.
func (d *Discord) journey(c *call) (there, back time.Duration) {
	o := &d.opts
	delay := o.MinDelay
	if o.MaxDelay > o.MinDelay {
		delay += rand.N(o.MaxDelay - o.MinDelay)
	}
	there, back = delay/2, delay-delay/2
	if o.UploadRate > 0 {
		there += time.Duration(c.uploaded()) * time.Second / time.Duration(o.UploadRate)
	}
	return there, back
}

// travel lets a part of a journey pass.
func (d *Discord) travel(way time.Duration) {
	if way > 0 {
		timer := d.opts.NetworkClock.NewTimer(way)
		defer timer.Stop()
		hold(d, timer.Chan())
	}
}

// hold keeps a request waiting. If the stand-in closes meanwhile, the request ends there.
func hold[T any](d *Discord, until <-chan T) {
	if until != nil {
		select {
		case <-until:
		case <-d.closed:
			panic(http.ErrAbortHandler)
		}
	}
}

// window counts requests in a period that starts with the first of them.
type window struct {
	ends time.Time
	used int
}

// take returns the requests left, below zero if this one is too many, and the time until more are allowed.
func (w *window) take(now time.Time, limit int, period time.Duration) (left int, reset time.Duration) {
	if !now.Before(w.ends) {
		*w = window{ends: now.Add(period)}
	}
	w.used++
	return limit - w.used, w.ends.Sub(now)
}

// limit enforces the rate limits of the Options, and tells of them in headers.
func (d *Discord) limit(c *call, h http.Header) *refusal {
	if o := &d.opts; o.GlobalLimit+o.ChannelLimit+o.TokenLimit+o.FollowUpLimit == 0 || c.route == AnswerInteraction {
		return nil
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	limit := d.limitChannel
	if c.route.Exempt() {
		limit = d.limitToken
	}
	if fault := limit(c, h, d.opts.NetworkClock.Now()); fault.isError() {
		d.stats.RateLimited++
		return &refusal{Fault: fault}
	}
	return nil
}

func (d *Discord) limitChannel(c *call, h http.Header, now time.Time) Fault {
	if left, reset := d.global.take(now, d.opts.GlobalLimit, time.Second); d.opts.GlobalLimit > 0 && left < 0 {
		return Fault{RetryAfter: reset, Global: true}
	}
	channel := d.channels[c.PathValue("channel_id")]
	if channel == nil {
		return Fault{}
	}
	if channel.limits[c.route] == nil {
		put(&channel.limits, c.route, &window{})
	}
	return channel.limits[c.route].admit(h, string(c.route), now, d.opts.ChannelLimit, d.opts.ChannelWindow)
}

func (d *Discord) limitToken(c *call, h http.Header, now time.Time) Fault {
	it, ok := d.interactions.get(c.token(), d.opts.Now())
	if !ok {
		return Fault{}
	}
	fault := it.requests.admit(h, "token", now, d.opts.TokenLimit, tokenWindow)
	if fault.isError() || c.route != CreateFollowUp || d.opts.FollowUpLimit == 0 {
		return fault
	}
	if left, reset := it.channel.followUps.take(now, d.opts.FollowUpLimit, followUpWindow); left < 0 {
		return Fault{RetryAfter: reset, Shared: true}
	}
	return Fault{}
}

// admit counts a request against a limit that headers announce. A limit of zero is none.
func (w *window) admit(h http.Header, bucket string, now time.Time, limit int, period time.Duration) Fault {
	if limit == 0 {
		return Fault{}
	}
	left, reset := w.take(now, limit, period)
	bucketHeaders(h, bucket, limit, max(left, 0), now, reset)
	if left < 0 {
		return Fault{RetryAfter: reset}
	}
	return Fault{}
}

func bucketHeaders(h http.Header, bucket string, limit, remaining int, now time.Time, reset time.Duration) {
	seconds := func(s float64) string { return strconv.FormatFloat(math.Ceil(s*1000)/1000, 'f', 3, 64) }
	h.Set("X-RateLimit-Bucket", strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(bucket))), 16))
	h.Set("X-RateLimit-Limit", strconv.Itoa(limit))
	h.Set("X-RateLimit-Remaining", strconv.Itoa(remaining))
	h.Set("X-RateLimit-Reset-After", seconds(reset.Seconds()))
	h.Set("X-RateLimit-Reset", seconds(float64(now.Add(reset).UnixMicro())/1e6))
}

func (f Fault) rateLimitHeaders(h http.Header) {
	h.Set("Retry-After", strconv.Itoa(int(math.Ceil(f.RetryAfter.Seconds()))))
	switch {
	case f.NotJSON, f.Ban:
	case f.Global:
		h.Set("X-RateLimit-Global", "true")
		h.Set("X-RateLimit-Scope", "global")
	case f.Shared:
		h.Set("X-RateLimit-Scope", "shared")
	default:
		h.Set("X-RateLimit-Scope", "user")
		if h.Get("X-RateLimit-Limit") == "" {
			bucketHeaders(h, "fault", 1, 0, time.Now(), f.RetryAfter)
		}
	}
}
