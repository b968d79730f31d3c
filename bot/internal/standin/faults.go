package standin

import (
	"math"
	"net/http"
	"strconv"
	"time"
)

// Request is what a fault hook knows of a request before it is performed.
type Request struct {
	Route Route
	// Channel is the channel that the request is about, by its id or by an
	// interaction's token. It is nil if there is none.
	Channel *Channel
	// Body is the JSON, or a multipart request's payload_json.
	Body []byte
}

// Fault is what goes wrong with one request. The zero value is nothing.
type Fault struct {
	// Hold keeps the request waiting until the channel is closed. It is then
	// dealt with as the other fields say, even if the bot has given up on it.
	Hold <-chan struct{}

	// Status, Code or RetryAfter refuses the request without performing it. The
	// status defaults to 429 with RetryAfter, and else to the code's usual one.
	Status     int
	Code       Code
	RetryAfter time.Duration
	// Global marks a 429 as the global limit's rather than the route's.
	Global bool
	// NotJSON gives the error a plain body, as a proxy in front of Discord does.
	NotJSON bool

	// LoseReply performs the request and then cuts the connection or, with
	// Status, answers that error all the same.
	LoseReply bool
	// HoldReply performs the request and holds the reply until the channel is closed.
	HoldReply <-chan struct{}
}

func (f Fault) isError() bool { return f.Status != 0 || f.Code != 0 || f.RetryAfter > 0 }

// SetFaults has hook decide the fate of every request from now on; nil ends
// that. The hook is called concurrently, and may use the stand-in.
func (d *Discord) SetFaults(hook func(Request) Fault) {
	if hook == nil {
		d.faults.Store(nil)
		return
	}
	d.faults.Store(&hook)
}

// RevokeToken makes the bot's token wrong from now on, as a reset does.
func (d *Discord) RevokeToken() {
	d.revoked.Store(true)
	d.CloseGateway(closeWrongToken)
}

func (d *Discord) faultFor(c *call) Fault {
	hook := d.faults.Load()
	if hook == nil {
		return Fault{}
	}
	d.mu.Lock()
	channel := d.channels[c.PathValue("channel_id")]
	if it, ok := d.interactions.get(c.token(), d.opts.Now()); ok {
		channel = it.channel
	}
	d.mu.Unlock()
	return (*hook)(Request{Route: c.route, Channel: channel, Body: c.body})
}

// hold keeps a request waiting. If the stand-in closes meanwhile, the request ends there.
func (d *Discord) hold(until <-chan struct{}) {
	if until != nil {
		select {
		case <-until:
		case <-d.closed:
			panic(http.ErrAbortHandler)
		}
	}
}

func (f Fault) rateLimitHeaders(h http.Header) {
	h.Set("Retry-After", strconv.Itoa(int(math.Ceil(f.RetryAfter.Seconds()))))
	switch {
	case f.NotJSON:
	case f.Global:
		h.Set("X-RateLimit-Global", "true")
		h.Set("X-RateLimit-Scope", "global")
	default:
		h.Set("X-RateLimit-Scope", "user")
		if h.Get("X-RateLimit-Limit") == "" {
			bucketHeaders(h, 1, 0, f.RetryAfter)
		}
	}
}

func bucketHeaders(h http.Header, limit, remaining int, reset time.Duration) {
	seconds := func(s float64) string { return strconv.FormatFloat(math.Ceil(s*1000)/1000, 'f', 3, 64) }
	h.Set("X-RateLimit-Bucket", "standin")
	h.Set("X-RateLimit-Limit", strconv.Itoa(limit))
	h.Set("X-RateLimit-Remaining", strconv.Itoa(remaining))
	h.Set("X-RateLimit-Reset-After", seconds(reset.Seconds()))
	h.Set("X-RateLimit-Reset", seconds(float64(time.Now().Add(reset).UnixMicro())/1e6))
}

// window counts requests in a period that starts with the first of them.
type window struct {
	ends time.Time
	used int
}

// take returns the requests left, below zero if this one is too many, and the time until more are allowed.
func (w *window) take(limit int, period time.Duration) (left int, reset time.Duration) {
	now := time.Now()
	if !now.Before(w.ends) {
		*w = window{ends: now.Add(period)}
	}
	w.used++
	return limit - w.used, w.ends.Sub(now)
}

// limit enforces Options.GlobalLimit and Options.ChannelLimit.
func (d *Discord) limit(c *call, h http.Header) *refusal {
	if c.route.Exempt() || d.opts.GlobalLimit == 0 && d.opts.ChannelLimit == 0 {
		return nil
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if left, reset := d.global.take(d.opts.GlobalLimit, time.Second); d.opts.GlobalLimit > 0 && left < 0 {
		d.stats.RateLimited++
		return &refusal{Fault: Fault{RetryAfter: reset, Global: true}}
	}
	channel := d.channels[c.PathValue("channel_id")]
	if channel == nil || d.opts.ChannelLimit == 0 {
		return nil
	}
	if channel.limits[c.route] == nil {
		put(&channel.limits, c.route, &window{})
	}
	left, reset := channel.limits[c.route].take(d.opts.ChannelLimit, d.opts.ChannelWindow)
	bucketHeaders(h, d.opts.ChannelLimit, max(left, 0), reset)
	if left < 0 {
		d.stats.RateLimited++
		return &refusal{Fault: Fault{RetryAfter: reset}}
	}
	return nil
}
