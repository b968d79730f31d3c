package hall

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Archive fetches a table's record. There is none until its game has been played to the end.
func (h *Hall) Archive(ctx context.Context, id model.TableID) (a *table.Archive, err error) {
	err = h.visit(ctx, id, func(e *entry) (err error) {
		a, err = e.table.Archive()
		return err
	})
	if err != nil {
		return nil, err
	}
	return a, h.readLog(ctx, id, &a.Record)
}

// readLog adds a table's steps and events to its record.
func (h *Hall) readLog(ctx context.Context, id model.TableID, record *games.Record) error {
	steps, err := h.store.Steps(ctx, id)
	for _, step := range steps {
		var moves games.Moves
		var events []json.RawMessage
		damage := errors.Join(json.Unmarshal(step.Moves, &moves), json.Unmarshal(step.Events, &events))
		if damage != nil {
			return fmt.Errorf("step %d of table %d cannot be read", step.Number, id)
		}
		record.Steps, record.Events = append(record.Steps, moves), append(record.Events, events...)
	}
	return err
}

// RecallViews rebuilds the views of the past chapters that a request tells. Views are not stored, so after a
// restart they come from replaying the table's log. That is slow, so call it outside any lock. If the replay
// fails, the chapter is shown without its story.
func (h *Hall) RecallViews(ctx context.Context, out *Outgoing) {
	record := out.record
	if record == nil {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			h.cfg.Log.Error("replaying a table panicked", "table", out.Table, "cause", cause)
		}
	}()
	if err := h.readLog(ctx, out.Table, record); err != nil {
		h.complain(ctx, "could not read a table's log", err)
		return
	}
	restore := func(c *table.Chapter) {
		if lacksView(*c) {
			c.View = viewAt(out.Board.Game, record, *c.Step)
		}
	}
	restore(&out.Chapter)
	for i := range out.Earlier {
		restore(&out.Earlier[i])
	}
}

// viewAt replays a game up to a step, and gives the public view there. It is nil if the rules have changed since.
func viewAt(game games.Game, record *games.Record, step int) games.View {
	setup, err := game.Setup(record.Players, record.First, record.Options)
	if err != nil || record.Revision != game.Revision || step > len(record.Steps) {
		return nil
	}
	match := game.Deal(setup, record.Seed)
	for _, moves := range record.Steps[:step] {
		if _, err := match.Play(moves); err != nil {
			return nil
		}
	}
	return match.State.View(games.Everyone)
}
