package screen

import (
	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/games/words"
)

// Why an export was not made, or not all of it.
const (
	ErrExporting   table.Refusal = "refusal.exporting"
	ErrExportsBusy table.Refusal = "refusal.exports_busy"
	ErrExportCut   table.Refusal = "refusal.export_cut"
	ErrExportLost  table.Refusal = "refusal.export_lost"
)

// Export hands over one of the files of a person's export. They are numbered from 1.
func (r Reader) Export(file *discord.File, number int, last bool) Screen {
	text := r.Say("privacy.part", words.Arg("number", number))
	if last {
		text = r.Voice().Sentences(When(number > 1, r.Say("privacy.last_part", words.Arg("number", number))), r.Say("privacy.export"))
	}
	s := Plain(text)
	s.File = file
	return s
}
