package hall

import (
	"context"
	"errors"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// readPeople gives a table its people's names and preferences, if anyone's have changed since it last read them.
func (h *Hall) readPeople(ctx context.Context, id model.TableID, o *holder) error {
	changes := h.peopleChanges.Load()
	if o.peopleChanges == changes {
		return nil
	}
	people, err := h.store.People(ctx, id)
	if err != nil {
		return err
	}
	if o.good.Owner != "" && len(people) == 0 {
		if _, err := h.store.Table(ctx, id); errors.Is(err, store.ErrNotFound) { // it went with its owner
			o.outbox = nil
			return table.ErrGone
		}
	}
	stored := o.stored.People
	o.stored.People = people
	if err := h.change(ctx, o, func() error { return o.table.Meet(people) }); err != nil {
		o.stored.People = stored
		return err
	}
	o.peopleChanges = changes
	return nil
}

// ChangePerson commits a change to a person's name or preferences, and brings the messages of their open tables up to date.
func (h *Hall) ChangePerson(ctx context.Context, user model.UserID, change func(*store.Tx) error) error {
	ids, err := h.store.OpenNaming(ctx, user)
	if err != nil {
		return err
	}
	// A table finds out what has changed by comparing, so it has to be in memory from before.
	for _, id := range ids {
		defer h.keepInMemory(id)()
	}
	look := func(*holder) error { return nil }
	if err := h.visitAll(ctx, ids, look); err != nil {
		return err
	}
	if err := h.store.Update(ctx, change); err != nil {
		return err
	}
	h.peopleChanges.Add(1)
	return h.visitAll(ctx, ids, look)
}

// Prefer changes a person's preferences, at their own click.
func (h *Hall) Prefer(ctx context.Context, user model.UserID, change func(*model.Preferences)) (p model.Preferences, err error) {
	err = h.ChangePerson(ctx, user, func(tx *store.Tx) (err error) {
		if p, err = tx.Preferences(ctx, user); err != nil {
			return err
		}
		change(&p)
		tx.SetPreferences(user, p)
		return nil
	})
	return p, err
}

// Stake is Look, and also says what leaving the table would cost the caller.
func (h *Hall) Stake(ctx context.Context, id model.TableID, from outbox.Origin) (snapshot Snapshot, stake table.Stake, err error) {
	err = h.visit(ctx, id, func(o *holder) (err error) {
		if !o.admits(from) {
			return table.ErrGone
		}
		snapshot = o.snapshot(from.User)
		stake, err = o.table.Stake(from.User)
		return err
	})
	return snapshot, stake, err
}

// Forget erases a person. They leave their open tables first, and every game
// that they played with others stays whole, with nobody on their seat.
func (h *Hall) Forget(ctx context.Context, user model.UserID) error {
	ids, err := h.store.OpenNaming(ctx, user)
	if err != nil {
		return err
	}
	dms, err := h.store.DMChannel(ctx, user)
	if err != nil {
		return err
	}
	err = h.visitAll(ctx, ids, func(o *holder) error {
		o.outbox.KeepDMChannel(o.table.PanelSeat(user), dms)
		return h.change(ctx, o, func() error { return o.table.Lend().Forget(user) })
	})
	if err != nil {
		return err
	}
	defer h.peopleChanges.Add(1)
	return h.store.Forget(ctx, user)
}

// LookAs copies out a table as a person may see it, wherever they ask.
func (h *Hall) LookAs(ctx context.Context, id model.TableID, user model.UserID) (snapshot Snapshot, err error) {
	err = h.visit(ctx, id, func(o *holder) error {
		snapshot = o.snapshot(user)
		return nil
	})
	return snapshot, err
}
