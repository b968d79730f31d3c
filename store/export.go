package store

import (
	"context"
	"encoding/json"

	"facedown/store/model"
)

// Export is one kind of row that is about a person, for /privacy export.
type Export struct {
	Name  string // its key there
	Query string // gives one JSON object a row. ?1 is their id
}

// Exports are the kinds that belong to no feature. Package export reads a person's preferences and tables by
// itself.
var Exports = []Export{
	{"names", `SELECT json_object('server_or_channel', place, 'name', name) FROM names WHERE user = ?1 ORDER BY place`},
	{"results", `SELECT json_object('table', table_id, 'server', guild, 'game', game, 'name', ` + NameIn("results") + `,
		'ended', strftime('%FT%TZ', ended / 1000, 'unixepoch'), 'players', players, 'place', place, 'points', points)
		FROM results WHERE user = ?1 ORDER BY table_id`},
}

// Exported reads a person's rows of one kind.
func (q Queries) Exported(ctx context.Context, kind Export, user model.UserID) ([]json.RawMessage, error) {
	return List(ctx, q, func(row *json.RawMessage) []any { return []any{(*[]byte)(row)} }, kind.Query, user)
}
