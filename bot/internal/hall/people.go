package hall

import (
	"context"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Prefer changes a person's preferences, also at the tables where they sit.
func (h *Hall) Prefer(ctx context.Context, user model.UserID, change func(*model.Preferences)) (model.Preferences, error) {
	p, err := h.store.Preferences(ctx, user)
	if err != nil {
		return p, err
	}
	change(&p)
	if err := h.store.SetPreferences(ctx, user, p); err != nil {
		return p, err
	}
	ids, err := h.store.SeatedAt(ctx, user)
	if err != nil {
		return p, err
	}
	return p, h.ActOnEach(ctx, ids, func(t *table.Table) error {
		t.Prefer(user, p)
		return nil
	})
}

// Stake is Look, and also says what leaving the table would cost the caller.
func (h *Hall) Stake(ctx context.Context, id model.TableID, from outbox.Origin) (sight Sight, stake table.Stake, err error) {
	err = h.visit(ctx, id, func(o *holder) (err error) {
		if !o.admits(from) {
			return table.ErrGone
		}
		sight = o.sight(from.User)
		stake, err = o.table.Stake(from.User)
		return err
	})
	return sight, stake, err
}

// Rename gives a person the name that they now go by in a server or, outside any, in a channel. It writes only where that is news.
func (h *Hall) Rename(ctx context.Context, user model.UserID, name string, guild model.GuildID, channel model.ChannelID) error {
	ids, err := h.store.OpenNaming(ctx, user, guild, channel)
	if err != nil {
		return err
	}
	// The tables go first, or one that ended in between would write the old name back.
	err = h.visitAll(ctx, ids, func(o *holder) error {
		if !o.table.Misnames(user, name) {
			return nil
		}
		return h.change(ctx, o, func() error {
			o.table.Rename(user, name)
			return nil
		})
	})
	if err != nil || guild == "" {
		return err
	}
	return h.store.Rename(ctx, guild, user, name)
}

// Forget erases a person. They leave their open tables first, and every game
// that they played stays whole, with nobody's name on their seat.
func (h *Hall) Forget(ctx context.Context, user model.UserID) error {
	ids, err := h.store.Naming(ctx, user)
	if err != nil {
		return err
	}
	if err := h.ActOnEach(ctx, ids, func(t *table.Table) error { return t.Forget(user) }); err != nil {
		return err
	}
	return h.store.Forget(ctx, user)
}

// Holding copies out what one table stores about a person, and no secret that is not theirs to know.
func (h *Hall) Holding(ctx context.Context, id model.TableID, user model.UserID) (holding table.Holding, err error) {
	err = h.visit(ctx, id, func(o *holder) error {
		venue := o.outbox.Venue()
		holding = o.table.Holding(user)
		holding.Guild, holding.Channel = venue.Guild, venue.Here()
		return nil
	})
	if err != nil || holding.Status != table.Finished || holding.Embargoed || holding.Seat == games.Everyone {
		return holding, err
	}
	archive, err := h.Archive(ctx, id)
	if err == nil {
		holding.Record = &archive.Record
	}
	return holding, err
}
