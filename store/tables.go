package store

import (
	"context"
	"database/sql"
	"time"

	"facedown/store/model"
)

// Table is a table's row.
type Table struct {
	// These are written when it is added.
	ID        model.TableID
	Guild     model.GuildID   // empty outside any server
	Channel   model.ChannelID // where it was opened
	Owner     model.UserID    // the one person who can see it, if it is private. It is erased with them
	RematchOf model.TableID
	Dealer    string // a feature's name for a table that it started with no lobby. No two tables share one
	// NotBefore is a time, by Discord's clock, before which no message can have been about it.
	NotBefore time.Time

	Game      string
	Status    string
	Open      bool
	Thread    model.ChannelID // its own thread, if it has one
	Live      bool            // it is played in real time, unlike a slow table
	Due       time.Time       // when its clock or its outbox next has work to do; zero for never
	BusySince time.Time       // since when it has had a message to send
	Parked    bool            // Discord refuses its messages, so they are no part of the Backlog
	Returned  bool            // it was set aside, and has not been saved since it was put back
	Sitting   []byte          // package table's JSON: the seats, terms, votes and clock
	Outbox    []byte          // package outbox's JSON: its messages
	State     []byte          // the game's JSON; nil in a lobby
	People    []Person        // in the order of their ids
}

// Step is one entry of a table's log.
type Step struct {
	Number int
	Moves  []byte
	Events []byte
}

// SaveTable writes a table and adds to its log. It returns the table's id, which is new
// if it was zero. A nil State keeps the stored one, and so do nil People.
func (tx *Tx) SaveTable(row Table, steps ...Step) model.TableID {
	if row.ID == 0 {
		row.ID = tx.addTable(row)
	}
	state := sql.NullString{String: string(row.State), Valid: row.State != nil}
	tx.Exec(`UPDATE tables SET game = ?, status = ?, live = ?, parked = ?, due = ?, busy_since = ?, returned = false,
		sitting = ?, outbox = nullif(?, ''), state = coalesce(?, state) WHERE id = ?`,
		row.Game, row.Status, row.Live, row.Parked, Stamp(row.Due), Stamp(row.BusySince),
		string(row.Sitting), string(row.Outbox), state, row.ID)
	// Setting a column rewrites its indexes, even to the same value. These two seldom change, so they have their own statement.
	if row.Thread != "" || !row.Open {
		tx.Exec(`UPDATE tables SET thread = ?1, open = ?2 WHERE id = ?3 AND (thread != ?1 OR open != ?2)`,
			row.Thread, row.Open, row.ID)
	}
	if row.People != nil {
		tx.setPeople(row.ID, row.People)
	}
	for _, step := range steps {
		tx.Exec(`INSERT INTO steps VALUES (?, ?, ?, ?)`, row.ID, step.Number, string(step.Moves), string(step.Events))
	}
	return row.ID
}

// DropThread notes that a table is played in its channel after all.
func (tx *Tx) DropThread(id model.TableID) { tx.Exec(`UPDATE tables SET thread = '' WHERE id = ?`, id) }

func (tx *Tx) addTable(row Table) model.TableID {
	if row.Guild != "" {
		tx.Exec(`INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO UPDATE SET removed = NULL`, row.Guild)
	}
	return model.TableID(tx.Insert(`INSERT INTO tables (guild, channel, owner, rematch_of, dealer, not_before, thread, open, sitting)
		VALUES (?, ?, nullif(?, ''), nullif(?, 0), ?, ?, '', true, '')`,
		row.Guild, row.Channel, row.Owner, row.RematchOf, row.Dealer, Stamp(row.NotBefore)))
}

// Table reads a table's row, and its people. One that was set aside is not found.
func (q Queries) Table(ctx context.Context, id model.TableID) (Table, error) {
	row, err := One(ctx, q, func(t *Table) []any {
		return []any{
			&t.ID, &t.Guild, &t.Channel, &t.Owner, &t.RematchOf, &t.Dealer, &t.Game, &t.Status, &t.Open, &t.Thread, &t.Live,
			(*Time)(&t.Due), (*Time)(&t.BusySince), &t.Parked, &t.Returned, &t.Sitting, &t.Outbox, &t.State,
		}
	}, `SELECT id, guild, channel, coalesce(owner, ''), coalesce(rematch_of, 0), dealer, game, status, open, thread, live,
		due, busy_since, parked, returned, sitting, outbox, state FROM tables WHERE id = ? AND fault IS NULL`, id)
	if err != nil {
		return row, err
	}
	row.People, err = q.People(ctx, id)
	return row, err
}

