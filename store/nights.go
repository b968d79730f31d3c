package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// NightID names a game night. It is never used twice.
type NightID int64

// Night is a game night. Its State is opaque, and names nobody.
type Night struct {
	ID      NightID
	Guild   model.GuildID
	Channel model.ChannelID
	Open    bool
	Due     time.Time // when it next needs seeing to; zero for never
	CardDue time.Time // when its card is next to be sent, likewise
	State   []byte
	// Entrants are those whom the state knows by number. If it is nil, saving leaves them as they are.
	Entrants []Entrant
}

// Entrant is someone who has signed up for a night.
type Entrant struct {
	Number        int
	User          model.UserID
	Name          string
	Place, Points int // so far; no place before they have played a round
}

// SaveNight writes a night, and returns its id, which is new if it was zero.
func (tx *Tx) SaveNight(n Night) NightID {
	if n.ID == 0 {
		tx.AddGuild(n.Guild)
		n.ID = NightID(tx.Insert(`INSERT INTO nights (guild, channel, open, state) VALUES (?, ?, false, '')`, n.Guild, n.Channel))
	}
	tx.Exec(`UPDATE nights SET open = ?, due = ?, card_due = ?, state = ? WHERE id = ?`, n.Open, Stamp(n.Due), Stamp(n.CardDue), string(n.State), n.ID)
	if n.Entrants != nil {
		tx.Exec(`DELETE FROM entrants WHERE night = ?`, n.ID)
	}
	for _, e := range n.Entrants {
		tx.Exec(`INSERT INTO entrants SELECT nights.id, ?, users.id, ?, ? FROM nights, users WHERE nights.id = ? AND users.id = ?`,
			e.Number, e.Place, e.Points, n.ID, e.User)
	}
	return n.ID
}

const (
	nightColumns = `SELECT id, guild, channel, open, due, card_due`
	nightsDue    = nightColumns + ` FROM nights WHERE due <= ?1 OR card_due <= ?1`
	nightsOpen   = nightColumns + ` FROM nights WHERE guild = ? AND open = true`
	nightsOf     = `SELECT night FROM entrants JOIN nights ON id = night WHERE user = ? AND open`
)

func nightFields(n *Night) []any {
	return []any{&n.ID, &n.Guild, &n.Channel, &n.Open, (*Time)(&n.Due), (*Time)(&n.CardDue)}
}

// Night reads one whole. Its Entrants are not nil.
func (q Queries) Night(ctx context.Context, id NightID) (Night, error) {
	n, err := One(ctx, q, func(n *Night) []any { return append(nightFields(n), &n.State) }, nightColumns+`, state FROM nights WHERE id = ?`, id)
	if err != nil {
		return n, err
	}
	entrants, err := List(ctx, q, func(e *Entrant) []any { return []any{&e.Number, &e.User, &e.Name, &e.Place, &e.Points} },
		`SELECT number, entrants.user, coalesce(name, ''), entrants.place, points
		FROM entrants LEFT JOIN names ON names.user = entrants.user AND names.place = ? WHERE night = ? ORDER BY number`, n.Guild, id)
	n.Entrants = append([]Entrant{}, entrants...)
	return n, err
}

// DueNights lists the nights that are due, or whose cards are, without their states and entrants.
func (q Queries) DueNights(ctx context.Context, now time.Time) ([]Night, error) {
	return List(ctx, q, nightFields, nightsDue, Stamp(now))
}

// OpenNights lists a server's nights that have not ended, likewise.
func (q Queries) OpenNights(ctx context.Context, guild model.GuildID) ([]Night, error) {
	return List(ctx, q, nightFields, nightsOpen, guild)
}

// NightsOf lists the nights that name a person and have not ended.
func (q Queries) NightsOf(ctx context.Context, user model.UserID) ([]NightID, error) {
	return List(ctx, q, Column[NightID], nightsOf, user)
}
