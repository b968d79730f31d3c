package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/jonboulle/clockwork"
)

const (
	apiVersion     = "/v10"
	requestTimeout = 15 * time.Second
	dialTimeout    = 10 * time.Second
	// idleConnections covers a burst of clicks over HTTP/1.1, where each
	// request in flight needs a connection of its own.
	idleConnections = 256
	// dmPause is how long no DM is opened once Discord finds that too many are.
	dmPause = 10 * time.Minute
	// banPause is how long a ban is taken to last if it does not say.
	banPause = time.Minute
	// silent is below discordgo's every log level. Its lines can hold tokens.
	silent = -1
)

// Config sets up a Client.
type Config struct {
	// Token is the bot's token, without "Bot " in front.
	Token string
	// APIURL is the API's address, without a version.
	APIURL string
	// RequestsPerSecond is the global limit to keep to. Zero turns pacing off.
	RequestsPerSecond int
	// Clock times the rate limits and a Gateway's pauses. Nil means the real one.
	Clock clockwork.Clock
	// OnError, if set, hears of every request that was sent and failed.
	OnError func(*Error)
}

// Client calls Discord's REST API, and is safe for concurrent use.
//
// No call retries: the caller decides what a failure deserves. One that would
// exceed its route's limit fails at once, unsent. A call waits only for the
// global limit, from which answers to interactions are exempt, and for the
// first answer on a route whose limit is not yet known.
type Client struct {
	token, base string
	onError     func(*Error)
	clock       clockwork.Clock
	session     *discordgo.Session
	transport   *http.Transport
	pacer       *pacer
	routes      *routeLimits
	refusals    *refusals
	refused     chan struct{} // closed when Discord refuses the token
	refuse      sync.Once
	self        atomic.Value // the bot's user ID, from the gateway
}

// NewClient returns a Client. It sends nothing yet.
func NewClient(config Config) *Client {
	clock := config.Clock
	if clock == nil {
		clock = clockwork.NewRealClock()
	}
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: dialTimeout}).DialContext,
		ForceAttemptHTTP2:   true,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: requestTimeout, PingTimeout: dialTimeout},
		TLSHandshakeTimeout: dialTimeout,
		MaxIdleConnsPerHost: idleConnections,
		IdleConnTimeout:     90 * time.Second,
	}
	return &Client{
		token:     config.Token,
		base:      strings.TrimRight(config.APIURL, "/") + apiVersion,
		onError:   config.OnError,
		clock:     clock,
		session:   newSession(config.Token, recorder{transport}),
		transport: transport,
		pacer:     newPacer(clock, config.RequestsPerSecond),
		routes:    newRouteLimits(clock),
		refusals:  &refusals{clock: clock},
		refused:   make(chan struct{}),
	}
}

// newSession returns a session with all of discordgo's own initiative turned
// off: no retries, reconnections, cache or logging.
func newSession(token string, transport http.RoundTripper) *discordgo.Session {
	session, _ := discordgo.New("Bot " + token) // it cannot fail
	session.Client = &http.Client{Transport: transport}
	session.LogLevel = silent
	session.MaxRestRetries = 0
	session.ShouldRetryOnRateLimit = false
	session.ShouldReconnectOnError = false
	session.StateEnabled = false
	return session
}

// Close closes the connections that are kept alive between calls.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// request is one call to make.
type request struct {
	op           Op
	method, path string
	// scope is the channel or token that the route's limit is counted by.
	scope string
	class class
	body  any
	file  *File
	// into receives the answer's JSON, if there is any.
	into any
}

func (r request) route() route { return route{r.op, r.scope, r.class != counted} }

// response is what discordgo sees and does not hand back.
type response struct {
	status int
	header http.Header
	body   []byte
}

type responseKey struct{}

// recorder fills in the response that a request's context carries.
type recorder struct{ next http.RoundTripper }

func (r recorder) RoundTrip(req *http.Request) (*http.Response, error) {
	got, err := r.next.RoundTrip(req)
	if resp, ok := req.Context().Value(responseKey{}).(*response); ok && err == nil {
		resp.status, resp.header = got.StatusCode, got.Header
	}
	return got, err
}

