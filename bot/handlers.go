package bot

import (
	"context"

	"facedown/bot/internal/core"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
)

// handlers lists the commands and buttons that belong to no feature.
func (b *bot) handlers() []core.Handler {
	return []core.Handler{
		core.Command("play", core.MaySeat, b.play),
		core.Button(core.InPlace|core.MaySeat|core.Harmless, b.join),
		core.Button(core.InPlace, b.leaveLobby),
		core.Button(core.InPlace|core.Harmless, b.addComputer),
		core.Button(core.InPlace|core.Harmless, b.setLevel),
		core.Button(core.InPlace, b.freeSeat),
		core.Button(core.Anywhere, b.unseat),
		core.Button(core.InPlace, b.start),
		core.Button(core.MaySeat, b.rematch),
		core.Button(core.MaySeat, b.switchGame),
		core.Button(core.MaySeat, b.sit),
		core.Button(core.Anywhere, b.welcome),

		core.Button(core.MaySeat|core.Harmless, b.showPanel),
		core.Button(core.InPlace, b.move),
		core.Button(core.Anywhere, b.back),
		core.Button(core.Anywhere, b.details),
		core.Button(core.Anywhere, b.hint),
		core.Button(core.Anywhere, b.stopDMs),

		core.Command("table", core.Anywhere, b.tableCommand),
		core.Command("table list", core.Anywhere, b.listTables),
		core.Button(core.Anywhere, b.tableChosen),
		core.Button(core.InPlace, b.resume),
		core.Button(core.InPlace, b.vote),
		core.Button(core.InPlace, b.playOn),
		core.Button(core.Anywhere, b.quit),
		core.Button(core.Anywhere, b.cancel),

		core.Command("help", core.Anywhere, b.help),
		core.Button(core.Anywhere, b.helpPage),
		core.Command("rules", core.Anywhere, b.rulesCommand),
		core.Button(core.Harmless, b.rulesPage),

		core.Command("history", core.Anywhere, b.historyCommand),
		core.Button(core.Anywhere, b.historyPage),
		core.Button(core.Anywhere, b.gameChosen),
		core.Button(core.Anywhere, b.recap),
		core.Button(core.Harmless, b.replay),
		core.Button(core.Anywhere, b.record),

		core.Command("settings", core.Anywhere, b.settings),
		core.Button(core.Anywhere, b.changeSetting),
		core.Button(core.Anywhere, b.changeLanguage),
		core.Command("privacy export", core.Anywhere, b.export),
		core.Command("privacy forget", core.Anywhere, b.askForget),
		core.Button(core.Anywhere, b.forget),

		core.Command("admin channels", core.ForAdmins, b.adminChannels),
		core.Command("admin defaults", core.ForAdmins, b.adminDefaults),
		core.Command("admin end", core.ForAdmins, b.adminEnd),
		core.Button(core.ForAdmins, b.adminTablesPage),
		core.Button(core.ForAdmins, b.endChosen),
	}
}

func (b *bot) cancel(ctx context.Context, c *core.Click, _ route.Cancel) error {
	c.Page(ctx, c.Reader().Message(screen.Cancelled))
	return nil
}
