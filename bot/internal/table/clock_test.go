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
	e.Report()
	e.wait(time.Hour)
	e.Seen(&lobby)
	e.is("still to begin, since that was an earlier wait", e.Fresh(), true)
	e.does(nil)
	e.is("time left", e.left(), turnTime)
}

func TestWhenTimeIsUpAComputerMovesForWhoeverIsLate(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.moves(ada, ben)
	e.wait(turnTime - time.Second)
	e.is("step", e.step, 0)
	e.wait(time.Second)
	e.is("step", e.step, 1)
	e.is("notes", e.Board().Notes, []Note{{Kind: Late, Seat: 2}})
	e.is("awaited", e.awaited(), "[Ada Ben Cleo]")
}

func TestAMoveThatBeatsTheComputerToItIsNotCalledAComputers(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.moves(ada, ben)
	e.moveForLate(Late)
	e.moves(cleo)
	e.is("step", e.step, 1)
	e.is("notes", len(e.Board().Notes), 0)
}

func TestTwoMissesInARowCostTheSeatUntilItIsTakenBack(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	for range 2 {
		e.moves(ada, ben)
		e.wait(turnTime)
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
	e.wait(2 * turnTime)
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
	for _, sight := range []Visibility{Doubtful, Unreachable} {
		e := newGame(t, sealed, ada, ben, cleo)
		e.at.Visibility = sight
		e.wait(10 * turnTime)
		e.is("step", e.step, 0)
	}
}

func TestAPlayerIsCalledOnceATurn(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.is("calls for those who have just joined", e.calls, "map[]")
	e.moves(ada)
	e.wait(turnTime / 2)
	e.is("calls at half time", e.calls, "map[Ben:1 Cleo:1]")
	e.Hidden()
	e.does(nil)
	e.wait(turnTime / 2)
	e.is("calls on a fresh clock", e.calls, "map[Ben:1 Cleo:1]")
}

func TestWhoeverHasBeenKeptWaitingIsCalledWhenTheirTurnComes(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.moves(ada)
	e.wait(attentionSpan + time.Second)
	e.moves(ben, cleo)
	e.is("calls", e.calls, "map[Ada:1]")
}

func TestAnOutageOrALeapErasesNoTableEarly(t *testing.T) {
	closed := newGame(t, sealed, ada, ben, cleo)
	closed.does(closed.Close(ByAdmin))
	finished := newLobby(t, open, Terms{Keep: week}, ada, ben)
	finished.does(finished.Start(ada))
	for _, e := range []*evening{closed, finished.playOut()} {
		e.at.Now, e.at.Downtime = e.at.Now.Add(5*week), 5*week
		e.is("spent, and the time that it is kept for", []any{e.Spent(), e.Due().Sub(e.at.Now)}, []any{false, week})
		e.at.Now = e.at.Now.Add(week)
		e.is("spent after that", e.Spent(), true)
	}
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
	e.is("after a look", []any{e.last.Board, len(e.last.Panels)}, []any{Unchanged, 0})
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
