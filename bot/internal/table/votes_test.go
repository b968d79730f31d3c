package table

import (
	"testing"
	"time"
)

func TestEndingTakesEveryoneWhoIsPlaying(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.votes(End, ada, ben, ben)
	e.is("the table", e.status, Running)
	e.votes(End, cleo)
	e.is("the table", []any{e.status, e.reason}, []any{Closed, Asked})
}

func TestAMotionCanBeTurnedDownEvenInAPause(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.does(e.TakeBreak(ada))
	e.votes(End, ada, ben)
	e.refuses(e.tries(cleo, Pause), errOtherVote)
	e.does(e.Object(cleo))
	e.refuses(e.Agree(cleo, End, e.step), errVoteOver)
	e.is("what is left", []any{e.status, e.Board().Polls, e.Board().Notes}, []any{Paused, "[]", []Note{{Kind: Refused, Seat: 2}}})
}

func TestAVoteCallsEachVoterOnceHoweverOftenItIsPut(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.votes(End, ada)
	e.is("whose panels ask", e.users(e.last.Panels), "[Ada Ben Cleo]")
	for range 3 {
		e.does(e.Object(ben))
		e.votes(End, ada)
	}
	e.is("calls", e.calls, "map[Ben:1 Cleo:1]")
}

func TestAVoteLeavesEveryScreenWhenItLapses(t *testing.T) {
	e := pausedGame(t, ada, ben)
	e.votes(End, ada)
	e.at.Now, e.at.Downtime = e.at.Now.Add(time.Hour), time.Hour
	e.wait(voteTime - time.Second)
	e.is("votes open after an outage", len(e.Board().Polls), 1)
	e.wait(time.Second)
	e.is("what is sent", []any{e.Board().Polls, e.last.Board, e.users(e.last.Panels)}, []any{"[]", Changed, "[Ada Ben]"})
	e.refuses(e.Agree(ben, End, e.step), errVoteOver)
}

func TestTheClockCarriesNoMotion(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.votes(End, ada, ben)
	for range 2 {
		e.moves(ada, ben)
		e.wait(turnTime)
	}
	e.is("the table, and its polls", []any{e.status, e.Board().Polls}, []any{Running, "[]"})
	e.votes(End, ada, ben)
	e.is("the table, after they have asked again", e.status, Closed)
}

func TestTheOnlyOneStillThereCannotDecideForThoseWhoAreAway(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	for range 2 {
		e.moves(ben)
		e.wait(turnTime)
	}
	e.votes(End, ben)
	e.is("still to agree", e.users(e.Board().Polls[0].Missing), "[Ada Cleo]")
}

func TestHalfTheTableCanCutAWaitShortFromHalfTime(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo)
	e.moves(ada)
	e.refuses(e.tries(ada, Skip), errTooSoon)
	e.wait(turnTime / 2)
	e.refuses(e.tries(ada, Skip), errOutnumbered)
	e.moves(ben)
	e.refuses(e.tries(cleo, Skip), errNobodyLate)
	e.votes(Skip, ada, ben)
	e.is("step, and Cleo's misses", []int{e.step, e.seats[2].Misses}, "[1 1]")
	e.refuses(e.Agree(ada, Skip, 0), errVoteOver)
}

func TestNotWaitingIsNeverSlowerThanWaiting(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo, dev)
	for range 2 {
		e.moves(ada, ben, cleo)
		e.wait(turnTime / 2)
		e.votes(Skip, ada, ben) // Cleo need not be there to agree
	}
	e.is("Dev", e.player(dev).Presence, Away)
}
