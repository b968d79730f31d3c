package hall

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"time"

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

// errExists refuses to open a table that another click, or an earlier run, has opened already.
var errExists = errors.New("the table is open already")

// Open opens a lobby. Its first message waits a few seconds for a Tap to send it as the click's answer; after that
// the courier posts it. It pings those who are invited, and the role if one is given.
func (h *Hall) Open(ctx context.Context, plan table.Plan, venue outbox.Venue, role model.RoleID) (model.TableID, error) {
	return h.openLobby(ctx, plan, outbox.Opening{Venue: venue, ForAnswer: true, Summon: len(plan.Players) > 1, Role: role}, store.Table{})
}

// Deal is a game that a feature starts, with no lobby.
type Deal struct {
	table.Plan
	// Seed draws a new seed for a game.
	Seed  games.Seed
	Venue outbox.Venue
}

// Deal starts a game, and pings its players. A second call with the same Dealer returns the same table, so it is
// safe to repeat after a crash. It does not check the limits on open tables: the feature has to. A player with no
// Name gets the one that is stored for them, and one who has been forgotten gets no seat.
func (h *Hall) Deal(ctx context.Context, d Deal) (model.TableID, error) {
	id, err := h.store.DealtBy(ctx, d.Dealer)
	if !errors.Is(err, store.ErrNotFound) {
		return id, err
	}
	d.Terms.Dealt = true
	opening := outbox.Opening{Venue: d.Venue, Summon: true}
	id, err = h.open(ctx, d.Plan, d.Seed, opening, store.Table{Dealer: d.Dealer}, func(tx *store.Tx) error {
		_, err := tx.DealtBy(ctx, d.Dealer)
		if errors.Is(err, store.ErrNotFound) {
			return nil
		}
		return cmp.Or(err, errExists)
	})
	if errors.Is(err, errExists) {
		return h.store.DealtBy(ctx, d.Dealer)
	}
	return id, err
}

// Seed draws a new one.
func (h *Hall) Seed() (seed games.Seed, err error) {
	h.entropyMu.Lock()
	defer h.entropyMu.Unlock()
	if _, err := io.ReadFull(h.cfg.Entropy, seed[:]); err != nil {
		return seed, fmt.Errorf("drawing a seed: %w", err)
	}
	return seed, nil
}

// openLobby opens a table with a new seed, unless its server or its channel has too many, or it is a rematch that
// is open already.
func (h *Hall) openLobby(ctx context.Context, plan table.Plan, opening outbox.Opening, row store.Table) (model.TableID, error) {
	seed, err := h.Seed()
	if err != nil {
		return 0, err
	}
	return h.open(ctx, plan, seed, opening, row, func(tx *store.Tx) error {
		rematch, err := tx.LatestRematch(ctx, row.RematchOf)
		if err != nil || rematch.Open {
			return cmp.Or(err, errExists)
		}
		inGuild, inChannel, err := tx.Occupancy(ctx, opening.Venue.Home(), opening.Venue.Channel)
		switch {
		case inGuild >= table.MaxPerGuild:
			return table.ErrGuildFull
		case inChannel >= table.MaxPerChannel:
			return table.ErrChannelFull
		}
		return err
	})
}

// NoteClick tells the hall when a click was made, by Discord's clock. It returns the time of the first click since
// the bot started.
//
// A database that was restored from a backup gives the numbers of the tables that it lost to new ones. So each new
// table stores that time, and a button on an older message is known to belong to a lost table.
func (h *Hall) NoteClick(at time.Time) (first time.Time) {
	h.firstClick.CompareAndSwap(nil, &at)
	return *h.firstClick.Load()
}

// open stores a new table, unless check refuses it in the same transaction, and takes it into memory.
func (h *Hall) open(
	ctx context.Context, plan table.Plan, seed games.Seed, opening outbox.Opening, row store.Table, check func(*store.Tx) error,
) (id model.TableID, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("dealing %s panicked: %v", plan.Game.ID, cause)
		}
	}()
	row.Guild, row.Channel, opening.Salt = opening.Venue.Home(), opening.Venue.Channel, rand.Text()[:16]
	if opening.Venue.Solo() {
		row.Owner = plan.Players[0].User
	}
	if first := h.firstClick.Load(); first != nil {
		row.NotBefore = *first
	}
	at, fresh := h.moment(row.Guild), entry{lastGood: row}
	fresh.table, err = table.New(plan, seed, at)
	if err != nil {
		return 0, err
	}
	fresh.outbox = outbox.New(h.run, at.Now, opening, fresh.table.Outline())
	if err := h.commit(ctx, &fresh, check); err != nil {
		return 0, err
	}
	id = fresh.lastGood.ID
	fresh.table.Number(id)
	e := h.enter(id)
	defer h.exit(id, e)
	if e.outbox == nil { // otherwise a job has loaded it since the commit
		e.table, e.outbox, e.lastGood, e.stored, e.dirty = fresh.table, fresh.outbox, fresh.lastGood, fresh.stored, true
		e.peopleChanges = fresh.peopleChanges
	}
	err = h.readPeople(ctx, id, e)
	if e.outbox != nil {
		h.startWork(e)
	}
	return id, err
}
