package table

import (
	"slices"

	"facedown/games"
	"facedown/store/model"
)

// trialMoves is how many moves a person makes before their seat counts for
// ratings. Otherwise a friend could hand out wins by joining and leaving.
const trialMoves = 2

// Stake is what leaving would cost a person. Buttons carry it, so the numbers stay.
type Stake int

// The stakes.
const (
	LobbySeat Stake = iota
	Nothing         // they are out, and keep their place
	WholeGame       // they are the last, so the table closes with no result
	LastPlace
	Rating // last place, in a game that is rated for them if it is in a server
)

// Stake says what Leave would cost a person now.
func (t *Table) Stake(user model.UserID) (Stake, error) {
	if t.status == Lobby && t.Knows(user) {
		return LobbySeat, nil
	}
	if t.status == Lobby {
		return 0, errNotSeated
	}
	i, err := t.seatOf(user)
	if err != nil {
		return 0, err
	}
	rated := t.where(func(s *seat) bool { return !s.Computer && !s.Unrated })
	switch {
	case t.out(i):
		return Nothing, nil
	case len(t.stayers()) == 1 && len(t.where(func(s *seat) bool { return s.Retired })) == 0:
		return WholeGame, nil
	case t.terms.Unrated || len(rated) < 2 || !slices.Contains(rated, i) || t.onTrial(i):
		return LastPlace, nil
	}
	return Rating, nil
}

// Leave gives a person's seat up for good. In a game, a computer plays it on.
func (t *Table) Leave(user model.UserID) error {
	stake, err := t.Stake(user)
	if err != nil {
		return err
	}
	i := t.find(user)
	if stake == LobbySeat {
		return t.unseat(i)
	}
	wasHurried := t.hurried()
	if t.seats[i].Retired = stake == Nothing; !t.seats[i].Retired {
		t.giveUp(i)
		t.note(Quit, i)
	}
	t.seats[i].Presence, t.seats[i].Resting = Left, false
	if stake == WholeGame {
		return t.Close(Deserted)
	}
	if t.retime(); t.hurried() != wasHurried {
		t.restartClock()
	}
	switch inPlay := slices.ContainsFunc(t.stayers(), func(i games.Seat) bool { return !t.out(i) }); {
	case !inPlay && t.status == Paused: // those who are out are owed a result, and only computers have moves left
		t.setStatus(Running, "")
	case inPlay && t.status == Running && len(t.contenders()) == 0:
		t.setStatus(Paused, Deserted)
	}
	t.clock.Hurry = true
	return t.countVotes()
}

// Quit is Leave for someone who was told a stake. It does nothing at any other.
func (t *Table) Quit(user model.UserID, told Stake) error {
	if stake, err := t.Stake(user); err == nil && stake != told {
		return errStakeMoved
	}
	return t.Leave(user)
}

// giveUp notes that a computer is to keep a seat.
func (t *Table) giveUp(i games.Seat) { t.seats[i].Unrated = t.seats[i].Unrated || t.onTrial(i) }

// onTrial reports whether a seat's person has made too few moves for it to count. A sealed move is made.
func (t *Table) onTrial(i games.Seat) bool {
	if t.chose(i) {
		return t.seats[i].Trial > 1
	}
	return t.seats[i].Trial > 0
}

// chose reports whether a seat's person has chosen its move at this step.
func (t *Table) chose(i games.Seat) bool {
	s := &t.seats[i]
	return !s.Computer && s.Sealed != nil && !s.Proxy && !t.match.State.Forced(i)
}

// stayers lists the people who have not left, whether or not they are away.
func (t *Table) stayers() []games.Seat {
	return t.where(func(s *seat) bool { return !s.Computer && s.Presence != Left })
}

// contenders lists the people who are at their seats, and not out.
func (t *Table) contenders() []games.Seat { return slices.DeleteFunc(t.where((*seat).present), t.out) }

// out reports whether a seat has no move left in a game that goes on.
func (t *Table) out(i games.Seat) bool {
	return t.playing() && !slices.Contains(t.waiting(), i) && t.match.State.View(i).Scene().Out
}

// Return gives a person their seat back, if a computer has it.
func (t *Table) Return(user model.UserID) error {
	i, err := t.seatOf(user)
	if err == nil {
		t.welcome(i)
	}
	return err
}

func (t *Table) welcome(i games.Seat) {
	s := &t.seats[i]
	if t.attend(s); s.Resting && t.status == Running {
		t.wake(i)
	}
	if !s.automatic() {
		return
	}
	if s.Presence == Away {
		t.note(Returned, i)
		t.votes = slices.DeleteFunc(t.votes, func(v vote) bool { return v.Seat == i }) // or coming back could complete a poll
	}
	s.takeBack()
	if slices.Contains(t.owing(byPeople), i) {
		t.restartClock()
	}
}

func (s *seat) takeBack() { s.Presence, s.Covered, s.Misses, s.Passed = Here, false, 0, false }

// Forget takes a person's name off the table. If it is open, they leave it first. A place that they have won stays.
func (t *Table) Forget(user model.UserID) error {
	if _, err := t.Stake(user); err == nil {
		if err := t.Leave(user); err != nil {
			return err
		}
	}
	if i := t.find(user); i != games.Everyone {
		s := &t.seats[i]
		s.Person, s.Presence = Person{}, Left
	}
	if t.terms.First.User == user {
		t.terms.First, t.terms.Unrated = Person{}, t.terms.Unrated && t.status != Lobby
	}
	t.terms.Bystanders = t.terms.Bystanders.without(user)
	return nil
}
