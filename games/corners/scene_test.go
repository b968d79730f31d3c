package corners

import (
	"slices"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/draw"
	"facedown/games/gametest"
)

var longNames = []string{"xX_dark_lord_Xx", "Ben (he/him)", "Cleo 🌸", "WWWWWWWWWWWWWWWW", "Eli", "Fay"}

// everyView visits each point of view at each step of some random games of every size and style.
func everyView(t *testing.T, count int, visit func(*view)) {
	t.Helper()
	for n := range count {
		players, style := 3+n%4, []string{"tokens", "paper"}[n/4%2]
		game, rng := sitWith(t, players, games.Options{"style": style}, n), seedOf(n).Stream("test", 0)
		for {
			for seat := games.Hindsight; int(seat) < players; seat++ {
				visit(game.view(seat))
			}
			if game.match.Over() {
				break
			}
			moves := games.Moves{}
			for _, seat := range game.Waiting() {
				moves[seat] = games.Random.Choose(game.View(seat), rng)
			}
			game.Apply(moves, rng)
		}
	}
}

func TestPicturesAreLegibleAndLowInEveryLanguage(t *testing.T) {
	const highest, sample = 290, 23
	languages, n := catalogue.Languages(), 0
	everyView(t, 8*len(languages), func(v *view) {
		if n++; n%sample != 0 {
			return
		}
		v.language = languages[n/sample%len(languages)]
		if err := gametest.Legible(v.Scene().Picture, longNames); err != nil {
			t.Fatalf("in %s: %v", v.language, err)
		}
		if size := v.draw(longNames).Bounds().Size(); size.Y*draw.Width/size.X > highest && v.handRows() <= 2 && v.seat != games.Hindsight {
			t.Fatalf("a picture for %d players is %v", v.now.players, size)
		}
	})
}

func TestAPanelMarksItsOwnSeatAndTheBoardNone(t *testing.T) {
	game := sit(t, 4, nil)
	for viewer, want := range map[games.Seat]bool{games.Everyone: false, 2: true} {
		picture := game.View(viewer).Scene().Picture
		marked := slices.ContainsFunc(gametest.Writings(picture, longNames), func(w draw.Writing) bool { return w.Text == "You" })
		if marked != want || !picture.Complete {
			t.Errorf("viewer %d: marked is %t, and complete is %t", int(viewer), marked, picture.Complete)
		}
	}
}

func TestARuleIsToldWhenItFirstMatters(t *testing.T) {
	game := sit(t, 3, games.Options{"rounds": "7"})
	var got []games.Text
	for !game.match.Over() {
		got = append(got, game.View(1).Scene().Tip)
		laid := []value{100, 100, 100}
		laid[game.Bidder] = 25
		game.round(laid...)
	}
	closing := games.Text("If nobody has a set after round 7, the largest group of one value wins.")
	if want := []games.Text{english.Say("tip.answer"), english.Say("tip.bid"), "", "", closing, "", closing}; !slices.Equal(got, want) {
		t.Errorf("Ben's tips are %q, want %q", got, want)
	}
}

func TestAPlayerWhoIsOutFollowsTheFavourites(t *testing.T) {
	outs := 0
	everyView(t, 8, func(v *view) {
		scene := v.Scene()
		if out := v.seat >= 0 && len(v.hands[v.seat]) == 0 && !v.now.over(); scene.Out != out {
			t.Fatalf("seat %d holds %v, and Out is %t", int(v.seat), v.now.held, scene.Out)
		}
		if scene.Out {
			outs++
			wantWords(t, scene.Secrets, "favourites to win")
		}
	})
	if outs == 0 {
		t.Error("nobody went out")
	}
}

func TestScoresShowAsManyGroupsAsDecideThePlaces(t *testing.T) {
	game := holdingTokens(t, hand{25, 25, 25, 50}, hand{50, 50, 75, 75, 100}, hand{25, 75, 100, 100}, hand{50, 75, 100})
	game.Rounds = 0
	if got, want := game.view(games.Everyone).scores(english), []games.Text{"25×3", "50×2, 75×2", "100×2, 25, 75", "50, 75, 100"}; !slices.Equal(got, want) {
		t.Errorf("the scores are %q, want %q", got, want)
	}
}

func TestAltTextTellsThePositionAndTheLastRound(t *testing.T) {
	game := sit(t, 3, nil)
	game.round(75, 75, 25)
	alt := game.View(2).Scene().Picture.Alt
	wantWords(t, alt, "Ben: 25, 50, 75×2, 100 (one 75 from winning)")
	wantWords(t, alt, "Round 1: Ada bid 75.")
}

func TestOnlyTheLoserReadsThatTheyLostACorner(t *testing.T) {
	game := sit(t, 4, nil)
	game.round(75, 75, 25, 100)
	for viewer, want := range map[games.Seat]bool{games.Everyone: false, 0: true, 1: false} {
		scene := game.View(viewer).Scene()
		for _, told := range []games.Text{scene.Latest, scene.Secrets} {
			if strings.Contains(string(told), "You lost your 75.") != want {
				t.Errorf("viewer %d reads %q", int(viewer), told)
			}
		}
	}
}

func TestRoundsWithoutAChoiceCanBeReadAfterwards(t *testing.T) {
	game := sit(t, 4, nil)
	game.round(50, 50, 100, 100)  // Ada loses her 50,
	game.round(75, 75, 75, 100)   // her 75
	game.round(100, 100, 100, 25) // and her 100, and has only her 25 left
	if latest := game.View(0).Scene().Latest; strings.Contains(string(latest), "\n") {
		t.Fatalf("a player who has just chosen reads %q", latest)
	}
	game.round(25, 50, 50, 25)
	game.round(25, 50, 50, 50)
	want := "Round 3: Cleo took **your 100**.\nRound 4: "
	wantWords(t, game.View(0).Scene().Latest, want)
	wantWords(t, game.View(0).Scene().Secrets, want)
}

func TestEveryoneIsToldToRememberTheFirstTears(t *testing.T) {
	game := sit(t, 3, paper)
	game.round(25, 100, 100)
	for viewer := games.Everyone; viewer < 3; viewer++ {
		wantWords(t, game.View(viewer).Scene().Tip, "Remember each tear's value.")
	}
}
