package store

import (
	"cmp"
	"context"
	"encoding/json"
	"io/fs"
	"slices"

	"facedown/store/model"
)

// toFormat3 is the third migration: the scripts in migrations/format3, in the order
// of their names, and then the conversion of what each table keeps as JSON.
func toFormat3(ctx context.Context, tx *Tx, options Options) error {
	scripts, err := fs.Glob(migrations, "migrations/format3/*.sql")
	if err != nil {
		return err
	}
	for _, name := range scripts {
		script, err := migrations.ReadFile(name)
		if err != nil {
			return err
		}
		tx.Exec(string(script))
	}
	if tx.err != nil {
		return tx.err
	}
	err = convertTables(ctx, tx, func(old *oldTable) {
		moveOutOutbox(old)
		listMessages(old)
		placeSeats(old, options.Ranks)
		convertWaiting(old)
		moveOutPeople(tx, old)
	})
	return cmp.Or(tx.err, err)
}

// oldTable is a table of format 2 on its way to format 3. Conversions change its JSON in place.
type oldTable struct {
	Table   // its ID, Guild, Channel, Thread and State
	sitting object
	seats   []object // the sitting's
	terms   object   // likewise
	outbox  object   // nil if the table is as format 1 left it, with the outbox in the sitting
}

// object is a JSON object, of which a conversion knows only some keys.
type object map[string]json.RawMessage

// get reads a key. It gives zero if that is absent or of another type.
func get[T any](o object, key string) (value T) {
	_ = json.Unmarshal(o[key], &value)
	return value
}

// take is get, and removes the key.
func take[T any](o object, key string) T {
	defer delete(o, key)
	return get[T](o, key)
}

// set writes a key.
func set[T any](o object, key string, value T) {
	o[key], _ = json.Marshal(value) // conversions give it nothing that JSON cannot hold
}

// convertTables passes over a table whose sitting is damaged. That is set aside when it is next read.
func convertTables(ctx context.Context, tx *Tx, convert func(*oldTable)) error {
	fields := func(t *Table) []any {
		return []any{&t.ID, &t.Guild, &t.Channel, &t.Thread, &t.Sitting, &t.Outbox, &t.State}
	}
	for after := model.TableID(0); ctx.Err() == nil && tx.err == nil; {
		rows, err := List(ctx, tx.Queries, fields,
			`SELECT id, guild, channel, thread, sitting, outbox, state FROM tables WHERE id > ? ORDER BY id LIMIT 200`, after)
		if len(rows) == 0 {
			return err
		}
		for _, row := range rows {
			after = row.ID
			old := &oldTable{Table: row}
			readable := old.decode()
			if readable {
				convert(old)
				old.save(tx)
			}
		}
	}
	return ctx.Err()
}

func (old *oldTable) decode() bool {
	if err := json.Unmarshal(old.Sitting, &old.sitting); err != nil {
		return false
	}
	_ = json.Unmarshal(old.Outbox, &old.outbox) // a damaged one stays nil, and is left as it is
	old.seats, old.terms = get[[]object](old.sitting, "seats"), get[object](old.sitting, "terms")
	old.Game, old.Status = get[string](old.sitting, "game"), get[string](old.sitting, "status")
	old.Open = old.Status != "finished" && old.Status != "closed"
	return old.Game != "" && old.terms != nil && !slices.ContainsFunc(old.seats, func(seat object) bool { return seat == nil })
}

func (old *oldTable) save(tx *Tx) {
	set(old.sitting, "seats", old.seats)
	set(old.sitting, "terms", old.terms)
	old.Sitting, _ = json.Marshal(old.sitting) // it was read from JSON
	if old.outbox != nil {
		old.Outbox, _ = json.Marshal(old.outbox)
	}
	tx.Exec(`UPDATE tables SET game = ?, status = ?, sitting = ?, outbox = nullif(?, '') WHERE id = ?`,
		old.Game, old.Status, string(old.Sitting), string(old.Outbox), old.ID)
}
