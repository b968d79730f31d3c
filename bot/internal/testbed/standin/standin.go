// Package standin is a strict local Discord. A bot reaches it over real HTTP
// and websocket; tests and the demo play its users through this package's types.
//
// It refuses what Discord refuses and, where Discord would quietly ignore a
// mistake (a misspelt field, a picture that was never attached), refuses that
// too. Users' own messages are left out.
//
// The package listens on loopback, touches no file and knows nothing of the
// bot. Every method is safe for concurrent use.
package standin

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
)

const (
	// BotID identifies both the application and its bot user.
	BotID = "1000000000000000001"
	// Token is the bot's token unless Options name another.
	Token = "MTAwMDAwMDAwMDAwMDAwMDAwMQ.standin.good-for-nothing-but-this-stand-in"
	// InteractionTokenPrefix starts every interaction's token, so that a test can search logs for one.
	InteractionTokenPrefix = "aW50ZXJhY3Rpb246"
	// NoDeadline is an Options.AnswerTime that lets the bot take as long as it likes.
	NoDeadline time.Duration = -1

	answerTime     = 3 * time.Second
	tokenLife      = 15 * time.Minute
	nonceLife      = 3 * time.Minute
	keptViolations = 100
)

// Options configure a stand-in. The zero value suits most tests.
type Options struct {
	// Token is the bot token to accept; the constant Token by default.
	Token string
	// BotName is the bot's user name; "Bot" by default.
	BotName string
	// Now is the clock for timestamps and the lives of tokens and nonces.
	// AnswerTime and heartbeats always run on real time.
	Now func() time.Time
	// NetworkClock times delays and rate limits; real time by default.
	NetworkClock clockwork.Clock
	// AnswerTime is how long the bot has to answer an interaction; 3 s by default.
	AnswerTime time.Duration
	// FailRemovedButtons fails a tap on a button that an edit has removed, as Discord
	// does unless the tap crosses the edit. By default every such tap crosses it.
	FailRemovedButtons bool

	// DiscordJS lets pass the needless fields that discord.js sends, as Discord does.
	DiscordJS bool
	// Validate, if set, sees each request's method, route template and JSON.
	// An error refuses the request as a Violation. Package spec provides one.
	Validate func(method, route string, body []byte) error
	// OnMessage, if set, sees every version of every message, in order. It runs
	// with the stand-in locked: it may read fields and call Message.Text, but
	// must not call a method of Discord, Server, Channel or User.
	OnMessage func(Change)

	// KeepMessages bounds each channel's messages: the one left unchanged the
	// longest is forgotten, as if deleted. Zero keeps all.
	KeepMessages int
	// KeepInteractions bounds live interaction tokens, and likewise nonces: the
	// oldest expires early. Zero keeps each for its whole life.
	KeepInteractions int
	// DiscardFiles keeps attachments' names and sizes but not their bytes.
	DiscardFiles bool

	// FileLimit is the size of the largest file, which interactions tell; 10 MiB by default.
	FileLimit int

	// MinDelay and MaxDelay bound the time that a request takes: half of it
	// passes before the request is performed, and half after.
	MinDelay, MaxDelay time.Duration
	// UploadRate, if set, is the bytes a second at which each request's files arrive.
	UploadRate int

	// GlobalLimit, if set, answers 429 beyond so many requests a second, exempt ones aside.
	GlobalLimit int
	// ChannelLimit, if set, allows so many requests a ChannelWindow to each
	// route of each channel, and says so in rate-limit headers.
	ChannelLimit int
	// ChannelWindow is 5 s by default.
	ChannelWindow time.Duration
	// TokenLimit, if set, allows each interaction's token so many requests in 2 s
	// besides its callback, and says so in headers.
	TokenLimit int
	// FollowUpLimit, if set, allows each channel so many follow-ups a minute.
	// No header warns of it, and its 429 has the scope "shared".
	FollowUpLimit int

	// Shards is the number of shards that the bot must open at least; 1 by default.
	Shards int
	// MaxConcurrency is the number of shards that may identify together; 1 by default.
	MaxConcurrency int
	// IdentifyInterval, if set, is the time that must pass between identifies
	// beyond MaxConcurrency. Discord's is 5 s.
	IdentifyInterval time.Duration
	// HeartbeatInterval is 41.25 s by default.
	HeartbeatInterval time.Duration
}

