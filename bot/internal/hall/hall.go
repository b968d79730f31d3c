// Package hall holds all the tables. It lends one out under its lock, tells its
// outbox what changed, and commits both before anyone hears of it. The database
// is the truth, and only the tables in use are in memory, so starting up is
// the same as carrying on.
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
	Clock     clockwork.Clock
	Time      *clock.Clock
	Entropy   io.Reader // for seeds
	Log       *slog.Logger
	Listeners []Listener

	ComputerDelay time.Duration
}

// Hall is safe for concurrent use.
type Hall struct {
	cfg    Config
	store  *store.Store
	sender Sender
	run    outbox.Run

	mu      sync.Mutex
	inUse   map[model.TableID]*holder
	pending map[model.TableID]struct{} // changed, and to be saved soon
	visits  int

	// peopleChanges counts the changes to anyone's name or preferences. A table in memory reads its people again when it rises.
	peopleChanges atomic.Int64
	firstClick    atomic.Pointer[time.Time] // of this run, by Discord's clock
	entropy       sync.Mutex

	live, slow pace
	thinkers   thinkers
}

// New opens the hall. Call SetSender before anything else.
func New(ctx context.Context, cfg Config) (*Hall, error) {
	h := &Hall{
		cfg: cfg, store: cfg.Store, run: outbox.NewRun(),
		inUse: map[model.TableID]*holder{}, pending: map[model.TableID]struct{}{},
	}
	h.makeJobs()
	h.thinkers.open(cfg.Clock)
	return h, h.putBackShelved(ctx)
}

// putBackShelved puts back the tables that were set aside only because the program lacked their game.
func (h *Hall) putBackShelved(ctx context.Context) error {
	asides, err := h.store.Asides(ctx)
	for _, aside := range asides {
		_, shelved := h.cfg.Games.Find(aside.Game)
		if shelved && aside.Fault == table.NotShelved(aside.Game).Error() {
			err = errors.Join(err, h.store.PutBack(ctx, aside.ID))
		}
	}
	return err
}

// Now is the time that tables keep, and that their rows hold.
func (h *Hall) Now() time.Time { return h.cfg.Time.Now() }

// moment is what a table in a server knows of the world.
func (h *Hall) moment(guild model.GuildID) table.Moment {
	return table.Moment{Moment: h.cfg.Time.In(guild), ComputerDelay: h.cfg.ComputerDelay}
}

// Games lists what can be played here.
func (h *Hall) Games() games.Shelf { return h.cfg.Games }

// SetSender names who sends the tables' requests, which in turn needs the hall.
func (h *Hall) SetSender(s Sender) { h.sender = s }

// Act lends a table, under its lock, so act must neither wait nor search. When
// Act returns nil or a table.Refusal, whatever was done is on the disk, together
// with the messages that tell of it. Otherwise it is undone.
func (h *Hall) Act(ctx context.Context, id model.TableID, act func(*table.Table) error) error {
	return h.visit(ctx, id, func(o *holder) error {
		return h.change(ctx, o, func() error { return act(o.table.Lend()) })
	})
}

// ActOnEach is Act for several tables, side by side. It passes over those that are gone, or refuse.
func (h *Hall) ActOnEach(ctx context.Context, ids []model.TableID, act func(*table.Table) error) error {
	return h.visitAll(ctx, ids, func(o *holder) error {
		return h.change(ctx, o, func() error { return act(o.table.Lend()) })
	})
}

// Uproot closes the tables of a channel that is gone, and drops what was to be posted there.
func (h *Hall) Uproot(ctx context.Context, ids []model.TableID) error {
	return h.visitAll(ctx, ids, func(o *holder) error {
		return h.change(ctx, o, func() error {
			o.uproot()
			return nil
		})
	})
}

// visitAll visits tables side by side, so that they share commits, and returns one of the errors that were no refusals.
func (h *Hall) visitAll(ctx context.Context, ids []model.TableID, do func(*holder) error) error {
	const together = 64
	var failure atomic.Pointer[error]
	var next atomic.Int64
	var visitors sync.WaitGroup
	for range min(len(ids), together) {
		visitors.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(ids) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := h.visit(ctx, ids[i], do); err != nil && !refused(err) {
					failure.Store(&err)
				}
			}
		})
	}
	visitors.Wait()
	if err := failure.Load(); err != nil {
		return *err
	}
	return ctx.Err()
}

func refused(err error) bool {
	_, is := errors.AsType[table.Refusal](err)
	return is
}

// complain logs an error that nobody is waiting for, unless the bot is stopping.
func (h *Hall) complain(ctx context.Context, what string, err error) {
	if err != nil && !refused(err) && ctx.Err() == nil {
		h.cfg.Log.Error(what, "error", err)
	}
}
