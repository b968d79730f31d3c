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

// AddNight stores a new night.
func (s *Store) AddNight(ctx context.Context, n Night) (id NightID, err error) {
	err = s.writer.do(ctx, func(t *tx) {
		t.exec(`INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING`, n.Guild)
		t.scan(&n.ID, `INSERT INTO nights (guild, channel, open, state) VALUES (?, ?, false, '') RETURNING id`, n.Guild, n.Channel)
		SaveNight(n).run(t, 0)
	})
	return n.ID, err
}

// SaveNight is a Write of a night that has been added.
func SaveNight(n Night) Write {
	return Write{func(t *tx, _ model.TableID) {
		t.exec(`UPDATE nights SET open = ?, due = ?, card_due = ?, state = ? WHERE id = ?`, n.Open, stamp(n.Due), stamp(n.CardDue), string(n.State), n.ID)
		if n.Entrants != nil {
			t.exec(`DELETE FROM entrants WHERE night = ?`, n.ID)
		}
		for _, e := range n.Entrants {
			t.exec(`INSERT INTO entrants SELECT id, ?, ?, ?, ?, ? FROM nights WHERE id = ?`, e.Number, e.User, e.Name, e.Place, e.Points, n.ID)
		}
	}}
}

const (
	nightColumns = `SELECT id, guild, channel, open, due, card_due`
	nightsDue    = nightColumns + ` FROM nights WHERE due <= ?1 OR card_due <= ?1`
	nightsOpen   = nightColumns + ` FROM nights WHERE guild = ? AND open = true`
	nightsOf     = `SELECT night FROM entrants JOIN nights ON id = night WHERE user = ? AND open`
)

func nightFields(n *Night) []any {
	return []any{&n.ID, &n.Guild, &n.Channel, &n.Open, (*storedTime)(&n.Due), (*storedTime)(&n.CardDue)}
}

// Night reads one whole. Its Entrants are not nil.
func (s *Store) Night(ctx context.Context, id NightID) (Night, error) {
	n, err := one(ctx, s, func(n *Night) []any { return append(nightFields(n), &n.State) }, nightColumns+`, state FROM nights WHERE id = ?`, id)
	if err != nil {
		return n, err
	}
	entrants, err := list(ctx, s, func(e *Entrant) []any { return []any{&e.Number, &e.User, &e.Name, &e.Place, &e.Points} },
		`SELECT number, user, name, place, points FROM entrants WHERE night = ? ORDER BY number`, id)
	n.Entrants = append([]Entrant{}, entrants...)
	return n, err
}

// DueNights lists the nights that are due, or whose cards are, without their states and entrants.
func (s *Store) DueNights(ctx context.Context, now time.Time) ([]Night, error) {
	return list(ctx, s, nightFields, nightsDue, stamp(now))
}

// OpenNights lists a server's nights that have not ended, likewise.
func (s *Store) OpenNights(ctx context.Context, guild model.GuildID) ([]Night, error) {
	return list(ctx, s, nightFields, nightsOpen, guild)
}

// NightsOf lists the nights that name a person and have not ended.
func (s *Store) NightsOf(ctx context.Context, user model.UserID) ([]NightID, error) {
	return list(ctx, s, column[NightID], nightsOf, user)
}
