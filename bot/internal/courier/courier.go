// Package courier carries messages to Discord: the answers to clicks, the
// letters in tables' outboxes, and bulletins. Every request takes its turn in one queue.
package courier

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/screen"
	"facedown/store"
	"facedown/store/model"
)

const (
	// scarceTime is how long requests count as scarce after the global limit was nearly spent.
	scarceTime = 3 * time.Second
	// paceTime is the longest that the client's pacing makes a request wait. That is sat out rather than planned around.
	paceTime = 1500 * time.Millisecond
)

// Config is what a Courier works with.
type Config struct {
	Hall              *hall.Hall
	Store             *store.Store
	Client            *discord.Client
	Clock             clockwork.Clock
	Log               *slog.Logger
	Reader            screen.Reader            // the bot's plain one
	RequestsPerSecond int                      // the global limit; zero for none
	Answered          func(took time.Duration) // hears how long each click waited for its answer
}

// Courier is the hall's Mailer.
type Courier struct {
	cfg     Config
	queue   *queue
	studio  *studio
	told    told
	crowded spells // channels that have lately run out of posts
	spent   spells // and of follow-ups, whose limit no header tells of

	ctx    context.Context // ends with Close; a letter outlives the click that caused it
	cancel context.CancelFunc
	scarce atomic.Int64 // until when, in the hall's milliseconds
}

// New returns a Courier, and makes it its hall's Mailer.
func New(cfg Config) *Courier {
	c := &Courier{cfg: cfg, studio: newStudio(cfg.Clock, cfg.Hall.Now, cfg.Log)}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.queue = newQueue(cfg.Clock, cfg.RequestsPerSecond, c.isScarce, c.carry)
	cfg.Hall.SetMailer(c)
	return c
}

// Close lets messages leave until ctx ends, then stops them. What is unsent stays in the outboxes.
func (c *Courier) Close(ctx context.Context) {
	c.queue.drain(ctx)
	c.cancel()
	c.queue.wait()
}

// Idle reports whether nothing is being sent, and no click is in hand.
func (c *Courier) Idle() bool { return c.queue.idle() }

// Wake implements hall.Mailer.
func (c *Courier) Wake(table model.TableID, guild model.GuildID, w outbox.Waiting) {
	c.queue.add(errand{table: table, lane: w.Lane}, guild, class{w.Priority, w.Counted})
}

// Backlog implements hall.Mailer.
func (c *Courier) Backlog() int { return c.queue.length(outbox.Slow) }

// Traffic implements hall.Mailer.
func (c *Courier) Traffic(channel model.ChannelID) outbox.Traffic {
	now := c.cfg.Hall.Now()
	if c.routeWait(outbox.Post, channel) > paceTime {
		c.crowded.begin(channel, now, crowdTime)
	}
	crowded := c.crowded.left(channel, now) > 0
	return outbox.Traffic{Scarce: crowded || c.isScarce(), Wary: c.cfg.Client.Wary(), Wait: c.routeWait}
}

func (c *Courier) isScarce() bool {
	now := c.cfg.Hall.Now()
	if c.cfg.Client.Busy() {
		c.scarce.Store(now.Add(scarceTime).UnixMilli())
	}
	return now.UnixMilli() < c.scarce.Load()
}

var ops = map[outbox.Errand]discord.Op{
	outbox.Post: discord.OpPost, outbox.Edit: discord.OpEdit, outbox.Delete: discord.OpDelete, outbox.StartThread: discord.OpStartThread,
}

func (c *Courier) routeWait(errand outbox.Errand, channel model.ChannelID) time.Duration {
	op, id := ops[errand], discord.ID(channel)
	if wait := c.cfg.Client.Wait(op, id); wait > paceTime || wait > 0 && c.cfg.Client.Left(op, id) == 0 {
		return wait
	}
	return 0
}
