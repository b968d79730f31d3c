package hall

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"

	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// Admit checks that a person has room for one more table, and fetches their preferences.
func (h *Hall) Admit(ctx context.Context, user model.UserID, name string) (table.Person, error) {
	tables, err := h.store.SeatedAt(ctx, user)
	if err != nil {
		return table.Person{}, err
	}
	if len(tables) >= table.MaxPerPerson {
		return table.Person{}, table.ErrPersonFull
	}
	preferences, err := h.store.Preferences(ctx, user)
	return table.Person{User: user, Name: name, Preferences: preferences}, err
}

// Open opens a lobby. Its first message is left a few seconds for a Tap to
// claim; after that the channel's lane posts it. It calls those who are invited, and the role if one is given.
func (h *Hall) Open(ctx context.Context, plan table.Plan, venue outbox.Venue, role model.RoleID) (model.TableID, error) {
	h.opening.Lock()
	defer h.opening.Unlock()
	return h.openLobby(ctx, plan, outbox.Opening{Venue: venue, Answer: true, Summon: len(plan.Players) > 1, Role: role}, store.Table{})
}

// Deal is a game that something above the tables starts, with no lobby.
type Deal struct {
	table.Plan
	Seed  games.Seed
	Venue outbox.Venue
}

// Deal starts a game, and calls its players to it. Asked again with the same
// Dealer, it returns the same table, so it is safe to repeat after a crash.
// The limits on open tables are the dealer's to keep.
func (h *Hall) Deal(ctx context.Context, d Deal) (model.TableID, error) {
	h.opening.Lock()
	defer h.opening.Unlock()
	if id, err := h.store.Dealt(ctx, d.Dealer); !errors.Is(err, store.ErrNotFound) {
		return id, err
	}
	d.Terms.Dealt = true
	return h.open(ctx, d.Plan, d.Seed, outbox.Opening{Venue: d.Venue, Summon: true}, store.Table{Dealer: d.Dealer})
}

// Seed draws a new one.
func (h *Hall) Seed() (games.Seed, error) {
	h.opening.Lock()
	defer h.opening.Unlock()
	return h.seed()
}

func (h *Hall) seed() (seed games.Seed, err error) {
	if _, err := io.ReadFull(h.cfg.Entropy, seed[:]); err != nil {
		return seed, fmt.Errorf("drawing a seed: %w", err)
	}
	return seed, nil
}

// openLobby is open within the limits, with a new seed. The caller holds h.opening.
func (h *Hall) openLobby(ctx context.Context, plan table.Plan, opening outbox.Opening, row store.Table) (model.TableID, error) {
	inGuild, inChannel, err := h.store.Occupancy(ctx, opening.Venue.Home(), opening.Venue.Channel)
	switch {
	case err != nil:
		return 0, err
	case inGuild >= table.MaxPerGuild:
		return 0, table.ErrGuildFull
	case inChannel >= table.MaxPerChannel:
		return 0, table.ErrChannelFull
	}
	seed, err := h.seed()
	if err != nil {
		return 0, err
	}
	return h.open(ctx, plan, seed, opening, row)
}

// open stores a new table and takes it into memory.
func (h *Hall) open(ctx context.Context, plan table.Plan, seed games.Seed, opening outbox.Opening, row store.Table) (id model.TableID, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("dealing %s panicked: %v", plan.Game.ID, cause)
		}
	}()
	row.Guild, row.Channel, opening.Salt = opening.Venue.Home(), opening.Venue.Channel, rand.Text()[:16]
	at, fresh := h.Moment(), holder{good: row}
	if fresh.table, err = table.New(plan, seed, at); err != nil {
		return 0, err
	}
	fresh.outbox = outbox.New(h.run, at.Now, opening, fresh.table.Outline())
	if err := h.commit(ctx, &fresh, true); err != nil {
		return 0, err
	}
	id = fresh.good.ID
	fresh.table.Number(id)
	o := h.enter(id)
	defer h.exit(id, o)
	if o.outbox == nil {
		o.table, o.outbox, o.good, o.stored, o.people, o.dirty = fresh.table, fresh.outbox, fresh.good, fresh.stored, fresh.people, true
	}
	h.followUp(o)
	return id, nil
}
