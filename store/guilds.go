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
func (s *Store) Defaults(ctx context.Context, guild model.GuildID) (Defaults, error) {
	return orZero(one(ctx, s, func(d *Defaults) []any {
		return []any{&d.Threads, &d.NoDMs, (*span)(&d.TurnTime), &d.Language, &d.Role}
	}, `SELECT threads, no_dms, turn_time, language, role FROM guilds WHERE id = ?`, guild))
}

// SetDefaults writes a server's defaults.
func (s *Store) SetDefaults(ctx context.Context, guild model.GuildID, d Defaults) error {
	return s.writer.exec(ctx, `INSERT INTO guilds (id, threads, no_dms, turn_time, language, role) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
		ON CONFLICT DO UPDATE SET threads = ?2, no_dms = ?3, turn_time = ?4, language = ?5, role = ?6`,
		guild, d.Threads, d.NoDMs, d.TurnTime.Milliseconds(), d.Language, d.Role)
}

// TakeCall reports whether a server's role has been left alone for a while and, if so, notes that it is called now.
func (s *Store) TakeCall(ctx context.Context, guild model.GuildID, now time.Time, while time.Duration) (taken bool, err error) {
	err = s.writer.do(ctx, func(t *tx) {
		t.exec(`UPDATE guilds SET called = ?1 WHERE id = ?2 AND abs(?1 - called) >= ?3`, stamp(now), guild, while.Milliseconds())
		t.scan(&taken, `SELECT changes() > 0`)
	})
	return taken, err
}

// AllowedChannels lists where a server lets tables be opened. None means everywhere.
func (s *Store) AllowedChannels(ctx context.Context, guild model.GuildID) ([]model.ChannelID, error) {
	return list(ctx, s, column[model.ChannelID], `SELECT channel FROM allowed_channels WHERE guild = ? ORDER BY channel`, guild)
}

// SetAllowedChannels replaces that list.
func (s *Store) SetAllowedChannels(ctx context.Context, guild model.GuildID, channels []model.ChannelID) error {
	return s.writer.do(ctx, func(t *tx) {
		t.exec(`INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING`, guild)
		t.exec(`DELETE FROM allowed_channels WHERE guild = ?`, guild)
		for _, channel := range channels {
			t.exec(`INSERT INTO allowed_channels VALUES (?, ?) ON CONFLICT DO NOTHING`, guild, channel)
		}
	})
}

// Disallow takes a channel off its server's list, and reports whether it was on it.
func (s *Store) Disallow(ctx context.Context, channel model.ChannelID) (listed bool, err error) {
	err = s.writer.do(ctx, func(t *tx) {
		t.exec(`DELETE FROM allowed_channels WHERE channel = ?`, channel)
		t.scan(&listed, `SELECT changes() > 0`)
	})
	return listed && err == nil, err
}

// Guild is a server that has data here.
type Guild struct {
	ID      model.GuildID
	Removed bool // it has removed the bot
}

// Guilds lists them all.
func (s *Store) Guilds(ctx context.Context) ([]Guild, error) {
	return list(ctx, s, func(g *Guild) []any { return []any{&g.ID, &g.Removed} }, `SELECT id, removed IS NOT NULL FROM guilds`)
}

// NoteRemoved notes when a server removed the bot. An earlier note stands.
func (s *Store) NoteRemoved(ctx context.Context, guild model.GuildID, at time.Time) error {
	return s.writer.exec(ctx, `UPDATE guilds SET removed = ? WHERE id = ? AND removed IS NULL`, stamp(at), guild)
}

// NoteJoined takes that note back.
func (s *Store) NoteJoined(ctx context.Context, guild model.GuildID) error {
	return s.writer.exec(ctx, `UPDATE guilds SET removed = NULL WHERE id = ?`, guild)
}

// EraseRemoved erases all the data of the servers that removed the bot by a time.
func (s *Store) EraseRemoved(ctx context.Context, by time.Time) error {
	guilds, err := list(ctx, s, column[model.GuildID], `SELECT id FROM guilds WHERE removed <= ?`, stamp(by))
	if err != nil {
		return err
	}
	for _, guild := range guilds {
		if err := s.eraseGuild(ctx, guild); err != nil {
			return err
		}
	}
	return nil
}

// eraseGuild goes a few tables a transaction, so that no move waits long behind it.
func (s *Store) eraseGuild(ctx context.Context, guild model.GuildID) error {
	for more := true; more; {
		err := s.writer.do(ctx, func(t *tx) {
			t.exec(`DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild = ? LIMIT 100)`, guild)
			if t.scan(&more, `SELECT EXISTS (SELECT 1 FROM tables WHERE guild = ?)`, guild); !more {
				t.exec(`DELETE FROM ratings WHERE guild = ?`, guild)
				t.exec(`DELETE FROM guilds WHERE id = ?`, guild)
				// What a person chose is theirs, and stays. A locale was only seen.
				t.exec(`DELETE FROM users WHERE NOT no_dms AND NOT no_reminders AND NOT words AND language = ''
					AND NOT EXISTS (SELECT 1 FROM people WHERE user = users.id)`)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}
