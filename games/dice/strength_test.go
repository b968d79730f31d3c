package dice

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"facedown/games"
)

// chanceOf is how likely a bid is to be true, from the viewer's own dice alone.
func (v view) chanceOf(b bid) (chance float64) {
	needed, hidden, each := b.Count, v.inPlay()-len(v.own), 1.0/faces
	for _, die := range v.own {
		if v.counts(die, b.Face) {
			needed--
		}
	}
	if v.Wild {
		each *= 2
	}
	exactly := math.Pow(1-each, float64(hidden))
	for found := 0; found <= hidden; found++ {
		if found >= needed {
			chance += exactly
		}
		exactly *= float64(hidden-found) / float64(found+1) * each / (1 - each)
	}
	return chance
}

// oddsOf is how likely a move is to be right, if it ends the round.
func (v view) oddsOf(move games.Move) float64 {
	if move[0] == callPick {
		return 1 - v.chanceOf(v.Bids[len(v.Bids)-1])
	}
	return v.chanceOf(bidOf(move[len(move)-1]))
}

func (t table) legalMoves() (moves []games.Move) {
	for _, first := range t.firstPicks() {
		if first < rangePick {
			moves = append(moves, games.Move{first})
			continue
		}
		for _, second := range t.bidsFrom(first - rangePick) {
			moves = append(moves, games.Move{first, second})
		}
	}
	return moves
}

// byOdds never bluffs: it makes the bid or call that is likeliest to be right, and of equal bids the highest.
func (v view) byOdds() games.Move {
	const rounding = 1e-9
	return slices.MaxFunc(v.legalMoves(), func(a, b games.Move) int {
		if lead := v.oddsOf(a) - v.oddsOf(b); math.Abs(lead) > rounding {
			return int(math.Copysign(1, lead))
		}
		return a[len(a)-1] - b[len(b)-1]
	})
}

// absurd reports whether a move is all but sure to be wrong, when another was likely
// to be right. A bid that the others might believe is a bluff, and not absurd.
func (v view) absurd(move games.Move) bool {
	const hopeless = 0.02
	bluff := move[0] != callPick && view{table: v.table}.oddsOf(move) > hopeless
	return !bluff && v.oddsOf(move) < hopeless && v.oddsOf(v.byOdds()) > 0.5
}

const odds games.Level = "odds"

// playGame plays the nth game. It reports whether the first level won, and how many of its moves were absurd.
func playGame(n int, levels ...games.Level) (won bool, absurd int) {
	rng := games.Seed{}.Stream("measure", n)
	setup, _ := Game().Setup(len(levels), games.Seat(n%len(levels)), nil)
	s, _ := deal(setup, rng).(*state)
	for !s.over() {
		v, _ := s.View(s.Turn).(view)
		move := v.byOdds()
		if level := levels[s.Turn]; level != odds {
			move = level.Choose(v, rng)
		}
		if s.Turn == 0 && v.absurd(move) {
			absurd++
		}
		s.Apply(games.Moves{s.Turn: move}, rng)
	}
	return s.Ranks()[0] == 1, absurd
}

// BenchmarkWinShare plays 1,000 games of each pair with -benchtime 1000x.
func BenchmarkWinShare(b *testing.B) {
	for _, levels := range [][]games.Level{
		{games.Hard, odds}, {games.Hard, games.Normal}, {games.Normal, games.Easy}, {games.Easy, games.Random},
	} {
		b.Run(string(levels[0]+"-"+levels[1]), func(b *testing.B) {
			var played, wins, absurdMoves int
			for ; b.Loop(); played++ {
				won, absurd := playGame(played, levels...)
				absurdMoves += absurd
				if won {
					wins++
				}
			}
			b.ReportMetric(100*float64(wins)/float64(played), "%won")
			b.ReportMetric(float64(absurdMoves), "absurd-moves")
		})
	}
}

