package hall

import (
	"cmp"
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// visitsAtOnce is how many tables visitAll works on at a time.
const visitsAtOnce = 64

// visit runs do on a table under its lock, and then starts whatever the table is ready for. It saves nothing
// itself: to change the table, do calls Hall.change.
func (h *Hall) visit(ctx context.Context, id model.TableID, do func(*entry) error) (err error) {
	e := h.enter(id)
	defer h.exit(id, e)
	if e.outbox == nil {
		if err := h.load(ctx, id, e); err != nil {
			return err
		}
	}
	h.tellTime(e)
	err = h.guard(ctx, e, func() error {
		if err := h.readPeople(ctx, id, e); err != nil {
			return err
		}
		return do(e)
	})
	if e.outbox != nil {
		_ = h.guard(ctx, e, func() error { // if this fails, what was done stands
			h.startWork(e)
			return nil
		})
	}
	return err
}

// visitAll visits tables concurrently, so that they share commits. It ignores refusals, and a failure at one
// table stops no other. It returns the first failure.
func (h *Hall) visitAll(ctx context.Context, ids []model.TableID, do func(*entry) error) error {
	var visits errgroup.Group
	visits.SetLimit(visitsAtOnce)
	for _, id := range ids {
		if ctx.Err() != nil {
			break
		}
		visits.Go(func() error {
			err := h.visit(ctx, id, do)
			if isRefusal(err) {
				return nil
			}
			return err
		})
	}
	return cmp.Or(visits.Wait(), ctx.Err())
}

// load reads a table from the database. One that cannot be decoded is set aside.
func (h *Hall) load(ctx context.Context, id model.TableID, e *entry) error {
	e.peopleChanges = h.peopleChanges.Load()
	row, err := h.store.Table(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return table.ErrGone
	}
	if err != nil {
		return err
	}
	e.table, err = table.Decode(h.cfg.Games, row)
	if err == nil {
		e.outbox, err = outbox.Decode(h.run, row.Outbox, e.table.Outline())
	}
	if err != nil {
		h.setAside(ctx, id, err.Error())
		return table.ErrGone
	}
	e.lastGood, e.stored, e.faults, e.thinking = row, row, 0, false
	if row.Returned { // the time that it was set aside must not count against its players
		h.tellTime(e)
		e.table.Unseen()
		return e.saveLater()
	}
	return nil
}

// tellTime gives the table and its outbox the time, and tells the table whether its players can see it. Its clock
// depends on both.
func (h *Hall) tellTime(e *entry) {
	at := h.moment(e.lastGood.Guild)
	e.outbox.At(at.Now)
	at.Visibility = e.outbox.Visibility()
	if e.mayHaveLostTap() {
		at.Visibility = max(at.Visibility, table.Doubtful)
	}
	e.table.At(at)
}

// startWork starts the requests that can go and the computers that owe a move, and has the table ticked when it is
// next due.
func (h *Hall) startWork(e *entry) {
	h.offerRequests(e)
	if !e.thinking && !e.computersWait {
		h.startComputers(e, e.table.ComputerTurns())
	}
	h.wakeJob(e)
}
