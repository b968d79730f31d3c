// Package courier carries messages to Discord: the letters in tables' outboxes,
// and the answers to clicks. Each lane has one pen, so that no two writers
// race for a message, and a goroutine only while it has something to send.
// Interaction tokens are kept here, in memory only.
package courier

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/store"
)

// Config is what a Courier works with.
type Config struct {
	Hall     *table.Hall
	Store    *store.Store
	Client   *discord.Client
	Clock    clockwork.Clock
	Log      *slog.Logger
	Pictures bool
	Answered func(took time.Duration) // hears how long each click waited for its answer
}

// Courier is the hall's Mailer.
type Courier struct {
	cfg    Config
	easels chan struct{}

	ctx    context.Context // ends with Close; a letter outlives the click that caused it
	cancel context.CancelFunc
	runs   sync.WaitGroup

	mu     sync.Mutex
	desks  map[store.TableID]*desk
	held   int           // pens in use, and answers under way
	quiet  chan struct{} // if not nil, is closed when held falls to zero
	closed bool
}

// desk is what is kept for one table.
type desk struct {
	lanes   map[table.Lane]*lane
	users   int  // pens held or waited for
	dropped bool // the hall is done with the table
}

type lane struct {
	table.Lane
	desk  *desk
	pen   chan struct{} // full while someone may write
	again bool          // the table has a letter that the pen's holder may not have seen
	grant grant
}

// grant is an interaction's token, and the message that it edits outside the global limit.
type grant struct {
	token   discord.Token
	message table.MessageID
	until   time.Time
}

// New returns a Courier, and makes it its hall's Mailer.
func New(cfg Config) *Courier {
	// One core is left for clicks, however many pictures are being drawn.
	c := &Courier{cfg: cfg, easels: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)), desks: map[store.TableID]*desk{}}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	cfg.Hall.SetMailer(c)
	return c
}

// Close lets the lanes finish until ctx ends, then stops them. What is unsent stays in the outbox.
func (c *Courier) Close(ctx context.Context) {
	quiet := make(chan struct{})
	c.mu.Lock()
	if c.quiet = quiet; c.held == 0 {
		close(quiet)
		c.quiet = nil
	}
	c.mu.Unlock()
	select {
	case <-quiet:
	case <-ctx.Done():
	}
	c.mu.Lock()
	c.closed = true
	c.mu.Unlock()
	c.cancel()
	c.runs.Wait()
}

// Idle reports whether nothing is being sent.
func (c *Courier) Idle() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.held == 0
}

// Wake implements table.Mailer.
func (c *Courier) Wake(to table.Lane) {
	c.mu.Lock()
	defer c.mu.Unlock()
	l := c.lane(to)
	if l.again = true; !c.closed && c.grab(l) {
		c.runs.Go(func() { c.run(l) })
	}
}

// Drop implements table.Mailer.
func (c *Courier) Drop(id store.TableID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if d := c.desks[id]; d != nil {
		d.dropped = true
		c.sweep(id, d)
	}
}

// lane finds or makes a lane. The caller holds c.mu, as for grab and sweep.
func (c *Courier) lane(to table.Lane) *lane {
	d := c.desks[to.Table]
	if d == nil {
		d = &desk{lanes: map[table.Lane]*lane{}}
		c.desks[to.Table] = d
	}
	d.dropped = false
	if d.lanes[to] == nil {
		d.lanes[to] = &lane{Lane: to, desk: d, pen: make(chan struct{}, 1)}
	}
	return d.lanes[to]
}

func (c *Courier) grab(l *lane) bool {
	select {
	case l.pen <- struct{}{}:
		l.desk.users++
		c.held++
		return true
	default:
		return false
	}
}

func (c *Courier) sweep(id store.TableID, d *desk) {
	if d.dropped && d.users == 0 {
		delete(c.desks, id)
	}
}

// tryPen takes a lane's pen if it is free.
func (c *Courier) tryPen(to table.Lane) *lane {
	c.mu.Lock()
	defer c.mu.Unlock()
	if l := c.lane(to); c.grab(l) {
		return l
	}
	return nil
}

// awaitPen waits for a lane's pen. Its holder's request has a time-out, so this ends.
func (c *Courier) awaitPen(to table.Lane) *lane {
	c.mu.Lock()
	l := c.lane(to)
	l.desk.users++
	c.held++
	c.mu.Unlock()
	l.pen <- struct{}{}
	return l
}

// putDown frees a pen, or hands it to a goroutine if a letter has come meanwhile.
func (c *Courier) putDown(l *lane) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if l.again && !c.closed {
		c.runs.Go(func() { c.run(l) })
		return
	}
	<-l.pen
	l.desk.users--
	c.sweep(l.Table, l.desk)
	c.finished()
}

// finished counts one pen or answer less. The caller holds c.mu.
func (c *Courier) finished() {
	if c.held--; c.held == 0 && c.quiet != nil {
		close(c.quiet)
		c.quiet = nil
	}
}

// visit visits the table of a lane whose pen is held. If the lane has a letter
// afterwards, the hall says so again, so earlier wakings can be forgotten.
func (c *Courier) visit(ctx context.Context, l *lane, act func(*table.Table)) error {
	c.mu.Lock()
	l.again = false
	c.mu.Unlock()
	return c.cfg.Hall.Visit(ctx, l.Table, func(t *table.Table) error {
		act(t)
		return nil
	})
}

// remember keeps the token of a click that has been answered, while its table is in use.
func (c *Courier) remember(to table.Lane, r grant) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if d := c.desks[to.Table]; d != nil && !d.dropped {
		c.lane(to).grant = r
	}
}

// recall gives the live token that was last kept for a lane, if there is one.
func (c *Courier) recall(to table.Lane) (grant, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if d := c.desks[to.Table]; d != nil && d.lanes[to] != nil {
		r := d.lanes[to].grant
		return r, c.cfg.Clock.Now().Before(r.until)
	}
	return grant{}, false
}
