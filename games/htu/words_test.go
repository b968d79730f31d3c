package htu

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/draw"
	"facedown/games/gametest"
	"facedown/games/words"
)

func TestARoundsResultSpellsOutPlaceValue(t *testing.T) {
	story := stack(t, nil, 0, "742", "614").play("HTU", "HTU").board().Story
	says(t, story, "**742** = 700 + 40 + 2 · Ada\n**614** = 600 + 10 + 4 · Ben\nAda **scores a point**. That is 7 hundreds against 6.")
}

func TestAStoryTellsTheLastChoiceAndTheForcedMovesAfterIt(t *testing.T) {
	story := stack(t, nil, 0, "742", "856", "0913").play("HTU", "HTU", "DHTU").board().Story
	says(t, story, "Ben put the 6 in Units.\nCleo had to put the 3 in Units.\n**Round 1** is over.\n")
}

func TestADiscardOnTheLastSpaceIsToldAndCanBeReadInTheNextRound(t *testing.T) {
	s := stack(t, nil, 1, "9850", "742").play("HTDU", "HTU")
	says(t, s.board().Latest, "Ada discarded the 5, then put the 0 in Units.\n**Round 1:** Ada scores")
	says(t, s.board().Story, "Ada discarded the 5, then put the 0 in Units.")

	s = stack(t, nil, 0, "9850", "742").play("HTDU", "HTU/H")
	says(t, s.View(0).Scene().Latest, "Round 1 went to Ada. You discarded the 5, then put the 0 in Units.")
}

func TestTheLastRoundIsToldInFull(t *testing.T) {
	end := stack(t, nil, 0, "912 0834 756", "742 856 901").play("UHT/DHTU/HTU", "HTU/HTU/HUT")
	says(t, end.board().Latest, "Ben put the 1 in Tens.\n**Round 3:** Ben scores with **910** = 900 + 10 + 0.")
}

func TestARoundIsOneChapter(t *testing.T) {
	for _, options := range []games.Options{nil, together, tu} {
		for _, v := range positions(t, 3, 1, options) {
			if got := v.Scene().Chapter; got != v.round() {
				t.Fatalf("with %v, round %d is in chapter %d", options, v.round()+1, got)
			}
		}
	}
}

func TestTheDiscardHasItsOwnRow(t *testing.T) {
	for _, v := range positions(t, 2, 1, nil) {
		for _, choice := range v.Ask(nil).Choices {
			if choice.NewRow != (column(choice.Pick) == discard) {
				t.Fatalf("%s starts a row: %v", choice.Label, choice.NewRow)
			}
		}
	}
}

// Two games differ only in a card that was discarded, and so in the digits left.
func TestMemoryLeavesOutTheDigitsLeft(t *testing.T) {
	alike := func(options games.Options) (words, picture bool) {
		a := stack(t, options, 0, "0742 5", "856 3").play("DHTU", "HTU/H").board()
		b := stack(t, options, 0, "1742 5", "856 3").play("DHTU", "HTU/H").board()
		return a.Story+a.Position+a.Picture.Alt == b.Story+b.Position+b.Picture.Alt,
			bytes.Equal(encoded(t, a.Picture), encoded(t, b.Picture))
	}
	if words, picture := alike(memory); !words || !picture {
		t.Errorf("with memory=on, the words are alike: %v; the pictures: %v", words, picture)
	}
	if words, picture := alike(nil); words || picture {
		t.Errorf("with memory=off, the words are alike: %v; the pictures: %v", words, picture)
	}
}

func encoded(t *testing.T, picture *games.Picture) []byte {
	t.Helper()
	png, err := draw.Encode(picture.Draw(games.Examples()))
	if err != nil {
		t.Fatal(err)
	}
	return png
}

func TestHintCountsTheDigitsLeft(t *testing.T) {
	move, why := stack(t, nil, 0, "016", "8").play("DU", "H").View(0).Hint(seeded(1))
	if column(move[0]) != tens {
		t.Errorf("the hint is %v, want Tens", column(move[0]))
	}
	says(t, why, "Keep Hundreds open. 3 of your 7 digits left beat the 6. Ben has the 8 in Hundreds. You then win about")
}

func TestHintLeavesTheDigitsLeftToMemory(t *testing.T) {
	for _, v := range positions(t, 2, 1, memory) {
		if _, why := v.Hint(seeded(1)); strings.Contains(string(why), "digit") {
			t.Errorf("the hint says %q", why)
		}
	}
}

func TestHindsightOpensThePiles(t *testing.T) {
	s := stack(t, memory, 0, "742", "856").play("H", "")
	says(t, s.View(games.Hindsight).Scene().Secrets, "`4 2 0 1 3 5 6 8 9` Ada\n`8 5 6 0 1 2 3 4 7 9` Ben")
}

