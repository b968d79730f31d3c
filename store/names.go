package store

import (
	"context"

	"facedown/store/model"
)

// OpenNaming lists the open tables that name a person, in a server or in a channel.
func (s *Store) OpenNaming(ctx context.Context, user model.UserID, guild model.GuildID, channel model.ChannelID) ([]model.TableID, error) {
	return s.tableIDs(ctx, `SELECT id FROM people CROSS JOIN tables ON id = table_id
		WHERE user = ? AND open AND (guild = nullif(?, '') OR channel = ?) ORDER BY id`, user, guild, channel)
}

// Rename gives a person's results and ratings in a server their new name. If they have it, nothing is written.
func (s *Store) Rename(ctx context.Context, guild model.GuildID, user model.UserID, name string) error {
	const misnamed = ` WHERE user = ?1 AND guild = ?2 AND name != ?3`
	// Ratings and standings come of results, and take their names from them.
	stale, err := one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM results`+misnamed+`)`, user, guild, name)
	if err != nil || !stale {
		return err
	}
	return s.writer.do(ctx, func(t *tx) {
		for _, rows := range []string{"results", "ratings", "standings"} {
			t.exec(`UPDATE `+rows+` SET name = ?3`+misnamed, user, guild, name)
		}
	})
}
