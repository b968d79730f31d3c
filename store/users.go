package store

import (
	"context"

	"facedown/store/model"
)

// Preferences reads a person's choices.
func (s *Store) Preferences(ctx context.Context, user model.UserID) (model.Preferences, error) {
	return orZero(one(ctx, s, func(p *model.Preferences) []any {
		return []any{&p.NoDMs, &p.NoReminders, &p.Words, &p.Language, &p.Locale}
	}, `SELECT no_dms, no_reminders, words, language, locale FROM users WHERE id = ?`, user))
}

// SetPreferences writes a person's choices.
func (s *Store) SetPreferences(ctx context.Context, user model.UserID, p model.Preferences) error {
	return s.writer.exec(ctx, `INSERT INTO users (id, no_dms, no_reminders, words, language, locale) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
		ON CONFLICT DO UPDATE SET no_dms = ?2, no_reminders = ?3, words = ?4, language = ?5, locale = ?6`,
		user, p.NoDMs, p.NoReminders, p.Words, p.Language, p.Locale)
}

// DMChannel is the channel of the bot's DMs with a person; empty if none was opened.
func (s *Store) DMChannel(ctx context.Context, user model.UserID) (model.ChannelID, error) {
	return orZero(one(ctx, s, column[model.ChannelID], `SELECT dm_channel FROM users WHERE id = ?`, user))
}

// SetDMChannel keeps a person's DM channel, unless they were forgotten while it was being opened.
func (s *Store) SetDMChannel(ctx context.Context, user model.UserID, channel model.ChannelID) error {
	return s.writer.exec(ctx, `INSERT INTO users (id, dm_channel)
		SELECT ?1, ?2 WHERE EXISTS (SELECT 1 FROM people WHERE user = ?1)
		ON CONFLICT DO UPDATE SET dm_channel = ?2`, user, channel)
}
