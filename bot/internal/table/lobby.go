package table

import (
	"slices"

	"facedown/games"
	"facedown/store/model"
)

var computerNames = [games.MaxSeats]string{"Otto", "Pixel", "Bolt", "Gizmo", "Nova", "Widget"}

// host is who may free a lobby's seats.
func (t *Table) host() games.Seat { return t.hostAmong((*seat).present) }

// hostAmong gives the seat that Hosts or, if that does not fit, the first that does.
func (t *Table) hostAmong(fits func(*seat) bool) games.Seat {
	host := games.Everyone
	for _, i := range t.where(fits) {
		if host == games.Everyone || t.seats[i].Hosts {
			host = i
		}
	}
	return host
}

func (t *Table) inLobby() error {
	switch {
	case !t.status.Open():
		return errOver
	case t.status != Lobby:
		return errStarted
	}
	return nil
}

// mayArrange checks that a person has joined the lobby.
func (t *Table) mayArrange(user model.UserID) error {
	if err := t.inLobby(); err != nil {
		return err
	}
	if i := t.find(user); i == games.Everyone || !t.seats[i].present() {
		return errNotJoined
	}
	return nil
}

// Join seats a person in the lobby. A rematch starts when the last one invited is in.
func (t *Table) Join(p Person) error {
	if err := t.inLobby(); err != nil {
		return err
	}
	switch i := t.find(p.User); {
	case i != games.Everyone && t.seats[i].Presence == Invited:
		t.seats[i].Person, t.seats[i].Presence, t.seats[i].active = p, Here, t.at.Now
		if t.rematch && len(t.invited()) == 0 {
			return t.Start(p.User)
		}
	case i != games.Everyone:
		return errJoined
	case t.bystanders[p.User].freed:
		return errFreed
	case len(t.seats) == t.game.Max:
		return errFull
	default:
		t.seats = append(t.seats, seat{Player: Player{Person: p, Wins: t.bystanders[p.User].wins}, active: t.at.Now})
		delete(t.bystanders, p.User)
	}
	return nil
}

func (t *Table) invited() []games.Seat {
	return t.where(func(s *seat) bool { return s.Presence == Invited })
}

// AddComputer seats a computer in the lobby.
func (t *Table) AddComputer(by model.UserID) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	if len(t.seats) == t.game.Max {
		return errFull
	}
	t.seatComputer()
	return nil
}

func (t *Table) seatComputer() {
	for _, name := range computerNames {
		if !slices.ContainsFunc(t.seats, func(s seat) bool { return s.Computer && s.Name == name }) {
			t.seats = append(t.seats, seat{Player: Player{Person: Person{Name: name}, Computer: true}})
			return
		}
	}
}

// SetLevel sets how well the table's computers play.
func (t *Table) SetLevel(by model.UserID, level games.Level) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	if level != games.Easy && level != games.Normal && level != games.Hard {
		return ErrIllegal
	}
	t.terms.Level = level
	return nil
}

// Key tells the seats of a lobby apart while others come and go.
func (p Player) Key() string {
	if p.Computer {
		return p.Name
	}
	return string(p.User)
}

// Free lets the host empty the lobby's seat with a Key. Its person stays out.
func (t *Table) Free(by model.UserID, key string) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	if t.find(by) != t.host() {
		return errNotHost
	}
	i := slices.IndexFunc(t.seats, func(s seat) bool { return s.Key() == key })
	if i < 0 {
		return errSeatMoved
	}
	t.remove(games.Seat(i), t.seats[i].User != by)
	return t.reseat()
}

// LeaveLobby gives up a seat, or turns down a rematch. Unlike Leave it is safe
// on a button: tapped just too late, it does not give a game away.
func (t *Table) LeaveLobby(user model.UserID) error {
	if err := t.inLobby(); err != nil {
		return err
	}
	return t.Leave(user)
}

// unseat lets a person go from the lobby. A rematch that was waiting only for them starts, unless its host would be alone.
func (t *Table) unseat(i games.Seat) error {
	declined := t.rematch && t.seats[i].Presence == Invited
	t.remove(i, false)
	if declined && len(t.invited()) == 0 && len(t.remaining()) > 1 {
		return t.begin()
	}
	return t.reseat()
}

// remove takes a seat out of the lobby. Its person is remembered if they are barred, or belong to its evening.
func (t *Table) remove(i games.Seat, freed bool) {
	if freed || t.rematch {
		t.bystanders[t.seats[i].User] = bystander{wins: t.seats[i].Wins, freed: freed}
	}
	t.seats = slices.Delete(t.seats, int(i), int(i)+1)
}

// reseat settles who is the host of a lobby that has lost a seat, or closes it.
func (t *Table) reseat() error {
	host := t.host()
	if host == games.Everyone {
		return t.Close(Deserted)
	}
	t.seats[host].Hosts = true
	return nil
}

// Start deals the game to those who have joined. Computers fill the seats that it lacks.
func (t *Table) Start(by model.UserID) error {
	if err := t.mayArrange(by); err != nil {
		return err
	}
	t.noteTap(&t.seats[t.find(by)])
	return t.begin()
}

func (t *Table) begin() error {
	for _, i := range slices.Backward(t.invited()) {
		t.remove(i, false)
	}
	t.chapters = append(t.chapters, Chapter{Lobby: true})
	return t.deal()
}

// StartIfAlone starts a new rematch that has no one to wait for.
func (t *Table) StartIfAlone(user model.UserID) error {
	if t.status != Lobby || len(t.remaining()) > 1 {
		return nil
	}
	return t.Start(user)
}

func (t *Table) deal() error {
	for len(t.seats) < t.game.Min {
		t.note(Filled, games.Seat(len(t.seats)))
		t.seatComputer()
	}
	setup, err := t.game.Setup(len(t.seats), t.firstSeat(), t.terms.Options)
	if err != nil {
		return err
	}
	for _, i := range t.remaining() {
		t.seats[i].MovesToGo = movesToBeRated
	}
	t.first, t.options, t.rules = setup.First, setup.Options, t.game.Revision
	t.match, t.moved = t.game.Deal(setup, t.seed), true
	t.watch.Whole = true
	t.resume()
	t.sealForced()
	return t.advance()
}

func (t *Table) firstSeat() games.Seat {
	if opens := t.where(func(s *seat) bool { return s.Opens }); len(opens) > 0 {
		return opens[0]
	}
	if chosen := t.find(t.terms.First.User); chosen != games.Everyone {
		return chosen
	}
	drawn := t.seed.First(len(t.seats))
	if t.terms.First.User != "" {
		t.note(FirstDrawn, drawn)
		t.terms.First, t.terms.Unrated = Person{}, false
	}
	return drawn
}
