package table

import (
	"testing"
	"time"

	"facedown/games"
)

func TestTheClockBeginsWhenTheBoardIsSeen(t *testing.T) {
	e := newLobby(t, sealed, Terms{}, ada, ben, cleo)
	lobby := e.heading()
	e.is("starting", e.Start(ada), nil)
	e.wait(time.Hour)
	e.Seen(&lobby)
	e.is("still to begin, since that was an earlier wait", e.Fresh(), true)
	e.does(nil)
	e.is("time left", e.left(), turn)
}

func TestWhenTimeIsUpAComputerMovesForWhoeverIsLate(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.moves(ada, ben)
	e.wait(turn - time.Second)
	e.is("step", e.step, 0)
	e.wait(time.Second)
	e.is("step", e.step, 1)
	e.is("notes", e.Board().Notes, []Note{{Kind: Late, Seat: 2}})
	e.is("awaited", e.awaited(), "[Ada Ben Cleo]")
}

func TestAMoveThatBeatsTheComputerToItIsNotCalledAComputers(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.moves(ada, ben)
	e.cover([]games.Seat{2}, Late)
	e.moves(cleo)
	e.is("step", e.step, 1)
	e.is("notes", len(e.Board().Notes), 0)
}

func TestTwoMissesInARowCostTheSeatUntilItIsTakenBack(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	for range 2 {
		e.moves(ada, ben)
		e.wait(turn)
	}
	e.is("Cleo", e.player(cleo).Presence, Away)
	e.is("a computer has sealed for her", e.Panel(2, nil).Asking, false)
	e.does(e.Return(cleo))
	e.is("who chose her move, a computer", e.Panel(2, nil).Covered, true)
	e.moves(ada, ben)
	e.is("awaited", e.awaited(), "[Ada Ben Cleo]")
}

func TestComputersDoNotPlayToAnEmptyRoom(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.wait(2 * turn)
	e.is("the table", e.Board().Reason, Deserted)
	e.is("step", e.step, 1)
	e.wait(week)
	e.is("the table", e.Board().Reason, Expired)
}

func TestSomeoneAloneIsNotHurried(t *testing.T) {
	e := newGame(t, sealed, ada)
	e.wait(week - time.Second)
	e.is("step", e.step, 0)
	e.is("calls", e.calls[ada], 0)
}

func TestDowntimeIsGivenBack(t *testing.T) {
	e := newLobby(t, sealed, Terms{Slow: true, TurnTime: SlowTurnTime}, ada, ben, cleo)
	e.does(e.Start(ada))
	e.wait(20 * time.Hour)
	e.at.Now, e.at.Downtime = e.at.Now.Add(10*time.Hour), 10*time.Hour
	e.does(e.Tick())
	e.is("time left", e.left(), 4*time.Hour)
}

func TestNobodyMissesATurnThatTheyMayNotHaveSeen(t *testing.T) {
	for _, sight := range []Sight{Troubled, Dark} {
		e := newGame(t, sealed, ada, ben, cleo)
		e.at.Sight = sight
		e.wait(10 * turn)
		e.is("step", e.step, 0)
	}
}

func TestAPlayerIsCalledOnceATurn(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.is("calls for those who have just joined", e.calls, "map[]")
	e.moves(ada)
	e.wait(turn / 2)
	e.is("calls at half time", e.calls, "map[Ben:1 Cleo:1]")
	e.Hidden()
	e.does(nil)
	e.wait(turn / 2)
	e.is("calls on a fresh clock", e.calls, "map[Ben:1 Cleo:1]")
}

func TestWhoeverHasBeenKeptWaitingIsCalledWhenTheirTurnComes(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.moves(ada)
	e.wait(attentionSpan + time.Second)
	e.moves(ben, cleo)
	e.is("calls", e.calls, "map[Ada:1]")
}

func TestATapOnButtonsThatCannotHaveBeenReadIsASlip(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.at.SlipTime = time.Second / 2
	e.moves(ben, cleo, ada)
	_, err := e.Move(ada, 1, e.choice(ada))
	e.refuses(err, ErrSlip)
	e.wait(e.at.SlipTime)
	e.moves(ada)
	e.moves(ada) // the same buttons again are no slip
	e.is("awaited", e.awaited(), "[Ben Cleo]")
}

func TestAMoveIsForItsStepAndItsSeat(t *testing.T) {
	e := newGame(t, open, ada, ben)
	mover, other := e.awaited()[0], e.seats[e.first.Next(2)].User
	move := e.choice(mover)
	_, err := e.Move(other, 0, move)
	e.refuses(err, errNotYours)
	_, err = e.Move(dev, 0, move)
	e.refuses(err, errNotSeated)
	_, err = e.Move(mover, 0, games.Move{99})
	e.refuses(err, ErrIllegal)
	e.moves(mover)
	_, err = e.Move(mover, 0, move)
	e.refuses(err, errStale)
}

func TestAReportSaysHowMuchHasChangedAndForWhom(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.does(e.Return(ada))
	e.is("after a look", []any{e.last.Board, len(e.last.Panels)}, []any{Still, 0})
	e.moves(ada)
	e.is("after a move", []any{e.last.Board, e.users(e.last.Panels)}, []any{Progress, "[Ada]"})
	e.moves(ben)
	e.is("after the last but one", e.last.Board, LastOne)
	e.moves(cleo)
	e.is("after the last", []any{e.last.Board, e.users(e.last.Panels), len(e.last.Ended)}, []any{Changed, "[Ada Ben Cleo]", 1})
	people := e.People()
	people[1].Name = "Benji"
	e.does(e.Meet(people))
	e.is("after a new name", []any{e.last.Board, e.users(e.last.Panels)}, []any{Changed, "[Ada Ben Cleo]"})
}