// PredatesTable reports whether a message that was posted at some time is too old to be about the table that now
// has an id.
func (q Queries) PredatesTable(ctx context.Context, message time.Time, id model.TableID) (bool, error) {
	return One(ctx, q, Column[bool], `SELECT EXISTS (SELECT 1 FROM tables WHERE id = ? AND not_before > ?)`, id, Stamp(message))
}

// Steps reads a table's log, in order.
func (q Queries) Steps(ctx context.Context, id model.TableID) ([]Step, error) {
	return List(ctx, q, func(s *Step) []any { return []any{&s.Number, &s.Moves, &s.Events} },
		`SELECT step, moves, events FROM steps WHERE table_id = ? ORDER BY step`, id)
}

// EraseTable deletes a table, every row that refers to it, and the people who were stored only for its sake.
func (s *Store) EraseTable(ctx context.Context, id model.TableID) error {
	return s.Update(ctx, func(tx *Tx) error {
		people, err := tx.People(ctx, id)
		tx.Exec(`DELETE FROM tables WHERE id = ?`, id)
		for _, p := range people {
			tx.dropUnused(p.User)
		}
		return err
	})
}

// OpenTables counts the lobbies and unfinished games.
func (q Queries) OpenTables(ctx context.Context) (int, error) {
	return One(ctx, q, Column[int], `SELECT count(*) FROM tables WHERE open`)
}

// Occupancy counts the open tables in a server, and in one of its channels.
// Outside any server, both are the channel's.
func (q Queries) Occupancy(ctx context.Context, guild model.GuildID, channel model.ChannelID) (inGuild, inChannel int, err error) {
	if guild == "" {
		inChannel, err = One(ctx, q, Column[int], `SELECT count(*) FROM tables WHERE open AND channel = ?`, channel)
		return inChannel, inChannel, err
	}
	counts, err := One(ctx, q, func(n *[2]int) []any { return []any{&n[0], &n[1]} },
		`SELECT count(*), count(*) FILTER (WHERE channel = ?) FROM tables WHERE guild = ? AND open = true`, channel, guild)
	return counts[0], counts[1], err
}

// OpenInGuild lists a server's open tables, oldest first.
func (q Queries) OpenInGuild(ctx context.Context, guild model.GuildID) ([]model.TableID, error) {
	return q.tableIDs(ctx, `SELECT id FROM tables WHERE guild = ? AND open = true ORDER BY id`, guild)
}

// OpenInChannel lists the open tables that were opened in a channel or have it as their thread.
func (q Queries) OpenInChannel(ctx context.Context, channel model.ChannelID) ([]model.TableID, error) {
	return q.tableIDs(ctx, `SELECT id FROM tables WHERE open AND channel = ?1
		UNION SELECT id FROM tables WHERE open AND thread = ?1 ORDER BY id`, channel)
}

// LatestRematch finds a table's latest rematch. Only its ID, Open and Status are read.
func (q Queries) LatestRematch(ctx context.Context, of model.TableID) (Table, error) {
	return OrZero(One(ctx, q, func(t *Table) []any { return []any{&t.ID, &t.Open, &t.Status} },
		`SELECT id, open, status FROM tables WHERE rematch_of = ? ORDER BY id DESC LIMIT 1`, of))
}

// DealtBy finds the table that has a Dealer, even if it was set aside.
func (q Queries) DealtBy(ctx context.Context, dealer string) (model.TableID, error) {
	return One(ctx, q, Column[model.TableID], `SELECT id FROM tables WHERE dealer = ? AND dealer != ''`, dealer)
}

func (q Queries) tableIDs(ctx context.Context, query string, args ...any) ([]model.TableID, error) {
	return List(ctx, q, Column[model.TableID], query, args...)
}
