package store

import (
	"context"
	"database/sql"
	"time"

	"facedown/store/model"
)

// Table is a table's row.
type Table struct {
	ID        model.TableID
	Guild     model.GuildID   // empty outside any server
	Channel   model.ChannelID // where it was opened
	Thread    model.ChannelID // its own thread, if it has one
	Open      bool
	RematchOf model.TableID
	Due       time.Time // when it next needs a visit; zero for never
	BusySince time.Time // since when it has had a message to send
	Sitting   []byte
	State     []byte // nil in a lobby
	Live      bool   // its pace is not slow
	Parked    bool   // Discord refuses its messages, so they are no part of the Backlog
	Dealer    string // what dealt it, if no lobby did. No two tables share one, and only the first Save writes it
	Outbox    []byte // nil until this format has saved the table
	Returned  bool   // it was set aside, and has not been saved since it was put back
}

// Change is all that one transaction writes of a table.
type Change struct {
	Table   Table    // a nil State keeps the stored one
	People  []Person // nil keeps the stored ones
	Steps   []Step   // added to the log
	Results []Result // when the game has just ended
	Also    []Write  // carried out last
}

// Person is someone whom a table names.
type Person struct {
	User   model.UserID
	Seated bool // holds a seat, and the table is open
}

// Step is one entry of a table's log.
type Step struct {
	Number int
	Moves  []byte
	Events []byte
}

// Save commits a change and returns the table's id, which is new if it was zero.
func (s *Store) Save(ctx context.Context, c Change) (model.TableID, error) {
	row, id := c.Table, c.Table.ID
	state := sql.NullString{String: string(row.State), Valid: row.State != nil}
	err := s.writer.do(ctx, func(t *tx) {
		if row.ID == 0 {
			id = t.addTable(row)
		}
		t.exec(`UPDATE tables SET live = ?, parked = ?, due = ?, busy_since = ?, returned = false,
			sitting = ?, outbox = nullif(?, ''), state = coalesce(?, state) WHERE id = ?`,
			row.Live, row.Parked, stamp(row.Due), stamp(row.BusySince), string(row.Sitting), string(row.Outbox), state, id)
		// Naming a column rewrites its indexes, so these two are left out of every move's statement.
		if row.Thread != "" || !row.Open {
			t.exec(`UPDATE tables SET thread = ?1, open = ?2 WHERE id = ?3 AND (thread != ?1 OR open != ?2)`,
				row.Thread, row.Open, id)
		}
		if c.People != nil {
			t.exec(`DELETE FROM people WHERE table_id = ?`, id)
		}
		for _, p := range c.People {
			t.exec(`INSERT INTO people VALUES (?, ?, ?)`, id, p.User, p.Seated)
		}
		for _, step := range c.Steps {
			t.exec(`INSERT INTO steps VALUES (?, ?, ?, ?)`, id, step.Number, string(step.Moves), string(step.Events))
		}
		for _, result := range c.Results {
			t.addResult(id, result)
		}
		t.apply(c.Also, id)
	})
	return id, err
}

func (t *tx) addTable(row Table) (id model.TableID) {
	if row.Guild != "" {
		t.exec(`INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO UPDATE SET removed = NULL`, row.Guild)
	}
	t.scan(&id, `INSERT INTO tables (guild, channel, thread, open, rematch_of, dealer, sitting)
		VALUES (?, ?, '', true, nullif(?, 0), ?, '') RETURNING id`, row.Guild, row.Channel, row.RematchOf, row.Dealer)
	t.newest = id
	return id
}

// Table reads a table's row. One that was set aside is not found.
func (s *Store) Table(ctx context.Context, id model.TableID) (Table, error) {
	return one(ctx, s, func(t *Table) []any {
		return []any{&t.ID, &t.Guild, &t.Channel, &t.Thread, &t.Open, &t.RematchOf,
			(*storedTime)(&t.Due), (*storedTime)(&t.BusySince), &t.Sitting, &t.State, &t.Live, &t.Parked, &t.Dealer, &t.Outbox, &t.Returned}
	}, `SELECT id, guild, channel, thread, open, coalesce(rematch_of, 0), due, busy_since, sitting, state,
		live, parked, dealer, outbox, returned FROM tables WHERE id = ? AND fault IS NULL`, id)
}

