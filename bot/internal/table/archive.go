package table

import (
	"context"
	"encoding/json"
	"fmt"

	"facedown/games"
	"facedown/store"
)

// Archive is a finished game with all its secrets.
type Archive struct {
	Heading
	Record games.Record
	State  games.State // as it ended; it never changes again
}

// Archive fetches a table's record. There is none until its game has been played to the end.
func (h *Hall) Archive(ctx context.Context, id store.TableID) (*Archive, error) {
	var a *Archive
	err := h.Visit(ctx, id, func(t *Table) error {
		if t.Status != Finished {
			return errNoRecord
		}
		setup := games.Setup{Players: len(t.Seats), First: t.First, Options: t.Options}
		a = &Archive{Heading: t.heading(), Record: t.game.Record(setup, t.Seed), State: t.match.State}
		a.Record.Ranks = t.match.State.Ranks()
		return nil
	})
	if err != nil {
		return nil, err
	}
	steps, err := h.store.Steps(ctx, id)
	if err != nil {
		return nil, err
	}
	for _, step := range steps {
		var moves games.Moves
		var events []json.RawMessage
		if json.Unmarshal(step.Moves, &moves) != nil || json.Unmarshal(step.Events, &events) != nil {
			return nil, fmt.Errorf("step %d of table %d cannot be read", step.Number, id)
		}
		a.Record.Steps, a.Record.Events = append(a.Record.Steps, moves), append(a.Record.Events, events...)
	}
	return a, nil
}