func (o Options) withDefaults() Options {
	o.Token = cmp.Or(o.Token, Token)
	o.BotName = cmp.Or(o.BotName, "Bot")
	o.AnswerTime = cmp.Or(o.AnswerTime, answerTime)
	o.ChannelWindow = cmp.Or(o.ChannelWindow, 5*time.Second)
	o.Shards = cmp.Or(o.Shards, 1)
	o.MaxConcurrency = cmp.Or(o.MaxConcurrency, 1)
	o.HeartbeatInterval = cmp.Or(o.HeartbeatInterval, 41250*time.Millisecond)
	o.FileLimit = cmp.Or(o.FileLimit, 10<<20)
	if o.NetworkClock == nil {
		o.NetworkClock = clockwork.NewRealClock()
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	return o
}

// Discord is a running stand-in.
type Discord struct {
	opts    Options
	addr    string
	http    *http.Server
	closed  chan struct{}
	running sync.WaitGroup
	faults  atomic.Pointer[func(Request) Fault]
	revoked atomic.Bool

	// mu guards the rest, and all that can change in a Server, Channel or User.
	// JSON is read and written outside it.
	mu           sync.Mutex
	changed      signal
	lastID       uint64
	versions     uint64
	servers      []*Server
	users        map[string]*User
	channels     map[string]*Channel
	commands     []Command
	endpointURL  string
	installation Installation
	inherited    string // the last id that another application made
	interactions expiring[*interaction]
	nonces       expiring[*Message]
	global       window
	gateway      gateway
	trouble      InteractionTrouble
	stats        Stats
	violations   []Violation
}

// Start serves an empty Discord on a free loopback port until Close.
func Start(opts Options) (*Discord, error) {
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the Discord stand-in: %w", err)
	}
	d := &Discord{
		opts:         opts.withDefaults(),
		addr:         listener.Addr().String(),
		closed:       make(chan struct{}),
		lastID:       firstClockID,
		users:        map[string]*User{},
		channels:     map[string]*Channel{},
		interactions: newExpiring[*interaction](tokenLife, opts.KeepInteractions),
		nonces:       newExpiring[*Message](nonceLife, opts.KeepInteractions),
		gateway:      newGateway(),
		stats:        Stats{Routes: map[Route]int{}, Refused: map[Code]int{}},
	}
	d.http = &http.Server{Handler: d.handler(), ReadHeaderTimeout: time.Minute}
	d.running.Go(func() { _ = d.http.Serve(listener) }) // It ends when Close is called.
	return d, nil
}

// Close drops every connection and ends every wait. It may be called again.
func (d *Discord) Close() {
	d.mu.Lock()
	if !d.isClosed() {
		close(d.closed)
	}
	d.mu.Unlock()
	_ = d.http.Close() // Nothing is left to do about a socket that will not close.
	d.DropGateway()
	d.running.Wait()
}

func (d *Discord) isClosed() bool {
	select {
	case <-d.closed:
		return true
	default:
		return false
	}
}

// URL takes the place of https://discord.com/api.
func (d *Discord) URL() string { return "http://" + d.addr + "/api" }

// SetEndpointURL sets the application's interactions endpoint. While it is not
// empty, no interaction reaches the gateway. The address is never contacted.
func (d *Discord) SetEndpointURL(url string) {
	defer d.update()()
	d.endpointURL = url
}

// update locks the stand-in, and returns the function that announces a change and unlocks it.
func (d *Discord) update() func() {
	d.mu.Lock()
	return d.announce
}

func (d *Discord) announce() {
	d.changed.fire()
	d.mu.Unlock()
}

// Changed returns a channel that is closed at the next change of any kind, a
// finished request included. Take it before looking, so as to miss nothing.
func (d *Discord) Changed() <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.changed.next()
}

// Wait returns once done reports true, asking again after every change.
func (d *Discord) Wait(ctx context.Context, done func() bool) error {
	for {
		changed := d.Changed()
		if done() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-d.closed:
			return ErrClosed
		}
	}
}

// signal wakes everyone who waits for the next change, and costs nothing while nobody does.
type signal struct{ waiting chan struct{} }

func (s *signal) next() <-chan struct{} {
	if s.waiting == nil {
		s.waiting = make(chan struct{})
	}
	return s.waiting
}

func (s *signal) fire() {
	if s.waiting != nil {
		close(s.waiting)
		s.waiting = nil
	}
}

// Stats count what the bot has done. A request counts once it has been dealt with, however it ended.
type Stats struct {
	// Limited counts requests under the global rate limit, and Exempt those made with an interaction's token.
	Limited, Exempt int
	// Routes counts requests by route.
	Routes map[Route]int
	// Refused counts errors by code, arranged faults included. Those without a code count under 0.
	Refused map[Code]int
	// RateLimited counts the 429s that the limits in Options caused.
	RateLimited int
	// Invalid counts the 401s, 403s and 429s of any cause that lead to a ban, which a shared 429 does not.
	Invalid int
	// Connections, Identifies and Resumes count attempts at the gateway.
	Connections, Identifies, Resumes int
}

// Stats returns the counts so far.
func (d *Discord) Stats() Stats {
	d.mu.Lock()
	defer d.mu.Unlock()
	stats := d.stats
	stats.Routes, stats.Refused = maps.Clone(stats.Routes), maps.Clone(stats.Refused)
	return stats
}

// A Violation is a request refused because the bot was wrong, whatever the
// state of the world: a bad body, a second answer, an unknown route. Arranged
// faults, missing permissions, deleted things and lateness are not violations.
type Violation struct {
	Route  Route
	Reason string
	// Body is the request's JSON.
	Body string
}

func (v Violation) String() string { return fmt.Sprintf("%s: %s\n%s", v.Route, v.Reason, v.Body) }

// Violations returns the first hundred violations.
func (d *Discord) Violations() []Violation {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.violations)
}

func (d *Discord) violate(v Violation) {
	if len(d.violations) < keptViolations {
		d.violations = append(d.violations, v)
	}
}

// Ids are snowflakes of 19 digits, so they sort as text. Users and servers are
// numbered in order: they are the same in every run, and servers take the shards in turn.
const (
	timestampShift = 22
	discordEpoch   = 1420070400000
	firstUserID    = 1_010_000_000_000_000_000
	firstServerID  = 250_000_430_400 << timestampShift
	firstClockID   = 1_100_000_000_000_000_000
)

func (d *Discord) newID() string {
	elapsed := max(0, d.opts.Now().UnixMilli()-discordEpoch)
	d.lastID = max(d.lastID+1, uint64(elapsed)<<timestampShift)
	return strconv.FormatUint(d.lastID, 10)
}
