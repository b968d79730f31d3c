package store

import (
	"cmp"
	"context"

	"facedown/store/model"
)

// A person's id and preferences are one row of users, and their names are rows of names.
// Every other row about them refers to that one, and goes with it. So a write that comes
// after Forget has nothing to refer to: it selects the user from users, and adds nothing.

// Place is where a person goes by one name: a server that has the bot, or any other channel.
type Place string

// PlaceOf is the place of a channel. home is its server, if that has the bot.
func PlaceOf(home model.GuildID, channel model.ChannelID) Place {
	return cmp.Or(Place(home), Place(channel))
}

// User is what is known of a person in one place.
type User struct {
	model.Preferences
	Name  string
	Named bool // they have a name there
}

const preferenceColumns = `no_dms, no_reminders, words, language, locale`

func preferenceFields(p *model.Preferences) []any {
	return []any{&p.NoDMs, &p.NoReminders, &p.Words, &p.Language, &p.Locale}
}

// User reads a person. It is zero for a stranger.
func (q Queries) User(ctx context.Context, user model.UserID, place Place) (User, error) {
	fields := func(u *User) []any { return append(preferenceFields(&u.Preferences), &u.Name, &u.Named) }
	return OrZero(One(ctx, q, fields, `SELECT `+preferenceColumns+`, coalesce(name, ''), name IS NOT NULL
		FROM users LEFT JOIN names ON user = id AND place = ? WHERE id = ?`, place, user))
}

// Preferences reads a person's choices.
func (q Queries) Preferences(ctx context.Context, user model.UserID) (model.Preferences, error) {
	return OrZero(One(ctx, q, preferenceFields, `SELECT `+preferenceColumns+` FROM users WHERE id = ?`, user))
}

// SetPreferences writes a person's choices. It would store a forgotten person again, so call it only for their own
// click.
func (tx *Tx) SetPreferences(user model.UserID, p model.Preferences) {
	tx.Exec(`INSERT INTO users (id, `+preferenceColumns+`) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
		ON CONFLICT DO UPDATE SET no_dms = ?2, no_reminders = ?3, words = ?4, language = ?5, locale = ?6`,
		user, p.NoDMs, p.NoReminders, p.Words, p.Language, p.Locale)
}

// Introduce stores a person, with their name in a place. It would store a forgotten person again, so call it only
// for a click that is theirs, or that names them.
func (tx *Tx) Introduce(user model.UserID, place Place, name string) {
	tx.Exec(`INSERT INTO users (id) VALUES (?) ON CONFLICT DO NOTHING`, user)
	tx.Exec(`INSERT INTO names VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3`, user, place, name)
}

// Rename changes the name that a person has in a place, if they have one.
func (tx *Tx) Rename(user model.UserID, place Place, name string) {
	tx.Exec(`UPDATE names SET name = ? WHERE user = ? AND place = ?`, name, user, place)
}

// NoteDMsClosed turns a person's DMs off, unless they have been forgotten.
func (tx *Tx) NoteDMsClosed(user model.UserID) {
	tx.Exec(`UPDATE users SET no_dms = true WHERE id = ?`, user)
}

// DMChannel is the channel of the bot's DMs with a person; empty if none was opened.
func (q Queries) DMChannel(ctx context.Context, user model.UserID) (model.ChannelID, error) {
	return OrZero(One(ctx, q, Column[model.ChannelID], `SELECT dm_channel FROM users WHERE id = ?`, user))
}

// SetDMChannel keeps a person's DM channel, unless they were forgotten while it was being opened.
func (s *Store) SetDMChannel(ctx context.Context, user model.UserID, channel model.ChannelID) error {
	return s.Exec(ctx, `UPDATE users SET dm_channel = ? WHERE id = ?`, channel, user)
}

// Forget erases a person, with the tables that only they could see. Wipe then removes what is left in the files.
func (s *Store) Forget(ctx context.Context, user model.UserID) error {
	return s.Update(ctx, func(tx *Tx) error {
		// An upgrade cannot take the names out of a sitting that it cannot read. Only such a table has no game.
		tx.Exec(`UPDATE tables SET sitting = '', outbox = NULL
			WHERE id IN (SELECT table_id FROM people WHERE user = ?) AND game = ''`, user)
		erased := tx.Exec(`DELETE FROM users WHERE id = ?`, user)
		if erased > 0 {
			tx.Exec(`INSERT INTO unwiped (only) VALUES (1) ON CONFLICT DO NOTHING`)
			s.file.staleLog.Store(true)
		}
		return nil
	})
}

// dropUnused erases a person's names in the channels outside servers where they no longer have a table. It then
// erases the person, unless they still have a name, a table or a preference of their own choosing.
func (tx *Tx) dropUnused(user model.UserID) {
	tx.Exec(`DELETE FROM names WHERE user = ?1 AND place NOT IN (SELECT id FROM guilds)
		AND place NOT IN (SELECT channel FROM people CROSS JOIN tables ON id = table_id WHERE user = ?1)`, user)
	tx.Exec(`DELETE FROM users WHERE id = ?1 AND NOT no_dms AND NOT no_reminders AND NOT words AND language = ''
		AND NOT EXISTS (SELECT 1 FROM names WHERE user = ?1) AND NOT EXISTS (SELECT 1 FROM people WHERE user = ?1)`, user)
}

// NameIn is SQL for the name of the person of a row that has the columns user and guild.
func NameIn(row string) string {
	return `coalesce((SELECT name FROM names WHERE names.user = ` + row + `.user AND names.place = ` + row + `.guild), '')`
}
