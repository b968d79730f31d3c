package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// Result is how one finished game went for one person.
type Result struct {
	Table   model.TableID
	User    model.UserID
	Guild   model.GuildID
	Game    string
	Ended   time.Time
	Players int
	Place   int // Players + 1 for someone who did not play to the end
	// Earned says that the place came of their own play. If not, it counts in none of their statistics. It is not read back.
	Earned bool
}

// AddResult writes a result, unless its person has been forgotten.
func (tx *Tx) AddResult(r Result) {
	tx.Exec(`INSERT INTO results (table_id, user, guild, game, ended, players, place, earned) SELECT ?, id, ?, ?, ?, ?, ?, ? FROM users WHERE id = ?`,
		r.Table, r.Guild, r.Game, Stamp(r.Ended), r.Players, r.Place, r.Earned, r.User)
}

const selectResults = `SELECT table_id, user, guild, game, ended, players, place FROM results WHERE `

func resultFields(r *Result) []any {
	return []any{&r.Table, &r.User, &r.Guild, &r.Game, (*Time)(&r.Ended), &r.Players, &r.Place}
}

// History lists a page of a person's finished games in a server, newest first.
func (q Queries) History(ctx context.Context, guild model.GuildID, user model.UserID, skip, limit int) ([]Result, error) {
	return List(ctx, q, resultFields, selectResults+`user = ? AND guild = ?
		ORDER BY ended DESC, table_id DESC LIMIT ? OFFSET ?`, user, guild, limit, skip)
}

// HistoryOutside is History for games that belong to no server: those of one channel or, if none is named, all.
func (q Queries) HistoryOutside(ctx context.Context, channel model.ChannelID, user model.UserID, skip, limit int) ([]Result, error) {
	return List(ctx, q, resultFields, selectResults+`user = ?1 AND guild = ''
		AND (?2 = '' OR ?2 = (SELECT channel FROM tables WHERE id = table_id))
		ORDER BY ended DESC, table_id DESC LIMIT ?3 OFFSET ?4`, user, channel, limit, skip)
}
