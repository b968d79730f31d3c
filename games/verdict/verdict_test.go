package verdict

import (
	"context"
	"errors"
	"flag"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/corners"
	"facedown/games/dice"
	"facedown/games/example"
	"facedown/games/gametest"
	"facedown/games/htu"
	"facedown/games/tickets"
	"facedown/games/words"
)

var shelf = games.Shelf{corners.Game(), tickets.Game(), htu.Game()}

func study(t *testing.T, game games.Game, n int, seed int64, setups ...games.Options) ([]*arena.Report, *Comparison) {
	t.Helper()
	simulation := arena.Simulation{Game: game, Seats: slices.Repeat([]games.Level{games.Normal}, game.Best), Games: n, Seed: seed}
	reports, comparison, err := Study{Simulation: simulation, Setups: setups}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return reports, comparison
}

func wantSaid(t *testing.T, text games.Text, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(string(text), phrase) {
			t.Errorf("%q is not in\n%s", phrase, text)
		}
	}
}

var (
	samples     = flag.Int("samples", 12, "compare so many samples of each game's standard setup, each with every other")
	sampleGames = flag.Int("sample-games", 40, "the games in each sample")
)

// Every other sample is as small as can be compared, as a new variant's real games are.
func TestASetupSeldomDiffersFromItself(t *testing.T) {
	allAlarms, allComparisons := 0, 0
	for _, game := range shelf {
		var played []Sample
		for seed := range *samples {
			size := []int{*sampleGames, arena.Fewest}[seed%2]
			reports, alone := study(t, game, size, int64(seed), nil)
			skill := slices.IndexFunc(alone.Figures, func(f Figure) bool { return f.row.key == skillKey })
			played = append(played, Sample{Options: reports[0].Options, Play: reports[0], Skill: alone.Figures[skill].Values[0]})
		}
		var alarms, comparisons [3]int // by how many of the two samples are small
		for i, one := range played {
			for j, other := range played[:i] {
				comparisons[i%2+j%2]++
				allComparisons++
				if len(Compare(game, one, other).Changes()) > 0 {
					alarms[i%2+j%2]++
					allAlarms++
				}
			}
		}
		t.Logf("%s: %v false alarms in %v comparisons of large, mixed and small samples", game.Name, alarms, comparisons)
	}
	if float64(allAlarms) > falseAlarms*float64(allComparisons) {
		t.Errorf("%d of %d comparisons found a difference", allAlarms, allComparisons)
	}
}

func TestARealChangeIsFoundAndToldFromTheStandardGame(t *testing.T) {
	_, c := study(t, corners.Game(), 100, 1, games.Options{"rounds": "3"}, nil)
	wantSaid(t, c.In(games.English).Text(), "Computers (normal) played 100 games", "tables of 4", "↓ length in steps: down from", "to 2.9")
	if c.Base != 1 || slices.ContainsFunc(c.Figures, func(f Figure) bool { return f.Changed[1] }) {
		t.Errorf("the standard game is not the base:\n%v", c)
	}
}

func TestAChangeThatComputersIgnoreIsSaidToBeUntested(t *testing.T) {
	_, c := study(t, htu.Game(), 20, 1, nil, games.Options{"memory": "on"})
	wantSaid(t, c.In(games.English).Text(), "Nothing changed", "only people can test")
}

func TestRemarksSayWhatStandsOut(t *testing.T) {
	game := tickets.Game()
	reports, _ := study(t, game, 100, 1, nil)
	wantSaid(t, Remarks(game, reports[0], games.English), "Nearly always: cheaters caught")
	reports, _ = study(t, game, 3, 1, nil)
	wantSaid(t, Remarks(game, reports[0], games.English), "It takes 10 games")
}

func TestJudgeStopsWhenAskedAndRefusesABadOption(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Judge(ctx, corners.Game(), games.Options{"rounds": "5"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
	if _, err := Judge(t.Context(), corners.Game(), games.Options{"rounds": "2"}); err == nil || !strings.Contains(err.Error(), "from 3 to 200") {
		t.Errorf("got %v, want the valid values", err)
	}
}

func TestAGameWhoseComputersSearchIsJudgedByFewerGames(t *testing.T) {
	simulation := arena.Simulation{Game: example.Game(), Seats: []games.Level{games.Normal, games.Normal}, Games: trialGames}
	got, err := affordableGames(t.Context(), Study{Simulation: simulation, Setups: []games.Options{nil, nil}})
	const movesAGame = 10
	if want := searchedMoves / (2 * movesAGame); got != want || err != nil {
		t.Errorf("got %d games and %v, want %d", got, err, want)
	}
}

func TestCatalogue(t *testing.T) { gametest.Catalogue(t, files, ".") }

func TestEveryFigureIsLegibleAndWholeInEveryLanguage(t *testing.T) {
	for _, game := range shelf {
		option := game.Options[slices.IndexFunc(game.Options, func(o games.Option) bool { return len(o.Values) > 1 })]
		reports, played := study(t, game, 10, 1, nil, games.Options{option.Name: option.Values[1].Name})
		told := reports[0].Length
		sample := Sample{Play: reports[0], Minutes: told, Abandonment: told, WalkOuts: told, Rematches: told, Fun: told}
		for _, language := range catalogue.Languages() {
			charts := []Chart{WinsChart(reports[0], language)}
			for _, c := range []*Comparison{played, Compare(game, sample, sample)} {
				if text := c.In(language).Text(); words.Unfilled(string(text)) != "" {
					t.Errorf("%s says %s", language, text)
				}
				for some := range slices.Chunk(c.Figures, fewestPanels) {
					part := *c
					part.Figures = some
					charts = append(charts, part.In(language).Chart())
				}
			}
			for _, chart := range charts {
				picture := &games.Picture{Draw: func([]string) image.Image { return chart.Draw() }}
				if err := gametest.Legible(picture, nil); err != nil {
					t.Errorf("%s in %s: %v", game.Name, language, err)
				}
			}
		}
	}
}

// BenchmarkJudge times a verdict on a variant with every option at its far end.
func BenchmarkJudge(b *testing.B) {
	for _, game := range append(shelf, dice.Game()) {
		variant := games.Options{}
		for _, option := range game.Options {
			variant[option.Name] = strconv.Itoa(option.Max)
			if len(option.Values) > 0 {
				variant[option.Name] = option.Values[len(option.Values)-1].Name
			}
		}
		b.Run(game.ID, func(b *testing.B) {
			for b.Loop() {
				if _, err := Judge(b.Context(), game, variant); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
