package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"facedown/bot/internal/playtest"
	"facedown/store"
)

type reportCmd struct {
	Game    string   `arg:"" help:"The game, named as in /play."`
	Records filePath `placeholder:"FILE" help:"Write the finished games' records to this file, one a line, without names or ids."`
	Pool    bool     `help:"Also take all table sizes and options together."`
	JSON    bool     `help:"Print the report as one JSON object."`
}

func (c *reportCmd) Run(app *app) error {
	game, err := findGame(app.games, c.Game)
	if err != nil {
		return err
	}
	var report *playtest.Report
	err = app.besideBot(func(db *store.Store, database string) error {
		if partOf(database, string(c.Records)) {
			return fmt.Errorf("%s is the database, and was left alone: give --records another file", c.Records)
		}
		return withRecords(c.Records, func(records io.Writer) (err error) {
			report, err = playtest.Make(app.ctx, db, game, "", records)
			return err
		})
	})
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(app.stdout).Encode(report)
	}
	_, err = fmt.Fprint(app.stdout, report.Text(c.Pool))
	return err
}

// partOf reports whether a path leads to one of a database's files.
func partOf(database, path string) bool {
	target, err := os.Stat(path)
	if err != nil {
		return false
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if part, err := os.Stat(database + suffix); err == nil && os.SameFile(part, target) {
			return true
		}
	}
	return false
}

// withRecords lends a new file for records, or nil if none is named. If write fails, the file keeps what it wrote.
func withRecords(path filePath, write func(io.Writer) error) error {
	if path == "" {
		return write(nil)
	}
	file, err := os.Create(string(path))
	if err != nil {
		return fmt.Errorf("cannot write the records: %w", err)
	}
	buffered := bufio.NewWriter(file)
	err = write(buffered)
	if closing := errors.Join(buffered.Flush(), file.Close()); err == nil && closing != nil {
		return fmt.Errorf("writing the records: %w", closing)
	}
	return err
}
