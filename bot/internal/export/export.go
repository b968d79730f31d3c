// Package export writes all that is stored about a person as JSON, in files
// that Discord will take. It holds one file in memory, however much there is.
package export

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"facedown/bot/internal/hall"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// Hall reads one table for one person.
type Hall interface {
	LookAs(context.Context, model.TableID, model.UserID) (hall.Snapshot, error)
	Archive(context.Context, model.TableID) (*table.Archive, error)
}

// Write hands a person's export to send, in files of at most limit bytes. Other players go by their seats.
func Write(ctx context.Context, db *store.Store, tables Hall, kinds []store.Export, user model.UserID, limit int, send func(File) error) error {
	p, err := db.Preferences(ctx, user)
	if err != nil {
		return err
	}
	dm, err := db.DMChannel(ctx, user)
	if err != nil {
		return err
	}
	out, err := newPacker(person{user, !p.NoDMs, !p.NoReminders, !p.Words, p.Language, p.Locale, dm}, limit, send)
	if err != nil {
		return err
	}
	for _, kind := range kinds {
		rows, err := db.Exported(ctx, kind, user)
		if err != nil {
			return err
		}
		out.begin(kind.Name)
		for _, row := range rows {
			if err := out.add(row); err != nil {
				return err
			}
		}
	}
	ids, err := db.TablesOf(ctx, user)
	if err != nil {
		return err
	}
	out.begin("tables")
	for _, id := range ids {
		row, err := readTable(ctx, tables, id, user)
		if err == nil {
			err = errors.Join(ctx.Err(), out.add(row))
		}
		if err != nil {
			return err
		}
	}
	return out.finish(true)
}

// person heads every file.
type person struct {
	User      model.UserID    `json:"user"`
	DMs       bool            `json:"dms"`
	Reminders bool            `json:"reminders"`
	Pictures  bool            `json:"pictures"`
	Language  string          `json:"language,omitzero"`
	Locale    string          `json:"discord_locale,omitzero"`
	DMChannel model.ChannelID `json:"dm_channel,omitzero"`
}

// unreadable is the status of a table that is set aside.
const unreadable table.Status = "unreadable"

type tableRow struct {
	Table   model.TableID   `json:"table"`
	Game    string          `json:"game,omitzero"`
	Server  model.GuildID   `json:"server,omitzero"`
	Channel model.ChannelID `json:"channel,omitzero"`
	Status  table.Status    `json:"status"`
	Seat    *int            `json:"seat,omitzero"`
	You     *you            `json:"you,omitzero"`
	View    string          `json:"your_view,omitzero"`
	Sealed  string          `json:"your_sealed_move,omitzero"`
	Record  *games.Record   `json:"record,omitzero"`
}

// you is a seat with its person, whom a table's own JSON leaves out.
type you struct {
	User model.UserID `json:"user"`
	table.Player
}

func youAs(p table.Player) *you { return &you{p.User, p} }

func readTable(ctx context.Context, tables Hall, id model.TableID, user model.UserID) (json.RawMessage, error) {
	snapshot, err := tables.LookAs(ctx, id, user)
	if errors.Is(err, table.ErrGone) {
		return json.Marshal(tableRow{Table: id, Status: unreadable})
	}
	if err != nil {
		return nil, err
	}
	h, venue := snapshot.Board, snapshot.Situation.Venue
	row := tableRow{Table: id, Game: h.Game.ID, Server: venue.Guild, Channel: venue.Here(), Status: h.Status}
	seat := slices.IndexFunc(h.Players, func(p table.Player) bool { return p.User == user })
	if seat >= 0 && h.Status == table.Finished && !h.Embargoed {
		archive, err := tables.Archive(ctx, id)
		if err != nil {
			return nil, err
		}
		row.Record = &archive.Record
	}
	switch {
	case seat >= 0:
		row.Seat, row.You = &seat, youAs(h.Players[seat])
	case h.Terms.First.User == user:
		row.You = youAs(table.Player{Person: h.Terms.First})
	}
	if p := snapshot.Panel; p != nil && p.View != nil {
		seats := make([]string, len(h.Players))
		for i := range seats {
			seats[i] = "seat " + strconv.Itoa(i)
		}
		scene := p.View.Scene()
		row.View = games.Lines(scene.Phase, scene.Position, scene.Secrets).Fill(seats)
		if p.Sealed != nil {
			row.Sealed = p.View.Describe(p.Sealed).Fill(seats)
		}
	}
	return json.Marshal(row)
}
