package night

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/store"
)

// file is all that is stored of a night. Its JSON is a lasting format.
type file struct {
	Night   `json:"night"`
	GameID  string `json:"game"`
	Hurried int    `json:"hurried,omitzero"` // the last round whose slow tables were handed to computers
}

func gone(err error) bool { return errors.Is(err, ErrGone) }

// change commits what do makes of a night, unless it fails.
func (s *Steward) change(ctx context.Context, id store.NightID, do func(*file) error) (f *file, err error) {
	unreadable := false
	err = s.cfg.Store.Update(ctx, func(tx *store.Tx) (err error) {
		f, err = s.apply(ctx, tx, id, do)
		unreadable = errors.Is(err, errUnreadable)
		if unreadable {
			return nil
		}
		return err
	})
	if unreadable && err == nil {
		return nil, ErrGone
	}
	return f, err
}

var errUnreadable = errors.New("the night cannot be read")

// apply is change inside a transaction. It sees for itself whether the card is then out of date.
func (s *Steward) apply(ctx context.Context, tx *store.Tx, id store.NightID, do func(*file) error) (*file, error) {
	stored, err := tx.Night(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		err = ErrGone
	}
	if err != nil {
		return nil, err
	}
	f, ok := s.decode(stored)
	if !ok {
		s.setAside(tx, stored)
		return nil, errUnreadable
	}
	stage, before := f.Stage, f.look()
	if err := do(f); err != nil {
		return nil, err
	}
	if !bytes.Equal(before, f.look()) {
		tx.RefreshMessage(cardOf(id))
	}
	// The results of a round are news, and its tables have pushed the card out of sight.
	if f.Stage != stage && f.Stage != Playing && f.Round() > 0 {
		tx.MoveMessage(cardOf(id))
	}
	if f.Stage != stage && f.Stage == Over {
		tx.FinishMessage(cardOf(id))
	}
	row, err := f.row(s.cfg.Hall.Now())
	if slices.Equal(row.Entrants, stored.Entrants) {
		row.Entrants = nil
	}
	if err != nil || row.Entrants == nil && bytes.Equal(row.State, stored.State) {
		return f, err
	}
	tx.SaveNight(row)
	tx.AfterCommit(s.job.WakeNow)
	return f, nil
}

// look differs for two nights whose cards may.
func (f *file) look() []byte {
	state, _ := json.Marshal(f.Night) // row reports the error
	for _, e := range f.Entrants {
		state = append(state, e.Name...)
	}
	return state
}

func (s *Steward) decode(row store.Night) (f *file, ok bool) {
	f = new(file)
	if json.Unmarshal(row.State, f) != nil || f.Host >= len(f.Entrants) {
		return nil, false
	}
	for _, e := range row.Entrants {
		if e.Number < len(f.Entrants) {
			f.Entrants[e.Number].User, f.Entrants[e.Number].Name = e.User, e.Name
		}
	}
	f.ID, f.Guild, f.Channel = row.ID, row.Guild, row.Channel
	f.Game, ok = s.cfg.Games.Find(f.GameID)
	return f, ok
}

// setAside frees the channel of a night that cannot go on, and keeps its row.
func (s *Steward) setAside(tx *store.Tx, row store.Night) {
	if row.Open || !row.CardDue.IsZero() {
		s.cfg.Log.Error("ending a night that cannot be read, or whose game is not in this program; its tables play on", "night", row.ID)
		tx.SaveNight(store.Night{ID: row.ID, State: row.State})
	}
}

func (f *file) row(now time.Time) (row store.Night, err error) {
	f.GameID = f.Game.ID
	row = store.Night{ID: f.ID, Guild: f.Guild, Channel: f.Channel, Open: f.Stage != Over, Due: f.Clock.Deadline, Entrants: []store.Entrant{}}
	if f.toHurry() || len(f.undealt()) > 0 {
		row.Due = clock.Earliest(row.Due, now)
	}
	standings := make([]Standing, len(f.Entrants))
	for _, standing := range f.Standings() {
		standings[standing.Entrant] = standing
	}
	for i, e := range f.Entrants {
		if e.User != "" {
			row.Entrants = append(row.Entrants, store.Entrant{Number: i, User: e.User, Name: e.Name, Place: standings[i].Place, Points: standings[i].Points})
		}
	}
	row.State, err = json.Marshal(f)
	return row, err
}
