package tickets

import (
	"encoding/json"
	"regexp"
	"testing"

	"facedown/games"
	"facedown/games/arena"
)

func TestATablesNumbersAreChargedPaidAndTold(t *testing.T) {
	e := sitDownWith(t, 3, 0, games.Options{"fine": "7", "coins": "3", "check": "4", "leftover": "0"})
	e.says(e.board().Latest, "pays 7 coins")
	e.fill("CPPP")
	e.says(e.board().Position, "up to 3 coins")
	expect(t, "the ways to bid", len(e.View(0).Ask(games.Move{12}).Choices), 10)
	e.play(games.Moves{0: {12, 0}, 1: {12, 0}, 2: {12, 0}})
	e.play(games.Moves{0: {123, 123}})
	e.seat(0, evenSplit)
	e.says(e.board().Tip, "costs 4 coins")
	e.seat(1, 0, own1)
	e.says(e.board().Latest, "Ben gets 7 coins")
	e.seat(1, own1)
	e.seat(2, 1, done)
	e.seat(0, leftover1)
	expect(t, "coins", e.Table.Coins, [maxPlayers]coins{3, 6, 3})
}

func TestAHandHoldsAsManyCheatersAsTheOptionSays(t *testing.T) {
	e := sitDownWith(t, 3, 0, games.Options{"cheaters": "1"})
	e.says(e.View(0).Scene().Secrets, "1 cheater and 7 passengers")
	expect(t, "plays", e.picks(), []int{cp, pc, pp})
}

func TestManyCoinsAreBidOneStopAtATime(t *testing.T) {
	e := sitDownWith(t, 3, 0, games.Options{"coins": "9"}).fill()
	expect(t, "the first bid", e.view(0).Picks(games.Move{24}), []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
	expect(t, "both bids", e.view(0).Picks(games.Move{24, 7}), []int{70, 71, 72})
	e.says(e.view(0).Describe(games.Move{24, 7, 72}), "bid 7 on stop 2 and 2 on stop 4")
	e.play(games.Moves{0: {24, 7, 72}, 1: {24, 1, 11}, 2: {13, 0, 9}})
	expect(t, "coins", e.Table.Coins, [maxPlayers]coins{2, 9, 9})
}

func TestASavedGameWithoutNumbersHasTheStandardOnes(t *testing.T) {
	odd := sitDownWith(t, 3, 0, games.Options{"check": "0", "fine": "2"})
	saved, err := json.Marshal(odd.state)
	if err != nil {
		t.Fatal(err)
	}
	without := regexp.MustCompile(`"numbers":\{.*?\},`).ReplaceAll(saved, nil)
	for text, want := range map[string]numbers{string(saved): odd.Table.Numbers, string(without): standard} {
		loaded, err := load([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		s, _ := loaded.(*state)
		expect(t, "the numbers of "+text, s.Table.Numbers, want)
	}
}

func TestTheRulesTeachATablesNumbers(t *testing.T) {
	pages := game.RulesFor(games.Options{"fine": "8", "coins": "3", "check": "4", "leftover": "2", "cheaters": "1"})
	e := &evening{TB: t}
	e.says(pages[0].Body, "pays you **8 coins**")
	e.says(pages[0].Body, "3 coins, 1 cheater 😎 and 7 passengers")
	e.says(pages[1].Body, "bids of 3, 2 and 1 pay 2, 1 and 0")
	e.says(pages[2].Body, "each costs **4 coins**. The **leftovers** of those before you cost **2 coins**")
	e.says(pages[3].Body, "about 1.0 coins")
}

func TestNormalBidsMoreWhenChecksGainMore(t *testing.T) {
	before := -1.0
	for _, fine := range []string{"2", "5", "9"} {
		seats := []games.Level{games.Normal, games.Normal, games.Normal}
		report, err := arena.Simulation{Game: game, Seats: seats, Options: games.Options{"fine": fine}, Games: 60, Seed: 1}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		paid := report.Figures[3]
		if paid.Value <= before {
			t.Errorf("%s: %.2f with a fine of %s, and %.2f with a smaller one", paid.Name, paid.Value, fine, before)
		}
		before = paid.Value
	}
}
