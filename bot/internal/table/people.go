package table

import (
	"cmp"
	"maps"
	"slices"

	"facedown/store"
	"facedown/store/model"
)

// A sitting names nobody. Who sits where is kept in rows beside it, and their names and
// preferences with the people themselves, so that forgetting someone is one deletion.

// People lists everyone whom the table names, as the store does.
func (k Keeper) People() []store.Person {
	rows := map[model.UserID]store.Person{}
	for user, b := range k.bystanders {
		rows[user] = store.Person{User: user, Seat: store.NoSeat, Wins: b.wins, Freed: b.freed}
	}
	first, row := k.terms.First, rows[k.terms.First.User]
	row.User, row.Seat, row.Name, row.Preferences, row.First = first.User, store.NoSeat, first.Name, first.Preferences, true
	rows[first.User] = row
	for i, s := range k.seats {
		seated := k.status.Open() && k.terms.Until.IsZero() && s.Presence != Left && s.Presence != Invited
		rows[s.User] = store.Person{User: s.User, Seat: i, Name: s.Name, Preferences: s.Preferences, First: s.User == first.User, Seated: seated}
	}
	delete(rows, "") // computers, and whoever has been forgotten
	people := slices.AppendSeq([]store.Person{}, maps.Values(rows))
	slices.SortFunc(people, func(a, b store.Person) int { return cmp.Compare(a.User, b.User) })
	return people
}

// Meet gives the table its people as the store has them now. Whoever is missing has been forgotten.
func (k Keeper) Meet(people []store.Person) error {
	k.seatPeople(people)
	for _, was := range k.People() {
		if slices.ContainsFunc(people, func(p store.Person) bool { return p.User == was.User }) {
			continue
		}
		if err := k.Forget(was.User); err != nil {
			return err
		}
	}
	return nil
}

func (t *Table) seatPeople(people []store.Person) {
	t.bystanders = map[model.UserID]bystander{}
	for _, p := range people {
		person := Person{User: p.User, Name: p.Name, Preferences: p.Preferences}
		if p.Seat != store.NoSeat {
			t.seats[p.Seat].Person = person
		}
		if p.First {
			t.terms.First = person
		}
		if p.Seat == store.NoSeat && (!p.First || p.Freed) {
			t.bystanders[p.User] = bystander{wins: p.Wins, freed: p.Freed}
		}
	}
	for _, i := range t.where(func(s *seat) bool { return !s.Computer && s.User == "" }) {
		t.seats[i].Presence = Left
	}
}

// namelessSeats are the seats as a sitting stores them.
func (t *Table) namelessSeats() []seat {
	seats := slices.Clone(t.seats)
	for i := range seats {
		if !seats[i].Computer {
			seats[i].Name = ""
		}
	}
	return seats
}
