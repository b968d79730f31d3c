package dice

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"facedown/games"
)

var (
	matches   = flag.Int("matches", 0, "measure win shares over this many `games`")
	samples   = flag.Int("samples", 0, "measure the best reply to hard, from this many `plays` of each die")
	firstSeed = flag.Int("seed", 0, "the `number` of the first game or play")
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

// tally is how the first seat did in some games.
type tally struct{ wins, moves, absurd int }

func playGames(t *testing.T, count int, levels ...games.Level) (sum tally) {
	t.Helper()
	for n := range count {
		setup, _ := Game().Setup(len(levels), games.Seat(n%len(levels)), nil)
		var seed games.Seed
		for i, rng := 0, seed.Stream("game", *firstSeed+n); i < len(seed); i++ {
			seed[i] = byte(rng.Uint32())
		}
		match := Game().Deal(setup, seed)
		for !match.Over() {
			seat := match.State.Waiting()[0]
			v, _ := match.State.View(seat).(view)
			move := v.byOdds()
			if levels[seat] != odds {
				move = levels[seat].Choose(v, match.Whim(seat))
			}
			if seat == 0 {
				sum.moves++
			}
			if seat == 0 && v.absurd(move) {
				sum.absurd++
				t.Logf("absurd: %v with %v after %v among %v", move, v.own, v.Bids, v.Left)
			}
			if _, err := match.Play(games.Moves{seat: move}); err != nil {
				t.Fatal(err)
			}
		}
		if match.State.Ranks()[0] == 1 {
			sum.wins++
		}
	}
	return sum
}

func TestWinShares(t *testing.T) {
	if *matches == 0 {
		t.Skip("needs -matches GAMES")
	}
	for name, levels := range map[string][]games.Level{
		"hard-odds":   {games.Hard, odds},
		"hard-normal": {games.Hard, games.Normal},
		"normal-easy": {games.Normal, games.Easy},
		"easy-random": {games.Easy, games.Random},
		"normal-odds": {games.Normal, odds},
		"easy-odds":   {games.Easy, odds},
		"hard-four":   {games.Hard, odds, odds, odds},
		"normal-four": {games.Normal, odds, odds, odds},
		"easy-four":   {games.Easy, odds, odds, odds},
	} {
		t.Run(name, func(t *testing.T) {
			sum := playGames(t, *matches, levels...)
			share := float64(sum.wins) / float64(*matches)
			t.Logf("%s: %.1f%% ± %.1f; %d of %d moves were absurd",
				name, 100*share, 196*math.Sqrt(share*(1-share)/float64(*matches)), sum.absurd, sum.moves)
		})
	}
}

// bestReply plays two seats with one die each. Hard's play is known only from
// samples, whose accidents the reply also profits from, so its share errs high.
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

func TestTheBestReplyToHardWithOneDieEach(t *testing.T) {
	if *samples == 0 {
		t.Skip("needs -samples PLAYS")
	}
	plays := slices.Repeat([]int{1, 2, 3, 4, 5, 6}, *samples)
	var mean float64
	for hard := range games.Seat(2) {
		reply := bestReply{hard: hard, rng: games.Seed{}.Stream("reply", *firstSeed)}
		var share float64
		for _, won := range reply.wins(table{Wild: true, Left: []int{1, 1}}, plays) {
			share += float64(won) / float64(faces*len(plays))
		}
		t.Logf("with hard in seat %d, the best reply wins %.1f%%", int(hard), 100*share)
		mean += share / 2
	}
	if mean > 0.7 {
		t.Errorf("over both seats it wins %.1f%%", 100*mean)
	}
}
