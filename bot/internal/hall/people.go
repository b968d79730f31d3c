package hall

import (
	"context"
	"errors"

	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// readPeople gives a table its people's names and preferences, if anyone's have changed since it last read them.
func (h *Hall) readPeople(ctx context.Context, id model.TableID, e *entry) error {
	changes := h.peopleChanges.Load()
	if e.peopleChanges == changes {
		return nil
	}
	people, err := h.store.People(ctx, id)
	if err != nil {
		return err
	}
	if e.lastGood.Owner != "" && len(people) == 0 {
		_, err := h.store.Table(ctx, id)
		if errors.Is(err, store.ErrNotFound) { // a private table is erased when its owner is forgotten
			e.outbox = nil
			return table.ErrGone
		}
	}
	stored := e.stored.People
	e.stored.People = people
	err = h.change(ctx, e, func() error { return e.table.Meet(people) })
	if err != nil {
		e.stored.People = stored
		return err
	}
	e.peopleChanges = changes
	return nil
}

// ChangePerson commits a change to a person's name or preferences, and brings the messages of their open tables up to date.
func (h *Hall) ChangePerson(ctx context.Context, user model.UserID, change func(*store.Tx) error) error {
	ids, err := h.store.OpenTablesOf(ctx, user)
	if err != nil {
		return err
	}
	// A table finds out what has changed by comparing old with new. So each is
	// visited before the change, which loads it, and again after, which has it read its people.
	for _, id := range ids {
		release := h.keepInMemory(id)
		defer release()
	}
	nothing := func(*entry) error { return nil }
	if err := h.visitAll(ctx, ids, nothing); err != nil {
		return err
	}
	if err := h.store.Update(ctx, change); err != nil {
		return err
	}
	h.peopleChanges.Add(1)
	return h.visitAll(ctx, ids, nothing)
}

// ChangePreferences changes a person's preferences, and returns them. Call it only for their own click, since it
// would store a forgotten person again.
func (h *Hall) ChangePreferences(ctx context.Context, user model.UserID, change func(*model.Preferences)) (p model.Preferences, err error) {
	err = h.ChangePerson(ctx, user, func(tx *store.Tx) (err error) {
		p, err = tx.Preferences(ctx, user)
		if err != nil {
			return err
		}
		change(&p)
		tx.SetPreferences(user, p)
		return nil
	})
	return p, err
}

// Forget erases a person. They leave their open tables first, and every game
// that they played with others stays whole, with nobody on their seat.
func (h *Hall) Forget(ctx context.Context, user model.UserID) error {
	ids, err := h.store.OpenTablesOf(ctx, user)
	if err != nil {
		return err
	}
	dms, err := h.store.DMChannel(ctx, user)
	if err != nil {
		return err
	}
	err = h.visitAll(ctx, ids, func(e *entry) error {
		e.outbox.KeepDMChannel(e.table.PanelSeat(user), dms)
		return h.change(ctx, e, func() error { return e.table.Lend().Forget(user) })
	})
	if err != nil {
		return err
	}
	defer h.peopleChanges.Add(1)
	return h.store.Forget(ctx, user)
}
