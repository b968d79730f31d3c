package playtest

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"facedown/store"
	"facedown/store/model"
)

// reportBatch is how many tables a report reads at once. No read of its lasts
// long, so it keeps no reader from a click, and the log from no checkpoint.
const reportBatch = 32

var exports = []store.Export{
	{Name: "opinions", Query: `SELECT json_object('table', table_id, 'opinion', opinion) FROM opinions WHERE user = ?1 ORDER BY table_id`},
	{Name: "comments", Query: `SELECT json_object('table', table_id, 'comment', comment) FROM comments WHERE user = ?1 ORDER BY table_id`},
}

// setOpinions writes what someone says of a table that names them, in place of what they said before.
func setOpinions(ctx context.Context, s *store.Store, table model.TableID, user model.UserID, opinions []Opinion) error {
	return s.Update(ctx, func(tx *store.Tx) error {
		tx.Exec(`DELETE FROM opinions WHERE table_id = ? AND user = ?`, table, user)
		for _, opinion := range opinions {
			tx.Exec(`INSERT INTO opinions SELECT table_id, user, ? FROM people WHERE table_id = ? AND user = ?`, opinion, table, user)
		}
		return nil
	})
}

// setComment does the same for their comment. One without text is none.
func setComment(ctx context.Context, s *store.Store, table model.TableID, user model.UserID, c Comment) error {
	if c.Text == "" {
		return s.Exec(ctx, `DELETE FROM comments WHERE table_id = ? AND user = ?`, table, user)
	}
	options, err := json.Marshal(c.Options)
	if err != nil {
		return err
	}
	return s.Exec(ctx, `REPLACE INTO comments SELECT NULL, table_id, user, ?, ?, ? FROM people WHERE table_id = ? AND user = ?`,
		c.Players, string(options), c.Text, table, user)
}

// commentOf reads someone's comment on a table; empty if there is none.
func commentOf(ctx context.Context, q store.Queries, table model.TableID, user model.UserID) (string, error) {
	return store.OrZero(store.One(ctx, q, store.Column[string], `SELECT comment FROM comments WHERE table_id = ? AND user = ?`, table, user))
}

// inServer finds a comment by its id, but only for its own server.
const inServer = ` FROM comments WHERE id = ? AND (SELECT guild FROM tables WHERE id = table_id) = ?`

func commentIn(ctx context.Context, q store.Queries, guild model.GuildID, id int) (string, error) {
	return store.OrZero(store.One(ctx, q, store.Column[string], `SELECT comment`+inServer, id, guild))
}

func removeComment(ctx context.Context, s *store.Store, guild model.GuildID, id int) error {
	return s.Exec(ctx, `DELETE`+inServer, id, guild)
}

// readComments reads some of a selection's comments, newest first.
func readComments(ctx context.Context, q store.Queries, of selection, skip, limit int) ([]Comment, error) {
	return store.List(ctx, q, func(c *Comment) []any { return []any{&c.id, &c.Players, store.JSON(&c.Options), &c.Text} },
		`SELECT c.id, c.players, c.options, comment FROM comments c CROSS JOIN tables t ON t.id = table_id
		WHERE game = ?1 AND (?2 = '' OR guild = ?2) ORDER BY c.id DESC LIMIT ?3 OFFSET ?4`, of.Game, of.Guild, limit, skip)
}

// addAbandoned keeps the course of the game that a table has given up, for as long as its server's data.
func addAbandoned(tx *store.Tx, table model.TableID, course []byte) {
	tx.Exec(`INSERT INTO abandoned (guild, game, rematch_of, course)
		SELECT (SELECT id FROM guilds WHERE id = tables.guild), game, rematch_of, ? FROM tables WHERE id = ?`, string(course), table)
}

// selection is the games that a report is about.
type selection struct {
	Game   string
	Guild  model.GuildID // empty for everywhere
	Events bool          // eachPlayed is to read them
}

// playedRow is a finished table. Its lists are JSON.
type playedRow struct {
	Table     store.Table // only ID, Sitting and State are read
	Moves     []byte      // each step's
	Events    []byte      // each step's, if they were asked for
	Survey    answers
	Rematched bool // the same game was dealt again
}

// answers is what one table's players said of its game.
type answers struct {
	opinions []Opinion
	people   int // who gave any, or a comment
}

// eachPlayed hands the finished tables of a selection to take, oldest first.
func eachPlayed(ctx context.Context, q store.Queries, of selection, take func(playedRow) error) error {
	query := `SELECT id FROM tables WHERE guild = ?1 AND open = false ORDER BY id`
	if of.Guild == "" {
		query = `SELECT id FROM tables INDEXED BY tables_guild WHERE open = false AND ?1 = '' ORDER BY id`
	}
	ids, err := store.List(ctx, q, store.Column[model.TableID], query, of.Guild)
	if err != nil {
		return err
	}
	rematched, err := store.List(ctx, q, store.Column[model.TableID],
		`SELECT rematch_of FROM abandoned WHERE game = ? AND rematch_of IS NOT NULL ORDER BY 1`, of.Game)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(ids, reportBatch) {
		rows, err := readPlayed(ctx, q, of, batch)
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

func readPlayed(ctx context.Context, q store.Queries, of selection, ids []model.TableID) ([]playedRow, error) {
	batch, err := json.Marshal(ids)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	return store.List(ctx, q, func(p *playedRow) []any {
		return []any{&p.Table.ID, &p.Table.Sitting, &p.Table.State, &p.Moves, &p.Events,
			store.JSON(&p.Survey.opinions), &p.Survey.people, &p.Rematched}
	}, `SELECT id, sitting, state,
			(SELECT concat('[', group_concat(moves, ',' ORDER BY step), ']') FROM steps WHERE table_id = t.id),
			iif(?3, (SELECT concat('[', group_concat(events, ',' ORDER BY step), ']') FROM steps WHERE table_id = t.id), '[]'),
			(SELECT json_group_array(opinion) FROM opinions WHERE table_id = t.id),
			(SELECT count(*) FROM (SELECT user FROM opinions WHERE table_id = t.id UNION SELECT user FROM comments WHERE table_id = t.id)),
			EXISTS (SELECT 1 FROM tables r WHERE r.rematch_of = t.id AND r.state IS NOT NULL AND r.game = ?2)
		FROM tables t WHERE id IN (SELECT value FROM json_each(?1)) AND game = ?2 AND status = 'finished'
		ORDER BY id`, string(batch), of.Game, of.Events)
}

// eachAbandoned hands the courses that addAbandoned kept for a selection to take.
func eachAbandoned(ctx context.Context, q store.Queries, of selection, take func(course []byte)) error {
	type row struct {
		id     int64
		course []byte
	}
	for after := int64(0); ctx.Err() == nil; {
		rows, err := store.List(ctx, q, func(r *row) []any { return []any{&r.id, &r.course} },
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

// mostPlayed lists the games that a server's latest tables were of, the commonest first.
func mostPlayed(ctx context.Context, q store.Queries, guild model.GuildID) ([]string, error) {
	return store.List(ctx, q, store.Column[string], `SELECT game FROM tables
		WHERE id IN (SELECT id FROM tables WHERE guild = ? AND open = false ORDER BY id DESC LIMIT 100) AND state IS NOT NULL
		GROUP BY game ORDER BY count(*) DESC, max(id) DESC`, guild)
}
