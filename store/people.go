package store

import (
	"context"

	"facedown/store/model"
)

// NoSeat is the Seat of someone whom a table only remembers.
const NoSeat = -1

// Person is someone whom a table names. Its sitting names nobody.
type Person struct {
	User   model.UserID
	Seat   int
	Seated bool // they hold it, and the table is open
	First  bool // they were chosen to go first
	Wins   int  // of the evening, while they have no seat
	Freed  bool // the host took their seat away

	// These are read from the person's own rows, for someone with a seat or who goes first. SaveTable does not write them.
	Name string
	model.Preferences
}

// People reads those whom a table names.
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

// setPeople replaces them. Someone who has been forgotten is left out.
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

// Naming lists every table that names a person, open or not.
func (q Queries) Naming(ctx context.Context, user model.UserID) ([]model.TableID, error) {
	return q.tableIDs(ctx, `SELECT table_id FROM people WHERE user = ? ORDER BY table_id`, user)
}

// OpenNaming lists the open ones among them.
func (q Queries) OpenNaming(ctx context.Context, user model.UserID) ([]model.TableID, error) {
	return q.tableIDs(ctx, `SELECT id FROM people CROSS JOIN tables ON id = table_id WHERE user = ? AND open ORDER BY id`, user)
}
