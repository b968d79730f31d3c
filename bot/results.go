package bot

import (
	"context"

	"facedown/bot/internal/hall"
	"facedown/bot/internal/table"
	"facedown/store"
)

// recordResults writes down how each finished game went for its people, for /history and whatever builds on that.
func recordResults(_ context.Context, tx *store.Tx, e hall.Ending) error {
	if e.Status != table.Finished || len(e.Players) < 2 {
		return nil
	}
	for i, p := range e.Players {
		if p.User != "" {
			tx.AddResult(store.Result{
				Table: e.ID, User: p.User, Guild: e.Guild, Game: e.Game.ID, Ended: e.At, Players: len(e.Players), Place: p.Place,
				Earned: e.Moved[i] && !p.Latecomer,
			})
		}
	}
	return nil
}
