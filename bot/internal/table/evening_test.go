package table

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"facedown/bot/internal/clock"
	"facedown/games"
	"facedown/games/corners"
	"facedown/games/htu"
	"facedown/games/tickets"
	"facedown/store"
	"facedown/store/model"
)

const (
	turnTime = 90 * time.Second
	week     = 7 * 24 * time.Hour

	ada, ben, cleo, dev model.UserID = "Ada", "Ben", "Cleo", "Dev"
)

var (
	shelf = games.Shelf{corners.Game(), tickets.Game(), htu.Game()}
	// sealed begins with four rounds in which everyone seals a move, and open has one move at a time.
	sealed, open = tickets.Game(), htu.Game()
)

// evening is one table, and all that the hall would do for it: it is seen at once, its
// computers move, and its clock is ticked when due.
type evening struct {
	Keeper
	t     *testing.T
	state []byte
	calls map[model.UserID]int
	last  Report
	// proxied is told of each move that a computer is about to make.
	proxied func(games.Seat)
}

func newLobby(t *testing.T, game games.Game, terms Terms, people ...model.UserID) *evening {
	t.Helper()
	plan := Plan{Game: game, Terms: terms}
	if terms.TurnTime == 0 {
		plan.Terms.TurnTime = turnTime
	}
	for _, user := range people {
		plan.Players = append(plan.Players, Player{Person: named(user)})
	}
	return planned(t, plan, games.Seed{})
}

func planned(t *testing.T, plan Plan, seed games.Seed) *evening {
	t.Helper()
	k, err := New(plan, seed, Moment{Moment: clock.Moment{Now: time.Date(2027, time.January, 8, 20, 0, 0, 0, time.UTC)}})
	e := &evening{Keeper: k, t: t, calls: map[model.UserID]int{}, proxied: func(games.Seat) {}}
	e.does(err)
	return e
}

func newGame(t *testing.T, game games.Game, people ...model.UserID) *evening {
	t.Helper()
	e := newLobby(t, game, Terms{}, people...)
	e.does(e.Start(people[0]))
	return e
}

func named(user model.UserID) Person { return Person{User: user, Name: string(user)} }

// does takes the outcome of something that is allowed, and lets the table come to rest.
func (e *evening) does(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
	for {
		e.last = e.Report()
		for _, i := range e.last.Called {
			e.calls[e.seats[i].User]++
		}
		e.Seen(new(e.heading()))
		turns := e.ComputerTurns()
		if len(turns) == 0 {
			return
		}
		for _, p := range turns {
			e.proxied(p.Seat)
			if err := e.PlayComputer(p, p.View.Choose(games.Easy, p.Rand)); err != nil {
				e.t.Fatal(err)
			}
		}
	}
}

func (e *evening) refuses(err error, why Refusal) {
	e.t.Helper()
	if !errors.Is(err, why) {
		e.t.Fatalf("got %v, want %v", err, why)
	}
}

// wait lets time pass, and stops at each moment that is due.
func (e *evening) wait(d time.Duration) {
	e.t.Helper()
	end := e.at.Now.Add(d)
	for ticks := 0; e.status.Open() && !e.Due().IsZero() && !e.Due().After(end); ticks++ {
		e.is("ticks leave the table due", ticks > 1000, false)
		if due := e.Due(); due.After(e.at.Now) {
			e.at.Now = due
		}
		e.does(e.Tick())
	}
	e.at.Now = end
}

// choice is a whole move of a person's.
func (e *evening) choice(user model.UserID) games.Move {
	i := e.find(user)
	return e.match.State.View(i).Choose(games.Easy, e.match.Whim(i))
}

func (e *evening) moves(people ...model.UserID) {
	e.t.Helper()
	for _, user := range people {
		_, err := e.Move(user, e.step, e.choice(user))
		e.does(err)
	}
}

// playUntil has whoever is awaited move.
func (e *evening) playUntil(done func() bool) *evening {
	e.t.Helper()
	for !done() {
		e.moves(e.awaited()[0])
	}
	return e
}

func (e *evening) playOut() *evening {
	e.t.Helper()
	return e.playUntil(func() bool { return e.status == Finished })
}

func (e *evening) votes(motion Motion, people ...model.UserID) {
	e.t.Helper()
	for _, user := range people {
		e.does(e.tries(user, motion))
	}
}

func (e *evening) tries(user model.UserID, motion Motion) error {
	_, err := e.Vote(user, motion)
	return err
}

func (e *evening) users(seats []games.Seat) (users []model.UserID) {
	for _, i := range seats {
		users = append(users, e.seats[i].User)
	}
	return users
}

func (e *evening) awaited() []model.UserID { return e.users(e.Board().Thinking) }

func (e *evening) player(user model.UserID) Player { return e.Board().Players[e.find(user)] }

// left is the time on the clock.
func (e *evening) left() time.Duration { return e.Board().Deadline.Sub(e.at.Now) }

// reload stores the table and reads it again.
func (e *evening) reload() {
	e.t.Helper()
	sitting, err := e.Sitting()
	state, _, stateErr := e.Progress()
	if state != nil {
		e.state = state
	}
	k, readErr := Decode(shelf, store.Table{Sitting: sitting, State: e.state, People: e.People()})
	if err := errors.Join(err, stateErr, readErr); err != nil {
		e.t.Fatal(err)
	}
	k.At(e.at)
	e.Keeper = k
}

// is fails unless something prints as was wanted.
func (e *evening) is(what string, got, want any) {
	e.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		e.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
