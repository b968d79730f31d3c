package search_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/example"
	"facedown/games/search"
)

// pile is a game for two: take one to three stones in turn, and win by taking
// the last. It is won by leaving a multiple of four. Each move also rolls a die for show.
type pile struct {
	Stones int
	Turn   games.Seat
	Roll   int
	Diary  search.Diary
}

func (p *pile) Waiting() []games.Seat {
	if p.Stones == 0 {
		return nil
	}
	return []games.Seat{p.Turn}
}

func (p *pile) Secret() bool           { return false }
func (p *pile) Forced(games.Seat) bool { return p.Stones == 1 }
func (p *pile) Ranks() []int           { return []int{2 - int(p.Turn), 1 + int(p.Turn)} }
func (p *pile) Recap() []games.Page    { return p.Diary.Recap(games.FromJSON[pile], games.English) }

func (p *pile) Apply(moves games.Moves, chance *rand.Rand) []games.Event {
	p.Diary.Note(moves, chance)
	p.Roll = chance.IntN(3)
	p.Stones, p.Turn = p.Stones-moves[p.Turn][0], 1-p.Turn
	return nil
}

func (p *pile) View(games.Seat) games.View {
	return pileView{stones: p.Stones, turn: p.Turn, roll: p.Roll}
}

type pileView struct {
	games.View   // what the search does not call
	stones, roll int
	turn         games.Seat
}

func (v pileView) Picks(draft games.Move) []int {
	if len(draft) > 0 {
		return nil
	}
	return []int{1, 2, 3}[:min(3, v.stones)]
}

func (v pileView) Imagine(*rand.Rand) games.State {
	return &pile{Stones: v.stones, Turn: v.turn, Roll: v.roll}
}

func (v pileView) Describe(move games.Move) games.Text { return games.Say("taking %d", move[0]) }

func (v pileView) Scene() games.Scene {
	return games.Scene{Phase: games.Say("%d stones, roll %d", v.stones, v.roll)}
}

func stream(n int) *rand.Rand { return games.Seed{}.Stream("test", n) }

func TestHardLooksSeveralMovesAhead(t *testing.T) {
	for _, stones := range []int{3, 5, 6, 7, 9, 10, 11} {
		if move := search.Choose(pileView{stones: stones}, 0, games.Hard, stream(stones)); move[0] != stones%4 {
			t.Errorf("of %d stones it takes %d", stones, move[0])
		}
	}
}

func TestAGameThatDoesNotEndStillGetsAMove(t *testing.T) {
	view := pileView{stones: 1 << 40}
	if move := search.Choose(view, 0, games.Hard, stream(0)); !games.Legal(view, move) {
		t.Errorf("got %v", move)
	}
}

func TestAHintGivesTheChanceToWin(t *testing.T) {
	for stones, want := range map[int]string{
		1: "It is your only move.",
		2: "Chance to win: about 100%. Next best is taking 1, with 0%.",
	} {
		if move, why := search.Hint(pileView{stones: stones}, 0, games.English, stream(0)); move[0] != stones || string(why) != want {
			t.Errorf("with %d stones: %v, %q", stones, move, why)
		}
	}
}

func TestARecapFindsTheMoveThatLostTheGameAsItWasPlayed(t *testing.T) {
	for seed := range 4 {
		p := &pile{Stones: 4}
		p.Diary = search.NewDiary(p)
		p.Apply(games.Moves{0: {1}}, stream(seed))
		want := games.Say("**3 stones, roll %d**\n{1} chose taking 2: 0%% to win. Better was taking 3: 100%%.", p.Roll)
		p.Apply(games.Moves{1: {2}}, stream(0))
		p.Apply(games.Moves{0: {1}}, stream(0))
		if got := p.Recap()[0].Body; !strings.HasPrefix(string(got), string(want)) || strings.Count(string(got), "chose") != 1 {
			t.Errorf("got %q, want only %q", got, want)
		}
	}
}

func TestTheRecapOfALongGameSaysThatItLookedOnlyAtTheEnd(t *testing.T) {
	p := &pile{Stones: 50}
	p.Diary = search.NewDiary(p)
	for p.Stones > 0 {
		p.Apply(games.Moves{p.Turn: {1}}, stream(0))
	}
	got := string(p.Recap()[0].Body)
	if !strings.Contains(got, "Better was") || !strings.HasSuffix(got, "It looked at the last 40 moves only.") {
		t.Errorf("the recap says %q", got)
	}
}

func TestNoMoveIsPraisedOrBlamedWhenAllAreAlike(t *testing.T) {
	p := &pile{Stones: 4} // every move loses
	p.Diary = search.NewDiary(p)
	_, why := search.Hint(pileView{stones: p.Stones}, 0, games.English, stream(0))
	if !strings.HasPrefix(string(why), "The computer cannot tell it from") {
		t.Errorf("the hint says %q", why)
	}
	p.Apply(games.Moves{0: {1}}, stream(0))
	p.Apply(games.Moves{1: {3}}, stream(0))
	if got := p.Recap()[0].Body; got != "The computer finds no move that was clearly a mistake." {
		t.Errorf("the recap says %q", got)
	}
}

func TestASimulationSaysWhyTheSearchCannotPlay(t *testing.T) {
	game := example.Game()
	game.New = func(games.Setup, *rand.Rand) games.State { return blind{} }
	_, err := arena.Simulation{Game: game, Seats: []games.Level{search.Level, games.Random}, Games: 1}.Run(t.Context())
	if err == nil || !strings.Contains(err.Error(), "no Imagine method") {
		t.Errorf("got %v", err)
	}
}

type blind struct{ games.State }

func (blind) View(games.Seat) games.View { return struct{ games.View }{} }
