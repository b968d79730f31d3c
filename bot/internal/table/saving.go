package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"facedown/games"
	"facedown/store"
)

// urgency is how a change is to be committed.
type urgency int

const (
	saved  urgency = iota
	soon           // within a second; losing it costs only a repeated edit or a fresh clock
	prompt         // before the visit ends, and tried again if that fails
	vital          // before the visit ends, and undone if that fails
)

// unsaved is what has happened to a table since it was last committed.
type unsaved struct {
	urgency urgency
	steps   []store.Step
	dealt   bool
	ended   bool
	erase   bool
}

func (t *Table) save(u urgency) { t.urgency = max(t.urgency, u) }

// neverUndo keeps a delivery's report from being vital. Undoing it would have the same letter sent again at once.
func (t *Table) neverUndo() { t.urgency = min(t.urgency, prompt) }

// people lists everyone whom the sitting names.
func (t *Table) people() []store.Person {
	people := []store.Person{}
	for i := range t.Seats {
		if s := &t.Seats[i]; s.User != "" {
			people = append(people, store.Person{User: s.User, Seated: t.Status.Open() && s.Presence != Left && s.Presence != Invited})
		}
	}
	if first := t.Terms.First.User; first != "" && t.find(first) == games.Everyone {
		people = append(people, store.Person{User: first})
	}
	return people
}

// encode writes the table into its row, and returns what has to be committed.
// stored is who the database already has for it.
func (t *Table) encode(stored []store.Person) (change store.Change, err error) {
	t.row.Open, t.row.Due = t.Status.Open(), t.due()
	if len(t.lanes(true)) == 0 {
		t.row.BusySince = time.Time{}
	} else if t.row.BusySince.IsZero() {
		t.row.BusySince = t.now
	}
	if t.row.Sitting, err = json.Marshal(&t.sitting); err != nil {
		return change, fmt.Errorf("encoding the sitting: %w", err)
	}
	change = store.Change{Table: t.row, Steps: t.steps}
	change.Table.State = nil
	if t.dealt || len(t.steps) > 0 {
		if t.row.State, err = json.Marshal(t.match.State); err != nil {
			return change, fmt.Errorf("encoding the game: %w", err)
		}
		change.Table.State = t.row.State
	}
	if people := t.people(); !slices.Equal(people, stored) {
		change.People = people
	}
	return change, nil
}

// decode reads a table from its row, and makes sure that it can be shown.
// Its errors name no secret.
func decode(shelf games.Shelf, row store.Table) (t *Table, err error) {
	defer func() {
		if recover() != nil {
			t, err = nil, errors.New("its game's state makes no sense")
		}
	}()
	t = &Table{row: row}
	if json.Unmarshal(row.Sitting, &t.sitting) != nil || len(t.Seats) > games.MaxSeats {
		return nil, errors.New("its sitting cannot be read")
	}
	var known bool
	if t.game, known = shelf.Find(t.Game); !known {
		return nil, fmt.Errorf("its game %q is not in this program", t.Game)
	}
	if row.State != nil {
		state, err := t.game.Load(row.State)
		if err != nil {
			return nil, errors.New("its game's state cannot be read")
		}
		t.match = &games.Match{State: state, Seed: t.Seed, Step: t.Step}
	}
	if t.playing() && t.match.Over() {
		return nil, errors.New("its game waits for no one")
	}
	t.Board()
	return t, nil
}
