package tickets

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/gametest"
)

// playOut plays the nth of a series of games, which goes round the table sizes
// and orders, and shows visit each position with the moves about to be made.
func playOut(t testing.TB, n int, numbers games.Options, levels []games.Level, visit func(*state, games.Moves)) (*state, []string) {
	t.Helper()
	seed := games.Seed{byte(n), byte(n >> 8), byte(n >> 16)}
	players := 3 + n%2
	options := games.Options{orderOption: []string{orderChosen, orderBid}[n/2%2]}
	maps.Copy(options, numbers)
	e := sitDownWith(t, players, seed.First(players), options)
	s := e.state
	e.match.Seed = seed
	var events []string
	for !e.match.Over() {
		moves := games.Moves{}
		for _, seat := range s.Waiting() {
			moves[seat] = levels[(n/4+int(seat))%len(levels)].Choose(s.View(seat), e.match.Whim(seat))
		}
		visit(s, moves)
		events = append(events, e.play(moves)...)
	}
	visit(s, nil)
	return s, events
}

var careless = []games.Level{games.Random, games.Easy, games.Random, games.Normal, games.Random}

// A check may end a turn, a stop or the game, and so bring on much else.
func TestWhatACheckFoundIsTheFirstThingSaid(t *testing.T) {
	endedStop, endedGame := 0, 0
	for n := range 40 {
		checked := -1
		playOut(t, n, nil, []games.Level{games.Normal, games.Easy}, func(s *state, moves games.Moves) {
			if checked >= 0 {
				d, scene := s.Journal.Deeds[checked], s.View(games.Everyone).Scene()
				want := fmt.Sprintf("%s **%s %v ", d.Face.emoji(), map[card]string{cheater: "Cheater!**", passenger: "Passenger.**"}[d.Face], d.Seat)
				if !strings.HasPrefix(string(scene.Latest), want) || !strings.HasPrefix(string(scene.Story), want) {
					t.Fatalf("want %q first in:\n%s\n%s", want, scene.Latest, scene.Story)
				}
				if s.Table.Phase == over {
					endedGame++
				} else if d.At != s.Table.Stop {
					endedStop++
				}
			}
			if checked = -1; s.Table.Phase == checking && moves[s.Table.mover()][0] != done {
				checked = len(s.Journal.Deeds)
			}
		})
	}
	if endedStop == 0 || endedGame == 0 {
		t.Errorf("%d checks ended a stop and %d the game, want some of each", endedStop, endedGame)
	}
}

func TestNoBulletLooksLikeASeat(t *testing.T) {
	file, err := files.ReadFile("words/en.toml")
	if err != nil || strings.Contains(string(file), "•") {
		t.Errorf("the catalogue has a bullet, or cannot be read: %v", err)
	}
}

func TestCheckButtonsKeepTheirPlaces(t *testing.T) {
	e := crowded(t, "PPPP")
	e.seat(0, evenSplit)
	e.seat(1, 0, done)
	e.seat(2, 1)
	expect(t, "before", e.View(2).Ask(nil).Places, []games.Text{"Check: free", "Leftover: 1 coin", "I'm done"})
	e.seat(2, own1)
	step := e.View(2).Ask(nil)
	expect(t, "after", step.Places, []games.Text{"Check: 2 coins", "Leftover: 1 coin", "I'm done"})
	expect(t, "the places on offer", []int{step.Choices[0].Place, step.Choices[1].Place}, []int{2, 3})
}

func TestARuleIsGivenWhenAPlayerFirstNeedsIt(t *testing.T) {
	e := crowded(t, "PPPP", "PPPP")
	e.says(e.board().Tip, "for 1 coin a card")
	e.seat(0, evenSplit)
	e.says(e.board().Tip, "one check is free")
	e.seat(1, 0, own1)
	expect(t, "the tip after a first check", e.board().Tip, "")
	e.seat(1, done)
	e.says(e.board().Tip, "one check is free")
	e.seat(2, 1)
	e.says(e.board().Tip, "Leftovers are")
	e.seat(2, done)
	e.seat(0, done)
	expect(t, "the tip at a second split", e.board().Tip, "")
	e.seat(0, evenSplit)
	e.seat(1, 0)
	e.says(e.board().Tip, "the stop where it got on")
}

func TestAPanelsPictureMarksItsSeatAndHasItsCards(t *testing.T) {
	e := crowded(t)
	read := func(viewer games.Seat) (text string) {
		for _, w := range gametest.Writings(e.View(viewer).Scene().Picture, games.Examples()) {
			text += w.Text + "|"
		}
		return text
	}
	for _, mark := range []string{"|You|", "|You put|"} {
		expect(t, mark+" in a panel", strings.Contains(read(1), mark), true)
		expect(t, mark+" on the board", strings.Contains(read(games.Everyone), mark), false)
	}
	e.says(e.View(1).Scene().Picture.Alt, "Stop 4: your cheater")
}

func TestMinutesFollowMeasuredGames(t *testing.T) {
	if testing.Short() {
		t.Skip("a statistical run")
	}
	for players := 3; players <= maxPlayers; players++ {
		for order, sealed := range map[string]float64{orderChosen: 6, orderBid: 5} {
			options, seats := games.Options{orderOption: order}, []games.Level{games.Normal, games.Normal, games.Normal, games.Normal}
			report, err := arena.Simulation{Game: Game(), Seats: seats[:players], Options: options, Games: 100, Seed: 1}.Run(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			measured := (sealed*30 + (report.Steps.Mean-sealed)*10) / 60
			if said := float64(minutes(games.Setup{Players: players, Options: options})); said < measured-0.6 || said > measured+0.6 {
				t.Errorf("%d players, order %s: %v minutes are announced, and %.1f measured", players, order, said, measured)
			}
		}
	}
}

func TestTheWordForYouIsWholeInEveryPictureAndLanguage(t *testing.T) {
	languages := catalogue.Languages()
	var shown phase
	playOut(t, 1, nil, careless, func(s *state, _ games.Moves) {
		if s.Table.Phase == shown && shown != building {
			return
		}
		shown = s.Table.Phase
		for _, language := range languages {
			viewer := games.Seat(0)
			if !s.Table.sealed() && shown != over {
				viewer = s.Table.mover()
			}
			if err := gametest.Legible(s.view(viewer).in(language).picture(), games.Examples()); err != nil {
				t.Fatalf("in %s: %v", language, err)
			}
		}
	})
}

func TestACheckedCardLeavesItsGroupAndTheLeftoversLieTogether(t *testing.T) {
	e := crowded(t, "CPPP")
	e.seat(0, evenSplit)
	e.seat(1, 0, own1, done)
	e.seat(2, 1, done)
	var got []string
	for _, tray := range e.view(games.Everyone).traysOnBus() {
		got = append(got, fmt.Sprintf("%s %d", tray.heading, len(tray.tokens)))
	}
	expect(t, "the trays", got, []string{"Leftovers 2", " 1"})
}
