package night

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"facedown/bot/internal/hall"
	"facedown/bot/internal/outbox"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

const (
	// dealer names a table by its night, its round and its place in that round.
	dealer = "night/%d/%d/%d"
	// batch is how many nights are seen to while the tables' clocks wait.
	batch = 4
	// restTime is how long a night is left alone after the database has failed it.
	restTime = 10 * time.Second
)

// attend sees to the nights that are due, and queues the cards that are.
func (s *Steward) attend(ctx context.Context) (time.Time, error) {
	now := s.cfg.Hall.Now()
	due, err := s.cfg.Store.DueNights(ctx, now)
	s.fail(ctx, 0, "could not list the nights that are due", err)
	seen := 0
	for _, row := range due {
		switch {
		case s.rests(row.ID):
		case seen == batch:
			s.job.WakeNow()
		default:
			seen++
			s.fail(ctx, row.ID, "could not see to a night; trying again", s.advance(ctx, row.ID))
		}
	}
	return now.Add(time.Second), nil
}

func (s *Steward) rests(id store.NightID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.resting[id].After(s.cfg.Hall.Now())
}

// fail logs an error that nobody is waiting for, and lets its night rest.
func (s *Steward) fail(ctx context.Context, id store.NightID, what string, err error) {
	if err == nil || gone(err) || ctx.Err() != nil || s.rests(id) {
		return
	}
	s.cfg.Log.Error(what, "night", id, "error", err)
	now := s.cfg.Hall.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.resting, func(_ store.NightID, until time.Time) bool { return until.Before(now) })
	s.resting[id] = now.Add(restTime)
}

// advance commits what a night's clock has brought, and then has its tables follow. After a crash between the two, the night is still due.
func (s *Steward) advance(ctx context.Context, id store.NightID) error {
	var stuck []Table
	f, err := s.change(ctx, id, func(f *file) (err error) {
		stuck, err = f.Tick(s.moment(f.Guild), s.Room(ctx, &f.Night))
		return err
	})
	switch {
	case err != nil:
		return err
	case len(stuck) > 0:
		return s.cfg.Hall.ActOnEach(ctx, idsOf(stuck), func(t *table.Table) error { return t.Close(table.Expired) })
	case f.toHurry():
		return s.hurry(ctx, f)
	}
	return s.deal(ctx, f)
}

func idsOf(tables []Table) (ids []model.TableID) {
	for _, t := range tables {
		ids = append(ids, t.ID)
	}
	return ids
}

// Room gives the way to ask what the limits on open tables leave for a night's next round.
func (s *Steward) Room(ctx context.Context, n *Night) func() (Room, error) {
	return func() (Room, error) { return s.room(ctx, n) }
}

func (s *Steward) room(ctx context.Context, n *Night) (room Room, err error) {
	inGuild, inChannel, err := s.cfg.Store.Occupancy(ctx, n.Guild, n.Channel)
	if err != nil {
		return room, err
	}
	room.Tables = min(table.MaxPerGuild-inGuild, table.MaxPerChannel-inChannel)
	for _, i := range n.In() {
		user := n.Entrants[i].User
		if _, err := s.cfg.Hall.Admit(ctx, user, ""); errors.Is(err, table.ErrPersonFull) {
			room.Full = append(room.Full, user)
		} else if err != nil {
			return room, err
		}
	}
	return room, nil
}

func (f *file) toHurry() bool { return f.Clock.Rushed && f.Hurried < f.Round() }

func (s *Steward) hurry(ctx context.Context, f *file) error {
	// A table that breaks at this is closed when the computers' time is up too.
	s.fail(ctx, 0, "could not hand a night's table to computers", s.cfg.Hall.ActOnEach(ctx, idsOf(f.Unfinished()), (*table.Table).Rush))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	_, err := s.change(ctx, f.ID, func(latest *file) error {
		latest.Hurried = f.Round()
		return nil
	})
	return err
}

// undealt lists, by their place in the round, the tables that are still to be dealt.
func (f *file) undealt() (indexes []int) {
	for i, t := range f.Current() {
		if f.Stage == Playing && !f.Clock.Rushed && t.ID == 0 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s *Steward) deal(ctx context.Context, f *file) (err error) {
	dealt := map[int]model.TableID{}
	for _, i := range f.undealt() {
		if dealt[i], err = s.dealTable(ctx, &f.Night, i); err != nil {
			return err
		}
	}
	_, err = s.change(ctx, f.ID, func(latest *file) error {
		for i, id := range dealt {
			latest.Tables[f.Round()-1][i].ID = id
		}
		return nil
	})
	return err
}

func (s *Steward) dealTable(ctx context.Context, n *Night, index int) (id model.TableID, err error) {
	d := hall.Deal{
		Plan:  table.Plan{Game: n.Game, Terms: n.Terms, Dealer: fmt.Sprintf(dealer, n.ID, n.Round(), index)},
		Venue: outbox.Venue{Guild: n.Guild, Channel: n.Channel},
	}
	for _, i := range n.Current()[index].Seats {
		p := table.Player{Computer: i == Computer || n.Entrants[i].User == ""}
		if !p.Computer {
			p.User = n.Entrants[i].User
			if p.Preferences, err = s.cfg.Store.Preferences(ctx, p.User); err != nil {
				return 0, err
			}
		}
		d.Players = append(d.Players, p)
	}
	if d.Seed, err = s.cfg.Hall.Seed(); err != nil {
		return 0, err
	}
	return s.cfg.Hall.Deal(ctx, d)
}

// Hear is a hall.Listener, so a table's result counts exactly once.
func (s *Steward) Hear(ctx context.Context, tx *store.Tx, e hall.Ending) error {
	var id store.NightID
	var round, index int
	if read, _ := fmt.Sscanf(e.Dealer, dealer, &id, &round, &index); read < 3 {
		return nil
	}
	_, err := s.apply(ctx, tx, id, func(f *file) error {
		f.Hear(round, index, e.Ending, s.moment(f.Guild))
		return nil
	})
	if gone(err) || errors.Is(err, errUnreadable) {
		return nil
	}
	return err
}
