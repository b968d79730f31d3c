package night

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"facedown/bot/internal/core"
	"facedown/bot/internal/schedule"
	"facedown/bot/internal/table"
	"facedown/store"
	"facedown/store/model"
)

// Steward is safe for concurrent use.
type Steward struct {
	cfg *core.Core

	job *schedule.Job

	mu      sync.Mutex
	resting map[store.NightID]time.Time // after a failure, until when
}

func newSteward(cfg *core.Core) *Steward {
	s := &Steward{cfg: cfg, resting: map[store.NightID]time.Time{}}
	s.job = &schedule.Job{Name: "seeing to game nights", Live: true, Run: s.attend}
	return s
}

// Open stores a sign-up, within the limits. Its card is left a few seconds for Show to claim.
func (s *Steward) Open(ctx context.Context, n Night, host table.Person, wait time.Duration) (id store.NightID, err error) {
	if n.Lots, err = s.cfg.Hall.Seed(); err != nil {
		return 0, err
	}
	at := s.moment(n.Guild)
	if err := n.Open(host, wait, at); err != nil {
		return 0, err
	}
	err = s.cfg.Store.Update(ctx, func(tx *store.Tx) error {
		open, err := tx.OpenNights(ctx, n.Guild)
		switch {
		case err != nil:
			return err
		case slices.ContainsFunc(open, func(other store.Night) bool { return other.Channel == n.Channel }):
			return ErrOnHere
		case len(open) >= MaxPerGuild:
			return ErrGuildFull
		}
		row, err := (&file{Night: n}).row(at.Now)
		tx.Introduce(host.User, store.Place(n.Guild), host.Name)
		id = tx.SaveNight(row)
		tx.ShowMessage(model.Message{Key: cardOf(id), Guild: n.Guild, Channel: n.Channel, ForAnswer: true})
		return err
	})
	return id, err
}

// In finds the night that is on in a server, in the first of some channels that has one.
func (s *Steward) In(ctx context.Context, guild model.GuildID, channels ...model.ChannelID) (store.NightID, error) {
	open, err := s.cfg.Store.OpenNights(ctx, guild)
	if err != nil {
		return 0, err
	}
	for _, channel := range channels {
		if i := slices.IndexFunc(open, func(n store.Night) bool { return n.Channel == channel }); i >= 0 {
			return open[i].ID, nil
		}
	}
	return 0, ErrNone
}

// Act lends one of a server's nights, and commits what act has done to it unless that fails. It returns the night as it then is.
func (s *Steward) Act(ctx context.Context, guild model.GuildID, id store.NightID, act func(*Night) error) (*Night, error) {
	f, err := s.change(ctx, id, func(f *file) error {
		if f.Guild != guild {
			return ErrGone
		}
		return act(&f.Night)
	})
	if err != nil {
		return nil, err
	}
	return &f.Night, nil
}

// Look reads one of a server's nights.
func (s *Steward) Look(ctx context.Context, guild model.GuildID, id store.NightID) (*Night, error) {
	return s.Act(ctx, guild, id, func(*Night) error { return nil })
}

// Uproot ends the nights of a server that has removed the bot.
func (s *Steward) Uproot(ctx context.Context, guild model.GuildID) error {
	open, err := s.cfg.Store.OpenNights(ctx, guild)
	for _, row := range open {
		_, failure := s.change(ctx, row.ID, func(f *file) error {
			f.Close(Homeless)
			return nil
		})
		err = errors.Join(err, failure)
	}
	return err
}

// Forget takes a person out of the nights that are on. It goes before the hall's Forget, which sees to the rest.
func (s *Steward) Forget(ctx context.Context, user model.UserID) error {
	ids, err := s.cfg.Store.NightsOf(ctx, user)
	if err != nil {
		return err
	}
	for _, id := range ids {
		_, err := s.change(ctx, id, func(f *file) error {
			f.Forget(user)
			return nil
		})
		if err != nil && !gone(err) {
			return err
		}
	}
	return nil
}

func (s *Steward) moment(guild model.GuildID) table.Moment {
	return table.Moment{Moment: s.cfg.Time.In(guild)}
}
