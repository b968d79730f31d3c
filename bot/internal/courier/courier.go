// Package courier carries messages to Discord. A click's answer goes at once
// (answer.go). Every other request comes from an outbox, a table's (tables.go)
// or a feature's (features.go), takes its turn in one queue (queue.go), and is
// sent by one function (send.go). What to send, and what to do when that fails,
// is the outbox's to say.
package courier

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/expiring"
	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/schedule"
	"facedown/bot/internal/screen"
	"facedown/store"
	"facedown/store/model"
)

// repeatTime is how long the log is spared a warning that it has had.
const repeatTime = 24 * time.Hour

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

// Courier is safe for concurrent use.
type Courier struct {
	cfg      Config
	run      outbox.Run
	limits   *limits
	queue    *queue
	pictures *pictures
	dms      *dmChannels

	job      *schedule.Job
	resumed  bool // the job has run since the start
	authors  map[string]Author
	features sync.Map // a *featureMessage by its key

	warned expiring.Set[warning]
	// clickLag is how long after its id's time the last click that could be answered had arrived.
	// It is mostly how far the machine's clock is from Discord's.
	clickLag atomic.Int64

	ctx    context.Context // ends with Close; a request outlives the click that caused it
	cancel context.CancelFunc
}

type warning struct {
	channel model.ChannelID
	code    discord.Code
}

// New returns a Courier, and makes it its hall's Sender.
func New(cfg Config) *Courier {
	c := &Courier{cfg: cfg, run: outbox.NewRun(), authors: map[string]Author{}}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.limits = &limits{client: cfg.Client, now: c.now}
	c.queue = newQueue(cfg.Clock, cfg.RequestsPerSecond, c.limits.globallyScarce)
	c.pictures = newPictures(cfg.Clock, c.now, cfg.Log)
	c.dms = newDMChannels(cfg, c.now)
	c.job = &schedule.Job{Name: "sending features' messages", Live: true, Offline: true, Run: c.sendDue}
	cfg.Store.OnMessageDue(c.job.Wake)
	cfg.Hall.SetSender(c)
	return c
}

// now never goes back, as the machine's clock can.
func (c *Courier) now() time.Time { return c.cfg.Hall.Now() }

// Close lets messages leave until ctx ends, then stops them. What is unsent stays in the outboxes.
func (c *Courier) Close(ctx context.Context) {
	c.queue.drain(ctx)
	c.cancel()
	c.queue.wait()
}

// Idle reports whether nothing is being sent, and no click is in hand.
func (c *Courier) Idle() bool { return c.queue.idle() }

// warnOnce logs a refusal, unless the log has had the same in that channel.
func (c *Courier) warnOnce(what string, channel model.ChannelID, err error) {
	isNew := c.warned.Add(warning{channel, discord.CodeOf(err)}, c.now(), repeatTime)
	if isNew {
		c.cfg.Log.Warn(what, "channel", channel, "error", err)
	}
}