// Steps reads a table's log, in order.
func (s *Store) Steps(ctx context.Context, id model.TableID) ([]Step, error) {
	return list(ctx, s, func(s *Step) []any { return []any{&s.Number, &s.Moves, &s.Events} },
		`SELECT step, moves, events FROM steps WHERE table_id = ? ORDER BY step`, id)
}

// Erase deletes a table and all that hangs on it.
func (s *Store) Erase(ctx context.Context, id model.TableID) error {
	return s.writer.exec(ctx, `DELETE FROM tables WHERE id = ?`, id)
}

// OpenTables counts the lobbies and unfinished games.
func (s *Store) OpenTables(ctx context.Context) (int, error) {
	return one(ctx, s, column[int], `SELECT count(*) FROM tables WHERE open`)
}

// Occupancy counts the open tables in a server, and in one of its channels.
// Outside any server, both are the channel's.
func (s *Store) Occupancy(ctx context.Context, guild model.GuildID, channel model.ChannelID) (inGuild, inChannel int, err error) {
	if guild == "" {
		inChannel, err = one(ctx, s, column[int], `SELECT count(*) FROM tables WHERE open AND channel = ?`, channel)
		return inChannel, inChannel, err
	}
	counts, err := one(ctx, s, func(n *[2]int) []any { return []any{&n[0], &n[1]} },
		`SELECT count(*), count(*) FILTER (WHERE channel = ?) FROM tables WHERE guild = ? AND open = true`, channel, guild)
	return counts[0], counts[1], err
}

// InGuild lists a server's open tables, oldest first.
func (s *Store) InGuild(ctx context.Context, guild model.GuildID) ([]model.TableID, error) {
	return s.tableIDs(ctx, `SELECT id FROM tables WHERE guild = ? AND open = true ORDER BY id`, guild)
}

// InChannel lists the open tables that were opened in a channel or have it as their thread.
func (s *Store) InChannel(ctx context.Context, channel model.ChannelID) ([]model.TableID, error) {
	return s.tableIDs(ctx, `SELECT id FROM tables WHERE open AND channel = ?1
		UNION SELECT id FROM tables WHERE open AND thread = ?1 ORDER BY id`, channel)
}

// SeatedAt lists the open tables at which a person holds a seat, in any server.
func (s *Store) SeatedAt(ctx context.Context, user model.UserID) ([]model.TableID, error) {
	return s.tableIDs(ctx, `SELECT table_id FROM people WHERE user = ? AND seated = true ORDER BY table_id`, user)
}

// Naming lists every table that names a person, open or not.
func (s *Store) Naming(ctx context.Context, user model.UserID) ([]model.TableID, error) {
	return s.tableIDs(ctx, `SELECT table_id FROM people WHERE user = ? ORDER BY table_id`, user)
}

// Rematch finds a table's latest rematch. Only its ID and Open are read.
func (s *Store) Rematch(ctx context.Context, of model.TableID) (Table, error) {
	return orZero(one(ctx, s, func(t *Table) []any { return []any{&t.ID, &t.Open} },
		`SELECT id, open FROM tables WHERE rematch_of = ? ORDER BY id DESC LIMIT 1`, of))
}

// Dealt finds the table that a dealer dealt, even if it was set aside.
func (s *Store) Dealt(ctx context.Context, dealer string) (model.TableID, error) {
	return one(ctx, s, column[model.TableID], `SELECT id FROM tables WHERE dealer = ? AND dealer != ''`, dealer)
}

func (s *Store) tableIDs(ctx context.Context, query string, args ...any) ([]model.TableID, error) {
	return list(ctx, s, column[model.TableID], query, args...)
}
