package table

import (
	"slices"
	"testing"
	"time"

	"facedown/games"
	"facedown/games/corners"
	"facedown/store/model"
)

func (e *evening) stake(user model.UserID) Stake {
	e.t.Helper()
	stake, err := e.Stake(user)
	e.does(err)
	return stake
}

func TestLeavingCostsARatingFromTheSecondMove(t *testing.T) {
	e := newLobby(t, sealed, Terms{}, ada, ben, cleo)
	e.is("in the lobby", e.stake(ben), LobbySeat)
	e.does(e.Start(ada))
	e.moves(ada, ben, cleo)
	e.is("after one move", e.stake(ben), LastPlace)
	e.moves(ben)
	e.is("after two", e.stake(ben), Rating)
	e.does(e.Leave(ben))
	e.does(e.Leave(cleo))
	e.is("for the last", e.stake(ada), WholeGame)
	e.playOut()
	e.is("unrated", []bool{e.player(ada).Unrated, e.player(ben).Unrated, e.player(cleo).Unrated}, "[false false true]")
}

func TestWhoeverLeavesComesLastHoweverWellTheComputerPlays(t *testing.T) {
	for _, leaver := range []model.UserID{ada, ben} { // the same game, which one of the two seats wins
		e := newGame(t, open, ada, ben)
		e.does(e.Leave(leaver))
		stayer := e.awaited()[0]
		e.playOut()
		e.is("places", []int{e.player(stayer).Place, e.player(leaver).Place}, "[1 3]")
		e.is("wins", []int{e.player(stayer).Wins, e.player(leaver).Wins}, "[1 0]")
		archive, _ := e.Archive()
		e.is("the record's ranks", archive.Record.Ranks, e.match.State.Ranks())
	}
}

// knockOut plays Corners until someone is out early.
func knockOut(t *testing.T) (e *evening, out model.UserID) {
	t.Helper()
	plan := Plan{Game: corners.Game(), Terms: Terms{TurnTime: turnTime}}
	for _, user := range []model.UserID{ada, ben, cleo, dev, "Eve", "Finn"} {
		plan.Players = append(plan.Players, Player{Person: named(user)})
	}
	for seed := range byte(100) {
		e = planned(t, plan, games.Seed{seed})
		e.does(e.Start(ada))
		e.playUntil(func() bool { return !e.playing() || len(e.waiting()) < len(e.seats) })
		if i := slices.IndexFunc(e.remaining(), e.out); i >= 0 && e.step < 8 {
			return e, e.seats[i].User
		}
	}
	t.Fatal("nobody was knocked out")
	return nil, ""
}

func TestWhoeverIsOutMayLeaveAndKeepsTheirPlace(t *testing.T) {
	e, out := knockOut(t)
	e.is("the stake", e.stake(out), Nothing)
	e.does(e.Leave(out))
	e.votes(Pause, e.users(e.stillPlaying())...)
	for _, user := range e.users(e.remaining()) {
		e.does(e.Leave(user))
	}
	e.is("the table, which owes a result though all have left", e.status, Finished)
	e.is("the place, among those who did not give up", e.player(out).Place, 1)
	e.is("a rematch", e.MayRematch(out), nil)
}

func TestWhoeverIsOutHoldsUpNoVote(t *testing.T) {
	e, out := knockOut(t)
	e.refuses(e.tries(out, Pause), errOut)
	e.refuses(e.TakeBreak(out), errOut)
	e.refuses(e.Object(out), errOut)
	e.votes(End, e.users(e.stillPlaying())...)
	e.is("the table", e.status, Closed)
}

func TestComputersDoNotPlayOnForSomeoneWhoIsOut(t *testing.T) {
	e, _ := knockOut(t)
	e.wait(2 * turnTime)
	e.is("the table", e.reason, Deserted)
}

func TestForgettingTakesOnlyTheName(t *testing.T) {
	e := newGame(t, open, ada, ben).playOut()
	before := e.player(ben).Place
	e.does(e.Forget(ben))
	e.reload()
	e.is("the seat", []any{e.seats[1].Name, e.seats[1].Place}, []any{"", before})
	e.is("who is named", len(e.People()), 1)
}

