// Package hall holds all the tables. Everything that reads or changes a table does so in a visit: the hall takes the
// table's lock, loads it if need be, runs the change, and commits the table with its outbox before any message
// is sent. Only the tables in use are in memory, so a restart needs no code to restore them.
//
// Start with Tap, in tap.go. It leads to visit.go, and from there to commit.go and outgoing.go.
package hall

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// Config is what a Hall works with.
type Config struct {
	Games     games.Shelf
	Store     *store.Store
	Clock     clockwork.Clock // the machine's, for timers
	Time      *clock.Clock    // the bot's, which never goes back and knows of outages
	Entropy   io.Reader       // for seeds
	Log       *slog.Logger
	Listeners []Listener

	ComputerDelay time.Duration // the pause before a computer's open move
}

// Hall is safe for concurrent use.
type Hall struct {
	cfg    Config
	store  *store.Store
	sender Sender
	run    outbox.Run

	mu      sync.Mutex
	inUse   map[model.TableID]*entry
	pending map[model.TableID]struct{} // changed, and to be saved soon
	visits  int

	// peopleChanges counts the changes to anyone's name or preferences. A table in memory reads its people again when it rises.
	peopleChanges atomic.Int64
	firstClick    atomic.Pointer[time.Time] // see NoteClick
	entropyMu     sync.Mutex                // guards cfg.Entropy

	live, slow tableJob
	searches   searches
}

// New opens the hall. Call SetSender before anything else.
func New(ctx context.Context, cfg Config) (*Hall, error) {
	h := &Hall{
		cfg: cfg, store: cfg.Store, run: outbox.NewRun(),
		inUse: map[model.TableID]*entry{}, pending: map[model.TableID]struct{}{},
	}
	h.makeJobs()
	h.searches.open(cfg.Clock)
	return h, h.putBackTablesOfKnownGames(ctx)
}

// Now is the bot's time, in which deadlines are set and stored.
func (h *Hall) Now() time.Time { return h.cfg.Time.Now() }

// moment gives a table the time, with the outages that its server has had.
func (h *Hall) moment(guild model.GuildID) table.Moment {
	return table.Moment{Moment: h.cfg.Time.In(guild), ComputerDelay: h.cfg.ComputerDelay}
}

// Games lists what can be played here.
func (h *Hall) Games() games.Shelf { return h.cfg.Games }

// SetSender sets who sends the tables' requests. It is not in Config, because the sender needs the hall first.
func (h *Hall) SetSender(s Sender) { h.sender = s }

// Act runs act on a table, under its lock, so act must be quick and must not block. If Act returns nil or a
// table.Refusal, the change is on the disk, together with the messages that it calls for. After any other error it
// is undone.
func (h *Hall) Act(ctx context.Context, id model.TableID, act func(*table.Table) error) error {
	return h.visit(ctx, id, func(e *entry) error {
		return h.change(ctx, e, func() error { return act(e.table.Lend()) })
	})
}

// ActOnEach is Act for several tables at once. It skips those that are gone, and ignores refusals.
func (h *Hall) ActOnEach(ctx context.Context, ids []model.TableID, act func(*table.Table) error) error {
	return h.visitAll(ctx, ids, func(e *entry) error {
		return h.change(ctx, e, func() error { return act(e.table.Lend()) })
	})
}

// CloseForNoChannel closes tables whose channels are gone, and drops what was to be posted there.
func (h *Hall) CloseForNoChannel(ctx context.Context, ids []model.TableID) error {
	return h.visitAll(ctx, ids, func(e *entry) error { return h.loseChannel(ctx, e) })
}

// ChannelDeleted is CloseForNoChannel for the tables that cannot go on without a channel or a thread.
func (h *Hall) ChannelDeleted(ctx context.Context, channel model.ChannelID) error {
	ids, err := h.store.OpenInChannel(ctx, channel)
	if err != nil {
		return err
	}
	return h.visitAll(ctx, ids, func(e *entry) error {
		if !e.outbox.Needs(channel) {
			return nil
		}
		return h.loseChannel(ctx, e)
	})
}

func (h *Hall) loseChannel(ctx context.Context, e *entry) error {
	return h.change(ctx, e, func() error {
		_ = e.table.Close(table.NoChannel) // a game that has just finished refuses, and stays finished
		e.outbox.LoseChannel()
		return nil
	})
}

// isRefusal reports whether an error is a table's answer to what its rules do not allow, and so no failure.
func isRefusal(err error) bool {
	_, is := errors.AsType[table.Refusal](err)
	return is
}

// complain logs an error that nobody is waiting for, unless the bot is stopping.
func (h *Hall) complain(ctx context.Context, what string, err error) {
	if err != nil && !isRefusal(err) && ctx.Err() == nil {
		h.cfg.Log.Error(what, "error", err)
	}
}
