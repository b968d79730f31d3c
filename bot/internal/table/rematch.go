package table

import (
	"slices"

	"facedown/games"
	"facedown/store/model"
)

// Bystander is someone whom a table remembers, though they have no seat at it.
type Bystander struct {
	User  model.UserID
	Wins  int  // of this evening, which they find again when they sit down
	Freed bool // the host took their seat away
}

// Bystanders are never changed in place, since copies of a table share them.
type Bystanders []Bystander

func (all Bystanders) find(user model.UserID) Bystander {
	if i := slices.IndexFunc(all, func(b Bystander) bool { return b.User == user }); i >= 0 {
		return all[i]
	}
	return Bystander{}
}

func (all Bystanders) without(user model.UserID) Bystanders {
	if rest := slices.DeleteFunc(slices.Clone(all), func(b Bystander) bool { return b.User == user }); len(rest) > 0 {
		return rest
	}
	return nil
}

// with adds someone, unless they have been forgotten.
func (all Bystanders) with(b Bystander) Bystanders {
	if b.User == "" {
		return all
	}
	return append(all.without(b.User), b)
}

// barred reports whether the host has sent a person away from this table.
func (t *Table) barred(user model.UserID) bool { return t.terms.Bystanders.find(user).Freed }

// invitable reports whether a seat is kept in a rematch.
func (s *seat) invitable() bool {
	return s.Computer || s.User != "" && (s.Presence != Left || s.Retired)
}

// MayRematch checks that a person played the table's game out, or sat it out in an evening of theirs.
func (t *Table) MayRematch(user model.UserID) error {
	i := t.find(user)
	played := i != games.Everyone && t.seats[i].invitable()
	satOut := t.terms.Bystanders.find(user).User != "" && !t.barred(user)
	if t.status != Finished || t.terms.Dealt || !played && !satOut {
		return errNoRematch
	}
	return nil
}

// Rematch plans a lobby like a finished table's, with a seat kept for each who
// played it out. Its host may be from an earlier game of the evening.
func (t *Table) Rematch(host Person) (Plan, error) {
	if t.status != Finished {
		return Plan{}, errNoRematch
	}
	next := Plan{Game: t.game, Terms: t.terms, Rematch: true}
	terms := &next.Terms
	terms.First, terms.Unrated, terms.Welcoming, terms.Bystanders = Person{}, false, false, nil
	for _, b := range t.terms.Bystanders {
		terms.Bystanders = terms.Bystanders.with(Bystander{User: b.User, Wins: b.Wins})
	}
	first := t.first.Next(len(t.seats))
	for first != t.first && !t.seats[first].invitable() {
		first = first.Next(len(t.seats))
	}
	for i, s := range t.seats {
		p := Player{Person: s.Person, Computer: s.Computer, Wins: s.Wins, Opens: games.Seat(i) == first}
		switch {
		case !s.invitable():
			terms.Bystanders = terms.Bystanders.with(Bystander{User: s.User, Wins: s.Wins})
			continue
		case s.User == host.User:
			p.Person, p.Hosts = host, true
		case !s.Computer:
			p.Presence = Invited
		}
		next.Players = append(next.Players, p)
	}
	if slices.ContainsFunc(next.Players, func(p Player) bool { return p.Hosts }) {
		return next, nil
	}
	if len(next.Players) == t.game.Max {
		next.makeRoom(t.seats)
	}
	next.Players = append(next.Players, Player{Person: host, Hosts: true, Wins: terms.Bystanders.find(host.User).Wins})
	terms.Bystanders = terms.Bystanders.without(host.User)
	return next, nil
}

// makeRoom frees one seat of a full rematch: a computer's, or else that of whoever came last.
func (p *Plan) makeRoom(last []seat) {
	i := slices.IndexFunc(p.Players, func(p Player) bool { return p.Computer })
	if i < 0 {
		loser := slices.MaxFunc(last, func(a, b seat) int { return a.Place - b.Place })
		i = slices.IndexFunc(p.Players, func(p Player) bool { return p.User == loser.User })
		p.Terms.Bystanders = p.Terms.Bystanders.with(Bystander{User: loser.User, Wins: loser.Wins})
	}
	p.Players = slices.Delete(p.Players, i, i+1)
}