func TestAFreedPlayerStaysOutOfThatLobby(t *testing.T) {
	e := newLobby(t, open, Terms{}, ada, ben, cleo)
	e.refuses(e.Free(ben, string(cleo)), errNotHost)
	e.does(e.Free(ada, string(cleo)))
	e.does(e.LeaveLobby(ben))
	e.reload()
	e.refuses(e.Join(named(cleo)), errFreed)
	e.does(e.Join(named(ben)))
	e.does(e.Forget(cleo))
	e.is("who is named", len(e.People()), 2)
}

func (e *evening) rematchBy(host model.UserID) *evening {
	e.t.Helper()
	plan, err := e.Rematch(named(host))
	e.does(err)
	return planned(e.t, plan, games.Seed{1})
}

func TestAnEveningKeepsTheWinsOfWhoeverSitsAGameOut(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo).playOut()
	order := e.users(e.remaining())
	slices.SortFunc(order, func(a, b model.UserID) int { return e.player(a).Place - e.player(b).Place })
	winner, host := order[0], order[2]
	e = e.rematchBy(host)
	e.does(e.Start(host))
	e = e.playOut().rematchBy(winner)
	e.is("wins", e.player(winner).Wins, 1)
	e.does(e.Join(named(host)))
	e.is("the host", e.Board().Host, e.find(winner))
}

func TestWhoeverSatAGameOutCanOpenTheNextThoughItWasFull(t *testing.T) {
	e := newGame(t, sealed, ada, ben, cleo, dev).playOut().rematchBy(ada)
	e.does(e.Join(named(ben)))
	e.does(e.Join(named(dev)))
	e.does(e.LeaveLobby(cleo))
	e.is("the rematch, once the last who was invited has declined", e.status, Running)
	for _, fourth := range []Player{{Computer: true}, {Person: named("Eve")}} {
		plan := Plan{Game: sealed, Terms: e.terms, bystanders: e.bystanders, Players: append(e.Board().Players, fourth)}
		full := planned(t, plan, games.Seed{})
		full.does(full.Start(ada))
		full.is("her right to a rematch", full.playOut().MayRematch(cleo), nil)
		next := full.rematchBy(cleo)
		next.is("the seats, and the host", []any{len(next.seats), next.Board().Host}, []any{4, next.find(cleo)})
	}
}

func TestTheLastAtADealtTableHasWonWhetherTheyEndItOrLeave(t *testing.T) {
	for seed := range byte(6) {
		plan := Plan{Game: sealed, Terms: Terms{Dealt: true, TurnTime: turnTime}}
		plan.Players = []Player{{Person: named(ada)}, {Person: named(ben)}, {Computer: true}}
		e := planned(t, plan, games.Seed{seed})
		e.moves(ada)
		e.does(e.Leave(ben))
		e.is("the stake", e.stake(ada), Walkover)
		if seed%2 == 0 {
			e.votes(End, ada)
		} else {
			e.does(e.Leave(ada))
		}
		ending := e.Ending()
		e.is("places, and who ever moved", []any{ending.Places, ending.Moved}, "[[1 4 2] [true false false]]")
	}
}

func TestASoloGameIsItsPlayersToOpen(t *testing.T) {
	e := newGame(t, open, ada)
	e.refuses(e.Sit(named(ben)), ErrNoVacancy)
	e.refuses(e.Welcome(ben), errNotSeated)
	e.does(e.Welcome(ada))
	e.wait(time.Hour)
	e.does(e.Sit(named(ben)))
	e.is("Ada's time, and her calls", []any{e.left(), e.calls[ada]}, []any{turnTime, 1})
}

func TestALatecomerEarnsNoWinForAComputersPlay(t *testing.T) {
	won := false
	for seed := byte(0); !won; seed++ {
		e := newLobby(t, open, Terms{}, ada)
		e.seed = games.Seed{seed}
		e.does(e.Start(ada))
		e.moves(ada, ada)
		e.does(e.Welcome(ada))
		e.does(e.Sit(named(ben)))
		won = e.playOut().player(ben).Place == 1
		e.is("Ben", []any{e.player(ben).Latecomer, e.player(ben).Wins}, "[true 0]")
	}
}
