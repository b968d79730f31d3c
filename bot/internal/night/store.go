package night

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"facedown/bot/internal/clock"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

var exports = []store.Export{{Name: "nights", Query: `SELECT json_object('night', night, 'server', guild, 'channel', channel,
	'name', ` + store.NameIn("e") + `, 'place', nullif(place, 0), 'points', points)
	FROM (SELECT * FROM entrants JOIN nights ON id = night) e WHERE user = ?1 ORDER BY night`}}

// readState reads a night without its people. One that is damaged, or whose game is not on the shelf, is errGone too.
func readState(ctx context.Context, q store.Queries, shelf games.Shelf, id ID) (*Night, error) {
	var state []byte
	n, err := store.One(ctx, q, func(n *Night) []any { return []any{&n.ID, &n.Guild, &n.Channel, &state} },
		`SELECT id, guild, channel, state FROM nights WHERE id = ?`, id)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	if json.Unmarshal(state, &n) != nil || n.Host >= len(n.Entrants) {
		return nil, errGone
	}
	game, shelved := shelf.Find(n.GameID)
	if !shelved {
		return nil, errGone
	}
	n.Game = game
	return &n, nil
}

// Read reads a night, with the names that its people go by now. Whoever has been forgotten is out.
func Read(ctx context.Context, q store.Queries, shelf games.Shelf, id ID) (*Night, error) {
	n, err := readState(ctx, q, shelf, id)
	if err != nil {
		return nil, err
	}
	type row struct {
		Entrant
		number int
	}
	rows, err := store.List(ctx, q, func(r *row) []any { return []any{&r.number, &r.User, &r.Name} },
		`SELECT number, user, `+store.NameIn("e")+` FROM (SELECT number, user, guild FROM entrants JOIN nights ON id = night
		WHERE night = ? AND number < ?) e`, id, len(n.Entrants))
	for _, r := range rows {
		n.Entrants[r.number].User, n.Entrants[r.number].Name = r.User, r.Name
	}
	for i, e := range n.Entrants {
		n.Entrants[i].In = e.In && e.User != ""
	}
	return n, err
}

// change commits what do makes of a night, unless that fails, and then has its tables show what is new to them.
func (b *feature) change(ctx context.Context, id ID, do func(*store.Tx, *Night) error) (n *Night, err error) {
	var was Clock
	var playing []Table
	err = b.Store.Update(ctx, func(tx *store.Tx) error {
		n, err = b.changeIn(ctx, tx, id, func(n *Night) error {
			was, playing = n.Clock, n.unfinished()
			return do(tx, n)
		})
		return err
	})
	if err != nil || n.Clock == was {
		return n, err
	}
	return n, b.Hall.ActOnEach(ctx, idsOf(playing), (*table.Table).Reword)
}

// changeIn changes a night inside a transaction, and sees to its card.
func (b *feature) changeIn(ctx context.Context, tx *store.Tx, id ID, do func(*Night) error) (*Night, error) {
	n, err := Read(ctx, tx.Queries, b.Games, id)
	if err != nil {
		return nil, err
	}
	was := *n
	before, _ := json.Marshal(n) // it was read from JSON
	if err := do(n); err != nil {
		return nil, err
	}
	if after, _ := json.Marshal(n); bytes.Equal(before, after) {
		return n, nil
	}
	tx.RefreshMessage(cardOf(id))
	// The results of a round are news, and its tables have pushed the card out of sight.
	if n.Stage != was.Stage && n.Stage != Playing && n.Round() > 0 {
		tx.MoveMessage(cardOf(id))
	}
	if n.Stage == Over && !n.hasPodium() { // a podium is kept for /night show
		tx.FinishMessage(cardOf(id))
	}
	return n, b.save(tx, n, &was)
}

// save writes a night, with what has become of its people since it was read, and has the job look at it.
func (b *feature) save(tx *store.Tx, n, was *Night) error {
	state, err := json.Marshal(n)
	if err != nil {
		return err
	}
	tx.Exec(`UPDATE nights SET state = ?, open = ?2, due = iif(?2, 0, NULL) WHERE id = ?`, string(state), n.Stage != Over, n.ID)
	for i := len(was.Entrants); i < len(n.Entrants); i++ {
		tx.Exec(`INSERT INTO entrants VALUES (?, ?, ?, 0, 0)`, n.ID, i, n.Entrants[i].User)
	}
	if n.Counted != was.Counted {
		for _, s := range n.Standings() {
			tx.Exec(`UPDATE entrants SET place = ?, points = ? WHERE night = ? AND number = ?`, s.Place, s.Points, n.ID, s.Entrant)
		}
	}
	tx.AfterCommit(b.job.WakeNow)
	return nil
}

