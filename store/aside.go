package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// SetAside takes a table that cannot be played out of play, which frees its players.
// Its bytes stay as they are, for the operator to look into.
func (s *Store) SetAside(ctx context.Context, id model.TableID, fault string, at time.Time) error {
	return s.Exec(ctx, `UPDATE tables SET fault = ?, set_aside = ?, open = false, parked = false, due = NULL, busy_since = NULL
		WHERE id = ?`, fault, Stamp(at), id)
}

// Aside is a table that was set aside.
type Aside struct {
	ID    model.TableID
	Guild model.GuildID
	Game  string // empty if it is not known
	Fault string
	Since time.Time
}

// Asides lists the tables that are set aside, oldest first.
func (q Queries) Asides(ctx context.Context) ([]Aside, error) {
	return List(ctx, q, func(a *Aside) []any { return []any{&a.ID, &a.Guild, &a.Game, &a.Fault, (*Time)(&a.Since)} },
		`SELECT id, guild, game, fault, set_aside FROM tables WHERE fault IS NOT NULL ORDER BY id`)
}

// PutBack undoes SetAside: the table's players have their seats again, and it
// is Returned and due at once. It does nothing to a table that is in play.
func (s *Store) PutBack(ctx context.Context, id model.TableID) error {
	return s.Exec(ctx, `UPDATE tables SET fault = NULL, set_aside = NULL, returned = true, due = 1,
		open = status IN ('lobby', 'running', 'paused') WHERE id = ? AND fault IS NOT NULL`, id)
}