func TestEasyMakesNoAbsurdMove(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 30 games")
	}
	for n := range 30 {
		if _, absurd := playGame(n, games.Easy, odds, odds); absurd > 0 {
			t.Errorf("it makes %d in game %d", absurd, n)
		}
	}
}

func TestHardSometimesOpensOnAFaceThatItLacks(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes 30 of Hard's moves")
	}
	const plays = 30
	v, bluffs := view{table: table{Wild: true, Left: []int{1, 1}}, own: []int{2}}, 0
	for n := range plays {
		if move := v.Choose(games.Hard, games.Seed{}.Stream("bluff", n)); bidOf(move[len(move)-1]).Face != 2 {
			bluffs++
		}
	}
	if bluffs == 0 || bluffs == plays {
		t.Errorf("it bluffs in %d of %d plays", bluffs, plays)
	}
}

// By the odds alone, two of any face are as likely as two 6s.
func TestHardReadsAnOpeningBidAsAHintOfTheBiddersDie(t *testing.T) {
	v := view{table: table{Wild: true, Left: []int{1, 1}, Bids: []bid{{Seat: 1, Count: 1, Face: 6}}}, own: []int{1}}
	for n := range 5 {
		if move := v.Choose(games.Hard, games.Seed{}.Stream("read", n)); move[len(move)-1] != 26 {
			t.Errorf("with a wild die, it answers one 6 with %v, and not two", move)
		}
	}
}

// bestReply works out the best play against Hard with one die each, through
// every run of bids and every pair of dice. Hard's odds are tabulated from its
// plays, whose accidents the reply also profits from, so its share errs high.
type bestReply struct {
	hard games.Seat
	rng  *rand.Rand
}

// wins gives, for each die of the replier's, how many of some plays it wins from
// a position. Each play is a die with which Hard has got there.
func (r bestReply) wins(at table, plays []int) (wins [faces]int) {
	if len(plays) == 0 {
		return wins
	}
	if at.Turn != r.hard {
		for _, move := range at.legalMoves() {
			for die, won := range r.winsAfter(at, move[len(move)-1], plays) {
				wins[die] = max(wins[die], won)
			}
		}
		return wins
	}
	var byPick [30][]int
	for _, die := range plays {
		move := view{table: at, seat: r.hard, own: []int{die}}.Choose(games.Hard, r.rng)
		pick := move[len(move)-1]
		byPick[pick] = append(byPick[pick], die)
	}
	for pick, plays := range byPick {
		for die, won := range r.winsAfter(at, pick, plays) {
			wins[die] += won
		}
	}
	return wins
}

func (r bestReply) winsAfter(at table, pick int, plays []int) (wins [faces]int) {
	if pick != callPick {
		made := bidOf(pick)
		made.Seat = at.Turn
		at.Bids, at.Turn = append(slices.Clip(at.Bids), made), 1-at.Turn
		return r.wins(at, plays)
	}
	for _, hardDie := range plays {
		for die := range faces {
			s := &state{table: at, Dice: [][]int{{hardDie}, {die + 1}}}
			if s.call(r.rng).Loser == r.hard {
				wins[die]++
			}
		}
	}
	return wins
}

// BenchmarkBestReply has Hard play each die in each seat 84 times, which makes 1,008 games.
func BenchmarkBestReply(b *testing.B) {
	plays := slices.Repeat([]int{1, 2, 3, 4, 5, 6}, 84)
	for hard := range games.Seat(2) {
		b.Run([]string{"hard-opens", "hard-answers"}[hard], func(b *testing.B) {
			for b.Loop() {
				reply, share := bestReply{hard: hard, rng: games.Seed{}.Stream("measure", int(hard))}, 0.0
				for _, won := range reply.wins(table{Wild: true, Left: []int{1, 1}}, plays) {
					share += float64(won) / float64(faces*len(plays))
				}
				b.ReportMetric(100*share, "%won")
			}
		})
	}
}