func TestWithMemoryARoundsDigitsLeaveTheChannel(t *testing.T) {
	round1 := regexp.MustCompile(`742|700|856|800|hundreds`)
	s := stack(t, memory, 0, "742", "856").play("HTU", "HTU")
	says(t, s.board().Story, "**856** = 800 + 50 + 6")
	says(t, s.board().Kept, "Ben **scores a point**")
	if kept := s.board().Kept; round1.MatchString(string(kept)) {
		t.Errorf("a retired board keeps %q", kept)
	}
	s.play("H", "H")
	for viewer := games.Everyone; viewer < 2; viewer++ {
		if shown := everything(s.View(viewer)); round1.MatchString(shown) {
			t.Errorf("a lap later, %d is still shown:\n%s", int(viewer), shown)
		}
	}
}

// everything is all the words of a view, those in its picture too.
func everything(v games.View) string {
	scene := v.Scene()
	all := []games.Text{scene.Story, scene.Kept, scene.Latest, scene.Tip, scene.Phase, scene.Position, scene.Secrets, scene.Picture.Alt}
	for _, w := range gametest.Writings(scene.Picture, make([]string, games.MaxSeats)) {
		all = append(all, games.Text(w.Text))
	}
	return string(games.Lines(append(all, scene.Scores...)...))
}

func TestLatestStartsWithWhatTheLastTapDid(t *testing.T) {
	tests := []struct {
		name     string
		options  games.Options
		ada, ben string
		want     games.Text
	}{
		{"nothing yet", nil, "", "", ""},
		{"a card", nil, "H", "", "{0} put the 7 in Hundreds."},
		{"a discard", nil, "H", "D", "{1} discarded the 8."},
		{"the card after it", nil, "H", "DT", "{1} discarded the 8, then put the 5 in Tens."},
		{"a forced card after it", nil, "DHTU", "HT", "{1} put the 5 in Tens.\n{0} had to put the 0 in Units."},
		{"a round's end", nil, "HTU", "HTU", "{1} put the 6 in Units.\n**Round 1:** {1} scores with **856** = 800 + 50 + 6. That is 8 hundreds against 7."},
		{"the next round", nil, "HTU", "HTU/U", "{1} put the 0 in Units.\nRound 1 went to {1}."},
		{"TU's forced cards", tu, "TU", "TU", "Last cards: {0} **4**, {1} **5**.\n**Round 1:** {1} scores with **85** = 80 + 5. That is 8 tens against 7."},
		{"a reveal", together, "H", "T", "The cards are revealed."},
		{"a sealed discard", together, "H", "D", "{1} discarded, and places the next card while the others wait."},
		{"two of them", together, "D", "D", "2 players discarded, and place their next cards now."},
	}
	for _, test := range tests {
		if got := stack(t, test.options, 0, "742", "856").play(test.ada, test.ben).board().Latest; got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestEveryoneMeetsEachRuleOnATurnOfTheirOwn(t *testing.T) {
	met := map[games.Text]map[games.Seat]bool{}
	for _, v := range positions(t, 4, 2, nil) {
		if tip := v.Scene().Tip; tip != "" && met[tip] == nil {
			met[tip] = map[games.Seat]bool{v.viewer: true}
		} else if tip != "" {
			met[tip][v.viewer] = true
		}
	}
	for tip, seats := range met {
		if len(seats) != 4 {
			t.Errorf("only %v are told %q", seats, tip)
		}
	}
	if len(met) != 4 {
		t.Errorf("the tips are %v, want the goal, the discard, the pile and ties", met)
	}
}

func TestEventsKeepTheirLettersInEveryLanguage(t *testing.T) {
	s := stack(t, nil, 0, "7", "8")
	events := games.In[games.State](s.state, words.MadeUp).Apply(games.Moves{0: hundreds.move()}, nil)
	if want := (placeEvent{Seat: 0, Digit: 7, Column: "H"}); events[0] != want {
		t.Errorf("got %+v, want %+v", events[0], want)
	}
	if len(s.Piles[0]) != pileSize {
		t.Error("playing the copy changed the original")
	}
}

func TestRecap(t *testing.T) {
	pages := stack(t, nil, 0, "912 0834 756", "742 856 901").play("UHT/DHTU/HTU", "HTU/HTU/HUT").Recap()
	says(t, pages[0].Body, "**Round 1:** Ben scored with 742.\nAda made 129 from cards that could have made 921.")
	says(t, pages[0].Body, "Ada discarded the 0 and got the 8.")
	says(t, pages[1].Body, "Ada: sum **1719**\nLuck +142, choices −784.")
	says(t, pages[2].Body, "Ada, in round 1:\n1 in Hundreds (best in Tens): −387")
	says(t, pages[3].Body, "`9 1 2 0 8 3 4 7 5 6` Ada")
}

func TestRecapFindsNoFaultWithNormal(t *testing.T) {
	for seat, slips := range playOut(t, 4, nil, games.Normal, 1, nil).slips() {
		if len(slips) > 0 {
			t.Errorf("seat %d lost %d", seat, cost(slips))
		}
	}
}