// add stores a new night within the limits, and gives it its id. The channel's last podium is then left as it is.
func (b *feature) add(ctx context.Context, tx *store.Tx, n *Night) error {
	channels, err := store.List(ctx, tx.Queries, store.Column[model.ChannelID],
		`SELECT channel FROM nights WHERE guild = ? AND open = true`, n.Guild)
	switch {
	case err != nil:
		return err
	case slices.Contains(channels, n.Channel):
		return errOnHere
	case len(channels) >= MaxPerGuild:
		return errGuildFull
	}
	last, err := store.OrZero(lastIn(ctx, tx.Queries, n.Channel, ""))
	if err != nil {
		return err
	}
	tx.FinishMessage(cardOf(last))
	tx.AddGuild(n.Guild)
	n.ID = ID(tx.Insert(`INSERT INTO nights (guild, channel, open, state) VALUES (?, ?, true, '')`, n.Guild, n.Channel))
	return b.save(tx, n, &Night{})
}

// lastIn finds the night that is on in a channel or its parent, or else the last there that has a podium.
func lastIn(ctx context.Context, q store.Queries, channel, parent model.ChannelID) (ID, error) {
	return store.One(ctx, q, store.Column[ID], `SELECT id FROM nights WHERE channel IN (?1, ?2)
		AND (open OR EXISTS (SELECT 1 FROM entrants WHERE night = id AND points > 0))
		ORDER BY open DESC, channel = ?1 DESC, id DESC LIMIT 1`, channel, parent)
}

// room is how many more tables may be open in a night's channel.
func room(ctx context.Context, q store.Queries, n *Night) (int, error) {
	inGuild, inChannel, err := q.Occupancy(ctx, n.Guild, n.Channel)
	return min(table.MaxPerGuild-inGuild, table.MaxPerChannel-inChannel), err
}

// appointment says when a night that is on next needs the job.
type appointment struct {
	clock.Deadline
	night ID
	guild model.GuildID
}

func readAppointments(ctx context.Context, q store.Queries) ([]appointment, error) {
	return store.List(ctx, q, func(a *appointment) []any { return []any{&a.night, &a.guild, (*store.Time)(&a.At), &a.Downtime} },
		`SELECT id, guild, due, downtime FROM nights WHERE due IS NOT NULL`)
}

func setAppointment(tx *store.Tx, id ID, due time.Time, at clock.Moment) {
	tx.Exec(`UPDATE nights SET due = ?, downtime = ? WHERE id = ?`, store.Stamp(due), at.Downtime, id)
}

// abandon ends the nights that a query lists, since their cards have nowhere to go.
func (b *feature) abandon(ctx context.Context, query string, place string) error {
	ids, err := store.List(ctx, b.Store.Queries, store.Column[ID], query, place)
	for _, id := range ids {
		err = errors.Join(err, b.Store.Update(ctx, func(tx *store.Tx) error { return b.abandonIn(ctx, tx, id) }))
	}
	return err
}

func (b *feature) abandonIn(ctx context.Context, tx *store.Tx, id ID) error {
	tx.DeleteMessage(cardOf(id))
	_, err := b.changeIn(ctx, tx, id, func(n *Night) error {
		n.close(NoChannel)
		return nil
	})
	return unlessGone(err)
}

func (b *feature) channelDeleted(ctx context.Context, channel model.ChannelID) error {
	return b.abandon(ctx, `SELECT id FROM nights WHERE channel = ? ORDER BY id DESC LIMIT 1`, string(channel))
}

func (b *feature) guildRemoved(ctx context.Context, guild model.GuildID) error {
	return b.abandon(ctx, `SELECT id FROM nights WHERE guild = ? AND open = true`, string(guild))
}

// forget takes a person's name off the cards that can still be changed. Nobody moves up for it.
func (b *feature) forget(ctx context.Context, user model.UserID) error {
	return b.Store.Update(ctx, func(tx *store.Tx) error {
		ids, err := store.List(ctx, tx.Queries, store.Column[ID], `SELECT night FROM entrants WHERE user = ?`, user)
		for _, id := range ids {
			tx.Exec(`DELETE FROM entrants WHERE night = ? AND user = ?`, id, user)
			tx.RefreshMessage(cardOf(id))
		}
		return err
	})
}

func unlessGone(err error) error {
	if errors.Is(err, errGone) {
		return nil
	}
	return err
}
