package table

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"facedown/games"
	"facedown/store/model"
)

var whims = flag.Int("whims", 60, "how many tables TestNoOrderOfDeedsBreaksARule plays")

func TestNoOrderOfDeedsBreaksARule(t *testing.T) {
	for seed := range *whims {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			whim, people := games.Seed{}.Stream("whims", seed), []model.UserID{ada, ben, cleo, dev}
			e := newLobby(t, shelf[seed%len(shelf)], Terms{}, people[:2+whim.IntN(3)]...)
			e.seed = games.Seed{byte(seed), byte(seed >> 8)}
			e.does(e.Start(ada))
			e.proxied = func(games.Seat) {
				e.is("a computer moves in a pause", e.status == Paused, false)
			}
			for range 150 {
				user := people[whim.IntN(len(people))]
				switch n := whim.IntN(100); {
				case n < 20:
					e.wait([]time.Duration{turnTime / 2, turnTime / 2, turnTime, turnTime, breakTime, week / 2}[whim.IntN(6)])
					e.is("the clock has carried a vote", e.status == Closed && e.reason == Asked, false)
				case n < 25:
					e.reload()
				default:
					e.whatever(user, n)
				}
				if !e.status.Open() {
					return
				}
				e.is("the table is due at some time", e.Due().IsZero(), false)
				e.is("the clock fits whom it waits for", e.left() <= e.timeAllowed(), true)
				e.is("a poll lacks nobody", slices.ContainsFunc(e.polls(), func(p Poll) bool { return p.Needed == 0 }), false)
			}
			e.wait(5 * week)
			e.is("left alone, the table is still open", e.status.Open(), false)
		})
	}
}

// whatever has a person try the nth of a hundred deeds. One that is refused must change nothing.
func (e *evening) whatever(user model.UserID, n int) {
	e.t.Helper()
	before, err := e.Sitting()
	e.does(err)
	switch {
	case n < 65 && slices.Contains(e.waiting(), e.find(user)):
		_, err = e.Move(user, e.step, e.choice(user))
	case n < 68:
		err = e.Return(user)
	case n < 76:
		err = e.tries(user, Resume)
	case n < 79:
		err = e.TakeBreak(user)
	case n < 86:
		err = e.tries(user, Pause)
	case n < 92:
		err = e.tries(user, Skip)
	case n < 95:
		err = e.tries(user, End)
	case n < 98:
		err = e.Object(user)
	case n < 99:
		err = e.Leave(user)
	default:
		err = e.Forget(user)
	}
	if _, refused := errors.AsType[Refusal](err); !refused {
		e.does(err)
		return
	}
	after, err := e.Sitting()
	e.does(err)
	e.is("the table after a refusal", string(after), string(before))
}
