package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// Uptime is what the bot knows of its own outages.
type Uptime struct {
	Alive    time.Time     // when it was last known to be running; zero before its first start
	Downtime time.Duration // how long it had been out of players' reach by then, in all
	Skew     time.Duration // what the bot adds to the machine's clock, to make up for its jumps
	// Guilds has, for servers that have had outages of their own, how long those have lasted in all.
	Guilds map[model.GuildID]time.Duration
}

// Uptime reads what was last noted.
func (q Queries) Uptime(ctx context.Context) (Uptime, error) {
	u, err := OrZero(One(ctx, q, func(u *Uptime) []any {
		return []any{(*Time)(&u.Alive), (*milliseconds)(&u.Downtime), (*milliseconds)(&u.Skew)}
	}, `SELECT alive, downtime, skew FROM uptime`))
	if err != nil {
		return u, err
	}
	type outage struct {
		guild  model.GuildID
		length milliseconds
	}
	outages, err := List(ctx, q, func(o *outage) []any { return []any{&o.guild, &o.length} },
		`SELECT id, downtime FROM guilds WHERE downtime > 0`)
	u.Guilds = map[model.GuildID]time.Duration{}
	for _, o := range outages {
		u.Guilds[o.guild] = time.Duration(o.length)
	}
	return u, err
}

// NoteUptime writes the uptime. Servers that are left out keep what they have. While Wipe is rebuilding the
// database it does nothing, so that it neither waits for the rebuild nor cancels it.
func (s *Store) NoteUptime(ctx context.Context, u Uptime) error {
	if s.writer.rebuilding.Load() != nil {
		return nil
	}
	return s.Update(ctx, func(tx *Tx) error {
		tx.Exec(`REPLACE INTO uptime VALUES (1, ?, ?, ?)`, Stamp(u.Alive), u.Downtime.Milliseconds(), u.Skew.Milliseconds())
		for guild, downtime := range u.Guilds {
			tx.Exec(`UPDATE guilds SET downtime = ? WHERE id = ?`, downtime.Milliseconds(), guild)
		}
		return nil
	})
}
