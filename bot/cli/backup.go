package cli

import (
	"fmt"

	"facedown/bot/internal/config"
	"facedown/store"
)

type backupCmd struct {
	File filePath `arg:"" help:"Where to write the copy. It must not exist yet."`
}

func (c *backupCmd) Run(app *app) error {
	settings, _, err := config.Load(app.configFile, app.environ)
	if err != nil {
		return err
	}
	if err := store.Backup(app.ctx, settings.Store.Path, string(c.File)); err != nil {
		return err
	}
	_, err = fmt.Fprintf(app.stdout, "Copied %s to %s.\n", settings.Store.Path, c.File)
	return err
}
