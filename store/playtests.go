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

// OpenToRead opens a database of any format that this program knows, for Played
// and Abandoned. A bot may be running on it. It neither migrates nor writes.
func OpenToRead(ctx context.Context, path string) (*Store, error) {
	if err := checkExists(ctx, path); err != nil {
		return nil, err
	}
	db, err := connect(path, readerOptions, 1)
	if err != nil {
		return nil, err
	}
	_, latest, err := newMigrator(db, migrations)
	if err == nil {
		_, err = inspect(ctx, path, latest, glance)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	f := &file{path: path, read: db, write: db}
	return &Store{file: f, writer: newWriter(f)}, nil
}

// SetOpinion writes what someone says of a table that names them, in place of what they said before.
func (s *Store) SetOpinion(ctx context.Context, table model.TableID, user model.UserID, opinion string) error {
	return s.writer.exec(ctx, `REPLACE INTO opinions SELECT table_id, user, ? FROM people WHERE table_id = ? AND user = ?`, opinion, table, user)
}

// AddAbandoned keeps the course of the game that a Change's table gives up, for as long as its server's data.
func AddAbandoned(game string, course []byte) Write {
	return Write{func(t *tx, table model.TableID) {
		t.exec(`INSERT INTO abandoned (guild, game, rematch_of, course)
			SELECT (SELECT id FROM guilds WHERE id = tables.guild), ?, rematch_of, ? FROM tables WHERE id = ?`, game, string(course), table)
	}}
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
func (s *Store) Played(ctx context.Context, of Selection, take func(Played) error) error {
	query := `SELECT id FROM tables WHERE guild = ?1 AND open = false ORDER BY id`
	if of.Guild == "" {
		query = `SELECT id FROM tables INDEXED BY tables_guild WHERE open = false AND ?1 = '' ORDER BY id`
	}
	ids, err := s.tableIDs(ctx, query, of.Guild)
	if err != nil {
		return err
	}
	opinions, rematched := `'[]'`, []model.TableID(nil)
	switch kept, err := s.keepsPlaytests(ctx); {
	case err != nil:
		return err
	case kept:
		opinions = `(SELECT json_group_array(opinion) FROM opinions WHERE table_id = t.id)`
		rematched, err = s.tableIDs(ctx, `SELECT rematch_of FROM abandoned WHERE game = ? AND rematch_of IS NOT NULL ORDER BY 1`, of.Game)
		if err != nil {
			return err
		}
	}
	for batch := range slices.Chunk(ids, reportBatch) {
		rows, err := s.played(ctx, of, batch, opinions)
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

func (s *Store) played(ctx context.Context, of Selection, ids []model.TableID, opinions string) ([]Played, error) {
	batch, err := json.Marshal(ids)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	return list(ctx, s, func(p *Played) []any {
		return []any{&p.Table.ID, &p.Table.Sitting, &p.Table.State, &p.Moves, &p.Events, (*textList)(&p.Opinions), &p.Rematched}
	}, `SELECT id, sitting, state,
			(SELECT concat('[', group_concat(moves, ',' ORDER BY step), ']') FROM steps WHERE table_id = t.id),
			iif(?3, (SELECT concat('[', group_concat(events, ',' ORDER BY step), ']') FROM steps WHERE table_id = t.id), '[]'),
			`+opinions+`,
			EXISTS (SELECT 1 FROM tables r WHERE r.rematch_of = t.id AND r.state IS NOT NULL
				AND iif(json_valid(r.sitting), r.sitting ->> '$.game' = ?2, false))
		FROM tables t WHERE id IN (SELECT value FROM json_each(?1))
			AND iif(json_valid(sitting), sitting ->> '$.game' = ?2 AND sitting ->> '$.status' = 'finished', false)
		ORDER BY id`, string(batch), of.Game, of.Events)
}

// Abandoned hands the courses that AddAbandoned kept for a selection to take.
func (s *Store) Abandoned(ctx context.Context, of Selection, take func(course []byte)) error {
	if kept, err := s.keepsPlaytests(ctx); err != nil || !kept {
		return err
	}
	type row struct {
		id     int64
		course []byte
	}
	for after := int64(0); ctx.Err() == nil; {
		rows, err := list(ctx, s, func(r *row) []any { return []any{&r.id, &r.course} },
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

// keepsPlaytests is false of a database in the first format, which OpenToRead leaves so.
func (s *Store) keepsPlaytests(ctx context.Context) (bool, error) {
	return one(ctx, s, column[bool], `SELECT count(*) > 0 FROM sqlite_schema WHERE name = 'opinions'`)
}

// textList scans a JSON array of strings.
type textList []string

func (l *textList) Scan(value any) error {
	text, _ := value.(string)
	return json.Unmarshal([]byte(text), l)
}

// MostPlayed lists the games that a server's latest tables were of, the commonest first.
func (s *Store) MostPlayed(ctx context.Context, guild model.GuildID) ([]string, error) {
	return list(ctx, s, column[string], `SELECT sitting ->> '$.game' AS game FROM tables
		WHERE id IN (SELECT id FROM tables WHERE guild = ? AND open = false ORDER BY id DESC LIMIT 100)
			AND state IS NOT NULL AND iif(json_valid(sitting), game IS NOT NULL, false)
		GROUP BY game ORDER BY count(*) DESC, max(id) DESC`, guild)
}
