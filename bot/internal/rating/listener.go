package rating

import (
	"context"
	"errors"

	"facedown/bot/internal/hall"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// Listener writes down how each finished game went for its people, and rates those
// that count. Someone who was forgotten meanwhile counts as a newcomer, under no name.
func Listener(db *store.Store) hall.Listener {
	return func(ctx context.Context, e hall.Ending) (heard hall.Heard, err error) {
		if e.Status != table.Finished || len(e.Players) < 2 {
			return heard, nil
		}
		results := map[games.Seat]*store.Result{}
		for i, p := range e.Players {
			if !p.Computer {
				results[games.Seat(i)] = &store.Result{
					User: p.User, Name: p.Name, Guild: e.Guild, Game: e.Game.ID, Ended: e.At, Players: len(e.Players), Place: p.Place,
				}
			}
		}
		if heard.Rated, err = rate(ctx, db, ratedSeats(&e.Heading, e.Guild), results); err != nil {
			return heard, err
		}
		for seat, r := range results {
			if r.User == "" {
				delete(heard.Rated, seat)
			} else {
				heard.Writes = append(heard.Writes, store.AddResults(*r))
			}
		}
		return heard, nil
	}
}

// Forfeit is about how many points it would cost a seat's person to come last.
func Forfeit(ctx context.Context, db *store.Store, h *table.Heading, guild model.GuildID, seat games.Seat) (int, error) {
	results := map[games.Seat]*store.Result{}
	for i, p := range h.Players {
		results[games.Seat(i)] = &store.Result{User: p.User, Guild: guild, Game: h.Game.ID, Place: i}
	}
	results[seat].Place = len(h.Players)
	changes, err := rate(ctx, db, ratedSeats(h, guild), results)
	return changes[seat].Before - changes[seat].After, err
}

// ratedSeats lists the seats that are rated against each other.
func ratedSeats(h *table.Heading, guild model.GuildID) []games.Seat {
	var seats []games.Seat
	for i, p := range h.Players {
		if !p.Computer && !p.Unrated {
			seats = append(seats, games.Seat(i))
		}
	}
	if len(seats) < 2 || h.Terms.Unrated || h.Terms.Practice || guild == "" {
		return nil
	}
	return seats
}

// rate gives the results of some seats their new ratings.
func rate(ctx context.Context, db *store.Store, seats []games.Seat, results map[games.Seat]*store.Result) (map[games.Seat]table.Rated, error) {
	before, places := make([]Rating, len(seats)), make([]int, len(seats))
	for i, seat := range seats {
		r := results[seat]
		old, err := db.Rating(ctx, r.Guild, r.Game, r.User)
		switch {
		case errors.Is(err, store.ErrNotFound):
			before[i] = Unplayed()
		case err != nil:
			return nil, err
		default:
			before[i] = Rating{Mu: old.Mu, Sigma: old.Sigma}
		}
		r.Rating, places[i] = &store.Rating{Games: old.Games + 1}, r.Place
	}
	changes := map[games.Seat]table.Rated{}
	for i, after := range Update(before, places) {
		r := results[seats[i]].Rating
		r.Mu, r.Sigma, r.Points = after.Mu, after.Sigma, after.Points()
		changes[seats[i]] = table.Rated{Before: before[i].Points(), After: r.Points}
	}
	return changes, nil
}
