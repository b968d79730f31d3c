package table

import (
	"context"
	"errors"

	"facedown/bot/internal/rating"
	"facedown/games"
	"facedown/store"
)

// Rated is a person's rating, in points, on both sides of one game.
type Rated struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

func (t *Table) finish() {
	for i, rank := range t.match.State.Ranks() {
		if rank == 1 && (t.Seats[i].Computer || t.Seats[i].present()) {
			t.Seats[i].Wins++
		}
	}
	t.setStatus(Finished, "")
	t.ended = true
}

// results says how a game that has just ended went for each person, and rates
// them. They are committed with the last move, so a game is rated exactly once.
// Someone who was forgotten meanwhile counts as a newcomer, under no name.
func (h *Hall) results(ctx context.Context, t *Table) ([]store.Result, error) {
	var results []store.Result
	for i, place := range t.match.State.Ranks() {
		s := &t.Seats[i]
		if s.Computer {
			continue
		}
		if !s.present() {
			place = len(t.Seats) + 1
		}
		results = append(results, store.Result{
			User: s.User, Name: s.Name, Guild: t.row.Guild, Game: t.Game, Ended: t.now, Players: len(t.Seats), Place: place,
		})
	}
	if len(results) < 2 || t.Terms.Unrated {
		return results, nil
	}
	before, places := make([]rating.Rating, len(results)), make([]int, len(results))
	for i := range results {
		r := &results[i]
		old, err := h.store.Rating(ctx, r.Guild, r.Game, r.User)
		switch {
		case errors.Is(err, store.ErrNotFound):
			before[i] = rating.New()
		case err != nil:
			return nil, err
		default:
			before[i] = rating.Rating{Mu: old.Mu, Sigma: old.Sigma}
		}
		r.Rating, places[i] = &store.Rating{Games: old.Games + 1}, r.Place
	}
	for i, after := range rating.Update(before, places) {
		r := results[i].Rating
		r.Mu, r.Sigma, r.Points = after.Mu, after.Sigma, after.Points()
		if seat := t.find(results[i].User); seat != games.Everyone {
			t.Seats[seat].Rated = &Rated{Before: before[i].Points(), After: r.Points}
		}
	}
	return results, nil
}
