package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// Defaults are what a server's tables start from. The zero value is the bot's own.
type Defaults struct {
	Threads  bool
	NoDMs    bool
	TurnTime time.Duration
	Language string       // of shared messages
	Role     model.RoleID // whom a new lobby calls
}

// Defaults reads a server's defaults.
func (q Queries) Defaults(ctx context.Context, guild model.GuildID) (Defaults, error) {
	return OrZero(One(ctx, q, func(d *Defaults) []any {
		return []any{&d.Threads, &d.NoDMs, (*span)(&d.TurnTime), &d.Language, &d.Role}
	}, `SELECT threads, no_dms, turn_time, language, role FROM guilds WHERE id = ?`, guild))
}

// AddGuild gives a server its row, which all its other rows refer to.
func (tx *Tx) AddGuild(guild model.GuildID) {
	tx.Exec(`INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING`, guild)
}

// SetDefaults writes a server's defaults.
func (tx *Tx) SetDefaults(guild model.GuildID, d Defaults) {
	tx.AddGuild(guild)
	tx.Exec(`UPDATE guilds SET threads = ?, no_dms = ?, turn_time = ?, language = ?, role = ? WHERE id = ?`,
		d.Threads, d.NoDMs, d.TurnTime.Milliseconds(), d.Language, d.Role, guild)
}

// TakeCall reports whether a server's role has been left alone for a while and, if so, notes that it is called now.
func (s *Store) TakeCall(ctx context.Context, guild model.GuildID, now time.Time, while time.Duration) (taken bool, err error) {
	err = s.Update(ctx, func(tx *Tx) error {
		taken = tx.Exec(`UPDATE guilds SET called = ?1 WHERE id = ?2 AND abs(?1 - called) >= ?3`, Stamp(now), guild, while.Milliseconds()) > 0
		return nil
	})
	return taken, err
}

// ReturnCall undoes TakeCall, for a ping that was not sent after all.
func (s *Store) ReturnCall(ctx context.Context, guild model.GuildID) error {
	return s.Exec(ctx, `UPDATE guilds SET called = 0 WHERE id = ?`, guild)
}

// AllowedChannels lists where a server lets tables be opened. None means everywhere.
func (q Queries) AllowedChannels(ctx context.Context, guild model.GuildID) ([]model.ChannelID, error) {
	return List(ctx, q, Column[model.ChannelID], `SELECT channel FROM allowed_channels WHERE guild = ? ORDER BY channel`, guild)
}

// SetAllowedChannels replaces that list.
func (tx *Tx) SetAllowedChannels(guild model.GuildID, channels []model.ChannelID) {
	tx.AddGuild(guild)
	tx.Exec(`DELETE FROM allowed_channels WHERE guild = ?`, guild)
	for _, channel := range channels {
		tx.Exec(`INSERT INTO allowed_channels VALUES (?, ?) ON CONFLICT DO NOTHING`, guild, channel)
	}
}

// Disallow takes a channel off its server's list, and reports whether it was on it.
func (s *Store) Disallow(ctx context.Context, channel model.ChannelID) (listed bool, err error) {
	err = s.Update(ctx, func(tx *Tx) error {
		listed = tx.Exec(`DELETE FROM allowed_channels WHERE channel = ?`, channel) > 0
		return nil
	})
	return listed && err == nil, err
}

// Guild is a server that has data here.
type Guild struct {
	ID      model.GuildID
	Removed bool // it has removed the bot
}

// Guilds lists them all.
func (q Queries) Guilds(ctx context.Context) ([]Guild, error) {
	return List(ctx, q, func(g *Guild) []any { return []any{&g.ID, &g.Removed} }, `SELECT id, removed IS NOT NULL FROM guilds`)
}

// NoteRemoved notes when a server removed the bot. An earlier note stands.
func (s *Store) NoteRemoved(ctx context.Context, guild model.GuildID, at time.Time) error {
	return s.Exec(ctx, `UPDATE guilds SET removed = ? WHERE id = ? AND removed IS NULL`, Stamp(at), guild)
}

// NoteJoined takes that note back.
func (s *Store) NoteJoined(ctx context.Context, guild model.GuildID) error {
	return s.Exec(ctx, `UPDATE guilds SET removed = NULL WHERE id = ?`, guild)
}

// RemovedBy lists the servers that had removed the bot by a time.
func (q Queries) RemovedBy(ctx context.Context, by time.Time) ([]model.GuildID, error) {
	return List(ctx, q, Column[model.GuildID], `SELECT id FROM guilds WHERE removed <= ?`, Stamp(by))
}

// EraseGuild erases all of a server's data, a few rows a transaction, so that no move waits long behind it.
func (s *Store) EraseGuild(ctx context.Context, guild model.GuildID) error {
	for more := true; more; {
		err := s.Update(ctx, func(tx *Tx) error {
			if tx.Exec(`DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild = ? LIMIT 100)`, guild) > 0 {
				return nil
			}
			users, err := List(ctx, tx.Queries, Column[model.UserID], `SELECT user FROM names WHERE place = ? LIMIT 100`, guild)
			for _, user := range users {
				tx.Exec(`DELETE FROM names WHERE user = ? AND place = ?`, user, guild)
				tx.dropUnused(user)
			}
			more = len(users) > 0
			if !more {
				tx.Exec(`DELETE FROM guilds WHERE id = ?`, guild)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
