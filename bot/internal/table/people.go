package table

import (
	"cmp"
	"slices"

	"facedown/store"
	"facedown/store/model"
)

// A sitting names nobody. Who sits where is kept in rows beside it, and their names and
// preferences with the people themselves, so that forgetting someone is one deletion.

// People lists everyone whom the table names, as the store does.
func (k Keeper) People() []store.Person {
	people := []store.Person{}
	row := func(user model.UserID) *store.Person {
		i := slices.IndexFunc(people, func(p store.Person) bool { return p.User == user })
		if i < 0 {
			i, people = len(people), append(people, store.Person{User: user, Seat: store.NoSeat})
		}
		return &people[i]
	}
	for _, b := range k.terms.Bystanders {
		p := row(b.User)
		p.Wins, p.Freed = b.Wins, b.Freed
	}
	if first := k.terms.First; first.User != "" {
		p := row(first.User)
		p.First, p.Name, p.Preferences = true, first.Name, first.Preferences
	}
	for i := range k.seats {
		if s := &k.seats[i]; s.User != "" {
			p := row(s.User)
			p.Seat, p.Name, p.Preferences = i, s.Name, s.Preferences
			p.Seated = k.status.Open() && k.terms.Until.IsZero() && s.Presence != Left && s.Presence != Invited
		}
	}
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
	t.terms.Bystanders = nil
	for _, p := range people {
		person := Person{User: p.User, Name: p.Name, Preferences: p.Preferences}
		if p.Seat != store.NoSeat {
			t.seats[p.Seat].Person = person
		}
		if p.First {
			t.terms.First = person
		}
		if p.Seat == store.NoSeat && (!p.First || p.Freed) {
			t.terms.Bystanders = t.terms.Bystanders.with(Bystander{User: p.User, Wins: p.Wins, Freed: p.Freed})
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
