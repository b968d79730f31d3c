package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"facedown/store/model"
)

// reportBatch is how many tables a report reads at once. No read of its lasts
// long, so it keeps no reader from a click, and the log from no checkpoint.
const reportBatch = 32

// SetOpinion writes what someone says of a table that names them, in place of what they said before.
func (s *Store) SetOpinion(ctx context.Context, table model.TableID, user model.UserID, opinion string) error {
	return s.Exec(ctx, `REPLACE INTO opinions SELECT table_id, user, ? FROM people WHERE table_id = ? AND user = ?`, opinion, table, user)
}

// AddAbandoned keeps the course of the game that a table has given up, for as long as its server's data.
func (tx *Tx) AddAbandoned(table model.TableID, course []byte) {
	tx.Exec(`INSERT INTO abandoned (guild, game, rematch_of, course)
		SELECT (SELECT id FROM guilds WHERE id = tables.guild), game, rematch_of, ? FROM tables WHERE id = ?`, string(course), table)
}

// Selection is the games that a report is about.
type Selection struct {
	Game   string
	Guild  model.GuildID // empty for everywhere
	Events bool          // Played is to read them
}

// Played is a finished table. Its lists are JSON.
type Played struct {
	Table     Table  // only ID, Sitting and State are read
	Moves     []byte // each step's
	Events    []byte // each step's, if they were asked for
	Opinions  []string
	Rematched bool // the same game was dealt again
}

// Played hands the finished tables of a selection to take, oldest first.
func (q Queries) Played(ctx context.Context, of Selection, take func(Played) error) error {
	query := `SELECT id FROM tables WHERE guild = ?1 AND open = false ORDER BY id`
	if of.Guild == "" {
		query = `SELECT id FROM tables INDEXED BY tables_guild WHERE open = false AND ?1 = '' ORDER BY id`
	}
	ids, err := q.tableIDs(ctx, query, of.Guild)
	if err != nil {
		return err
	}
	rematched, err := q.tableIDs(ctx, `SELECT rematch_of FROM abandoned WHERE game = ? AND rematch_of IS NOT NULL ORDER BY 1`, of.Game)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(ids, reportBatch) {
		rows, err := q.played(ctx, of, batch)
		if err != nil {
			return err
		}
		for _, row := range rows {
			_, givenUp := slices.BinarySearch(rematched, row.Table.ID)
			row.Rematched = row.Rematched || givenUp
			if err := take(row); err != nil {
				return err
			}
		}
	}
	return nil
}

func (q Queries) played(ctx context.Context, of Selection, ids []model.TableID) ([]Played, error) {
	batch, err := json.Marshal(ids)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	return List(ctx, q, func(p *Played) []any {
		return []any{&p.Table.ID, &p.Table.Sitting, &p.Table.State, &p.Moves, &p.Events, (*textList)(&p.Opinions), &p.Rematched}
	}, `SELECT id, sitting, state,
			(SELECT concat('[', group_concat(moves, ',' ORDER BY step), ']') FROM steps WHERE table_id = t.id),
			iif(?3, (SELECT concat('[', group_concat(events, ',' ORDER BY step), ']') FROM steps WHERE table_id = t.id), '[]'),
			(SELECT json_group_array(opinion) FROM opinions WHERE table_id = t.id),
			EXISTS (SELECT 1 FROM tables r WHERE r.rematch_of = t.id AND r.state IS NOT NULL AND r.game = ?2)
		FROM tables t WHERE id IN (SELECT value FROM json_each(?1)) AND game = ?2 AND status = 'finished'
		ORDER BY id`, string(batch), of.Game, of.Events)
}

// Abandoned hands the courses that AddAbandoned kept for a selection to take.
func (q Queries) Abandoned(ctx context.Context, of Selection, take func(course []byte)) error {
	type row struct {
		id     int64
		course []byte
	}
	for after := int64(0); ctx.Err() == nil; {
		rows, err := List(ctx, q, func(r *row) []any { return []any{&r.id, &r.course} },
			`SELECT id, course FROM abandoned WHERE id > ?1 AND game = ?2 AND (?3 = '' OR guild = ?3) ORDER BY id LIMIT ?4`,
			after, of.Game, of.Guild, reportBatch)
		if len(rows) == 0 {
			return err
		}
		for _, r := range rows {
			take(r.course)
			after = r.id
		}
	}
	return ctx.Err()
}

// textList scans a JSON array of strings.
type textList []string

func (l *textList) Scan(value any) error {
	text, _ := value.(string)
	return json.Unmarshal([]byte(text), l)
}

// MostPlayed lists the games that a server's latest tables were of, the commonest first.
func (q Queries) MostPlayed(ctx context.Context, guild model.GuildID) ([]string, error) {
	return List(ctx, q, Column[string], `SELECT game FROM tables
		WHERE id IN (SELECT id FROM tables WHERE guild = ? AND open = false ORDER BY id DESC LIMIT 100) AND state IS NOT NULL
		GROUP BY game ORDER BY count(*) DESC, max(id) DESC`, guild)
}
