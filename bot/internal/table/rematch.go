package table

import (
	"slices"

	"facedown/games"
	"facedown/store/model"
)

// bystander is someone whom a table remembers, though they have no seat at it.
type bystander struct {
	wins  int  // of this evening, which they find again when they sit down
	freed bool // the host took their seat away, so they stay out
}

// invitable reports whether a seat is kept in a rematch.
func (s *seat) invitable() bool {
	return s.Computer || s.User != "" && (s.Presence != Left || s.Retired)
}

// MayRematch checks that a person played the table's game out, or sat it out in an evening of theirs.
func (t *Table) MayRematch(user model.UserID) error {
	i := t.find(user)
	played := i != games.Everyone && t.seats[i].invitable()
	b, remembered := t.bystanders[user]
	satOut := remembered && !b.freed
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
	next := Plan{Game: t.game, Terms: t.terms, Rematch: true, bystanders: map[model.UserID]bystander{}}
	next.Terms.First, next.Terms.Unrated, next.Terms.Welcoming = Person{}, false, false
	for user, b := range t.bystanders {
		next.bystanders[user] = bystander{wins: b.wins}
	}
	first := t.first.Next(len(t.seats))
	for first != t.first && !t.seats[first].invitable() {
		first = first.Next(len(t.seats))
	}
	for i, s := range t.seats {
		p := Player{Person: s.Person, Computer: s.Computer, Wins: s.Wins, Opens: games.Seat(i) == first}
		switch {
		case !s.invitable():
			next.bystanders[s.User] = bystander{wins: s.Wins}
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
	next.Players = append(next.Players, Player{Person: host, Hosts: true, Wins: next.bystanders[host.User].wins})
	delete(next.bystanders, host.User)
	return next, nil
}

// makeRoom frees one seat of a full rematch: a computer's, or else that of whoever came last.
func (p *Plan) makeRoom(last []seat) {
	i := slices.IndexFunc(p.Players, func(p Player) bool { return p.Computer })
	if i < 0 {
		loser := slices.MaxFunc(last, func(a, b seat) int { return a.Place - b.Place })
		i = slices.IndexFunc(p.Players, func(p Player) bool { return p.User == loser.User })
		p.bystanders[loser.User] = bystander{wins: loser.Wins}
	}
	p.Players = slices.Delete(p.Players, i, i+1)
}

// JoinAt is Join for someone who has not seen the lobby, and expects a certain game.
func (t *Table) JoinAt(game games.Game, p Person) error {
	if t.status == Lobby && game.ID != t.game.ID {
		return errSwitched
	}
	return t.Join(p)
}

// Switch has a rematch's lobby play another game, with some options. Computers that it has no room for go.
func (t *Table) Switch(by model.UserID, game games.Game, options games.Options) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	switch {
	case game.ID == t.game.ID:
		return nil
	case !t.rematch:
		return ErrIllegal
	case len(t.remaining()) > game.Max:
		return errTooMany
	}
	for len(t.seats) > game.Max {
		last := int(slices.Max(t.where(func(s *seat) bool { return s.Computer })))
		t.seats = slices.Delete(t.seats, last, last+1)
	}
	t.game, t.terms.Options = game, options
	return nil
}
