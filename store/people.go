package store

import (
	"context"

	"facedown/store/model"
)

// NoSeat is the Seat of someone who has none, but whom a table still has to know, such as a player whom its host
// removed.
const NoSeat = -1

// Person is a row of people: one person's part in one table. The table's JSON holds no id or name, so deleting
// these rows is enough to forget someone.
type Person struct {
	User   model.UserID
	Seat   int
	Seated bool // they hold their seat, and the table is open
	First  bool // they were chosen to go first
	Wins   int  // in the games that led to this rematch, kept here while they have no seat
	Freed  bool // the host took their seat away

	// These are read from the person's own rows, for someone with a seat or who goes first. SaveTable does not write them.
	Name string
	model.Preferences
}

// People reads a table's people, in the order of their ids.
func (q Queries) People(ctx context.Context, id model.TableID) ([]Person, error) {
	fields := func(p *Person) []any {
		return append(preferenceFields(&p.Preferences), &p.User, &p.Seat, &p.Seated, &p.First, &p.Wins, &p.Freed, &p.Name)
	}
	people, err := List(ctx, q, fields, `SELECT `+preferenceColumns+`, people.user, seat, seated, first, wins, freed, coalesce(name, '')
		FROM tables CROSS JOIN people ON table_id = tables.id CROSS JOIN users ON users.id = people.user
		LEFT JOIN names ON names.user = people.user AND place = iif(guild = '', channel, guild)
		WHERE tables.id = ? ORDER BY people.user`, id)
	for i := range people {
		if p := &people[i]; p.Seat == NoSeat && !p.First {
			p.Name, p.Preferences = "", model.Preferences{}
		}
	}
	return people, err
}

// setPeople replaces a table's people. Someone who has been forgotten is left out.
func (tx *Tx) setPeople(id model.TableID, people []Person) {
	tx.Exec(`DELETE FROM people WHERE table_id = ?`, id)
	for _, p := range people {
		tx.Exec(`INSERT INTO people SELECT ?, id, ?, ?, ?, ?, ? FROM users WHERE id = ?`,
			id, p.Seat, p.Seated, p.First, p.Wins, p.Freed, p.User)
	}
}

// SeatedAt lists the open tables at which a person holds a seat, in any server.
func (q Queries) SeatedAt(ctx context.Context, user model.UserID) ([]model.TableID, error) {
	return q.tableIDs(ctx, `SELECT id FROM people CROSS JOIN tables ON id = table_id
		WHERE user = ? AND seated = true AND open ORDER BY id`, user)
}

// TablesOf lists every table, open or not, that has a person among its people.
func (q Queries) TablesOf(ctx context.Context, user model.UserID) ([]model.TableID, error) {
	return q.tableIDs(ctx, `SELECT table_id FROM people WHERE user = ? ORDER BY table_id`, user)
}

// OpenTablesOf lists the open tables that have a person among their people, with a seat or without.
func (q Queries) OpenTablesOf(ctx context.Context, user model.UserID) ([]model.TableID, error) {
	return q.tableIDs(ctx, `SELECT id FROM people CROSS JOIN tables ON id = table_id WHERE user = ? AND open ORDER BY id`, user)
}
