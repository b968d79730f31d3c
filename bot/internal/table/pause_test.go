package table

import (
	"testing"
	"time"

	"facedown/store/model"
)

// pausedGame is one that all have agreed to pause, an hour ago.
func pausedGame(t *testing.T, people ...model.UserID) *evening {
	t.Helper()
	e := newGame(t, sealed, people...)
	e.votes(Pause, people...)
	e.wait(time.Hour)
	e.reload()
	clear(e.calls)
	return e
}

func TestABreakStartsAtOnceAsksNobodyAndEndsByItself(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.moves(ben)
	e.does(e.TakeBreak(ada))
	e.is("the table", []any{e.reason, e.left(), e.Board().Polls}, []any{Break, breakTime, "[]"})
	e.refuses(e.TakeBreak(ben), errPaused)
	e.wait(breakTime)
	e.is("afterwards", []any{e.status, e.left(), e.calls}, []any{Running, turnTime, "map[Ada:1 Cleo:1]"})
	e.refuses(e.TakeBreak(ada), ErrHadBreak)
	e.does(e.TakeBreak(ben))
}

func TestSomeoneAloneNeedsNoBreak(t *testing.T) {
	e := newGame(t, sealed, ada)
	e.refuses(e.TakeBreak(ada), errNoClock)
}

func TestABreakEndsEarlyOnlyWhenAllAreReady(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.does(e.TakeBreak(ada))
	e.votes(Resume, ben, cleo)
	e.wait(breakTime - time.Second)
	e.refuses(e.tries(ben, Skip), errPaused)
	e.is("the break's last second", e.left(), time.Second)
	e.votes(Resume, ada)
	e.is("the table", []any{e.status, e.left()}, []any{Running, turnTime})
}

func TestALongerPauseTakesEveryone(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.does(e.TakeBreak(ada))
	e.votes(Pause, ada, ben)
	e.wait(breakTime)
	e.is("without Cleo", e.status, Running)
	e.votes(Pause, cleo)
	e.is("with her", []any{e.reason, e.left()}, []any{Asked, week})
}

func TestResumingCallsTheOthersAndWaitsForThem(t *testing.T) {
	e := pausedGame(t, ada, ben, cleo)
	e.votes(Resume, cleo, cleo)
	e.is("calls", e.calls, "map[Ada:1 Ben:1]")
	e.votes(Resume, ada)
	e.is("the table", e.status, Paused)
	e.does(e.Return(ben))
	e.is("once Ben has looked at his panel", []any{e.status, e.left()}, []any{Running, turnTime})
	e.refuses(e.tries(ben, Resume), errNotPaused)
}

func TestThoseWhoAreBackCanPlayOnAfterAFewMinutesAtNoCostToAnyRating(t *testing.T) {
	e := pausedGame(t, ada, ben, cleo)
	e.votes(Resume, ada, cleo)
	e.refuses(e.tries(ada, Skip), errTooSoon)
	e.wait(resumeTime)
	e.votes(Skip, ada, cleo)
	e.playOut()
	e.is("Ben", []any{e.player(ben).Place, e.player(ben).Unrated}, "[4 true]")
	e.is("Ada is unrated", e.player(ada).Unrated, false)
}

func TestTheFewerCannotPlayOnWithoutTheRest(t *testing.T) {
	e := pausedGame(t, ada, ben, cleo)
	e.votes(Resume, ada)
	e.wait(resumeTime)
	e.refuses(e.tries(ada, Skip), errOutnumbered)
}

func TestWhoeverCameBackLongAgoIsWaitedForAgain(t *testing.T) {
	e := pausedGame(t, ada, ben)
	e.votes(Resume, ada)
	e.wait(voteTime)
	e.votes(Resume, ben)
	e.is("the table, and Ada's calls", []any{e.status, e.calls[ada]}, []any{Paused, 1})
}

func TestThoseWhoWalkedAwayTogetherAreWaitedFor(t *testing.T) {
	for _, e := range []*evening{newGame(t, sealed, ada, ben, cleo), newGame(t, open, ada, ben, cleo)} {
		e.wait(time.Hour)
		e.votes(Resume, ada)
		e.is("still to come back", e.users(e.Board().Late), "[Ben Cleo]")
	}
}

func TestWhoeverWalkedOutOnTheOthersIsNot(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	for range 2 {
		e.moves(ada)
		e.wait(turnTime)
	}
	e.wait(time.Hour)
	e.is("the table", e.reason, Deserted)
	e.votes(Resume, ada)
	e.is("the table, and Ben", []any{e.status, e.player(ben).Presence}, []any{Running, Away})
}
