package htu

import (
	"reflect"
	"strings"
	"testing"

	"facedown/games"
)

func TestARoundsResultSpellsOutPlaceValue(t *testing.T) {
	story := stack(t, nil, 0, "742", "614").play("HTU", "HTU").board().Story
	says(t, story, "**742** = 700 + 40 + 2 · Ada\n**614** = 600 + 10 + 4 · Ben\nAda **scores a point**: 7 hundreds against 6.")
}

func TestAStoryTellsTheLastChoiceAndTheForcedMovesAfterIt(t *testing.T) {
	story := stack(t, nil, 0, "742", "856", "0913").play("HTU", "HTU", "DHTU").board().Story
	says(t, story, "**Round 1** ended with a 6 for Ben. Cleo's 3 had to go in the only column left.\n")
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
			reflect.DeepEqual(a.Picture.Draw(games.Examples()), b.Picture.Draw(games.Examples()))
	}
	if words, picture := alike(memory); !words || !picture {
		t.Errorf("with memory=on, the words are alike: %v; the pictures: %v", words, picture)
	}
	if words, picture := alike(nil); words || picture {
		t.Errorf("with memory=off, the words are alike: %v; the pictures: %v", words, picture)
	}
}

func TestHintCountsTheDigitsLeft(t *testing.T) {
	move, why := stack(t, nil, 0, "016", "8").play("DU", "H").View(0).Hint(seeded(1))
	if column(move[0]) != tens {
		t.Errorf("the hint is %v, want Tens", column(move[0]))
	}
	says(t, why, "Keep Hundreds open: 3 of your 7 digits left beat a 6, and Ben has an 8 in Hundreds. You then win about")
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
	says(t, s.View(games.Hindsight).Scene().Secrets, "Ada: 4 2 0 1 3 5 6 8 9\nBen: 8 5 6 0 1 2 3 4 7 9")
}

func TestRecap(t *testing.T) {
	pages := stack(t, nil, 0, "912 0834 756", "742 856 901").play("UHT/DHTU/HTU", "HTU/HTU/HUT").Recap()
	says(t, pages[0].Body, "**Round 1:** Ben scored with 742.\nAda made 129 from cards that could have made 921.")
	says(t, pages[0].Body, "Ada discarded a 0 and got an 8.")
	says(t, pages[1].Body, "Ada: sum **1719**\nLuck added 142, and choices cost 784.")
	says(t, pages[1].Body, "Costliest: the 1 in Hundreds in round 1, where Tens was worth 387 more on average.")
	says(t, pages[2].Body, "`9 1 2 0 8 3 4 7 5 6` Ada")
}

func TestRecapFindsNoFaultWithNormal(t *testing.T) {
	s := stack(t, nil, 0, "314 592 687", "271 809 456")
	for !s.full() {
		seat := s.Waiting()[0]
		s.Apply(games.Moves{seat: s.View(seat).Choose(games.Normal, nil)}, nil)
	}
	for seat, a := range s.audits() {
		if a.cost != 0 {
			t.Errorf("seat %d lost %v", seat, a.cost)
		}
	}
}

func TestRecapKnowsAGambleFromASlip(t *testing.T) {
	gamble := slip{before: behind(t, nil).view(0), played: play{7, tens}, better: hundreds, cost: 100}
	says(t, gamble.words(), "But it gave a better chance to win.")
	if (slip{before: gamble.before, played: play{7, hundreds}, better: tens}).gamble() {
		t.Error("a sure loss counts as a gamble")
	}
}
