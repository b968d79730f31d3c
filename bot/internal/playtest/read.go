package playtest

import (
	"context"
	"encoding/json"
	"errors"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
)

// played is all that a report takes from one game. An abandoned one has only its course.
type played struct {
	course
	record    *games.Record
	walkOuts  int  // people who did not play to the end
	tracked   bool // it would also be known of had it been abandoned
	offered   bool // a rematch was offered
	rematched bool
	survey    answers
}

// readGames hands each game of a selection to take, and counts those that cannot be read.
func readGames(ctx context.Context, db *store.Store, game games.Game, of selection, take func(played) error) (unreadable int, err error) {
	err = eachPlayed(ctx, db.Queries, of, func(row playedRow) error {
		p, err := readFinished(game, row)
		switch {
		case errors.Is(err, errAlone):
		case err != nil:
			unreadable++
		default:
			return take(p)
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	var errTaking error
	err = eachAbandoned(ctx, db.Queries, of, func(kept []byte) {
		var p played
		if json.Unmarshal(kept, &p.course) != nil {
			unreadable++
			return
		}
		errTaking = errors.Join(errTaking, take(p))
	})
	return unreadable, errors.Join(err, errTaking)
}

// errAlone marks a daily challenge, which is another game than the one reported on.
var errAlone = errors.New("the game has one seat")

func readFinished(game games.Game, row playedRow) (played, error) {
	t, err := table.Decode(games.Shelf{game}, row.Table)
	if err != nil {
		return played{}, err
	}
	if len(t.Outline().Seats) < 2 {
		return played{}, errAlone
	}
	a, err := t.Archive()
	if err != nil {
		return played{}, err
	}
	p := played{
		course: courseOf(&a.Heading, a.Course), record: &a.Record, tracked: tracked(&a.Heading, a.Course),
		offered: !a.Terms.Dealt, rematched: row.Rematched, survey: row.Survey,
	}
	for _, player := range a.Players {
		if player.Place > len(a.Players) {
			p.walkOuts++
		}
	}
	var events [][]json.RawMessage
	err = errors.Join(json.Unmarshal(row.Moves, &a.Record.Steps), json.Unmarshal(row.Events, &events))
	for _, step := range events {
		a.Record.Events = append(a.Record.Events, step...)
	}
	return p, err
}
