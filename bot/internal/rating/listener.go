package rating

import (
	"context"
	"slices"

	"facedown/bot/internal/hall"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// contest is the rated part of a finished game.
type contest struct {
	leaderboard
	players []table.Player // by seat
	seats   []games.Seat   // those that are rated against each other
	before  map[games.Seat]entry
}

// readContest gives one with no seats if the game is not rated. Someone who was forgotten meanwhile counts as a newcomer.
func readContest(ctx context.Context, q store.Queries, h *table.Heading, guild model.GuildID) (c contest, err error) {
	c = contest{leaderboard: leaderboard{guild, h.Game.ID}, players: slices.Clone(h.Players), before: map[games.Seat]entry{}}
	for i, p := range h.Players {
		if !p.Computer && !p.Unrated {
			c.seats = append(c.seats, games.Seat(i))
		}
	}
	if len(c.seats) < 2 || h.Terms.Unrated || h.Terms.Practice || guild == "" {
		c.seats = nil
	}
	for _, seat := range c.seats {
		if c.before[seat], err = c.entry(ctx, q, h.Players[seat].User); err != nil {
			return c, err
		}
	}
	return c, nil
}

func (c contest) gaveUp(seat games.Seat) bool { return c.players[seat].Place > len(c.players) }

// after is a seat's new rating, against some rivals.
func (c contest) after(seat games.Seat, rivals []games.Seat) Rating {
	ratings, places := []Rating{c.before[seat].Rating}, []int{c.players[seat].Place}
	for _, rival := range rivals {
		ratings, places = append(ratings, c.before[rival].Rating), append(places, c.players[rival].Place)
	}
	return Update(ratings, places)[0]
}

func (c contest) rivalsOf(seat games.Seat) []games.Seat {
	return slices.DeleteFunc(slices.Clone(c.seats), func(rival games.Seat) bool { return rival == seat })
}

// rate is a hall.Listener that rates each finished game that counts.
func rate(ctx context.Context, tx *store.Tx, e hall.Ending) error {
	if e.Status != table.Finished {
		return nil
	}
	c, err := readContest(ctx, tx.Queries, &e.Heading, e.Guild)
	if err != nil {
		return err
	}
	for _, seat := range c.seats {
		user, was, rivals := c.players[seat].User, c.before[seat], c.rivalsOf(seat)
		is := entry{games: was.games + 1, forfeits: was.forfeits}
		contested := slices.ContainsFunc(rivals, func(rival games.Seat) bool { return !c.gaveUp(rival) })
		if c.gaveUp(seat) || !contested {
			is.forfeits++
		}
		if !c.gaveUp(seat) {
			rivals = slices.DeleteFunc(rivals, func(rival games.Seat) bool { return c.gaveUp(rival) && !c.earnsForfeit(tx, seat, rival) })
		}
		is.Rating = c.after(seat, rivals)
		c.save(tx, user, is)
		tx.Exec(`UPDATE results SET points = ?1, rated_from = ?2, rated_to = ?1 WHERE table_id = ?3 AND user = ?4`,
			is.Points(), was.Points(), e.ID, user)
	}
	return nil
}

// earnsForfeit reports whether a seat's person gains by a rival's giving up, and notes that they have.
// They do so once a season, or a friend could hand them a title.
func (c contest) earnsForfeit(tx *store.Tx, seat, leaver games.Seat) bool {
	if c.players[leaver].User == "" { // forgotten, so it may be whoever forfeited last time
		return c.before[seat].forfeits == 0
	}
	return tx.Exec(`INSERT INTO forfeits SELECT ?, ?, stayer.id, leaver.id FROM users stayer, users leaver
		WHERE stayer.id = ? AND leaver.id = ? ON CONFLICT DO NOTHING`, c.guild, c.game, c.players[seat].User, c.players[leaver].User) > 0
}

// Forfeit is about how many points it would cost a seat's person to come last.
func Forfeit(ctx context.Context, db *store.Store, h *table.Heading, guild model.GuildID, seat games.Seat) (int, error) {
	c, err := readContest(ctx, db.Queries, h, guild)
	if err != nil || !slices.Contains(c.seats, seat) {
		return 0, err
	}
	for i := range c.players {
		c.players[i].Place = i
	}
	c.players[seat].Place = len(c.players)
	return c.before[seat].Points() - c.after(seat, c.rivalsOf(seat)).Points(), nil
}

// changes gives what a finished game did to its people's ratings. If that cannot be read, the result goes without.
func (b *feature) changes(h *table.Heading) map[games.Seat]screen.RatingChange {
	type row struct {
		user model.UserID
		screen.RatingChange
	}
	rows, _ := store.List(context.Background(), b.Store.Queries, func(r *row) []any { return []any{&r.user, &r.Before, &r.After} },
		`SELECT user, rated_from, rated_to FROM results WHERE table_id = ? AND rated_to IS NOT NULL`, h.ID)
	changes := map[games.Seat]screen.RatingChange{}
	for _, r := range rows {
		changes[games.Seat(slices.IndexFunc(h.Players, func(p table.Player) bool { return p.User == r.user }))] = r.RatingChange
	}
	return changes
}
