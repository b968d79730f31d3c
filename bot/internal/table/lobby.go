package table

import (
	"slices"

	"facedown/games"
	"facedown/store"
)

var computerNames = [games.MaxSeats]string{"Otto", "Pixel", "Bolt", "Gizmo", "Nova", "Widget"}

// host is the first person in the lobby who has joined.
func (t *Table) host() games.Seat {
	return games.Seat(slices.IndexFunc(t.Seats, func(s seat) bool { return s.present() }))
}

func (t *Table) inLobby() error {
	switch {
	case !t.Status.Open():
		return errOver
	case t.Status != Lobby:
		return errStarted
	}
	return nil
}

// mayArrange checks that a person has joined the lobby.
func (t *Table) mayArrange(user store.UserID) error {
	if err := t.inLobby(); err != nil {
		return err
	}
	if i := t.find(user); i == games.Everyone || !t.Seats[i].present() {
		return errNotJoined
	}
	return nil
}

// rearranged shows a change to the lobby, and gives it its full time again.
func (t *Table) rearranged() {
	t.restartClock()
	t.save(vital)
}

// Join seats a person in the lobby. A rematch starts when the last one invited is in.
func (t *Table) Join(p Person) error {
	if err := t.inLobby(); err != nil {
		return err
	}
	switch i := t.find(p.User); {
	case i != games.Everyone && t.Seats[i].Presence == Invited:
		t.Seats[i].Person, t.Seats[i].Presence = p, Here
		if len(t.invited()) == 0 {
			return t.Start(p.User)
		}
	case i != games.Everyone:
		return errJoined
	case len(t.Seats) == t.game.Max:
		return errFull
	default:
		t.Seats = append(t.Seats, seat{Player: Player{Person: p}})
	}
	t.rearranged()
	return nil
}

func (t *Table) invited() []games.Seat {
	return t.where(func(s *seat) bool { return s.Presence == Invited })
}

// AddComputer seats a computer in the lobby.
func (t *Table) AddComputer(by store.UserID) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	if len(t.Seats) == t.game.Max {
		return errFull
	}
	t.seatComputer()
	t.rearranged()
	return nil
}

func (t *Table) seatComputer() {
	for _, name := range computerNames {
		if !slices.ContainsFunc(t.Seats, func(s seat) bool { return s.Computer && s.Name == name }) {
			t.Seats = append(t.Seats, seat{Player: Player{Person: Person{Name: name}, Computer: true}})
			return
		}
	}
}

// SetLevel sets how well the table's computers play.
func (t *Table) SetLevel(by store.UserID, level games.Level) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	if level != games.Easy && level != games.Normal && level != games.Hard {
		return ErrIllegal
	}
	t.Terms.Level = level
	t.rearranged()
	return nil
}

// Key tells the seats of a lobby apart while others come and go.
func (p Player) Key() string {
	if p.Computer {
		return p.Name
	}
	return string(p.User)
}

// Free lets the host empty the lobby's seat with a Key.
func (t *Table) Free(by store.UserID, key string) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	if t.find(by) != t.host() {
		return errNotHost
	}
	i := slices.IndexFunc(t.Seats, func(s seat) bool { return s.Key() == key })
	if i < 0 {
		return errSeatMoved
	}
	return t.unseat(games.Seat(i))
}

// LeaveLobby gives up a seat, or turns down a rematch. Unlike Leave it is safe
// on a button: tapped just too late, it does not give a game away.
func (t *Table) LeaveLobby(user store.UserID) error {
	if err := t.inLobby(); err != nil {
		return err
	}
	i := t.find(user)
	if i == games.Everyone {
		return errNotSeated
	}
	return t.unseat(i)
}

func (t *Table) unseat(i games.Seat) error {
	t.Seats = slices.Delete(t.Seats, int(i), int(i)+1)
	if t.host() == games.Everyone {
		return t.Close(Deserted)
	}
	t.rearranged()
	return nil
}

// Start deals the game to those who have joined. Computers fill the seats that it lacks.
func (t *Table) Start(by store.UserID) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	t.Seats = slices.DeleteFunc(t.Seats, func(s seat) bool { return s.Presence == Invited })
	for len(t.Seats) < t.game.Min {
		t.note(Filled, games.Seat(len(t.Seats)))
		t.seatComputer()
	}
	setup, err := t.game.Setup(len(t.Seats), t.firstSeat(), t.Terms.Options)
	if err != nil {
		return err
	}
	t.First, t.Options = setup.First, setup.Options
	t.match, t.dealt = t.game.Deal(setup, t.Seed), true
	t.turnPage(past{Lobby: true})
	t.Outbox.Summon = t.Terms.Thread
	for i := range t.Seats {
		t.Seats[i].Panel.spot = t.newSpot()
	}
	t.setStatus(Running, "")
	t.sealForced()
	return t.advance()
}

func (t *Table) firstSeat() games.Seat {
	if opens := t.where(func(s *seat) bool { return s.Opens }); len(opens) > 0 {
		return opens[0]
	}
	if chosen := t.find(t.Terms.First.User); chosen != games.Everyone {
		return chosen
	}
	drawn := t.Seed.First(len(t.Seats))
	if t.Terms.Unrated {
		t.note(FirstDrawn, drawn)
	}
	t.Terms.First, t.Terms.Unrated = Person{}, false
	return drawn
}
