package discord

import (
	"cmp"
	"maps"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
)

// Op is a kind of call. Discord limits each kind by channel or by token.
type Op string

// The calls that [Client.Wait] and [Client.Left] can be asked about.
const (
	OpPost        Op = "post"
	OpEdit        Op = "edit"
	OpDelete      Op = "delete"
	OpStartThread Op = "start thread"
	OpList        Op = "list messages"
	OpOpenDM      Op = "open DM" // for the whole bot, with no channel
)

// tokenLimit is how many calls a token is taken to allow at once until an
// answer says. Discord documents no figure; 5 in 2 s has been measured.
const tokenLimit = 5

// route is one kind of call on one channel or token.
type route struct {
	op    Op
	scope string
	token bool
}

// bucketKey names the count that some routes share.
type bucketKey struct{ hash, scope string }

// bucket is what is known of one count.
type bucket struct {
	limit, remaining int // limit is zero until an answer has given it
	resetAt          time.Time
	heldUntil        time.Time // by a refusal
	inFlight         int
	answers          int           // how many have been read, to tell which are news
	scouted          chan struct{} // closed when the call that is finding the limit out is over
}

// habit is what the last answer to a kind of call said of all its routes.
type habit struct {
	hash      string
	unlimited bool
}

// routeLimits counts each route's remaining requests. It remembers a route
// only while calls are in flight or its window lasts.
type routeLimits struct {
	clock clockwork.Clock

	mu      sync.Mutex
	habits  map[Op]habit
	buckets map[bucketKey]*bucket
	sweepAt int // the size at which idle buckets are next dropped
}

func newRouteLimits(clock clockwork.Clock) *routeLimits {
	return &routeLimits{clock: clock, habits: map[Op]habit{}, buckets: map[bucketKey]*bucket{}}
}

// ticket is a call's place in its bucket.
type ticket struct {
	route   route
	bucket  *bucket
	answers int // the bucket's, when the call left
}

// room returns how many calls may go now and, if none, how long to wait.
// There is no wait to give while a call is finding the route's limit out.
func (l *routeLimits) room(r route) (left int, wait time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	b := l.buckets[l.key(r)]
	if b == nil {
		b = &bucket{}
	}
	return l.measure(r, b)
}

func (l *routeLimits) measure(r route, b *bucket) (left int, wait time.Duration) {
	now := l.clock.Now()
	if now.Before(b.heldUntil) {
		return 0, b.heldUntil.Sub(now)
	}
	b.refill(now)
	switch {
	case b.limit > 0 && b.remaining == 0:
		return 0, b.resetAt.Sub(now)
	case b.limit > 0:
		left = b.remaining
	case l.habits[r.op].unlimited:
		return math.MaxInt, 0
	case r.token:
		left = tokenLimit
	default:
		left = 1
	}
	if left <= b.inFlight && b.scouted == nil {
		return 0, transit // their answers will say more
	}
	return max(left-b.inFlight, 0), 0
}

// take counts a call in, or says how long to wait. While another call is
// finding the route's limit out, it also returns what will tell of its end.
func (l *routeLimits) take(r route) (t ticket, wait time.Duration, scouted <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	b := l.bucket(r)
	left, wait := l.measure(r, b)
	if left == 0 {
		return ticket{}, wait, b.scouted
	}
	if left == 1 && b.limit == 0 && !r.token {
		b.scouted = make(chan struct{})
	}
	b.inFlight++
	return ticket{r, b, b.answers}, 0, nil
}

// settle counts a call out. The response is nil if it was never sent.
func (l *routeLimits) settle(t ticket, resp *response, refusal *Error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	t.bucket.inFlight--
	if t.bucket.scouted != nil {
		close(t.bucket.scouted)
		t.bucket.scouted = nil
	}
	if resp != nil {
		l.count(t, resp)
	}
	switch {
	case refusal == nil || refusal.RetryAfter == 0:
	case refusal.Code == OpeningDMsTooFast:
		l.hold(route{op: OpOpenDM}, refusal.RetryAfter)
	case refusal.Code != TooManyOldEdits: // which leaves newer messages free
		l.hold(t.route, refusal.RetryAfter)
	}
}

// count reads an answer's headers.
func (l *routeLimits) count(t ticket, resp *response) {
	now := l.clock.Now()
	remaining, err := strconv.Atoi(resp.header.Get("X-Ratelimit-Remaining"))
	switch {
	case err == nil:
		l.habits[t.route.op] = habit{hash: resp.header.Get("X-Ratelimit-Bucket")}
		limit, _ := strconv.Atoi(resp.header.Get("X-Ratelimit-Limit")) // a proxy may leave it out
		b := l.bucket(t.route)
		overtaken := b.limit > 0 && (b != t.bucket || b.answers != t.answers)
		b.learn(now, limit, max(remaining, 0), seconds(resp.header.Get("X-Ratelimit-Reset-After")), overtaken)
	case resp.status/100 == http.StatusOK/100:
		l.habits[t.route.op] = habit{hash: l.habits[t.route.op].hash, unlimited: true}
		t.bucket.limit = 0
	case now.Before(t.bucket.resetAt): // it may have been counted
		t.bucket.remaining = max(t.bucket.remaining-1, 0)
	}
}

// learn reads an answer's count. If another answer has come since the call
// left, there is no telling which is the newer, and the worse of them holds.
func (b *bucket) learn(now time.Time, limit, remaining int, resetAfter time.Duration, overtaken bool) {
	resetAt := now.Add(resetAfter)
	b.refill(now)
	b.limit = max(limit, remaining+1)
	if overtaken {
		remaining, resetAt = min(remaining, b.remaining), later(resetAt, b.resetAt)
	}
	b.remaining, b.resetAt = remaining, resetAt
	b.answers++
}

func (b *bucket) refill(now time.Time) {
	if !now.Before(b.resetAt) {
		b.remaining = b.limit
	}
}

// hold lets nothing go by a route for so long.
func (l *routeLimits) hold(r route, d time.Duration) {
	b := l.bucket(r)
	b.heldUntil = later(b.heldUntil, l.clock.Now().Add(d))
}

func (l *routeLimits) key(r route) bucketKey {
	return bucketKey{cmp.Or(l.habits[r.op].hash, string(r.op)), r.scope}
}

// bucket finds or makes a route's bucket.
func (l *routeLimits) bucket(r route) *bucket {
	key := l.key(r)
	if b := l.buckets[key]; b != nil {
		return b
	}
	if len(l.buckets) >= l.sweepAt {
		now := l.clock.Now()
		maps.DeleteFunc(l.buckets, func(_ bucketKey, b *bucket) bool {
			return b.inFlight == 0 && !now.Before(later(b.resetAt, b.heldUntil))
		})
		l.sweepAt = 2*len(l.buckets) + 64
	}
	l.buckets[key] = &bucket{}
	return l.buckets[key]
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
