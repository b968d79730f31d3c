package courier

import (
	"context"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/stack"
	"facedown/store/model"
)

const (
	// workers is the most requests that are under way at once, beside the answers to clicks.
	workers = 384
	// scarceShare is how many times less of the limit goes to what can wait, while requests are scarce.
	scarceShare = 10
)

// subject is what a job in the queue is about: a message of a table's or of a feature's, or a person's DM channel.
type subject struct {
	table   model.TableID
	feature model.MessageKey
	serial  int
	dm      model.UserID
}

// class is where a job stands in the queue.
type class struct {
	priority outbox.Priority
	counted  bool
}

// classes are in the order in which they are served.
var classes = []class{
	{outbox.Live, true}, {outbox.Live, false},
	{outbox.Slow, true}, {outbox.Slow, false},
	{outbox.Background, true}, {outbox.Background, false},
}

// job is one request that is waiting for its turn.
type job struct {
	subject subject
	guild   model.GuildID
	class   class
	run     func()
}

// line holds one class's jobs. Servers take turns, so a busy one holds up no other.
type line struct {
	turns   []model.GuildID
	waiting map[model.GuildID][]*job
	length  int // of those that have not been withdrawn
}

func (l *line) push(j *job) {
	if l.waiting[j.guild] == nil {
		l.turns = append(l.turns, j.guild)
	}
	l.waiting[j.guild] = append(l.waiting[j.guild], j)
	l.length++
}

func (l *line) pop() *job {
	guild := l.turns[0]
	jobs := l.waiting[guild]
	l.turns = l.turns[1:]
	if len(jobs) == 1 {
		delete(l.waiting, guild)
	} else {
		l.waiting[guild], l.turns = jobs[1:], append(l.turns, guild)
	}
	return jobs[0]
}

// queue decides whose request goes next: live tables', then slow tables', then
// what nobody is waiting for. The last two get at most half the global limit.
type queue struct {
	clock     clockwork.Clock
	perSecond int
	scarce    func() bool

	mu      sync.Mutex
	lines   map[class]*line
	queued  map[subject]*job // any other job in a line has been withdrawn
	working int
	counted int
	clicks  int // in hand

	nextPaced time.Time       // when a counted request that can wait may next go
	timer     clockwork.Timer // set for that
	quiet     chan struct{}   // if not nil, is closed when the queue falls idle
	closed    bool
	running   sync.WaitGroup
}

func newQueue(clock clockwork.Clock, perSecond int, scarce func() bool) *queue {
	q := &queue{clock: clock, perSecond: perSecond, scarce: scarce, lines: map[class]*line{}, queued: map[subject]*job{}}
	for _, c := range classes {
		q.lines[c] = &line{waiting: map[model.GuildID][]*job{}}
	}
	return q
}

// offer starts a request at once if nothing stands before it. It then calls take before it returns, and runs what
// that gives, so a caller who holds the message's lock need not take it again. Otherwise the job waits in line.
func (q *queue) offer(j job, take func() (send func())) {
	var started bool
	q.update(func() {
		if old := q.queued[j.subject]; old != nil && old.class == j.class {
			return
		}
		q.withdraw(j.subject)
		started = q.lines[j.class].length == 0 && q.admits(j.class)
		if started {
			q.begin(j.class)
		} else {
			q.queued[j.subject] = &j
			q.lines[j.class].push(&j)
		}
	})
	if started {
		send := func() {}
		defer func() { go q.work(j.class, send) }() // the worker is given back even if take panics
		send = take()
	}
}

// add is offer for a caller who holds no lock.
func (q *queue) add(j job) { q.offer(j, func() func() { return j.run }) }

func (q *queue) withdraw(s subject) {
	j := q.queued[s]
	if j == nil {
		return
	}
	delete(q.queued, s)
	l := q.lines[j.class]
	l.length--
	if l.length == 0 {
		l.turns = nil
		clear(l.waiting)
	}
}

// update makes a change under the lock, and then starts whatever may start.
func (q *queue) update(change func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	change()
	for _, c := range classes {
		for l := q.lines[c]; l.length > 0 && q.admits(c); {
			j := l.pop()
			if q.queued[j.subject] == j {
				q.withdraw(j.subject)
				q.begin(c)
				go q.work(c, j.run)
			}
		}
	}
	if q.quiet != nil && q.working+q.clicks == 0 {
		close(q.quiet)
		q.quiet = nil
	}
}

func (q *queue) limited(c class) bool { return c.counted && q.perSecond > 0 }

func (q *queue) paced(c class) bool { return q.limited(c) && c.priority != outbox.Live }

// countedWorkers is how many requests under the global limit may be under way. It is
// enough to use the limit up, and keeps the line for it here, where it has an order.
func (q *queue) countedWorkers() int { return 1 + q.perSecond*2/3 }

// admits reports whether a request of a class may start now. If only time stands in its way, it sets the timer.
func (q *queue) admits(c class) bool {
	if q.closed || q.working >= workers || q.limited(c) && q.counted >= q.countedWorkers() {
		return false
	}
	// A wait of over a minute can only come of the machine's clock being set back.
	wait := q.clock.Until(q.nextPaced)
	if !q.paced(c) || wait <= 0 || wait > time.Minute {
		return true
	}
	if q.timer == nil {
		q.timer = q.clock.AfterFunc(wait, func() { q.update(func() { q.timer = nil }) })
	}
	return false
}

// begin takes a worker, which work gives back.
func (q *queue) begin(c class) {
	q.running.Add(1)
	q.working++
	if q.limited(c) {
		q.counted++
	}
	if q.paced(c) {
		gap := 2 * time.Second / time.Duration(q.perSecond)
		if q.scarce() {
			gap *= scarceShare
		}
		q.nextPaced = q.clock.Now().Add(gap)
	}
}

func (q *queue) work(c class, run func()) {
	stack.Grow()
	defer q.running.Done()
	run()
	q.update(func() {
		q.working--
		if q.limited(c) {
			q.counted--
		}
	})
}

func (q *queue) countClicks(more int) { q.update(func() { q.clicks += more }) }

func (q *queue) length(p outbox.Priority) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.lines[class{p, true}].length + q.lines[class{p, false}].length
}

// idle reports whether nothing will happen until time passes or something new comes.
func (q *queue) idle() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.working+q.clicks == 0 && (q.timer == nil || q.clock.Until(q.nextPaced) > 0)
}

// drain waits until the queue is idle or ctx ends, and then starts no more requests.
func (q *queue) drain(ctx context.Context) {
	quiet := make(chan struct{})
	q.update(func() { q.quiet = quiet })
	select {
	case <-quiet:
	case <-ctx.Done():
	}
	q.update(func() {
		q.closed = true
		if q.timer != nil {
			q.timer.Stop()
		}
	})
}

func (q *queue) wait() { q.running.Wait() }
