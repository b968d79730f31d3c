package hall

import (
	"context"
	"encoding/json"
	"fmt"

	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store/model"
)

// Archive fetches a table's record. There is none until its game has been played to the end.
func (h *Hall) Archive(ctx context.Context, id model.TableID) (a *table.Archive, err error) {
	err = h.visit(ctx, id, func(o *holder) (err error) {
		a, err = o.table.Archive()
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
		if json.Unmarshal(step.Moves, &moves) != nil || json.Unmarshal(step.Events, &events) != nil {
			return fmt.Errorf("step %d of table %d cannot be read", step.Number, id)
		}
		record.Steps, record.Events = append(record.Steps, moves), append(record.Events, events...)
	}
	return err
}

// recall gives a parcel's chapters the views that were lost with the memory of
// their table. A chapter that the log does not give back goes without its story.
func (h *Hall) recall(ctx context.Context, p *Parcel) {
	if p == nil || p.record == nil {
		return
	}
	record := p.record
	defer func() {
		if cause := recover(); cause != nil {
			h.cfg.Log.Error("replaying a table panicked", "table", p.Table, "cause", cause)
		}
	}()
	p.record = nil
	if err := h.readLog(ctx, p.Table, record); err != nil {
		h.complain(ctx, "could not read a table's log", err)
		return
	}
	restore := func(c *table.Chapter) {
		if c != nil && forgotten(*c) {
			c.View = viewAt(p.Board.Game, record, *c.Step)
		}
	}
	restore(p.Retired)
	for i := range p.Earlier {
		restore(&p.Earlier[i])
	}
}

// viewAt plays a game's log again up to a step, and gives Everyone's view there; nil if today's rules tell another story.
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
