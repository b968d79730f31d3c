package bot

import (
	"context"
	"errors"
	"slices"

	"facedown/bot/internal/core"
	"facedown/bot/internal/discord"
	"facedown/bot/internal/export"
	"facedown/bot/internal/screen"
	"facedown/store"
)

func (b *bot) export(ctx context.Context, c *core.Click) error {
	return b.exports.Do(c.UserID(), func() { c.Defer(ctx) }, func() error { return b.sendExport(ctx, c) })
}

func (b *bot) sendExport(ctx context.Context, c *core.Click) error {
	err := export.Write(ctx, b.Store, b.Hall, b.exportKinds(), c.UserID(), c.FileLimit, func(file export.File) error {
		// The first file fills the deferral, and the last follow-up is needed for the last word.
		if c.UserInstall && file.Number > discord.MaxFollowUps && !file.Last {
			return screen.ErrExportCut
		}
		if c.Send(ctx, c.Reader().Export(&discord.File{Name: file.Name, Data: file.Data}, file.Number, file.Last)) != nil {
			return screen.ErrExportLost
		}
		return nil
	})
	if errors.Is(err, context.Canceled) {
		return screen.ErrExportLost
	}
	return err
}

// exportKinds lists every kind of row that is kept about a person.
func (b *bot) exportKinds() []store.Export {
	kinds := slices.Clone(store.Exports)
	for _, feature := range b.features {
		kinds = append(kinds, feature.Exports...)
	}
	return kinds
}
