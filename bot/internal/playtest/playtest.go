package playtest

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"facedown/bot/internal/hall"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// course is what a report needs of any game, finished or not. Its JSON is a lasting format.
type course struct {
	Players int           `json:"players"`
	People  int           `json:"people"` // who played it out or, if nobody did, were dealt in
	Options games.Options `json:"options,omitzero"`
	Slow    bool          `json:"slow,omitzero"`
	Timing  table.Timing  `json:"timing"`
	Phase   string        `json:"phase,omitzero"` // in which it was given up
}

func courseOf(h *table.Heading, c *table.Course) course {
	people := 0
	for _, p := range h.Players {
		if !p.Computer && p.Place <= len(h.Players) {
			people++
		}
	}
	return course{Players: len(h.Players), People: people, Options: c.Options, Slow: h.Terms.Slow, Timing: c.Timing, Phase: c.Phase}
}

// amongPeople reports whether it was people's game more than computers'.
func (c course) amongPeople() bool { return c.People > 1 && 2*c.People >= c.Players }

// untouched reports whether it is known that no person made a move.
func (c course) untouched() bool {
	return c.Timing.Whole && !slices.ContainsFunc(c.Timing.Phases, func(p table.PhaseTiming) bool { return p.Moves > 0 })
}

// tracked reports whether reports know of a table however it ends. Only those can tell how often one is abandoned.
func tracked(h *table.Heading, c *table.Course) bool { return c.Whole && h.Terms.Keep == 0 }

// keepAbandoned keeps the course of each game that its players give up, since its table will be erased.
func keepAbandoned(_ context.Context, tx *store.Tx, e hall.Ending) error {
	givenUp := e.Status == table.Closed && e.Reason != table.ByAdmin && e.Reason != table.NoChannel
	if !givenUp || e.Course == nil || len(e.Players) < 2 || !tracked(&e.Heading, e.Course) {
		return nil
	}
	kept, err := json.Marshal(courseOf(&e.Heading, e.Course))
	addAbandoned(tx, e.ID, kept)
	return err
}

// Make reports on a game in one server or, if guild is empty, everywhere.
// If records is not nil, it gets the record of each finished game that counts, one a line.
func Make(ctx context.Context, db *store.Store, game games.Game, guild model.GuildID, records io.Writer) (*Report, error) {
	l := &ledger{game: game}
	of := selection{Game: game.ID, Guild: guild, Events: records != nil}
	unreadable, err := readGames(ctx, db, game, of, func(p played) error {
		if p.record == nil {
			l.abandoned(p.course)
			return nil
		}
		l.finished(p)
		return writeRecord(records, *p.record)
	})
	if err != nil {
		return nil, err
	}
	comments, err := readComments(ctx, db.Queries, of, 0, reportComments)
	return &Report{
		game: game, Game: game.ID, People: l.people.report(game), Computers: l.computers.report(game),
		Unreadable: unreadable, Comments: append([]Comment{}, comments...),
	}, err
}

func writeRecord(records io.Writer, record games.Record) error {
	if records == nil {
		return nil
	}
	if err := json.NewEncoder(records).Encode(record); err != nil {
		return fmt.Errorf("writing the records: %w", err)
	}
	return nil
}