func (c *Client) do(ctx context.Context, req request) error {
	done, refusal := c.admit(ctx, req)
	if refusal != nil {
		refusal.Op = string(req.op)
		return refusal
	}
	resp, err := c.send(ctx, req)
	if resp.status >= http.StatusMultipleChoices {
		refusal = c.refusal(req, resp)
	}
	done(resp, refusal)
	if refusal != nil {
		return c.report(req, refusal)
	}
	if err == nil && req.into != nil && len(resp.body) > 0 {
		err = decode(resp.body, req.into)
	}
	if err != nil {
		if e, ok := errors.AsType[*url.Error](err); ok {
			err = e.Err // without the address, which can hold a token
		}
		return c.report(req, &Error{detail: err.Error(), cause: ctx.Err()})
	}
	return nil
}

func (c *Client) send(ctx context.Context, req request) (*response, error) {
	resp := &response{}
	contentType, body, err := req.encode()
	if err != nil {
		return resp, err
	}
	ctx, cancel := context.WithTimeout(context.WithValue(ctx, responseKey{}, resp), requestTimeout)
	defer cancel()
	// discordgo keeps each bucket for ever and sleeps holding its lock, so
	// every request gets one to throw away.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	resp.body, err = c.session.RequestWithLockedBucket(req.method, c.base+req.path, contentType, body, bucket, 0, discordgo.WithContext(ctx))
	return resp, err
}

// refusal reads an answer that says no, and takes note of what it forbids.
func (c *Client) refusal(req request, resp *response) *Error {
	var body struct {
		Code       Code            `json:"code"`
		Message    string          `json:"message"`
		RetryAfter json.Number     `json:"retry_after"`
		Global     *bool           `json:"global"`
		Errors     json.RawMessage `json:"errors"`
	}
	// Proxies answer in HTML, and then the status and headers are all there is.
	_ = json.Unmarshal(resp.body, &body)
	e := &Error{Status: resp.status, Code: body.Code, detail: strings.TrimSpace(body.Message + " " + string(body.Errors))}

	if s := resp.status; s == http.StatusUnauthorized || s == http.StatusForbidden || s == http.StatusTooManyRequests {
		c.refusals.note()
	}
	asked := cmp.Or(seconds(body.RetryAfter.String()), seconds(resp.header.Get("Retry-After")))
	switch {
	case resp.status == http.StatusUnauthorized && req.class == counted:
		c.refuse.Do(func() { close(c.refused) })
		e.detail, e.cause = ErrTokenRefused.Error(), ErrTokenRefused
	case e.Code == OpeningDMsTooFast:
		e.RetryAfter = cmp.Or(asked, dmPause)
	case e.Code == TooManyOldEdits:
		e.RetryAfter = asked // with none, waiting may never help
	case resp.status != http.StatusTooManyRequests:
	case body.Global != nil && *body.Global || resp.header.Get("X-Ratelimit-Global") != "":
		e.RetryAfter = cmp.Or(asked, time.Second)
		c.pacer.hold(e.RetryAfter)
	case e.Code == 0 && body.Global == nil: // not a limit of the API's, but a ban of this address
		e.RetryAfter = cmp.Or(asked, banPause)
		c.refusals.ban(e.RetryAfter)
	default:
		e.RetryAfter = cmp.Or(asked, time.Second)
	}
	return e
}

// report names the failure, strikes the tokens from it and tells OnError.
func (c *Client) report(req request, e *Error) error {
	e.Op = string(req.op)
	if !errors.Is(e, ErrTokenRefused) {
		e.detail = redact(e.detail, c.token)
	}
	if req.class != counted {
		e.detail = redact(e.detail, req.scope)
	}
	if c.onError != nil {
		c.onError(e)
	}
	return e
}

func redact(text, token string) string {
	if token == "" {
		return text
	}
	return strings.ReplaceAll(text, token, redacted)
}

// seconds reads a time such as "1.25". Anything else is zero.
func seconds(text string) time.Duration {
	const aDay = 24 * 60 * 60
	if n, err := strconv.ParseFloat(text, 64); err == nil && n > 0 {
		return time.Duration(min(n, aDay) * float64(time.Second))
	}
	return 0
}
