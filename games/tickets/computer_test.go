package tickets

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/draw"
	"facedown/games/gametest"
)

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-9 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

var three, four = &table{Players: 3, Numbers: standard}, &table{Players: 4, Numbers: standard}

func TestPlainOdds(t *testing.T) {
	near(t, "with one's own cheater among four", three.plainOdds(cheater)[0][0], 2.5/4)
	near(t, "with one's own passenger among five", four.plainOdds(passenger)[0][0], 2.0/5)
	near(t, "the last card, when one's cheater has not shown", three.plainOdds(cheater)[0][3], 1)
}

func TestBeliefAgreesWithPlainOddsOnCardsPutOnAtRandom(t *testing.T) {
	for inHand := 1; inHand < handSize; inHand++ {
		at := &table{Players: 3, Numbers: numbers{Cheaters: inHand}}
		b, share := belief{{manifest{1, 0, 0, 0}, 1}}, at.Numbers.share()
		for range 3 {
			b = b.with(tosses([stops]float64{share, share, share, share}))
		}
		got := b.outlook(at)
		for boarded, want := range []*odds{at.plainOdds(cheater), at.plainOdds(passenger)} {
			for cheaters := range 4 {
				for passengers := range 4 - cheaters {
					near(t, "a chance", got[boarded][cheaters][passengers], want[cheaters][passengers])
				}
			}
		}
	}
}

// chance is how likely Hard, in seat 0, thinks a card from a stop is to be a cheater.
func (e *evening) chance(boarded stop) float64 {
	v := e.view(0)
	o := v.believe().outlook(&v.table)
	return o.chance(&v.table, boarded)
}

func TestHardReadsTheBids(t *testing.T) {
	e := sitDown(t, 3, 0).fill()
	before := [2]float64{e.chance(0), e.chance(1)}
	e.play(games.Moves{0: {34, 11}, 1: {13, 11}, 2: {14, 11}})
	if bidOn, shunned := e.chance(0), e.chance(1); bidOn <= before[0] || shunned >= before[1] {
		t.Errorf("the chances at stops 1 and 2 went from %v to %v and %v", before, bidOn, shunned)
	}
}

func TestHardKnowsTheLastCardIsItsOwn(t *testing.T) {
	e := crowded(t, "CCCP")
	e.seat(0, evenSplit)
	e.seat(1, 0, own1, own1)
	e.seat(2, 1, own1)
	near(t, "the chance that its own passenger is a cheater", e.chance(0), 0)
}

// lastCheck has seat 0 alone at stop 4 with its free check spent, against a rival with 10 coins.
func lastCheck(has coins, rode card, turned tally) *view {
	v := &view{table: table{Players: 3, Numbers: standard, Phase: checking, Stop: 3, Coins: [maxPlayers]coins{has, 10, 0}}}
	v.mine = []play{{rode, passenger}, {cheater, passenger}, {cheater, passenger}, {passenger, cheater}}
	v.Offers = [maxPlayers]offer{offerOf(34, 11), offerOf(12, 11), offerOf(12, 11)}
	v.Lines[3] = []games.Seat{0}
	v.Turned = [stops]tally{{2, 2}, {2, 2}, {2, 2}, turned}
	v.Groups[0] = v.bus()
	return v
}

func TestHardPlaysToWinRatherThanForCoins(t *testing.T) {
	for _, c := range []struct {
		name         string
		view         *view
		normal, hard int
		why          string
	}{
		{"ahead, it keeps its lead", lastCheck(11, cheater, tally{Cheaters: 1}), 14, done, "keeping your coins"},
		{"behind, it gambles", lastCheck(8, passenger, tally{Cheaters: 1}), done, 14, "the gamble"},
	} {
		rng := rand.New(rand.NewPCG(1, 2))
		expect(t, c.name+": normal", c.view.Choose(games.Normal, rng), games.Move{c.normal})
		move, why := c.view.Hint(rng)
		expect(t, c.name, move, games.Move{c.hard})
		(&evening{TB: t}).says(why, c.why)
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("a statistical run")
	}
	for _, c := range []struct {
		level, against games.Level
		options        games.Options
		games          int
		least          float64
	}{
		{games.Easy, games.Random, nil, 200, 0.40},
		{games.Normal, games.Easy, nil, 200, 0.50},
		{games.Hard, games.Normal, nil, 80, 0.36},
		{games.Hard, games.Random, games.Options{"cheaters": "2"}, 25, 0.65},
		{games.Hard, games.Random, games.Options{"fine": "3"}, 25, 0.65},
	} {
		seats := []games.Level{c.level, c.against, c.against}
		report, err := arena.Simulation{Game: game, Seats: seats, Options: c.options, Games: c.games, Seed: 1}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if share := report.WinShare[0]; share < c.least {
			t.Errorf("%s won %.2f against %s with %v, want at least %.2f", c.level, share, c.against, c.options, c.least)
		}
	}
}

// positions collects views from games of four Normal players: the waiting seats', and Everyone's.
func positions(b *testing.B) (seats, boards []games.View) {
	b.Helper()
	for i := range 20 {
		match := sitDownWith(b, 4, 0, nil).match
		match.Seed = games.Seed{byte(i)}
		for !match.Over() {
			moves := games.Moves{}
			for _, seat := range match.State.Waiting() {
				seats = append(seats, match.State.View(seat))
				moves[seat] = games.Normal.Choose(match.State.View(seat), match.Whim(seat))
			}
			if _, err := match.Play(moves); err != nil {
				b.Fatal(err)
			}
			boards = append(boards, match.State.View(games.Everyone))
		}
	}
	return seats, boards
}

func BenchmarkHard(b *testing.B) {
	views, _ := positions(b)
	gametest.TimeHard(b, views)
}

func BenchmarkPicture(b *testing.B) {
	_, boards := positions(b)
	drawn, bytes := 0, 0
	for b.Loop() {
		png, err := draw.Encode(boards[drawn%len(boards)].Scene().Picture.Draw(games.Examples()))
		if err != nil {
			b.Fatal(err)
		}
		drawn, bytes = drawn+1, bytes+len(png)
	}
	b.ReportMetric(float64(bytes)/float64(drawn)/1000, "kB/picture")
}

// bluffer plays like Normal, but its bids say nothing about its cards.
func bluffer(v *view, rng *rand.Rand) games.Move {
	if v.Phase == building {
		return games.Random.Choose(v, rng)
	}
	if v.Phase == bidding {
		return v.offerMove(v.modestBids(oneOf(pairs(), rng), rng))
	}
	return v.normal(rng)
}

var bluffGames = flag.Int("bluffs", 80, "how many games Hard plays against bluffers")

func TestHardBeatsBluffers(t *testing.T) {
	if testing.Short() {
		t.Skip("a statistical run")
	}
	wins := 0.0
	for n := range *bluffGames {
		e := sitDown(t, 3, games.Seat(n%3))
		e.match.Seed = games.Seed{byte(n), byte(n >> 8)}
		for !e.match.Over() {
			moves := games.Moves{}
			for _, seat := range e.Waiting() {
				moves[seat] = []func(*view, *rand.Rand) games.Move{(*view).hard, bluffer, bluffer}[seat](e.view(seat), e.match.Whim(seat))
			}
			e.play(moves)
		}
		if ranks := e.Ranks(); ranks[0] == 1 {
			wins += 1 / float64(len(slices.DeleteFunc(ranks, func(rank int) bool { return rank > 1 })))
		}
	}
	share := wins / float64(*bluffGames)
	if t.Logf("Hard won %.1f%%", 100*share); share < 0.45 {
		t.Error("want at least 45%")
	}
}
