package cli

import (
	"fmt"
	"os"
	"strings"

	"facedown/games"
	"facedown/games/arena"
)

// maxListed is the most records of a file that verify lists one by one.
const maxListed = 20

type verifyCmd struct {
	File filePath `arg:"" help:"A record from /history, or a file of records from simulate."`
}

func (c *verifyCmd) Run(app *app) error {
	file, err := os.Open(string(c.File))
	if err != nil {
		return fmt.Errorf("cannot read the record: %w", err)
	}
	defer file.Close()

	var held int
	var list strings.Builder
	err = arena.Verify(app.games, file, func(v arena.Verified) error {
		if held++; held <= maxListed {
			fmt.Fprintf(&list, "Line %d: %s, %d players, %s\nSHA-256 of the seed: %s\n",
				v.Line, v.Game.Name, v.Players, games.Count(v.Steps, "step"), v.SeedHash)
		}
		return app.ctx.Err()
	})
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", c.File, err)
	case held == 1:
		_, err = fmt.Fprintf(app.stdout, "%sThe record holds. Compare the hash with the one shown before the first move.\n", &list)
	case held <= maxListed:
		_, err = fmt.Fprintf(app.stdout, "%sAll %d records hold. Compare each hash with the one shown before the first move.\n", &list, held)
	default:
		_, err = fmt.Fprintf(app.stdout, "All %d records hold.\n", held)
	}
	return err
}
