package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/draw"
	"facedown/games/search"
	"facedown/games/verdict"
)

type simulateCmd struct {
	Game    string   `arg:"" help:"The game, named as in /play."`
	Seats   []string `placeholder:"LEVEL" help:"A level for each seat: random, easy, normal, hard or search. Without it, the smallest table of normal."`
	Games   int      `default:"1000" placeholder:"N" help:"How many games to play (${default})."`
	Seed    int64    `default:"1" placeholder:"N" help:"The same seed gives the same games (${default})."`
	Option  []string `placeholder:"NAME=VALUE" help:"Set one of the game's options. May be repeated."`
	Vary    []string `placeholder:"NAME=A,B" sep:"none" help:"Play each of an option's values on the same seeds, and compare them. May be repeated, for up to 64 combinations."`
	Chart   filePath `placeholder:"FILE" help:"Draw the result in this file, as a PNG."`
	Records filePath `placeholder:"FILE" help:"Write the games' records to this file, one a line."`
	JSON    bool     `help:"Print the report as one JSON object."`
}

func (c *simulateCmd) Run(app *app) error {
	study, err := c.study(app.games)
	if err != nil {
		return err
	}
	runs, comparison, err := c.play(app, study)
	if err != nil {
		return err
	}
	game, first := study.Simulation.Game, runs[0]
	text, chart := fmt.Sprintf("%v\n%s\n", first, verdict.Remarks(game, first, games.English)), verdict.WinsChart(first, games.English)
	if len(runs) > 1 {
		base := runs[comparison.Base]
		text = fmt.Sprintf("%s, compared with %s\n%v", game.Name, arena.SetupName(len(base.Seats), base.Options), comparison)
		chart = comparison.In(games.English).Chart()
	}
	switch {
	case !c.JSON:
		_, err = fmt.Fprint(app.stdout, text)
	case comparison == nil:
		err = json.NewEncoder(app.stdout).Encode(first)
	default:
		err = json.NewEncoder(app.stdout).Encode(struct {
			Runs       []*arena.Report     `json:"runs"`
			Comparison *verdict.Comparison `json:"comparison"`
		}{runs, comparison})
	}
	return errors.Join(err, writeChart(c.Chart, chart))
}

// play gives a report for each setup. Only with --vary is there a comparison, which takes more games.
func (c *simulateCmd) play(app *app, study verdict.Study) (runs []*arena.Report, comparison *verdict.Comparison, err error) {
	total := c.Games
	if len(c.Vary) > 0 {
		total = study.Games()
	}
	bar := newProgressBar(app.stderr, total)
	defer bar.Clear() //nolint:errcheck // a bar that cannot be drawn is no reason to stop
	study.Simulation.Progress = func() { _ = bar.Add(1) }
	err = withRecords(c.Records, func(records io.Writer) error {
		study.Simulation.Records, study.Simulation.Options = records, study.Setups[0]
		if len(c.Vary) > 0 {
			runs, comparison, err = study.Run(app.ctx)
			return err
		}
		only, err := study.Simulation.Run(app.ctx)
		runs = append(runs, only)
		return err
	})
	return runs, comparison, err
}

func writeChart(path filePath, chart verdict.Chart) error {
	if path == "" {
		return nil
	}
	png, err := draw.Encode(chart.Draw())
	if err == nil {
		err = os.WriteFile(string(path), png, 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write the chart: %w", err)
	}
	return nil
}

// study checks all the flags, so that a slip in one does not cost an existing file of records.
func (c *simulateCmd) study(shelf games.Shelf) (study verdict.Study, err error) {
	game, err := findGame(shelf, c.Game)
	if err != nil {
		return study, err
	}
	if c.Games < 1 {
		return study, fmt.Errorf("--games must be 1 or more, not %d", c.Games)
	}
	if c.Chart != "" && filepath.Clean(string(c.Chart)) == filepath.Clean(string(c.Records)) {
		return study, errors.New("--chart and --records need a file each")
	}
	seats, err := c.levels(game)
	if err != nil {
		return study, err
	}
	setups, err := c.setups()
	if err != nil {
		return study, err
	}
	study = verdict.Study{Simulation: arena.Simulation{Game: game, Seats: seats, Games: c.Games, Seed: c.Seed}, Setups: setups}
	return study, study.Check()
}

func findGame(shelf games.Shelf, typed string) (games.Game, error) {
	game, found := shelf.Find(tidyWord(typed))
	if found {
		return game, nil
	}
	ids := make([]string, len(shelf))
	for i, game := range shelf {
		ids[i] = game.ID
	}
	return game, fmt.Errorf("there is no game %q; the games are %s", typed, games.List(ids))
}

func (c *simulateCmd) levels(game games.Game) ([]games.Level, error) {
	if len(c.Seats) == 0 {
		return slices.Repeat([]games.Level{games.Normal}, game.Min), nil
	}
	known := []games.Level{games.Random, games.Easy, games.Normal, games.Hard, search.Level}
	example := "--seats hard" + strings.Repeat(",normal", game.Min-1)
	levels := make([]games.Level, len(c.Seats))
	for seat, name := range c.Seats {
		if levels[seat] = games.Level(tidyWord(name)); !slices.Contains(known, levels[seat]) {
			return nil, fmt.Errorf("there is no level %q; the levels are %s, as in %s", name, games.List(known), example)
		}
	}
	if _, err := game.Setup(len(levels), 0, nil); err != nil {
		return nil, fmt.Errorf("%w; give a level for each, as in %s", err, example)
	}
	return levels, nil
}

func tidyWord(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// newProgressBar shows nothing unless it is given a terminal.
func newProgressBar(out io.Writer, total int) *progressbar.ProgressBar {
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		out = io.Discard
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(out), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetWidth(30), progressbar.OptionShowCount(), progressbar.OptionClearOnFinish())
}
