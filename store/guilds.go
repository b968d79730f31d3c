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
	Role     model.RoleID // whom a new lobby pings
}

// Defaults reads a server's defaults.
func (q Queries) Defaults(ctx context.Context, guild model.GuildID) (Defaults, error) {
	return OrZero(One(ctx, q, func(d *Defaults) []any {
		return []any{&d.Threads, &d.NoDMs, (*milliseconds)(&d.TurnTime), &d.Language, &d.Role}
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

// ReserveRolePing reports whether a server's role has not been pinged for at least gap. If so, it notes that it is
// pinged now.
func (s *Store) ReserveRolePing(ctx context.Context, guild model.GuildID, now time.Time, gap time.Duration) (reserved bool, err error) {
	err = s.Update(ctx, func(tx *Tx) error {
		reserved = tx.Exec(`UPDATE guilds SET called = ?1 WHERE id = ?2 AND abs(?1 - called) >= ?3`, Stamp(now), guild, gap.Milliseconds()) > 0
		return nil
	})
	return reserved, err
}

// ReleaseRolePing undoes ReserveRolePing, for a ping that was not sent after all.
func (s *Store) ReleaseRolePing(ctx context.Context, guild model.GuildID) error {
	return s.Exec(ctx, `UPDATE guilds SET called = 0 WHERE id = ?`, guild)
}

// AllowedChannels lists where a server lets tables be opened. None means everywhere.
func (q Queries) AllowedChannels(ctx context.Context, guild model.GuildID) ([]model.ChannelID, error) {
	return List(ctx, q, Column[model.ChannelID], `SELECT channel FROM allowed_channels WHERE guild = ? ORDER BY channel`, guild)
}

// SetAllowedChannels replaces the list of where a server lets tables be opened.
func (tx *Tx) SetAllowedChannels(guild model.GuildID, channels []model.ChannelID) {
	tx.AddGuild(guild)
	tx.Exec(`DELETE FROM allowed_channels WHERE guild = ?`, guild)
	for _, channel := range channels {
		tx.Exec(`INSERT INTO allowed_channels VALUES (?, ?) ON CONFLICT DO NOTHING`, guild, channel)
	}
}

// RemoveAllowedChannel takes a channel off its server's list, and reports whether it was on it.
func (s *Store) RemoveAllowedChannel(ctx context.Context, channel model.ChannelID) (listed bool, err error) {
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

// Guilds lists every server that has data here.
func (q Queries) Guilds(ctx context.Context) ([]Guild, error) {
	return List(ctx, q, func(g *Guild) []any { return []any{&g.ID, &g.Removed} }, `SELECT id, removed IS NOT NULL FROM guilds`)
}

// NoteRemoved notes when a server removed the bot. An earlier note stands.
func (s *Store) NoteRemoved(ctx context.Context, guild model.GuildID, at time.Time) error {
	return s.Exec(ctx, `UPDATE guilds SET removed = ? WHERE id = ? AND removed IS NULL`, Stamp(at), guild)
}

// NoteJoined undoes NoteRemoved, for a server that has added the bot again.
func (s *Store) NoteJoined(ctx context.Context, guild model.GuildID) error {
	return s.Exec(ctx, `UPDATE guilds SET removed = NULL WHERE id = ?`, guild)
}

// GuildsRemovedBy lists the servers that had removed the bot by a time.
func (q Queries) GuildsRemovedBy(ctx context.Context, by time.Time) ([]model.GuildID, error) {
	return List(ctx, q, Column[model.GuildID], `SELECT id FROM guilds WHERE removed <= ?`, Stamp(by))
}

// EraseGuild erases all of a server's data, a few rows a transaction, so that no move waits long behind it.
func (s *Store) EraseGuild(ctx context.Context, guild model.GuildID) error {
	for more := true; more; {
		err := s.Update(ctx, func(tx *Tx) error {
			erased := tx.Exec(`DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild = ? LIMIT 100)`, guild)
			if erased > 0 {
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
