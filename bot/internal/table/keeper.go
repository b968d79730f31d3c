package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

// inner is Table by a name that other packages cannot reach.
type inner = Table

// Keeper is the hold on a table that comes from opening or reading it. A Table does not lead back to one.
type Keeper struct{ *inner }

// Lend gives the table for a player to act on.
func (k Keeper) Lend() *Table { return k.inner }

// At tells the table the time, and how its world stands.
func (k Keeper) At(m Moment) { k.at = m }

// Number gives a new table the id under which it was stored.
func (k Keeper) Number(id model.TableID) { k.id = id }

// Plan is what a table is opened with.
type Plan struct {
	Game    games.Game
	Terms   Terms
	Players []Player
	Rematch bool
	Quiet   bool // those who are invited are not pinged
	// Dealer says who deals it without a lobby, and which of their tables it is. No two tables share one.
	Dealer string

	bystanders map[model.UserID]bystander
}

// New opens a lobby or, if its terms say that it is Dealt, starts its game.
func New(plan Plan, seed games.Seed, at Moment) (Keeper, error) {
	t := &Table{dealer: plan.Dealer, game: plan.Game, status: Lobby, terms: plan.Terms, seed: seed, rematch: plan.Rematch, at: at}
	t.votes, t.bystanders = map[Motion]vote{}, map[model.UserID]bystander{}
	maps.Copy(t.bystanders, plan.bystanders)
	t.terms.Level = cmp.Or(t.terms.Level, games.Normal)
	if t.terms.Dealt {
		t.game = t.game.Seating(len(plan.Players))
	}
	if _, err := t.game.Setup(max(t.game.Min, len(plan.Players)), 0, t.terms.Options); err != nil {
		return Keeper{}, ErrBadOptions
	}
	for _, p := range plan.Players {
		switch {
		case p.Computer && p.Name == "":
			t.seatComputer()
		case t.terms.Dealt || p.Presence == Invited:
			t.seats = append(t.seats, seat{Player: p, turn: turn{Called: plan.Quiet}})
		default:
			t.seats = append(t.seats, seat{Player: p, active: at.Now})
		}
	}
	t.settle()
	t.reported = t.snapshot()
	if t.terms.Dealt {
		return Keeper{t}, t.deal()
	}
	return Keeper{t}, nil
}

// sitting is all that a table stores beside its game's state. Its JSON is a lasting format: add to it, and change nothing.
type sitting struct {
	Game    string          `json:"game"`
	Status  Status          `json:"status"`
	Reason  Reason          `json:"reason,omitzero"`
	Terms   Terms           `json:"terms"`
	Seats   []seat          `json:"seats"`
	Seed    games.Seed      `json:"seed"`
	First   games.Seat      `json:"first,omitzero"`
	Options games.Options   `json:"options,omitzero"`
	Rules   int             `json:"rules,omitzero"`
	Step    int             `json:"step,omitzero"`
	Notes   []Note          `json:"notes,omitzero"`
	Votes   map[Motion]vote `json:"motions,omitempty"`
	Clock   timer           `json:"clock"`
	Watch   stopwatch       `json:"watch,omitzero"`
	Rushed  bool            `json:"rushed,omitzero"`
}

// Sitting encodes the table, but for its game's state.
func (k Keeper) Sitting() ([]byte, error) {
	return json.Marshal(&sitting{
		Game: k.game.ID, Status: k.status, Reason: k.reason, Terms: k.terms, Seats: k.namelessSeats(), Seed: k.seed,
		First: k.first, Options: k.options, Rules: k.rules, Step: k.step, Notes: k.notes, Votes: k.votes, Clock: k.clock, Rushed: k.rushed,
		Watch: k.watch,
	})
}

// Progress gives the game's state and the steps that led to it, if it has changed since this was last asked.
func (k Keeper) Progress() (state []byte, steps []store.Step, err error) {
	if !k.moved {
		return nil, nil, nil
	}
	steps, k.steps, k.moved = k.steps, nil, false
	if state, err = json.Marshal(k.match.State); err != nil {
		err = fmt.Errorf("encoding the game: %w", err)
	}
	return state, steps, err
}

// Describe fills in the columns by which a table's row is found.
func (k Keeper) Describe(row *store.Table) {
	row.Game, row.Status, row.Open = k.game.ID, string(k.status), k.status.Open()
	row.Live = !k.terms.Slow && k.terms.Until.IsZero()
}

// NotShelved is why Decode fails for a table of a game that the program lacks.
func NotShelved(game string) error { return fmt.Errorf("its game %q is not in this program", game) }

// Decode reads a table from its row, and makes sure that it can be shown. Its errors name no secret.
func Decode(shelf games.Shelf, row store.Table) (k Keeper, err error) {
	defer func() {
		if recover() != nil {
			k, err = Keeper{}, errors.New("its game's state makes no sense")
		}
	}()
	s := sitting{Votes: map[Motion]vote{}}
	if json.Unmarshal(row.Sitting, &s) != nil || len(s.Seats) > games.MaxSeats {
		return k, errors.New("its sitting cannot be read")
	}
	game, known := shelf.Find(s.Game)
	if !known {
		return k, NotShelved(s.Game)
	}
	t := &Table{
		id: row.ID, dealer: row.Dealer, game: game, rematch: row.RematchOf != 0, status: s.Status, reason: s.Reason, terms: s.Terms, seats: s.Seats,
		seed: s.Seed, first: s.First, options: s.Options, rules: s.Rules, step: s.Step, notes: s.Notes,
		votes: s.Votes, clock: s.Clock, rushed: s.Rushed,
		watch: s.Watch,
	}
	if row.State != nil {
		state, err := game.Load(row.State)
		if err != nil {
			return k, errors.New("its game's state cannot be read")
		}
		t.match = &games.Match{State: state, Seed: t.seed, Step: t.step}
		state.View(games.Everyone).Scene()
	}
	if t.playing() && t.match.Over() {
		return k, errors.New("its game waits for no one")
	}
	t.seatPeople(row.People)
	t.Board()
	t.reported = t.snapshot()
	return Keeper{t}, nil
}
