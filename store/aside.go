package store

import (
	"context"
	"fmt"

	"facedown/store/model"
)

// A table that is set aside has nobody to read its sitting, so this file does,
// as far as its game, its status and who sits at it.

// SetAside takes an unreadable table out of play and frees its players. Its
// bytes stay as they are, for the operator to look into.
func (s *Store) SetAside(ctx context.Context, id model.TableID, fault string) error {
	return s.writer.do(ctx, func(t *tx) {
		t.exec(`UPDATE tables SET fault = ?, open = false, parked = false, due = NULL, busy_since = NULL WHERE id = ?`, fault, id)
		t.exec(`UPDATE people SET seated = false WHERE table_id = ?`, id)
	})
}

// Aside is a table that was set aside.
type Aside struct {
	ID    model.TableID
	Guild model.GuildID
	Game  string // empty if its sitting cannot be read
	Fault string
}

// Asides lists the tables that are set aside, oldest first.
func (s *Store) Asides(ctx context.Context) ([]Aside, error) {
	return list(ctx, s, func(a *Aside) []any { return []any{&a.ID, &a.Guild, &a.Game, &a.Fault} },
		`SELECT id, guild, coalesce(iif(json_valid(sitting), sitting ->> '$.game', NULL), ''), fault
		FROM tables WHERE fault IS NOT NULL ORDER BY id`)
}

// PutBack undoes SetAside: the table's players have their seats again, and it
// is Returned and due at once. It does nothing to a table that is in play.
func (s *Store) PutBack(ctx context.Context, id model.TableID) error {
	return s.Commit(ctx, putBack(id))
}

// PutBackGame puts back the tables that were set aside only because the program lacked their game.
func (s *Store) PutBackGame(ctx context.Context, game string) error {
	ids, err := s.tableIDs(ctx, `SELECT id FROM tables WHERE fault = ?`, fmt.Sprintf("its game %q is not in this program", game))
	if err != nil || len(ids) == 0 {
		return err
	}
	writes := make([]Write, len(ids))
	for i, id := range ids {
		writes[i] = putBack(id)
	}
	return s.Commit(ctx, writes...)
}

func putBack(id model.TableID) Write {
	return Write{func(t *tx, _ model.TableID) {
		t.exec(`UPDATE tables SET fault = NULL, returned = true, due = 1,
			open = iif(json_valid(sitting), sitting ->> '$.status', '') IN ('lobby', 'running', 'paused') IS true
			WHERE id = ? AND fault IS NOT NULL`, id)
		t.exec(`UPDATE people SET seated = true WHERE table_id = ?1 AND user IN (
			SELECT seat.value ->> '$.user' FROM tables, json_each(sitting, '$.seats') seat
			WHERE tables.id = ?1 AND open AND returned AND seat.type = 'object'
			AND coalesce(seat.value ->> '$.presence', '') NOT IN ('left', 'invited'))`, id)
	}}
}
