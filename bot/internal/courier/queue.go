package courier

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/outbox"
	"facedown/store/model"
)

const (
	// workers is the most requests that are under way at once.
	workers = 512
	// letterWorkers of them may carry letters, so that no answer waits for a channel that hangs.
	letterWorkers = 384
	// scarceShare is how many times less of the limit goes to what can wait, while requests are scarce.
	scarceShare = 10
)

// errand is a lane that has a letter, or else a bulletin.
type errand struct {
	table    model.TableID
	lane     outbox.Lane
	bulletin *Bulletin
}

// class is where an errand stands in the queue.
type class struct {
	priority outbox.Priority
	counted  bool
}

// classes are in the order in which they are served, after the answers.
var classes = []class{
	{outbox.Live, true}, {outbox.Live, false}, {outbox.Slow, true}, {outbox.Slow, false}, {outbox.Cosmetic, true}, {outbox.Cosmetic, false},
}

// line holds one class's errands. Servers take turns, so a busy one holds up no other.
type line struct {
	turns   []model.GuildID
	waiting map[model.GuildID][]errand
	holds   map[errand]bool
}

// push adds an errand, unless it still has a place from an earlier time in this class.
func (l *line) push(guild model.GuildID, e errand) {
	if l.holds[e] {
		return
	}
	if l.waiting[guild] == nil {
		l.turns = append(l.turns, guild)
	}
	l.waiting[guild] = append(l.waiting[guild], e)
	l.holds[e] = true
}

func (l *line) pop() errand {
	guild := l.turns[0]
	errands := l.waiting[guild]
	l.turns = l.turns[1:]
	if len(errands) == 1 {
		delete(l.waiting, guild)
	} else {
		l.waiting[guild], l.turns = errands[1:], append(l.turns, guild)
	}
	delete(l.holds, errands[0])
	return errands[0]
}

// queue decides whose request goes next: answers, then live reveals and panels,
// then slow tables, then tidying. The last two get at most half the global limit.
type queue struct {
	clock     clockwork.Clock
	perSecond int
	scarce    func() bool
	carry     func(errand, class)

	mu      sync.Mutex
	answers []chan struct{}
	lines   map[class]*line
	queued  map[errand]class // an errand that is in another class's line has moved on from there
	working int
	counted int
	clicks  int // in hand, whether or not a request is under way for them

	background time.Time       // when a counted request that can wait may next go
	timer      clockwork.Timer // set for that
	quiet      chan struct{}   // if not nil, is closed when the queue falls idle
	closed     bool
	carriers   sync.WaitGroup
}

func newQueue(clock clockwork.Clock, perSecond int, scarce func() bool, carry func(errand, class)) *queue {
	q := &queue{clock: clock, perSecond: perSecond, scarce: scarce, carry: carry, lines: map[class]*line{}, queued: map[errand]class{}}
	for _, c := range classes {
		q.lines[c] = &line{waiting: map[model.GuildID][]errand{}, holds: map[errand]bool{}}
	}
	return q
}

// update makes a change under the lock, and then starts whatever may start.
func (q *queue) update(change func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	change()
	for ; len(q.answers) > 0 && q.working < workers; q.answers = q.answers[1:] {
		q.working++
		close(q.answers[0])
	}
	for _, c := range classes {
		for l := q.lines[c]; len(l.holds) > 0 && q.admits(c); {
			if e := l.pop(); q.has(e, c) {
				q.start(e, c)
			}
		}
	}
	if q.quiet != nil && q.working+q.clicks == 0 {
		close(q.quiet)
		q.quiet = nil
	}
}

func (q *queue) has(e errand, c class) bool {
	stands, queued := q.queued[e]
	return queued && stands == c
}

func (q *queue) paced(c class) bool { return c.counted && q.perSecond > 0 }

// countedWorkers is how many letters under the global limit may be under way. It is
// enough to use the limit up, and keeps the line for it here, where it has an order.
func (q *queue) countedWorkers() int { return 1 + q.perSecond*2/3 }

func (q *queue) admits(c class) bool {
	switch {
	case q.closed || q.working >= letterWorkers || q.paced(c) && q.counted >= q.countedWorkers():
		return false
	case !q.paced(c) || c.priority == outbox.Live:
		return true
	}
	// A wait of over a minute can only come of the machine's clock being set back.
	wait := q.clock.Until(q.background)
	if wait <= 0 || wait > time.Minute {
		return true
	}
	if q.timer == nil {
		q.timer = q.clock.AfterFunc(wait, func() { q.update(func() { q.timer = nil }) })
	}
	return false
}

func (q *queue) start(e errand, c class) {
	delete(q.queued, e)
	counted := 0
	if q.paced(c) {
		counted = 1
	}
	if q.paced(c) && c.priority != outbox.Live {
		gap := 2 * time.Second / time.Duration(q.perSecond)
		if q.scarce() {
			gap *= scarceShare
		}
		q.background = q.clock.Now().Add(gap)
	}
	q.working, q.counted = q.working+1, q.counted+counted
	q.carriers.Go(func() {
		defer q.update(func() { q.working, q.counted = q.working-1, q.counted-counted })
		q.carry(e, c)
	})
}

// add puts an errand in line, unless it is there.
func (q *queue) add(e errand, guild model.GuildID, c class) {
	q.update(func() {
		if !q.has(e, c) {
			q.queued[e] = c
			q.lines[c].push(guild, e)
		}
	})
}

// first runs a request ahead of every letter.
func (q *queue) first(ctx context.Context, request func() error) error {
	turn := make(chan struct{})
	q.update(func() { q.answers = append(q.answers, turn) })
	defer q.update(func() {
		if i := slices.Index(q.answers, turn); i >= 0 {
			q.answers = slices.Delete(q.answers, i, i+1)
		} else {
			q.working--
		}
	})
	select {
	case <-turn:
		return request()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (q *queue) countClicks(more int) { q.update(func() { q.clicks += more }) }

func (q *queue) length(p outbox.Priority) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.lines[class{p, true}].holds) + len(q.lines[class{p, false}].holds)
}

// idle reports whether nothing will happen until time passes or something new comes.
func (q *queue) idle() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.working+q.clicks == 0 && (q.timer == nil || q.clock.Until(q.background) > 0)
}

// drain waits until the queue is idle or ctx ends, and then starts no more letters.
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

func (q *queue) wait() { q.carriers.Wait() }
